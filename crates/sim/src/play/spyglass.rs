//! Watching the next region from an exit.

use super::{
    parts::{Play, Watched},
    party, travel,
};
use crate::{
    content::Content,
    message,
    npc::{
        guards::{self, Watch},
        residents, walking,
    },
    refusal::Refusal,
    scene::{Scene, SceneUse},
};
use rushlight_content::ConnectionId;

/// Looks through the spyglass at the exit where the leader stands.
pub(crate) fn raise(content: &Content, play: &mut Play, id: ConnectionId) -> Result<(), Refusal> {
    let campaign = &content.campaign;
    let far_end = match travel::offer(content, play) {
        Some((exit, connection))
            if connection.id == id && connection.spyglass && !play.encounter.is_on() =>
        {
            campaign.host_of(connection.other_end(&exit.region))
        }
        _ => return Err(Refusal::NoWay(message::no_spyglass())),
    };
    if *far_end == play.scene.region {
        return Err(Refusal::NoWay(message::no_spyglass()));
    }
    let visit =
        SceneUse::Visit { day: play.state.story.day(), seed: play.state.seed, memory: None };
    let mut scene = Scene::new(content, &play.state, far_end, visit).map_err(Refusal::NoScene)?;
    party::interrupt(play);
    scene.is_fogged = false;
    // A guest could otherwise be in both scenes at once.
    let mut guests = residents::guests(campaign, &play.scene);
    guests.extend(residents::guests(campaign, &scene));
    let with_the_party =
        guests.into_iter().filter(|&npc| play.scene.actors.get(&npc.into()).is_some());
    scene.barred = with_the_party.cloned().collect();
    let focus = scene.landing(campaign, &id).unwrap_or(scene.layout.entrance_or_middle());
    residents::forget_old_packs(&mut play.state, &scene);
    residents::sync(content.rules(), &mut play.state, &mut scene);
    play.watched = Some(Watched { connection: id, scene, focus });
    Ok(())
}

/// Moves the watched scene on, if there is one. What happens there is not reported.
pub(super) fn tick(content: &Content, play: &mut Play) {
    let Play { state, watched: Some(Watched { scene, .. }), outbox, .. } = play else { return };
    let rules = content.rules();
    scene.actors.tick();
    residents::sync_if_due(rules, state, scene);
    walking::tick(rules.campaign, state, scene, None);
    for guard in guards::on_duty(state, scene) {
        Watch { rules, state, scene, outbox, is_party_talking: false }.tick(&guard);
    }
}
