//! Partial-order reduction: saves a search from trying independent moves in every order.
//!
//! A group of activities is harmless when nothing that can happen before it interferes with it, it
//! interferes with nothing, and the party can always come back to it. Any game can then be
//! reordered to begin with the group and still end in the same position, so the search tries only
//! the group's choices. In the literature this is a persistent set.
//!
//! A group starts as one activity that offers a gain, which is a rise in a relevant fact. Every
//! activity that conflicts with the group is added, until none is left. The group is given up if it
//! grows too large or has moves that are out of the party's reach.
//!
//! Starting from a gain keeps the search from putting off the other moves for ever, because gains
//! cannot form a cycle.

use super::{
    board::{ANYWHERE, ActivityId, FactChange, FactId, Move, MoveId, Reading, SiteId, Test, To},
    near::ReachableRooms,
    reachability::Reachability,
    view::{MovePath, PositionView},
};
use std::collections::BTreeSet;

/// A larger group would save little.
const LARGEST_GROUP: usize = 4;

/// Keeps only the choices of the first harmless group, or all of them if there is no such group.
pub(super) fn reduce_choices(view: &PositionView, mut choices: Vec<MovePath>) -> Vec<MovePath> {
    let activity = |choice: &MovePath| view.abstraction.board.moves[choice.last()].activity;
    let offered = BTreeSet::from_iter(choices.iter().map(activity));
    if offered.len() <= 1 {
        return choices;
    }
    let mut tried = BTreeSet::new();
    for choice in &choices {
        if may_be_a_gain(view, choice)
            && tried.insert(activity(choice))
            && let Some(group) = harmless_group(view, activity(choice), &offered)
            && is_a_gain(view, choice)
        {
            choices.retain(|other| group.contains(&activity(other)));
            break;
        }
    }
    choices
}

/// A cheap first check for `is_a_gain`, which does not play the moves.
fn may_be_a_gain(view: &PositionView, choice: &MovePath) -> bool {
    let board = view.abstraction.board;
    let last = &board.moves[choice.last()];
    let is_free_after = !matches!(last.to, To::End)
        && !matches!(last.to, To::Within(site) if board.is_forced(site));
    let raises = |change: &FactChange| {
        change.rises()
            && view.relevance.facts[change.fact]
            && board.would_tell(change, &view.position.values)
    };
    is_free_after && last.changes.iter().any(raises) && view.assumed_facts(choice).is_empty()
}

/// Whether a choice raises a relevant fact and lowers none, or raises one that can never fall.
fn is_a_gain(view: &PositionView, choice: &MovePath) -> bool {
    let board = view.abstraction.board;
    let mut after = view.position.clone();
    for &id in &choice.path {
        board.play(&mut after, id);
    }
    let changes = &board.moves[choice.last()].changes;
    let facts = changes.iter().map(|change| change.fact).filter(|&fact| view.relevance.facts[fact]);
    let mut risen = facts.clone().filter(|&fact| after.values[fact] > view.position.values[fact]);
    let has_lost = facts.clone().any(|fact| after.values[fact] < view.position.values[fact]);
    risen.any(|fact| !has_lost || !board.facts[fact].can_fall)
}

/// Grows a group from the activity `first` until nothing outside it conflicts with it.
fn harmless_group(
    view: &PositionView,
    first: ActivityId,
    offered: &BTreeSet<ActivityId>,
) -> Option<BTreeSet<ActivityId>> {
    let mut activities = BTreeSet::from([first]);
    while activities.len() <= LARGEST_GROUP {
        let group = Group::new(view, &activities);
        if !group.is_within_reach(offered) {
            return None;
        }
        let conflicts = group.conflicts();
        if conflicts.is_subset(&activities) {
            return if group.can_always_be_returned_to() { Some(activities) } else { None };
        }
        activities.extend(conflicts);
    }
    None
}

/// A candidate for a persistent set.
struct Group<'a> {
    view: &'a PositionView<'a>,
    /// What can happen without making any of the group's moves.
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
        let changes = moves.iter().flat_map(|&id| relevant_changes(view, id)).collect();
        Self { view, rest, moves, changes }
    }

    /// Whether the party can walk freely to all of the group's moves. The far end of a connection
    /// is excused, since opening it there is the same as opening it here.
    fn is_within_reach(&self, offered: &BTreeSet<ActivityId>) -> bool {
        let board = self.view.abstraction.board;
        self.moves.iter().all(|&id| {
            let Move { from, activity, .. } = board.moves[id];
            board.sites[from].region.is_none()
                || self.view.home.has(from)
                || board.is_gate(id) && offered.contains(&activity)
        })
    }

    /// The activities whose moves can come first, and conflict with the group's.
    fn conflicts(&self) -> BTreeSet<ActivityId> {
        let view = self.view;
        let board = self.view.abstraction.board;
        let values = &self.view.position.values;
        let outside = |ids: &'a [MoveId]| ids.iter().copied().filter(|&id| self.rest.is_ahead[id]);
        let mut conflicts = BTreeSet::new();
        let mut note_writers = |fact: FactId, clashes: &dyn Fn(&FactChange) -> bool| {
            let is_conflict = |id: &MoveId| {
                relevant_changes(view, *id).any(|theirs| theirs.fact == fact && clashes(theirs))
            };
            conflicts.extend(outside(&board.facts[fact].writers).filter(is_conflict));
        };
        // Moves that reverse one of our changes, or alter its inputs.
        for ours in &self.changes {
            note_writers(ours.fact, &|theirs| theirs.rises() != ours.rises());
            for input in ours.inputs() {
                note_writers(input, &|_| true);
            }
        }
        // Moves that may change the result of one of our tests.
        for &reading in self.moves.iter().flat_map(|&id| &board.moves[id].readings) {
            let may_have_changed = self.changes.iter().any(|ours| ours.fact == reading.fact);
            note_writers(reading.fact, &|theirs| {
                may_have_changed || reading.is_hurt_by(theirs) == reading.holds(values)
            });
        }
        // Moves that our changes may disable, or whose outcome they may alter.
        for ours in &self.changes {
            let is_conflict = |&id: &MoveId| {
                board.moves[id].readings.iter().any(|reading| reading.is_hurt_by(ours))
                    || relevant_changes(view, id)
                        .flat_map(FactChange::inputs)
                        .any(|input| input == ours.fact)
            };
            conflicts.extend(outside(&board.facts[ours.fact].readers).filter(is_conflict));
        }
        conflicts.into_iter().map(|id| board.moves[id].activity).collect()
    }

    /// Whether the party can get back to this room from wherever it may go next.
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

    /// Whether the party must already have passed through `room`, on its way from `starts` to where
    /// move `id` is made.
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

    /// Whether a party that has passed `gate` can pass `back` at any later time, and lose nothing.
    fn undoes(&self, back: MoveId, gate: MoveId) -> bool {
        let board = self.view.abstraction.board;
        let values = &self.view.position.values;
        let gate = &board.moves[gate];
        let passed = gate.test.parts();
        let is_assured = |part: &Test| {
            if part.holds(values) || passed.contains(part) {
                return true;
            }
            let Test::AtLeast(fact, least) = *part else { return false };
            let implies_part = |other: &Test| match *other {
                Test::AtLeast(same, more) => same == fact && more >= least,
                _ => false,
            };
            passed.iter().any(implies_part)
                || board.facts[fact].most == 1 && gate.changes.contains(&FactChange::new(fact, 1))
        };
        board.moves[back].test.parts().iter().all(is_assured)
            && board.moves[back].readings.iter().all(|&reading| self.is_steady(reading))
            && relevant_changes(self.view, back).all(FactChange::rises)
    }

    /// Whether nothing can turn a reading from true to false.
    fn is_steady(&self, reading: Reading) -> bool {
        !self.rest.may_move(reading.fact, !reading.wants_more)
            && !self.changes.iter().any(|ours| reading.is_hurt_by(ours))
    }
}

/// A move's changes that may affect a relevant fact, now or later. A move that ends the game has
/// none.
fn relevant_changes<'a>(
    view: &'a PositionView,
    id: MoveId,
) -> impl Iterator<Item = &'a FactChange> {
    let board = view.abstraction.board;
    let made = &board.moves[id];
    let matters = move |change: &&FactChange| {
        view.relevance.facts[change.fact]
            && view.reachability.may_have_effect(board, change, view.position)
    };
    made.changes.iter().filter(|_| made.to != To::End).filter(matters)
}
