//! Lets time pass: for wounds to close, for an hour to come round, or for another day.

use super::{
    fighting,
    player::{Player, Setback},
};
use glam::Vec2;
use rushlight_content::{NpcId, ObjectId};
use rushlight_sim::{Command, TICK_SECONDS, World, rules::conditions};

/// The hours of the day between which a step must take effect, if the time matters.
pub(super) type Hours = Option<(f32, f32)>;

/// The longest that the party waits for wounds to close, in game hours.
const LONGEST_HEALING: f64 = 12.0;
/// Something that the story has made present is in the scene within this many seconds.
const APPEARING_SECONDS: u32 = 2;
/// How many days the party waits for a pack, or for something to gather.
const MOST_DAYS: u32 = 60;

/// Frees the party, heals it if it needs that, and waits until there is time to set out within `hours`.
pub(super) fn get_ready(player: &mut Player, hours: Hours) -> Result<(), Setback> {
    fighting::get_free(player)?;
    fighting::pick_talents(player)?;
    heal(player)?;
    until_within(player, hours, time_in_hand(hours))
}

/// Waits until more than `margin` is left of `hours`.
pub(super) fn until_within(player: &mut Player, hours: Hours, margin: f32) -> Result<(), Setback> {
    let Some((from, _)) = hours else { return Ok(()) };
    while !is_within(player.world(), hours, margin) {
        let hours_to_go = (from - player.world().story().hour()).rem_euclid(24.0);
        pass_time(player, hours_to_go)?;
    }
    Ok(())
}

/// Whether more than `margin` is left of `hours`.
pub(super) fn is_within(world: &World, hours: Hours, margin: f32) -> bool {
    let Some((from, until)) = hours else { return true };
    let hour = world.story().hour();
    conditions::is_between(hour, from, until) && (until - hour).rem_euclid(24.0) > margin
}

/// How much of `hours` should be left as the party sets out.
pub(super) fn time_in_hand(hours: Hours) -> f32 {
    hours.map_or(0.0, |(from, until)| ((until - from).rem_euclid(24.0) / 2.0).min(1.0))
}

/// Waits until an NPC is in the scene, and returns where they are.
pub(super) fn for_npc(player: &mut Player, npc: &NpcId) -> Result<Vec2, Setback> {
    loop {
        if let Some(actor) = player.world().scene().actor(&npc.into()) {
            return Ok(actor.position);
        }
        pass_time(player, 0.0)?;
    }
}

/// Waits until the scene has what the story has made present.
pub(super) fn for_scene(player: &mut Player) -> Result<(), Setback> {
    let layout = player.world().scene().layout();
    let can_change = |record: &ObjectId| {
        player.world().campaign().object(record).is_some_and(|record| record.present.is_some())
    };
    let mut records = layout.objects.iter().flat_map(|object| &object.record);
    if layout.groups.is_empty() && !records.any(can_change) {
        return Ok(());
    }
    for_seconds(player, APPEARING_SECONDS)
}

/// Waits from one day to the next until `find` finds something. Packs and things to gather are new each day.
pub(super) fn day_by_day<T>(
    player: &mut Player,
    find: impl Fn(&Player) -> Option<T>,
) -> Result<T, Setback> {
    for _ in 0..MOST_DAYS {
        if let Some(found) = find(player) {
            return Ok(found);
        }
        player.renew_patience();
        fighting::get_free(player)?;
        heal(player)?;
        let today = player.world().story().day();
        while player.world().story().day() == today && find(player).is_none() {
            pass_time(player, 24.0)?;
        }
        for_seconds(player, 1)?;
    }
    Err("none ever comes".into())
}

pub(super) fn for_seconds(player: &mut Player, seconds: u32) -> Result<(), Setback> {
    for _ in 0..(seconds as f32 / TICK_SECONDS) as u32 {
        pass_time(player, 0.0)?;
    }
    Ok(())
}

/// Rests or waits, if anyone is too badly hurt to set out.
fn heal(player: &mut Player) -> Result<(), Setback> {
    if least_health(player.world()) >= player.least_health {
        return Ok(());
    }
    let settings = player.world().campaign().settings();
    let mut seconds_left = 0;
    if settings.behaviour.healing > 0.0 {
        seconds_left = (LONGEST_HEALING * settings.rules.hour_seconds()) as u32;
    }
    while least_health(player.world()) < 1.0 {
        if is_rest_free(player.world()) {
            player.send(Command::Rest)?;
            return pass_time(player, 0.0);
        } else if seconds_left == 0 {
            break;
        }
        seconds_left -= 1;
        for_seconds(player, 1)?;
    }
    Ok(())
}

/// Lets a tick pass, after a rest if one fits into `most_hours`. A party that was free deals with whatever breaks in.
fn pass_time(player: &mut Player, most_hours: f32) -> Result<(), Setback> {
    let was_free = player.is_free();
    let rest_hours = player.world().campaign().settings().rules.rest.hours;
    if was_free && rest_hours > 0.0 && rest_hours <= most_hours && is_rest_free(player.world()) {
        player.send(Command::Rest)?;
    }
    player.tick()?;
    if was_free { fighting::get_free(player) } else { Ok(()) }
}

/// Whether the party can rest now, at no cost to the story.
fn is_rest_free(world: &World) -> bool {
    let rest = &world.campaign().settings().rules.rest;
    rest.effects.is_empty() && rest.when.is_none() && world.why_no_rest().is_none()
}

/// The share of their hit points that the worst hurt member has left.
fn least_health(world: &World) -> f32 {
    let scene = world.scene();
    let healths = scene.party().filter_map(|member| scene.health(&member.id));
    healths.map(|health| health.share()).fold(1.0, f32::min)
}
