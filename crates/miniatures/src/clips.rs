//! A model's own animations, as runs of still poses.

use crate::Model;
use rushlight_content::Clips;
use std::sync::Arc;

/// What a figure can be shown doing by an animation of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clip {
    Idle,
    Walk,
    Attack,
    Fall,
}

impl Clip {
    pub(crate) const ALL: [Self; 4] = [Self::Idle, Self::Walk, Self::Attack, Self::Fall];

    /// The words that exporters put in the name of such an animation, the most telling first.
    pub(crate) fn words(self) -> &'static [&'static str] {
        match self {
            Self::Idle => &["idle"],
            Self::Walk => &["walk", "run"],
            Self::Attack => &["attack", "melee", "slash", "punch"],
            Self::Fall => &["death", "dying", "die", "fall"],
        }
    }

    /// The animation that the designer has named for it.
    pub(crate) fn named_in(self, clips: &Clips) -> Option<&str> {
        match self {
            Self::Idle => clips.idle.as_deref(),
            Self::Walk => clips.walk.as_deref(),
            Self::Attack => clips.attack.as_deref(),
            Self::Fall => clips.fall.as_deref(),
        }
    }
}

/// One animation, posed ahead of time. Each pose is drawn once and kept, as a still figure is, and so needs
/// no skinning in a shader.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Poses {
    pub(crate) seconds: f32,
    /// Evenly spaced, from the animation's start to its end. There are at least two.
    pub(crate) models: Vec<Arc<Model>>,
}

impl Poses {
    /// The pose `seconds` after the start, if it repeats.
    pub(crate) fn looped(&self, seconds: f32) -> &Arc<Model> {
        self.once(seconds % self.seconds)
    }

    /// The pose `seconds` after the start. The last is held.
    pub(crate) fn once(&self, seconds: f32) -> &Arc<Model> {
        let last = self.models.len() - 1;
        &self.models[((seconds / self.seconds * last as f32) as usize).min(last)]
    }
}
