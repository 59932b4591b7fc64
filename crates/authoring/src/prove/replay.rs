//! Plays the prover's steps in a real game, walking every pixel of the way.

use super::{PlayerAction, ProofStep};
use glam::Vec2;
use rushlight_content::{Condition, Effect, Gear, Roll};
use rushlight_sim::{ActorId, Command, Doing, Event, Race, TICK_SECONDS, World, rules::conditions};
use std::any::Any;

/// How long one step may take, in days of game time.
const PATIENCE: f32 = 3.0;

/// Returns each command with the number of ticks before it, and a last count with no command. That is
/// enough to play the same game again. The party is healed whenever it fights, since fights can be won.
pub fn replay(
    world: &mut World,
    steps: &[ProofStep],
) -> Result<Vec<(u32, Option<Command>)>, String> {
    let mut player = Player { world, script: Vec::new(), errand: None, idle: 0, left: 0 };
    for (number, step) in (1..).zip(steps) {
        player.left = (PATIENCE * player.world.campaign().settings().rules.day_minutes * 60.0
            / TICK_SECONDS) as u32;
        player.take(step).map_err(|fault| {
            let latest = player.world.log().lines().last().map_or("", |line| &line.text);
            format!("step {number}, {step}: {fault}. The log ends: {latest}")
        })?;
    }
    player.skip_cutscene()?;
    player.script.push((player.idle, None));
    Ok(player.script)
}

struct Player<'a> {
    world: &'a mut World,
    script: Vec<(u32, Option<Command>)>,
    errand: Option<Command>,
    /// Ticks since the last command.
    idle: u32,
    /// Ticks before the step is given up.
    left: u32,
}

impl Player<'_> {
    fn take(&mut self, step: &ProofStep) -> Result<(), String> {
        self.skip_cutscene()?;
        if let Some((from, until)) = step.hours {
            // With time in hand to walk there.
            let in_time = Condition::Time(
                from,
                (until - ((until - from).rem_euclid(24.0) / 2.0).min(1.0)).rem_euclid(24.0),
            );
            self.wait(|world| conditions::holds(world.rules(), world.story(), &in_time))?;
        }
        let nearest = |world: &World, kind: &_, to: Vec2| {
            let standing = world.scene().actors().filter(|actor| {
                !world.scene().is_down(&actor.id)
                    && matches!(&actor.id, ActorId::Creature(its, _) if its == kind)
            });
            standing
                .min_by(|a, b| a.position.distance(to).total_cmp(&b.position.distance(to)))
                .map(|actor| actor.id.clone())
        };
        match step.action.clone() {
            PlayerAction::Travel { connection } => self.errand(Command::Travel { connection }),
            PlayerAction::Pass { to } | PlayerAction::Walk { to } => {
                self.errand(Command::MoveTo { x: to.x, y: to.y })
            }
            PlayerAction::Talk { npc } => self.errand(Command::TalkTo { npc }),
            PlayerAction::Use { object } => self.errand(Command::Use { object }),
            PlayerAction::Gather { item } => {
                self.errand(Command::PickupItem { item: item.to_string() })
            }
            PlayerAction::UseItem { item } => self.send(Command::UseItem { item }),
            PlayerAction::Buy { item, .. } => self.send(Command::Buy { item }),
            PlayerAction::Sell { item, .. } => {
                let outfit = self.world.hero().equipment.clone();
                let worn = outfit.worn().filter(|(_, gear)| **gear == Gear::Item(item.clone()));
                worn.into_iter().try_for_each(|(slot, _)| {
                    self.send(Command::TakeOff { actor: ActorId::Hero, slot })
                })?;
                self.send(Command::Sell { item })
            }
            PlayerAction::Reply { index } => {
                let offers = self.world.prompt().map(|prompt| prompt.offers).unwrap_or_default();
                let number = offers
                    .into_iter()
                    .find(|offer| offer.index == Some(index))
                    .and_then(|offer| offer.number.ok());
                self.send(Command::Reply { number: number.ok_or("that reply is not on offer")? })
            }
            PlayerAction::Rest => self.send(Command::Rest),
            PlayerAction::Continue => self.send(Command::Reply { number: 1 }),
            PlayerAction::Leave if self.world.prompt().is_some() => self.send(Command::EndTalk),
            PlayerAction::Leave if self.world.shop().is_some() => self.send(Command::CloseShop),
            PlayerAction::Leave => Ok(()),
            PlayerAction::Defeat { npc } => self.defeat(Some(ActorId::Npc(npc))),
            PlayerAction::Hunt { creature, near } => {
                match nearest(self.world, &creature, near.unwrap_or(self.world.hero().position)) {
                    // One that the scene places may have met the party on the way here.
                    None if near.is_some() => Ok(()),
                    target => self.defeat(target),
                }
            }
        }
    }

    /// Gives a command that takes a walk, and gives it again after whatever breaks in on it.
    fn errand(&mut self, command: Command) -> Result<(), String> {
        self.errand = Some(command.clone());
        loop {
            self.shake_off()?;
            let scene = self.world.scene().serial();
            self.send(command.clone())?;
            let mut is_interrupted = false;
            while self.world.is_on_an_errand() || self.world.ruling_mode().is_some() {
                is_interrupted |= self.tick()?;
            }
            let is_done = match command {
                Command::Travel { .. } => self.world.scene().serial() != scene,
                _ => !is_interrupted,
            };
            if is_done {
                return Ok(());
            }
            self.tick()?;
        }
    }

    fn skip_cutscene(&mut self) -> Result<(), String> {
        if self.world.cutscene().is_some() { self.send(Command::Skip) } else { Ok(()) }
    }

    /// Ends any conversation, and wins any fight.
    fn shake_off(&mut self) -> Result<(), String> {
        self.skip_cutscene()?;
        if self.world.prompt().is_some() {
            self.send(Command::AbandonTalk)?;
        }
        while self.world.is_fighting() {
            let foe = self
                .world
                .scene()
                .actors()
                .find(|actor| self.world.scene().doing(&actor.id) == Some(Doing::Fighting));
            self.defeat(foe.map(|foe| foe.id.clone()))?;
        }
        Ok(())
    }

    fn defeat(&mut self, target: Option<ActorId>) -> Result<(), String> {
        let target = target.ok_or("there is nobody to fight")?;
        self.world
            .scene()
            .is_enemy(&target)
            .then(|| self.send(Command::Attack { target: target.clone() }))
            .transpose()?;
        self.wait(|world| !world.scene().is_enemy(&target))
    }

    fn wait(&mut self, is_over: impl Fn(&World) -> bool) -> Result<(), String> {
        while !is_over(self.world) {
            self.tick()?;
        }
        Ok(())
    }

    /// Returns whether something stopped the party.
    fn tick(&mut self) -> Result<bool, String> {
        self.left = self
            .left
            .checked_sub(1)
            .filter(|_| !self.world.is_over())
            .ok_or("it never comes about")?;
        let is_hurt =
            |id| self.world.scene().health(id).is_some_and(|health| health.left * 2 <= health.most);
        if self.world.ruling_mode().is_none()
            && self.world.scene().party().any(|member| is_hurt(&member.id))
        {
            self.send(Command::Cause {
                effect: Effect::Heal(Roll { count: 0, sides: 1, bonus: i16::MAX }),
            })?;
        }
        let race =
            self.world.ruling_mode().and_then(|mode| (mode as &dyn Any).downcast_ref::<Race>());
        if let Some(toward) = race.filter(|_| self.idle >= 6).map(steer) {
            self.send(Command::Steer { toward })?;
        }
        self.idle += 1;
        let events = self.world.tick();
        let partner = self.world.prompt().and_then(|prompt| prompt.npc);
        let is_caught = partner.is_some_and(|npc| self.errand != Some(Command::TalkTo { npc }));
        Ok(is_caught
            || events
                .iter()
                .any(|event| matches!(event, Event::FightStarted | Event::TrapSprung(_))))
    }

    fn send(&mut self, command: Command) -> Result<(), String> {
        self.world.apply(command.clone()).map_err(|refusal| refusal.to_string())?;
        self.script.push((std::mem::take(&mut self.idle), Some(command)));
        Ok(())
    }
}

/// For the middle of the widest gap in the next row of rocks.
fn steer(race: &Race) -> f32 {
    let ahead = race.rocks.iter().filter(|rock| rock.x > race.boat.x - 70.0);
    let row = ahead.clone().map(|rock| rock.x).fold(f32::INFINITY, f32::min);
    let rocks = Vec::from_iter(ahead.filter(|rock| rock.x < row + 60.0));
    let merit = |toward: f32| {
        let y = toward * Race::HALF_WIDTH;
        rocks.iter().map(|rock| (rock.y - y).abs()).fold(85.0, f32::min)
            - (y - race.boat.y).abs() * 0.05
    };
    (-10..=10i8)
        .map(|tenth| f32::from(tenth) / 10.0)
        .max_by(|a, b| merit(*a).total_cmp(&merit(*b)))
        .unwrap_or(0.0)
}
