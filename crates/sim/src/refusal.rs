//! Why the world says no.

use crate::{actor::ActorId, message};
use rushlight_content::{AbilityId, ItemId, Message, ObjectId, Problem};

/// Why a command was not carried out. A refused command changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Refusal {
    /// A coordinate is not a number, or is somewhere that it cannot be.
    NotAPlace,
    /// The actor is not in this region.
    NobodyHere(ActorId),
    /// The object is not in this scene.
    NothingHere(ObjectId),
    /// The region is unknown, or its scene cannot be played.
    NoScene(Problem),
    /// The item or the gear cannot be used in that way, and why.
    Misfit(Message),
    /// The command names something that the campaign does not have, as this sentence says.
    Unknown(String),
    /// A condition or a price is not met. This phrase says what is lacking.
    Needs(Message),
    /// The pack does not hold the item.
    NotCarried(ItemId),
    /// The item cannot be bought here, or cannot be sold.
    NotForSale(ItemId),
    /// No shop is open.
    NoShop,
    /// A journey, a rest or an order is not possible, as the player is told.
    NoWay(Message),
    /// A mode has taken over, or there is a fight.
    Busy,
    /// No mode is waiting for the player to steer.
    NothingToSteer,
    /// The actor cannot be attacked.
    NotAnEnemy(ActorId),
    /// The user is down, does not have the ability, or cannot use it yet.
    NotReady(AbilityId),
    /// An ending has been reached, or the party has fallen.
    GameOver,
    /// No missile has this name.
    NoSuchMissile(String),
    /// An option is outside its range, as this sentence says.
    BadOptions(String),
    /// The actor is not one of the party.
    NotInParty(ActorId),
    /// A selection names nobody.
    EmptySelection,
    /// No conversation is open.
    NotTalking,
    /// The conversation offers no reply of this number.
    NoSuchReply(usize),
}

impl Refusal {
    /// What the player is told.
    pub fn message(&self) -> Message {
        match self {
            Self::NotAPlace => message::not_a_place(),
            Self::NobodyHere(actor) => message::nobody_here(Message::plain(actor)),
            Self::NothingHere(object) => message::nothing_here(Message::plain(object)),
            Self::NoScene(problem) => Message::plain(problem),
            Self::Misfit(reason) | Self::NoWay(reason) => reason.clone(),
            Self::Unknown(fault) | Self::BadOptions(fault) => Message::plain(fault),
            Self::Needs(lack) => message::command_needs(lack.clone()),
            Self::NotCarried(item) => message::not_carried(Message::plain(item)),
            Self::NotForSale(item) => message::not_for_sale(Message::plain(item)),
            Self::NoShop => message::no_shop(),
            Self::Busy => message::busy(),
            Self::NothingToSteer => message::nothing_to_steer(),
            Self::NotAnEnemy(actor) => message::not_an_enemy(Message::plain(actor)),
            Self::NotReady(ability) => message::not_ready(Message::plain(ability)),
            Self::GameOver => message::game_over(),
            Self::NoSuchMissile(missile) => message::no_such_missile(Message::plain(missile)),
            Self::NotInParty(actor) => message::not_in_party(Message::plain(actor)),
            Self::EmptySelection => message::empty_selection(),
            Self::NotTalking => message::not_talking(),
            Self::NoSuchReply(number) => message::no_such_reply(Message::plain(number)),
        }
    }
}
