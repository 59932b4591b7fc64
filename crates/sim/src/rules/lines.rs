//! A node's line as it is shown: who says it, its values, and its emphasis.

use super::{conditions, rulebook::Rulebook, wording};
use crate::{
    actor::ActorId,
    log::{LineSource, LogLine, Quote, Voice},
    state::Story,
};
use rushlight_content::{
    Campaign, Dialogue, Expression, Hero, NodeId,
    template::{self, Piece},
};
use std::ops::Range;

/// The markers that begin (`true`) and end emphasis.
const MARKERS: [(&str, bool); 6] = [
    ("[b]", true),
    ("[i]", true),
    ("[em]", true),
    ("[/b]", false),
    ("[/i]", false),
    ("[/em]", false),
];

/// `text` with its gaps filled and its markup taken out, and the ranges of characters that it stresses.
/// A value is never read as markup.
pub fn show(
    rules: Rulebook,
    story: &Story,
    text: &str,
    values: &[Expression],
    partner: &str,
) -> (String, Vec<Range<usize>>) {
    let mut shown = String::new();
    let mut emphasis = Vec::new();
    let mut stressed_from = None;
    for piece in template::pieces(text) {
        let mut rest = match piece {
            Piece::Plain(words) | Piece::Stray(words) => words,
            Piece::Variable(name) => {
                shown += &match name.parse().ok().and_then(|index: usize| values.get(index)) {
                    Some(formula) => conditions::evaluate(rules, story, formula).to_string(),
                    None => wording::variable(rules.campaign, story, name, partner),
                };
                continue;
            }
        };
        while let Some(character) = rest.chars().next() {
            let Some((marker, begins)) =
                MARKERS.iter().find(|(marker, _)| rest.starts_with(marker))
            else {
                shown.push(character);
                rest = &rest[character.len_utf8()..];
                continue;
            };
            rest = &rest[marker.len()..];
            if *begins {
                stressed_from.get_or_insert(shown.chars().count());
            } else if let Some(from) = stressed_from.take() {
                emphasis.push(from..shown.chars().count());
            }
        }
    }
    emphasis.extend(stressed_from.map(|from| from..shown.chars().count()));
    (shown, emphasis)
}

/// The line that a node would be if it were said now. `variant` is 0 for its `text`, and counts its `later`
/// texts from 1. `partner` is the name of whoever is being talked to.
pub fn line(
    rules: Rulebook,
    story: &Story,
    dialogue: &Dialogue,
    id: &NodeId,
    variant: usize,
    partner: &str,
) -> Option<LogLine> {
    let node = dialogue.nodes.get(id)?;
    let template =
        variant.checked_sub(1).and_then(|index| node.later.get(index)).unwrap_or(&node.text);
    let (text, emphasis) = show(rules, story, template, &node.script.values, partner);
    let typed = node.speaker.as_deref().map(|speaker| match speaker {
        "{hero}" => Hero::ID.to_owned(),
        _ => show(rules, story, speaker, &node.script.values, partner).0,
    });
    let (voice, actor) = match typed {
        None if partner.is_empty() => (Voice::Narrator, None),
        None => (Voice::Other(partner.to_owned()), None),
        Some(name) => speaker(rules.campaign, story, dialogue, name),
    };
    let quote = Quote {
        dialogue: dialogue.id.clone(),
        node: id.clone(),
        variant,
        template: template.clone(),
        partner: partner.to_owned(),
    };
    Some(LogLine { voice, actor, text, emphasis, source: LineSource::Node(quote) })
}

/// Who is meant by the speaker `name`.
fn speaker(
    campaign: &Campaign,
    story: &Story,
    dialogue: &Dialogue,
    name: String,
) -> (Voice, Option<ActorId>) {
    let hero = story.name_of(campaign, &ActorId::Hero);
    if name.trim().is_empty() {
        (Voice::Narrator, None)
    } else if name == Hero::ID
        || name == hero
        || name == campaign.settings().hero.name
        || dialogue.script.is_some() && name == "Hero"
    {
        (Voice::Hero(hero.to_owned()), Some(ActorId::Hero))
    } else if let Some(npc) = campaign.npc_called(&name) {
        (Voice::Other(npc.name.clone()), Some((&npc.id).into()))
    } else {
        (Voice::Other(name), None)
    }
}
