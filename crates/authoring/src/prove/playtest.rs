//! Plays a few random games, which reach most goals much more cheaply than a search.
//!
//! A game keeps a priority queue of the moves that are on offer and have an effect. After each move
//! it looks again at only the activities that read a changed fact, or are in newly reached rooms.
//! It never makes a move that ends the game, but records how to get there.

use super::{
    PlayerAction,
    board::{ANYWHERE, ActivityId, Board, Fact, FactChange, MoveId, Position, To},
    near::{MoveTree, ReachableRooms, walk_away},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::{BTreeSet, BinaryHeap, HashMap};

/// After this many games in a row in which nothing is new, the rest is left to searches.
const PATIENCE: usize = 6;

pub(super) struct Playtests {
    /// The moves that have been on offer.
    pub(super) seen: Vec<bool>,
    /// For each move that ends the game, the moves with an effect that led to it.
    pub(super) endings: HashMap<MoveId, Vec<MoveId>>,
    /// The moves that some game has made.
    made: Vec<bool>,
}

impl Playtests {
    pub(super) fn new(board: &Board, has_seen_all: impl Fn(&[bool]) -> bool) -> Self {
        let unseen = vec![false; board.moves.len()];
        let mut tests = Self { made: unseen.clone(), seen: unseen, endings: HashMap::new() };
        let mut stale = 0;
        for seed in 0.. {
            if stale == PATIENCE || has_seen_all(&tests.seen) {
                break;
            }
            let before = tests.seen.clone();
            Playtest::new(board, &mut tests, seed).play();
            stale = if tests.seen == before { stale + 1 } else { 0 };
        }
        tests
    }
}

struct Playtest<'a> {
    board: &'a Board<'a>,
    tests: &'a mut Playtests,
    position: Position,
    /// The rooms between which the party moves freely.
    home: ReachableRooms,
    history: Vec<MoveId>,
    /// How many more times each move may be made.
    allowance: Vec<u8>,
    waiting: BinaryHeap<(u32, MoveId)>,
    is_waiting: Vec<bool>,
    /// Whether this game puts off moves that cost something.
    is_careful: bool,
    dice: ChaCha8Rng,
}

impl<'a> Playtest<'a> {
    fn new(board: &'a Board, tests: &'a mut Playtests, seed: u64) -> Self {
        Self {
            board,
            tests,
            position: board.start.clone(),
            home: ReachableRooms::from(board, ANYWHERE, |_| false),
            history: Vec::new(),
            allowance: vec![1 + (seed % 3) as u8; board.moves.len()],
            waiting: BinaryHeap::new(),
            is_waiting: vec![false; board.moves.len()],
            is_careful: seed % 4 != 3,
            dice: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    fn play(mut self) {
        let board = self.board;
        let mut to_check = self.update_home();
        to_check.extend(board.sites[ANYWHERE].from_here.iter().map(|&id| board.moves[id].activity));
        loop {
            for activity in std::mem::take(&mut to_check) {
                for id in self.note_offers(self.move_tree(activity)) {
                    if !self.is_waiting[id] {
                        self.is_waiting[id] = true;
                        let priority = self.priority(id);
                        self.waiting.push((priority, id));
                    }
                }
            }
            let Some((_, next)) = self.waiting.pop() else { return };
            self.is_waiting[next] = false;
            let tree = self.move_tree(board.moves[next].activity);
            let Some(path) = tree.path(|id| id == next) else { continue };
            if !self.is_worth_making(next) {
                continue;
            }
            let from = board.moves[path[0]].from;
            if from != ANYWHERE {
                self.position.room = from;
            }
            let begun = self.history.len();
            if self.play_activity(next).is_none() {
                return;
            }
            let changes = self.history[begun..].iter().flat_map(|&id| &board.moves[id].changes);
            let readers = changes.flat_map(|change| &board.facts[change.fact].readers);
            let readers = Vec::from_iter(readers.chain([&next]).copied());
            to_check.extend(readers.iter().map(|&id| board.moves[id].activity));
            if !self.home.has(self.position.room) || readers.iter().any(|&id| board.is_gate(id)) {
                to_check.extend(self.update_home());
            }
        }
    }

    /// Makes a move, and goes on with its activity while that is worthwhile. Returns `None` if the
    /// game ends.
    fn play_activity(&mut self, first: MoveId) -> Option<()> {
        let board = self.board;
        let mut next = Some(first);
        while let Some(id) = next {
            board.play(&mut self.position, id);
            self.history.push(id);
            self.allowance[id] -= 1;
            self.tests.made[id] = true;
            let within = self.position.within.into_iter();
            let firsts = within.flat_map(|site| &board.sites[site].from_here).copied();
            let offers = self.note_offers(MoveTree::plain(board, &self.position, firsts, |id| {
                self.has_effect(id)
            }));
            let best = offers.into_iter().map(|id| (self.priority(id), id)).max().map(|(_, id)| id);
            next = best.filter(|&id| self.cost(id) == 0 || self.dice.random_bool(0.3));
        }
        self.history.extend(walk_away(board, &mut self.position)?);
        Some(())
    }

    /// Marks the moves in `tree` as seen, and returns those that are worth making.
    fn note_offers(&mut self, tree: MoveTree) -> Vec<MoveId> {
        for id in tree.moves() {
            self.tests.seen[id] = true;
            if self.board.moves[id].to == To::End {
                self.tests.endings.entry(id).or_insert_with(|| [&self.history[..], &[id]].concat());
            }
        }
        tree.moves().filter(|&id| self.is_worth_making(id)).collect()
    }

    fn move_tree(&self, activity: ActivityId) -> MoveTree {
        let is_within_reach = |&id: &MoveId| {
            self.board.moves[id].from == ANYWHERE || self.home.has(self.board.moves[id].from)
        };
        let firsts = self.board.activities[activity].iter().copied().filter(is_within_reach);
        MoveTree::plain(self.board, &self.position, firsts, |id| self.has_effect(id))
    }

    /// Updates `home`, and returns the activities in the rooms that it has gained.
    fn update_home(&mut self) -> BTreeSet<ActivityId> {
        let board = self.board;
        let is_free = |gate: MoveId| {
            board.moves[gate].test.holds(&self.position.values) && !self.has_effect(gate)
        };
        let home = ReachableRooms::around(board, self.position.room, is_free);
        let old = std::mem::replace(&mut self.home, home);
        let new_rooms = self.home.rooms.iter().filter(|&&room| !old.has(room));
        new_rooms
            .flat_map(|&room| &board.sites[room].from_here)
            .map(|&id| board.moves[id].activity)
            .collect()
    }

    fn has_effect(&self, id: MoveId) -> bool {
        self.board.moves[id]
            .changes
            .iter()
            .any(|change| self.board.would_tell(change, &self.position.values))
    }

    fn leaves_home(&self, id: MoveId) -> bool {
        matches!(self.board.moves[id].to, To::Room(next) if !self.home.has(next))
    }

    fn is_worth_making(&self, id: MoveId) -> bool {
        self.allowance[id] > 0
            && self.board.moves[id].to != To::End
            && (self.has_effect(id) || self.leaves_home(id))
    }

    /// How much a careful player would avoid a move, from 0 to 3.
    fn cost(&self, id: MoveId) -> u32 {
        let board = self.board;
        let made = &self.board.moves[id];
        // Leaving one quest stage for another is no loss.
        let is_loss = |change: &FactChange| {
            !change.rises() && !matches!(board.facts[change.fact].fact, Fact::At(..))
        };
        match made.action {
            _ if self.leaves_home(id) => 3,
            Some(
                PlayerAction::Sell { .. } | PlayerAction::UseItem { .. } | PlayerAction::Buy { .. },
            ) => 2,
            _ if made.changes.iter().any(is_loss) => 1,
            _ => 0,
        }
    }

    /// Ranks a move: cheap ones first in a careful game, then those that no game has made, then at
    /// random.
    fn priority(&mut self, id: MoveId) -> u32 {
        let thrift = if self.is_careful { 3 - self.cost(id) } else { 0 };
        let novelty = if self.tests.made[id] { 0 } else { 1 };
        (thrift * 2 + novelty) << 16 | u32::from(self.dice.random::<u16>())
    }
}
