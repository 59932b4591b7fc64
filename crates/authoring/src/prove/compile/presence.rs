//! Who and what is in a scene. It mirrors `npc::residents` and `scene::presence`.

use super::{builder::Builder, conditions, party, people};
use crate::prove::model::{Fact, Test};
use rushlight_content::{Npc, NpcId, RegionId};
use rushlight_sim::{FloorPlan, Room, SceneNode};

/// Each way in which an NPC can be in a scene on their feet: its test, and the rooms from which they are then reached.
pub(super) fn stays(builder: &mut Builder, npc: &Npc, scene: &RegionId) -> Vec<(Test, Vec<Room>)> {
    let plan = &builder.plans[scene];
    let mut stays = Vec::new();
    for presence in plan.people.iter().filter(|presence| presence.npc == npc.id) {
        stays.push((
            people::is_at_home(builder, npc).and(people::during(presence.hours)),
            presence.rooms.clone(),
        ));
    }
    if builder.cast.posts.contains_key(&npc.id) {
        for (region, marker, is_there) in people::posts(builder, npc) {
            if builder.campaign.host_of(&region) == scene {
                stays.push((is_there, plan.rooms_of_sent(&npc.id, &region, marker.as_deref())));
            }
        }
    }
    if stays.is_empty() {
        return stays;
    }
    let is_about = Test::all([
        party::has(builder, &npc.id).not(),
        builder.is_set(Fact::Defeated(npc.id.clone())).not(),
        conditions::allows(builder, npc.present.as_ref()),
        is_shown(builder, &npc.id, scene),
    ]);
    stays.into_iter().map(|(is_there, rooms)| (is_about.clone().and(is_there), rooms)).collect()
}

/// The test that nothing keeps an NPC out of the scene that the party is in.
pub(super) fn can_come_to_party(builder: &mut Builder, npc: &Npc) -> Test {
    let is_hidden_here = people::wherever_party_is(builder, |builder, scene| {
        is_shown(builder, &npc.id, scene).not()
    });
    conditions::allows(builder, npc.present.as_ref()).and(is_hidden_here.not())
}

/// The test that no Presence node of a scene hides an NPC's node there.
fn is_shown(builder: &mut Builder, npc: &NpcId, scene: &RegionId) -> Test {
    let plan = &builder.plans[scene];
    let spawn = plan.layout.npc_spawns.iter().find(|spawn| spawn.npc == *npc);
    spawn.map_or(Test::TRUE, |spawn| is_in_scene(builder, plan, &spawn.node))
}

/// The test that the Presence nodes above a node have it in the scene.
pub(super) fn is_in_scene(builder: &mut Builder, plan: &FloorPlan, node: &SceneNode) -> Test {
    let groups = plan
        .layout
        .groups
        .iter()
        .filter(|group| group.node.id == node.id || group.members.contains(&node.id));
    Test::all(groups.map(|group| conditions::is_present(builder, &group.record)))
}

/// The test that an NPC is a guard who minds the party.
pub(super) fn minds_the_party(builder: &mut Builder, npc: &Npc) -> Test {
    npc.guard.as_ref().map_or(Test::FALSE, |guard| conditions::allows(builder, guard.when.as_ref()))
}
