//! What a story is judged by.

use crate::customs::Customs;
use rushlight_content::Campaign;

/// The campaign, and what programmers have added to it.
#[derive(Clone, Copy)]
pub struct Rulebook<'a> {
    /// The content in play.
    pub campaign: &'a Campaign,
    /// The Rust behind custom conditions, effects and modes.
    pub customs: &'a Customs,
}
