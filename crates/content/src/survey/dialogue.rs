//! Checks one dialogue, and finds the nodes that may be unreachable or trapped in a loop.

use super::{Kind, Name, Role, Survey, Surveyed};
use crate::{Dialogue, Effect, Greeting, Locked, Node, NodeId, Place, Reply, did_you_mean};

/// Each hint compares against every name, so a flood of bad references would take quadratic time.
const MOST_HINTS: usize = 10;

impl Surveyed for Dialogue {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { id, title: _, start, nodes } = self;
        survey.defines(Kind::Dialogue, id, place.field("id"));
        let start_place = place.field("start");
        match start.iter().position(|greeting| greeting.when.is_none()) {
            None if start.is_empty() => {
                survey.error(start_place.clone(), "a dialogue needs a node to start at");
            }
            Some(index) if index + 1 < start.len() => {
                survey.warning(
                    start_place.item(index + 1),
                    "this greeting comes after one that always holds, so it is never used",
                );
            }
            _ => {}
        }
        for (index, greeting) in start.iter().enumerate() {
            let Greeting { when, node } = greeting;
            when.survey(&start_place.item(index).field("when"), survey);
            self.check_link(node, start_place.item(index).field("node"), survey);
        }
        // `start` may be typed as a bare id in place of a list, and a rename must find it there too.
        if let [only] = &start[..]
            && only.when.is_none()
        {
            survey.mention(Role::Repeats, Name::within(Kind::Node, id, &only.node), start_place);
        }
        for (key, node) in nodes {
            survey.mention(
                Role::Repeats,
                Name::within(Kind::Node, id, key),
                place.field("nodes").key(key),
            );
            self.survey_node(node, &place.field("nodes").field(key), survey);
        }
        self.survey_flow(survey);
    }

    fn name_after(&mut self, stem: &str) {
        if self.id.as_str().is_empty() {
            self.id = stem.into();
        }
    }
}

impl Dialogue {
    fn survey_node(&self, node: &Node, place: &Place, survey: &mut Survey) {
        let Node { text, speaker, effects, replies } = node;
        survey.words(speaker.as_deref().unwrap_or_default(), place);
        survey.text(text, &place.field("text"));
        effects.survey(&place.field("effects"), survey);
        if !replies.is_empty() && replies.iter().all(|reply| reply.once) {
            survey.warning(
                place.field("replies"),
                "every reply here is once-only, so in the end the player can only leave",
            );
        }
        for (index, reply) in replies.iter().enumerate() {
            let Reply { text, next, when, effects, once: _, locked, jump } = reply;
            let place = place.field("replies").item(index);
            survey.text(text, &place.field("text"));
            when.survey(&place.field("when"), survey);
            effects.survey(&place.field("effects"), survey);
            match locked {
                Locked::Hidden => {}
                _ if when.is_none() => survey.warning(
                    place.field("locked"),
                    "this reply has no `when`, so it is never locked",
                ),
                Locked::Because(reason) => survey.text(reason, &place.field("locked").item(0)),
                Locked::Greyed => {}
            }
            if let Some(tree) = jump {
                survey.reads(Kind::Dialogue, tree, place.field("jump"));
            }
            match (jump, next) {
                (Some(tree), Some(next)) => {
                    survey.mention(
                        Role::Reads,
                        Name::within(Kind::Node, tree, next),
                        place.field("next"),
                    );
                    survey.flow.jumps.push((tree.clone(), next.clone()));
                }
                (None, Some(next)) => self.check_link(next, place.field("next"), survey),
                _ => {}
            }
        }
    }

    fn check_link(&self, node: &NodeId, place: Place, survey: &mut Survey) {
        if !self.nodes.contains_key(node) {
            let wants_hint = survey.faults.len() < MOST_HINTS;
            let fault = survey.error(place.clone(), format!("unknown node `{node}`"));
            if wants_hint {
                fault.help = did_you_mean(node.as_str(), self.nodes.keys());
            }
        }
        survey.mention(Role::Repeats, Name::within(Kind::Node, &self.id, node), place);
    }

    /// Searches the links inside this dialogue twice: backward from the nodes that can end the
    /// conversation, to find trapped nodes, and forward from the greetings, to find unreached ones.
    fn survey_flow(&self, survey: &mut Survey) {
        let target = |reply: &Reply| {
            if reply.jump.is_some() {
                return None;
            }
            self.nodes.get_index_of(reply.next.as_ref()?)
        };
        let forward: Vec<Vec<_>> = self
            .nodes
            .values()
            .map(|node| node.replies.iter().filter_map(target).collect())
            .collect();
        let mut backward = vec![Vec::new(); forward.len()];
        for (from, targets) in forward.iter().enumerate() {
            for &to in targets {
                backward[to].push(from);
            }
        }
        let ends_game = |effects: &[Effect]| {
            effects.iter().any(|effect| matches!(effect, Effect::End(_) | Effect::Teleport(_)))
        };
        let leaves = |reply: &Reply| {
            (reply.jump.is_none() && target(reply).is_none()) || ends_game(&reply.effects)
        };
        // With no reply to pick, the game offers a way out.
        let is_exit = |node: &Node| {
            node.replies.iter().all(|reply| reply.once)
                || node.replies.iter().any(leaves)
                || ends_game(&node.effects)
        };
        let exits = (0..forward.len()).filter(|&index| is_exit(&self.nodes[index]));
        survey.flow.trapped = unreachable_from(&backward, exits);

        let replies = self.nodes.values().flat_map(|node| &node.replies);
        let nexts = replies.filter(|reply| reply.jump.is_none()).flat_map(|reply| &reply.next);
        let starts = self.start.iter().map(|greeting| &greeting.node);
        // A misspelt id is reported already, so the nodes that it cuts off are not reported too.
        if nexts.chain(starts.clone()).all(|node| self.nodes.contains_key(node)) {
            let start_indices = starts.filter_map(|node| self.nodes.get_index_of(node));
            survey.flow.unreached = unreachable_from(&forward, start_indices);
        }
    }
}

/// The nodes that `links` do not lead to from any of `starts`.
fn unreachable_from(links: &[Vec<usize>], starts: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut is_reached = vec![false; links.len()];
    let mut pending = Vec::from_iter(starts);
    while let Some(node) = pending.pop() {
        if !is_reached[node] {
            is_reached[node] = true;
            pending.extend(&links[node]);
        }
    }
    (0..links.len()).filter(|&node| !is_reached[node]).collect()
}
