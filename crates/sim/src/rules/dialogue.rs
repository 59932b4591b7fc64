//! Stepping through a conversation: its greeting, each node, and each reply.

use super::{
    conditions,
    effects::{self, Outcome},
    rulebook::Rulebook,
    wording::{fill, lack},
};
use crate::{
    log::{LineSource, LogLine, Quote, Voice},
    message::{self, Message},
    state::{Checklist, ChecklistEntry, Story},
};
use rushlight_content::{Campaign, Condition, Dialogue, DialogueId, Effect, Locked, NodeId, Reply};

/// A reply as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Its words.
    pub text: String,
    /// The number that picks it, from 1, or else why it is greyed.
    pub number: Result<usize, Message>,
    /// Its place among the node's replies. There is none for the way out that the game adds.
    pub index: Option<usize>,
}

/// Why a reply cannot be given.
#[derive(Clone, Debug, PartialEq)]
pub enum Bar<'a> {
    /// It is once-only, and has been given.
    Spent,
    /// Its condition does not hold.
    Unmet(&'a Condition),
    /// Its effects, with those of its `next` node, cannot all happen. The phrase says what is lacking.
    Lacking(Message),
}

/// What came of entering a node.
#[derive(Clone, Debug, PartialEq)]
pub struct Entered {
    /// What was said.
    pub line: LogLine,
    /// What the node's effects did, or what they lacked.
    pub outcome: Result<Outcome, Message>,
    /// Whether the conversation goes on.
    pub awaits_reply: bool,
}

/// Where a reply leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination<'a> {
    /// The conversation ends.
    End,
    /// It goes on at this node.
    Node(&'a DialogueId, &'a NodeId),
    /// It goes on at whichever greeting of this dialogue holds.
    Greeting(&'a DialogueId),
}

/// The node at which `dialogue` opens now, if any greeting holds.
pub fn greeting<'a>(rules: Rulebook, story: &Story, dialogue: &'a Dialogue) -> Option<&'a NodeId> {
    let mut greetings = dialogue.start.iter();
    let first = greetings.find(|greeting| conditions::allows(rules, story, greeting.when.as_ref()));
    first.map(|greeting| &greeting.node)
}

/// The line that a node would be if it were said now. `partner` is whoever is being talked to.
pub fn line(
    campaign: &Campaign,
    story: &Story,
    dialogue: &Dialogue,
    id: &NodeId,
    partner: &str,
) -> Option<LogLine> {
    let node = dialogue.nodes.get(id)?;
    Some(LogLine {
        voice: Voice::Other(node.speaker.as_deref().unwrap_or(partner).to_owned()),
        text: fill(campaign, story, &node.text, partner),
        source: LineSource::Node(Quote {
            dialogue: dialogue.id.clone(),
            node: id.clone(),
            template: node.text.clone(),
            partner: partner.to_owned(),
        }),
    })
}

/// Notes that a node has been heard, as the condition `Heard` asks.
pub fn hear(story: &mut Story, dialogue: &DialogueId, node: &NodeId) {
    story.heard.insert((dialogue.clone(), node.clone()));
}

/// Says a node, if there is one of this id, and carries out its effects.
pub fn enter(
    rules: Rulebook,
    story: &mut Story,
    dialogue: &Dialogue,
    id: &NodeId,
    partner: &str,
) -> Option<Entered> {
    let line = line(rules.campaign, story, dialogue, id, partner)?;
    let node = &dialogue.nodes[id];
    hear(story, &dialogue.id, id);
    let outcome = effects::apply(rules, story, &node.effects);
    Some(Entered {
        line,
        outcome,
        awaits_reply: !node.replies.is_empty() && story.ending.is_none(),
    })
}

/// Why the reply at `index` of a node cannot be given now, if it cannot.
pub fn bar<'a>(
    rules: Rulebook,
    story: &Story,
    dialogue: &'a Dialogue,
    node: &NodeId,
    index: usize,
) -> Option<Bar<'a>> {
    let reply = &dialogue.nodes[node].replies[index];
    if story.has_spent(&dialogue.id, node, index) {
        return Some(Bar::Spent);
    }
    if let Some(unmet) = conditions::unmet(rules, story, reply.when.as_ref()) {
        return Some(Bar::Unmet(unmet));
    }
    let mut effects = reply.effects.clone();
    if let Destination::Node(id, next) = destination(&dialogue.id, reply)
        && !effects.iter().any(|effect| matches!(effect, Effect::End(_)))
        && let Some(next) = rules.campaign.dialogue(id).and_then(|tree| tree.nodes.get(next))
    {
        effects.extend_from_slice(&next.effects);
    }
    effects::obstacle(rules, story, &effects).map(Bar::Lacking)
}

/// The replies that show at a node. At least one can always be picked.
pub fn offers(
    rules: Rulebook,
    story: &Story,
    dialogue: &Dialogue,
    node: &NodeId,
    partner: &str,
) -> Vec<Offer> {
    let fill = |text: &str| fill(rules.campaign, story, text, partner);
    let mut offers = Vec::new();
    let mut numbered = 0;
    for (index, reply) in
        dialogue.nodes.get(node).into_iter().flat_map(|node| &node.replies).enumerate()
    {
        let number = match (bar(rules, story, dialogue, node, index), &reply.locked) {
            (None, _) => {
                numbered += 1;
                Ok(numbered)
            }
            (Some(Bar::Spent), _) | (Some(Bar::Unmet(_)), Locked::Hidden) => continue,
            (Some(Bar::Lacking(lack)), _) => Err(message::reply_needs(lack)),
            (Some(Bar::Unmet(_)), Locked::Because(reason)) => Err(message::verbatim(fill(reason))),
            (Some(Bar::Unmet(when)), Locked::Greyed) => {
                Err(message::reply_needs(lack(rules, story, when)))
            }
        };
        offers.push(Offer { text: fill(&reply.text), number, index: Some(index) });
    }
    if numbered == 0 {
        offers.push(Offer { text: message::leave().to_string(), number: Ok(1), index: None });
    }
    offers
}

/// Gives the reply at `index` of a node, which must have no [`bar`].
pub fn choose(
    rules: Rulebook,
    story: &mut Story,
    dialogue: &Dialogue,
    node: &NodeId,
    index: usize,
) -> Result<Outcome, Message> {
    let reply = &dialogue.nodes[node].replies[index];
    let outcome = effects::apply(rules, story, &reply.effects)?;
    if reply.once {
        let blank = || Checklist::new(ChecklistEntry::once_replies(dialogue), Vec::new());
        let list = story.once_replies.entry(dialogue.id.clone()).or_insert_with(blank);
        list.mark_done(node.as_str(), index);
    }
    Ok(outcome)
}

/// Where `reply`, which is in `dialogue`, leads.
pub fn destination<'a>(dialogue: &'a DialogueId, reply: &'a Reply) -> Destination<'a> {
    match (&reply.jump, &reply.next) {
        (jump, Some(next)) => Destination::Node(jump.as_ref().unwrap_or(dialogue), next),
        (Some(other), None) => Destination::Greeting(other),
        (None, None) => Destination::End,
    }
}

/// The node that follows a reply once its effects have happened, unless the conversation ends.
pub fn next_node<'a>(
    rules: Rulebook<'a>,
    story: &Story,
    dialogue: &DialogueId,
    reply: &Reply,
) -> Option<(&'a Dialogue, NodeId)> {
    if story.ending.is_some() {
        return None;
    }
    match destination(dialogue, reply) {
        Destination::End => None,
        Destination::Node(id, node) => Some((rules.campaign.dialogue(id)?, node.clone())),
        Destination::Greeting(id) => {
            let other = rules.campaign.dialogue(id)?;
            Some((other, greeting(rules, story, other)?.clone()))
        }
    }
}
