//! Who can be met in a scene, when, and from which rooms.

use super::{patches::Room, rooms::Rooms};
use crate::{npc::residents, scene::Scene};
use rushlight_content::{Appointment, Campaign, Npc, NpcId, RegionId};
use rushlight_nav::Vec2;
use std::collections::BTreeSet;

/// Where someone is for a part of the day.
#[derive(Clone, Debug, PartialEq)]
pub struct Presence {
    /// Who is there.
    pub npc: NpcId,
    /// From the first hour up to the second, or else all day.
    pub hours: Option<(f32, f32)>,
    /// The rooms from which they can be talked to.
    pub rooms: Vec<Room>,
}

/// Everyone whom their record, their schedule or the scene's regions put in `scene`.
pub(super) fn find(campaign: &Campaign, scene: &Scene, rooms: &Rooms) -> Vec<Presence> {
    let guests = residents::guests(campaign, scene);
    let mut people = Vec::new();
    for npc in campaign.npcs() {
        for (hours, entry) in stays(campaign, &scene.region, npc, guests.contains(&npc.id)) {
            let places = places_of(scene, npc, entry);
            let mut near = BTreeSet::from_iter(places.iter().flat_map(|&at| rooms.meeting(at)));
            if places.is_empty() {
                near.insert(0);
            }
            people.push(Presence { npc: npc.id.clone(), hours, rooms: near.into_iter().collect() });
        }
    }
    people
}

/// The hours of a stay, unless it lasts all day, and its entry in a schedule if it has one.
type Stay<'a> = (Option<(f32, f32)>, Option<&'a Appointment>);

/// Each stretch of the day that `npc` spends in the scene of `here`.
fn stays<'a>(campaign: &Campaign, here: &RegionId, npc: &'a Npc, is_guest: bool) -> Vec<Stay<'a>> {
    if is_guest || npc.schedule.is_empty() && campaign.host_of(&npc.region) == here {
        return vec![(None, None)];
    }
    let mut stays = Vec::new();
    for (entry, next) in npc.schedule.iter().zip(npc.schedule.iter().cycle().skip(1)) {
        if campaign.host_of(entry.region.as_ref().unwrap_or(&npc.region)) == here {
            let hours = if entry.hour == next.hour { None } else { Some((entry.hour, next.hour)) };
            stays.push((hours, Some(entry)));
        }
    }
    stays
}

/// The corners of their routes, or else where they stand. There are none if the scene gives them no place.
fn places_of(scene: &Scene, npc: &Npc, entry: Option<&Appointment>) -> Vec<Vec2> {
    let layout = &scene.layout;
    let spawn = layout.npc_spawn(&npc.id);
    let own = entry.filter(|entry| entry.has_own_pastime());
    let names = own.map(|entry| &entry.routes).or(spawn.map(|spawn| &spawn.routes));
    let routes = layout
        .routes
        .iter()
        .filter(|route| names.is_some_and(|names| names.contains(&route.node.name)));
    let corners = Vec::from_iter(routes.flat_map(|route| &route.points).map(|(corner, _)| *corner));
    if !corners.is_empty() {
        return corners;
    }
    let marker = |name: &Option<String>| layout.markers.get(name.as_ref()?).copied();
    let region = entry.and_then(|entry| entry.region.as_ref()).unwrap_or(&npc.region);
    let home = (own.and_then(|entry| marker(&entry.marker)))
        .or(spawn.map(|spawn| spawn.position))
        .or(marker(&npc.marker))
        .or(scene.zones.middle(region));
    Vec::from_iter(home)
}
