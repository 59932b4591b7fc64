//! Conversations and cutscenes, as the party has them.

use super::{directions, effects, partner, parts::Play, party};
use crate::{
    activity::{Conversation, Partner},
    actor::ActorId,
    content::Content,
    event::Event,
    log::{LogLine, Voice},
    measures::TICK_SECONDS,
    message,
    refusal::Refusal,
    rules::{
        dialogue::{self, Beat, NodePath, Phase, Setting, Talk},
        effects::Outcome,
        lines,
        replies::Offer,
    },
    staging::Staging,
};
use rushlight_content::{DialogueId, Direction, Message, NodeId, NpcId};

/// A line of a cutscene stays for this many seconds, and for longer the more letters it has.
const READING_SECONDS: f32 = 3.0;
const LETTERS_A_SECOND: f32 = 12.0;
/// A cutscene that loops is skipped no further than this many lines and directions.
const MOST_SKIPPED: usize = 10_000;

/// The choice that an open conversation is waiting on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// Who is being talked to, unless it is an object or nobody.
    pub npc: Option<NpcId>,
    /// Who said the last line, if that was a character.
    pub speaker: Option<ActorId>,
    /// The dialogue that the conversation is in.
    pub dialogue: DialogueId,
    /// The node being answered, or the one that comes next.
    pub node: NodeId,
    /// The replies that show.
    pub offers: Vec<Offer>,
    /// Whether the only choice is to go on to the next line.
    pub only_goes_on: bool,
}

pub(crate) fn prompt(content: &Content, play: &Play) -> Option<Prompt> {
    let conversation = play.activity.conversation()?;
    if conversation.staging.as_ref().is_some_and(|staging| staging.is_directing) {
        return None;
    }
    let npc = match &conversation.partner {
        Partner::Npc(npc) => Some(npc.clone()),
        Partner::Object(_) | Partner::Nobody => None,
    };
    let setting = partner::setting(content, &play.scene, conversation);
    let speaker = match play.outbox.log.last_quote() {
        Some(line) if line.speaker() != Some(setting.partner) => line.actor.clone(),
        _ => npc.as_ref().map(ActorId::from),
    };
    let (dialogue, node) = conversation.talk.at().clone();
    let offers = conversation.talk.offers(setting, &play.state.story);
    Some(Prompt {
        npc,
        speaker,
        dialogue,
        node,
        offers,
        only_goes_on: !conversation.talk.awaits_reply(),
    })
}

/// Whether the player can walk away from the conversation, if there is one.
pub(crate) fn can_leave(content: &Content, play: &Play) -> bool {
    play.activity.conversation().is_none_or(|conversation| {
        let dialogue = content.campaign.dialogue(&conversation.talk.at().0);
        !conversation.must_stay
            && conversation.staging.is_none()
            && dialogue.is_none_or(|dialogue| dialogue.can_leave)
    })
}

/// Opens the conversation of `partner`, in place of any other.
pub(super) fn begin(content: &Content, play: &mut Play, partner: Partner, must_stay: bool) {
    let first = partner::own_dialogue(&content.campaign, &play.scene, &partner).and_then(|own| {
        Some((own.id.clone(), dialogue::greeting(content.rules(), &play.state.story, own)?.clone()))
    });
    play.activity.end_conversation(&mut play.outbox);
    match first {
        Some(first) => open(content, play, partner, first, must_stay),
        None => {
            let name = partner::name_of(&content.campaign, &play.scene, &partner);
            play.outbox.narrate(message::nothing_to_say(name.unwrap_or_default()));
            play.activity.cancel_errand();
        }
    }
}

/// Opens the next conversation that an effect has asked for, if the party is free.
pub(crate) fn begin_pending(content: &Content, play: &mut Play) {
    let is_busy =
        play.activity.is_talking() || play.activity.trader().is_some() || play.encounter.is_on();
    if is_busy || play.state.pending_talks.is_empty() || play.modes.ruling().is_some() {
        return;
    }
    let campaign = &content.campaign;
    let Some(pending) = campaign.dialogue(&play.state.pending_talks.remove(0)) else { return };
    let Some(node) = dialogue::greeting(content.rules(), &play.state.story, pending) else {
        return;
    };
    let owner = campaign
        .npcs()
        .find(|npc| campaign.dialogue_of(npc).is_some_and(|own| own.id == pending.id));
    let partner = owner.map_or(Partner::Nobody, |npc| Partner::Npc(npc.id.clone()));
    party::halt(play);
    open(content, play, partner, (pending.id.clone(), node.clone()), false);
}

/// Gives the reply that shows under this number.
pub(super) fn reply(content: &Content, play: &mut Play, number: usize) -> Result<(), Refusal> {
    let offers = prompt(content, play).ok_or(Refusal::NotTalking)?.offers;
    let offer = offers.into_iter().find(|offer| offer.number == Ok(number));
    let Offer { text, index, .. } = offer.ok_or(Refusal::NoSuchReply(number))?;
    let Some(index) = index else {
        go_on(content, play);
        return Ok(());
    };
    let mut conversation = play.activity.conversation().cloned().ok_or(Refusal::NotTalking)?;
    let mut talk = conversation.talk.clone();
    let setting = partner::setting(content, &play.scene, &conversation);
    if let Some((_, node)) = setting.node(talk.at()) {
        effects::check_teleports(content, play, &node.replies[index].effects)?;
    }
    let outcome = talk.reply(setting, &mut play.state.story, index).map_err(Refusal::Needs)?;
    conversation.talk = talk;
    play.activity.set_conversation(Some(conversation));
    let hero = Voice::Hero(play.hero().name.clone());
    play.outbox.log.add(LogLine::new(hero, text));
    effects::tell_rolls(content, play);
    carry_out(content, play, outcome);
    run(content, play);
    Ok(())
}

/// Moves a cutscene on by a tick, and says whether there is one. Nothing else moves meanwhile.
pub(super) fn tick_cutscene(content: &Content, play: &mut Play) -> bool {
    let is_cutscene = play.staging().is_some();
    advance_cutscene(content, play, TICK_SECONDS);
    is_cutscene
}

/// Plays a cutscene at once, up to its next choice or its end.
pub(super) fn skip(content: &Content, play: &mut Play) {
    let unheard = play.outbox.events.len();
    for _ in 0..MOST_SKIPPED {
        if !advance_cutscene(content, play, f32::MAX) {
            break;
        }
    }
    let is_noise = |event: &mut Event| matches!(event, Event::Sounded(_) | Event::Spoke(_));
    play.outbox.events.extract_if(unheard.., is_noise).for_each(drop);
}

/// Keeps the writer's place after an edit: the same node, or the last one heard that still exists.
///
/// The conversation ends if the partner `was_here` before the edit, and has gone.
pub(crate) fn resume(content: &Content, play: &mut Play, was_here: bool) {
    let Play { state, scene, activity, outbox, .. } = play;
    let story = &state.story;
    if let Some(open) = activity.conversation_mut()
        && let Some(name) = partner::name_of(&content.campaign, scene, &open.partner)
    {
        open.partner_name = name;
    }
    let conversation = activity.conversation().cloned();
    let nobody = Setting { rules: content.rules(), on_node: None, partner: &Message::default() };
    let setting =
        conversation.as_ref().map_or(nobody, |open| partner::setting(content, scene, open));
    outbox.log.requote(|quote| {
        lines::line(
            setting.rules,
            story,
            setting.dialogue(&quote.dialogue)?,
            &quote.node,
            quote.variant,
            &quote.partner,
        )
    });
    let Some(mut resumed) = conversation.clone() else { return };
    let exists = |path: &&NodePath| setting.node(path).is_some();
    let last_heard = resumed.trail.iter().rfind(exists).cloned();
    resumed.talk.detours.retain(|path| exists(&path));
    if was_here && !partner::is_here(scene, activity) {
        return activity.end_conversation(outbox);
    }
    if exists(&&resumed.talk.at) {
        if let Some(inserted) =
            last_heard.and_then(|last| inserted_line(setting, &last, &resumed.talk))
        {
            resumed.talk.at = inserted;
        }
        return activity.set_conversation(Some(resumed));
    }
    let own = partner::own_dialogue(&content.campaign, scene, &resumed.partner);
    let opening =
        || Some((own?.id.clone(), dialogue::greeting(setting.rules, story, own?)?.clone()));
    let Some(path) = last_heard.or_else(opening) else { return activity.end_conversation(outbox) };
    // The node is said again, but its effects do not happen again.
    if let Some((dialogue, node)) = setting.node(&path)
        && let Some(line) = lines::line(setting.rules, story, dialogue, &path.1, 0, setting.partner)
        && !node.text.is_empty()
    {
        outbox.log.add(line);
    }
    resumed.move_to(path.clone());
    resumed.talk = Talk { at: path, phase: Phase::Replies, is_unread: true, ..resumed.talk };
    let is_directing = resumed.staging.as_ref().is_some_and(|staging| staging.is_directing);
    activity.set_conversation(Some(resumed));
    if !is_directing {
        run(content, play);
    }
}

/// The first of the lines that an edit has put between the `last` one said and the one that was to come.
fn inserted_line(setting: Setting, last: &NodePath, talk: &Talk) -> Option<NodePath> {
    let after = |path: &NodePath| {
        let (_, node) = setting
            .node(path)
            .filter(|(_, node)| node.replies.is_empty() && node.branches.is_empty())?;
        Some((path.0.clone(), node.next.clone().filter(|_| node.jump.is_none())?))
    };
    let is_plain_line = |path: &NodePath| {
        setting
            .node(path)
            .is_some_and(|(_, node)| dialogue::interrupts(node) && node.when.is_none())
    };
    let chain = std::iter::successors(after(last), after).take(16).take_while(is_plain_line);
    let leads_there = talk.phase == Phase::Line && chain.skip(1).any(|path| path == talk.at);
    if leads_there { after(last) } else { None }
}

fn open(content: &Content, play: &mut Play, partner: Partner, first: NodePath, must_stay: bool) {
    let partner_name =
        partner::name_of(&content.campaign, &play.scene, &partner).unwrap_or_default();
    let setting = Setting { rules: content.rules(), on_node: None, partner: &partner_name };
    let talk = Talk::new(setting, &mut play.state.story, first.clone());
    play.outbox.report(Event::TalkStarted(first.0.clone()));
    let conversation =
        Conversation { partner, partner_name, trail: vec![first], talk, must_stay, staging: None };
    play.activity.set_conversation(Some(conversation));
    run(content, play);
}

fn go_on(content: &Content, play: &mut Play) {
    if let Some(conversation) = play.activity.conversation_mut() {
        conversation.talk.go_on();
    }
    run(content, play);
}

/// Plays beats until the conversation waits or ends.
fn run(content: &Content, play: &mut Play) {
    while let Some(conversation) = play.activity.conversation() {
        let mut talk = conversation.talk.clone();
        let beat = talk
            .next_beat(partner::setting(content, &play.scene, conversation), &mut play.state.story);
        effects::tell_rolls(content, play);
        let Some(conversation) = play.activity.conversation_mut() else { return };
        conversation.talk = talk;
        match beat {
            Beat::Line { line, id, floats } => {
                conversation.move_to(conversation.talk.at().clone());
                if floats {
                    let partner = if let Partner::Npc(npc) = &conversation.partner {
                        npc.into()
                    } else {
                        ActorId::Hero
                    };
                    let actor = line.actor.clone().unwrap_or(partner);
                    play.outbox.report(Event::Remarked { actor, text: line.message.clone() });
                } else if let Some(staging) = &mut conversation.staging {
                    // The source is what is counted, so that a game runs the same in every language.
                    let letters = line.message.to_string().chars().count();
                    staging.reading_seconds = READING_SECONDS + letters as f32 / LETTERS_A_SECOND;
                }
                play.outbox.report(Event::Spoke(id));
                play.outbox.log.add(*line);
            }
            Beat::Effects(Ok(outcome)) => carry_out(content, play, outcome),
            Beat::Effects(Err(lack)) => play.outbox.narrate(message::effects_need(lack)),
            Beat::Directions(all) => return direct(play, &all),
            Beat::NoReply => {}
            Beat::Wait => return,
            Beat::End => play.activity.end_conversation(&mut play.outbox),
            Beat::Fault(fault) => {
                play.outbox.narrate(fault);
                play.activity.end_conversation(&mut play.outbox);
            }
        }
    }
}

/// Shows an outcome. The conversation outlasts a teleport or the start of a fight, if any of it is left.
fn carry_out(content: &Content, play: &mut Play, outcome: Outcome) {
    let is_over = play.activity.conversation().is_none_or(|conversation| {
        conversation.staging.is_none()
            && conversation.talk.is_at_its_end(partner::setting(content, &play.scene, conversation))
    });
    if is_over {
        effects::carry_out(content, play, outcome);
    } else {
        effects::carry_out_and_talk_on(content, play, outcome);
    }
}

fn direct(play: &mut Play, all: &[Direction]) {
    let mut staging = play.staging().cloned().unwrap_or_else(|| {
        directions::hold_still(play);
        Staging { reading_seconds: READING_SECONDS, ..Staging::default() }
    });
    for direction in all {
        directions::begin(play, &mut staging, direction);
    }
    play.set_staging(Staging { is_directing: true, ..staging });
}

/// Lets `seconds` of a cutscene pass, and says whether it had anything to do but wait for a reply.
fn advance_cutscene(content: &Content, play: &mut Play, seconds: f32) -> bool {
    let Some(mut staging) = play.staging().cloned() else { return false };
    if staging.is_directing {
        staging.is_directing = !directions::advance(content, play, &mut staging, seconds);
        let has_finished = !staging.is_directing;
        play.set_staging(staging);
        if has_finished {
            run(content, play);
        }
        return true;
    }
    if play.activity.conversation().is_some_and(|conversation| conversation.talk.awaits_reply()) {
        return false;
    }
    staging.reading_seconds = (staging.reading_seconds - seconds).max(0.0);
    let has_been_read = staging.reading_seconds == 0.0;
    play.set_staging(staging);
    if has_been_read {
        go_on(content, play);
    }
    true
}
