//! A campaign as a board game: sites, numbered facts, and moves that are small programs.
//!
//! The value of a fact is a [`Range`], so one machine runs both a real game, in which each range is
//! a single number, and a search that knows little about most facts.

mod board;
mod clock;
mod fact;
mod label;
pub(super) mod machine;
mod milestone;
pub(super) mod narrow;
mod range;
pub(super) mod step;
mod test;

pub(super) use board::{Board, Move, MoveId, Place, Site, SiteKind};
pub(super) use clock::Hours;
pub(super) use fact::{Debt, Fact, FactId, Source};
pub(super) use label::{Fight, Goal, Label, Model, Origin};
pub(super) use machine::Outcome;
pub(super) use milestone::Milestone;
pub(super) use range::Range;
pub(super) use step::{Change, GoalId, Next, SiteId, Step};
pub(super) use test::{CauseId, Number, Test, Truth};
