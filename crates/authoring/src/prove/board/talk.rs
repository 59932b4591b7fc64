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
            let greeted = draft.when(Test::All(passed_over.clone()).and(holds));
            self.enter(greeted, tree, &greeting.node, true);
            passed_over.push(
                greeting.when.as_ref().map_or(Test::FALSE, |when| self.facts.test(when, false)),
            );
        }
        self.add(draft.when(Test::All(passed_over)));
    }

    /// Adds `draft` going on into a node. A greeting is said even if its effects cannot happen.
    fn enter(&mut self, mut draft: Move, tree: &DialogueId, id: &NodeId, is_greeting: bool) {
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
        if !is_greeting {
            return self.add(draft.causing(node.effects.clone()).leading(to));
        }
        for form in self.trying(draft.leading(to), &[&node.effects]) {
            self.add(form);
        }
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
        match destination(tree, reply) {
            Destination::End => self.add(draft),
            Destination::Node(tree, next) => {
                // The next node is not said if the reply ends the game.
                let turns = self.forecast(&reply.effects).turns.into_iter();
                let endings = turns.filter(|(turn, _)| matches!(turn, Effect::End(_)));
                let ends = Test::Any(endings.map(|(_, happens)| happens).collect());
                self.add(draft.when(ends.clone()));
                self.enter(draft.when(ends.not()), tree, next, false);
            }
            Destination::Greeting(tree) if reply.effects.is_empty() => self.greet(&draft, tree),
            // The greeting is chosen after the reply's effects.
            Destination::Greeting(tree) => {
                let to = self.stop(draft.activity, Midpoint::Greeting(tree.clone()));
                self.add(draft.leading(to));
            }
        }
    }
}
