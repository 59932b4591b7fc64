//! Runs one move's program.
//!
//! A program forks in two ways. Where dice or the hour decide, the player can hope for any branch. Where
//! a test is in doubt, either branch may be the true one, so the player can count only on what both allow.

use super::{
    board::{Board, Move, Place},
    clock::Clock,
    fact::FactId,
    range::Range,
    step::{Change, GoalId, Next, SiteId, Step},
    test::{Test, Truth},
};

/// A move with more ways to turn out than this is not run to its end.
const MOST_OUTCOMES: usize = 4096;
/// No more of a move's sure sets are kept than this. Losing some only proves less.
const MOST_SURE_SETS: usize = 64;

/// One way in which a move can turn out.
#[derive(Clone, Debug)]
pub(crate) struct Outcome<'a> {
    /// The facts whose values differ from those that the machine was given.
    pub(crate) changes: Vec<(FactId, Range)>,
    pub(crate) next: Next,
    /// The room that it has put the party in, if it has.
    pub(crate) entered: Option<SiteId>,
    pub(crate) place: Place,
    /// The clock as the move ends, before the player has had any chance to wait.
    pub(crate) clock: Clock,
    pub(crate) seen: Vec<GoalId>,
    pub(crate) ending: Option<GoalId>,
    pub(crate) has_fallen: bool,
    /// Which branch the dice picked, each time that they did.
    pub(crate) picks: Vec<usize>,
    /// Whether each check succeeded.
    pub(crate) checks: Vec<bool>,
    /// The tests that were in doubt, and how each is taken to have come out.
    pub(crate) doubts: Vec<(&'a Test, bool)>,
}

#[derive(Default)]
pub(crate) struct Outcomes<'a> {
    pub(crate) all: Vec<Outcome<'a>>,
    /// Sets of indices into `all`. The player can make sure that the move turns out as one of a set.
    pub(crate) sure: Vec<Vec<usize>>,
    /// Whether there were too many to list.
    pub(crate) is_cut_short: bool,
}

impl Outcome<'_> {
    pub(crate) fn is_over(&self) -> bool {
        self.ending.is_some() || self.has_fallen
    }

    /// Whether the dice fell the same way, and led to the same place.
    pub(crate) fn is_like(&self, other: &Outcome) -> bool {
        self.picks == other.picks
            && self.next == other.next
            && self.entered == other.entered
            && self.ending == other.ending
            && self.has_fallen == other.has_fallen
    }

    /// The value of a fact afterwards, given the values that the machine had.
    pub(crate) fn value(&self, fact: FactId, values: &[Range]) -> Range {
        let changed = self.changes.iter().find(|(changed, _)| *changed == fact);
        changed.map_or(values[fact], |(_, value)| *value)
    }
}

/// Makes a move from `place`. The facts are `values`, apart from those in `changes`.
pub(crate) fn run<'a>(
    board: &Board,
    made: &'a Move,
    place: Place,
    values: &[Range],
    changes: &[(FactId, Range)],
) -> Outcomes<'a> {
    let outcome = Outcome {
        changes: changes.to_vec(),
        next: Next::Stay,
        entered: None,
        place,
        clock: place.clock,
        seen: Vec::new(),
        ending: None,
        has_fallen: false,
        picks: Vec::new(),
        checks: Vec::new(),
        doubts: Vec::new(),
    };
    let mut machine = Machine { board, values, outcomes: Outcomes::default() };
    let sure = machine.run(Thread { steps: &made.steps, later: Vec::new(), outcome });
    Outcomes { sure, ..machine.outcomes }
}

/// The value that a fact has after a change.
pub(crate) fn changed(before: Range, change: &Change, value: &impl Fn(FactId) -> Range) -> Range {
    match change {
        Change::Add(amount) => before.plus(amount.range(value)),
        Change::Raise(least) => before.most(Range::only(*least)),
        Change::Set(number) => number.range(value),
    }
}

struct Machine<'a, 'b> {
    board: &'b Board,
    values: &'b [Range],
    outcomes: Outcomes<'a>,
}

/// One branch of a program that is being run.
#[derive(Clone)]
struct Thread<'a> {
    steps: &'a [Step],
    /// What is left of each list that `steps` is inside, the innermost last.
    later: Vec<&'a [Step]>,
    outcome: Outcome<'a>,
}

impl<'a> Thread<'a> {
    fn enter(&mut self, steps: &'a [Step]) {
        if !self.steps.is_empty() {
            self.later.push(self.steps);
        }
        self.steps = steps;
    }
}

impl<'a> Machine<'a, '_> {
    /// Adds the thread's outcomes, and returns its sure sets.
    fn run(&mut self, mut thread: Thread<'a>) -> Vec<Vec<usize>> {
        if self.outcomes.all.len() >= MOST_OUTCOMES {
            self.outcomes.is_cut_short = true;
            return Vec::new();
        }
        loop {
            let from_here = thread.steps;
            let Some((step, rest)) = from_here.split_first() else {
                thread.steps = thread.later.pop().expect("every program ends in a `Go`");
                continue;
            };
            thread.steps = rest;
            let outcome = &mut thread.outcome;
            match step {
                Step::Need(test) | Step::If(test, ..) => {
                    match test.truth(&|fact| outcome.value(fact, self.values), Some(outcome.clock))
                    {
                        Truth::Known(holds) if pass_test(&mut thread, step, holds) => {}
                        Truth::Known(_) => return Vec::new(),
                        Truth::Unknown => return self.run_in_doubt(&thread, step, test),
                        Truth::ByClock(clocks) => {
                            thread.steps = from_here;
                            return self.run_each(&thread, 2, |fork, index| {
                                fork.outcome.clock = clocks[index];
                            });
                        }
                    }
                }
                Step::Luck(branches) => {
                    return self.run_each(&thread, branches.len(), |fork, index| {
                        fork.outcome.picks.push(index);
                        fork.enter(&branches[index]);
                    });
                }
                Step::Change(fact, change) => self.change(outcome, *fact, change),
                Step::Checked(has_passed) => outcome.checks.push(*has_passed),
                Step::See(goal) => outcome.seen.push(*goal),
                Step::Wait(hours) => outcome.clock = outcome.clock.after(*hours),
                Step::WaitUntil(hour) => outcome.clock = outcome.clock.at(*hour),
                Step::Enter(room) => {
                    outcome.entered = Some(*room);
                    outcome.place.room = self.board.index_of[*room].expect("a room keeps a site");
                }
                Step::End(goal) => outcome.ending = outcome.ending.or(Some(*goal)),
                Step::Fall(has_fallen) => outcome.has_fallen = *has_fallen,
                Step::Go(next) => return self.finish(thread.outcome, *next),
            }
        }
    }

    fn change(&self, outcome: &mut Outcome, fact: FactId, change: &Change) {
        let value = |fact| outcome.value(fact, self.values);
        let after = changed(value(fact), change, &value).clamped(self.board.limits[fact]);
        // They are kept in order, so that two lists of the same changes are equal.
        match outcome.changes.binary_search_by_key(&fact, |(changed, _)| *changed) {
            Ok(index) if after == self.values[fact] => _ = outcome.changes.remove(index),
            Ok(index) => outcome.changes[index].1 = after,
            Err(_) if after == self.values[fact] => {}
            Err(index) => outcome.changes.insert(index, (fact, after)),
        }
    }

    /// Runs forks among which the player can hope for any.
    fn run_each(
        &mut self,
        thread: &Thread<'a>,
        count: usize,
        prepare: impl Fn(&mut Thread<'a>, usize),
    ) -> Vec<Vec<usize>> {
        let mut sure = Vec::new();
        for index in 0..count {
            let mut fork = thread.clone();
            prepare(&mut fork, index);
            sure.extend(self.run(fork));
        }
        sure
    }

    fn run_in_doubt(
        &mut self,
        thread: &Thread<'a>,
        step: &'a Step,
        test: &'a Test,
    ) -> Vec<Vec<usize>> {
        let [if_false, if_true] = [false, true].map(|holds| {
            let mut fork = thread.clone();
            fork.outcome.doubts.push((test, holds));
            if pass_test(&mut fork, step, holds) { self.run(fork) } else { Vec::new() }
        });
        let pairs = if_false
            .iter()
            .flat_map(|one| if_true.iter().map(move |other| [&one[..], other].concat()));
        pairs.take(MOST_SURE_SETS).collect()
    }

    fn finish(&mut self, mut outcome: Outcome<'a>, next: Next) -> Vec<Vec<usize>> {
        let room = outcome.place.room;
        let site = match next {
            Next::Room => room,
            Next::Site(site) => self.board.index_of[site].unwrap_or(room),
            Next::Stay => outcome.place.site,
        };
        outcome.next = next;
        outcome.place = self.board.place(room, site, outcome.clock);
        self.outcomes.all.push(outcome);
        vec![vec![self.outcomes.all.len() - 1]]
    }
}

/// Goes on past a `Need` or an `If` whose test came out as `holds`, and says whether the move can.
fn pass_test<'a>(thread: &mut Thread<'a>, step: &'a Step, holds: bool) -> bool {
    match step {
        Step::If(_, then, otherwise) => {
            thread.enter(if holds { then } else { otherwise });
            true
        }
        _ => holds,
    }
}
