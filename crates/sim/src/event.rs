//! What the world reports, for views to animate and tests to compare.

use crate::ActorId;
use rushlight_content::NpcId;

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// An actor came to the end of its path.
    Arrived(ActorId),
    /// A conversation opened.
    TalkStarted(NpcId),
    /// A conversation closed.
    TalkEnded(NpcId),
}
