//! What every search of one proof shares.

use super::{links::Links, table::Table};
use crate::prove::{
    action::PlayerAction,
    limits::Effort,
    model::{Board, Fact, FactId, Label, Model, Move, SiteKind, Source, Step},
};
use std::{cell::RefCell, collections::HashMap};

pub(crate) struct Context<'a> {
    pub(crate) table: &'a Table<'a>,
    pub(crate) model: &'a Model,
    pub(crate) board: &'a Board,
    pub(crate) effort: &'a Effort<'a>,
    pub(super) links: Links,
    /// For each fact, the moves that read it and those that may change it.
    pub(super) readers: Vec<Vec<&'a Move>>,
    pub(super) writers: Vec<Vec<&'a Move>>,
    /// For each fact, the size of the largest constant that it is compared with.
    pub(super) largest: Vec<i64>,
    /// Whether each fact is read by anything but a trade.
    pub(super) is_asked_for: Vec<bool>,
    /// For each fact, how many moves other than trades may change it.
    pub(super) other_writers: Vec<usize>,
    /// Whether each move can be made only while the party is free.
    pub(super) begins_in_room: Vec<bool>,
    /// Whether some move can lower each fact without ending the game.
    pub(super) can_fall: Vec<bool>,
    /// Whether a trade, or handling a companion's own gear, may change each fact.
    is_exchanged: Vec<bool>,
    trades: Vec<Option<(bool, FactId)>>,
    /// Whether each source that has been asked about works just once, by its tally.
    pub(super) works_once: RefCell<HashMap<FactId, bool>>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(table: &'a Table<'a>, effort: &'a Effort<'a>) -> Self {
        let Table { model, board, .. } = table;
        let count = model.facts.len();
        let mut context = Self {
            table,
            model,
            board,
            effort,
            links: Links::new(board, &table.outlook.bounds),
            readers: vec![Vec::new(); count],
            writers: vec![Vec::new(); count],
            largest: vec![1; count],
            is_asked_for: vec![false; count],
            other_writers: vec![0; count],
            can_fall: vec![false; count],
            is_exchanged: vec![false; count],
            begins_in_room: vec![false; model.labels.len()],
            trades: vec![None; model.labels.len()],
            works_once: RefCell::default(),
        };
        for made in board.moves() {
            context.note(made);
        }
        let rooms = model.board.sites.iter().filter(|site| site.kind == SiteKind::Room);
        for made in
            rooms.flat_map(|room| &room.moves).chain(&model.board.shared[Board::IN_ANY_ROOM])
        {
            context.begins_in_room[made.id] = true;
        }
        context
    }

    /// Lists a move under each fact that it reads or changes.
    fn note(&mut self, made: &'a Move) {
        let label = self.label(made);
        let is_buying = matches!(label.action, Some(PlayerAction::Buy { .. }));
        let is_trade = is_buying || matches!(label.action, Some(PlayerAction::Sell { .. }));
        let ends_game = made.steps.iter().any(|step| matches!(step, Step::End(_)));
        let is_listed = |moves: &[&Move]| moves.last().is_some_and(|last| last.id == made.id);
        made.read(&mut |fact, size| {
            self.largest[fact] = self.largest[fact].max(size);
            self.is_asked_for[fact] |= !is_trade;
            if !is_listed(&self.readers[fact]) {
                self.readers[fact].push(made);
            }
        });
        made.write(&mut |fact, _| {
            if is_listed(&self.writers[fact]) {
                return;
            }
            self.writers[fact].push(made);
            self.other_writers[fact] += usize::from(!is_trade);
            self.is_exchanged[fact] |= label.is_exchange();
            self.can_fall[fact] |= !ends_game && made.may_lower(fact, &self.board.limits);
            if is_trade && matches!(self.fact(fact), Fact::Pack(_)) {
                self.trades[made.id] = Some((is_buying, fact));
            }
        });
    }

    pub(crate) fn fact(&self, fact: FactId) -> &'a Fact {
        &self.model.facts[fact]
    }

    pub(crate) fn label(&self, made: &Move) -> &'a Label {
        &self.model.labels[made.id]
    }

    /// For a trade, whether it buys, and the fact that counts its item.
    pub(super) fn trade(&self, made: &Move) -> Option<(bool, FactId)> {
        self.trades[made.id]
    }

    /// The sources of an amount, if nothing else at all changes it.
    pub(super) fn only_sources(&self, fact: FactId) -> Option<&'a [Source]> {
        if self.is_exchanged[fact] {
            None
        } else {
            self.model.sources.get(&fact).map(Vec::as_slice)
        }
    }

    pub(super) fn is_trade(&self, made: &Move) -> bool {
        self.trades[made.id].is_some()
    }
}
