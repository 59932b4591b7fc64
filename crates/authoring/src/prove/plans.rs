//! Reads the floor plan of each scene.

use super::{
    compile::FightOdds,
    limits::{Effort, Progress, Undecided},
    model::Fight,
};
use rushlight_content::{Campaign, Problem, RegionId};
use rushlight_sim::{FloorPlan, Layouts};
use std::{collections::BTreeMap, sync::Arc};

pub(super) type Plans = BTreeMap<RegionId, FloorPlan>;

/// One for each region that is not a zone, unless the proof must stop first. The creatures that the party cannot
/// beat each get a room of the ground that they see.
pub(super) fn read(
    campaign: &Arc<Campaign>,
    layouts: &Arc<dyn Layouts>,
    odds: &BTreeMap<Fight, FightOdds>,
    effort: &Effort,
) -> Result<Result<Plans, Undecided>, Problem> {
    let hosts = Vec::from_iter(campaign.regions().filter(|region| region.inside.is_none()));
    let mut plans = Plans::new();
    for region in &hosts {
        if let Err(why) = effort.tell(Progress::Scenes(plans.len(), hosts.len())) {
            return Ok(Err(why));
        }
        let menaces = odds.keys().filter_map(|fight| match fight {
            Fight::Placed(scene, index, _) if *scene == region.id => Some(*index),
            _ => None,
        });
        let plan = FloorPlan::new(
            campaign.clone(),
            layouts.clone(),
            &region.id,
            &Vec::from_iter(menaces),
        )?;
        plans.insert(region.id.clone(), plan);
    }
    Ok(Ok(plans))
}
