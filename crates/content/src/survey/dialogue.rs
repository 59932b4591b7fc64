//! Checks one dialogue, and finds the nodes that may be unreachable or trapped in a loop.

use super::{Kind, Name, Role, Survey, Surveyed};
use crate::{
    Branch, Dialogue, Effect, Greeting, Link, Locked, Node, NodeId, Place, Reply, did_you_mean,
    language::text_id,
};

/// Each hint compares against every name, so a flood of bad references would take quadratic time.
const MOST_HINTS: usize = 10;

impl Surveyed for Dialogue {
    fn survey(&self, place: &Place, survey: &mut Survey) {
        let Self { id, title: _, start, nodes, can_leave: _, script: _ } = self;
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
            self.survey_node(key, node, &place.field("nodes").field(key), survey);
        }
        self.survey_flow(survey);
        self.warn_of_farming(survey, |index| {
            place.field("nodes").key(nodes.get_index(index).map_or("", |(id, _)| id.as_str()))
        });
    }

    fn name_after(&mut self, stem: &str) {
        if self.id.as_str().is_empty() {
            self.id = stem.into();
        }
    }
}

impl Dialogue {
    fn survey_node(&self, id: &NodeId, node: &Node, place: &Place, survey: &mut Survey) {
        let Node {
            text,
            speaker,
            later,
            when,
            floats: _,
            effects,
            directions,
            replies,
            branches,
            pick: _,
            next,
            jump,
            script: _,
        } = node;
        if let Some(speaker) = speaker {
            survey.mention(Role::Repeats, Name::new(Kind::Npc, speaker), place.field("speaker"));
        }
        survey.text(text_id::line(self, id, 0), text, &place.field("text"));
        for (index, text) in later.iter().enumerate() {
            survey.text(
                text_id::line(self, id, index + 1),
                text,
                &place.field("later").item(index),
            );
        }
        when.survey(&place.field("when"), survey);
        directions.survey(&place.field("directions"), survey);
        self.survey_link((jump.as_ref(), next.as_ref()), place, survey);
        for (index, branch) in branches.iter().enumerate() {
            let Branch { when, once: _, next, jump, weight: _, leads_to: _ } = branch;
            let place = place.field("branches").item(index);
            when.survey(&place.field("when"), survey);
            self.survey_link((jump.as_ref(), next.as_ref()), &place, survey);
        }
        effects.survey(&place.field("effects"), survey);
        if !replies.is_empty()
            && !node.goes_on()
            && branches.is_empty()
            && replies.iter().all(|reply| reply.once)
        {
            survey.warning(
                place.field("replies"),
                "every reply here is once-only, so in the end the player can only leave",
            );
        }
        for (index, reply) in replies.iter().enumerate() {
            let Reply {
                text,
                next,
                when,
                effects,
                once: _,
                locked,
                jump,
                values: _,
                line_id: _,
                leads_to: _,
                span: _,
            } = reply;
            let place = place.field("replies").item(index);
            survey.text(text_id::reply(self, id, index), text, &place.field("text"));
            when.survey(&place.field("when"), survey);
            effects.survey(&place.field("effects"), survey);
            match locked {
                Locked::Hidden => {}
                _ if when.is_none() => survey.warning(
                    place.field("locked"),
                    "this reply has no `when`, so it is never locked",
                ),
                Locked::Because(reason) => survey.text(
                    text_id::locked(self, id, index),
                    reason,
                    &place.field("locked").item(0),
                ),
                Locked::Greyed => survey.shows_lack(when.as_ref(), &place.field("when")),
            }
            self.survey_link((jump.as_ref(), next.as_ref()), &place, survey);
        }
    }

    /// Checks the `jump` and the `next` of whatever is at `place`.
    fn survey_link(&self, (jump, next): Link, place: &Place, survey: &mut Survey) {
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
        let target = |(jump, next): Link| {
            if jump.is_some() {
                return None;
            }
            self.nodes.get_index_of(next?)
        };
        let targets = |node: &Node| Vec::from_iter(node.links().into_iter().filter_map(target));
        let forward = Vec::from_iter(self.nodes.values().map(targets));
        let mut backward = vec![Vec::new(); forward.len()];
        for (from, targets) in forward.iter().enumerate() {
            for &to in targets {
                backward[to].push(from);
            }
        }
        let ends_game = |effects: &[Effect]| {
            effects.iter().any(|effect| matches!(effect, Effect::End(_) | Effect::Teleport(_)))
        };
        let is_exit = |node: &Node| {
            // With no reply to pick, the game offers a way out.
            let runs_dry = !node.replies.is_empty()
                && !node.goes_on()
                && node.replies.iter().all(|reply| reply.once);
            runs_dry
                || node.links().into_iter().any(|link| link.0.is_none() && target(link).is_none())
                || node.replies.iter().any(|reply| ends_game(&reply.effects))
                || ends_game(&node.effects)
        };
        let exits = (0..forward.len()).filter(|&index| is_exit(&self.nodes[index]));
        survey.flow.trapped = unreachable_from(&backward, exits);

        let links = self.nodes.values().flat_map(Node::links);
        let nexts = links.filter(|(jump, _)| jump.is_none()).filter_map(|(_, next)| next);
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
