//! The moves of conversations. They follow the phases of `rules::dialogue`.

use super::{
    Fact, FactChange, Goal, Move, Test, To, WorldFact,
    builder::{Builder, Midpoint, TalkState},
};
use crate::prove::PlayerAction;
use rushlight_content::{
    Dialogue, DialogueId, Effect, Kind, Link, Node, Pick, Place, Target, Transfer,
};
use rushlight_sim::rules::{
    dialogue::{NodePath, falls_through, interrupts},
    replies::certain_effects,
};
use std::cmp::Reverse;

/// Each list of waiting detours makes new sites, so deeper ones are taken to end the conversation.
const MOST_DETOURS: usize = 4;

impl<'a> Builder<'a> {
    /// Adds `draft` going on into each greeting of a tree, and into none.
    pub(super) fn greet(&mut self, draft: &Move, tree: &DialogueId) {
        let mut passed_over = Vec::new();
        for greeting in self.campaign.dialogue(tree).into_iter().flat_map(|tree| &tree.start) {
            let holds = self.facts.allows(greeting.when.as_ref());
            let greeted = draft.when(Test::All(passed_over.clone()).and(holds));
            self.approach(&greeted, &(tree.clone(), greeting.node.clone()), &TalkState::default());
            passed_over.push(
                greeting.when.as_ref().map_or(Test::FALSE, |when| self.facts.test(when, false)),
            );
        }
        self.add(draft.when(Test::All(passed_over)));
    }

    /// Adds `draft`, which has no effects yet, entering a node or passing it over.
    pub(super) fn approach(&mut self, draft: &Move, path: &NodePath, state: &TalkState) {
        let Some((tree, node)) = self.node(path) else { return self.add(draft.clone()) };
        if let Some(when) = &node.when {
            let passing = draft.when(self.facts.test(when, false));
            let to = self.after(draft, path, state);
            self.add(passing.leading(to));
        }
        let mut draft = draft.when(self.facts.allows(node.when.as_ref()));
        // A cutscene goes on by itself.
        if state.is_unread && interrupts(node) && !state.is_cutscene {
            if tree.can_leave {
                self.add(draft.doing(PlayerAction::Leave, "Walk away".to_owned()));
            }
            draft = draft.doing(PlayerAction::Continue, "Listen on".to_owned());
        }
        let entered = self.entering(draft, path, state);
        for form in self.trying(entered, &[&node.effects]) {
            self.add(form);
        }
    }

    /// Adds each reply of a node, and what happens if none can be given.
    pub(super) fn answer(&mut self, blank: &Move, path: &NodePath, state: &TalkState) {
        let Some((tree, node)) = self.node(path) else { return };
        let state = TalkState { is_unread: false, ..state.clone() };
        let can_leave = tree.can_leave && !state.is_cutscene;
        if can_leave {
            self.add(blank.doing(PlayerAction::Leave, "Walk away".to_owned()));
        }
        let mut open = Vec::new();
        for (index, reply) in node.replies.iter().enumerate() {
            let in_ron = Place::top("nodes").field(&path.1).field("replies").item(index);
            let place = if tree.script.is_some() { tree.place_of(&path.1) } else { in_ron };
            let needs = self.needs(&certain_effects(self.campaign, tree, reply));
            let mut draft = blank
                .doing(PlayerAction::Reply { index }, format!("Say “{}”", reply.text))
                .of(Kind::Dialogue, &tree.id, place)
                .when(self.facts.allows(reply.when.as_ref()).and(needs))
                .causing(reply.effects.clone());
            draft.goals.push(Goal::Reply(path.0.clone(), path.1.clone(), index));
            if reply.once {
                draft = self.once(&draft, WorldFact::Spent(path.0.clone(), path.1.clone(), index));
            }
            open.push(draft.test.clone());
            self.reply(draft, path, (reply.jump.as_ref(), reply.next.as_ref()), &state);
        }
        let no_reply = blank.when(Test::Any(open).not());
        if falls_through(tree, node) {
            self.leave(&no_reply, path, &TalkState { is_unread: !node.text.is_empty(), ..state });
        } else if !can_leave {
            self.add(no_reply);
        }
    }

    /// Adds `draft`, which has no effects yet, taking each branch of a node, and its own way on.
    pub(super) fn leave(&mut self, draft: &Move, path: &NodePath, state: &TalkState) {
        let Some((_, node)) = self.node(path) else { return };
        let mut branches = Vec::from_iter((node.replies.len()..).zip(&node.branches));
        if node.pick == Pick::Best {
            branches.sort_by_key(|(_, branch)| Reverse(branch.weight));
        }
        let mut closed = Vec::new();
        for (index, branch) in branches {
            let spent = WorldFact::Spent(path.0.clone(), path.1.clone(), index);
            let earlier =
                if node.pick == Pick::LeastHeard { Test::TRUE } else { Test::All(closed.clone()) };
            let mut taking = draft.when(earlier.and(self.facts.allows(branch.when.as_ref())));
            let mut is_closed =
                Vec::from_iter(branch.when.iter().map(|when| self.facts.test(when, false)));
            if branch.once {
                taking = self.once(&taking, spent.clone());
                is_closed.push(self.facts.noted(spent, true));
            }
            self.follow(taking, path, (branch.jump.as_ref(), branch.next.as_ref()), state.clone());
            closed.push(Test::Any(is_closed));
        }
        let mut draft = draft.when(Test::All(closed));
        let mut state = state.clone();
        let target = match &node.script.transfer {
            None => {
                return self.follow(draft, path, (node.jump.as_ref(), node.next.as_ref()), state);
            }
            Some(Transfer::Detour(target)) if state.detours.len() < MOST_DETOURS => {
                state.detours.push(path.clone());
                Some(target)
            }
            Some(transfer) => {
                for left in state.detours.drain(..).chain([path.clone()]) {
                    self.finish(&mut draft, &left);
                }
                if let Transfer::Jump(target) = transfer { Some(target) } else { None }
            }
        };
        match target {
            Some(Target::Node(tree, title)) => {
                self.follow(draft, path, (Some(tree), Some(title)), state)
            }
            Some(Target::Computed(_)) => {
                let Some(tree) = self.campaign.dialogue(&path.0) else { return };
                for title in tree.nodes.keys().filter(|id| tree.title_of(id) == id.as_str()) {
                    self.follow(draft.clone(), path, (None, Some(title)), state.clone());
                }
            }
            None => self.add(draft),
        }
    }

    fn node(&self, (tree, id): &NodePath) -> Option<(&'a Dialogue, &'a Node)> {
        let tree = self.campaign.dialogue(tree)?;
        Some((tree, tree.nodes.get(id)?))
    }

    /// Adds a reply. Where it is sure to enter a node, the two are one move.
    fn reply(&mut self, draft: Move, from: &NodePath, link: Link<'a>, state: &TalkState) {
        let next = link.1.map(|next| (link.0.unwrap_or(&from.0).clone(), next.clone()));
        match next.as_ref().and_then(|next| Some((next, self.node(next)?.1))) {
            Some((next, node)) if node.when.is_none() => {
                // The next node is not said if the reply ends the game.
                let turns = self.forecast(&draft.effects).turns.into_iter();
                let endings = turns.filter(|(turn, _)| matches!(turn, Effect::End(_)));
                let ends = Test::Any(endings.map(|(_, happens)| happens).collect());
                self.add(draft.when(ends.clone()));
                let entered = self.entering(draft.when(ends.not()), next, state);
                self.add(entered.causing(node.effects.clone()));
            }
            _ => self.follow(draft, from, link, state.clone()),
        }
    }

    /// Adds `draft` going where a link of the node `from` leads.
    fn follow(
        &mut self,
        mut draft: Move,
        from: &NodePath,
        mut link: Link<'a>,
        mut state: TalkState,
    ) {
        let mut from = from.clone();
        while link == (None, None) {
            self.finish(&mut draft, &from);
            let Some(caller) = state.detours.pop() else { return self.add(draft) };
            link = (None, self.node(&caller).and_then(|(_, node)| node.next.as_ref()));
            from = caller;
        }
        let tree = link.0.unwrap_or(&from.0).clone();
        let stop = match link.1 {
            Some(next) => Midpoint::Entering((tree, next.clone()), state),
            None if draft.effects.is_empty() && draft.action.is_some() => {
                return self.greet(&draft, &tree);
            }
            // The greeting is chosen after the reply's effects.
            None => Midpoint::Greeting(tree),
        };
        let to = self.stop(draft.activity, stop);
        self.add(draft.leading(to));
    }

    /// `draft` with a node said, but without the node's effects.
    fn entering(&mut self, mut draft: Move, path: &NodePath, state: &TalkState) -> Move {
        let mut state = state.clone();
        if let Some((_, node)) = self.node(path) {
            state.is_unread =
                state.is_unread && !interrupts(node) || !node.text.is_empty() && !node.floats;
            state.is_cutscene |= !node.directions.is_empty();
        }
        draft.hears = Some(path.clone());
        draft
            .changes
            .push(FactChange::new(self.facts.id(Fact::Heard(path.0.clone(), path.1.clone())), 1));
        draft.goals.push(Goal::Node(path.0.clone(), path.1.clone()));
        let to = self.after(&draft, path, &state);
        draft.leading(to)
    }

    /// Where a conversation is once a node's line, effects and directions are over.
    fn after(&mut self, draft: &Move, path: &NodePath, state: &TalkState) -> To {
        let stop = match self.node(path) {
            Some((_, node)) if !node.replies.is_empty() => {
                Midpoint::Answering(path.clone(), TalkState { is_unread: false, ..state.clone() })
            }
            Some((tree, node)) if falls_through(tree, node) => {
                Midpoint::Leaving(path.clone(), state.clone())
            }
            _ => return To::Back,
        };
        self.stop(draft.activity, stop)
    }

    /// Has `draft` count a visit to the Yarn node that holds `path`.
    fn finish(&mut self, draft: &mut Move, path: &NodePath) {
        let Some(tree) = self.campaign.dialogue(&path.0).filter(|tree| tree.script.is_some())
        else {
            return;
        };
        let title = tree.title_of(&path.1);
        for title in [title].into_iter().chain(title.split_once('.').map(|(group, _)| group)) {
            draft.changes.push(FactChange::new(
                self.facts.id(Fact::Visits(tree.id.clone(), title.into())),
                1,
            ));
        }
        draft.finishes.push(path.clone());
    }
}
