//! Plays a campaign through a few times. Most of it is seen that way, with no need for a search.

use super::{
    PlayerAction,
    board::{ANYWHERE, ActivityId, Board, Fact, MoveId, Position, To},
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
    /// For a move that ends the game, the moves that changed something on the way to it.
    pub(super) endings: HashMap<MoveId, Vec<MoveId>>,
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
    home: ReachableRooms,
    history: Vec<MoveId>,
    /// How many more times each move may be made.
    allowance: Vec<u8>,
    waiting: BinaryHeap<(u32, MoveId)>,
    is_waiting: Vec<bool>,
    /// Whether it puts off whatever costs something.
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
        let mut stirred = self.find_home();
        stirred.extend(board.sites[ANYWHERE].from_here.iter().map(|&id| board.moves[id].activity));
        loop {
            for activity in std::mem::take(&mut stirred) {
                for id in self.look(self.trail(activity)) {
                    if !std::mem::replace(&mut self.is_waiting[id], true) {
                        let appeal = self.appeal(id);
                        self.waiting.push((appeal, id));
                    }
                }
            }
            let Some((_, next)) = self.waiting.pop() else { return };
            self.is_waiting[next] = false;
            let path = self
                .trail(board.moves[next].activity)
                .path(|id| id == next)
                .filter(|_| self.is_worth_making(next));
            let Some(path) = path else { continue };
            self.position.room = Some(board.moves[path[0]].from)
                .filter(|&from| from != ANYWHERE)
                .unwrap_or(self.position.room);
            let begun = self.history.len();
            if self.carry_through(next).is_none() {
                return;
            }
            let changes = self.history[begun..].iter().flat_map(|&id| &board.moves[id].changes);
            let readers = Vec::from_iter(
                changes
                    .flat_map(|change| &board.facts[change.fact].readers)
                    .chain([&next])
                    .copied(),
            );
            stirred.extend(readers.iter().map(|&id| board.moves[id].activity));
            if !self.home.has(self.position.room) || readers.iter().any(|&id| board.is_gate(id)) {
                stirred.extend(self.find_home());
            }
        }
    }

    /// Makes a move, and goes on with its activity for as long as that appeals. There is nothing if the game ends.
    fn carry_through(&mut self, first: MoveId) -> Option<()> {
        let board = self.board;
        let mut next = Some(first);
        while let Some(id) = next {
            board.play(&mut self.position, id);
            self.history.push(id);
            self.allowance[id] -= 1;
            self.tests.made[id] = true;
            let firsts = self
                .position
                .within
                .into_iter()
                .flat_map(|site| &board.sites[site].from_here)
                .copied();
            let offers =
                self.look(MoveTree::plain(board, &self.position, firsts, |id| self.is_telling(id)));
            let best = offers.into_iter().map(|id| (self.appeal(id), id)).max().map(|(_, id)| id);
            next = best.filter(|&id| self.cost(id) == 0 || self.dice.random_bool(0.3));
        }
        self.history.extend(walk_away(board, &mut self.position)?);
        Some(())
    }

    /// Notes the moves on a trail as seen, and returns those that are worth making.
    fn look(&mut self, trail: MoveTree) -> Vec<MoveId> {
        for id in trail.moves() {
            self.tests.seen[id] = true;
            if self.board.moves[id].to == To::End {
                self.tests.endings.entry(id).or_insert_with(|| [&self.history[..], &[id]].concat());
            }
        }
        trail.moves().filter(|&id| self.is_worth_making(id)).collect()
    }

    fn trail(&self, activity: ActivityId) -> MoveTree {
        let is_at_hand = |&id: &MoveId| {
            self.board.moves[id].from == ANYWHERE || self.home.has(self.board.moves[id].from)
        };
        let firsts = self.board.activities[activity].iter().copied().filter(is_at_hand);
        MoveTree::plain(self.board, &self.position, firsts, |id| self.is_telling(id))
    }

    /// Returns the activities in the rooms that are new to it.
    fn find_home(&mut self) -> BTreeSet<ActivityId> {
        let board = self.board;
        let is_free = |gate: MoveId| {
            board.moves[gate].test.holds(&self.position.values) && !self.is_telling(gate)
        };
        let home = ReachableRooms::around(board, self.position.room, is_free);
        let old = std::mem::replace(&mut self.home, home);
        let new_rooms = self.home.rooms.iter().filter(|&&room| !old.has(room));
        new_rooms
            .flat_map(|&room| &board.sites[room].from_here)
            .map(|&id| board.moves[id].activity)
            .collect()
    }

    fn is_telling(&self, id: MoveId) -> bool {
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
            && (self.is_telling(id) || self.leaves_home(id))
    }

    /// How long a careful player would put it off.
    fn cost(&self, id: MoveId) -> u32 {
        let board = self.board;
        let made = &self.board.moves[id];
        let mut losses = made.changes.iter().filter(|change| !change.rises());
        match made.action {
            _ if self.leaves_home(id) => 3,
            Some(
                PlayerAction::Sell { .. } | PlayerAction::UseItem { .. } | PlayerAction::Buy { .. },
            ) => 2,
            _ => losses.any(|loss| !matches!(board.facts[loss.fact].fact, Fact::At(..))).into(),
        }
    }

    /// Whatever no game has tried comes first among equals.
    fn appeal(&mut self, id: MoveId) -> u32 {
        let thrift = if self.is_careful { 3 - self.cost(id) } else { 0 };
        (thrift * 2 + u32::from(!self.tests.made[id])) << 16 | u32::from(self.dice.random::<u16>())
    }
}
