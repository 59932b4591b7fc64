//! Every line of a campaign's conversations, with who says it and what comes before it.

use rushlight_content::{Campaign, Dialogue, Message, NodeId};
use rushlight_sim::{Customs, Rulebook, Story, rules::lines};
use std::collections::HashMap;

/// One text of a node.
pub(crate) struct SpokenLine<'a> {
    /// The id that names its recording.
    pub(crate) id: String,
    /// 0 for the node's `text`, and its `later` texts from 1.
    pub(crate) variant: usize,
    /// The speaker's name.
    pub(crate) speaker: String,
    /// The id of that name, if there is a speaker.
    pub(crate) speaker_id: Option<String>,
    /// Its template.
    pub(crate) text: &'a str,
    /// A line or a reply that leads to it, or nothing.
    pub(crate) before: String,
    pub(crate) dialogue: &'a Dialogue,
    pub(crate) node: &'a NodeId,
}

pub(crate) fn lines(campaign: &Campaign) -> Vec<SpokenLine<'_>> {
    let rules = Rulebook { campaign, customs: &Customs::default() };
    let story = Story::default();
    let owners: HashMap<_, _> = campaign
        .npcs()
        .filter_map(|npc| Some((&campaign.dialogue_of(npc)?.id, &npc.name)))
        .collect();
    let mut spoken = Vec::new();
    for dialogue in campaign.dialogues() {
        let owner = Message::plain(owners.get(&dialogue.id).map_or("", |name| name));
        let before = words_before(campaign, dialogue);
        for (id, node) in dialogue.nodes.iter().filter(|(_, node)| !node.text.is_empty()) {
            let line = lines::line(rules, &story, dialogue, id, 0, &owner);
            let speaker = line.as_ref().and_then(|line| line.speaker());
            for (variant, text) in [&node.text].into_iter().chain(&node.later).enumerate() {
                spoken.push(SpokenLine {
                    id: dialogue.line_id(id, variant),
                    variant,
                    speaker: speaker.map_or("Narrator".to_owned(), Message::to_string),
                    speaker_id: speaker.and_then(Message::id).map(str::to_owned),
                    text,
                    before: before.get(id).cloned().unwrap_or_default(),
                    dialogue,
                    node: id,
                });
            }
        }
    }
    spoken
}

/// For each node, the last words on the first way to it in the order of its file.
pub(crate) fn words_before<'a>(
    campaign: &Campaign,
    dialogue: &'a Dialogue,
) -> HashMap<&'a NodeId, String> {
    let hero = &campaign.settings().hero.name;
    let mut before = HashMap::<_, String>::new();
    for (id, node) in &dialogue.nodes {
        // A silent node passes on what came before it.
        let own =
            if node.text.is_empty() { before.get(id).cloned() } else { Some(node.text.clone()) };
        let links = node.links().into_iter().enumerate();
        for (index, next) in links
            .filter_map(|(index, (jump, next))| Some((index, next.filter(|_| jump.is_none())?)))
        {
            let words = node
                .replies
                .get(index)
                .map(|reply| format!("{hero}: {}", reply.text))
                .or(own.clone());
            if let Some(words) = words {
                before.entry(next).or_insert(words);
            }
        }
    }
    before
}
