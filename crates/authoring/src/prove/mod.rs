//! Proves that a campaign can be finished, or shows how a player gets stuck.
//!
//! First, `board` turns the campaign into a state machine. A position is the party's location and
//! the value of each fact, such as a flag or an item count. A move tests facts and changes them. A
//! gate is a move that leads from one room to another.
//!
//! Next, `playtest` plays a few random games, which reach most goals (endings, regions, quest
//! stages, items and lines) cheaply. The `solver` answers for each remaining goal, and then looks
//! for a dead end: a position from which no ending can be reached.
//!
//! There are far too many positions to visit, so the solver's `search` cuts them down in three
//! ways. It tracks only some facts, and adds more when the answer depends on them (`abstraction`).
//! It merges positions that differ only in facts that can no longer matter (`reachability` and
//! `view`). It tries independent moves in only one order (`harmless`).
//!
//! Last, `shorten` removes needless moves from each game that was found, and `report` puts the
//! answers into words. `replay` checks a list of steps against the real simulation.

mod abstraction;
mod board;
mod harmless;
pub(crate) mod meetings;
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
use rushlight_content::{Campaign, Loaded, Problem, RegionId};
use rushlight_sim::{FloorPlan, Layouts};
use search::SearchTarget;
use shorten::{Playthrough, shorten};
use solver::Solver;
use std::{collections::BTreeMap, fmt, sync::Arc};

/// How many moves may be tried for one question, unless the caller says otherwise.
pub const USUAL_BUDGET: usize = 400_000;

/// The budget is divided by this for each check made while shortening the way to a dead end. A
/// line, item or stage gets ten such shares.
const MINOR_SHARE: usize = 100;

/// How far a running proof has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The number of scenes read so far, and the total.
    Scenes(usize, usize),
    /// The number of moves tried so far.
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

/// Runs the prover on `campaign`, which must be the one in `loaded`. Fails if a scene cannot be
/// played.
pub fn prove(
    campaign: &Campaign,
    loaded: &Loaded,
    layouts: Arc<dyn Layouts>,
    budget: usize,
    mut progress: impl FnMut(Progress),
) -> Result<Proof, Problem> {
    let plans = floor_plans(&Arc::new(campaign.clone()), &layouts, &mut progress)?;
    let board = Board::new(campaign, loaded, &plans);
    let mut report = Report::new(campaign, loaded, &board);
    let mut on_move_tried = |tried| progress(Progress::Moves(tried));
    let mut prover = Prover::new(Solver::new(&board, &mut on_move_tried), report.goals(), budget);
    for goal in prover.moves_by_goal.keys().cloned().collect::<Vec<_>>() {
        let answer = prover.reach(&goal);
        report.add(&goal, answer);
    }
    let dead_end = if report.has_an_ending() { prover.dead_end() } else { Answer::No };
    Ok(report.finish(dead_end, prover.solver.tried))
}

/// The rooms of each region that is not a zone.
fn floor_plans(
    campaign: &Arc<Campaign>,
    layouts: &Arc<dyn Layouts>,
    progress: &mut dyn FnMut(Progress),
) -> Result<BTreeMap<RegionId, FloorPlan>, Problem> {
    let mut plans = BTreeMap::new();
    let hosts = Vec::from_iter(campaign.regions().filter(|region| region.inside.is_none()));
    for region in &hosts {
        progress(Progress::Scenes(plans.len(), hosts.len()));
        plans.insert(
            region.id.clone(),
            FloorPlan::new(campaign.clone(), layouts.clone(), &region.id)?,
        );
    }
    Ok(plans)
}

/// Answers each question from the playtests if it can, and otherwise with the solver.
struct Prover<'a> {
    solver: Solver<'a>,
    /// The moves that reach each goal.
    moves_by_goal: IndexMap<Goal, Vec<MoveId>>,
    playtests: Playtests,
    budget: usize,
    /// What is left of the budget that lines, items and stages share.
    minor_budget: usize,
}

impl<'a> Prover<'a> {
    fn new(solver: Solver<'a>, goals: Vec<Goal>, budget: usize) -> Self {
        let board = solver.board;
        let mut moves_by_goal =
            IndexMap::from_iter(goals.into_iter().map(|goal| (goal, Vec::new())));
        for (id, candidate) in board.moves.iter().enumerate() {
            for goal in &candidate.goals {
                if let Some(moves) = moves_by_goal.get_mut(goal) {
                    moves.push(id);
                }
            }
        }
        for goal in &board.opening {
            moves_by_goal.shift_remove(goal);
        }
        let has_seen_all = |seen: &[bool]| {
            moves_by_goal.values().all(|moves| {
                moves.iter().any(|&id| seen[id]) || !moves.iter().any(|&id| solver.possible[id])
            })
        };
        Self {
            playtests: Playtests::new(board, has_seen_all),
            solver,
            moves_by_goal,
            budget,
            minor_budget: budget,
        }
    }

    /// Whether `goal` can be reached. The moves in the answer are meaningful only for an ending.
    fn reach(&mut self, goal: &Goal) -> Answer<Vec<MoveId>> {
        let board = self.solver.board;
        let goal_moves = &self.moves_by_goal[goal];
        let is_ending = matches!(goal, Goal::Ending(_));
        if !is_ending && goal_moves.iter().any(|&id| self.playtests.seen[id]) {
            return Answer::Yes(Vec::new());
        }
        let shortened = |moves: &[MoveId], possible: &[bool]| {
            let ends_there = |game: &Playthrough| {
                game.moves.last().is_some_and(|last| goal_moves.contains(last))
            };
            shorten(&Abstraction::whole(board, goal_moves, possible), moves, ends_there)
        };
        if is_ending {
            let mut played = goal_moves.iter().filter_map(|id| self.playtests.endings.get(id));
            if let Some(moves) = played.find_map(|moves| shortened(moves, &self.solver.possible)) {
                return Answer::Yes(moves);
            }
        }
        let is_required = matches!(goal, Goal::Ending(_) | Goal::Region(_));
        let budget = if is_required {
            self.budget
        } else {
            self.minor_budget.min(self.budget / MINOR_SHARE * 10)
        };
        let before = self.solver.tried;
        let answer = self.solver.find(SearchTarget::Goal, &board.start, goal_moves, budget);
        if !is_required {
            self.minor_budget = self.minor_budget.saturating_sub(self.solver.tried - before);
        }
        match answer {
            Answer::Yes(moves) => {
                for &id in &moves {
                    self.playtests.seen[id] = true;
                }
                if is_ending && let Some(shorter) = shortened(&moves, &self.solver.possible) {
                    return Answer::Yes(shorter);
                }
                Answer::Yes(moves)
            }
            Answer::No if goal_moves.iter().any(|&id| self.solver.possible[id]) => {
                self.solver.rule_out(goal_moves);
                Answer::No
            }
            other => other,
        }
    }

    /// Whether the player can get stuck. The last move in the answer is the one that loses the
    /// game.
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
        let mut before_each = Vec::new();
        for &id in &moves {
            before_each.push(position.clone());
            board.play(&mut position, id);
        }
        // The fatal move is the last one made from a position that was not yet stuck.
        if let Some(fatal) = before_each.iter().rposition(|before| !is_stuck(before)) {
            moves.truncate(fatal + 1);
        }
        Answer::Yes(moves)
    }
}
