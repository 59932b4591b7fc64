//! Cuts a game down to the moves that it needs.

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

/// Leaves out all that it can of `moves` while the game `will_do`, and fills in the walks between the rest.
pub(super) fn shorten(
    abstraction: &Abstraction,
    moves: &[MoveId],
    mut will_do: impl FnMut(&Playthrough) -> bool,
) -> Option<Vec<MoveId>> {
    let board = abstraction.board;
    let relevance = &abstraction.relevance;
    let start = Playthrough { position: board.start.clone(), moves: Vec::new() };
    let mut aims = Vec::new();
    let mut position = start.position.clone();
    for (index, &id) in moves.iter().enumerate() {
        aims.extend(
            (index + 1 == moves.len() || relevance.is_telling(board, id, &position)).then_some(id),
        );
        board.play(&mut position, id);
    }
    let mut attempt = |mut game: Playthrough, aims: &[MoveId]| {
        let kept = Vec::from_iter(
            aims.iter().copied().filter(|&aim| game.go_and_make(board, relevance, aim)),
        );
        will_do(&game).then_some((kept, game.moves))
    };
    let (mut aims, mut best) = attempt(start.clone(), &aims)?;
    let mut is_shorter = true;
    while std::mem::take(&mut is_shorter) {
        let mut so_far = start.clone();
        let mut index = 0;
        while index < aims.len() {
            // Whatever only the dropped aim made possible drops out with it.
            if let Some((kept, moves)) = attempt(so_far.clone(), &aims[index + 1..]) {
                aims.splice(index.., kept);
                best = moves;
                is_shorter = true;
            } else {
                so_far.go_and_make(board, relevance, aims[index]);
                index += 1;
            }
        }
    }
    Some(best)
}

impl Playthrough {
    /// Does nothing, and says so, if the move cannot be come to without changing something else first.
    fn go_and_make(&mut self, board: &Board, relevance: &Relevance, aim: MoveId) -> bool {
        let Some(way) = way_to(board, relevance, &self.position, aim) else { return false };
        way.iter().for_each(|&id| board.play(&mut self.position, id));
        self.moves.extend(way);
        true
    }
}

fn way_to(
    board: &Board,
    relevance: &Relevance,
    position: &Position,
    aim: MoveId,
) -> Option<Vec<MoveId>> {
    let is_telling = |id| relevance.is_telling(board, id, position);
    let path_from = |firsts: &[MoveId]| {
        MoveTree::plain(board, position, firsts.iter().copied(), is_telling).path(|id| id == aim)
    };
    if let Some(site) = position.within {
        return path_from(&board.sites[site].from_here).or_else(|| {
            let mut outside = position.clone();
            Some(
                [walk_away(board, &mut outside)?, way_to(board, relevance, &outside, aim)?]
                    .concat(),
            )
        });
    }
    if !board.moves[aim].test.holds(&position.values) {
        return None;
    }
    let ground = ReachableRooms::from(board, position.room, |gate| {
        board.moves[gate].test.holds(&position.values) && !is_telling(gate)
    });
    let is_at_hand =
        |&id: &MoveId| board.moves[id].from == ANYWHERE || ground.has(board.moves[id].from);
    let mut firsts = Vec::from_iter(
        board.activities[board.moves[aim].activity].iter().copied().filter(is_at_hand),
    );
    // The player would rather neither wait nor walk.
    firsts.sort_by_cached_key(|&id| {
        (
            board.moves[id].hours.map_or(0, |(from, until)| (from - until).rem_euclid(24.0) as u32),
            ground.route(board, board.moves[id].from).len(),
        )
    });
    let path = path_from(&firsts)?;
    Some([ground.route(board, board.moves[path[0]].from), path].concat())
}
