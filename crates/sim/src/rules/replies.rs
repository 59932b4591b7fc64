//! Which replies and branches of a node are open.

use super::{
    checks::{Holder, Odds},
    conditions, effects, lines,
    rulebook::Rulebook,
    wording::{fill, lack},
};
use crate::{message, state::Story};
use rushlight_content::{
    Campaign, Condition, Dialogue, Effect, Locked, Message, NodeId, Pick, Reply, language::text_id,
};
use std::cmp::Reverse;

/// How many nodes past a reply are looked at for effects that could not happen.
const LOOK_AHEAD: usize = 32;

/// A reply as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Its words.
    pub text: Message,
    /// The number that picks it, from 1, or else why it is greyed.
    pub number: Result<usize, Message>,
    /// Its place among the node's replies. There is none for one that the game adds, to go on or to leave.
    pub index: Option<usize>,
    /// Whether the player has given it before.
    pub was_taken: bool,
    /// The check that giving it leads to, if it leads to one.
    pub odds: Option<Odds>,
}

/// Why a reply cannot be given.
#[derive(Clone, Debug, PartialEq)]
pub enum Bar<'a> {
    /// It is once-only, and has been given.
    Spent,
    /// Its condition does not hold.
    Unmet(&'a Condition),
    /// Its effects, with those that are sure to follow, cannot all happen. The phrase says what is lacking.
    Lacking(Message),
}

impl Offer {
    /// What goes before its words: the odds of its check, or nothing.
    pub fn lead(&self) -> Message {
        self.odds.as_ref().map(|odds| message::odds_lead(odds.words.clone())).unwrap_or_default()
    }

    /// The only choice, which the game itself adds.
    pub(super) fn of_the_game(message: Message) -> Self {
        Self { text: message, number: Ok(1), index: None, was_taken: false, odds: None }
    }
}

/// The effects of a reply, and of the nodes that follow it up to the next choice or condition.
pub fn certain_effects<'a>(
    campaign: &'a Campaign,
    mut dialogue: &'a Dialogue,
    reply: &'a Reply,
) -> Vec<Effect> {
    let mut effects = reply.effects.clone();
    let mut link = (&reply.jump, &reply.next);
    for _ in 0..LOOK_AHEAD {
        dialogue = link.0.as_ref().and_then(|id| campaign.dialogue(id)).unwrap_or(dialogue);
        let Some(node) = link.1.as_ref().and_then(|next| dialogue.nodes.get(next)) else { break };
        if node.when.is_some() || effects.iter().any(|effect| matches!(effect, Effect::End(_))) {
            break;
        }
        effects.extend_from_slice(&node.effects);
        if !node.replies.is_empty() || !node.branches.is_empty() || node.script.transfer.is_some() {
            break;
        }
        link = (&node.jump, &node.next);
    }
    effects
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
    if reply.once && story.times_replied(&dialogue.id, node, index) > 0 {
        return Some(Bar::Spent);
    }
    let holder = Holder::Talk(dialogue, node, 1 + index);
    if let Some(unmet) = conditions::hopeless(rules, story, holder, reply.when.as_ref()) {
        return Some(Bar::Unmet(unmet));
    }
    effects::obstacle(rules, story, &certain_effects(rules.campaign, dialogue, reply))
        .map(Bar::Lacking)
}

/// The replies that show at a node.
pub fn offers(
    rules: Rulebook,
    story: &Story,
    dialogue: &Dialogue,
    node: &NodeId,
    partner: &Message,
) -> Vec<Offer> {
    let mut offers = Vec::new();
    let mut numbered = 0;
    let replies = dialogue.nodes.get(node).into_iter().flat_map(|node| &node.replies);
    for (index, reply) in replies.enumerate() {
        let number = match (bar(rules, story, dialogue, node, index), &reply.locked) {
            (None, _) => {
                numbered += 1;
                Ok(numbered)
            }
            (Some(Bar::Spent), _) | (Some(Bar::Unmet(_)), Locked::Hidden) => continue,
            (Some(Bar::Lacking(lack)), _) => Err(message::reply_needs(lack)),
            (Some(Bar::Unmet(_)), Locked::Because(reason)) => {
                let id = text_id::locked(dialogue, node, index);
                Err(fill(rules.campaign, story, id, reason, partner))
            }
            (Some(Bar::Unmet(when)), Locked::Greyed) => {
                Err(message::reply_needs(lack(rules, story, when)))
            }
        };
        let text = lines::reply(rules, story, dialogue, node, index, partner);
        let was_taken = story.times_replied(&dialogue.id, node, index) > 0;
        let odds = if number.is_ok() { odds(rules, story, dialogue, node, index) } else { None };
        offers.push(Offer { text, number, index: Some(index), was_taken, odds });
    }
    offers
}

/// The odds of a reply's own check or, with none, of the first that is sure to follow it.
fn odds<'a>(
    rules: Rulebook<'a>,
    story: &Story,
    mut dialogue: &'a Dialogue,
    node: &NodeId,
    index: usize,
) -> Option<Odds> {
    let reply = &dialogue.nodes[node].replies[index];
    let own = conditions::odds(
        rules,
        story,
        Holder::Talk(dialogue, node, 1 + index),
        reply.when.as_ref(),
    );
    if own.is_some() {
        return own;
    }
    let mut link = (&reply.jump, &reply.next);
    for _ in 0..LOOK_AHEAD {
        dialogue = link.0.as_ref().and_then(|id| rules.campaign.dialogue(id)).unwrap_or(dialogue);
        let (id, node) = dialogue.nodes.get_key_value(link.1.as_ref()?)?;
        let odds_at =
            |index, when| conditions::odds(rules, story, Holder::Talk(dialogue, id, index), when);
        let own = odds_at(0, node.when.as_ref());
        if own.is_some() || !node.replies.is_empty() || node.script.transfer.is_some() {
            return own;
        }
        link = (&node.jump, &node.next);
        for (index, branch) in (1..).zip(&node.branches) {
            let odds = odds_at(index, branch.when.as_ref());
            if odds.is_some() {
                return odds;
            } else if conditions::hopeless(
                rules,
                story,
                Holder::Talk(dialogue, id, index),
                branch.when.as_ref(),
            )
            .is_none()
            {
                link = (&branch.jump, &branch.next);
                break;
            }
        }
    }
    None
}

/// The index of the branch that the game takes from a node, if any is open. Checks are rolled in the order
/// in which the branches are preferred, and only until one is open.
pub(super) fn pick_branch(
    rules: Rulebook,
    story: &mut Story,
    dialogue: &Dialogue,
    id: &NodeId,
) -> Option<usize> {
    let node = &dialogue.nodes[id];
    let taken = |index: usize| story.times_branched(dialogue, id, index);
    let weight = |index: usize| Reverse(node.branches[index].weight);
    let unspent =
        (0..node.branches.len()).filter(|&index| !node.branches[index].once || taken(index) == 0);
    let mut preferred = Vec::from_iter(unspent);
    match node.pick {
        Pick::First => {}
        Pick::Best => preferred.sort_by_key(|&index| weight(index)),
        Pick::LeastHeard => preferred.sort_by_key(|&index| (taken(index), weight(index))),
    }
    preferred.into_iter().find(|&index| {
        let holder = Holder::Talk(dialogue, id, 1 + node.replies.len() + index);
        conditions::settle(rules, story, holder, node.branches[index].when.as_ref())
    })
}
