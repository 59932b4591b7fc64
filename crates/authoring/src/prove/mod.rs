//! Shows that a campaign can be finished, or how a player gets stuck.
//!
//! The campaign becomes a `board` of moves. A few `playtest`s see most of it. Each question that is
//! left goes to the `solver`, whose `search`es look through a `abstraction` that overlooks most facts, and
//! take what is `harmless` at once.

mod abstraction;
mod board;
mod harmless;
mod near;
mod playtest;
mod proof;
mod reachability;
mod replay;
mod report;
mod search;
mod shorten;
mod solver;
mod view;

pub use proof::{ASSUMPTIONS, Answer, EndingProof, PlayerAction, Proof, ProofStep, Verdict};
pub use replay::replay;

use abstraction::Abstraction;
use board::{Board, Goal, MoveId, To};
use indexmap::IndexMap;
use playtest::Playtests;
use report::Report;
use rushlight_content::{Campaign, Loaded, Problem};
use rushlight_sim::{FloorPlan, Layouts};
use search::SearchTarget;
use shorten::{Playthrough, shorten};
use solver::Solver;
use std::{collections::BTreeMap, fmt, sync::Arc};

/// How many moves may be tried for one question, unless the caller says otherwise.
pub const USUAL_BUDGET: usize = 400_000;

/// A line gets this small a share of the budget, and so does each try at a shorter way into a dead end.
const MINOR_SHARE: usize = 100;

/// What a proof is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It has read this many scenes, of so many.
    Scenes(usize, usize),
    /// It has tried this many moves.
    Moves(usize),
}

impl fmt::Display for Progress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scenes(done, all) => write!(formatter, "Reading scene {} of {all}", done + 1),
            Self::Moves(tried) => write!(formatter, "Searching: {tried} moves tried"),
        }
    }
}

/// `campaign` is the one in `loaded`. Fails if a scene cannot be played.
pub fn prove(
    campaign: &Campaign,
    loaded: &Loaded,
    layouts: Arc<dyn Layouts>,
    budget: usize,
    mut progress: impl FnMut(Progress),
) -> Result<Proof, Problem> {
    let shared = Arc::new(campaign.clone());
    let mut plans = BTreeMap::new();
    let hosts = Vec::from_iter(campaign.regions().filter(|region| region.inside.is_none()));
    for region in &hosts {
        progress(Progress::Scenes(plans.len(), hosts.len()));
        plans.insert(
            region.id.clone(),
            FloorPlan::new(shared.clone(), layouts.clone(), &region.id)?,
        );
    }
    let board = Board::new(campaign, loaded, &plans);
    let mut report = Report::new(campaign, loaded, &board);
    let mut tell = |tried| progress(Progress::Moves(tried));
    let mut inquiry = Inquiry::new(Solver::new(&board, &mut tell), report.goals(), budget);
    for goal in inquiry.ways.keys().cloned().collect::<Vec<_>>() {
        let answer = inquiry.reach(&goal);
        report.add(&goal, answer);
    }
    let dead_end = if report.has_an_ending() { inquiry.dead_end() } else { Answer::No };
    Ok(report.finish(dead_end, inquiry.solver.tried))
}

struct Inquiry<'a> {
    solver: Solver<'a>,
    /// The moves that show each sight.
    ways: IndexMap<Goal, Vec<MoveId>>,
    playtests: Playtests,
    budget: usize,
    /// What is left of the budget that lines, items and stages share.
    spare: usize,
}

impl<'a> Inquiry<'a> {
    fn new(solver: Solver<'a>, goals: Vec<Goal>, budget: usize) -> Self {
        let board = solver.board;
        let mut ways = IndexMap::from_iter(goals.into_iter().map(|goal| (goal, Vec::new())));
        for (id, shows) in board.moves.iter().enumerate() {
            shows
                .goals
                .iter()
                .for_each(|goal| ways.get_mut(goal).into_iter().for_each(|moves| moves.push(id)));
        }
        board.opening.iter().for_each(|goal| _ = ways.shift_remove(goal));
        let has_seen_all = |seen: &[bool]| {
            ways.values().all(|moves| {
                moves.iter().any(|&id| seen[id]) || !moves.iter().any(|&id| solver.possible[id])
            })
        };
        Self { playtests: Playtests::new(board, has_seen_all), solver, ways, budget, spare: budget }
    }

    /// Only an ending's answer comes with its moves.
    fn reach(&mut self, goal: &Goal) -> Answer<Vec<MoveId>> {
        let board = self.solver.board;
        let goal_moves = &self.ways[goal];
        let is_ending = matches!(goal, Goal::Ending(_));
        if !is_ending && goal_moves.iter().any(|&id| self.playtests.seen[id]) {
            return Answer::Yes(Vec::new());
        }
        let cut_down = |moves: &[MoveId], possible: &[bool]| {
            let ends_there = |game: &Playthrough| {
                game.moves.last().is_some_and(|last| goal_moves.contains(last))
            };
            shorten(&Abstraction::whole(board, goal_moves, possible), moves, ends_there)
        };
        let mut played = goal_moves
            .iter()
            .filter_map(|goal| self.playtests.endings.get(goal))
            .filter(|_| is_ending);
        if let Some(moves) = played.find_map(|moves| cut_down(moves, &self.solver.possible)) {
            return Answer::Yes(moves);
        }
        let is_vital = matches!(goal, Goal::Ending(_) | Goal::Region(_));
        let budget =
            if is_vital { self.budget } else { self.spare.min(self.budget / MINOR_SHARE * 10) };
        let before = self.solver.tried;
        let answer = self.solver.find(SearchTarget::Goal, &board.start, goal_moves, budget);
        self.spare =
            self.spare.saturating_sub(if is_vital { 0 } else { self.solver.tried - before });
        match answer {
            Answer::Yes(moves) => {
                moves.iter().for_each(|&id| self.playtests.seen[id] = true);
                Answer::Yes(
                    is_ending
                        .then(|| cut_down(&moves, &self.solver.possible))
                        .flatten()
                        .unwrap_or(moves),
                )
            }
            Answer::No if goal_moves.iter().any(|&id| self.solver.possible[id]) => {
                self.solver.rule_out(goal_moves);
                Answer::No
            }
            other => other,
        }
    }

    /// The last of its moves is the one that cannot be made good.
    fn dead_end(&mut self) -> Answer<Vec<MoveId>> {
        let board = self.solver.board;
        let goal_moves =
            Vec::from_iter((0..board.moves.len()).filter(|&id| board.moves[id].to == To::End));
        let answer =
            self.solver.find(SearchTarget::DeadEnd, &board.start, &goal_moves, self.budget);
        let Answer::Yes(found) = answer else { return answer };
        let abstraction = Abstraction::whole(board, &goal_moves, &self.solver.possible);
        let mut is_stuck = |position: &_| {
            self.solver.find(SearchTarget::Goal, position, &goal_moves, self.budget / MINOR_SHARE)
                == Answer::No
        };
        let mut moves =
            shorten(&abstraction, &found, |game| is_stuck(&game.position)).unwrap_or(found);
        let mut position = board.start.clone();
        let before_each = Vec::from_iter(moves.iter().map(|&id| {
            let before = position.clone();
            board.play(&mut position, id);
            before
        }));
        moves.truncate(
            before_each
                .iter()
                .rposition(|before| !is_stuck(before))
                .map_or(moves.len(), |fatal| fatal + 1),
        );
        Answer::Yes(moves)
    }
}
