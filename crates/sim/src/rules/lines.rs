//! A node's line and replies as messages: who says them, and the values of their variables.

use super::{conditions, rulebook::Rulebook, wording};
use crate::{
    actor::ActorId,
    log::{LogLine, Quote, Voice},
    state::Story,
};
use rushlight_content::{
    Campaign, Dialogue, Expression, Hero, Kind, Message, NodeId, language::text_id, name_of,
};

/// The line that a node would be if it were said now. `variant` is 0 for its `text`, and counts its `later`
/// texts from 1. `partner` is the name of whoever is being talked to.
pub fn line(
    rules: Rulebook,
    story: &Story,
    dialogue: &Dialogue,
    id: &NodeId,
    variant: usize,
    partner: &Message,
) -> Option<LogLine> {
    let node = dialogue.nodes.get(id)?;
    let template =
        variant.checked_sub(1).and_then(|index| node.later.get(index)).unwrap_or(&node.text);
    let value_of = |name: &str| value(rules, story, name, &node.script.values, partner);
    let (voice, actor) = match node.speaker.as_deref() {
        None if partner.is_empty() => (Voice::Narrator, None),
        None => (Voice::Other(partner.clone()), None),
        Some("{hero}") => hero(rules.campaign, story),
        Some(typed) => {
            let name = Message::filled(text_id::speaker(typed), typed, value_of);
            speaker(rules.campaign, story, dialogue, name)
        }
    };
    let quote = Quote {
        dialogue: dialogue.id.clone(),
        node: id.clone(),
        variant,
        template: template.clone(),
        partner: partner.clone(),
    };
    let message = Message::filled(text_id::line(dialogue, id, variant), template, value_of);
    Some(LogLine { voice, actor, message, quote: Some(quote) })
}

/// The words of the reply at `index` of a node.
pub fn reply(
    rules: Rulebook,
    story: &Story,
    dialogue: &Dialogue,
    node: &NodeId,
    index: usize,
    partner: &Message,
) -> Message {
    let reply = &dialogue.nodes[node].replies[index];
    let value_of = |name: &str| value(rules, story, name, &reply.values, partner);
    Message::filled(text_id::reply(dialogue, node, index), &reply.text, value_of)
}

/// The value of a text's variable: what its script works out, if that is among `values`, or else the story's.
fn value(
    rules: Rulebook,
    story: &Story,
    name: &str,
    values: &[(String, Expression)],
    partner: &Message,
) -> Message {
    match values.iter().find(|(own, _)| own == name) {
        Some((_, Expression::Call(function, ..))) if function == "hero" => {
            story.name_of(rules.campaign, &ActorId::Hero)
        }
        Some((_, formula)) => wording::value(&conditions::evaluate(rules, story, formula)),
        None => wording::variable(rules.campaign, story, name, partner),
    }
}

/// Who is meant by the speaker `name`.
fn speaker(
    campaign: &Campaign,
    story: &Story,
    dialogue: &Dialogue,
    name: Message,
) -> (Voice, Option<ActorId>) {
    let typed = name.to_string();
    if typed.trim().is_empty() {
        (Voice::Narrator, None)
    } else if typed == Hero::ID
        || typed == story.name_of(campaign, &ActorId::Hero).to_string()
        || typed == campaign.settings().hero.name
        || dialogue.script.is_some() && typed == "Hero"
    {
        hero(campaign, story)
    } else if let Some(npc) = campaign.npc_called(&typed) {
        (Voice::Other(name_of(campaign, Kind::Npc, &npc.id)), Some((&npc.id).into()))
    } else {
        (Voice::Other(name), None)
    }
}

fn hero(campaign: &Campaign, story: &Story) -> (Voice, Option<ActorId>) {
    (Voice::Hero(story.name_of(campaign, &ActorId::Hero)), Some(ActorId::Hero))
}
