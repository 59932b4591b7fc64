//! Conversations between the hero and an NPC.

use crate::{ActorId, Event, Refusal, Voice, World};
use rushlight_content::{Campaign, Dialogue, Node, NodeId, NpcId};

/// How near the hero comes before talking, in pixels.
const TALK_DISTANCE: f32 = 52.0;
/// How far apart two can talk, since either may have been jostled or be behind a counter.
const TALK_RANGE: f32 = 100.0;

/// The hero's dealings with one NPC.
#[derive(Clone, Debug)]
pub(crate) struct Talk {
    pub(crate) npc: NpcId,
    /// The nodes heard so far. Empty while the hero is still walking over.
    visited: Vec<NodeId>,
}

/// The choice that an open conversation is waiting on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    /// Who is being talked to.
    pub npc: NpcId,
    /// The node being answered.
    pub node: NodeId,
    /// The replies, which are numbered from 1.
    pub replies: Vec<String>,
}

impl Talk {
    fn tree<'a>(&self, campaign: &'a Campaign) -> Option<&'a Dialogue> {
        campaign.dialogue_of(campaign.npc(&self.npc)?)
    }

    fn node<'a>(&self, campaign: &'a Campaign) -> Option<&'a Node> {
        self.tree(campaign)?.nodes.get(self.visited.last()?)
    }
}

impl World {
    /// The open conversation's choice.
    pub fn prompt(&self) -> Option<Prompt> {
        let talk = self.talk.as_ref()?;
        Some(Prompt {
            npc: talk.npc.clone(),
            node: talk.visited.last()?.clone(),
            replies: (talk.node(&self.campaign)?.replies.iter())
                .map(|reply| reply.text.clone())
                .collect(),
        })
    }

    pub(crate) fn approach(&mut self, npc: NpcId) -> Result<(), Refusal> {
        let other = ActorId::Npc(npc.clone());
        let (goal, start) = (self.stage.find(&other)?.position, self.hero().position);
        self.end_talk();
        self.errand = None;
        let is_follower = |id: &&ActorId| **id != ActorId::Hero && **id != other;
        let followers = self.selected().iter().filter(is_follower).cloned();
        let group: Vec<_> = [ActorId::Hero].into_iter().chain(followers).collect();
        group.iter().chain([&other]).for_each(|id| self.stage.stop(id));
        let radius = self.stage.settings(&ActorId::Hero).body_radius;
        let way = self.stage.map.find_path(start, goal, radius).points;
        let last_corner = way.iter().rev().nth(1).unwrap_or(&start);
        if let Some(end) = way.last() {
            self.form_up(
                &group,
                end.move_towards(*last_corner, (TALK_DISTANCE - end.distance(goal)).max(0.0)),
            );
        }
        self.talk = Some(Talk { npc, visited: Vec::new() });
        Ok(())
    }

    /// Opens the conversation once the hero has come near, or gives up if that cannot be.
    pub(crate) fn tick_approach(&mut self) {
        let Some(talk) = self.talk.as_ref().filter(|talk| talk.visited.is_empty()) else {
            return;
        };
        let Some(other) = self.actor(&ActorId::Npc(talk.npc.clone())).cloned() else {
            return self.end_talk();
        };
        if self.stage.is_moving(&ActorId::Hero) {
            return;
        }
        let hero = self.hero().position;
        if hero.distance(other.position) > TALK_RANGE {
            self.log.narrate(format!("There is no way to {} from here.", other.name));
            return self.end_talk();
        }
        self.stage.face(&ActorId::Hero, other.position);
        self.stage.face(&other.id, hero);
        if let Some(start) = talk.tree(&self.campaign).map(|tree| tree.start.clone()) {
            self.events.push(Event::TalkStarted(talk.npc.clone()));
            return self.say(start);
        }
        self.log.narrate(format!("{} has nothing to say.", other.name));
        self.end_talk();
    }

    pub(crate) fn reply(&mut self, number: usize) -> Result<(), Refusal> {
        let node = self.talk.as_ref().and_then(|talk| talk.node(&self.campaign));
        let replies = &node.ok_or(Refusal::NotTalking)?.replies;
        let reply = replies.get(number.wrapping_sub(1)).ok_or(Refusal::NoSuchReply(number))?;
        self.log.add(Voice::Hero(self.hero().name.clone()), reply.text.clone(), None);
        match reply.next.clone() {
            Some(next) => self.say(next),
            None => self.end_talk(),
        }
        Ok(())
    }

    pub(crate) fn end_talk(&mut self) {
        if let Some(talk) = self.talk.take().filter(|talk| !talk.visited.is_empty()) {
            self.events.push(Event::TalkEnded(talk.npc));
        }
    }

    /// Keeps the writer's place after a reload: the same node, or the last one that still exists.
    pub(crate) fn resume_talk(&mut self) {
        self.log.requote(&self.campaign);
        let Some(talk) = self.talk.as_mut().filter(|talk| !talk.visited.is_empty()) else {
            return;
        };
        let is_here = self.stage.find(&ActorId::Npc(talk.npc.clone())).is_ok();
        let Some(tree) = talk.tree(&self.campaign).filter(|_| is_here) else {
            return self.end_talk();
        };
        talk.visited.retain(|node| tree.nodes.contains_key(node));
        let node = talk.visited.pop().unwrap_or_else(|| tree.start.clone());
        self.log.retract();
        self.say(node);
    }

    fn say(&mut self, id: NodeId) {
        let Some(talk) = &mut self.talk else {
            return;
        };
        talk.visited.push(id.clone());
        let (Some(tree), Some(node)) = (talk.tree(&self.campaign), talk.node(&self.campaign))
        else {
            return self.end_talk();
        };
        let npc = ActorId::Npc(talk.npc.clone());
        let name = self.actor(&npc).map(|actor| actor.name.clone());
        let speaker = node.speaker.clone().or(name).unwrap_or_default();
        self.log.add(Voice::Other(speaker), node.text.clone(), Some((tree.id.clone(), id)));
        if node.replies.is_empty() {
            self.end_talk();
        }
    }
}
