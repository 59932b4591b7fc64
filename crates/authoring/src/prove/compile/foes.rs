//! Who can be in a fight, and whether the party can beat them.

use super::{
    builder::{Builder, FightOdds},
    presence,
};
use crate::prove::{
    action::PlayerAction,
    model::{Fact, Fight, Label, Test},
};
use rushlight_content::{Kind, Name, Npc, NpcId, Region, RegionId, Spawn};

/// Someone who is being felled.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Foe<'a> {
    Npc(&'a NpcId),
    /// It has the fact that counts it, unless it is one of a pack.
    Creature(Option<&'a Fact>),
}

pub(super) fn can_be_beaten(builder: &mut Builder, fight: &Fight, name: &str) -> Test {
    match builder.odds.get(fight) {
        None => Test::TRUE,
        Some(FightOdds::Doubtful) => {
            builder.unknown(format!("a fight with {name} that the party's AI never won"))
        }
        Some(FightOdds::Hopeless) => Test::FALSE,
    }
}

pub(super) fn is_on_watch(builder: &mut Builder, npc: &Npc, scene: &RegionId) -> Test {
    let is_there =
        Test::any(presence::stays(builder, npc, scene).into_iter().map(|(is_there, _)| is_there));
    if is_there == Test::FALSE {
        is_there
    } else {
        is_there.and(presence::minds_the_party(builder, npc))
    }
}

/// The test that a creature which a scene places is there, and alive.
pub(super) fn is_placed(builder: &mut Builder, scene: &RegionId, index: usize) -> Test {
    let plan = &builder.plans[scene];
    let is_present = presence::is_in_scene(builder, plan, &plan.layout.creature_spawns[index].node);
    builder.is_set(Fact::Slain(scene.clone(), index)).not().and(is_present)
}

/// The rows of a region's `spawns` that can make a pack.
pub(super) fn packs_of(region: &Region) -> impl Iterator<Item = &Spawn> {
    region.spawns.iter().filter(|row| region.difficulty > 0 && row.weight > 0.0 && row.pack.1 > 0)
}

/// The test that a scene has an `on_victory`, and someone besides `felled` who could be in the fight. A party that
/// then runs from them has had no victory.
pub(super) fn could_spoil_victory(builder: &mut Builder, scene: &RegionId, felled: Foe) -> Test {
    let campaign = builder.campaign;
    if campaign.regions_in_scene(scene).all(|region| region.on_victory.is_empty()) {
        return Test::FALSE;
    }
    let mut others =
        vec![Test::Always(campaign.regions_in_scene(scene).flat_map(packs_of).next().is_some())];
    for index in 0..builder.plans[scene].creatures.len() {
        if felled != Foe::Creature(Some(&Fact::Slain(scene.clone(), index))) {
            others.push(is_placed(builder, scene, index));
        }
    }
    for (kind, marker) in builder.cast.spawns.clone() {
        let living = Fact::Spawned(scene.clone(), kind, marker);
        let least = if felled == Foe::Creature(Some(&living)) { 2 } else { 1 };
        others.push(Test::AtLeast(builder.fact(living), least));
    }
    for guard in campaign.npcs().filter(|npc| npc.guard.is_some() && felled != Foe::Npc(&npc.id)) {
        others.push(is_on_watch(builder, guard, scene));
    }
    Test::any(others)
}

pub(super) fn defeating(npc: &Npc, fight: Fight) -> Label {
    let label =
        Label::new(PlayerAction::Defeat { npc: npc.id.clone() }, format!("Defeat {}", npc.name));
    Label { fight: Some(fight), ..label.of_record(Name::new(Kind::Npc, &npc.id)) }
}

pub(super) fn leaving_another(label: Label) -> Label {
    Label { words: format!("{}, with another foe still standing", label.words), ..label }
}
