//! Which greeting opens a tree, and which replies a node offers.

use super::{Rulebook, Story};
use rushlight_content::{Dialogue, DialogueId, Locked, NodeId, Reply};

const LEAVE: &str = "(Leave.)";

/// A reply as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// Its words.
    pub text: String,
    /// The number that picks it, from 1, or else why it is greyed.
    pub number: Result<usize, String>,
    /// Its place among the node's replies. There is none for the way out that the game adds.
    pub index: Option<usize>,
}

impl Story {
    /// The node at which `tree` opens now, if any greeting holds.
    pub fn greeting<'a>(&self, rules: Rulebook, tree: &'a Dialogue) -> Option<&'a NodeId> {
        tree.start
            .iter()
            .find(|greeting| self.allows(rules, &greeting.when))
            .map(|greeting| &greeting.node)
    }

    /// Notes that a node has been heard, as the condition `Heard` asks.
    pub fn hear(&mut self, tree: &DialogueId, node: &NodeId) {
        self.heard.insert((tree.clone(), node.clone()));
    }

    /// Notes that a reply has been given, which matters if it is once-only.
    pub fn spend(&mut self, tree: &DialogueId, node: &NodeId, reply: &Reply) {
        self.spent.extend(reply.once.then(|| (tree.clone(), node.clone(), reply.text.clone())));
    }

    /// Where a reply in `tree` leads, once its effects have happened. There is nowhere if it ends the talk.
    pub fn follow(
        &self,
        rules: Rulebook,
        tree: &DialogueId,
        reply: &Reply,
    ) -> Option<(DialogueId, NodeId)> {
        let start = || self.greeting(rules, rules.campaign.dialogue(reply.jump.as_ref()?)?);
        let node = reply.next.as_ref().or_else(start).filter(|_| self.ending.is_none())?;
        Some((reply.jump.as_ref().unwrap_or(tree).clone(), node.clone()))
    }

    /// The replies that show at a node of `tree`. At least one can always be picked.
    pub fn offers(
        &self,
        rules: Rulebook,
        tree: &Dialogue,
        node: &NodeId,
        partner: &str,
    ) -> Vec<Offer> {
        let fill = |text: &str| self.fill(rules.campaign, text, partner);
        let (mut offers, mut numbered) = (Vec::new(), 0);
        for (index, reply) in
            tree.nodes.get(node).into_iter().flat_map(|node| &node.replies).enumerate()
        {
            let unmet = reply.when.as_ref().filter(|when| !self.holds(rules, when));
            let number = match (unmet, &reply.locked) {
                _ if reply.once
                    && self.spent.contains(&(
                        tree.id.clone(),
                        node.clone(),
                        reply.text.clone(),
                    )) =>
                {
                    continue;
                }
                (None, _) => {
                    numbered += 1;
                    Ok(numbered)
                }
                (Some(_), Locked::Because(reason)) => Err(fill(reason)),
                (Some(when), Locked::Greyed) => Err(format!("Needs {}", self.lack(rules, when))),
                (Some(_), _) => continue,
            };
            offers.push(Offer { text: fill(&reply.text), number, index: Some(index) });
        }
        offers.extend((numbered == 0).then(|| Offer {
            text: LEAVE.to_owned(),
            number: Ok(1),
            index: None,
        }));
        offers
    }
}
