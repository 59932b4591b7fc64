//! Turns a game in progress into a save.
//!
//! Each type is taken apart field by field, so that a new field cannot be left out by accident.

use super::{
    cache::{CACHE_VERSION, Cache, CachedActor},
    file::Save,
    fog,
    format2::{
        StoredActor, StoredErrand, StoredGame, StoredLog, StoredMark, StoredMode, StoredModeSetup,
        StoredNotebook, StoredPile, StoredScene, StoredStory,
    },
    log_lines,
};
use super::{characters, format2::StoredScripts, talk_state};
use crate::state::ScriptMemory;
use crate::{
    activity::Errand,
    actor::{Actor, ActorId},
    combat::Encounter,
    modes::{ModeHistory, ModeSetup},
    play::Play,
    scene::Scene,
    state::{Checklist, Notebook, Pile, Roster, State, Story},
};
use rushlight_content::{Campaign, Traits};

/// Everything that later play depends on, apart from content and the player's options.
pub(crate) fn capture(campaign: &Campaign, play: &Play) -> Save {
    let Play {
        state,
        scene,
        encounter,
        activity,
        modes,
        watched,
        outbox,
        arrivals: _,
        is_unseen: _,
    } = play;
    let State {
        story,
        party,
        notebook,
        lives,
        memories,
        seed,
        dice,
        ticks,
        healed_until,
        timed_until,
        truce,
        pending_talks,
    } = state;
    let landmarks = play.landmarks(campaign).0.into_iter().map(|(id, nodes)| {
        (id, nodes.into_iter().map(|(node, traits)| (node, store_mark(traits, 0))).collect())
    });
    let Encounter { foes, stances, missiles, news: _, tally: _ } = encounter;
    let fogs_elsewhere = memories.iter().map(|(id, memory)| (id, memory.is_fogged, &memory.fog));
    let fogs = fogs_elsewhere.chain([(&scene.region, scene.is_fogged, &scene.fog)]);
    let game = StoredGame {
        campaign: Some(campaign.settings().identity().to_owned()),
        renames: campaign.renames().to_vec(),
        seed: *seed,
        ticks: *ticks,
        dice: dice.clone().into(),
        healed_until: *healed_until,
        timed_until: *timed_until,
        truce: *truce,
        story: store_story(story.clone()),
        notebook: store_notebook(notebook.clone()),
        selected: party.selected().iter().map(ActorId::to_string).collect(),
        scene: store_scene(scene),
        foes: foes.iter().map(ActorId::to_string).collect(),
        stances: stances
            .iter()
            .map(|(id, stance)| (id.to_string(), characters::store_stance(stance.clone())))
            .collect(),
        errand: activity.errand().cloned().map(store_errand),
        talk: activity.conversation().cloned().map(talk_state::store),
        pending_talks: pending_talks.clone(),
        landmarks: landmarks.collect(),
        shop: activity.trader().cloned(),
        spying: watched.as_ref().map(|watched| watched.connection.clone()),
        modes: modes.iter().map(|(history, _)| store_mode(history.clone())).collect(),
        log: StoredLog {
            lines: outbox.log.lines().cloned().map(log_lines::store).collect(),
            written: outbox.log.written(),
        },
        fogs: fogs.map(|(id, is_on, fog)| (id.clone(), (is_on, fog::store(fog)))).collect(),
    };
    let actors = &scene.actors;
    let paths_fit = actors.crowd().is_current(&actors.map);
    let cache = Cache {
        version: CACHE_VERSION,
        ground: if paths_fit { Some(actors.ground_fingerprint()) } else { None },
        crowd: actors.crowd().clone(),
        actors: actors
            .iter()
            .map(|&Actor { velocity, agent, .. }| CachedActor { velocity, agent })
            .collect(),
        lives: lives.clone(),
        packs: scene.creatures.clone(),
        missiles: missiles.clone(),
    };
    Save { game, cache: Some(cache) }
}

fn store_notebook(Notebook { tracked, journey, piles }: Notebook) -> StoredNotebook {
    let store = |Pile { scene, position, items }| StoredPile {
        scene,
        position: position.into(),
        items: Vec::from_iter(items),
    };
    StoredNotebook { tracked, journey, piles: piles.into_iter().map(store).collect() }
}

fn store_story(story: Story) -> StoredStory {
    let Story {
        flags,
        counters,
        pack,
        gold,
        quests,
        experience,
        reputation,
        abilities,
        hours,
        visits,
        heard,
        // The party's scene says it.
        region: _,
        scripts: ScriptMemory { fractions, texts, declared, visits: node_visits, seed: _, rolls },
        remarks,
        spawned,
        choices,
        objectives,
        roster: Roster { characters: everyone, party_changes },
        hero,
        checks,
        is_sneaking,
        opened,
        used,
        found_traps,
        traded,
        unlocked,
        connected,
        alarm,
        ending,
    } = story;
    StoredStory {
        flags: Vec::from_iter(flags),
        counters: Vec::from_iter(counters),
        pack: Vec::from_iter(pack),
        gold,
        quests,
        experience,
        reputation: Vec::from_iter(reputation),
        abilities: Vec::from_iter(abilities),
        hours,
        visits: Vec::from_iter(visits),
        heard: Vec::from_iter(heard),
        scripts: StoredScripts {
            fractions: Vec::from_iter(fractions),
            texts: Vec::from_iter(texts),
            declared: Vec::from_iter(declared),
            visits: Vec::from_iter(node_visits),
            rolls,
        },
        remarks: remarks.into_iter().map(|(id, list)| (id, store_marks(&list))).collect(),
        spawned,
        choices: choices.into_iter().map(|(id, list)| (id, store_marks(&list))).collect(),
        objectives: objectives.into_iter().map(|(id, list)| (id, store_marks(&list))).collect(),
        party_changes,
        characters: everyone
            .into_iter()
            .map(|(id, one)| (id.to_string(), characters::store(one)))
            .collect(),
        hero: hero.map(characters::store_hero),
        checks: characters::store_checks(checks),
        is_sneaking,
        opened: Vec::from_iter(opened),
        used: Vec::from_iter(used),
        found_traps: Vec::from_iter(found_traps),
        traded: Vec::from_iter(traded),
        unlocked: Vec::from_iter(unlocked),
        connected: Vec::from_iter(connected),
        alarm: characters::store_anxiety(alarm),
        ending,
    }
}

fn store_marks(list: &Checklist) -> Vec<StoredMark> {
    list.marks().into_iter().map(|(traits, count)| store_mark(traits, count)).collect()
}

fn store_mark(Traits { group, words, workings }: Traits, count: u32) -> StoredMark {
    StoredMark { group, words, workings, count }
}

fn store_scene(scene: &Scene) -> StoredScene {
    let actors = scene.actors.iter().map(|actor| StoredActor {
        id: actor.id.to_string(),
        position: actor.position.into(),
        facing: actor.facing.into(),
        stops: scene.actors.stops(&actor.id).map(Into::into).collect(),
    });
    let set_by_hand = scene.actors.set_by_hand().iter();
    StoredScene {
        region: scene.region.clone(),
        zone: scene.zone.clone(),
        day: scene.day,
        seed: Some(scene.seed),
        actors: actors.collect(),
        set_by_hand: set_by_hand.map(|&(point, is_blocked)| (point.into(), is_blocked)).collect(),
        music: scene.music.clone(),
        summoned: scene.summoned.iter().cloned().collect(),
        pressed_triggers: scene.pressed_triggers.clone(),
    }
}

fn store_errand(errand: Errand) -> StoredErrand {
    match errand {
        Errand::Talk(npc) => StoredErrand::Talk(npc),
        Errand::Use(user, object) => StoredErrand::Use(user.to_string(), object),
        Errand::Travel(leader, connection) => StoredErrand::Travel(leader.to_string(), connection),
    }
}

fn store_mode(ModeHistory { name, setup, crossing, moves }: ModeHistory) -> StoredMode {
    let ModeSetup { difficulty, weather, settings, seed } = setup;
    StoredMode {
        name,
        setup: StoredModeSetup { difficulty, weather, settings, seed },
        crossing,
        moves,
    }
}
