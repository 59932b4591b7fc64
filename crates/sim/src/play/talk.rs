//! Conversations, as the party has them.

use super::{effects, partner, parts::Play};
use crate::{
    activity::Partner,
    content::Content,
    event::Event,
    log::{LogLine, Voice},
    message,
    refusal::Refusal,
    rules::dialogue::{self, Destination, Offer},
};
use rushlight_content::{Dialogue, DialogueId, NodeId, NpcId};

/// The choice that an open conversation is waiting on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// Who is being talked to, unless it is an object.
    pub npc: Option<NpcId>,
    /// The dialogue that the conversation is in.
    pub dialogue: DialogueId,
    /// The node being answered.
    pub node: NodeId,
    /// The replies that show.
    pub offers: Vec<Offer>,
}

pub(crate) fn prompt(content: &Content, play: &Play) -> Option<Prompt> {
    let conversation = play.activity.conversation()?;
    let (id, node) = conversation.trail.last()?;
    let dialogue = partner::dialogue(&content.campaign, &play.scene, &play.activity, id)?;
    let name = partner::name(&content.campaign, &play.scene, &play.activity);
    Some(Prompt {
        npc: match &conversation.partner {
            Partner::Npc(npc) => Some(npc.clone()),
            Partner::Object(_) => None,
        },
        dialogue: id.clone(),
        node: node.clone(),
        offers: dialogue::offers(content.rules(), &play.state.story, dialogue, node, &name),
    })
}

/// Opens a conversation with `partner`, in place of any other.
pub(super) fn begin(content: &Content, play: &mut Play, partner: Partner) {
    play.activity.end_conversation(&mut play.outbox);
    let first = greeting(content, play, &partner);
    let name = partner::name_of(&content.campaign, &play.scene, &partner).unwrap_or_default();
    play.activity.begin_conversation(partner, name.to_owned());
    match first {
        Some((dialogue, node)) => {
            play.outbox.report(Event::TalkStarted(dialogue.clone()));
            enter(content, play, dialogue, node);
        }
        None => {
            let name = partner::name(&content.campaign, &play.scene, &play.activity);
            play.outbox.narrate(message::nothing_to_say(name));
            play.activity.end_conversation(&mut play.outbox);
        }
    }
}

/// Gives the reply that shows under this number.
pub(super) fn reply(content: &Content, play: &mut Play, number: usize) -> Result<(), Refusal> {
    let Prompt { dialogue: id, node, offers, .. } =
        prompt(content, play).ok_or(Refusal::NotTalking)?;
    let offer = offers.into_iter().find(|offer| offer.number == Ok(number));
    let Offer { text, index, .. } = offer.ok_or(Refusal::NoSuchReply(number))?;
    let dialogue = partner::dialogue(&content.campaign, &play.scene, &play.activity, &id);
    let Some((dialogue, index)) = dialogue.zip(index) else {
        play.activity.end_conversation(&mut play.outbox);
        return Ok(());
    };
    let reply = dialogue.nodes[&node].replies[index].clone();
    effects::check_teleports(content, play, &reply.effects)?;
    let outcome = dialogue::choose(content.rules(), &mut play.state.story, dialogue, &node, index)
        .map_err(Refusal::Needs)?;
    let hero = Voice::Hero(play.hero().name.clone());
    play.outbox.log.add(LogLine::new(hero, message::verbatim(text)));
    if dialogue::destination(&id, &reply) == Destination::End {
        effects::carry_out(content, play, outcome);
    } else {
        effects::carry_out_and_talk_on(content, play, outcome);
    }
    match dialogue::next_node(content.rules(), &play.state.story, &id, &reply) {
        Some((dialogue, next)) => enter(content, play, dialogue.id.clone(), next),
        None => play.activity.end_conversation(&mut play.outbox),
    }
    Ok(())
}

/// Keeps the writer's place after an edit: the same node, or the last one heard that still exists.
///
/// The conversation ends if the partner `was_here` before the edit, and has gone.
pub(crate) fn resume(content: &Content, play: &mut Play, was_here: bool) {
    let campaign = &content.campaign;
    let Play { state, scene, activity, outbox, .. } = play;
    let find = |id: &DialogueId| partner::dialogue(campaign, scene, activity, id);
    outbox.log.requote(|quote| {
        dialogue::line(campaign, &state.story, find(&quote.dialogue)?, &quote.node, &quote.partner)
    });
    let Some(conversation) = activity.conversation().cloned() else { return };
    let exists = |(id, node): &&(DialogueId, NodeId)| {
        find(id).is_some_and(|dialogue: &Dialogue| dialogue.nodes.contains_key(node))
    };
    let last_heard = conversation.trail.iter().rfind(exists).cloned();
    let has_gone = was_here && !partner::is_here(scene, activity);
    match last_heard.or_else(|| greeting(content, play, &conversation.partner)) {
        Some(place) if !has_gone && Some(&place) == conversation.trail.last() => {}
        Some((dialogue, node)) if !has_gone => say_again(content, play, dialogue, node),
        _ => play.activity.end_conversation(&mut play.outbox),
    }
}

fn greeting(content: &Content, play: &Play, partner: &Partner) -> Option<(DialogueId, NodeId)> {
    let dialogue = partner::own_dialogue(&content.campaign, &play.scene, partner)?;
    let node = dialogue::greeting(content.rules(), &play.state.story, dialogue)?;
    Some((dialogue.id.clone(), node.clone()))
}

/// Says a node, and carries out its effects.
fn enter(content: &Content, play: &mut Play, id: DialogueId, node: NodeId) {
    let name = partner::name(&content.campaign, &play.scene, &play.activity);
    let dialogue = partner::dialogue(&content.campaign, &play.scene, &play.activity, &id);
    let story = &mut play.state.story;
    let entered = dialogue
        .and_then(|dialogue| dialogue::enter(content.rules(), story, dialogue, &node, &name));
    let Some(entered) = entered else { return play.activity.end_conversation(&mut play.outbox) };
    play.outbox.log.add(entered.line);
    if let Some(conversation) = play.activity.conversation_mut() {
        conversation.move_to(id, node);
    }
    match entered.outcome {
        Ok(outcome) if entered.awaits_reply => {
            effects::carry_out_and_talk_on(content, play, outcome)
        }
        Ok(outcome) => effects::carry_out(content, play, outcome),
        Err(lack) => play.outbox.narrate(message::effects_need(lack)),
    }
    if !entered.awaits_reply {
        play.activity.end_conversation(&mut play.outbox);
    }
}

/// Goes back to a node, whose effects do not happen again.
fn say_again(content: &Content, play: &mut Play, id: DialogueId, node: NodeId) {
    let campaign = &content.campaign;
    let name = partner::name(campaign, &play.scene, &play.activity);
    if let Some(dialogue) = partner::dialogue(campaign, &play.scene, &play.activity, &id)
        && let Some(line) = dialogue::line(campaign, &play.state.story, dialogue, &node, &name)
        && let Some(conversation) = play.activity.conversation_mut()
    {
        play.outbox.log.add(line);
        conversation.move_to(id, node);
    }
}
