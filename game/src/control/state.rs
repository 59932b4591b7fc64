//! The game's state as JSON.

use crate::{
    game::Game,
    hud::{self, Page},
    input,
    session::Session,
    text,
};
use fyrox_ui::UserInterface;
use rushlight_content::Language;
use rushlight_sim::{
    Actor, Passage, Race, SceneView, Visibility, World,
    rules::{characters, levels},
};
use serde_json::{Value, json};
use std::{any::Any, collections::BTreeMap};
use strum::VariantArray;

pub(super) fn state(game: &Game) -> Value {
    let language = game.locale.language();
    let mut state = match &game.session {
        Some(playing) => session(playing, language),
        None => json!({ "region": null, "actors": [] }),
    };
    state["language"] = json!(language.tag());
    state["paused"] = json!(
        game.options.paused || game.session.as_ref().is_some_and(|session| session.is_paused)
    );
    state["console"] = json!(game.hud.console.exchanges.last().map(|(_, answer)| answer));
    state["title"] = json!(game.hud.is_at_title);
    state["announcement"] =
        json!(game.hud.announcement.as_ref().map(|(words, _)| language.text(words)));
    state["saves"] = json!(game.saves());
    state["sounds"] = json!(Vec::from_iter(game.sounds.playing()));
    state["frames"] = json!(game.frames);
    state["content"] = json!({ "revision": game.live.revision(), "problems": game.problems() });
    state
}

/// What the HUD shows.
pub(super) fn screen(game: &Game, ui: &UserInterface) -> Value {
    let panels = &game.hud.panels;
    let button = |name| {
        let middle = panels.button(ui, name).unwrap_or_default().centre();
        json!({ "name": name, "x": middle.x, "y": middle.y })
    };
    json!({
        "labels": text::labels(ui),
        "buttons": Value::from_iter(panels.button_names().map(button)),
        "focus": game.hud.focus.name(panels),
        "pointer": input::pointer(game, ui),
        "page": game.hud.page,
        "pages": Page::VARIANTS,
    })
}

fn session(Session { world, viewport, recent_events, .. }: &Session, language: &Language) -> Value {
    let objects = world.scene().layout().objects.iter().map(|object| {
        let at = object.footprint.centre();
        json!({ "id": object.id, "name": object.name, "x": at.x, "y": at.y, "open": world.scene().is_open(object) })
    });
    let log =
        world.log().lines().map(|line| json!({ "speaker": line.speaker().map(|name| language.text(name)), "text": language.text(&line.message) }));
    let talk = world.prompt().map(|prompt| {
        let mut replies = Vec::new();
        let mut locked = Vec::new();
        for offer in &prompt.offers {
            if offer.number.is_ok() {
                replies.push(language.text(&offer.text));
            } else {
                locked.push(language.text(&offer.text));
            }
        }
        json!({
            "npc": prompt.npc,
            "dialogue": prompt.dialogue,
            "node": prompt.node,
            "replies": replies,
            "locked": locked,
            "odds": Vec::from_iter(prompt.offers.iter().filter(|offer| offer.number.is_ok()).map(|offer| offer.odds.as_ref().map(|odds| odds.percent))),
            "speaker": prompt.speaker,
            "can_leave": world.can_leave_talk(),
        })
    });
    let view = viewport.area();
    let story = world.story();
    json!({
        "region": world.region(),
        "seconds": world.seconds(),
        "world": travel(world),
        "actors": actors(world, world.scene()),
        "characters": BTreeMap::from_iter(world.scene().party().map(|member| (member.id.to_string(), character(world, member)))),
        "spyglass": world.spying().map(|_| json!({ "region": world.shown().region(), "actors": actors(world, world.shown()) })),
        "fighting": world.is_fighting(),
        "fallen": world.has_fallen(),
        "talk": talk,
        "cutscene": world.cutscene().map(|staging| json!({"darkness": staging.darkness, "picture": staging.picture})),
        "shop": world.shop().map(|trader| &trader.id),
        "story": {
            "flags": story.flags(),
            "counters": story.counters(),
            "pack": story.pack(),
            "gold": story.gold(),
            "quests": BTreeMap::from_iter(story.quests().iter().map(|(quest, stages)| (quest, stages.last()))),
            "experience": story.experience(),
            "level": story.level(world.campaign()),
            "reputation": story.reputation(),
            "abilities": story.abilities(),
            "day": story.day(),
            "hour": story.hour(),
            "ending": story.ending(),
            "anxiety": story.anxiety(world.campaign(), None),
        },
        "tracked": world.notebook().tracked,
        "log": Value::from_iter(log),
        "party": Vec::from_iter(world.scene().party().map(|member| &member.id)),
        "selected": world.scene().selected(),
        "objects": Value::from_iter(objects),
        "events": recent_events,
        "fog": world.scene().is_fogged(),
        "options": world.options(),
        "view": { "x": view.min.x, "y": view.min.y, "width": view.size().x, "height": view.size().y },
    })
}

fn travel(world: &World) -> Value {
    let graph = world.graph();
    let exits = world.scene().exits().map(|(exit, way)| {
        let locked = match graph.passage(way, &exit.region) {
            Passage::Locked(reason) => Some(reason.to_string()),
            _ => None,
        };
        json!({ "id": way.id, "to": way.other_end(&exit.region), "x": exit.position.x, "y": exit.position.y, "locked": locked })
    });
    let discovered = world.campaign().regions().filter(|region| graph.is_discovered(region));
    let race = world.ruling_mode().and_then(|mode| (mode as &dyn Any).downcast_ref::<Race>());
    json!({
        "exits": Value::from_iter(exits),
        "offer": world.offer().map(|(_, way)| &way.id),
        "visits": BTreeMap::from_iter(discovered.map(|region| (&region.id, world.story().visits(&region.id)))),
        "weather": world.scene().weather(),
        "modes": Vec::from_iter(world.modes().map(|(name, _)| name)),
        "race": race.map(|race| json!({ "boat": race.boat, "rocks": race.rocks, "hull": race.hull, "length": race.length })),
    })
}

fn character(world: &World, Actor { id, .. }: &Actor) -> Option<Value> {
    let campaign = world.campaign();
    let story = world.story();
    let fighter = characters::fighter(campaign, story, id)?;
    let resources = campaign.ruleset().resources().keys();
    let resources = resources
        .map(|resource| (resource, characters::resource_left(story, id, &fighter, resource)));
    Some(json!({
        "class": story.class_of(campaign, id),
        "level": fighter.level,
        "experience": levels::experience(campaign, story, id),
        "resources": BTreeMap::from_iter(resources),
        "abilities": fighter.totals.abilities,
        "ai": story.uses_ai(id),
        "choice": levels::open_choice(campaign, story, id).map(|choice| choice.talents),
    }))
}

fn actors(world: &World, scene: SceneView) -> Value {
    let describe = |actor: &Actor| {
        let life = scene.life(&actor.id);
        json!({
            "id": actor.id.to_string(),
            "name": actor.name,
            "x": actor.position.x,
            "y": actor.position.y,
            "facing": actor.facing,
            "route": Vec::from_iter(scene.route(&actor.id)),
            "velocity": actor.velocity,
            "equipment": actor.equipment,
            "in_sight": scene.visibility(actor.position) == Visibility::InSight,
            "in_wall": scene.nav_map().walkable().obstacles.iter().any(|wall| wall.distance_to(actor.position) <= 0.0),
            "hit_points": scene.health(&actor.id).map(|health| health.left),
            "statuses": Vec::from_iter(scene.story().statuses(&actor.id).iter().map(|active| &active.id)),
            "order": world.fight().order(&actor.id).map(|_| hud::order(world, &actor.id)),
            "enemy": scene.is_enemy(&actor.id),
            "state": life.map(|life| life.state),
            "doing": scene.doing(&actor.id),
            "patrol": life.and_then(|life| life.patrol()),
            "cone": scene.view_cone(&actor.id),
        })
    };
    scene.actors().map(describe).collect()
}
