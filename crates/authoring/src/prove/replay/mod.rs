//! Plays the prover's steps in a real game, by nothing but what a player can do.
//!
//! This file decides when to try again from a save, and `attempt` plays one step. The other modules each know one
//! part of playing, and all act through the `Player`, which keeps the script.

mod actions;
mod attempt;
mod creatures;
mod errands;
mod fighting;
mod player;
mod race;
mod route;
mod talking;
mod waiting;
mod walking;

use super::proof::ProofStep;
use player::{Checkpoint, Player, Setback};
use rushlight_content::{Campaign, Problem};
use rushlight_sim::{Beginning, Command, Layouts, World};
use std::sync::Arc;

/// How many times a step is tried again for its dice to fall right.
const MOST_REROLLS: u32 = 400;
/// How many times a step is tried again after the party has fallen.
const MOST_FALLS: u32 = 20;
/// How many times a step is tried again after a guard has caught the party. After that the party faces them.
const MOST_CATCHES: u32 = 16;
/// The party heals before it sets out if anyone has less than this share of their hit points.
const LEAST_HEALTH: f32 = 0.7;

/// What a [`Replay`] does when the dice go against a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayDice {
    /// The step fails. The seed never changes, so the script plays the same game again.
    Fixed,
    /// The step is tried again from a save, with other dice.
    Rerolled,
}

/// A game in which the steps of a proof are played.
pub struct Replay {
    player: Player,
    dice: ReplayDice,
}

/// What has gone wrong since play last got further than it had before.
#[derive(Default)]
struct Setbacks {
    /// The index of the furthest step that has failed.
    furthest: usize,
    rerolls: u32,
    falls: u32,
    catches: u32,
}

impl Replay {
    /// Begins a game.
    pub fn new(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        beginning: Beginning,
        dice: ReplayDice,
    ) -> Result<Self, Problem> {
        Ok(Self { player: Player::new(campaign, layouts, beginning)?, dice })
    }

    /// Plays `steps`, going on from any that have been played. The error names the step that failed, and why.
    pub fn play(&mut self, steps: &[ProofStep]) -> Result<(), String> {
        let can_retry = self.dice == ReplayDice::Rerolled;
        let mut setbacks = Setbacks::default();
        // A save from the middle of a fight or a chase may be past saving, so those go back to where it began.
        let mut last_safe: Option<(usize, Checkpoint)> = None;
        let mut pause_seconds = 0;
        let mut index = 0;
        while let Some(step) = steps.get(index) {
            if can_retry && (index == 0 || self.player.is_safe()) {
                last_safe = Some((index, self.player.checkpoint()));
            }
            let mut before_step = None;
            if can_retry && step.luck.is_some() {
                before_step = Some((index, self.player.checkpoint()));
            }
            self.player.avoids_guards = can_retry && setbacks.catches < MOST_CATCHES;
            self.player.least_health = if setbacks.falls == 0 { LEAST_HEALTH } else { 1.0 };
            self.player.is_wary = setbacks.falls % 2 == 1;
            let care = attempt::Care { pause_seconds, sneaks: setbacks.catches % 2 == 1 };
            pause_seconds = 0;

            let Err(setback) = attempt::attempt(&mut self.player, step, &steps[index + 1..], care)
            else {
                setbacks.rerolls = 0;
                if index >= setbacks.furthest {
                    setbacks = Setbacks::default();
                }
                index += 1;
                continue;
            };
            setbacks.furthest = setbacks.furthest.max(index);
            let retry = match setback {
                Setback::Unlucky if setbacks.rerolls < MOST_REROLLS => {
                    setbacks.rerolls += 1;
                    before_step
                }
                Setback::Fallen if setbacks.falls < MOST_FALLS => {
                    setbacks.falls += 1;
                    last_safe.clone()
                }
                Setback::Caught => {
                    setbacks.catches += 1;
                    // Patrols follow the clock, so each try must set out at another moment of their round.
                    pause_seconds = (setbacks.catches - 1) * 7 % 45;
                    last_safe.clone()
                }
                _ => None,
            };
            let Some((earlier, checkpoint)) = retry else {
                return Err(self.explain(index, step, &setback));
            };
            if let Err(fault) = self.player.reload(checkpoint) {
                return Err(self.explain(index, step, &fault));
            }
            index = earlier;
        }
        Ok(())
    }

    /// The game as the steps have left it.
    pub fn world(&self) -> &World {
        self.player.world()
    }

    /// The game as the steps have left it, to be played on.
    pub fn into_world(self) -> World {
        self.player.into_world()
    }

    /// Each command with the number of ticks before it, and a last count with no command. With
    /// [`ReplayDice::Fixed`] that is enough to play the same game again, from the same beginning and hero.
    pub fn script(&self) -> Vec<(u32, Option<Command>)> {
        self.player.script()
    }

    fn explain(&self, index: usize, step: &ProofStep, setback: &Setback) -> String {
        let latest = self
            .world()
            .log()
            .lines()
            .next_back()
            .map(|line| line.message.to_string())
            .unwrap_or_default();
        format!("step {}, {}: {setback}. The log ends: {latest}", index + 1, step.words)
    }
}
