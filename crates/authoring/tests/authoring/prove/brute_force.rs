//! Compares the prover with an explorer that makes every move in the real simulation.
//!
//! `RUSHLIGHT_SEEDS=a..b` picks the random campaigns. With `RUSHLIGHT_KEEP=folder`, each on which
//! the two disagree is written there, with its scenes and the explorer's trails.

use super::{
    explorer::{Subject, Trail, Truth, explore},
    messages, proof,
    random::{self, Sample, tables},
    unplayable_ways,
};
use crate::Folder;
use rayon::prelude::*;
use rushlight_authoring::prove::{Answer, Proof, Verdict};
use rushlight_content::{Campaign, schema::SCHEMA};
use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    ops::Range,
    panic,
    path::Path,
    sync::Arc,
};
use tempfile::TempDir;

const USUAL_SEEDS: Range<u64> = 0..150;
/// This many campaigns use every row of the tables between them.
const COVERING_SEEDS: u64 = 600;
/// How often a move that rolls dice is made.
const THROWS: u64 = 6;
/// So few throws now and then miss an outcome, so a disagreement is looked at again with this many.
const CAREFUL_THROWS: u64 = 96;
/// Each of the main outcomes must be that of one seed in this many.
const RAREST: usize = 25;

/// What came of one campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Proved,
    DeadEnd,
    OutOfReach,
    NotDecided,
    ExploredInPart,
    Panicked,
}

/// One thing on which the prover and the explorer differ.
struct Disagreement {
    words: String,
    /// The explorer's way to the state in dispute, if it found that state.
    trail: Option<Trail>,
}

struct Trial {
    seed: u64,
    outcome: Outcome,
    state_count: Option<usize>,
    disagreements: Vec<Disagreement>,
}

#[test]
fn every_variant_has_a_row() {
    let names = |rows: &[tables::Row]| BTreeSet::from_iter(rows.iter().map(|row| row.0));
    for (choice, rows) in [
        ("Effect", names(tables::EFFECTS)),
        ("Condition", names(tables::CONDITIONS)),
        ("Lock", names(tables::LOCKS)),
        ("Pick", BTreeSet::from_iter(tables::PICKS.iter().map(|row| row.0))),
    ] {
        let variants = SCHEMA.variants(choice).iter().map(|variant| variant.name.as_str());
        assert_eq!(rows, BTreeSet::from_iter(variants), "the rows of `{choice}`");
    }
}

#[test]
fn the_first_seeds_use_every_row() {
    let mut unused = BTreeSet::new();
    for (table, rows) in
        [("Effect", tables::EFFECTS), ("Condition", tables::CONDITIONS), ("Lock", tables::LOCKS)]
    {
        unused.extend(rows.iter().map(|row| format!("{table}::{}", row.0)));
    }
    for (table, rows) in
        [("Node", tables::NODES), ("Pick", tables::PICKS), ("Passage", tables::PASSAGES)]
    {
        unused.extend(rows.iter().map(|row| format!("{table}::{}", row.0)));
    }
    unused.extend(tables::FEATURES.iter().map(|name| format!("Feature::{name}")));
    unused.extend(tables::OBJECT_KINDS.map(|kind| format!("SceneObjectKind::{kind:?}")));
    for seed in 0..COVERING_SEEDS {
        let sample = random::campaign(seed);
        unused.retain(|row| !sample.uses(row));
    }
    assert!(unused.is_empty(), "no campaign uses {unused:?}");
}

#[test]
fn the_prover_agrees_with_brute_force() {
    let trials: Vec<Trial> = seeds().into_par_iter().map(trial).collect();

    let mut tally = BTreeMap::<Outcome, usize>::new();
    let mut faults = Vec::new();
    for Trial { seed, outcome, disagreements, .. } in &trials {
        *tally.entry(*outcome).or_default() += 1;
        faults.extend(disagreements.iter().map(|found| format!("seed {seed}: {}", found.words)));
    }
    let mut sizes = Vec::from_iter(trials.iter().filter_map(|trial| trial.state_count));
    sizes.sort_unstable();
    let median = sizes.get(sizes.len() / 2).copied().unwrap_or(0);
    println!("{} campaigns, with a median of {median} states: {tally:?}", trials.len());
    assert!(faults.is_empty(), "{} disagreements:\n{}", faults.len(), faults.join("\n"));

    // A few seeds, picked in order to look at a fault, need no variety.
    if trials.len() >= USUAL_SEEDS.count() {
        for outcome in [Outcome::Proved, Outcome::DeadEnd, Outcome::OutOfReach] {
            let count = tally.get(&outcome).copied().unwrap_or(0);
            assert!(count * RAREST >= trials.len(), "too few are {outcome:?}: {tally:?}");
        }
    }
}

fn seeds() -> Range<u64> {
    let Ok(text) = env::var("RUSHLIGHT_SEEDS") else { return USUAL_SEEDS };
    let (first, end) = text.split_once("..").expect("RUSHLIGHT_SEEDS such as 0..150");
    first.parse().expect("a first seed")..end.parse().expect("a seed to stop before")
}

/// Tries one campaign. A panic counts as a disagreement, so that it does not hide the other seeds.
fn trial(seed: u64) -> Trial {
    let trial = panic::catch_unwind(|| compare(seed)).unwrap_or_else(|payload| {
        let fixed = payload.downcast_ref::<&str>().copied();
        let cause = payload.downcast_ref::<String>().map(String::as_str).or(fixed);
        let words = format!("panicked: {}", cause.unwrap_or_default());
        let disagreements = vec![Disagreement { words, trail: None }];
        Trial { seed, outcome: Outcome::Panicked, state_count: None, disagreements }
    });
    if !trial.disagreements.is_empty()
        && let Some(folder) = env::var_os("RUSHLIGHT_KEEP")
    {
        keep(&trial, &Path::new(&folder).join(seed.to_string()));
    }
    trial
}

fn compare(seed: u64) -> Trial {
    let sample = random::campaign(seed);
    let folder = Folder(TempDir::new().expect("a folder"));
    sample.write(folder.root());
    let loaded = Campaign::load(folder.root());
    let Some(campaign) = loaded.campaign else { panic!("{:#?}", loaded.problems) };
    let campaign = Arc::new(campaign);

    let proof = proof(&folder, sample.scenes.clone());
    let unplayable = replay(&sample, &proof, &folder);
    let mut truth = explore(&campaign, &sample, THROWS);
    if !disagreements(&campaign, &sample, &proof, &truth).is_empty() {
        truth = explore(&campaign, &sample, CAREFUL_THROWS);
    }
    let mut disagreements = disagreements(&campaign, &sample, &proof, &truth);
    disagreements.extend(unplayable.into_iter().map(|words| Disagreement { words, trail: None }));
    let outcome = match proof.verdict {
        _ if !truth.is_whole => Outcome::ExploredInPart,
        Verdict::Proved => Outcome::Proved,
        Verdict::Failed if matches!(proof.dead_end, Answer::Yes(_)) => Outcome::DeadEnd,
        Verdict::Failed => Outcome::OutOfReach,
        Verdict::NotDecided => Outcome::NotDecided,
    };
    Trial { seed, outcome, state_count: Some(truth.state_count), disagreements }
}

/// Plays each way by a player's commands, with short days so that waiting is quick.
fn replay(sample: &Sample, proof: &Proof, folder: &Folder) -> Vec<String> {
    // These scenes are too small for the party to keep clear of a guard or of a zone that does something.
    let has_eventful_zone = sample.uses("Feature::Zone") && sample.uses("Feature::OnArrival");
    let has_guard = sample.uses("Feature::Guard") || sample.uses("Feature::SilentGuard");
    // Where an ending is sure however something unknown comes out, its way shows just one outcome.
    if has_eventful_zone || has_guard || sample.is_doubtful() {
        return Vec::new();
    }
    let path = folder.root().join("data/campaign.ron");
    let settings = fs::read_to_string(&path).expect("a readable file");
    fs::write(path, settings.replace("day_minutes: 1440", "day_minutes: 4"))
        .expect("a writable file");
    let campaign = Campaign::load(folder.root()).campaign.expect("no errors");
    unplayable_ways(proof, &Arc::new(campaign), sample.scenes.clone())
}

fn disagreements(
    campaign: &Campaign,
    sample: &Sample,
    proof: &Proof,
    truth: &Truth,
) -> Vec<Disagreement> {
    let mut found = Vec::new();
    let mut add = |words: String, trail: Option<&Trail>| {
        found.push(Disagreement { words, trail: trail.cloned() });
    };
    let is_open = proof.verdict == Verdict::NotDecided || !proof.undecided.is_empty();
    if is_open && truth.is_whole && !sample.is_doubtful() {
        add(format!("the prover does not decide {:?}", proof.undecided), None);
    }

    let messages = messages(proof);
    for subject in Subject::all(campaign) {
        let name = subject.to_string();
        let never = format!("{name} can never be");
        let is_denied = messages.iter().any(|message| message.starts_with(&never));
        let is_undecided = proof.undecided.iter().any(|question| question.contains(&name));
        // The prover keeps quiet about a stage or a line that hangs on what it cannot know.
        let is_excused =
            sample.is_doubtful() && matches!(subject, Subject::Stage(..) | Subject::Line(..));
        match truth.seen.get(&subject) {
            Some(trail) if is_denied => {
                add(format!("the prover denies {name}, which the explorer came to"), Some(trail));
            }
            None if truth.is_whole && !is_denied && !is_undecided && !is_excused => {
                add(format!("the prover allows {name}, which the explorer never came to"), None);
            }
            _ => {}
        }
    }

    if truth.is_whole && truth.seen.keys().any(|subject| matches!(subject, Subject::Ending(_))) {
        match (&proof.dead_end, &truth.stuck) {
            (Answer::No, Some(trail)) => {
                add("the prover misses a dead end".to_owned(), Some(trail));
            }
            (Answer::Yes(steps), None) => {
                let way = Vec::from_iter(steps.iter().map(|step| step.words.as_str()));
                add(format!("the prover's dead end is none: {way:?}"), None);
            }
            _ => {}
        }
    }
    found
}

/// Writes a campaign in dispute, for someone to look into.
fn keep(trial: &Trial, folder: &Path) {
    let sample = random::campaign(trial.seed);
    sample.write(folder);
    let mut report = String::new();
    for Disagreement { words, trail } in &trial.disagreements {
        report += &format!("{words}\n");
        for step in trail.iter().flatten() {
            report += &format!("    {step}\n");
        }
    }
    fs::write(folder.join("trails.txt"), report).expect("a writable file");
    fs::write(folder.join("scenes.txt"), format!("{:#?}", sample.scenes)).expect("a writable file");
}
