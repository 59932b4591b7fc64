//! Walks the party until it gets there, or something stops it.

use super::{
    player::{News, Player, Setback},
    route,
};
use glam::Vec2;
use rushlight_content::Effect;
use rushlight_sim::{Command, Event, World};

/// How far short of its goal a detour ends, in pixels. Each member stops as much again behind the one before.
const STOPPING_DISTANCE: f32 = 50.0;
/// How long the leader waits for the others, in ticks.
const GATHERING_TICKS: u32 = 300;

/// How a walk has ended.
pub(super) struct Stop {
    pub(super) cause: Cause,
    /// What came of the last tick.
    pub(super) news: News,
    /// Where the leader was before that tick, which may have taken the party elsewhere.
    pub(super) place: Vec2,
}

/// Why a walk has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Arrived,
    /// A creature has attacked the party, or a guard has caught it.
    Waylaid,
    Trapped,
    /// The story has begun a conversation or a fight, opened a shop, moved the party or ended the game.
    Story,
}

pub(super) fn move_to(place: Vec2) -> Command {
    Command::MoveTo { x: place.x, y: place.y }
}

/// Gives a command that takes a walk, and lets the walk end.
pub(super) fn obey(player: &mut Player, command: Command) -> Result<Stop, Setback> {
    // Any other command takes effect as the leader arrives, and the walk must end with that very tick.
    let waits_for_all = matches!(command, Command::MoveTo { .. });
    let serial = player.world().scene().serial();
    let place = player.world().leader().position;
    let news = player.send(command)?;
    if let Some(cause) = interruption(player.world(), &news, serial) {
        return Ok(Stop { cause, news, place });
    }
    walk_on(player, waits_for_all)
}

/// Walks round whatever lies on the direct way to `goal`, and stops just short of it. Nothing is returned if that
/// went well, or there was no need.
pub(super) fn skirt_hazards(player: &mut Player, goal: Vec2) -> Result<Option<Stop>, Setback> {
    if !set_out_round_hazards(player, goal)? {
        return Ok(None);
    }
    let stop = walk_on(player, true)?;
    Ok(if stop.cause == Cause::Arrived { None } else { Some(stop) })
}

/// Sends the party round whatever lies on the direct way to `goal`, and says whether there was any such thing.
pub(super) fn set_out_round_hazards(player: &mut Player, goal: Vec2) -> Result<bool, Setback> {
    let Some(detours) = route::detours(player.world(), goal) else { return Ok(false) };
    let members = Vec::from_iter(player.world().scene().party().cloned());
    // A formation would spread over what is to be avoided, so each member is sent alone.
    for (rank, (member, mut corners)) in members.iter().zip(detours).enumerate() {
        let Some(end) = corners.pop() else { continue };
        let last_corner = corners.last().copied().unwrap_or(member.position);
        corners.push(end.move_towards(last_corner, STOPPING_DISTANCE * (rank + 1) as f32));
        player.send(Command::Select { actors: vec![member.id.clone()] })?;
        player.send(move_to(corners[0]))?;
        for corner in &corners[1..] {
            player.send(Command::AddWaypoint { x: corner.x, y: corner.y })?;
        }
    }
    player
        .send(Command::Select { actors: members.into_iter().map(|member| member.id).collect() })?;
    Ok(true)
}

fn walk_on(player: &mut Player, waits_for_all: bool) -> Result<Stop, Setback> {
    let serial = player.world().scene().serial();
    let mut ticks_to_gather = if waits_for_all { GATHERING_TICKS } else { 0 };
    loop {
        let place = player.world().leader().position;
        let news = player.tick()?;
        let world = player.world();
        if let Some(cause) = interruption(world, &news, serial) {
            return Ok(Stop { cause, news, place });
        }
        if world.is_on_an_errand() || world.ruling_mode().is_some() {
            continue;
        }
        let scene = world.scene();
        let is_anyone_walking =
            scene.party().any(|member| scene.route(&member.id).next().is_some());
        if ticks_to_gather == 0 || !is_anyone_walking {
            return Ok(Stop { cause: Cause::Arrived, news, place });
        }
        ticks_to_gather -= 1;
    }
}

/// What has broken in on a walk through the scene that has this `serial`, if anything has.
fn interruption(world: &World, news: &News, serial: u64) -> Option<Cause> {
    let is_of_the_story = |event: &Event| {
        matches!(event, Event::TalkStarted(_) | Event::Happened(Effect::Fight(_) | Effect::Shop(_)))
    };
    if news.catcher.is_some() {
        Some(Cause::Waylaid)
    } else if world.scene().serial() != serial
        || world.is_over()
        || news.events.iter().any(is_of_the_story)
    {
        Some(Cause::Story)
    } else if news.events.iter().any(|event| matches!(event, Event::TrapSprung(_))) {
        Some(Cause::Trapped)
    } else if news.events.contains(&Event::FightStarted) {
        Some(Cause::Waylaid)
    } else {
        None
    }
}
