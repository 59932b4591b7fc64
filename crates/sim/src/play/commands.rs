//! What each command does.

use super::{
    arrival::{self, Entry},
    camp, effects, errands, fights, objects,
    parts::Play,
    party, piles, spyglass, talk, traps, travel,
};
use crate::{
    activity::Partner,
    actor::ActorId,
    combat::{Aim, Missile},
    command::{Command, Gesture},
    content::Content,
    event::Event,
    message,
    npc::walking,
    refusal::Refusal,
    rules::{equipment, items, levels, statuses, trade},
    state::Posture,
};
use rushlight_content::{ItemId, Kind, Name, Npc};
use rushlight_nav::Vec2;

/// Carries out a command, or refuses it and changes nothing.
pub(crate) fn carry_out(
    content: &mut Content,
    play: &mut Play,
    command: Command,
) -> Result<(), Refusal> {
    if is_walking_away(&command) && !talk::can_leave(content, play) {
        let was_cutscene = play.staging().is_some();
        talk::skip(content, play);
        if was_cutscene && command == Command::EndTalk {
            return Ok(());
        } else if !talk::can_leave(content, play) {
            return Err(Refusal::NoWay(message::cannot_leave()));
        }
    }
    let campaign = &*content.campaign;
    match command {
        Command::SetOptions { options } => {
            if let Some((_, cause)) = options.fault() {
                return Err(Refusal::BadOptions(cause));
            }
            content.options = options;
            party::look_around(content, play);
        }
        Command::Steer { toward } => play.modes.steer(toward)?,
        _ if play.modes.ruling().is_some() => return Err(Refusal::Busy),

        Command::Select { actors } => play.state.party.select(&actors)?,
        Command::MoveTo { x, y } => party::move_to(content, play, point(x, y)?),
        Command::AddWaypoint { x, y } => party::add_waypoint(content, play, point(x, y)?),
        Command::Send { actor, x, y } => {
            play.scene.actors.find(&actor)?;
            let target = point(x, y)?;
            if statuses::can_be_sent(campaign, &play.state.story, &actor) {
                play.scene.actors.send(&actor, target);
            }
        }
        Command::Stop { actor } => {
            play.scene.actors.find(&actor)?;
            play.scene.actors.stop(&actor);
        }
        Command::Place { actor, x, y } => {
            play.scene.actors.find(&actor)?;
            play.scene.actors.place(&actor, point(x, y)?);
        }
        Command::SetBlocked { x, y, blocked } => {
            play.scene.actors.set_blocked(point(x, y)?, blocked)
        }
        Command::ToggleFog => play.scene.is_fogged = !play.scene.is_fogged,
        Command::Perform { actor, gesture } => perform(content, play, actor, gesture)?,

        Command::TalkTo { npc } => errands::go_and_talk(content, play, npc)?,
        Command::Converse { npc } => {
            campaign.require(&Name::new(Kind::Npc, &npc)).map_err(Refusal::Unknown)?;
            walking::detain(&mut play.state, &mut play.scene, &npc);
            talk::begin(content, play, Partner::Npc(npc), false);
        }
        Command::Reply { number } => talk::reply(content, play, number)?,
        Command::Skip => talk::skip(content, play),
        Command::EndTalk | Command::AbandonTalk if !play.activity.is_talking() => {
            return Err(Refusal::NotTalking);
        }
        Command::EndTalk | Command::AbandonTalk => play.activity.end_conversation(&mut play.outbox),

        Command::Use { object } => errands::go_and_use(content, play, object)?,
        Command::PickupItem { item } => {
            let pickup = objects::find_pickup(content, play, &item)?;
            errands::go_and_use(content, play, pickup)?;
        }
        Command::SetOpen { object, open } => objects::set_open(content, play, &object, open)?,
        Command::FindTraps => traps::find(content, play),

        Command::Wear { actor, item } => {
            equipment::wear(content.rules(), &mut play.state.story, &actor, &item)?;
            play.scene.actors.dress(campaign, &play.state.story);
        }
        Command::TakeOff { actor, slot } => {
            equipment::take_off(campaign, &mut play.state.story, &actor, slot)?;
            play.scene.actors.dress(campaign, &play.state.story);
        }
        Command::Equip { actor, slot, gear } => {
            play.scene.actors.find(&actor)?;
            equipment::equip(campaign, &mut play.state.story, &actor, slot, gear)?;
            play.scene.actors.dress(campaign, &play.state.story);
        }
        Command::UseItem { item } => {
            use_item(content, play, &play.state.party.leader().clone(), item, None)?
        }
        Command::UseItemOn { actor, item, target, at } => {
            use_item(content, play, &actor, item, picked(target, at)?)?
        }
        Command::Leave { item, count } => piles::leave(content, play, item, count)?,
        Command::Take { item } => piles::take(play, item)?,
        Command::Track { quest } => {
            if let Some(quest) = &quest {
                campaign.require(&Name::new(Kind::Quest, quest)).map_err(Refusal::Unknown)?;
            }
            play.state.notebook.tracked = quest;
        }
        Command::Buy { item } => {
            let trader = trader(content, play).ok_or(Refusal::NoShop)?;
            trade::buy(campaign, &mut play.state.story, trader, &item)?;
        }
        Command::Sell { item } => {
            let trader = trader(content, play).ok_or(Refusal::NoShop)?;
            trade::sell(campaign, &mut play.state.story, trader, &item)?;
        }
        Command::CloseShop if play.activity.trader().is_none() => return Err(Refusal::NoShop),
        Command::CloseShop => play.activity.set_shop(None),
        Command::Cause { effect } => {
            campaign.check_effect(&effect).map_err(Refusal::Unknown)?;
            effects::attempt(content, play, &[effect])?;
        }

        Command::Attack { target } => fights::attack(content, play, target)?,
        Command::UseAbility { actor, ability, target, at } => {
            fights::use_ability(content, play, &actor, (ability, None), picked(target, at)?)?
        }
        Command::SetAi { actor, .. } if !play.state.party.has(&actor) => {
            return Err(Refusal::NotInParty(actor));
        }
        Command::SetAi { actor, on } => play.state.story.roster.get_mut(&actor).uses_ai = on,
        Command::PickTalent { actor, talent } => {
            levels::pick_talent(campaign, &mut play.state.story, &actor, &talent)?
        }
        Command::Rest => camp::rest(content, play)?,
        Command::Sneak { on } => camp::set_sneaking(content, play, on)?,
        Command::Swap { leaves, joins } => camp::swap(content, play, leaves, joins)?,

        Command::Travel { connection } => travel::travel(content, play, connection)?,
        Command::FastTravel { region } => travel::fast_travel(content, play, &region)?,
        Command::Teleport { region, at: None } => {
            arrival::enter(content, play, &region, Entry::Usual)?
        }
        Command::Teleport { region, at: Some(at) } => {
            arrival::enter(content, play, &region, Entry::At(point(at.x, at.y)?))?;
        }
        Command::Spy { connection } => {
            spyglass::raise(content, play, connection.clone())?;
            if let Some(way) = campaign.connection(&connection) {
                effects::cause(content, play, &way.on_spying);
            }
        }
        Command::LowerSpyglass => play.watched = None,
    }
    Ok(())
}

/// Whether a command would end a conversation. In a cutscene, such a command skips it first.
fn is_walking_away(command: &Command) -> bool {
    matches!(
        command,
        Command::EndTalk
            | Command::MoveTo { .. }
            | Command::AddWaypoint { .. }
            | Command::TalkTo { .. }
            | Command::Converse { .. }
            | Command::Use { .. }
            | Command::PickupItem { .. }
            | Command::Attack { .. }
            | Command::UseAbility { .. }
            | Command::UseItemOn { .. }
            | Command::Rest
            | Command::Travel { .. }
            | Command::FastTravel { .. }
            | Command::Spy { .. }
    )
}

/// Uses an item from the pack: at once for its effects or, for its ability, as an order to `user`.
fn use_item(
    content: &Content,
    play: &mut Play,
    user: &ActorId,
    item: ItemId,
    picked: Option<Aim>,
) -> Result<(), Refusal> {
    if let Some(record) = content.campaign.item(&item) {
        if let Some(ability) = record.ability.clone() {
            return fights::use_ability(content, play, user, (ability, Some(item)), picked);
        }
        effects::check_teleports(content, play, &record.effects)?;
        effects::check_time(content, play, &record.effects)?;
    }
    let outcome = items::use_item(content.rules(), &mut play.state.story, &item)?;
    effects::carry_out(content, play, outcome);
    Ok(())
}

/// What a command aims at, if anything.
fn picked(target: Option<ActorId>, at: Option<Vec2>) -> Result<Option<Aim>, Refusal> {
    let ground = at.map(|at| point(at.x, at.y)).transpose()?;
    Ok(target.map(Aim::Actor).or(ground.map(Aim::Ground)))
}

/// The trader whose shop is open.
pub(crate) fn trader<'a>(content: &'a Content, play: &Play) -> Option<&'a Npc> {
    content.campaign.npc(play.activity.trader()?)
}

fn perform(
    content: &Content,
    play: &mut Play,
    id: ActorId,
    gesture: Gesture,
) -> Result<(), Refusal> {
    let position = play.scene.actors.find(&id)?.position;
    match gesture {
        Gesture::Swing => play.outbox.report(Event::Swung(id)),
        Gesture::Fall | Gesture::Rise => {
            play.scene.actors.stop(&id);
            let posture = &mut play.state.story.roster.get_mut(&id).posture;
            // Only hit points bring back someone who has really fallen.
            if *posture != Posture::Fallen {
                *posture =
                    if gesture == Gesture::Fall { Posture::Lying } else { Posture::Standing };
            }
        }
        Gesture::Shoot { missile, .. }
            if !content.campaign.miniatures().missiles.contains_key(&missile) =>
        {
            return Err(Refusal::NoSuchMissile(missile));
        }
        Gesture::Shoot { at, .. } if !play.scene.layout.bounds.contains(at) => {
            return Err(Refusal::NotAPlace);
        }
        Gesture::Shoot { missile, at } => {
            play.scene.actors.face(&id, at);
            play.encounter.missiles.push(Missile {
                look: missile,
                position,
                target: at,
                strike: None,
            });
            play.outbox.report(Event::Swung(id));
        }
    }
    Ok(())
}

fn point(x: f32, y: f32) -> Result<Vec2, Refusal> {
    let point = Vec2::new(x, y);
    if point.is_finite() { Ok(point) } else { Err(Refusal::NotAPlace) }
}
