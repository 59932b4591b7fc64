//! How long a proof may take, and how far it has got.

use std::{
    cell::Cell,
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

/// How long a proof may take, unless the caller says otherwise.
pub const USUAL_SECONDS: u64 = 30;

/// The clock is read, and progress is told, once in this many moves.
const MOVES_BETWEEN_LOOKS: usize = 2048;

/// When a proof stops and reports what it knows.
#[derive(Clone, Debug)]
pub struct Limits {
    /// How long the whole proof may take.
    pub time: Option<Duration>,
    /// How many moves each question may try. Unlike time, it gives the same answer on every machine.
    pub budget: Option<usize>,
    /// Another thread sets this to stop the proof early.
    pub stop: Arc<AtomicBool>,
}

impl Limits {
    /// A limit of time alone.
    pub fn of_seconds(seconds: u64) -> Self {
        Self { time: Some(Duration::from_secs(seconds)), budget: None, stop: Arc::default() }
    }

    /// A limit of moves alone.
    pub fn of_budget(moves: usize) -> Self {
        Self { time: None, budget: Some(moves), stop: Arc::default() }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::of_seconds(USUAL_SECONDS)
    }
}

/// How far a running proof has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The number of scenes read so far, and the total.
    Scenes(usize, usize),
    /// The number of moves tried so far.
    Moves(usize),
    /// The number of fights played so far, and the total.
    Fights(usize, usize),
}

impl fmt::Display for Progress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scenes(done, all) => write!(formatter, "Reading scene {} of {all}", done + 1),
            Self::Moves(tried) => write!(formatter, "Searching: {tried} moves tried"),
            Self::Fights(done, all) => write!(formatter, "Playing fight {} of {all}", done + 1),
        }
    }
}

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Undecided {
    /// It has tried as many moves as it was allowed.
    OutOfMoves,
    OutOfTime,
    Stopped,
    /// Its search would take too much memory.
    TooLarge,
    /// It depends on this, which the prover cannot know.
    HangsOn(String),
}

impl fmt::Display for Undecided {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfMoves => formatter.write_str("the budget ran out"),
            Self::OutOfTime => formatter.write_str("the time ran out"),
            Self::Stopped => formatter.write_str("the proof was stopped"),
            Self::TooLarge => formatter.write_str("there are too many ways to play it"),
            Self::HangsOn(cause) => write!(formatter, "it hangs on {cause}"),
        }
    }
}

/// Counts the work of one proof against its limits.
pub(super) struct Effort<'a> {
    limits: &'a Limits,
    began: Instant,
    tried: Cell<usize>,
    /// The count of moves at which the present question must stop.
    allowed: Cell<usize>,
    progress: &'a dyn Fn(Progress),
}

impl<'a> Effort<'a> {
    pub(super) fn new(limits: &'a Limits, progress: &'a dyn Fn(Progress)) -> Self {
        Self {
            limits,
            began: Instant::now(),
            tried: Cell::new(0),
            allowed: Cell::new(usize::MAX),
            progress,
        }
    }

    pub(super) fn moves_tried(&self) -> usize {
        self.tried.get()
    }

    /// The most moves that one question may try.
    pub(super) fn budget(&self) -> usize {
        self.limits.budget.unwrap_or(usize::MAX)
    }

    /// Does `work`, which may try at most this many moves.
    pub(super) fn within<T>(&self, moves: usize, work: impl FnOnce() -> T) -> T {
        let outer = self.allowed.get();
        self.allowed.set(outer.min(self.tried.get().saturating_add(moves)));
        let result = work();
        self.allowed.set(outer);
        result
    }

    /// Counts moves that have been tried, and fails once a limit is reached.
    pub(super) fn spend(&self, moves: usize) -> Result<(), Undecided> {
        let before = self.tried.get();
        let tried = before + moves;
        self.tried.set(tried);
        if tried > self.allowed.get() {
            return Err(Undecided::OutOfMoves);
        }
        if tried / MOVES_BETWEEN_LOOKS != before / MOVES_BETWEEN_LOOKS {
            self.tell(Progress::Moves(tried))?;
        }
        Ok(())
    }

    /// Reports progress, and fails if the proof must stop.
    pub(super) fn tell(&self, progress: Progress) -> Result<(), Undecided> {
        (self.progress)(progress);
        self.check()
    }

    /// Fails if the proof must stop.
    pub(super) fn check(&self) -> Result<(), Undecided> {
        if self.limits.stop.load(Ordering::Relaxed) {
            Err(Undecided::Stopped)
        } else if self.limits.time.is_some_and(|time| self.began.elapsed() >= time) {
            Err(Undecided::OutOfTime)
        } else {
            Ok(())
        }
    }
}
