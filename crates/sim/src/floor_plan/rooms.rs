//! The rooms of a scene, and those from which a place is reached.

use super::{
    doorways::{self, Doorway},
    ground::Ground,
    patches::{Patches, Room},
    signatures::{self, is_area},
};
use crate::{
    layout::{Layout, SceneObject, SceneObjectKind},
    measures::{REACH, TALK_RANGE},
    scene::Scene,
};
use rushlight_content::RegionId;
use rushlight_nav::{GridError, Rect, Vec2};
use std::collections::{BTreeMap, BTreeSet};

/// What holds everywhere in one room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomPlan {
    /// An open place well inside it.
    pub place: Vec2,
    /// The zone that it is in, if any.
    pub zone: Option<RegionId>,
    /// The triggers and traps that cover it, as indices into the layout's `objects`.
    pub areas: Vec<usize>,
    /// The menaces that see it, as indices into the layout's `creature_spawns`.
    pub menaces: Vec<usize>,
}

/// The rooms and doorways, with the cells that they were found from.
#[derive(Default)]
pub(super) struct Rooms {
    pub(super) plans: Vec<RoomPlan>,
    pub(super) doorways: Vec<Doorway>,
    /// The bounds of a scene that is all one room, and whose cells are therefore not listed.
    plain: Option<Rect>,
    ground: Ground,
    patches: Patches,
    /// For each room, the first room of its enclosure: of the rooms that doorways with no needs join it to.
    enclosures: Vec<Option<Room>>,
}

impl Rooms {
    /// Each of `menaces` sees as far as `sight`.
    pub(super) fn new(scene: &Scene, menaces: &[usize], sight: f32) -> Result<Self, GridError> {
        let layout = &scene.layout;
        let entrance = layout.entrance_or_middle();
        let mut rooms = Self::default();
        if menaces.is_empty() && is_plain(layout) {
            rooms.plain = Some(layout.bounds);
        } else {
            rooms.ground = Ground::new(layout)?;
            let signatures = signatures::label(scene, &rooms.ground, menaces, sight);
            rooms.patches = Patches::new(&rooms.ground, &signatures, entrance);
            rooms.doorways = doorways::find(&rooms.ground, layout, &rooms.patches);
        }
        for room in 0..rooms.patches.room_count {
            let signature = rooms.patches.all[room].signature.clone();
            rooms.plans.push(RoomPlan {
                place: rooms.patches.middle(&rooms.ground, layout, room),
                zone: signature.zone,
                areas: signature.areas,
                menaces: signature.menaces,
            });
        }
        if rooms.plans.is_empty() {
            rooms.plans.push(RoomPlan { place: entrance, ..RoomPlan::default() });
        }
        rooms.enclosures = rooms.find_enclosures(|_| true);
        Ok(rooms)
    }

    /// The room in which someone who is put at `point` stands.
    pub(super) fn at(&self, point: Vec2) -> Room {
        self.nearest_room(point, |_| true)
    }

    /// The rooms in which a walk toward `point` ends within `range` of it.
    pub(super) fn near(&self, point: Vec2, range: f32) -> Vec<Room> {
        self.ends_of_walks(Rect::new(point, Vec2::ZERO), range, &self.enclosures)
    }

    /// The rooms from which someone whose home is `point` is met. They stand on the nearest open ground.
    pub(super) fn meeting(&self, point: Vec2) -> Vec<Room> {
        if self.plain.is_some() {
            return vec![0];
        }
        let Some(cell) = self.ground.nearest(point, |_| true) else { return Vec::new() };
        let cell = &self.ground.cells[cell];
        let is_open = cell.place.distance(point) <= cell.extent;
        self.near(if is_open { point } else { cell.place }, TALK_RANGE)
    }

    /// The rooms from which the object at `index` of the layout is used or, if it is a trap, disarmed.
    pub(super) fn using(&self, index: usize, object: &SceneObject) -> Vec<Room> {
        match object.kind {
            SceneObjectKind::Trigger => Vec::new(),
            SceneObjectKind::Trap => {
                // A trap across a corridor is disarmed from either side.
                let sides = self.find_enclosures(|room| !room.areas.contains(&index));
                self.ends_of_walks(object.footprint, REACH, &sides)
            }
            _ => self.ends_of_walks(object.footprint, REACH, &self.enclosures),
        }
    }

    /// The rooms with ground in `area` that are always joined to the entrance or, with none, the nearest that is.
    pub(super) fn open_ground(&self, area: Rect) -> Vec<Room> {
        let is_joined = |room: Room| self.enclosures[room] == Some(0);
        let mut found = BTreeSet::new();
        for cell in self.ground.cells_in(area) {
            if let Some(room) = self.patches.room_of(cell)
                && is_joined(room)
            {
                found.insert(room);
            }
        }
        if found.is_empty() {
            found.insert(self.nearest_room(area.centre(), is_joined));
        }
        found.into_iter().collect()
    }

    fn nearest_room(&self, point: Vec2, is_wanted: impl Fn(Room) -> bool) -> Room {
        let room_of = |cell: usize| self.patches.room_of(cell);
        let nearest = self.ground.nearest(point, |cell| room_of(cell).is_some_and(&is_wanted));
        nearest.and_then(room_of).unwrap_or(0)
    }

    /// The party walks as near as it can. So this gives, for each enclosure that comes within `range` of
    /// `goal`, the one room that holds its nearest cell.
    fn ends_of_walks(&self, goal: Rect, range: f32, enclosures: &[Option<Room>]) -> Vec<Room> {
        let gap = |place: Vec2| place.distance(place.max(goal.min).min(goal.max));
        if let Some(bounds) = self.plain {
            let nearest = goal.centre().max(bounds.min).min(bounds.max);
            return if gap(nearest) <= range { vec![0] } else { Vec::new() };
        }
        let mut ends: BTreeMap<Room, ((f32, f32), Room)> = BTreeMap::new();
        for cell in self.ground.cells_in(goal.grown(range)) {
            let Some(room) = self.patches.room_of(cell) else { continue };
            let Some(enclosure) = enclosures[room] else { continue };
            let cell = &self.ground.cells[cell];
            // A goal inside an open cell is reached, however short the range.
            if cell.is_overlaid || gap(cell.place) > range.max(cell.extent) {
                continue;
            }
            let distances = (gap(cell.place), cell.place.distance(goal.centre()));
            if ends.get(&enclosure).is_none_or(|(least, _)| distances < *least) {
                ends.insert(enclosure, (distances, room));
            }
        }
        let mut rooms = Vec::from_iter(ends.into_values().map(|(_, room)| room));
        rooms.sort_unstable();
        rooms
    }

    /// The first room of each room's enclosure. A room that cannot be entered is in none.
    fn find_enclosures(&self, can_enter: impl Fn(&RoomPlan) -> bool) -> Vec<Option<Room>> {
        let mut adjacent = vec![Vec::new(); self.plans.len()];
        for doorway in self.doorways.iter().filter(|doorway| doorway.needs.is_empty()) {
            adjacent[doorway.from].push(doorway.to);
        }
        let mut enclosures = vec![None; self.plans.len()];
        for first in 0..self.plans.len() {
            let mut pending = vec![first];
            while let Some(room) = pending.pop() {
                if enclosures[room].is_none() && can_enter(&self.plans[room]) {
                    enclosures[room] = Some(first);
                    pending.extend_from_slice(&adjacent[room]);
                }
            }
        }
        enclosures
    }
}

/// Whether nothing in a layout can divide its ground.
fn is_plain(layout: &Layout) -> bool {
    let divides = |object: &SceneObject| {
        is_area(object) || !object.while_shut.is_empty() || !object.while_open.is_empty()
    };
    layout.nav_regions.is_empty()
        && layout.obstacles.is_empty()
        && layout.regions.is_empty()
        && layout.groups.iter().all(|group| group.obstacles.is_empty())
        && !layout.objects.iter().any(divides)
}
