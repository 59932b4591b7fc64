//! Which of a model's own animations stands for what.

use rushlight_content::Clips;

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
