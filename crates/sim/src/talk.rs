//! Conversations.

use crate::{ActorId, Event, Offer, Refusal, Voice, World, log::Quote};
use rushlight_content::{Dialogue, DialogueId, NodeId, NpcId, ObjectId};
use serde::{Deserialize, Serialize};

/// Only the latest nodes are kept to fall back on.
const LONGEST_TRAIL: usize = 64;

/// Who or what is being talked to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Partner {
    Npc(NpcId),
    Object(ObjectId),
}

/// An open conversation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Talk {
    pub(crate) partner: Partner,
    /// The nodes heard so far; the last is the one being answered.
    trail: Vec<(DialogueId, NodeId)>,
}

/// The choice that an open conversation is waiting on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    /// Who is being talked to, unless it is an object.
    pub npc: Option<NpcId>,
    /// The tree that the conversation is in.
    pub dialogue: DialogueId,
    /// The node being answered.
    pub node: NodeId,
    /// The replies that show.
    pub offers: Vec<Offer>,
}

impl World {
    /// The open conversation's choice.
    pub fn prompt(&self) -> Option<Prompt> {
        let talk = self.talk.as_ref()?;
        let (dialogue, node) = talk.trail.last()?.clone();
        Some(Prompt {
            npc: match &talk.partner {
                Partner::Npc(npc) => Some(npc.clone()),
                Partner::Object(_) => None,
            },
            offers: self.story.offers(
                self.rules(),
                self.tree(&dialogue)?,
                &node,
                &self.partner_name(),
            ),
            dialogue,
            node,
        })
    }

    pub(crate) fn partner_name(&self) -> String {
        let name = self.talk.as_ref().and_then(|talk| match &talk.partner {
            Partner::Npc(npc) => Some(&self.campaign.npc(npc)?.name),
            Partner::Object(object) => Some(&self.object(object).ok()?.name),
        });
        name.cloned().unwrap_or_default()
    }

    /// One from the data, or else the one that is typed on its scene node.
    pub(crate) fn tree_of(&self, partner: &Partner) -> Option<&Dialogue> {
        match partner {
            Partner::Npc(npc) => {
                let post =
                    || self.stage.layout.posts.iter().find(|post| post.npc == *npc)?.words.as_ref();
                self.campaign.dialogue_of(self.campaign.npc(npc)?).or_else(post)
            }
            Partner::Object(object) => {
                let object = self.object(object).ok()?;
                let named = || {
                    self.campaign
                        .dialogue(self.campaign.object(object.record.as_ref()?)?.dialogue.as_ref()?)
                };
                named().or(object.words.as_ref())
            }
        }
    }

    pub(crate) fn begin_talk(&mut self, partner: Partner) {
        self.end_talk();
        let tree = self.tree_of(&partner);
        let first = tree.and_then(|tree| {
            Some((tree.id.clone(), self.story.greeting(self.rules(), tree)?.clone()))
        });
        self.talk = Some(Talk { partner, trail: Vec::new() });
        let Some((tree, node)) = first else {
            self.log.narrate(format!("{} has nothing to say.", self.partner_name()));
            return self.talk = None;
        };
        self.events.push(Event::TalkStarted(tree.clone()));
        self.enter_node(tree, node);
    }

    pub(crate) fn reply(&mut self, number: usize) -> Result<(), Refusal> {
        let Prompt { dialogue, node, offers, .. } = self.prompt().ok_or(Refusal::NotTalking)?;
        let offer = offers
            .into_iter()
            .find(|offer| offer.number == Ok(number))
            .ok_or(Refusal::NoSuchReply(number))?;
        let reply = offer
            .index
            .and_then(|index| Some(self.tree(&dialogue)?.nodes[&node].replies[index].clone()));
        let Some(reply) = reply else {
            self.end_talk();
            return Ok(());
        };
        self.log.add(Voice::Hero(self.hero().name.clone()), offer.text, None);
        self.story.spend(&dialogue, &node, &reply);
        self.cause(&reply.effects);
        match self.story.follow(self.rules(), &dialogue, &reply) {
            Some((tree, next)) => self.enter_node(tree, next),
            None => self.end_talk(),
        }
        Ok(())
    }

    pub(crate) fn end_talk(&mut self) {
        let first = self.talk.take().and_then(|talk| talk.trail.into_iter().next());
        self.events.extend(first.map(|(tree, _)| Event::TalkEnded(tree)));
    }

    pub(crate) fn is_partner_here(&self) -> bool {
        self.talk.as_ref().is_some_and(|talk| match &talk.partner {
            Partner::Npc(npc) => self.actor(&ActorId::Npc(npc.clone())).is_some(),
            Partner::Object(object) => self.object(object).is_ok(),
        })
    }

    /// Keeps the writer's place after a reload: the same node, or the last one that still exists.
    pub(crate) fn resume_talk(&mut self, was_here: bool) {
        let mut log = std::mem::take(&mut self.log);
        log.requote(|quote| self.quote(&quote.tree, &quote.node, &quote.partner));
        self.log = log;
        let Some(Talk { partner, trail }) = self.talk.clone() else { return };
        let is_here = self.is_partner_here() || !was_here;
        let exists = |(tree, node): &&(DialogueId, NodeId)| {
            self.tree(tree).is_some_and(|tree| tree.nodes.contains_key(node))
        };
        let start = || {
            self.tree_of(&partner).and_then(|tree| {
                Some((tree.id.clone(), self.story.greeting(self.rules(), tree)?.clone()))
            })
        };
        match trail.iter().rfind(exists).cloned().or_else(start).filter(|_| is_here) {
            Some(place) if Some(&place) == trail.last() => {}
            Some((tree, node)) => self.say(tree, node),
            None => self.end_talk(),
        }
    }

    /// Only a tree that is typed on a scene node has no id.
    fn tree(&self, id: &DialogueId) -> Option<&Dialogue> {
        self.campaign
            .dialogue(id)
            .or_else(|| self.tree_of(&self.talk.as_ref()?.partner).filter(|tree| tree.id == *id))
    }

    /// Does nothing if an effect has ended the conversation.
    fn enter_node(&mut self, tree: DialogueId, id: NodeId) {
        let node = self
            .tree(&tree)
            .and_then(|tree| tree.nodes.get(&id))
            .filter(|_| self.talk.is_some())
            .cloned();
        let Some(node) = node else { return self.end_talk() };
        self.story.hear(&tree, &id);
        self.say(tree, id);
        self.cause(&node.effects);
        if node.replies.is_empty() || self.story.ending().is_some() {
            self.end_talk();
        }
    }

    fn say(&mut self, tree: DialogueId, node: NodeId) {
        if let Some((voice, text, quote)) = self.quote(&tree, &node, &self.partner_name()) {
            self.log.add(voice, text, Some(quote));
        }
        if let Some(Talk { trail, .. }) = &mut self.talk {
            if trail.len() == LONGEST_TRAIL {
                trail.remove(1);
            }
            trail.push((tree, node));
        }
    }

    fn quote(
        &self,
        tree: &DialogueId,
        id: &NodeId,
        partner: &str,
    ) -> Option<(Voice, String, Quote)> {
        let node = self.tree(tree)?.nodes.get(id)?;
        let quote = Quote {
            tree: tree.clone(),
            node: id.clone(),
            template: node.text.clone(),
            partner: partner.to_owned(),
        };
        let voice = Voice::Other(node.speaker.clone().unwrap_or_else(|| partner.to_owned()));
        Some((voice, self.story.fill(&self.campaign, &node.text, partner), quote))
    }
}
