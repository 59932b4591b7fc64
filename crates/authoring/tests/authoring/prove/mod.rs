//! The prover, against planted faults and against brute force.

mod brute_force;
mod faults;
mod random;
mod scenes;

use crate::Folder;
use rushlight_authoring::prove::{Answer, Proof, USUAL_BUDGET, prove};
use rushlight_content::{Campaign, RegionId};
use rushlight_sim::Layout;
use std::{collections::BTreeMap, sync::Arc};

type Scenes = BTreeMap<RegionId, Layout>;

fn proof_within(budget: usize, folder: &Folder, scenes: Scenes) -> Proof {
    let loaded = Campaign::load(folder.root());
    let campaign = loaded.campaign.as_ref().unwrap_or_else(|| panic!("{:#?}", loaded.problems));
    prove(campaign, &loaded, Arc::new(scenes), budget, |_| {}).expect("playable scenes")
}

fn proof(folder: &Folder, scenes: Scenes) -> Proof {
    proof_within(USUAL_BUDGET, folder, scenes)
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
