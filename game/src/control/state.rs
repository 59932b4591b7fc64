//! The game's state as JSON.

use crate::{game::Game, session::Session};
use rushlight_sim::Visibility;
use serde_json::{Value, json};

pub(super) fn state(game: &Game) -> Value {
    let mut state =
        game.session.as_ref().map_or_else(|| json!({ "region": null, "actors": [] }), session);
    state["paused"] = json!(game.options.paused);
    state["content"] = json!({ "revision": game.live.revision(), "problems": game.problems() });
    state
}

fn session(Session { world, viewport, .. }: &Session) -> Value {
    let actors = world.actors().map(|actor| {
        json!({
            "id": actor.id.to_string(),
            "name": actor.name,
            "x": actor.position.x,
            "y": actor.position.y,
            "facing": actor.facing,
            "route": actor.route(),
            "in_sight": world.fog().visibility(actor.position) == Visibility::InSight,
        })
    });
    let log =
        world.log().lines().map(|line| json!({ "speaker": line.speaker(), "text": line.text }));
    let talk = world
        .prompt()
        .map(|prompt| json!({ "npc": prompt.npc, "node": prompt.node, "replies": prompt.replies }));
    let view = viewport.area();
    json!({
        "region": world.region(),
        "seconds": world.seconds(),
        "actors": Value::from_iter(actors),
        "talk": talk,
        "log": Value::from_iter(log),
        "fog": world.fog().is_on(),
        "view": { "x": view.min.x, "y": view.min.y, "width": view.size().x, "height": view.size().y },
    })
}
