//! What a region's tables put in its scene each day: packs of creatures, and things to gather.

use super::{exits::SceneExit, zones::Zones};
use crate::{
    actor::ActorId,
    dice::{Dice, stable_hash},
    layout::{CreatureSpawn, Layout, SceneObject, SceneObjectKind},
    routine::Resident,
};
use rushlight_content::{
    AssetPath, Campaign, CreatureId, Kind, Region, RegionId, known_files::HERB,
};
use rushlight_nav::{NavMap, Rect, Vec2};

const THINGS_TO_GATHER: u32 = 5;
/// How far a pack keeps from the entrance, the exits and other creatures, in pixels.
const PACK_CLEARANCE: f32 = 450.0;
/// How far a pack's creatures stroll, in pixels.
const PACK_WANDER: f32 = 110.0;
/// Packs gather at markers whose names begin with this, if the scene has any.
pub(crate) const LAIR_PREFIX: &str = "spawn";
/// How many random places are tried for each pack or thing.
const TRIES: usize = 40;

/// One scene on one day.
pub(super) struct Wilds<'a> {
    pub(super) campaign: &'a Campaign,
    pub(super) host: &'a RegionId,
    pub(super) layout: &'a Layout,
    pub(super) zones: &'a Zones,
    pub(super) exits: &'a [SceneExit],
    pub(super) map: &'a mut NavMap,
    pub(super) seed: u64,
    pub(super) day: u32,
}

impl Wilds<'_> {
    /// The day's things to gather.
    pub(super) fn resources(&mut self) -> Vec<SceneObject> {
        let mut objects = Vec::new();
        for region in self.campaign.regions_in_scene(self.host) {
            let name = format!("{} resources {}", self.lasting_id(&region.id), self.day);
            let mut dice = Dice::new(self.seed, &name);
            for number in 1..=THINGS_TO_GATHER {
                let Some(row) = dice.pick(&region.resources, |row| row.weight) else { break };
                let at = self.open_ground(region, &mut dice, &[], 0.0);
                let item = self.campaign.item(&row.item);
                let picture = Rect::new(at - Vec2::new(26.0, 44.0), Vec2::splat(52.0));
                objects.push(SceneObject {
                    id: format!("{}-{number}-day-{}", region.id, self.day).as_str().into(),
                    kind: SceneObjectKind::Pickup,
                    name: item.map(|item| item.name.clone()).unwrap_or_default(),
                    item: Some(row.item.clone()),
                    footprint: Rect::new(at, Vec2::ZERO),
                    silhouettes: [Some(picture), None],
                    sprite: row.sprite.clone().or(AssetPath::try_from(HERB.to_owned()).ok()),
                    ..SceneObject::default()
                });
            }
        }
        objects
    }

    /// The scene's own creatures, and then the day's packs.
    pub(super) fn creatures(&mut self) -> Vec<Resident> {
        let mut creatures = Vec::new();
        for spawn in &self.layout.creature_spawns {
            creatures.push(placed_creature(self.campaign, self.host, spawn));
        }
        let mut lairs = lairs(self.layout);
        for region in self.campaign.regions_in_scene(self.host) {
            let name = format!("{} packs {}", self.lasting_id(&region.id), self.day);
            let mut dice = Dice::new(self.seed, &name);
            for _ in 0..pack_count(region) {
                let Some(row) = dice.pick(&region.spawns, |row| row.weight) else { break };
                let lair = lairs.pop().unwrap_or_else(|| self.lair(region, &mut dice, &creatures));
                let size = dice.between(row.pack.0 as f32..row.pack.1 as f32 + 0.999) as usize;
                for at in self.map.formation(&vec![lair; size], lair, 50.0, 0.0) {
                    let origin = format!("{name} {}", creatures.len());
                    creatures.push(creature(&row.creature, &origin, at, PACK_WANDER));
                }
            }
        }
        creatures
    }

    /// A place for a pack. Beside `others` it would join their fight, and make one that nobody has balanced.
    fn lair(&mut self, region: &Region, dice: &mut Dice, others: &[Resident]) -> Vec2 {
        let others = Vec::from_iter(others.iter().filter_map(|other| other.place));
        let place = self.open_ground(region, dice, &[], PACK_CLEARANCE);
        if others.iter().all(|other| other.distance(place) >= PACK_CLEARANCE) {
            return place;
        }
        // Saves know a creature by what `dice` go on to pick, so the second look has dice of its own.
        let mut dice = Dice::new(self.seed, &format!("lair near {place}"));
        self.open_ground(region, &mut dice, &others, PACK_CLEARANCE)
    }

    /// A random place in `region` that can be walked to, and is `clearance` from the ways in and from `others`.
    /// In a room too small for that, it is the furthest from them that was found.
    fn open_ground(
        &mut self,
        region: &Region,
        dice: &mut Dice,
        others: &[Vec2],
        clearance: f32,
    ) -> Vec2 {
        let entrance = self.layout.entrance_or_middle();
        let Rect { min, max } = wild_area(self.layout, self.zones.middle(&region.id));
        let room = |place: Vec2| {
            let ways_in = self.exits.iter().map(|exit| exit.position).chain([entrance]);
            ways_in
                .chain(others.iter().copied())
                .map(|avoided| avoided.distance(place))
                .fold(f32::INFINITY, f32::min)
        };
        let mut best = entrance;
        for _ in 0..TRIES {
            let place = Vec2::new(dice.between(min.x..max.x), dice.between(min.y..max.y));
            let path = self.map.find_path(entrance, place, 0.0);
            if path.reached && room(place) >= clearance {
                return place;
            }
            if let Some(&end) = path.points.last()
                && room(end) > room(best)
            {
                best = end;
            }
        }
        best
    }

    fn lasting_id(&self, region: &RegionId) -> String {
        self.campaign.lasting_id(Kind::Region, region.as_str())
    }
}

/// How many packs a region has each day.
pub(crate) fn pack_count(region: &Region) -> u32 {
    if region.spawns.is_empty() { 0 } else { region.difficulty.div_ceil(2) }
}

/// The markers at which packs gather. They are taken from the last to the first.
pub(crate) fn lairs(layout: &Layout) -> Vec<Vec2> {
    let markers = layout.markers.iter();
    markers.filter(|(name, _)| name.starts_with(LAIR_PREFIX)).map(|(_, at)| *at).collect()
}

/// Where resources, and packs that have no lair, are put: round the middle of a zone, or else anywhere.
pub(crate) fn wild_area(layout: &Layout, zone_middle: Option<Vec2>) -> Rect {
    match zone_middle {
        Some(middle) => Rect::new(middle, Vec2::ZERO).grown(150.0),
        None => layout.bounds.grown(-100.0),
    }
}

/// The creature that a node of the scene of `host` stands for.
pub(super) fn placed_creature(
    campaign: &Campaign,
    host: &RegionId,
    spawn: &CreatureSpawn,
) -> Resident {
    let origin = format!("{} {}", campaign.lasting_id(Kind::Region, host.as_str()), spawn.node.id);
    creature(&spawn.creature, &origin, spawn.position, spawn.wander)
}

/// `origin` tells it from every other creature in the world.
pub(crate) fn creature(kind: &CreatureId, origin: &str, home: Vec2, wander: f32) -> Resident {
    let id = ActorId::Creature(kind.clone(), stable_hash(origin) as u32);
    Resident { id, place: Some(home), wander, routes: Vec::new(), is_guest: false }
}
