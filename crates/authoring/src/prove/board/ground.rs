//! The moves that begin in a room: going somewhere, using something, meeting someone.

use super::{
    ANYWHERE, Fact, Move, Site, SiteId, Test, To, WorldFact,
    builder::{Builder, Midpoint},
};
use crate::prove::PlayerAction;
use rushlight_content::{Condition, Connection, CreatureId, Effect, Kind, NpcId, Region, RegionId};
use rushlight_sim::{
    FloorPlan, Presence, Room, SceneObject, SceneObjectKind,
    rules::{crossing, objects},
};
use std::collections::BTreeMap;

/// A floor plan, with the site of its first room.
#[derive(Clone, Copy)]
struct SceneRooms<'a> {
    region: &'a RegionId,
    plan: &'a FloorPlan,
    first: SiteId,
}

impl Builder<'_> {
    pub(super) fn lay_out(&mut self, plans: &BTreeMap<RegionId, FloorPlan>) {
        let mut scenes = BTreeMap::new();
        for (region, plan) in plans {
            let first = self.sites.len();
            self.sites.extend(
                (0..plan.rooms).map(|_| Site { region: Some(region.clone()), ..Site::default() }),
            );
            let here =
                [region].into_iter().chain(self.campaign.zones_of(region).map(|zone| &zone.id));
            self.entrances.extend(here.map(|id| (id.clone(), first)));
            self.entrances
                .extend(plan.zones.iter().map(|(zone, room, _)| (zone.clone(), first + room)));
            scenes.insert(region, SceneRooms { region, plan, first });
        }
        self.campaign.connections().for_each(|way| self.connect(way, &scenes));
        let mut people = BTreeMap::<_, Vec<_>>::new();
        for &scene in scenes.values() {
            self.add_scene(scene);
            scene.plan.people.iter().for_each(|presence| {
                people.entry(&presence.npc).or_default().push((scene, presence))
            });
        }
        for npc in self.campaign.npcs() {
            self.meet(&npc.id, &people.remove(&npc.id).unwrap_or_default());
        }
    }

    fn connect(&mut self, way: &Connection, scenes: &BTreeMap<&RegionId, SceneRooms>) {
        let campaign = self.campaign;
        let activity = self.activity();
        self.noted.extend((!way.absent).then(|| WorldFact::Present(way.id.clone())));
        for from in [&way.from, &way.to].into_iter().filter(|end| way.leaves(end)) {
            let Some(to) = campaign.region(way.other_end(from)) else { continue };
            let [here, there] = [from, &to.id].map(|end| scenes[campaign.host_of(end)]);
            let arrival = there
                .plan
                .exits
                .iter()
                .find(|(exit, ..)| exit.connection == way.id)
                .map_or(0, |(.., room)| *room);
            let exits = here
                .plan
                .exits
                .iter()
                .filter(|(exit, ..)| exit.connection == way.id && exit.region == *from);
            let is_there = Test::All(vec![
                self.facts.noted(WorldFact::Present(way.id.clone()), true),
                self.facts.noted(WorldFact::Closed(way.id.clone()), false),
                self.facts.test(
                    &Condition::All(crossing::standing_conditions(campaign, way, from)),
                    true,
                ),
            ]);
            for room in exits.flat_map(|(_, rooms, _)| rooms) {
                let action = PlayerAction::Travel { connection: way.id.clone() };
                let going = Move::new(activity, here.first + room)
                    .doing(action, format!("Go to {}", to.name));
                let going = self.arriving(
                    going.of(Kind::Connection, &way.id, None).when(is_there.clone()),
                    &to.id,
                    To::Room(there.first + arrival),
                );
                self.cross(going, way);
            }
        }
    }

    fn cross(&mut self, going: Move, way: &Connection) {
        let Some(lock) = crossing::lock_condition(way) else { return self.add(going) };
        let unlocked = self.facts.noted(WorldFact::Unlocked(way.id.clone()), true);
        let barrier = self.facts.test(&lock, true);
        let mut first =
            going.when(unlocked.clone().not().and(barrier)).causing(crossing::unlocking(way));
        if let Some(Effect::Take(key)) = crossing::unlocking(way).first() {
            first.words += &format!(
                ", using up the {}",
                self.campaign.item(key).map_or(key.as_str(), |key| &key.name)
            );
        }
        self.add(first);
        self.add(going.when(unlocked));
    }

    fn add_scene(&mut self, scene: SceneRooms) {
        let campaign = self.campaign;
        let SceneRooms { region, plan, first } = scene;
        for doorway in &plan.doorways {
            let object = |index: usize| &plan.objects[index].0;
            let needs = doorway.needs.iter().map(|&(index, is_open)| {
                self.facts.noted(WorldFact::Ajar(object(index).key(region)), is_open)
            });
            let test = Test::All(needs.collect());
            let name = &object(doorway.needs[0].0).name;
            let passing = Move::new(self.activity(), first + doorway.from)
                .doing(PlayerAction::Pass { to: doorway.beyond }, format!("Go past “{name}”"));
            self.add(passing.when(test).leading(To::Room(first + doorway.to)));
        }
        for (index, (object, rooms)) in plan.objects.iter().enumerate() {
            let is_passed_shut =
                plan.doorways.iter().any(|doorway| doorway.needs.contains(&(index, false)));
            self.noted.extend(object.starts_open.then(|| WorldFact::Ajar(object.key(region))));
            self.starts(scene, rooms)
                .for_each(|blank| self.handle(&blank, object, region, is_passed_shut));
        }
        for (index, (spawn, rooms)) in plan.creatures.iter().enumerate() {
            for blank in self.starts(scene, rooms) {
                let blank = self.once(&blank, WorldFact::Slain(region.clone(), index));
                self.hunt(&blank, &spawn.creature, Some(spawn.position));
            }
        }
        for (zone, inside) in
            plan.zones.iter().filter_map(|(zone, _, inside)| Some((campaign.region(zone)?, inside)))
        {
            let activity = self.activity();
            for (room, &to) in inside {
                let walking = Move::new(activity, first + room)
                    .doing(PlayerAction::Walk { to }, format!("Walk into {}", zone.name));
                self.add(self.arriving(
                    walking.of(Kind::Region, &zone.id, None),
                    &zone.id,
                    To::Back,
                ));
            }
        }
        campaign
            .region(region)
            .into_iter()
            .chain(campaign.zones_of(region))
            .for_each(|region| self.forage(scene, region));
    }

    /// A blank move of one new activity from each of `rooms`.
    fn starts(&mut self, scene: SceneRooms, rooms: &[Room]) -> impl Iterator<Item = Move> + use<> {
        let activity = self.activity();
        Vec::from_iter(rooms.iter().map(|room| Move::new(activity, scene.first + room))).into_iter()
    }

    /// Herbs and packs come back every day, somewhere that can be walked to from the entrance.
    fn forage(&mut self, scene: SceneRooms, region: &Region) {
        for effects in [&region.on_arrival, &region.on_victory]
            .into_iter()
            .filter(|effects| !effects.is_empty())
        {
            for blank in self.starts(scene, &[0]) {
                self.add(blank.of(Kind::Region, &region.id, None).causing(effects.clone()));
            }
        }
        for resource in region.resources.iter().filter(|row| row.weight > 0.0) {
            let name = self.campaign.item(&resource.item).map_or("", |item| &item.name);
            for blank in self.starts(scene, &[0]) {
                let gathering = blank.doing(
                    PlayerAction::Gather { item: resource.item.clone() },
                    format!("Gather {name}"),
                );
                self.add(
                    gathering
                        .of(Kind::Region, &region.id, None)
                        .causing([Effect::Give(resource.item.clone())]),
                );
            }
        }
        for spawn in region.spawns.iter().filter(|row| row.weight > 0.0) {
            self.starts(scene, &[0]).for_each(|blank| self.hunt(&blank, &spawn.creature, None));
        }
    }

    fn hunt(&mut self, blank: &Move, kind: &CreatureId, near: Option<glam::Vec2>) {
        let Some(creature) = self.campaign.creature(kind) else { return };
        let hunting = blank.doing(
            PlayerAction::Hunt { creature: kind.clone(), near },
            format!("Defeat “{}”", creature.name),
        );
        self.win(&hunting.of(Kind::Creature, kind, None), &creature.stats);
    }

    fn handle(
        &mut self,
        blank: &Move,
        object: &SceneObject,
        region: &RegionId,
        is_passed_shut: bool,
    ) {
        let usage = objects::usage(self.campaign, region, object);
        let key = usage.key;
        let named = object.record.as_ref();
        let doing = |verb: &str| {
            let action = match object.kind {
                SceneObjectKind::Trigger | SceneObjectKind::Trap => {
                    PlayerAction::Walk { to: object.footprint.centre() }
                }
                _ => PlayerAction::Use { object: object.id.clone() },
            };
            let using = blank.doing(action, format!("{verb} “{}”", object.name));
            named.into_iter().fold(using, |using, id| using.of(Kind::Object, id, None))
        };
        let mut using = doing(match object.kind {
            SceneObjectKind::Door | SceneObjectKind::Chest => "Open",
            SceneObjectKind::Pickup => "Take",
            SceneObjectKind::Sign => "Use",
            SceneObjectKind::Trigger | SceneObjectKind::Trap => "Walk into",
        });
        self.attempt(&doing("Try"), object, region);
        if usage.opens {
            let is_shut = self.facts.noted(WorldFact::Ajar(key.clone()), false);
            using = using.when(is_shut).causing([Effect::Open(key.clone())]);
            let again = using.when(self.facts.noted(WorldFact::Used(key.clone()), true));
            self.add(again);
        }
        if object.kind == SceneObjectKind::Door {
            let shutting = doing("Shut")
                .when(self.facts.noted(WorldFact::Ajar(key.clone()), true))
                .causing([Effect::Shut(key.clone())]);
            // Whoever shuts a door that they have opened can open it again, so that seldom matters.
            if is_passed_shut || object.starts_open && named.is_some() {
                self.add(shutting);
            } else {
                self.shuttings.push((self.facts.id(Fact::Open(key.clone())), shutting));
            }
        }
        if !usage.repeats {
            using = self.once(&using, WorldFact::Used(key));
        }
        let to = usage
            .dialogue
            .map_or(To::Back, |tree| self.stop(blank.activity, Midpoint::Greeting(tree.clone())));
        let present = named.and_then(|id| self.campaign.object(id)?.present.as_ref());
        let using = using.when(self.facts.allows(usage.when).and(self.facts.allows(present)));
        self.add(using.causing(usage.effects).leading(to));
    }

    /// Adds failing an object's check and disarming a trap, if its record gives either any effects.
    fn attempt(&mut self, trying: &Move, object: &SceneObject, region: &RegionId) {
        let key = object.key(region);
        let trying = Move {
            action: Some(PlayerAction::Use { object: object.id.clone() }),
            ..trying.clone()
        };
        let on_failure = objects::on_failure(self.campaign, object);
        if !on_failure.is_empty() {
            let unused = trying.when(self.facts.noted(WorldFact::Used(key.clone()), false));
            let failing = self.once(&unused, WorldFact::Botched(key.clone()));
            self.add(
                Move { words: failing.words.clone() + ", and fail", ..failing }
                    .causing(on_failure.to_vec()),
            );
        }
        let on_disarming = objects::on_disarming(self.campaign, object);
        if object.kind == SceneObjectKind::Trap && !on_disarming.is_empty() {
            let disarming = self.once(&trying, WorldFact::Used(key));
            self.add(
                Move { words: format!("Disarm “{}”", object.name), ..disarming }
                    .causing(on_disarming.to_vec()),
            );
        }
    }

    fn meet(&mut self, id: &NpcId, regions: &[(SceneRooms, &Presence)]) {
        let Some(npc) = self.campaign.npc(id) else { return };
        let activity = self.activity();
        let tree = self.campaign.dialogue_of(npc);
        let in_party = Test::is(self.facts.id(Fact::InParty(id.clone())), true);
        let mut meetings = vec![Move::new(activity, ANYWHERE).when(in_party)];
        for (scene, presence) in regions {
            let is_there = self
                .is_at_large(id)
                .and(presence.hours.map_or(Test::TRUE, |(from, until)| Test::Hours(from, until)));
            meetings.extend(
                presence
                    .rooms
                    .iter()
                    .map(|room| Move::new(activity, scene.first + room).when(is_there.clone())),
            );
        }
        for meeting in meetings.into_iter().map(|meeting| meeting.of(Kind::Npc, id, None)) {
            match (tree, &npc.guard) {
                (Some(tree), _) => self.greet(
                    &meeting.doing(
                        PlayerAction::Talk { npc: id.clone() },
                        format!("Talk to {}", npc.name),
                    ),
                    &tree.id,
                ),
                (None, Some(guard)) => {
                    let caught = meeting.when(self.facts.allows(guard.when.as_ref()));
                    self.add(caught.causing([Effect::Fight(id.clone())]));
                }
                (None, None) => {}
            }
        }
    }
}
