//! Remembers the creatures that the party has met, to tell which one a step means and whether it is dead already.

use super::route;
use glam::Vec2;
use rushlight_content::{CreatureId, RegionId};
use rushlight_sim::{Actor, ActorId, CreatureSpawn, Event, World};
use std::collections::{BTreeMap, BTreeSet};

/// How far beyond its stroll a creature may be from its node, as when the node is on blocked ground.
const SLACK: f32 = 40.0;

/// The creatures that have been seen, in any scene.
#[derive(Clone)]
pub(super) struct Creatures {
    /// Those that no step has hunted yet.
    unclaimed: BTreeMap<ActorId, FirstSight>,
    claimed: BTreeSet<ActorId>,
    /// The unclaimed ones that have fallen since the party came into `region`.
    fallen_here: BTreeSet<ActorId>,
    region: RegionId,
}

/// Where a creature was when it was first seen.
#[derive(Clone)]
struct FirstSight {
    region: RegionId,
    position: Vec2,
    /// Whether it has a node in the scene, and so is not of the day's packs.
    is_placed: bool,
}

impl Creatures {
    pub(super) fn new(world: &World) -> Self {
        let mut creatures = Self {
            unclaimed: BTreeMap::new(),
            claimed: BTreeSet::new(),
            fallen_here: BTreeSet::new(),
            region: world.scene().region().clone(),
        };
        creatures.observe(world, &[]);
        creatures
    }

    /// Follows a command or a tick.
    pub(super) fn observe(&mut self, world: &World, events: &[Event]) {
        let scene = world.scene();
        if self.region != *scene.region() {
            self.region = scene.region().clone();
            self.fallen_here.clear();
        }
        for actor in scene.actors() {
            let ActorId::Creature(kind, _) = &actor.id else { continue };
            let is_known =
                self.unclaimed.contains_key(&actor.id) || self.claimed.contains(&actor.id);
            // A creature that an ability has summoned has no life of its own.
            if is_known || scene.life(&actor.id).is_none() {
                continue;
            }
            let is_its_node = |spawn: &CreatureSpawn| {
                spawn.creature == *kind
                    && spawn.position.distance(actor.position) <= spawn.wander + SLACK
            };
            let sight = FirstSight {
                region: self.region.clone(),
                position: actor.position,
                is_placed: scene.layout().creature_spawns.iter().any(is_its_node),
            };
            self.unclaimed.insert(actor.id.clone(), sight);
        }
        for event in events {
            if let Event::Fell(id) = event
                && self.unclaimed.contains_key(id)
            {
                self.fallen_here.insert(id.clone());
            }
        }
    }

    /// Notes that a step has had this creature, so that no other step counts it.
    pub(super) fn claim(&mut self, id: &ActorId) {
        self.unclaimed.remove(id);
        self.fallen_here.remove(id);
        self.claimed.insert(id.clone());
    }

    /// The creature of this kind, dead or alive, that was first seen nearest to `place`.
    pub(super) fn placed_at(&self, kind: &CreatureId, place: Vec2) -> Option<ActorId> {
        let gap = |sight: &FirstSight| sight.position.distance(place);
        let nearest = self.of_kind(kind).min_by(|a, b| gap(a.1).total_cmp(&gap(b.1)));
        nearest.map(|(id, _)| id.clone())
    }

    /// One of a pack that has been killed here though no step asked for it.
    pub(super) fn spare_kill(&self, kind: &CreatureId) -> Option<ActorId> {
        self.in_packs(kind).find(|id| self.fallen_here.contains(*id)).cloned()
    }

    /// The one of a pack that has the fewest others near it, and then the nearest. A party that `is_wary` takes
    /// on none but the smallest pack that there can be.
    pub(super) fn easiest_in_pack(
        &self,
        world: &World,
        kind: &CreatureId,
        is_wary: bool,
    ) -> Option<ActorId> {
        let scene = world.scene();
        let campaign = world.campaign();
        let rows = campaign.regions_in_scene(scene.region()).flat_map(|region| &region.spawns);
        let smallest =
            rows.filter(|row| row.creature == *kind).map(|row| row.pack.0.max(1)).min()?;
        let range = campaign.settings().behaviour.join_range;
        let crowd = |actor: &Actor| {
            let near = route::fierce_creatures(world)
                .filter(|other| other.position.distance(actor.position) <= range);
            near.count() as u32
        };
        let standing =
            self.in_packs(kind).filter(|id| scene.is_enemy(id)).filter_map(|id| scene.actor(id));
        let gap = |actor: &Actor| actor.position.distance(world.leader().position) as u32;
        let easiest = standing.min_by_key(|actor| {
            (!world.fight().is_fighting(&actor.id), crowd(actor), gap(actor))
        })?;
        if is_wary && !world.is_fighting() && crowd(easiest) > smallest {
            None
        } else {
            Some(easiest.id.clone())
        }
    }

    fn in_packs(&self, kind: &CreatureId) -> impl Iterator<Item = &ActorId> {
        self.of_kind(kind).filter(|(_, sight)| !sight.is_placed).map(|(id, _)| id)
    }

    fn of_kind(&self, kind: &CreatureId) -> impl Iterator<Item = (&ActorId, &FirstSight)> {
        self.unclaimed.iter().filter(move |(id, sight)| {
            sight.region == self.region && matches!(id, ActorId::Creature(its, _) if its == kind)
        })
    }
}
