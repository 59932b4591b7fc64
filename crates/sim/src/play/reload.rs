//! Goes on with a game whose content has been edited.

use super::{
    arrival::{self, Entry},
    partner,
    parts::Play,
    party, regions, talk,
};
use crate::rules::variables;
use crate::{
    actor::ActorId,
    content::Content,
    refusal::Refusal,
    scene::{Scene, SceneUse},
};
use rushlight_content::{Campaign, Problem, Region, RegionId};

/// Follows the change from the campaign `before` to the one in `content`.
pub(crate) fn follow_campaign(content: &Content, play: &mut Play, before: &Campaign) {
    let campaign = &content.campaign;
    let was_here = partner::is_here(&play.scene, &play.activity);
    play.watched = None;
    play.state.story.follow_edits(campaign);
    variables::declare(campaign, &mut play.state.story);
    play.follow_landmarks(campaign, &play.landmarks(before));
    let region = play.scene.region.clone();
    let moved = if campaign.region(&region).is_none_or(|region| region.inside.is_some()) {
        arrival::enter(content, play, &campaign.settings().start, Entry::Usual)
    } else if sets_same_scene(before, campaign, &region) {
        Ok(())
    } else {
        set_scene_again(content, play).map_err(Refusal::NoScene)
    };
    if let Err(refusal) = moved {
        play.outbox.narrate(refusal.message());
    }
    play.scene.follow_edits(campaign);
    regions::follow_dungeon(content, play);
    arrival::populate(content, play, play.hero().position);
    talk::resume(content, play, was_here);
}

/// Takes the party's scene from its layouts anew. The party, the fog and an open conversation stay,
/// and so does any NPC whose node has not moved.
pub(crate) fn set_scene_again(content: &Content, play: &mut Play) -> Result<(), Problem> {
    let was_here = partner::is_here(&play.scene, &play.activity);
    let memory = play.scene.memory();
    let visit =
        SceneUse::Visit { day: play.scene.day, seed: play.scene.seed, memory: Some(&memory) };
    let mut scene = Scene::new(content, &play.state, &play.scene.region, visit)?;
    scene.zone = play.scene.zone.clone();
    scene.music = play.scene.music.clone();
    scene.summoned = play.scene.summoned.clone();
    scene.pressed_triggers = play.scene.pressed_triggers.clone();
    let hero = play.hero().position;
    let before = arrival::replace_scene(content, play, scene);
    arrival::populate(content, play, hero);
    for actor in before.actors.iter() {
        let stays =
            play.state.party.has(&actor.id) || has_same_spawn(&before, &play.scene, &actor.id);
        let actors = &mut play.scene.actors;
        if stays && let Some(position) = actors.map.nearest_open(actor.position, 0.0) {
            actors.place(&actor.id, position);
            actors.face(&actor.id, position + actor.facing);
            for stop in before.actors.stops(&actor.id) {
                actors.queue(&actor.id, stop);
            }
        }
    }
    party::look_around(content, play);
    talk::resume(content, play, was_here);
    Ok(())
}

/// Whether two campaigns agree on all that the scene of `region` is set from, beyond its own file.
fn sets_same_scene(before: &Campaign, after: &Campaign, region: &RegionId) -> bool {
    fn inputs(region: &Region) -> impl PartialEq {
        (&region.scene, region.difficulty, &region.spawns, &region.resources)
    }
    before.regions_in_scene(region).map(inputs).eq(after.regions_in_scene(region).map(inputs))
}

fn has_same_spawn(before: &Scene, after: &Scene, id: &ActorId) -> bool {
    let position = |scene: &Scene| Some(scene.layout.npc_spawn(id.npc()?)?.position);
    position(before).is_some() && position(before) == position(after)
}
