//! The board on which games are played: the compiled one, without what can make no difference.

use super::{outlook::Outlook, plain::PlainMoves};
use crate::prove::model::{
    Board, Fact, Model, Range,
    narrow::{Lens, Purpose, narrow},
};

pub(crate) struct Table<'a> {
    pub(crate) model: &'a Model,
    pub(crate) board: Board,
    pub(crate) plain: PlainMoves,
    /// Whether games keep each fact up to date.
    pub(crate) follows: Vec<bool>,
    /// All that could happen in any game.
    pub(crate) outlook: Outlook,
}

impl<'a> Table<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        let narrowed = |board: &Board, follows: &[bool], bounds: &[Range]| {
            narrow(
                board,
                &Lens { follows, bounds, purpose: Purpose::Play, known_idle: &[] },
                &|_| None,
            )
        };
        // A fact that no move changes is a constant.
        let mut bounds = model.start.clone();
        for made in model.board.moves() {
            made.write(&mut |fact, _| bounds[fact] = model.board.limits[fact]);
        }
        let rough = narrowed(&model.board, &facts_that_matter(model, &model.board), &bounds);
        // Dropping the moves that can never be made leaves more facts unread, and more moves plain.
        let outlook = Outlook::new(&rough, rough.start(), &model.start, |_| false);
        let possible = narrowed(&rough, &vec![true; bounds.len()], &outlook.bounds);
        let follows = facts_that_matter(model, &possible);
        let board = narrowed(&possible, &follows, &outlook.bounds);
        let lens = Lens {
            follows: &follows,
            bounds: &outlook.bounds,
            purpose: Purpose::Play,
            known_idle: &[],
        };
        Self { model, board, plain: PlainMoves::new(&model.board, &lens), follows, outlook }
    }

    /// Whether each goal may be within reach, as far as the outlook can tell.
    pub(crate) fn possible_goals(&self) -> Vec<bool> {
        let mut is_possible = Vec::from_iter(
            (0..self.model.goals.len()).map(|goal| self.outlook.goals.contains(&goal)),
        );
        let mut is_reached = vec![false; self.model.board.sites.len()];
        for &site in &self.outlook.sites {
            self.plain.spread(
                site,
                |site| !std::mem::replace(&mut is_reached[site], true),
                |goal| is_possible[goal] = true,
            );
        }
        is_possible
    }
}

/// The facts that some move reads, the tallies of those, and the ones that say how strong the party is.
fn facts_that_matter(model: &Model, board: &Board) -> Vec<bool> {
    let mut matters = Vec::from_iter(
        model
            .facts
            .iter()
            .map(|fact| matches!(fact, Fact::Experience | Fact::InParty(_) | Fact::Class)),
    );
    for made in board.moves() {
        made.read(&mut |fact, _| matters[fact] = true);
    }
    for source in model.sources.values().flatten() {
        matters[source.tally] = matters[source.fact];
    }
    matters
}
