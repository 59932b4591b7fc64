//! The fights that the party can pick with creatures.

use super::{
    builder::Builder,
    debts::Debts,
    foes::{self, Foe},
    spoils,
};
use crate::prove::{
    action::PlayerAction,
    model::{Fact, Fight, Label, SiteId, Step, Test},
};
use glam::Vec2;
use rushlight_content::{CreatureId, Kind, Name, RegionId};
use rushlight_sim::{PACK_RANGE, Room};

/// One creature that can be killed.
struct Hunt {
    kind: CreatureId,
    near: Option<Vec2>,
    fight: Fight,
    is_there: Test,
    /// The fact that notes its death, unless others take its place, and the step that does so.
    death: Option<(Fact, Step)>,
}

/// Adds the moves that kill a creature in a room, or a guard who has joined the fight.
pub(super) fn offer(
    builder: &mut Builder,
    site: SiteId,
    scene: &RegionId,
    room: Room,
    debts: &Debts,
) {
    let hunts =
        [placed(builder, scene, room), packs(builder, scene, room), spawned(builder, scene, room)];
    let mut is_any_there = Test::FALSE;
    for hunt in hunts.into_iter().flatten() {
        is_any_there = is_any_there.or(hunt.is_there.clone());
        offer_kill(builder, site, (scene, room), hunt, debts.clone());
    }
    if is_any_there == Test::FALSE {
        return;
    }
    for npc in builder.campaign.npcs().filter(|npc| npc.guard.is_some()) {
        let is_drawn_in = is_any_there.clone().and(foes::is_on_watch(builder, npc, scene));
        if is_drawn_in != Test::FALSE {
            let fight = Fight::Npcs(vec![npc.id.clone()]);
            let need = is_drawn_in.and(foes::can_be_beaten(builder, &fight, &npc.name));
            let mut debts = debts.clone();
            let steps = [spoils::of_npc(builder, npc, &mut debts), builder.go_free(debts)].concat();
            builder.offer(site, foes::defeating(npc, fight), need, steps);
        }
    }
}

fn placed(builder: &mut Builder, scene: &RegionId, room: Room) -> Vec<Hunt> {
    let plan = &builder.plans[scene];
    let mut hunts = Vec::new();
    for (index, spawn) in plan.layout.creature_spawns.iter().enumerate() {
        if plan.creatures[index].contains(&room) {
            let slain = Fact::Slain(scene.clone(), index);
            hunts.push(Hunt {
                kind: spawn.creature.clone(),
                near: Some(spawn.position),
                fight: Fight::Placed(scene.clone(), index, spawn.creature.clone()),
                is_there: foes::is_placed(builder, scene, index),
                death: Some((slain.clone(), builder.mark(slain))),
            });
        }
    }
    hunts
}

fn packs(builder: &Builder, scene: &RegionId, room: Room) -> Vec<Hunt> {
    let mut hunts = Vec::new();
    for region in builder.campaign.regions_in_scene(scene) {
        let is_near = || builder.plans[scene].rooms_of_packs(&region.id).contains(&room);
        for row in foes::packs_of(region).filter(|_| is_near()) {
            hunts.push(Hunt {
                kind: row.creature.clone(),
                near: None,
                fight: Fight::Pack(row.creature.clone(), row.pack.0.max(1)),
                is_there: Test::TRUE,
                death: None,
            });
        }
    }
    hunts
}

fn spawned(builder: &mut Builder, scene: &RegionId, room: Room) -> Vec<Hunt> {
    let plan = &builder.plans[scene];
    let mut hunts = Vec::new();
    for (kind, marker) in builder.cast.spawns.clone() {
        if plan.rooms_at_marker(&marker).contains(&room) {
            let near = plan
                .layout
                .markers
                .get(&marker)
                .copied()
                .unwrap_or(plan.layout.entrance_or_middle());
            let living = Fact::Spawned(scene.clone(), kind.clone(), marker);
            let count = builder.fact(living.clone());
            hunts.push(Hunt {
                fight: Fight::Pack(kind.clone(), 1),
                kind,
                near: Some(near),
                is_there: Test::is_set(count),
                death: Some((living, Step::add(count, -1))),
            });
        }
    }
    hunts
}

fn offer_kill(
    builder: &mut Builder,
    site: SiteId,
    (scene, room): (&RegionId, Room),
    hunt: Hunt,
    mut debts: Debts,
) {
    let Some(creature) = builder.campaign.creature(&hunt.kind) else { return };
    let need = hunt.is_there.and(foes::can_be_beaten(builder, &hunt.fight, &creature.name));
    let (own_fact, death) = hunt.death.unzip();
    let mut killed = Vec::from_iter(death);
    killed.extend(spoils::of_fighter(builder, &creature.stats, &mut debts));
    let has_other = foes::could_spoil_victory(builder, scene, Foe::Creature(own_fact.as_ref()));
    let is_last =
        if has_other == Test::FALSE { Test::TRUE } else { has_helper(builder, &hunt.fight).not() };
    let label = |runs_away| {
        let action = PlayerAction::Hunt { creature: hunt.kind.clone(), near: hunt.near, runs_away };
        let label = Label::new(action, format!("Kill a {}", creature.name))
            .of_record(Name::new(Kind::Creature, &hunt.kind));
        Label { fight: Some(hunt.fight.clone()), ..label }
    };

    let region = builder.plans[scene].rooms[room].zone.as_ref().unwrap_or(scene);
    let steps = [killed.clone(), spoils::of_victory(builder, Some(region), debts.clone())].concat();
    builder.offer(site, label(false), need.clone().and(is_last), steps);
    let steps = [killed, builder.go_free(debts)].concat();
    builder.offer(site, foes::leaving_another(label(true)), need.and(has_other), steps);
}

/// The test that a placed creature has a fierce neighbour, who would keep the fight going.
fn has_helper(builder: &mut Builder, fight: &Fight) -> Test {
    let Fight::Placed(scene, own, _) = fight else { return Test::FALSE };
    let campaign = builder.campaign;
    let plan = &builder.plans[scene];
    let spawns = &plan.layout.creature_spawns;
    let helps = |&other: &usize| {
        other != *own
            && plan.creatures[other] == plan.creatures[*own]
            && spawns[other].position.distance(spawns[*own].position) <= PACK_RANGE
            && campaign.creature(&spawns[other].creature).is_some_and(|creature| !creature.peaceful)
    };
    Test::any((0..spawns.len()).filter(helps).map(|other| foes::is_placed(builder, scene, other)))
}
