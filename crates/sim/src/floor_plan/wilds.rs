//! The rooms in which each day's packs and things to gather are found.

use super::{patches::Room, rooms::Rooms};
use crate::scene::{self, Scene};
use rushlight_content::{Campaign, RegionId};
use std::collections::{BTreeMap, BTreeSet};

/// The rooms from which the packs of each of the scene's regions can be met.
pub(super) fn packs(
    campaign: &Campaign,
    scene: &Scene,
    rooms: &Rooms,
) -> BTreeMap<RegionId, Vec<Room>> {
    let mut lairs = scene::lairs(&scene.layout);
    let mut found = BTreeMap::new();
    for region in campaign.regions_in_scene(&scene.region) {
        let mut near = BTreeSet::new();
        for _ in 0..scene::pack_count(region) {
            let Some(lair) = lairs.pop() else {
                near.extend(open_ground(scene, rooms, &region.id));
                break;
            };
            near.extend(rooms.meeting(lair));
        }
        found.insert(region.id.clone(), Vec::from_iter(near));
    }
    found
}

/// The rooms in which the things to gather of each of the scene's regions can grow.
pub(super) fn resources(
    campaign: &Campaign,
    scene: &Scene,
    rooms: &Rooms,
) -> BTreeMap<RegionId, Vec<Room>> {
    let regions = campaign.regions_in_scene(&scene.region);
    let fertile = regions.filter(|region| !region.resources.is_empty());
    fertile.map(|region| (region.id.clone(), open_ground(scene, rooms, &region.id))).collect()
}

fn open_ground(scene: &Scene, rooms: &Rooms, region: &RegionId) -> Vec<Room> {
    rooms.open_ground(scene::wild_area(&scene.layout, scene.zones.middle(region)))
}
