//! The prover, against planted faults and against brute force.

mod brute_force;
mod draft;
mod economies;
mod explorer;
mod faults;
mod play;
mod random;
mod scenes;

use crate::Folder;
use rushlight_authoring::prove::{Answer, Limits, Proof, Replay, ReplayDice, prove};
use rushlight_content::{Campaign, RegionId};
use rushlight_sim::{Beginning, Layout};
use std::{collections::BTreeMap, sync::Arc};

type Scenes = BTreeMap<RegionId, Layout>;

fn proof_under(limits: &Limits, folder: &Folder, scenes: Scenes) -> Proof {
    let loaded = Campaign::load(folder.root());
    let campaign = loaded.campaign.as_ref().unwrap_or_else(|| panic!("{:#?}", loaded.problems));
    prove(campaign, &loaded, Arc::new(scenes), limits, |_| {}).expect("playable scenes")
}

fn proof_within(budget: usize, folder: &Folder, scenes: Scenes) -> Proof {
    proof_under(&Limits::of_budget(budget), folder, scenes)
}

fn proof(folder: &Folder, scenes: Scenes) -> Proof {
    proof_within(20_000_000, folder, scenes)
}

/// A proof whose every way has been played in the real game.
#[track_caller]
pub(crate) fn played_proof(folder: &Folder, scenes: Scenes) -> Proof {
    let proof = proof(folder, scenes.clone());
    assert_every_way_plays(&proof, folder, scenes);
    proof
}

#[track_caller]
fn assert_every_way_plays(proof: &Proof, folder: &Folder, scenes: Scenes) {
    let campaign = Arc::new(Campaign::load(folder.root()).campaign.expect("no errors"));
    assert_eq!(unplayable_ways(proof, &campaign, scenes), Vec::<String>::new());
}

/// The way to each ending must reach that ending, and the way into a dead end must leave the game going on.
fn unplayable_ways(proof: &Proof, campaign: &Arc<Campaign>, scenes: Scenes) -> Vec<String> {
    let scenes = Arc::new(scenes);
    let mut faults = Vec::new();
    let endings = proof.endings.iter().map(|ending| (&ending.reached, Some(ending.id.as_str())));
    for (answer, ending) in endings.chain([(&proof.dead_end, None)]) {
        let Answer::Yes(steps) = answer else { continue };
        let replay = Replay::new(
            campaign.clone(),
            scenes.clone(),
            Beginning::default(),
            ReplayDice::Rerolled,
        );
        let mut replay = replay.expect("playable scenes");
        let fault = match replay.play(steps) {
            Ok(()) if replay.world().story().ending() == ending => continue,
            Ok(()) => format!("it comes to {:?}", replay.world().story().ending()),
            Err(fault) => fault,
        };
        let way = Vec::from_iter(steps.iter().map(|step| step.words.as_str()));
        faults.push(format!("the way to {ending:?} does not play: {fault}: {way:?}"));
    }
    faults
}

fn way_into_dead_end(proof: &Proof) -> Vec<&str> {
    match &proof.dead_end {
        Answer::Yes(steps) => steps.iter().map(|step| step.words.as_str()).collect(),
        _ => Vec::new(),
    }
}

fn messages(proof: &Proof) -> Vec<&str> {
    proof.problems.iter().map(|problem| problem.message.as_str()).collect()
}
