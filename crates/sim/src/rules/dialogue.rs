//! Stepping through a conversation. The game, `rushlight talk` and the editor's try-out all step it here.
//!
//! A [`Talk`] is asked for one [`Beat`] after another, until it waits for the player or ends. Each node is
//! gone through in phases: its line, its effects, its directions, and then the choice of what follows.

use super::{
    checks::Holder,
    conditions,
    effects::{self, Outcome},
    lines,
    replies::{self, Offer},
    rulebook::Rulebook,
};
use crate::{log::LogLine, message, state::Story};
use rushlight_content::{
    Dialogue, DialogueId, Direction, Effect, Link, Message, Node, NodeId, Pick, Statement, Target,
    Transfer,
};

/// A conversation that takes this many steps with nothing for the player is in a loop.
const MOST_SILENT_STEPS: usize = 100_000;
const MOST_DETOURS: usize = 64;

/// A node, with its dialogue.
pub type NodePath = (DialogueId, NodeId);

/// Where a conversation has got to.
#[derive(Clone, Debug, PartialEq)]
pub struct Talk {
    pub(crate) at: NodePath,
    pub(crate) phase: Phase,
    /// The nodes whose detours have yet to come back, the latest last.
    pub(crate) detours: Vec<NodePath>,
    /// Whether a line has been said that the player has not gone on from.
    pub(crate) is_unread: bool,
    /// Whether it has had a direction.
    pub(crate) is_cutscene: bool,
    /// Counts the nodes since the last line or choice.
    pub(crate) silent_steps: usize,
}

/// What is next at the present node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Line,
    Effects,
    Directions,
    Replies,
    Onward,
    End,
}

/// One thing that happens in a conversation.
#[derive(Clone, Debug, PartialEq)]
pub enum Beat {
    /// Someone speaks.
    Line {
        /// What is said.
        line: Box<LogLine>,
        /// The id that names its recording.
        id: String,
        /// Whether it floats over its speaker.
        floats: bool,
    },
    /// A node's effects have happened, or lacked this.
    Effects(Result<Outcome, Message>),
    /// These are to be carried out before the next beat is asked for.
    Directions(Vec<Direction>),
    /// None of the present node's replies can be given, so it goes on without one.
    NoReply,
    /// The player is to give a reply, or go on.
    Wait,
    /// It is over.
    End,
    /// It cannot go on, for this reason.
    Fault(Message),
}

/// What a conversation is held with.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// The campaign and its custom rules.
    pub rules: Rulebook<'a>,
    /// The dialogue that is typed on the partner's scene node, which has a blank id.
    pub on_node: Option<&'a Dialogue>,
    /// The name of whoever is being talked to.
    pub partner: &'a Message,
}

impl<'a> Setting<'a> {
    /// The dialogue with this id.
    pub fn dialogue(self, id: &DialogueId) -> Option<&'a Dialogue> {
        self.rules.campaign.dialogue(id).or(self.on_node.filter(|own| own.id == *id))
    }

    /// The node at `path`, with its dialogue.
    pub fn node(self, (dialogue, node): &NodePath) -> Option<(&'a Dialogue, &'a Node)> {
        let dialogue = self.dialogue(dialogue)?;
        Some((dialogue, dialogue.nodes.get(node)?))
    }
}

/// The node at which `dialogue` opens now, if any greeting holds.
pub fn greeting<'a>(rules: Rulebook, story: &Story, dialogue: &'a Dialogue) -> Option<&'a NodeId> {
    let mut greetings = dialogue.start.iter();
    let first = greetings.find(|greeting| conditions::allows(rules, story, greeting.when.as_ref()));
    first.map(|greeting| &greeting.node)
}

/// Notes that a node has been heard, as the condition `Heard` asks.
pub fn hear(story: &mut Story, dialogue: &DialogueId, node: &NodeId) {
    story.heard.insert((dialogue.clone(), node.clone()));
}

/// The titles that leaving `node` counts a visit to: that of the Yarn node which holds it, and that of its group.
pub fn counted_titles<'a>(dialogue: &Dialogue, node: &'a NodeId) -> Vec<&'a str> {
    if dialogue.script.is_none()
        || dialogue.nodes.get(node).is_none_or(|node| node.script.is_untracked)
    {
        return Vec::new();
    }
    let title = dialogue.title_of(node);
    [title].into_iter().chain(title.split_once('.').map(|(group, _)| group)).collect()
}

fn count_visit(story: &mut Story, dialogue: &Dialogue, node: &NodeId) {
    for title in counted_titles(dialogue, node) {
        *story.scripts.visits.entry((dialogue.id.clone(), title.into())).or_default() += 1;
    }
}

/// Whether the player must have gone on from the last line before `node` is entered.
pub fn interrupts(node: &Node) -> bool {
    let is_seen = |effect: &Effect| {
        matches!(
            effect,
            Effect::Teleport(_)
                | Effect::Fight(_)
                | Effect::Shop(_)
                | Effect::End(_)
                | Effect::Remove(_)
                | Effect::Move(..)
                | Effect::MoveTo(..)
                | Effect::Spawn(..)
                | Effect::Script(Statement::Command(_))
        )
    };
    !node.text.is_empty() && !node.floats
        || !node.directions.is_empty()
        || node.effects.iter().any(is_seen)
}

/// Whether a conversation goes on by itself from a node none of whose replies can be given.
pub fn falls_through(dialogue: &Dialogue, node: &Node) -> bool {
    node.goes_on() || !node.branches.is_empty() || dialogue.script.is_some()
}

impl Talk {
    /// A conversation that is about to enter a node.
    pub fn new(setting: Setting, story: &mut Story, first: NodePath) -> Self {
        let mut talk = Self::answering(first.clone());
        talk.go_to(setting, story, first);
        talk
    }

    /// A conversation in which a node has just been said.
    pub(crate) fn answering(at: NodePath) -> Self {
        Self {
            at,
            phase: Phase::Replies,
            detours: Vec::new(),
            is_unread: false,
            is_cutscene: false,
            silent_steps: 0,
        }
    }

    /// The node that it is at.
    pub fn at(&self) -> &NodePath {
        &self.at
    }

    /// Whether it waits for one of the present node's replies, and not only for the player to go on.
    pub fn awaits_reply(&self) -> bool {
        self.phase == Phase::Replies
    }

    /// What the player can do while it waits. At least one can always be picked.
    pub fn offers(&self, setting: Setting, story: &Story) -> Vec<Offer> {
        let Some(dialogue) = setting.dialogue(&self.at.0).filter(|_| self.awaits_reply()) else {
            return vec![Offer::of_the_game(message::go_on())];
        };
        let mut offers =
            replies::offers(setting.rules, story, dialogue, &self.at.1, setting.partner);
        if offers.iter().all(|offer| offer.number.is_err()) {
            let goes_on = setting.node(&self.at).is_some_and(|(_, node)| node.goes_on());
            let words = if goes_on { message::go_on() } else { message::leave() };
            offers.push(Offer::of_the_game(words));
        }
        offers
    }

    /// Takes the choice that the game itself offered.
    pub fn go_on(&mut self) {
        self.is_unread = false;
        if self.awaits_reply() {
            self.phase = Phase::Onward;
        }
    }

    /// Gives the reply at `index` of the present node, which must have no [`bar`](replies::bar).
    /// If its check fails, nothing else happens and the node's replies are offered again.
    pub fn reply(
        &mut self,
        setting: Setting,
        story: &mut Story,
        index: usize,
    ) -> Result<Outcome, Message> {
        let Some((dialogue, node)) = setting.node(&self.at) else { return Ok(Outcome::default()) };
        let reply = &node.replies[index];
        let holder = Holder::Talk(dialogue, &self.at.1, 1 + index);
        self.is_unread = false;
        if !conditions::settle(setting.rules, story, holder, reply.when.as_ref()) {
            return Ok(Outcome::default());
        }
        let outcome = effects::apply(setting.rules, story, &reply.effects)?;
        story.note_choice(dialogue, &self.at.1, index);
        self.silent_steps = 0;
        self.follow(setting, story, (reply.jump.as_ref(), reply.next.as_ref()));
        Ok(outcome)
    }

    /// Whether nothing is left of it, so that what the last beat does may cut it short.
    pub fn is_at_its_end(&self, setting: Setting) -> bool {
        let is_last = |(_, node): (_, &Node)| {
            node.replies.is_empty()
                && node.branches.is_empty()
                && node.directions.is_empty()
                && !node.goes_on()
        };
        let is_past_last = self.phase == Phase::Directions
            && self.detours.is_empty()
            && setting.node(&self.at).is_none_or(is_last);
        self.phase == Phase::End || is_past_last
    }

    /// Goes on to the next thing that happens.
    pub fn next_beat(&mut self, setting: Setting, story: &mut Story) -> Beat {
        loop {
            let Some((dialogue, node)) = setting.node(&self.at).filter(|_| story.ending.is_none())
            else {
                return Beat::End;
            };
            if self.silent_steps > MOST_SILENT_STEPS || self.detours.len() > MOST_DETOURS {
                return Beat::Fault(message::endless_talk(place(dialogue, &self.at.1)));
            }
            let beat = match self.phase {
                Phase::Line => self.say(setting, story, dialogue, node),
                Phase::Effects => {
                    self.phase = Phase::Directions;
                    if node.effects.is_empty() {
                        None
                    } else {
                        Some(Beat::Effects(effects::apply(setting.rules, story, &node.effects)))
                    }
                }
                Phase::Directions => {
                    self.phase = Phase::Replies;
                    self.is_cutscene |= !node.directions.is_empty();
                    if node.directions.is_empty() {
                        None
                    } else {
                        Some(Beat::Directions(node.directions.clone()))
                    }
                }
                Phase::Replies => self.ask(setting, story, dialogue, node),
                Phase::Onward => self.leave(setting, story, dialogue, node),
                // A cutscene's camera and picture must not go before its last line has been read.
                Phase::End if self.is_cutscene && self.is_unread => Some(Beat::Wait),
                Phase::End => Some(Beat::End),
            };
            if let Some(beat) = beat {
                return beat;
            }
        }
    }

    fn say(
        &mut self,
        setting: Setting,
        story: &mut Story,
        dialogue: &Dialogue,
        node: &Node,
    ) -> Option<Beat> {
        let holder = Holder::Talk(dialogue, &self.at.1, 0);
        let may_be_said =
            conditions::hopeless(setting.rules, story, holder, node.when.as_ref()).is_none();
        if may_be_said && self.is_unread && interrupts(node) {
            return Some(Beat::Wait);
        }
        if !may_be_said || !conditions::settle(setting.rules, story, holder, node.when.as_ref()) {
            self.phase = Phase::Replies;
            return None;
        }
        self.phase = Phase::Effects;
        let id = &self.at.1;
        let variant = if node.later.is_empty() {
            0
        } else {
            node.later.len().min(story.times_through(&dialogue.id, id) as usize)
        };
        let line = lines::line(setting.rules, story, dialogue, id, variant, setting.partner);
        // The other nodes of a script have no ids that a condition could name.
        if dialogue.title_of(id) == id.as_str() {
            hear(story, &dialogue.id, id);
        }
        if !node.later.is_empty() {
            *story.scripts.visits.entry(self.at.clone()).or_default() += 1;
        }
        if node.text.is_empty() {
            return None;
        }
        if !node.floats {
            self.is_unread = true;
            self.silent_steps = 0;
        }
        Some(Beat::Line {
            line: Box::new(line?),
            id: dialogue.line_id(id, variant),
            floats: node.floats,
        })
    }

    fn ask(
        &mut self,
        setting: Setting,
        story: &Story,
        dialogue: &Dialogue,
        node: &Node,
    ) -> Option<Beat> {
        if node.replies.is_empty() {
            self.phase = Phase::Onward;
            return None;
        }
        let is_open =
            |index| replies::bar(setting.rules, story, dialogue, &self.at.1, index).is_none();
        if !falls_through(dialogue, node) || (0..node.replies.len()).any(is_open) {
            return Some(Beat::Wait);
        }
        self.phase = Phase::Onward;
        Some(Beat::NoReply)
    }

    fn leave(
        &mut self,
        setting: Setting,
        story: &mut Story,
        dialogue: &Dialogue,
        node: &Node,
    ) -> Option<Beat> {
        if let Some(index) = replies::pick_branch(setting.rules, story, dialogue, &self.at.1) {
            let branch = &node.branches[index];
            if branch.once || node.pick == Pick::LeastHeard {
                story.note_choice(dialogue, &self.at.1, node.replies.len() + index);
            }
            self.follow(setting, story, (branch.jump.as_ref(), branch.next.as_ref()));
            return None;
        }
        let target = match &node.script.transfer {
            None => {
                self.follow(setting, story, (node.jump.as_ref(), node.next.as_ref()));
                return None;
            }
            Some(Transfer::Stop) => {
                self.abandon_detours(setting, story);
                self.phase = Phase::End;
                return None;
            }
            Some(Transfer::Jump(target) | Transfer::Detour(target)) => target,
        };
        let title = match target {
            Target::Node(_, title) => title.to_string(),
            Target::Computed(title) => {
                conditions::evaluate(setting.rules, story, title).to_string()
            }
        };
        let from = if let Target::Node(script, _) = target { script } else { &dialogue.id };
        let Some(script) = setting.rules.campaign.find_title(&title, from) else {
            return Some(Beat::Fault(message::no_such_node(
                place(dialogue, &self.at.1),
                Message::plain(title),
            )));
        };
        if matches!(node.script.transfer, Some(Transfer::Detour(_))) {
            self.detours.push(self.at.clone());
        } else {
            self.abandon_detours(setting, story);
        }
        self.go_to(setting, story, (script.id.clone(), title.as_str().into()));
        None
    }

    /// Leaves the present Yarn node, and each that was waiting for it.
    fn abandon_detours(&mut self, setting: Setting, story: &mut Story) {
        for (dialogue, node) in self.detours.drain(..).chain([self.at.clone()]) {
            if let Some(dialogue) = setting.dialogue(&dialogue) {
                count_visit(story, dialogue, &node);
            }
        }
    }

    /// Goes where a link of the present node leads. One that leads nowhere ends a detour, or the conversation.
    fn follow<'a>(&mut self, setting: Setting<'a>, story: &mut Story, mut link: Link<'a>) {
        while link == (None, None) {
            if let Some(dialogue) = setting.dialogue(&self.at.0) {
                count_visit(story, dialogue, &self.at.1);
            }
            let Some(caller) = self.detours.pop() else { break };
            link = (None, setting.node(&caller).and_then(|(_, node)| node.next.as_ref()));
            self.at = caller;
        }
        let dialogue = setting.dialogue(link.0.unwrap_or(&self.at.0));
        let opening = || greeting(setting.rules, story, dialogue.filter(|_| link.0.is_some())?);
        match (dialogue, link.1.or_else(opening)) {
            (Some(dialogue), Some(node)) => {
                self.go_to(setting, story, (dialogue.id.clone(), node.clone()))
            }
            _ => self.phase = Phase::End,
        }
    }

    fn go_to(&mut self, setting: Setting, story: &mut Story, node: NodePath) {
        if setting.node(&node).is_some_and(|(_, node)| node.script.is_random) {
            story.scripts.rolls += 1;
        }
        self.at = node;
        self.phase = Phase::Line;
        self.silent_steps += 1;
    }
}

/// Where a node is written, for its author.
fn place(dialogue: &Dialogue, id: &NodeId) -> Message {
    Message::plain(match &dialogue.script {
        Some(script) => {
            format!("{}:{}", script.path.display(), dialogue.nodes[id].script.line_number.max(1))
        }
        None => format!("dialogue `{}`, node `{id}`", dialogue.id),
    })
}
