//! Putting the party in a scene.

use super::{parts::Play, party, regions};
use crate::{
    combat::sides,
    content::Content,
    npc::residents,
    refusal::Refusal,
    scene::{Scene, SceneUse},
    state::State,
};
use rushlight_content::{ConnectionId, Problem, RegionId};
use rushlight_nav::Vec2;
use std::mem;

/// Where in a region the party arrives.
#[derive(Clone, Copy)]
pub(crate) enum Entry<'a> {
    /// The middle of a zone, or a scene's entrance.
    Usual,
    At(Vec2),
    /// A little way in from this connection's exit.
    By(&'a ConnectionId),
}

/// The first scene of a game.
pub(crate) fn begin(
    content: &Content,
    state: State,
    region: &RegionId,
    entry: Entry,
) -> Result<Play, Problem> {
    let visit = SceneUse::Visit { day: state.story.day(), seed: state.seed, memory: None };
    let scene = Scene::new(content, &state, content.campaign.host_of(region), visit)?;
    let mut play = Play::new(state, scene);
    let at = choose_place(content, &mut play.scene, region, entry);
    play.state.story.region = play.scene.party_region().clone();
    play.arrivals.extend([play.scene.region.clone()].into_iter().chain(play.scene.zone.clone()));
    regions::follow_dungeon(content, &mut play);
    play.state.notebook.note_stop(&play.state.story.region);
    // A game that begins further on shows what a player would see who had just come there.
    if *region != content.campaign.settings().start && !matches!(entry, Entry::At(_)) {
        take_in_the_view(content, &mut play.scene, at);
    }
    populate(content, &mut play, at);
    Ok(play)
}

/// Takes the party to `region`, or changes nothing if its scene cannot be set.
pub(super) fn enter(
    content: &Content,
    play: &mut Play,
    region: &RegionId,
    entry: Entry,
) -> Result<(), Refusal> {
    let host = content.campaign.host_of(region);
    let is_new_scene = *host != play.scene.region;
    let memory_of_here = play.scene.memory();
    let memory = if is_new_scene { play.state.memories.get(host) } else { Some(&memory_of_here) };
    let has_new_view = match entry {
        Entry::By(_) => true,
        Entry::Usual => memory.is_none(),
        Entry::At(_) => false,
    };
    let visit = SceneUse::Visit { day: play.state.story.day(), seed: play.state.seed, memory };
    let scene = Scene::new(content, &play.state, host, visit).map_err(Refusal::NoScene)?;

    play.activity.break_off(&mut play.outbox);
    for member in play.state.party.members() {
        play.encounter.cancel_order(member);
    }
    play.encounter.missiles.clear();
    play.modes.retain(|history| history.crossing.is_none());
    let left = replace_scene(content, play, scene);
    play.state.memories.insert(left.region.clone(), memory_of_here);
    play.state.memories.remove(host);

    let at = choose_place(content, &mut play.scene, region, entry);
    if play.scene.party_region() != left.party_region() {
        let mut entered = if is_new_scene { vec![host.clone()] } else { Vec::new() };
        entered.extend(play.scene.zone.clone());
        regions::note_arrival(content, play, entered);
    }
    if has_new_view {
        take_in_the_view(content, &mut play.scene, at);
    }
    populate(content, play, at);
    Ok(())
}

/// As it comes into open country the party makes out the land round it, though not who is on it.
fn take_in_the_view(content: &Content, scene: &mut Scene, at: Vec2) {
    const VIEW: f32 = 1250.0;
    let is_indoors = |point: Vec2| scene.layout.roofed.iter().any(|room| room.contains(point));
    let is_open_country =
        content.campaign.region(&scene.region).is_some_and(|region| !region.kind.is_indoors());
    if scene.is_fogged && is_open_country && !is_indoors(at) {
        scene.fog.explore_round(at, VIEW, is_indoors);
    }
}

/// Ends whatever cannot outlast a scene, and returns the scene that `scene` replaces.
pub(super) fn replace_scene(content: &Content, play: &mut Play, scene: Scene) -> Scene {
    play.watched = None;
    sides::end_fight(&mut play.arena(content));
    play.state.story.roster.stand_up_the_unhurt();
    residents::forget_old_packs(&mut play.state, &scene);
    mem::replace(&mut play.scene, scene)
}

/// Puts in the scene everyone who should be there and is not. If that includes the hero, it is at `entry`.
pub(crate) fn populate(content: &Content, play: &mut Play, entry: Vec2) {
    party::gather(content, play, entry);
    play.scene.follow_story(content.rules(), &play.state.story);
    residents::sync(content.rules(), &mut play.state, &mut play.scene);
    party::look_around(content, play);
}

/// Returns where the party arrives, and notes the zone there.
fn choose_place(content: &Content, scene: &mut Scene, region: &RegionId, entry: Entry) -> Vec2 {
    let given = match entry {
        Entry::Usual => None,
        Entry::At(at) => Some(at),
        Entry::By(connection) => scene.landing(&content.campaign, connection),
    };
    let at = given.or(scene.zones.middle(region)).unwrap_or(scene.layout.entrance_or_middle());
    scene.zone = scene.zones.at(at).cloned();
    at
}
