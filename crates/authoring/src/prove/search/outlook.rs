//! All that could ever happen from some point of a game, if nothing that was gained were ever lost.
//!
//! It is quick, and errs on one side only: what it rules out is truly out of reach.

use crate::prove::model::{
    Board, Change, FactId, GoalId, Milestone, Move, Next, Number, Place, Range, SiteId, Step,
    Truth,
    machine::{self, Outcomes},
};
use rustc_hash::FxBuildHasher;
use std::{
    collections::{HashSet, VecDeque},
    mem,
};

pub(crate) struct Outlook {
    /// The values that each fact may come to have.
    pub(crate) bounds: Vec<Range>,
    /// The goals that its moves may see, endings among them.
    pub(crate) goals: HashSet<GoalId, FxBuildHasher>,
    /// The compiled sites that its moves may lead to.
    pub(crate) sites: HashSet<SiteId, FxBuildHasher>,
    pub(crate) can_end: bool,
}

impl Outlook {
    pub(crate) fn new(
        board: &Board,
        place: Place,
        values: &[Range],
        is_banned: impl Fn(&Move) -> bool,
    ) -> Self {
        let mut survey = Survey::new(board, place, values);
        survey.follow_up(is_banned, |survey, made| _ = survey.run(&made.steps));
        survey.outlook
    }

    /// All that could happen, from the start, in a game that has passed none of some milestones.
    /// It comes with those of them that could be the first to be passed.
    pub(super) fn short_of(
        milestones: &[Milestone],
        board: &Board,
        start: &[Range],
    ) -> (Self, Vec<Milestone>) {
        let mut survey = Survey::new(board, board.start(), start);
        let mut is_passable = Vec::from_iter(
            milestones.iter().map(|milestone| milestone.may_be_passed(|fact| start[fact])),
        );
        survey.follow_up(
            |_| false,
            |survey, made| survey.run_short_of(milestones, &mut is_passable, made),
        );
        let passable = milestones.iter().zip(is_passable).filter(|(_, is_passable)| *is_passable);
        (survey.outlook, passable.map(|(milestone, _)| milestone.clone()).collect())
    }
}

struct Survey<'a> {
    board: &'a Board,
    outlook: Outlook,
    /// The sites and the facts that the moves so far have yet to be followed up for.
    reached: Vec<usize>,
    widened: Vec<FactId>,
}

impl<'a> Survey<'a> {
    fn new(board: &'a Board, place: Place, values: &[Range]) -> Self {
        let outlook = Outlook {
            bounds: values.to_vec(),
            goals: HashSet::default(),
            sites: HashSet::default(),
            can_end: false,
        };
        Self { board, outlook, reached: vec![place.room, place.site], widened: Vec::new() }
    }

    /// Makes each move of each site that is reached, and makes it again whenever a fact that it reads widens.
    fn follow_up(
        &mut self,
        is_banned: impl Fn(&Move) -> bool,
        mut make: impl FnMut(&mut Self, &Move),
    ) {
        let board = self.board;
        let mut is_reached = vec![false; board.sites.len()];
        let mut is_shared = vec![false; board.shared.len()];
        let mut readers: Vec<Vec<&Move>> = vec![Vec::new(); board.limits.len()];
        let mut pending = VecDeque::new();
        loop {
            if let Some(site) = self.reached.pop() {
                if mem::replace(&mut is_reached[site], true) {
                    continue;
                }
                let lists = board.sites[site]
                    .shared
                    .iter()
                    .filter(|&&list| !mem::replace(&mut is_shared[list], true));
                let moves = board.sites[site]
                    .moves
                    .iter()
                    .chain(lists.flat_map(|&list| &board.shared[list]));
                for made in moves.filter(|made| !is_banned(made)) {
                    made.read(&mut |fact, _| readers[fact].push(made));
                    pending.push_back(made);
                }
            } else if let Some(made) = pending.pop_front() {
                make(self, made);
            } else if self.widened.is_empty() {
                return;
            } else {
                pending.extend(self.widened.drain(..).flat_map(|fact| &readers[fact]));
            }
        }
    }

    /// Takes only the outcomes that may leave every milestone unpassed, and notes which the others pass.
    fn run_short_of(&mut self, milestones: &[Milestone], is_passable: &mut [bool], made: &Move) {
        let mut may_pass = false;
        made.write(&mut |fact, _| {
            may_pass |= milestones.iter().any(|milestone| milestone.reads(fact))
        });
        if !may_pass {
            self.run(&made.steps);
            return;
        }
        let before = &self.outlook.bounds;
        let Outcomes { all: mut outcomes, is_cut_short, .. } =
            machine::run(self.board, made, self.board.start(), before, &[]);
        if is_cut_short {
            is_passable.fill(true);
            self.run(&made.steps);
            return;
        }
        outcomes.retain(|outcome| {
            let value = |fact| outcome.value(fact, before);
            for (milestone, is_passable) in milestones.iter().zip(&mut *is_passable) {
                *is_passable |= milestone.may_be_passed(value);
            }
            !milestones.iter().any(|milestone| milestone.is_passed(value))
        });
        for outcome in outcomes {
            for (fact, after) in outcome.changes {
                let ceilings = milestones.iter().map(|milestone| milestone.ceiling_of(fact));
                let limits = ceilings.fold(self.board.limits[fact], Range::clamped);
                let mut is_repeatable = false;
                made.write(&mut |own, change| {
                    is_repeatable |= own == fact && builds_on_facts(change)
                });
                self.include(fact, after, is_repeatable, limits);
            }
            let next = if let Next::Site(site) = outcome.next { Some(site) } else { None };
            next.into_iter().chain(outcome.entered).for_each(|site| self.lead_to(site));
        }
    }

    /// Takes every branch that the bounds allow, and says whether any gets past the last step.
    fn run(&mut self, steps: &[Step]) -> bool {
        for step in steps {
            let goes_on = match step {
                Step::Need(test) | Step::If(test, ..) => {
                    let truth = test.truth(&|fact| self.outlook.bounds[fact], None);
                    if let Step::If(_, then, otherwise) = step {
                        let if_so = truth != Truth::Known(false) && self.run(then);
                        let if_not = truth != Truth::Known(true) && self.run(otherwise);
                        if_so || if_not
                    } else {
                        truth != Truth::Known(false)
                    }
                }
                Step::Luck(branches) => branches.iter().filter(|steps| self.run(steps)).count() > 0,
                Step::Go(next) => {
                    if let Next::Site(site) = next {
                        self.lead_to(*site);
                    }
                    false
                }
                _ => {
                    self.note(step);
                    true
                }
            };
            if !goes_on {
                return false;
            }
        }
        true
    }

    fn note(&mut self, step: &Step) {
        match step {
            Step::Change(fact, change) => self.widen(*fact, change),
            Step::Enter(room) => self.lead_to(*room),
            Step::See(goal) | Step::End(goal) => {
                self.outlook.can_end |= matches!(step, Step::End(_));
                self.outlook.goals.insert(*goal);
            }
            _ => {}
        }
    }

    fn lead_to(&mut self, site: SiteId) {
        if self.outlook.sites.insert(site) {
            self.reached.extend(self.board.index_of[site]);
        }
    }

    fn widen(&mut self, fact: FactId, change: &Change) {
        let bounds = &self.outlook.bounds;
        let after = machine::changed(bounds[fact], change, &|fact| bounds[fact]);
        self.include(fact, after, builds_on_facts(change), self.board.limits[fact]);
    }

    /// Widens a fact's bounds to take in a value or, if the change can be made again and again, to its limits.
    fn include(&mut self, fact: FactId, value: Range, is_repeatable: bool, limits: Range) {
        let before = self.outlook.bounds[fact];
        let mut after = before.hull(value);
        if is_repeatable && after.low < before.low {
            after.low = limits.low;
        }
        if is_repeatable && after.high > before.high {
            after.high = limits.high;
        }
        after = after.clamped(limits).hull(before);
        if after != before {
            self.outlook.bounds[fact] = after;
            self.widened.push(fact);
        }
    }
}

fn builds_on_facts(change: &Change) -> bool {
    !matches!(change, Change::Raise(_) | Change::Set(Number::Constant(_)))
}
