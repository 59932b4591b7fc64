//! Removes needless moves from a game, so that a designer can follow it.
//!
//! The game is first reduced to its key moves: those that have an effect, and the last. The walking
//! and talking between them is worked out afresh on each replay. Then each key move in turn is left
//! out and the rest replayed, skipping any that have become impossible. If the result is still
//! acceptable, it is kept. This repeats until a whole pass removes nothing.

use super::{
    abstraction::{Abstraction, Relevance},
    board::{ANYWHERE, Board, MoveId, Position},
    near::{MoveTree, ReachableRooms, walk_away},
};

/// A game so far.
#[derive(Clone)]
pub(super) struct Playthrough {
    pub(super) position: Position,
    pub(super) moves: Vec<MoveId>,
}

/// Shortens `moves` as far as `is_acceptable` allows. Returns `None` if even a replay of all the
/// key moves is not acceptable.
pub(super) fn shorten(
    abstraction: &Abstraction,
    moves: &[MoveId],
    mut is_acceptable: impl FnMut(&Playthrough) -> bool,
) -> Option<Vec<MoveId>> {
    let board = abstraction.board;
    let relevance = &abstraction.relevance;
    let start = Playthrough { position: board.start.clone(), moves: Vec::new() };
    let mut key_moves = Vec::new();
    let mut position = start.position.clone();
    for (index, &id) in moves.iter().enumerate() {
        if index + 1 == moves.len() || relevance.has_effect(board, id, &position) {
            key_moves.push(id);
        }
        board.play(&mut position, id);
    }
    let mut attempt = |mut game: Playthrough, key_moves: &[MoveId]| {
        let mut kept = Vec::new();
        for &key_move in key_moves {
            if game.go_and_make(board, relevance, key_move) {
                kept.push(key_move);
            }
        }
        if is_acceptable(&game) { Some((kept, game.moves)) } else { None }
    };
    let (mut key_moves, mut best) = attempt(start.clone(), &key_moves)?;
    let mut is_shorter = true;
    while is_shorter {
        is_shorter = false;
        let mut so_far = start.clone();
        let mut index = 0;
        while index < key_moves.len() {
            // Moves that depended on the dropped one are dropped with it.
            if let Some((kept, moves)) = attempt(so_far.clone(), &key_moves[index + 1..]) {
                key_moves.splice(index.., kept);
                best = moves;
                is_shorter = true;
            } else {
                so_far.go_and_make(board, relevance, key_moves[index]);
                index += 1;
            }
        }
    }
    Some(best)
}

impl Playthrough {
    /// Goes to `key_move` and makes it. Returns false, and does nothing, if that would take another
    /// move with an effect first.
    fn go_and_make(&mut self, board: &Board, relevance: &Relevance, key_move: MoveId) -> bool {
        let Some(way) = way_to(board, relevance, &self.position, key_move) else { return false };
        for &id in &way {
            board.play(&mut self.position, id);
        }
        self.moves.extend(way);
        true
    }
}

/// Moves without effect that lead to `key_move`, followed by `key_move` itself.
fn way_to(
    board: &Board,
    relevance: &Relevance,
    position: &Position,
    key_move: MoveId,
) -> Option<Vec<MoveId>> {
    let has_effect = |id| relevance.has_effect(board, id, position);
    let path_from = |firsts: &[MoveId]| {
        MoveTree::plain(board, position, firsts.iter().copied(), has_effect)
            .path(|id| id == key_move)
    };
    if let Some(site) = position.within {
        if let Some(path) = path_from(&board.sites[site].from_here) {
            return Some(path);
        }
        let mut outside = position.clone();
        let leaving = walk_away(board, &mut outside)?;
        return Some([leaving, way_to(board, relevance, &outside, key_move)?].concat());
    }
    if !board.moves[key_move].test.holds(&position.values) {
        return None;
    }
    let rooms = ReachableRooms::from(board, position.room, |gate| {
        board.moves[gate].test.holds(&position.values) && !has_effect(gate)
    });
    let is_within_reach =
        |&id: &MoveId| board.moves[id].from == ANYWHERE || rooms.has(board.moves[id].from);
    let mut firsts = Vec::from_iter(
        board.activities[board.moves[key_move].activity].iter().copied().filter(is_within_reach),
    );
    // Prefer the widest time window, and then the shortest walk.
    firsts.sort_by_cached_key(|&id| {
        let first = &board.moves[id];
        let closed_hours =
            first.hours.map_or(0, |(from, until)| (from - until).rem_euclid(24.0) as u32);
        (closed_hours, rooms.route(board, first.from).len())
    });
    let path = path_from(&firsts)?;
    Some([rooms.route(board, board.moves[path[0]].from), path].concat())
}
