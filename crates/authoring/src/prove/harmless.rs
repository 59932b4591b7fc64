//! Finds a gain that may as well be taken at once, so that a search need not try every order.
//!
//! A group of activities is harmless when nothing that can happen before it gets in its way, it gets
//! in the way of nothing, and the party can always come back to it. Any game can then be reordered to
//! begin with it, and ends up in the same place. In the literature this is a persistent set.

use super::{
    board::{ANYWHERE, ActivityId, FactChange, FactId, Move, MoveId, Reading, SiteId, Test, To},
    near::ReachableRooms,
    reachability::Reachability,
    view::{MovePath, PositionView},
};
use std::collections::BTreeSet;

/// A larger group would save little.
const LARGEST_GROUP: usize = 4;

/// The choices that stand for all of them.
pub(super) fn enough(view: &PositionView, mut choices: Vec<MovePath>) -> Vec<MovePath> {
    let activity = |choice: &MovePath| view.abstraction.board.moves[choice.last()].activity;
    let offered = BTreeSet::from_iter(choices.iter().map(activity));
    if offered.len() > 1 {
        let gains = choices.iter().filter(|choice| may_be_a_gain(view, choice));
        let mut tried = BTreeSet::new();
        let mut groups = gains.filter(|choice| tried.insert(activity(choice))).filter_map(|gain| {
            harmless_group(view, activity(gain), &offered).filter(|_| is_a_gain(view, gain))
        });
        if let Some(group) = groups.next() {
            choices.retain(|choice| group.contains(&activity(choice)));
        }
    }
    choices
}

fn may_be_a_gain(view: &PositionView, choice: &MovePath) -> bool {
    let board = view.abstraction.board;
    let last = &view.abstraction.board.moves[choice.last()];
    let is_free_after = !matches!(last.to, To::End)
        && !matches!(last.to, To::Within(site) if board.is_forced(site));
    let raises = |change: &FactChange| {
        change.rises()
            && view.relevance.facts[change.fact]
            && board.would_tell(change, &view.position.values)
    };
    is_free_after && last.changes.iter().any(raises) && view.doubts(choice).is_empty()
}

/// Gains cannot go round in a circle, so a search that takes them first still gets to everything else.
fn is_a_gain(view: &PositionView, choice: &MovePath) -> bool {
    let board = view.abstraction.board;
    let mut after = view.position.clone();
    choice.path.iter().for_each(|&id| board.play(&mut after, id));
    let facts = board.moves[choice.last()]
        .changes
        .iter()
        .map(|change| change.fact)
        .filter(|&fact| view.relevance.facts[fact]);
    let mut risen = facts.clone().filter(|&fact| after.values[fact] > view.position.values[fact]);
    let has_lost = facts.clone().any(|fact| after.values[fact] < view.position.values[fact]);
    risen.any(|fact| !has_lost || !board.facts[fact].can_fall)
}

fn harmless_group(
    view: &PositionView,
    first: ActivityId,
    offered: &BTreeSet<ActivityId>,
) -> Option<BTreeSet<ActivityId>> {
    let mut activities = BTreeSet::from([first]);
    while activities.len() <= LARGEST_GROUP {
        let group = Group::new(view, &activities);
        if !group.is_all_at_hand(offered) {
            return None;
        }
        let rivals = group.rivals();
        if rivals.is_subset(&activities) {
            return group.can_always_be_returned_to().then_some(activities);
        }
        activities.extend(rivals);
    }
    None
}

struct Group<'a> {
    view: &'a PositionView<'a>,
    /// What can happen before any of its moves.
    rest: Reachability,
    moves: Vec<MoveId>,
    changes: Vec<&'a FactChange>,
}

impl<'a> Group<'a> {
    fn new(view: &'a PositionView, activities: &BTreeSet<ActivityId>) -> Self {
        let board = view.abstraction.board;
        let position = view.position;
        let relevance = &view.relevance;
        let is_ours = |id: MoveId| {
            activities.contains(&board.moves[id].activity)
                && !(board.is_gate(id) && view.is_free(id))
        };
        let rest = Reachability::new(board, position, &view.abstraction.is_tracked, |id| {
            relevance.moves[id] && !is_ours(id)
        });
        let may_begin = |next: &Move| {
            rest.sites[next.from]
                && next.test.holds_if(&|reading| {
                    !relevance.facts[reading.fact] || rest.may_hold(reading, position)
                })
        };
        let all = activities.iter().flat_map(|&activity| &board.activities[activity]).copied();
        let is_in_play =
            |&id: &MoveId| !board.is_entry(board.moves[id].from) || may_begin(&board.moves[id]);
        let moves =
            Vec::from_iter(all.filter(|&id| relevance.moves[id] && is_ours(id)).filter(is_in_play));
        let changes = moves.iter().flat_map(|&id| telling_changes(view, id)).collect();
        Self { view, rest, moves, changes }
    }

    /// Opening a connection from its far end comes to the same as opening it from this one.
    fn is_all_at_hand(&self, offered: &BTreeSet<ActivityId>) -> bool {
        let board = self.view.abstraction.board;
        self.moves.iter().all(|&id| {
            let Move { from, activity, .. } = board.moves[id];
            board.sites[from].region.is_none()
                || self.view.home.has(from)
                || board.is_gate(id) && offered.contains(&activity)
        })
    }

    fn rivals(&self) -> BTreeSet<ActivityId> {
        let view = self.view;
        let board = self.view.abstraction.board;
        let values = &self.view.position.values;
        let outside = |ids: &'a [MoveId]| ids.iter().copied().filter(|&id| self.rest.is_ahead[id]);
        let mut rivals = BTreeSet::new();
        let mut note_writers = |fact: FactId, clashes: &dyn Fn(&FactChange) -> bool| {
            let is_rival = |id: &MoveId| {
                telling_changes(view, *id).any(|theirs| theirs.fact == fact && clashes(theirs))
            };
            rivals.extend(outside(&board.facts[fact].writers).filter(is_rival));
        };
        for ours in &self.changes {
            note_writers(ours.fact, &|theirs| theirs.rises() != ours.rises());
            ours.inputs().for_each(|input| note_writers(input, &|_| true));
        }
        for &reading in self.moves.iter().flat_map(|&id| &board.moves[id].readings) {
            let may_have_changed = self.changes.iter().any(|ours| ours.fact == reading.fact);
            note_writers(reading.fact, &|theirs| {
                may_have_changed || reading.is_hurt_by(theirs) == reading.holds(values)
            });
        }
        for ours in &self.changes {
            let is_rival = |&id: &MoveId| {
                board.moves[id].readings.iter().any(|reading| reading.is_hurt_by(ours))
                    || telling_changes(view, id)
                        .flat_map(FactChange::inputs)
                        .any(|input| input == ours.fact)
            };
            rivals.extend(outside(&board.facts[ours.fact].readers).filter(is_rival));
        }
        rivals.into_iter().map(|id| board.moves[id].activity).collect()
    }

    fn can_always_be_returned_to(&self) -> bool {
        let view = self.view;
        let board = self.view.abstraction.board;
        let stays_free = |gate: MoveId| {
            view.is_free(gate)
                && board.moves[gate].test.holds_if(&|reading| {
                    reading.holds(&view.position.values) && self.is_steady(reading)
                })
        };
        let mut gates_at_home = view.home.rooms.iter().flat_map(|&room| board.gates(room));
        if gates_at_home
            .any(|(gate, next)| view.home.has(next) && view.is_free(gate) && !stays_free(gate))
        {
            return false;
        }
        let homeward = ReachableRooms::toward(board, view.position.room, stays_free);
        let ahead = || self.rest.ahead.iter().chain(&self.moves).copied();
        let leads_to = |id: MoveId| {
            if let To::Room(next) = board.moves[id].to { Some((id, next)) } else { None }
        };
        let jumps =
            ahead().filter(|&id| !board.is_gate(id)).filter_map(leads_to).map(|(_, next)| next);
        let starts = BTreeSet::from_iter(
            jumps.filter(|&room| homeward.has(room)).chain([view.position.room]),
        );
        ahead().filter_map(leads_to).all(|(id, next)| {
            homeward.has(next)
                || board
                    .gates(next)
                    .any(|(back, to)| to == board.moves[id].from && self.undoes(back, id))
                || self.only_goes_back(id, next, &starts)
        })
    }

    /// Whether the party must have been in `room` already, on its way from `starts` to where the move is made.
    fn only_goes_back(&self, id: MoveId, room: SiteId, starts: &BTreeSet<SiteId>) -> bool {
        let board = self.view.abstraction.board;
        let is_ahead = |id: MoveId| self.rest.is_ahead[id] || self.moves.contains(&id);
        let entries =
            board.activities[board.moves[id].activity].iter().filter(|&&entry| is_ahead(entry));
        let origins = Vec::from_iter(entries.map(|&entry| board.moves[entry].from));
        !origins.contains(&ANYWHERE)
            && starts.iter().all(|&start| {
                let bypassing = ReachableRooms::from(board, start, |gate| {
                    is_ahead(gate) && board.moves[gate].to != To::Room(room)
                });
                !origins.iter().any(|&origin| bypassing.has(origin))
            })
    }

    /// Whether whoever has passed `gate` can pass `back`, then and later, and lose nothing.
    fn undoes(&self, back: MoveId, gate: MoveId) -> bool {
        let board = self.view.abstraction.board;
        let values = &self.view.position.values;
        let gate = &board.moves[gate];
        let is_assured = |part: &Test| {
            match *part {
            _ if part.holds(values) || gate.test.parts().contains(part) => true,
            Test::AtLeast(fact, least) => {
                gate.test.parts().iter().any(|passed| matches!(*passed, Test::AtLeast(same, more) if same == fact && more >= least))
                    || board.facts[fact].most == 1 && gate.changes.contains(&FactChange::new(fact, 1))
            }
            _ => false,
        }
        };
        board.moves[back].test.parts().iter().all(is_assured)
            && board.moves[back].readings.iter().all(|&reading| self.is_steady(reading))
            && telling_changes(self.view, back).all(FactChange::rises)
    }

    /// Whether nothing can turn a reading from true to false.
    fn is_steady(&self, reading: Reading) -> bool {
        !self.rest.drift[reading.fact][usize::from(!reading.wants_more)]
            && !self.changes.iter().any(|ours| reading.is_hurt_by(ours))
    }
}

fn telling_changes<'a>(view: &'a PositionView, id: MoveId) -> impl Iterator<Item = &'a FactChange> {
    let board = view.abstraction.board;
    let made = &view.abstraction.board.moves[id];
    let tells = move |change: &&FactChange| {
        view.relevance.facts[change.fact]
            && view.reachability.may_tell(board, change, view.position)
    };
    made.changes.iter().filter(|_| made.to != To::End).filter(tells)
}
