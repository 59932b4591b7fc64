//! Finds every state of a random campaign, by making every move in the real simulation.
//!
//! The search is breadth first, so the trail to each state is a shortest one. A state is kept as a
//! save, which is loaded anew for each move, and with other dice if the move rolls any.

mod debug_text;
mod game;
mod key;
mod moves;
mod subject;

pub(super) use subject::Subject;

use super::random::Sample;
use game::{Game, Games};
use moves::Move;
use rushlight_content::Campaign;
use rushlight_sim::Save;
use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    sync::Arc,
};

/// A campaign with more states than this is explored only in part, to keep the test quick.
const MOST_STATES: usize = 240;

/// The moves from a new game to some state, in words.
pub(super) type Trail = Vec<String>;

/// What can really happen in a campaign.
pub(super) struct Truth {
    /// Each subject that a player can come to, and how.
    pub(super) seen: BTreeMap<Subject, Trail>,
    /// A way to a state with no ending left, if there is one.
    pub(super) stuck: Option<Trail>,
    pub(super) state_count: usize,
    /// Whether there are no more states. If there are, only `seen` says anything.
    pub(super) is_whole: bool,
}

struct State {
    trail: Trail,
    /// The states from which one move leads here.
    sources: Vec<usize>,
    has_ended: bool,
    has_fallen: bool,
    is_talking: bool,
}

/// A state whose moves are yet to be tried.
struct Untried {
    index: usize,
    save: Save,
    rolls: String,
    moves: Vec<Move>,
}

struct Search<'a> {
    sample: &'a Sample,
    states: Vec<State>,
    indices: HashMap<String, usize>,
    untried: VecDeque<Untried>,
    unseen: Vec<Subject>,
    seen: BTreeMap<Subject, Trail>,
}

/// Explores a campaign. A move that rolls dice is made `throws` times.
pub(super) fn explore(campaign: &Arc<Campaign>, sample: &Sample, throws: u64) -> Truth {
    let games = Games::new(campaign.clone(), sample);
    let mut search = Search {
        sample,
        states: Vec::new(),
        indices: HashMap::new(),
        untried: VecDeque::new(),
        unseen: Subject::all(campaign),
        seen: BTreeMap::new(),
    };
    // Arriving in the first region may roll dice.
    let beginnings = if sample.uses("Feature::OnArrival") { throws } else { 1 };
    for seed in 0..beginnings {
        search.record(&games.begin(seed), None);
    }
    while let Some(Untried { index, save, rolls, moves }) = search.untried.pop_front() {
        for choice in &moves {
            // These dice leave no trace in the story: those of loot, and those whose effects are refused.
            let mut is_lucky = sample.uses("Feature::FallibleDice")
                || matches!(choice, Move::Defeat(_)) && sample.uses("Feature::ChanceLoot");
            for seed in 0..throws {
                let mut game = games.load(save.clone().with_seed(seed));
                if game.make(choice) {
                    search.record(&game, Some((index, choice, seed)));
                    is_lucky = is_lucky || key::rolls(&game.world) != rolls;
                }
                if !is_lucky {
                    break;
                }
            }
        }
        if search.states.len() > MOST_STATES {
            break;
        }
    }
    let is_whole = search.untried.is_empty();
    let stuck = if is_whole { search.stuck() } else { None };
    Truth { stuck, is_whole, state_count: search.states.len(), seen: search.seen }
}

impl Search<'_> {
    /// Notes where a game has got to. `step` has the state that it came from, the move and its dice.
    fn record(&mut self, game: &Game, step: Option<(usize, &Move, u64)>) {
        let world = &game.world;
        let trail = |states: &[State]| match step {
            Some((from, choice, seed)) => {
                let mut trail = states[from].trail.clone();
                trail.push(format!("{choice:?}, with seed {seed}, ending in {}", world.region()));
                trail
            }
            None => Trail::new(),
        };
        // Lines are heard on the way, even into a state that is known.
        for subject in self.unseen.extract_if(.., |subject| subject.is_seen_in(game)) {
            self.seen.insert(subject, trail(&self.states));
        }
        let has_ended = world.story().ending().is_some();
        let key = if world.is_over() {
            format!("over {has_ended}")
        } else {
            format!("{} {}", moves::spot(world), key::key(self.sample, world))
        };
        let fresh = self.states.len();
        let index = *self.indices.entry(key).or_insert(fresh);
        if index == fresh {
            let state = State {
                trail: trail(&self.states),
                sources: Vec::new(),
                has_ended,
                has_fallen: world.has_fallen(),
                is_talking: world.prompt().is_some(),
            };
            self.states.push(state);
            let moves = moves::all(self.sample, world);
            let rolls = key::rolls(world);
            self.untried.push_back(Untried { index, save: world.save(), rolls, moves });
        }
        if let Some((from, ..)) = step {
            self.states[index].sources.push(from);
        }
    }

    /// The trail to the first state in which the party lives and no ending is left.
    ///
    /// A conversation that can lead to death does not count. If it can also be survived, the state
    /// that follows it counts in its place.
    fn stuck(&self) -> Option<Trail> {
        let can_end = self.leading_to(|state| state.has_ended);
        let can_die = self.leading_to(|state| state.has_fallen);
        for (index, state) in self.states.iter().enumerate() {
            let is_doomed = state.has_fallen || state.is_talking && can_die[index];
            if !can_end[index] && !is_doomed {
                return Some(state.trail.clone());
            }
        }
        None
    }

    /// For each state, whether any moves lead from it to a goal.
    fn leading_to(&self, is_goal: impl Fn(&State) -> bool) -> Vec<bool> {
        let mut leads = vec![false; self.states.len()];
        let mut pending =
            Vec::from_iter((0..self.states.len()).filter(|&index| is_goal(&self.states[index])));
        while let Some(index) = pending.pop() {
            if !leads[index] {
                leads[index] = true;
                pending.extend(&self.states[index].sources);
            }
        }
        leads
    }
}
