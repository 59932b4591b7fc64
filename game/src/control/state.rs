//! The game's state as JSON.

use crate::{game::Game, session::Session};
use rushlight_sim::Visibility;
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub(super) fn state(game: &Game) -> Value {
    let mut state =
        game.session.as_ref().map_or_else(|| json!({ "region": null, "actors": [] }), session);
    state["paused"] = json!(game.options.paused);
    state["console"] = json!(game.hud.console.exchanges.last().map(|(_, answer)| answer));
    state["frames"] = json!(game.frames);
    state["content"] = json!({ "revision": game.live.revision(), "problems": game.problems() });
    state
}

fn session(Session { world, viewport, events, .. }: &Session) -> Value {
    let actors = world.actors().map(|actor| {
        json!({
            "id": actor.id.to_string(),
            "name": actor.name,
            "x": actor.position.x,
            "y": actor.position.y,
            "facing": actor.facing,
            "route": Vec::from_iter(world.route(&actor.id)),
            "velocity": actor.velocity,
            "equipment": actor.equipment,
            "in_sight": world.visibility(actor.position) == Visibility::InSight,
        })
    });
    let objects = world.layout().objects.iter().map(|object| {
        let at = object.footprint.centre();
        json!({ "id": object.id, "name": object.name, "x": at.x, "y": at.y, "open": world.is_open(object) })
    });
    let log =
        world.log().lines().map(|line| json!({ "speaker": line.speaker(), "text": line.text }));
    let talk = world
        .prompt()
        .map(|prompt| {
        let (replies, locked): (Vec<_>, Vec<_>) = prompt.offers.iter().partition(|offer| offer.number.is_ok());
        let [replies, locked] = [replies, locked].map(|offers| Vec::from_iter(offers.iter().map(|offer| &offer.text)));
        json!({ "npc": prompt.npc, "dialogue": prompt.dialogue, "node": prompt.node, "replies": replies, "locked": locked })
    });
    let (view, story) = (viewport.area(), world.story());
    json!({
        "region": world.region(),
        "seconds": world.seconds(),
        "actors": Value::from_iter(actors),
        "talk": talk,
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
        },
        "log": Value::from_iter(log),
        "party": Vec::from_iter(world.party().map(|member| &member.id)),
        "selected": world.selected(),
        "objects": Value::from_iter(objects),
        "events": events.0,
        "fog": world.is_fogged(),
        "options": world.options(),
        "view": { "x": view.min.x, "y": view.min.y, "width": view.size().x, "height": view.size().y },
    })
}
