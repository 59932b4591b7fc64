//! Turns a save into a game in progress.

use super::{
    cache::Cache,
    file::Save,
    fog,
    format2::{
        StoredActor, StoredErrand, StoredGame, StoredMark, StoredMode, StoredModeSetup,
        StoredNotebook, StoredPile, StoredScene, StoredStory,
    },
    log_lines, renames,
};
use super::{characters, format2::StoredScripts, talk_state};
use crate::{
    activity::{Activity, Errand},
    actor::{Actor, ActorId},
    content::Content,
    log::Log,
    measures::{lying, marching, walking},
    message,
    modes::{ModeHistory, ModeSetup},
    npc::residents,
    play::{Play, arrival, partner, party, regions, spyglass, talk},
    routine::Doing,
    scene::{Scene, SceneUse},
    state::{
        Awareness, Checklist, ChecklistEntry, Notebook, Pile, Posture, RegionMemory, Roster, State,
        Story,
    },
};
use crate::{landmarks::Landmarks, rules::variables, state::ScriptMemory};
use rushlight_content::RegionId;
use rushlight_content::{Campaign, Kind, Message, Name, Problem, Settings, Traits};
use rushlight_nav::Vec2;
use std::collections::BTreeSet;

/// Goes on from `save`. The log lists what it names that the campaign no longer has.
pub(crate) fn restore(
    content: &Content,
    Save { mut game, mut cache }: Save,
) -> Result<Play, Problem> {
    let campaign = &content.campaign;
    let own = campaign.settings().identity();
    if let Some(other) = game.campaign.as_ref().filter(|&other| other != own) {
        let message = format!("the save belongs to the campaign `{other}`, and this is `{own}`");
        return Err(Problem::in_file(Settings::PATH, message));
    }
    if renames::follow(&mut game, campaign.renames()) {
        // The cache has the old ids.
        cache = None;
    }
    let mut play = empty_scene(content, &game)?;
    let has_routines = cache.is_some();
    if play.scene.region == game.scene.region {
        restore_activity(content, &mut play, &game);
        restore_scene(content, &mut play, game.scene, cache);
    } else if let Some(cache) = cache {
        play.state.lives = cache.lives;
    }
    let landmarks = game.landmarks.into_iter().map(|(id, nodes)| {
        (id, nodes.into_iter().map(|(node, mark)| (node, restore_mark(mark).0)).collect())
    });
    play.follow_landmarks(campaign, &Landmarks(landmarks.collect()));
    play.state.story.region = play.scene.party_region().clone();
    // A companion who has been sent home still has the last word. So has someone who is due elsewhere, but
    // whom a cutscene has kept.
    let was_here = partner::is_here(&play.scene, &play.activity) && play.staging().is_none();
    residents::forget_old_packs(&mut play.state, &play.scene);
    regions::follow_dungeon(content, &mut play);
    let entrance = play.scene.layout.entrance_or_middle();
    arrival::populate(content, &mut play, entrance);
    if !has_routines {
        for foe in &play.encounter.foes {
            if let Some(life) = play.state.lives.get_mut(foe) {
                life.turn_to(Awareness::Alert, Doing::Fighting);
            }
        }
    }
    talk::resume(content, &mut play, was_here);
    if let Some(connection) = game.spying {
        // The spyglass may have been edited away.
        _ = spyglass::raise(content, &mut play, connection);
    }
    for name in names_in(campaign, &play.state.story) {
        if let Err(fault) = campaign.require(&name) {
            play.outbox.narrate(message::gone_since_save(Message::Plain(fault)));
        }
    }
    play.outbox.events.clear();
    Ok(play)
}

/// The game's state in its scene, or in the campaign's first if that has gone, with nobody in it yet.
fn empty_scene(content: &Content, game: &StoredGame) -> Result<Play, Problem> {
    let campaign = &content.campaign;
    let mut state = State::new(restore_story(campaign, game.story.clone()), game.seed);
    variables::declare(campaign, &mut state.story);
    state.story.region = game.scene.zone.as_ref().unwrap_or(&game.scene.region).clone();
    state.pending_talks = game.pending_talks.clone();
    state.notebook = restore_notebook(game.notebook.clone());
    state.ticks = game.ticks;
    state.dice = game.dice.clone().into();
    state.healed_until = game.healed_until;
    state.timed_until = game.timed_until;
    state.truce = game.truce;
    state.party.set_members(state.story.party(campaign));
    let mut selected = Vec::from_iter(game.selected.iter().map(|id| actor_id(id)));
    selected.retain(|id| state.party.has(id));
    // If none of them is left, everyone stays selected.
    _ = state.party.select(&selected);
    for (region, (is_fogged, stored)) in &game.fogs {
        if let Some(fog) = fog::restore(stored) {
            state.memories.insert(region.clone(), RegionMemory { fog, is_fogged: *is_fogged });
        }
    }

    let known = campaign.region(&game.scene.region);
    let region = campaign.host_of(known.map_or(&campaign.settings().start, |region| &region.id));
    let memory = state.memories.remove(region);
    let seed = game.scene.seed.unwrap_or(game.seed);
    let visit = SceneUse::Visit { day: game.scene.day, seed, memory: memory.as_ref() };
    let scene = Scene::new(content, &state, region, visit)?;
    let mut play = Play::new(state, scene);
    let lines = game.log.lines.iter().cloned().map(log_lines::restore).collect();
    play.outbox.log = Log::resume(lines, game.log.written);
    Ok(play)
}

/// What the party was in the middle of.
fn restore_activity(content: &Content, play: &mut Play, game: &StoredGame) {
    play.scene.zone =
        game.scene.zone.clone().filter(|zone| content.campaign.region(zone).is_some());
    play.encounter.foes = game.foes.iter().map(|id| actor_id(id)).collect();
    for (id, stance) in &game.stances {
        play.encounter.stances.insert(actor_id(id), characters::restore_stance(stance.clone()));
    }
    play.activity = match game.errand.clone() {
        Some(errand) if game.talk.is_none() && game.shop.is_none() => {
            Activity::Approaching(restore_errand(errand))
        }
        _ => Activity::new(game.shop.clone(), game.talk.clone().and_then(talk_state::restore)),
    };
    for history in game.modes.iter().cloned().map(restore_mode) {
        if let Some(mode) = content.customs.mode(&history.name, &history.setup) {
            play.modes.push(history, mode);
        }
    }
    let fog = game.fogs.iter().find(|(region, _)| *region == play.scene.region);
    let viewers = fog.iter().flat_map(|(_, (_, fog))| &fog.viewers).map(|&viewer| viewer.into());
    play.scene.fog.look_from(viewers.collect(), party::sight(content, play));
}

fn restore_scene(content: &Content, play: &mut Play, stored: StoredScene, cache: Option<Cache>) {
    play.scene.music = stored.music;
    play.scene.summoned = stored.summoned.into_iter().collect();
    play.scene.pressed_triggers = stored.pressed_triggers;
    for (point, is_blocked) in stored.set_by_hand {
        play.scene.actors.set_blocked(point.into(), is_blocked);
    }
    match cache {
        Some(cache) => adopt_cache(play, &stored.actors, cache),
        None => place_afresh(content, play, &stored.actors),
    }
}

fn adopt_cache(play: &mut Play, stored: &[StoredActor], cache: Cache) {
    let actors = &mut play.scene.actors;
    let paths_fit = cache.ground == Some(actors.ground_fingerprint());
    let everyone = Vec::from_iter(stored.iter().zip(cache.actors).map(|(stored, cached)| Actor {
        velocity: cached.velocity,
        facing: stored.facing.into(),
        ..Actor::new(actor_id(&stored.id), cached.agent, stored.position.into())
    }));
    actors.adopt(everyone.clone(), cache.crowd, paths_fit);
    if paths_fit {
        play.scene.creatures = cache.packs;
    } else {
        // The scene may have shrunk from under someone.
        for Actor { id, position, .. } in everyone {
            if actors.map.is_blocked(position)
                && let Some(open) = actors.map.nearest_open(position, 0.0)
            {
                actors.place(&id, open);
            }
        }
    }
    play.state.lives = cache.lives;
    play.encounter.missiles = cache.missiles;
}

/// Puts everyone where they stood, and plans their paths anew.
fn place_afresh(content: &Content, play: &mut Play, stored: &[StoredActor]) {
    let actors = &mut play.scene.actors;
    for actor in stored {
        let id = actor_id(&actor.id);
        let mut position = Vec2::from(actor.position);
        if actors.map.is_blocked(position) {
            position = actors.map.nearest_open(position, 0.0).unwrap_or(position);
        }
        if play.state.party.has(&id) {
            actors.add(&id, position, marching(&content.campaign));
        } else if play.state.story.roster.posture(&id) == Posture::Fallen {
            actors.add(&id, position, lying());
        } else if !matches!(id, ActorId::Node(_)) {
            actors.add(&id, position, walking(content.campaign.settings().behaviour.walk_speed));
        }
        actors.stop(&id);
        actors.carry(&id, position, Vec2::ZERO, actor.facing.into());
        for &stop in &actor.stops {
            actors.queue(&id, stop.into());
        }
    }
}

/// Everything that `story` mentions and that content must define.
fn names_in(campaign: &Campaign, story: &Story) -> BTreeSet<Name> {
    let mut names = BTreeSet::new();
    for (quest, stages) in &story.quests {
        names.insert(Name::new(Kind::Quest, quest));
        names.extend(stages.iter().map(|stage| Name::within(Kind::Stage, quest, stage)));
    }
    let lost_items = story.pack.keys().filter(|item| campaign.item(item).is_none());
    names.extend(lost_items.map(|item| Name::new(Kind::Item, item)));
    names.extend(story.visits.keys().map(|region| Name::new(Kind::Region, region)));
    names.extend(
        story.heard.iter().map(|(dialogue, node)| Name::within(Kind::Node, dialogue, node)),
    );
    names.extend(story.roster.party_changes.iter().map(|(npc, _)| Name::new(Kind::Npc, npc)));
    for character in story.roster.characters.values() {
        names.extend(character.talents.values().map(|talent| Name::new(Kind::Talent, talent)));
        names.extend(character.taught.iter().map(|ability| Name::new(Kind::Ability, ability)));
    }
    names.extend(
        story.hero.iter().flat_map(|hero| &hero.class).map(|class| Name::new(Kind::Class, class)),
    );
    let connections = story.unlocked.keys().chain(story.connected.keys());
    names.extend(connections.map(|connection| Name::new(Kind::Connection, connection)));
    names
}

fn restore_notebook(StoredNotebook { tracked, journey, piles }: StoredNotebook) -> Notebook {
    let restore = |StoredPile { scene, position, items }| Pile {
        scene,
        position: position.into(),
        items: items.into_iter().collect(),
    };
    Notebook { tracked, journey, piles: piles.into_iter().map(restore).collect() }
}

pub(super) fn restore_story(campaign: &Campaign, stored: StoredStory) -> Story {
    let remarks = stored.remarks.into_iter().map(|(id, marks)| {
        let list = restore_checklist(campaign.npc(&id).map(ChecklistEntry::remarks), marks);
        (id, list)
    });
    let StoredScripts { fractions, texts, declared, visits, rolls } = stored.scripts;
    let choices = stored.choices.into_iter().map(|(id, marks)| {
        let list = restore_checklist(campaign.dialogue(&id).map(ChecklistEntry::choices), marks);
        (id, list)
    });
    let objectives = stored.objectives.into_iter().map(|(id, marks)| {
        let list = restore_checklist(campaign.region(&id).map(ChecklistEntry::objectives), marks);
        (id, list)
    });
    let everyone =
        stored.characters.into_iter().map(|(id, one)| (actor_id(&id), characters::restore(one)));
    Story {
        flags: stored.flags.into_iter().collect(),
        counters: stored.counters.into_iter().collect(),
        pack: stored.pack.into_iter().collect(),
        gold: stored.gold,
        quests: stored.quests,
        experience: stored.experience,
        reputation: stored.reputation.into_iter().collect(),
        abilities: stored.abilities.into_iter().collect(),
        hours: stored.hours,
        visits: stored.visits.into_iter().collect(),
        heard: stored.heard.into_iter().collect(),
        // These two are filled in from the scene and the game.
        region: RegionId::default(),
        scripts: ScriptMemory {
            fractions: fractions.into_iter().collect(),
            texts: texts.into_iter().collect(),
            declared: declared.into_iter().collect(),
            visits: visits.into_iter().collect(),
            seed: 0,
            rolls,
        },
        remarks: remarks.collect(),
        spawned: stored.spawned,
        choices: choices.collect(),
        objectives: objectives.collect(),
        roster: Roster { characters: everyone.collect(), party_changes: stored.party_changes },
        hero: stored.hero.map(characters::restore_hero),
        checks: characters::restore_checks(stored.checks),
        is_sneaking: stored.is_sneaking,
        opened: stored.opened.into_iter().collect(),
        used: stored.used.into_iter().collect(),
        found_traps: stored.found_traps.into_iter().collect(),
        traded: stored.traded.into_iter().collect(),
        unlocked: stored.unlocked.into_iter().collect(),
        connected: stored.connected.into_iter().collect(),
        alarm: characters::restore_anxiety(stored.alarm),
        ending: stored.ending,
    }
}

fn restore_checklist(entries: Option<Vec<ChecklistEntry>>, marks: Vec<StoredMark>) -> Checklist {
    Checklist::new(entries.unwrap_or_default(), marks.into_iter().map(restore_mark).collect())
}

fn restore_mark(StoredMark { group, words, workings, count }: StoredMark) -> (Traits, u32) {
    (Traits { group, words, workings }, count)
}

fn restore_errand(stored: StoredErrand) -> Errand {
    match stored {
        StoredErrand::Talk(npc) => Errand::Talk(npc),
        StoredErrand::Use(user, object) => Errand::Use(actor_id(&user), object),
        StoredErrand::Travel(leader, connection) => Errand::Travel(actor_id(&leader), connection),
    }
}

fn restore_mode(StoredMode { name, setup, crossing, moves }: StoredMode) -> ModeHistory {
    let StoredModeSetup { difficulty, weather, settings, seed } = setup;
    ModeHistory { name, setup: ModeSetup { difficulty, weather, settings, seed }, crossing, moves }
}

fn actor_id(text: &str) -> ActorId {
    text.into()
}
