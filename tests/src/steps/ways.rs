//! Turns the prover's way to each ending into commands that play it.

use rushlight_authoring::prove::{Answer, Limits, ProofStep, Replay, ReplayDice, prove};
use rushlight_content::Campaign;
use rushlight_game::scene::SceneCache;
use rushlight_sim::{Beginning, Command, Layouts};
use std::sync::Arc;

pub(super) const FIRST_SEED: u64 = 1;
const LAST_SEED: u64 = 100;

/// Each command with the ticks before it. The last entry has only ticks.
pub(super) type Script = Vec<(u32, Option<Command>)>;

/// A new game with this seed, given this script, comes to this ending.
pub(super) struct Way {
    pub(super) ending: String,
    pub(super) seed: u64,
    pub(super) script: Script,
}

pub(super) fn ways_to_endings(folder: &rushlight_tests::Campaign) -> Vec<Way> {
    let loaded = Campaign::load(folder.root());
    let campaign = Arc::new(loaded.campaign.clone().expect("no errors"));
    let layouts: Arc<dyn Layouts> = Arc::new(SceneCache::in_folder(folder.root(), None));
    // With no limit of time, a slow machine finds the same ways.
    let limits = Limits { time: None, ..Limits::default() };
    let proof = prove(&campaign, &loaded, layouts.clone(), &limits, |_| {});
    let mut ways = Vec::new();
    for ending in proof.expect("playable scenes").endings {
        let Answer::Yes(steps) = ending.reached else { panic!("{} is not reached", ending.id) };
        ways.push(play_through(&campaign, &layouts, ending.id, &steps));
    }
    ways
}

/// A way may need luck, so this tries one seed after another.
fn play_through(
    campaign: &Arc<Campaign>,
    layouts: &Arc<dyn Layouts>,
    ending: String,
    steps: &[ProofStep],
) -> Way {
    let mut faults = Vec::new();
    for seed in FIRST_SEED..=LAST_SEED {
        let beginning = Beginning { seed, ..Beginning::default() };
        let replay = Replay::new(campaign.clone(), layouts.clone(), beginning, ReplayDice::Fixed);
        let mut replay = replay.expect("a game");
        match replay.play(steps) {
            Ok(()) => {
                assert_eq!(replay.world().story().ending(), Some(ending.as_str()));
                return Way { ending, seed, script: replay.script() };
            }
            Err(fault) => faults.push(format!("seed {seed}: {fault}")),
        }
    }
    panic!("no seed plays the way to {ending}:\n{}", faults.join("\n"));
}
