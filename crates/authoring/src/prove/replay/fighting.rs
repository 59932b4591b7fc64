//! Fights by the orders that a player can give. No item is used up or put on, since a later step may need it.

use super::{
    player::{Player, Setback},
    talking, walking,
};
use glam::Vec2;
use rushlight_sim::{Actor, ActorId, Command, World, rules::levels};

/// An attack is ordered again if nobody has had an order for this many ticks.
const IDLE_TICKS: u32 = 60;
/// A party that leads a fight to a guard is given a new goal once in this many ticks.
const LEADING_TICKS: u32 = 10;
/// Such a party circles the guard at this many pixels, near enough to be noticed from any side.
const CIRCLING_RADIUS: f32 = 40.0;
/// How fast it circles, in radians a second. It must never stand still, or it would strike at its foes.
const CIRCLING_SPEED: f64 = 6.0;

/// Those who are fighting the party.
pub(super) fn foes(world: &World) -> impl Iterator<Item = &Actor> {
    world.scene().actors().filter(move |actor| is_foe(world, &actor.id))
}

pub(super) fn is_foe(world: &World, id: &ActorId) -> bool {
    world.fight().is_fighting(id) && world.scene().is_enemy(id)
}

pub(super) fn has_npc_foes(world: &World) -> bool {
    foes(world).any(|foe| foe.id.npc().is_some())
}

/// The one of `actors` who is nearest to the leader.
pub(super) fn nearest<'a>(
    world: &World,
    actors: impl Iterator<Item = &'a Actor>,
) -> Option<&'a Actor> {
    let gap = |actor: &Actor| actor.position.distance(world.leader().position);
    actors.min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

/// Makes each choice that the members' levels have left open.
pub(super) fn pick_talents(player: &mut Player) -> Result<(), Setback> {
    for actor in members(player.world()) {
        loop {
            let world = player.world();
            let choice = levels::open_choice(world.campaign(), world.story(), &actor);
            let Some(talent) = choice.and_then(|choice| choice.talents.first().copied()) else {
                break;
            };
            let talent = talent.clone();
            player.send(Command::PickTalent { actor: actor.clone(), talent })?;
        }
    }
    Ok(())
}

/// Leaves the members to choose their own abilities, or has them strike only at whom they are told to.
pub(super) fn set_ai(player: &mut Player, on: bool) -> Result<(), Setback> {
    for actor in members(player.world()) {
        if player.world().story().uses_ai(&actor) != on {
            player.send(Command::SetAi { actor, on })?;
        }
    }
    Ok(())
}

/// Frees the party of any conversation, shop or fight.
pub(super) fn get_free(player: &mut Player) -> Result<(), Setback> {
    while !player.is_free() {
        if player.world().shop().is_some() {
            player.send(Command::CloseShop)?;
        }
        talking::get_out(player)?;
        win(player)?;
        if !player.is_free() {
            player.tick()?;
        }
    }
    Ok(())
}

/// Wins the fight, if there is one with creatures alone and no conversation holds it up.
pub(super) fn win_against_creatures(player: &mut Player) -> Result<(), Setback> {
    if player.is_talking() || has_npc_foes(player.world()) { Ok(()) } else { win(player) }
}

/// Fights until `target` is down, and says whether they are. They may have left the scene instead.
pub(super) fn fell(player: &mut Player, target: &ActorId) -> Result<bool, Setback> {
    while !player.world().scene().is_down(target) {
        talking::get_out(player)?;
        let world = player.world();
        let Some(place) = world.scene().actor(target).map(|actor| actor.position) else {
            return Ok(false);
        };
        let in_the_way = nearest(world, foes(world)).map(|foe| foe.id.clone());
        match in_the_way {
            Some(_) if is_foe(world, target) => attack(player, target)?,
            Some(other) => attack(player, &other)?,
            None => {
                if walking::skirt_hazards(player, place)?.is_none() {
                    attack(player, target)?;
                }
            }
        }
    }
    Ok(true)
}

/// Has a guard join a fight, by leading it to them. With no fight on, it picks one with the nearest creature.
pub(super) fn draw_in(player: &mut Player, guard: &ActorId) -> Result<(), Setback> {
    set_ai(player, false)?;
    while !is_foe(player.world(), guard) {
        talking::get_out(player)?;
        let world = player.world();
        let place = world.scene().actor(guard).ok_or("the guard is not here")?.position;
        if !world.is_fighting() {
            let creatures = world.scene().actors().filter(|actor| {
                matches!(actor.id, ActorId::Creature(..)) && world.scene().is_enemy(&actor.id)
            });
            let bait = nearest(world, creatures).ok_or("there is no fight to draw them into")?;
            let bait = bait.id.clone();
            attack(player, &bait)?;
            continue;
        }
        let turn = Vec2::from_angle((world.seconds() * CIRCLING_SPEED) as f32);
        player.send(walking::move_to(place + turn * CIRCLING_RADIUS))?;
        for _ in 0..LEADING_TICKS {
            player.tick()?;
        }
    }
    Ok(())
}

/// Sends the party after `target`, and lets it fight until someone joins the fight or leaves it.
pub(super) fn attack(player: &mut Player, target: &ActorId) -> Result<(), Setback> {
    let foe_count = foes(player.world()).count();
    player.send(Command::Attack { target: target.clone() })?;
    // An order spoils any ability that is being got ready, so it is not repeated while anyone is busy.
    let mut idle_ticks = 0;
    while idle_ticks < IDLE_TICKS {
        let world = player.world();
        let scene = world.scene();
        let is_gone = scene.is_down(target) || scene.actor(target).is_none();
        if is_gone || foes(world).count() != foe_count {
            break;
        }
        let is_busy = scene.party().any(|member| world.fight().order(&member.id).is_some());
        idle_ticks = if is_busy { 0 } else { idle_ticks + 1 };
        player.tick()?;
        if player.is_talking() {
            break;
        }
    }
    Ok(())
}

/// Fights until no foe is left. A conversation that the victory begins is left open.
fn win(player: &mut Player) -> Result<(), Setback> {
    while player.world().is_fighting() {
        talking::get_out(player)?;
        pick_talents(player)?;
        set_ai(player, true)?;
        let world = player.world();
        match nearest(world, foes(world)).map(|foe| foe.id.clone()) {
            Some(foe) => attack(player, &foe)?,
            // A foe who has left the scene counts until the fight's next step.
            None => _ = player.tick()?,
        }
    }
    Ok(())
}

fn members(world: &World) -> Vec<ActorId> {
    world.scene().party().map(|member| member.id.clone()).collect()
}
