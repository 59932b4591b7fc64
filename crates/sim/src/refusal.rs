//! Why the world says no.

use crate::ActorId;
use rushlight_content::{ItemId, ObjectId, Problem, SpellId};

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// A coordinate is not a number, or is somewhere that it cannot be.
    #[error("that is not a place")]
    NotAPlace,
    /// The actor is not in this region.
    #[error("there is nobody called `{0}` here")]
    NobodyHere(ActorId),
    /// The object is not in this scene.
    #[error("there is nothing called `{0}` here")]
    NothingHere(ObjectId),
    /// The region is unknown, or its scene cannot be played.
    #[error(transparent)]
    NoScene(Problem),
    /// The gear does not go in the slot, and why.
    #[error("{0}")]
    Misfit(String),
    /// Something is named that the campaign does not have.
    #[error("{0}")]
    Unknown(String),
    /// A condition or a price is not met, and what it would take.
    #[error("needs {0}")]
    Needs(String),
    /// The pack does not hold the item.
    #[error("the party does not carry `{0}`")]
    NotCarried(ItemId),
    /// The item cannot be bought here, or cannot be sold.
    #[error("`{0}` is not for sale")]
    NotForSale(ItemId),
    /// No shop is open.
    #[error("no shop is open")]
    NoShop,
    /// A journey cannot be made, as the player is told.
    #[error("{0}")]
    NoWay(String),
    /// A mode has taken over, or there is a fight.
    #[error("the party is busy")]
    Busy,
    /// No mode has.
    #[error("there is nothing to steer")]
    NothingToSteer,
    /// The actor cannot be attacked.
    #[error("`{0}` is not an enemy")]
    NotAnEnemy(ActorId),
    /// The caster is down, does not know the spell, or has just cast it.
    #[error("`{0}` cannot be cast just now")]
    NotReady(SpellId),
    /// An ending has been reached, or the party has fallen.
    #[error("the game is over")]
    GameOver,
    /// No missile has this name.
    #[error("miniatures.ron has no missile `{0}`")]
    NoSuchMissile(String),
    /// An option is outside its range.
    #[error("{0}")]
    BadOptions(String),
    /// The actor is not one of the party.
    #[error("`{0}` is not in the party")]
    NotInParty(ActorId),
    /// A selection names nobody.
    #[error("someone must be selected")]
    EmptySelection,
    /// No conversation is open.
    #[error("nobody is being talked to")]
    NotTalking,
    /// The conversation offers no reply of this number.
    #[error("there is no reply {0}")]
    NoSuchReply(usize),
}
