//! All that a player can do next.

use super::{debug_text::field, key::is_day};
use crate::prove::random::{
    Sample,
    ground::{GAP, Room},
};
use glam::Vec2;
use rushlight_content::{ConnectionId, Effect, NpcId, ObjectId};
use rushlight_nav::Rect;
use rushlight_sim::{
    ActorId, Command, SceneObject, SceneObjectKind, World,
    rules::{companions, trade},
};

/// How far from an object the game has someone stand to use it.
const USING_DISTANCE: f32 = 30.0;

/// One thing that a player does, with all the walking that it takes.
#[derive(Clone, Debug)]
pub(super) enum Move {
    /// A command that works from where the party stands.
    Order(Command),
    /// Gives the reply at this place among its node's or, with none, goes on.
    Reply(Option<usize>),
    Walk(Vec2),
    /// Uses an object from this point.
    Use(ObjectId, Vec2),
    /// Looks for traps from this point.
    Search(Vec2),
    /// Takes the exit at this point.
    Travel(ConnectionId, Vec2),
    BeCaught(ActorId),
    /// Attacks someone, and misses.
    Provoke(ActorId),
    Defeat(ActorId),
    RunAway,
}

/// The point that stands for where the party is: the middle of a trigger, a trap, a zone or a room.
pub(super) fn spot(world: &World) -> Vec2 {
    let position = world.hero().position;
    let patch = patches(world).into_iter().find(|patch| patch.contains(position));
    patch.map_or(Room::of(position).middle(), Rect::centre)
}

/// Where an NPC or a creature belongs in the scene. Those in the party have no such place.
pub(super) fn home(world: &World, id: &ActorId) -> Option<Vec2> {
    let life = format!("{:?}", world.scene().life(id)?);
    let numbers = field(&life, "home").trim_start_matches("Vec2(").trim_end_matches(')');
    let (x, y) = numbers.split_once(", ").expect("a point");
    Some(Vec2::new(x.parse().expect("a number"), y.parse().expect("a number")))
}

pub(super) fn all(sample: &Sample, world: &World) -> Vec<Move> {
    let mut moves = Vec::new();
    if world.is_over() {
        return moves;
    }
    let prompt = world.prompt();
    if world.shop().is_some() {
        trading(world, &mut moves);
    } else if let Some(prompt) = &prompt {
        moves.extend(prompt.offers.iter().map(|offer| Move::Reply(offer.index)));
        if world.can_leave_talk() {
            moves.push(Move::Order(Command::EndTalk));
        }
    } else {
        meeting(world, &mut moves);
        if world.is_fighting() {
            moves.push(Move::RunAway);
        } else {
            walking(world, &mut moves);
            using_the_room(world, &mut moves);
            camping(world, &mut moves);
        }
    }
    if world.cutscene().is_none() {
        dressing(world, &mut moves);
        swapping(world, &mut moves);
        using_items(world, prompt.is_some() || world.shop().is_some(), &mut moves);
        if sample.is_timed() {
            let effect = Effect::WaitUntil(if is_day(world) { 0.0 } else { 12.0 });
            moves.push(Move::Order(Command::Cause { effect }));
        }
    }
    moves
}

/// The ground of each trigger, trap and zone of the scene.
fn patches(world: &World) -> Vec<Rect> {
    let layout = world.scene().layout();
    let of_objects = layout.objects.iter().flat_map(|object| &object.area);
    let of_zones = layout.regions.iter().flat_map(|(_, _, shapes)| shapes);
    of_objects.chain(of_zones).map(|shape| shape.bounds()).collect()
}

/// The room whose middle the party is in, unless it is standing on a patch.
fn room(world: &World) -> Option<Room> {
    let here = spot(world);
    let room = Room::of(here);
    if here == room.middle() { Some(room) } else { None }
}

/// Steps to each spot that is next to the party's. A patch in the gap lies between the rooms.
fn walking(world: &World, moves: &mut Vec<Move>) {
    let scene = world.scene();
    let here = spot(world);
    let middles = Vec::from_iter(Room::all(scene.layout()).iter().map(|room| room.middle()));
    let mut goals = Vec::new();
    if let Some(room) = room(world) {
        let patches = Vec::from_iter(patches(world).into_iter().map(Rect::centre));
        let is_gap_clear = !patches.iter().any(|&patch| GAP.contains(patch))
            && !scene.nav_map().is_blocked(GAP.centre());
        if is_gap_clear {
            goals.extend(middles.into_iter().filter(|&middle| middle != here));
        }
        goals.extend(patches.into_iter().filter(|&at| GAP.contains(at) || Room::of(at) == room));
    } else if GAP.contains(here) {
        goals = middles;
    } else {
        goals.push(Room::of(here).middle());
    }
    // The party will not walk into a trap that it knows of and can go round.
    goals.retain(|&goal| !scene.nav_map().is_blocked(goal));
    moves.extend(goals.into_iter().map(Move::Walk));
}

fn using_the_room(world: &World, moves: &mut Vec<Move>) {
    let Some(room) = room(world) else { return };
    let scene = world.scene();
    let is_in_reach = |object: &&SceneObject| {
        object.footprint == GAP || Room::of(object.footprint.centre()) == room
    };
    let beside = |object: &SceneObject| {
        let sides = object.footprint.grown(USING_DISTANCE).side_middles();
        let gap = |side: &Vec2| side.distance(room.middle());
        sides.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).expect("four sides")
    };
    for object in scene.clickable_objects().filter(is_in_reach) {
        moves.push(Move::Use(object.id.clone(), beside(object)));
    }
    for object in scene.layout().objects.iter().filter(is_in_reach) {
        let is_known = scene.known_traps().any(|(trap, _)| trap.id == object.id);
        if object.kind == SceneObjectKind::Trap && !is_known {
            moves.push(Move::Search(beside(object)));
        }
    }
    for (exit, connection) in scene.exits() {
        if Room::of(exit.position) == room {
            moves.push(Move::Travel(connection.id.clone(), exit.position));
        }
    }
}

/// Talks to, is caught by or attacks each who is standing within reach.
fn meeting(world: &World, moves: &mut Vec<Move>) {
    let scene = world.scene();
    let room = room(world);
    for actor in scene.actors().filter(|actor| !scene.is_down(&actor.id)) {
        let id = &actor.id;
        let is_member = scene.party().any(|member| member.id == *id);
        let is_foe = !is_member && world.fight().is_fighting(id);
        let place = home(world, id).unwrap_or(actor.position);
        if !is_member && !is_foe && room != Some(Room::of(place)) {
            continue;
        }
        if scene.is_enemy(id) {
            moves.push(Move::Defeat(id.clone()));
        }
        if is_foe {
            continue;
        }
        if scene.is_enemy(id) {
            moves.push(Move::Provoke(id.clone()));
        }
        let Some(npc) = id.npc() else { continue };
        if scene.view_cone(id).is_some() {
            moves.push(Move::BeCaught(id.clone()));
        }
        if !world.is_fighting() && !world.story().has_grudge(npc) {
            moves.push(Move::Order(Command::Converse { npc: npc.clone() }));
        }
    }
}

/// Rests, travels by the map, and swaps companions.
fn camping(world: &World, moves: &mut Vec<Move>) {
    let campaign = world.campaign();
    if world.why_no_rest().is_none() {
        moves.push(Move::Order(Command::Rest));
    }
    for region in campaign.regions() {
        if world.fast_route(&region.id).is_ok() {
            moves.push(Move::Order(Command::FastTravel { region: region.id.clone() }));
        }
    }
}

fn swapping(world: &World, moves: &mut Vec<Move>) {
    let campaign = world.campaign();
    let mut leavers: Vec<Option<NpcId>> = vec![None];
    for member in world.story().party(campaign) {
        if let Some(npc) = member.npc()
            && companions::can_be_swapped(campaign, npc)
        {
            leavers.push(Some(npc.clone()));
        }
    }
    let mut joiners = vec![None];
    let waiting = companions::on_call(campaign, world.story());
    joiners.extend(waiting.into_iter().map(|npc| Some(npc.id.clone())));
    for leaves in &leavers {
        for joins in &joiners {
            if leaves.is_some() || joins.is_some() {
                let swap = Command::Swap { leaves: leaves.clone(), joins: joins.clone() };
                moves.push(Move::Order(swap));
            }
        }
    }
}

/// Takes off and puts back what each companion's record gives them.
fn dressing(world: &World, moves: &mut Vec<Move>) {
    let campaign = world.campaign();
    let story = world.story();
    for member in story.party(campaign) {
        let Some(record) = member.npc().and_then(|npc| campaign.npc(npc)) else { continue };
        for (slot, gear) in record.equipment.worn() {
            let actor = member.clone();
            if story.equipment(campaign, &member).get(&slot).is_some() {
                moves.push(Move::Order(Command::TakeOff { actor, slot }));
            } else if story.pack().contains_key(&gear.id()) {
                moves.push(Move::Order(Command::Wear { actor, item: gear.id() }));
            }
        }
    }
}

fn trading(world: &World, moves: &mut Vec<Move>) {
    let Some(trader) = world.shop() else { return };
    for ware in trade::for_sale(world.campaign(), world.story(), trader) {
        moves.push(Move::Order(Command::Buy { item: ware.item }));
    }
    for ware in trade::sellable(world.campaign(), world.story(), trader) {
        moves.push(Move::Order(Command::Sell { item: ware.item }));
    }
    moves.push(Move::Order(Command::CloseShop));
}

fn using_items(world: &World, is_talking: bool, moves: &mut Vec<Move>) {
    for id in world.story().pack().keys() {
        let Some(item) = world.campaign().item(id) else { continue };
        let must_wait = is_talking && item.effects.iter().any(breaks_in);
        if !item.effects.is_empty() && !must_wait {
            moves.push(Move::Order(Command::UseItem { item: id.clone() }));
        }
    }
}

/// Whether an effect may begin a conversation, a fight, a shop or a journey.
fn breaks_in(effect: &Effect) -> bool {
    match effect {
        Effect::Talk(_) | Effect::Fight(_) | Effect::Shop(_) | Effect::Teleport(_) => true,
        Effect::If(_, then, otherwise) | Effect::Chance(_, then, otherwise) => {
            then.iter().chain(otherwise).any(breaks_in)
        }
        Effect::OneOf(lists) => lists.iter().flatten().any(breaks_in),
        _ => false,
    }
}
