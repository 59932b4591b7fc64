//! Does each thing that a step can ask of a player.

use super::{
    errands::{self, Errand},
    fighting,
    player::{Player, Setback},
    route, talking,
    waiting::{self, Hours},
};
use crate::prove::{action::PlayerAction, proof::ProofStep};
use glam::Vec2;
use rushlight_content::{Condition, CreatureId, ItemId, NpcId, ObjectId};
use rushlight_sim::{ActorId, Command, SceneObject, World, rules::conditions};

/// How near the party comes to a trap to look for it, in pixels.
const SEARCHING_DISTANCE: f32 = 110.0;
/// How many times the party looks for a trap that it can look for again and again.
const MOST_SEARCHES: usize = 200;

/// Does what `step` says. The steps that come `later` say which foes and traps are to be left alone.
pub(super) fn act(
    player: &mut Player,
    step: &ProofStep,
    later: &[ProofStep],
) -> Result<(), Setback> {
    let hours = step.hours;
    match &step.action {
        PlayerAction::Begin => player.begin_anew(None),
        PlayerAction::Create { class } => player.begin_anew(Some(class)),
        PlayerAction::Rest => rest(player, hours),
        PlayerAction::Travel { connection } if fighting::has_npc_foes(player.world()) => {
            errands::flee_by(player, connection)
        }
        PlayerAction::Travel { connection } => {
            errands::run(player, Errand::Travel(connection), hours)
        }
        PlayerAction::Spy { connection, at } => {
            errands::run(player, Errand::Walk(*at), hours)?;
            fighting::win_against_creatures(player)?;
            give(player, hours, Command::Spy { connection: connection.clone() })?;
            give(player, None, Command::LowerSpyglass)
        }
        PlayerAction::FastTravel { to } => {
            waiting::get_ready(player, hours)?;
            give(player, hours, Command::FastTravel { region: to.clone() })
        }
        PlayerAction::Pass { to, door } => pass(player, step, *to, door.as_ref()),
        PlayerAction::Walk { to } => {
            if let Some(outside) = route::way_out_of_trigger(player.world(), *to) {
                errands::run(player, Errand::Walk(outside), None)?;
            }
            errands::run(player, Errand::Walk(*to), hours)
        }
        PlayerAction::Talk { npc } => errands::run(player, Errand::Talk(npc), hours),
        PlayerAction::BeCaught { npc } => errands::run(player, Errand::BeCaught(npc), hours),
        PlayerAction::Reply { index } => reply(player, hours, *index),
        PlayerAction::Continue => give(player, hours, Command::Reply { number: 1 }),
        PlayerAction::Leave => leave(player, hours),
        PlayerAction::Use { object } => errands::run(player, Errand::Use(object), hours),
        PlayerAction::Search { object } => search(player, step, object, later),
        PlayerAction::UseItem { item } => {
            fighting::win_against_creatures(player)?;
            if player.is_free() {
                waiting::get_ready(player, hours)?;
            }
            give(player, hours, Command::UseItem { item: item.clone() })
        }
        PlayerAction::Gather { item } => errands::run(player, Errand::Gather(item), hours),
        PlayerAction::Buy { item, .. } => give(player, hours, Command::Buy { item: item.clone() }),
        PlayerAction::Sell { item, .. } => sell(player, hours, item),
        PlayerAction::TakeOff { npc, item } => {
            let command = taking_off(player.world(), &npc.into(), item);
            give(player, hours, command.ok_or("they are not wearing it")?)
        }
        PlayerAction::PutOn { npc, item } => {
            give(player, hours, Command::Wear { actor: npc.into(), item: item.clone() })
        }
        PlayerAction::Swap { leaves, joins } => {
            fighting::win_against_creatures(player)?;
            give(player, hours, Command::Swap { leaves: leaves.clone(), joins: joins.clone() })
        }
        PlayerAction::Attack { npc } => begin_fight(player, hours, npc),
        PlayerAction::Defeat { npc } => defeat(player, hours, npc, later),
        PlayerAction::Hunt { creature, near, runs_away } => {
            hunt(player, step, creature, *near, *runs_away)
        }
    }
}

/// Gives a command that takes effect at once.
fn give(player: &mut Player, hours: Hours, command: Command) -> Result<(), Setback> {
    waiting::until_within(player, hours, 0.0)?;
    player.mark_start();
    player.send(command)?;
    Ok(())
}

fn rest(player: &mut Player, hours: Hours) -> Result<(), Setback> {
    fighting::get_free(player)?;
    waiting::until_within(player, hours, 0.0)?;
    // A creature in sight forbids a rest from further off than it attacks.
    while player.world().why_no_rest().is_some() {
        let world = player.world();
        let range = world.campaign().settings().behaviour.join_range;
        let Some(creature) = fighting::nearest(world, route::fierce_creatures(world)) else {
            break;
        };
        if world.scene().party().all(|member| member.position.distance(creature.position) > range) {
            break;
        }
        let threat = creature.id.clone();
        fighting::fell(player, &threat)?;
        fighting::get_free(player)?;
    }
    give(player, hours, Command::Rest)
}

fn pass(
    player: &mut Player,
    step: &ProofStep,
    to: Vec2,
    door: Option<&ObjectId>,
) -> Result<(), Setback> {
    let is_shut = |world: &World, door: &ObjectId| {
        errands::find_object(world, door).is_ok_and(|door| !world.scene().is_open(door))
    };
    if door.is_some() {
        // A door may come and go with the hour.
        waiting::get_ready(player, step.hours)?;
        waiting::for_scene(player)?;
    }
    let Some(door) = door.filter(|door| is_shut(player.world(), door)) else {
        return errands::run(player, Errand::Walk(to), step.hours);
    };
    let serial = player.world().scene().serial();
    errands::run(player, Errand::Use(door), step.hours)?;
    player.mark_decided();
    // Whatever the door has begun is for the next step to answer.
    if !player.is_free() || player.world().scene().serial() != serial {
        Ok(())
    } else if !is_shut(player.world(), door) {
        errands::run(player, Errand::Walk(to), None)
    } else if step.luck.is_some() {
        Err(Setback::Unlucky)
    } else {
        Err("the door does not open".into())
    }
}

fn reply(player: &mut Player, hours: Hours, index: usize) -> Result<(), Setback> {
    // The hour may decide which replies show, and so their numbers.
    waiting::until_within(player, hours, 0.0)?;
    let offers = player.world().prompt().ok_or("no conversation is open")?.offers;
    let offer = offers.into_iter().find(|offer| offer.index == Some(index));
    let number = offer.and_then(|offer| offer.number.ok()).ok_or("that reply is not on offer")?;
    give(player, hours, Command::Reply { number })
}

fn leave(player: &mut Player, hours: Hours) -> Result<(), Setback> {
    let world = player.world();
    if let Some(prompt) = world.prompt() {
        // A guard whom the party meant to talk to may have caught it first.
        if !world.can_leave_talk() && prompt.npc.is_some_and(|npc| is_guard(world, &npc)) {
            talking::get_out(player)
        } else {
            give(player, hours, Command::EndTalk)
        }
    } else if world.shop().is_some() {
        give(player, hours, Command::CloseShop)
    } else if world.is_fighting() {
        errands::run_away(player)
    } else {
        Ok(())
    }
}

fn search(
    player: &mut Player,
    step: &ProofStep,
    trap: &ObjectId,
    later: &[ProofStep],
) -> Result<(), Setback> {
    waiting::get_ready(player, step.hours)?;
    waiting::for_scene(player)?;
    let world = player.world();
    let distance = SEARCHING_DISTANCE.min(world.campaign().settings().behaviour.trap_range * 0.8);
    let near = route::short_of(world, errands::find_object(world, trap)?.footprint, distance);
    errands::run(player, Errand::Walk(near), step.hours)?;
    let known =
        |world: &World| Vec::from_iter(world.scene().known_traps().map(|(trap, _)| trap.clone()));
    let known_before = known(player.world());
    for _ in 0..MOST_SEARCHES {
        give(player, step.hours, Command::FindTraps)?;
        let mut found = known(player.world());
        found.retain(|other| known_before.iter().all(|known| known.id != other.id));
        let is_found = found.iter().any(|other| other.id == *trap);
        let Some(luck) = &step.luck else {
            if is_found || known_before.iter().any(|known| known.id == *trap) {
                return Ok(());
            }
            continue;
        };
        // One search rolls for each trap that is near, and the party will not walk into one that it has found.
        let is_walked_into = |other: &SceneObject| {
            later.iter().any(|step| {
                matches!(step.action, PlayerAction::Walk { to } if route::covers(&other.area, to))
            })
        };
        let has_found_another =
            found.iter().any(|other| other.id != *trap && is_walked_into(other));
        if has_found_another || is_found != luck.checks.contains(&true) {
            return Err(Setback::Unlucky);
        }
        player.evidence = None;
        return Ok(());
    }
    Err("the trap is not found".into())
}

fn sell(player: &mut Player, hours: Hours, item: &ItemId) -> Result<(), Setback> {
    let world = player.world();
    if !world.story().pack().contains_key(item) {
        let command = world.scene().party().find_map(|member| taking_off(world, &member.id, item));
        player.send(command.ok_or("the party does not have it")?)?;
    }
    give(player, hours, Command::Sell { item: item.clone() })
}

/// The command that takes `item` off a member, if they wear it.
fn taking_off(world: &World, member: &ActorId, item: &ItemId) -> Option<Command> {
    let equipment = world.story().equipment(world.campaign(), member);
    let (slot, _) = equipment.worn().find(|(_, gear)| gear.id() == *item)?;
    Some(Command::TakeOff { actor: member.clone(), slot })
}

fn begin_fight(player: &mut Player, hours: Hours, npc: &NpcId) -> Result<(), Setback> {
    let target = ActorId::from(npc);
    if !fighting::has_npc_foes(player.world()) {
        waiting::get_ready(player, hours)?;
    }
    waiting::for_npc(player, npc)?;
    fighting::set_ai(player, false)?;
    player.mark_start();
    while !fighting::is_foe(player.world(), &target) && !player.world().scene().is_down(&target) {
        fighting::attack(player, &target)?;
    }
    Ok(())
}

fn defeat(
    player: &mut Player,
    hours: Hours,
    npc: &NpcId,
    later: &[ProofStep],
) -> Result<(), Setback> {
    let target = ActorId::from(npc);
    let world = player.world();
    if conditions::holds(world.rules(), world.story(), &Condition::Defeated(npc.clone()))
        && !fighting::is_foe(world, &target)
    {
        // Their dice have been rolled, and no attempt at this step can roll them again.
        player.evidence = None;
        return Ok(());
    }
    if !world.is_fighting() {
        waiting::get_ready(player, hours)?;
        waiting::for_npc(player, npc)?;
    }
    if is_guard(player.world(), npc) && !player.world().scene().is_enemy(&target) {
        fighting::draw_in(player, &target)?;
    }
    // Left to themselves, the members might fell someone who is to be spared.
    let doomed = doomed(later);
    let is_outright = fighting::foes(player.world())
        .filter_map(|foe| foe.id.npc())
        .all(|foe| foe == npc || doomed.contains(foe));
    fighting::pick_talents(player)?;
    fighting::set_ai(player, is_outright)?;
    if fighting::fell(player, &target)? { Ok(()) } else { Err("they have gone".into()) }
}

fn hunt(
    player: &mut Player,
    step: &ProofStep,
    kind: &CreatureId,
    near: Option<Vec2>,
    spares_others: bool,
) -> Result<(), Setback> {
    let takes_spare_kills = step.luck.is_none();
    loop {
        if !player.world().is_fighting() {
            waiting::get_ready(player, step.hours)?;
        }
        let target = match near {
            Some(place) => player.creatures.placed_at(kind, place).ok_or("it is not here")?,
            None => {
                waiting::day_by_day(player, |player| match player.creatures.spare_kill(kind) {
                    Some(dead) if takes_spare_kills => Some(dead),
                    _ => player.creatures.easiest_in_pack(player.world(), kind, player.is_wary),
                })?
            }
        };
        if player.world().scene().is_enemy(&target) {
            let is_outright = !spares_others && !fighting::has_npc_foes(player.world());
            fighting::set_ai(player, is_outright)?;
            // A pack leaves as its day ends, and another must then be found.
            if !fighting::fell(player, &target)? {
                continue;
            }
        } else {
            // Its dice have been rolled, and no attempt at this step can roll them again.
            player.evidence = None;
        }
        player.creatures.claim(&target);
        return Ok(());
    }
}

/// The NPCs whom these steps fell before they turn to anything but fighting.
pub(super) fn doomed(steps: &[ProofStep]) -> Vec<NpcId> {
    let kills = steps.iter().take_while(|step| is_kill(step));
    let npcs = kills.filter_map(|step| match &step.action {
        PlayerAction::Defeat { npc } => Some(npc.clone()),
        _ => None,
    });
    npcs.collect()
}

pub(super) fn is_kill(step: &ProofStep) -> bool {
    matches!(step.action, PlayerAction::Defeat { .. } | PlayerAction::Hunt { .. })
}

fn is_guard(world: &World, npc: &NpcId) -> bool {
    world.campaign().npc(npc).is_some_and(|npc| npc.guard.is_some())
}
