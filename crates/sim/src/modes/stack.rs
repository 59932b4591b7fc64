//! The modes that are in play.

use super::mode::{Mode, ModeSetup};
use crate::{measures::TICK_SECONDS, refusal::Refusal};
use rushlight_content::ConnectionId;

/// A mode is replayed for at most an hour's ticks. A dungeon may last longer, but has no state.
const LONGEST_REPLAY: u32 = 216_000;

/// All that it takes to make a mode again as it is.
#[derive(Clone, Debug)]
pub(crate) struct ModeHistory {
    pub(crate) name: String,
    pub(crate) setup: ModeSetup,
    /// The connection that winning the mode crosses.
    pub(crate) crossing: Option<ConnectionId>,
    /// Each steer, with the number of ticks that followed it. The first has no steer.
    pub(crate) moves: Vec<(Option<f32>, u32)>,
}

impl ModeHistory {
    pub(crate) fn new(name: &str, setup: ModeSetup, crossing: Option<ConnectionId>) -> Self {
        Self { name: name.to_owned(), setup, crossing, moves: vec![(None, 0)] }
    }
}

/// The modes in play, the top one last. Only that one is ticked and steered.
#[derive(Debug, Default)]
pub(crate) struct ModeStack(Vec<(ModeHistory, Box<dyn Mode>)>);

impl ModeStack {
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (&ModeHistory, &dyn Mode)> {
        self.0.iter().map(|(history, mode)| (history, &**mode))
    }

    /// The mode on top, if the party is waiting for it.
    pub(crate) fn ruling(&self) -> Option<&dyn Mode> {
        self.0.last().map(|(_, mode)| &**mode).filter(|mode| mode.takes_over())
    }

    /// Adds `mode`, which has just been made, and plays `history` through it.
    pub(crate) fn push(&mut self, history: ModeHistory, mut mode: Box<dyn Mode>) {
        let mut ticks_left = LONGEST_REPLAY;
        for &(steer, ticks) in &history.moves {
            if let Some(toward) = steer {
                mode.steer(toward);
            }
            for _ in 0..ticks.min(ticks_left) {
                mode.tick(TICK_SECONDS);
            }
            ticks_left = ticks_left.saturating_sub(ticks);
        }
        self.0.push((history, mode));
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&ModeHistory) -> bool) {
        self.0.retain(|(history, _)| keep(history));
    }

    pub(crate) fn steer(&mut self, toward: f32) -> Result<(), Refusal> {
        let Some((history, mode)) = self.0.last_mut().filter(|(_, mode)| mode.takes_over()) else {
            return Err(Refusal::NothingToSteer);
        };
        if toward.is_nan() {
            return Err(Refusal::NotAPlace);
        }
        let toward = toward.clamp(-1.0, 1.0);
        if history.moves.last().is_none_or(|(last, _)| *last != Some(toward)) {
            history.moves.push((Some(toward), 0));
            mode.steer(toward);
        }
        Ok(())
    }

    /// Ticks the top mode. If that ends it, returns it and whether it was won.
    pub(crate) fn tick(&mut self) -> Option<(ModeHistory, bool)> {
        let (history, mode) = self.0.last_mut()?;
        if let Some((_, ticks)) = history.moves.last_mut() {
            *ticks = ticks.saturating_add(1);
        }
        let is_won = mode.tick(TICK_SECONDS)?;
        self.0.pop().map(|(history, _)| (history, is_won))
    }
}
