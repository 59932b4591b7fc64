//! Does what takes a walk, and sets out again after whatever breaks in on it.

use super::{
    fighting,
    player::{Player, Setback},
    route,
    waiting::{self, Hours},
    walking::{self, Cause, Stop},
};
use glam::Vec2;
use rushlight_content::{ConnectionId, ItemId, NpcId, ObjectId};
use rushlight_nav::{Rect, Shape};
use rushlight_sim::{Command, Event, Passage, SceneObject, SceneObjectKind, World};

/// How many times the party sets out on one errand.
const MOST_STARTS: usize = 200;
/// Someone who stops further than this from a person or an object has not got to them, in pixels.
const REACH: f32 = 105.0;
/// Where the time matters, the party comes this near first, in pixels. What is left then takes a moment.
const LAST_STRETCH: f32 = 120.0;
/// How many times the party runs across a scene that has no way out.
const MOST_DASHES: usize = 8;

/// Something that the party walks somewhere to do.
#[derive(Clone, Copy)]
pub(super) enum Errand<'a> {
    Walk(Vec2),
    Talk(&'a NpcId),
    BeCaught(&'a NpcId),
    Use(&'a ObjectId),
    Gather(&'a ItemId),
    Travel(&'a ConnectionId),
}

/// How an errand is to be done from where things are now.
struct Aim {
    command: Command,
    /// Where the walk will end.
    goal: Vec2,
    /// The ground of whoever or whatever it is for.
    target: Rect,
}

/// Does an errand so that it takes effect within `hours`.
pub(super) fn run(player: &mut Player, errand: Errand, hours: Hours) -> Result<(), Setback> {
    let serial = player.world().scene().serial();
    for _ in 0..MOST_STARTS {
        if let Errand::Travel(connection) = errand
            && player.is_wary
            && player.world().is_fighting()
            && hours.is_none()
        {
            return flee_by(player, connection);
        }
        waiting::get_ready(player, hours)?;
        if player.world().scene().serial() != serial {
            return Err("the party is taken elsewhere on the way".into());
        }
        let Aim { command, goal, target } = aim(player, errand)?;
        player.mark_start();
        let mut early_stop = walking::skirt_hazards(player, goal)?;
        if early_stop.is_none() && matches!(errand, Errand::Use(_)) {
            early_stop = come_to_safe_side(player, target)?;
        }
        if early_stop.is_none() && hours.is_some() {
            early_stop = come_near(player, target)?;
        }
        let has_ordered = early_stop.is_none();
        let stop = match early_stop {
            Some(stop) => stop,
            None if waiting::is_within(
                player.world(),
                hours,
                waiting::time_in_hand(hours) / 4.0,
            ) =>
            {
                walking::obey(player, command)?
            }
            None => continue,
        };
        let is_there = has_ordered && Shape::rect(target).distance_to(stop.place) <= REACH;
        if is_done(player, errand, &stop, is_there)? {
            return Ok(());
        }
    }
    Err("it never comes about".into())
}

/// Runs from the fight: across the scene until the foes give up, or else out of it and back.
pub(super) fn run_away(player: &mut Player) -> Result<(), Setback> {
    fighting::set_ai(player, false)?;
    for _ in 0..MOST_DASHES {
        dash_for_refuge(player)?;
        if !player.world().is_fighting() {
            return Ok(());
        }
        if let Some(connection) = way_out_and_back(player.world()) {
            flee_by(player, &connection)?;
            return run(player, Errand::Travel(&connection), None);
        }
    }
    Err("the party cannot get away".into())
}

/// Takes an exit, and leaves any foes standing.
pub(super) fn flee_by(player: &mut Player, connection: &ConnectionId) -> Result<(), Setback> {
    for _ in 0..MOST_STARTS {
        let stop = walking::obey(player, Command::Travel { connection: connection.clone() })?;
        if has_travelled(&stop) {
            return Ok(());
        }
    }
    Err("the party cannot get away".into())
}

pub(super) fn find_object<'a>(world: &'a World, id: &ObjectId) -> Result<&'a SceneObject, Setback> {
    let layout = world.scene().layout();
    let found = layout.objects.iter().find(|object| object.id == *id && layout.has(&object.node));
    found.ok_or_else(|| Setback::Fault(format!("`{id}` is not here")))
}

/// Waits for whoever or whatever the errand is for, if they are yet to come.
fn aim(player: &mut Player, errand: Errand) -> Result<Aim, Setback> {
    let at =
        |goal: Vec2, command: Command| Aim { command, goal, target: Rect::new(goal, Vec2::ZERO) };
    let using = |world: &World, object: &SceneObject| Aim {
        command: Command::Use { object: object.id.clone() },
        goal: route::beside(world, object.footprint),
        target: object.footprint,
    };
    Ok(match errand {
        Errand::Walk(place) => at(place, walking::move_to(place)),
        Errand::Talk(npc) => {
            at(waiting::for_npc(player, npc)?, Command::TalkTo { npc: npc.clone() })
        }
        Errand::BeCaught(guard) => {
            let place = waiting::for_npc(player, guard)?;
            at(place, walking::move_to(place))
        }
        Errand::Use(id) => {
            if find_object(player.world(), id).is_err() {
                waiting::for_scene(player)?;
            }
            using(player.world(), find_object(player.world(), id)?)
        }
        Errand::Gather(item) => {
            let found = waiting::day_by_day(player, |player| nearest_growth(player.world(), item))?;
            using(player.world(), find_object(player.world(), &found)?)
        }
        Errand::Travel(connection) => {
            let mut exits = player.world().scene().exits();
            let exit = exits.find(|(exit, _)| exit.connection == *connection);
            let (exit, _) = exit.ok_or("there is no such exit here")?;
            at(exit.position, Command::Travel { connection: connection.clone() })
        }
    })
}

/// Nothing is returned unless something has stopped the party on the way.
fn come_near(player: &mut Player, target: Rect) -> Result<Option<Stop>, Setback> {
    if Shape::rect(target).distance_to(player.world().leader().position) <= LAST_STRETCH {
        return Ok(None);
    }
    let near = route::short_of(player.world(), target, LAST_STRETCH);
    let stop = walking::obey(player, walking::move_to(near))?;
    Ok(if stop.cause == Cause::Arrived { None } else { Some(stop) })
}

/// The game walks to an object's nearest side, so where that is on a trigger or a trap the party first goes to
/// another. Nothing is returned unless something has stopped it on the way.
fn come_to_safe_side(player: &mut Player, target: Rect) -> Result<Option<Stop>, Setback> {
    let Some(side) = route::safer_side(player.world(), target) else { return Ok(None) };
    let stop = walking::obey(player, walking::move_to(side))?;
    Ok(if stop.cause == Cause::Arrived { None } else { Some(stop) })
}

/// Whether the walk that ended in `stop` has done the errand. `is_there` says that the errand's own command was
/// given, and that the leader came within reach.
fn is_done(
    player: &mut Player,
    errand: Errand,
    stop: &Stop,
    is_there: bool,
) -> Result<bool, Setback> {
    let events = &stop.news.events;
    Ok(match errand {
        Errand::Walk(place) => {
            if stop.cause == Cause::Story || has_sprung_trap_at(player.world(), stop, place) {
                player.mark_decided();
            }
            stop.cause == Cause::Arrived || stop.cause == Cause::Story
        }
        Errand::Talk(npc) => match &stop.news.catcher {
            Some(guard) => guard == npc,
            None => is_there && events.iter().any(|event| matches!(event, Event::TalkStarted(_))),
        },
        Errand::BeCaught(guard) => match &stop.news.catcher {
            Some(catcher) => catcher == guard,
            None => stop.cause == Cause::Arrived && is_caught_standing(player, guard)?,
        },
        Errand::Use(object) => match stop.cause {
            Cause::Arrived if !is_there => return Err("it is out of reach".into()),
            Cause::Arrived | Cause::Story => is_there,
            Cause::Trapped => is_there && events.contains(&Event::TrapSprung(object.clone())),
            Cause::Waylaid => false,
        },
        Errand::Gather(_) => {
            is_there && events.iter().any(|event| matches!(event, Event::Opened(_)))
        }
        Errand::Travel(_) => has_travelled(stop),
    })
}

/// Stands for a second, which a guard may need to be sure, and says whether this one has caught the party.
fn is_caught_standing(player: &mut Player, guard: &NpcId) -> Result<bool, Setback> {
    for _ in 0..60 {
        if let Some(catcher) = player.tick()?.catcher {
            return Ok(catcher == *guard);
        }
    }
    Ok(false)
}

fn has_travelled(stop: &Stop) -> bool {
    stop.news.events.iter().any(|event| matches!(event, Event::Travelled(_)))
}

fn has_sprung_trap_at(world: &World, stop: &Stop, place: Vec2) -> bool {
    world.scene().layout().objects.iter().any(|trap| {
        route::covers(&trap.area, place)
            && stop.news.events.contains(&Event::TrapSprung(trap.id.clone()))
    })
}

/// The nearest of the day's things to gather that gives `item`. Only those have a picture of their own.
fn nearest_growth(world: &World, item: &ItemId) -> Option<ObjectId> {
    let growths = world.scene().clickable_objects().filter(|object| {
        object.kind == SceneObjectKind::Pickup
            && object.sprite.is_some()
            && object.item.as_ref() == Some(item)
    });
    let gap = |object: &SceneObject| object.footprint.centre().distance(world.leader().position);
    growths.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|object| object.id.clone())
}

/// Runs for the ground that is furthest from the foes, until it is reached or they give up.
fn dash_for_refuge(player: &mut Player) -> Result<(), Setback> {
    let dangers = Vec::from_iter(fighting::foes(player.world()).map(|foe| foe.position));
    let Some(refuge) = route::refuge(player.world(), &dangers) else { return Ok(()) };
    if !walking::set_out_round_hazards(player, refuge)? {
        player.send(walking::move_to(refuge))?;
    }
    while player.world().is_fighting() && player.world().is_on_an_errand() {
        player.tick()?;
    }
    Ok(())
}

/// An open exit that can be come back by. One whose other end does nothing on arrival is best, and then the nearest.
fn way_out_and_back(world: &World) -> Option<ConnectionId> {
    let scene = world.scene();
    let open = scene.exits().filter(|(exit, connection)| {
        !connection.one_way && scene.passage(connection, exit) == Passage::Open
    });
    let best = open.min_by_key(|(exit, connection)| {
        let beyond = world.campaign().region(connection.other_end(&exit.region));
        let greets = beyond.is_some_and(|region| !region.on_arrival.is_empty());
        (greets, exit.position.distance(world.leader().position) as u32)
    });
    best.map(|(exit, _)| exit.connection.clone())
}
