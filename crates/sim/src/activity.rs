//! What the party is busy with.

use crate::{
    actor::ActorId,
    event::Event,
    outbox::Outbox,
    rules::dialogue::{NodePath, Talk},
    staging::Staging,
};
use rushlight_content::{ConnectionId, Message, NpcId, ObjectId};
use std::mem;

/// Only this many of a conversation's nodes are kept to fall back on.
const LONGEST_TRAIL: usize = 64;

/// The one thing that the party is in the middle of.
#[derive(Clone, Debug, Default)]
pub(crate) enum Activity {
    /// Walking about, standing or fighting.
    #[default]
    Exploring,
    /// Walking to someone or something, to deal with it on arrival.
    Approaching(Errand),
    Talking(Conversation),
    /// A shop is open. The conversation that opened it may go on behind it.
    Trading(NpcId, Option<Conversation>),
}

/// What the party means to do when it stops walking.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Errand {
    /// The hero talks to this NPC.
    Talk(NpcId),
    /// This member uses this object.
    Use(ActorId, ObjectId),
    /// This member leads the party out by this connection.
    Travel(ActorId, ConnectionId),
}

/// Who or what is being talked to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Partner {
    Npc(NpcId),
    Object(ObjectId),
    /// An effect began the conversation, and its dialogue is no NPC's own.
    Nobody,
}

/// An open conversation.
#[derive(Clone, Debug)]
pub(crate) struct Conversation {
    pub(crate) partner: Partner,
    /// What the partner was called when it began, for when a teleport has left an object behind.
    pub(crate) partner_name: Message,
    /// The first node, and those that have been said since.
    pub(crate) trail: Vec<NodePath>,
    pub(crate) talk: Talk,
    /// Whether the partner has caught the party, which therefore cannot walk away.
    pub(crate) must_stay: bool,
    /// It is there once the conversation has become a cutscene.
    pub(crate) staging: Option<Staging>,
}

impl Conversation {
    pub(crate) fn move_to(&mut self, node: NodePath) {
        if self.trail.len() == LONGEST_TRAIL {
            // The first is kept, since it names the conversation.
            self.trail.remove(1);
        }
        if self.trail.last() != Some(&node) {
            self.trail.push(node);
        }
    }
}

impl Activity {
    /// Trading if there is a `shop`, and otherwise talking or exploring.
    pub(crate) fn new(shop: Option<NpcId>, conversation: Option<Conversation>) -> Self {
        match (shop, conversation) {
            (Some(trader), conversation) => Self::Trading(trader, conversation),
            (None, Some(conversation)) => Self::Talking(conversation),
            (None, None) => Self::Exploring,
        }
    }

    pub(crate) fn errand(&self) -> Option<&Errand> {
        match self {
            Self::Approaching(errand) => Some(errand),
            Self::Exploring | Self::Talking(_) | Self::Trading(..) => None,
        }
    }

    pub(crate) fn conversation(&self) -> Option<&Conversation> {
        match self {
            Self::Talking(conversation) | Self::Trading(_, Some(conversation)) => {
                Some(conversation)
            }
            Self::Exploring | Self::Approaching(_) | Self::Trading(_, None) => None,
        }
    }

    pub(crate) fn conversation_mut(&mut self) -> Option<&mut Conversation> {
        match self {
            Self::Talking(conversation) | Self::Trading(_, Some(conversation)) => {
                Some(conversation)
            }
            Self::Exploring | Self::Approaching(_) | Self::Trading(_, None) => None,
        }
    }

    pub(crate) fn is_talking(&self) -> bool {
        self.conversation().is_some()
    }

    /// The NPC whose shop is open.
    pub(crate) fn trader(&self) -> Option<&NpcId> {
        match self {
            Self::Trading(trader, _) => Some(trader),
            Self::Exploring | Self::Approaching(_) | Self::Talking(_) => None,
        }
    }

    /// The NPC who waits for the party: one who is being approached, talked to or traded with.
    pub(crate) fn waiting_npc(&self) -> Option<&NpcId> {
        match (self.errand(), self.conversation().map(|talk| &talk.partner)) {
            (Some(Errand::Talk(npc)), _) | (_, Some(Partner::Npc(npc))) => Some(npc),
            _ => self.trader(),
        }
    }

    /// Replaces the conversation, and reports nothing. An open shop stays open.
    pub(crate) fn set_conversation(&mut self, conversation: Option<Conversation>) {
        *self = Self::new(self.trader().cloned(), conversation);
    }

    /// Closes the conversation, if there is one. An open shop stays open.
    pub(crate) fn end_conversation(&mut self, outbox: &mut Outbox) {
        if let Some(conversation) = self.conversation() {
            if let Some((dialogue, _)) = conversation.trail.first() {
                outbox.report(Event::TalkEnded(dialogue.clone()));
            }
            *self = Self::new(self.trader().cloned(), None);
        }
    }

    /// Opens a shop or, with none, closes the one that is open. A conversation goes on.
    pub(crate) fn set_shop(&mut self, trader: Option<NpcId>) {
        *self = Self::new(trader, mem::take(self).conversation().cloned());
    }

    /// Forgets the errand, if there is one.
    pub(crate) fn cancel_errand(&mut self) {
        if self.errand().is_some() {
            *self = Self::Exploring;
        }
    }

    /// Gives up whatever the party is in the middle of.
    pub(crate) fn break_off(&mut self, outbox: &mut Outbox) {
        self.end_conversation(outbox);
        *self = Self::Exploring;
    }
}
