//! Taking exits, and fast travel.

use super::{
    arrival::{self, Entry},
    effects,
    parts::Play,
    party,
};
use crate::{
    activity::{Activity, Errand},
    content::Content,
    event::Event,
    graph::{Locks, WorldGraph, WorldRoute},
    message,
    modes::{ModeHistory, ModeSetup},
    refusal::Refusal,
    rules::crossing::{self, Passage},
    scene::SceneExit,
    sky,
};
use rushlight_content::{Connection, ConnectionId, Lock, Message, RegionId};

/// The nearest exit that the leader is near enough to take, unless the party is busy.
pub(crate) fn offer<'a>(
    content: &'a Content,
    play: &'a Play,
) -> Option<(&'a SceneExit, &'a Connection)> {
    if play.activity.is_talking() || play.modes.ruling().is_some() {
        return None;
    }
    let gap = |exit: &SceneExit| exit.position.distance(play.leader().position);
    let near =
        play.view(content).exits().filter(|(exit, connection)| gap(exit) <= connection.radius);
    near.min_by(|a, b| gap(a.0).total_cmp(&gap(b.0)))
}

/// The way that fast travel would take, or why there is none.
pub(crate) fn fast_route(
    content: &Content,
    play: &Play,
    to: &RegionId,
) -> Result<WorldRoute, Refusal> {
    content.campaign.find_region(to).map_err(Refusal::Unknown)?;
    if play.encounter.is_on() {
        return Err(Refusal::NoWay(message::no_fast_travel_in_fight()));
    }
    if let Some((history, _)) = play.modes.iter().find(|(_, mode)| !mode.allows_fast_travel()) {
        return Err(Refusal::NoWay(message::no_fast_travel_in_mode(Message::of_id(&history.name))));
    }
    match graph(content, play).known_route(play.scene.party_region(), to) {
        Some(route) if route.regions.len() > 1 => Ok(route),
        _ => Err(Refusal::NoWay(message::no_known_way())),
    }
}

pub(super) fn fast_travel(
    content: &Content,
    play: &mut Play,
    to: &RegionId,
) -> Result<(), Refusal> {
    let WorldRoute { regions, hours, .. } = fast_route(content, play, to)?;
    let last_but_one = &regions[regions.len() - 2];
    let last = graph(content, play).connections_between(last_but_one, to, Locks::Heeded).next();
    let last = last.map(|connection| connection.id.clone());
    let before = play.state.notebook.journey.clone();
    for region in &regions[..regions.len() - 1] {
        play.state.notebook.note_stop(region);
    }
    let entry = last.as_ref().map_or(Entry::Usual, Entry::By);
    arrive(content, play, to, entry, hours).inspect_err(|_| play.state.notebook.journey = before)
}

/// Crosses from where the leader stands, or walks to the exit first.
pub(super) fn travel(content: &Content, play: &mut Play, id: ConnectionId) -> Result<(), Refusal> {
    let Some((exit, connection)) = find_exit(content, play, &id) else {
        return Err(Refusal::NoWay(message::no_such_exit(Message::plain(id))));
    };
    if exit.position.distance(play.leader().position) <= connection.radius {
        return set_out(content, play, &id);
    }
    party::move_to(content, play, exit.position);
    play.activity = Activity::Approaching(Errand::Travel(play.state.party.leader().clone(), id));
    Ok(())
}

/// Crosses a connection whose exit the leader is at, or begins the mode that must be won to cross it.
pub(super) fn set_out(
    content: &Content,
    play: &mut Play,
    id: &ConnectionId,
) -> Result<(), Refusal> {
    let is_near = |(exit, connection): &(SceneExit, &Connection)| {
        exit.position.distance(play.leader().position) <= connection.radius
    };
    let Some((exit, connection)) = find_exit(content, play, id).filter(is_near) else {
        return Err(Refusal::NoWay(message::way_blocked()));
    };
    let passage = crossing::passage(content.rules(), &play.state.story, connection, &exit.region);
    if let Passage::Locked(reason) = passage {
        return Err(Refusal::NoWay(reason));
    }
    party::interrupt(play);
    // A first-traversal mode is played only until it has been won.
    let is_won = connection.lock == Lock::FirstTraversal && passage == Passage::Open;
    let setup = mode_setup(content, play, connection, &exit.region);
    if let Some(name) = &connection.mode
        && !is_won
        && let Some(mode) = content.customs.mode(name, &setup)
    {
        play.modes.push(ModeHistory::new(name, setup, Some(id.clone())), mode);
    } else {
        cross(content, play, id);
    }
    Ok(())
}

/// Ticks the top mode. Winning one that guards a connection crosses it.
pub(super) fn tick_mode(content: &Content, play: &mut Play) {
    let Some((ModeHistory { name, crossing, .. }, won)) = play.modes.tick() else { return };
    play.outbox.report(Event::ModeEnded { mode: name, won });
    match crossing {
        Some(connection) if won => cross(content, play, &connection),
        Some(_) => play.outbox.narrate(message::crossing_lost()),
        None => {}
    }
}

fn cross(content: &Content, play: &mut Play, id: &ConnectionId) {
    let Some((exit, connection)) = find_exit(content, play, id) else { return };
    let hours = graph(content, play).hours(connection);
    let effects = crossing::effects(&play.state.story, connection);
    match arrive(content, play, connection.other_end(&exit.region), Entry::By(id), hours) {
        Ok(()) => {
            for list in &effects {
                effects::cause(content, play, list);
            }
        }
        Err(refusal) => play.outbox.narrate(refusal.message()),
    }
}

fn arrive(
    content: &Content,
    play: &mut Play,
    to: &RegionId,
    entry: Entry,
    hours: f32,
) -> Result<(), Refusal> {
    // The clock moves first, so that the new scene's herbs and packs are those of the day of arrival.
    let departure = play.state.story.hours;
    play.state.story.hours += f64::from(hours);
    if let Err(refusal) = arrival::enter(content, play, to, entry) {
        play.state.story.hours = departure;
        return Err(refusal);
    }
    play.outbox.report(Event::Travelled(to.clone()));
    Ok(())
}

fn mode_setup(
    content: &Content,
    play: &Play,
    connection: &Connection,
    from: &RegionId,
) -> ModeSetup {
    let ends = [connection.other_end(from), from].map(|end| content.campaign.region(end));
    ModeSetup {
        difficulty: ends.iter().flatten().map(|end| end.difficulty).max().unwrap_or(1),
        weather: sky::weather(ends.into_iter().flatten()),
        settings: connection.settings.clone(),
        seed: play.state.seed.wrapping_add(play.state.ticks),
    }
}

fn find_exit<'a>(
    content: &'a Content,
    play: &Play,
    id: &ConnectionId,
) -> Option<(SceneExit, &'a Connection)> {
    let (exit, _) = play.view(content).exits().find(|(exit, _)| exit.connection == *id)?;
    Some((exit.clone(), content.campaign.connection(id)?))
}

fn graph<'a>(content: &'a Content, play: &'a Play) -> WorldGraph<'a> {
    WorldGraph::new(content.rules(), &play.state.story)
}
