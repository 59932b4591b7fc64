//! What a translator is told of each line of a conversation.

use crate::spoken;
use rushlight_content::{Campaign, Kind, language::text_id};
use std::collections::HashMap;

/// By each text's id: who says it, and the words before it.
pub(super) fn of_conversations(campaign: &Campaign) -> HashMap<String, Vec<String>> {
    let mut notes = HashMap::new();
    let mut note = |id: String, speaker: &str, before: &str| {
        let mut lines = vec![format!("Speaker: {speaker}")];
        if !before.is_empty() {
            lines.push(format!("Line before: {before}"));
        }
        notes.entry(id).or_insert(lines);
    };
    for line in spoken::lines(campaign) {
        note(text_id::line(line.dialogue, line.node, line.variant), &line.speaker, &line.before);
    }
    let hero = format!("{} (the player's reply)", campaign.settings().hero.name);
    for dialogue in campaign.dialogues() {
        let before = spoken::words_before(campaign, dialogue);
        for (id, node) in &dialogue.nodes {
            let asked = before.get(id).filter(|_| node.text.is_empty()).unwrap_or(&node.text);
            for (index, reply) in node.replies.iter().enumerate() {
                note(text_id::reply(dialogue, id, index), &hero, asked);
                note(
                    text_id::locked(dialogue, id, index),
                    "Narrator (why the reply is locked)",
                    &reply.text,
                );
            }
        }
    }
    for npc in campaign.npcs() {
        for index in 0..npc.remarks.len() {
            note(text_id::listed(Kind::Npc, &npc.id, "remark", index), &npc.name, "");
        }
    }
    notes
}
