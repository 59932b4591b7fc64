//! The moves of conversations.

use super::{
    Fact, FactChange, Goal, Move, Test, To, WorldFact,
    builder::{Builder, Midpoint},
};
use crate::prove::PlayerAction;
use rushlight_content::{DialogueId, Effect, Kind, NodeId, Place, Reply};
use rushlight_sim::rules::dialogue::{Destination, destination};

impl Builder<'_> {
    /// Adds `draft` going on into each greeting of a tree, and into none.
    pub(super) fn greet(&mut self, draft: &Move, tree: &DialogueId) {
        let mut passed_over = Vec::new();
        for greeting in self.campaign.dialogue(tree).into_iter().flat_map(|tree| &tree.start) {
            let holds = self.facts.allows(greeting.when.as_ref());
            self.enter(draft.when(Test::All(passed_over.clone()).and(holds)), tree, &greeting.node);
            passed_over.push(
                greeting.when.as_ref().map_or(Test::FALSE, |when| self.facts.test(when, false)),
            );
        }
        self.add(draft.when(Test::All(passed_over)));
    }

    /// Adds `draft` going on into a node.
    pub(super) fn enter(&mut self, mut draft: Move, tree: &DialogueId, id: &NodeId) {
        let Some(node) = self.campaign.dialogue(tree).and_then(|tree| tree.nodes.get(id)) else {
            return;
        };
        draft.hears = Some((tree.clone(), id.clone()));
        draft
            .changes
            .push(FactChange::new(self.facts.id(Fact::Heard(tree.clone(), id.clone())), 1));
        draft.goals.push(Goal::Node(tree.clone(), id.clone()));
        let answering = Midpoint::Answering(tree.clone(), id.clone());
        let to =
            if node.replies.is_empty() { To::Back } else { self.stop(draft.activity, answering) };
        self.add(draft.causing(node.effects.clone()).leading(to));
    }

    pub(super) fn answer(&mut self, blank: &Move, tree: &DialogueId, id: &NodeId) {
        let node = self.campaign.dialogue(tree).and_then(|tree| tree.nodes.get(id));
        for (index, reply) in node.into_iter().flat_map(|node| &node.replies).enumerate() {
            let place = Place::top("nodes").field(id).field("replies").item(index);
            let saying =
                blank.doing(PlayerAction::Reply { index }, format!("Say “{}”", reply.text));
            let mut draft = saying
                .of(Kind::Dialogue, tree, place)
                .when(self.facts.allows(reply.when.as_ref()))
                .causing(reply.effects.clone());
            draft.goals.push(Goal::Reply(tree.clone(), id.clone(), index));
            if reply.once {
                draft = self.once(&draft, WorldFact::Spent(tree.clone(), id.clone(), index));
            }
            self.follow(draft, tree, reply);
        }
    }

    fn follow(&mut self, draft: Move, tree: &DialogueId, reply: &Reply) {
        let turns = self.forecast(&reply.effects).turns;
        let may_break_off = turns.iter().any(|(turn, _)| !matches!(turn, Effect::Shop(_)));
        let stop = match destination(tree, reply) {
            Destination::End => return self.add(draft),
            Destination::Node(tree, next) if !may_break_off => {
                return self.enter(draft, tree, next);
            }
            Destination::Node(tree, next) => Midpoint::Entering(tree.clone(), next.clone()),
            Destination::Greeting(tree) if reply.effects.is_empty() => {
                return self.greet(&draft, tree);
            }
            // The greeting is chosen after the reply's effects.
            Destination::Greeting(tree) => Midpoint::Greeting(tree.clone()),
        };
        let to = self.stop(draft.activity, stop);
        self.add(draft.leading(to));
    }
}
