//! Stores a dialogue that is typed on a scene node as its words: one line, and the replies to it.

use rushlight_content::Dialogue;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Words {
    text: String,
    replies: Vec<String>,
}

pub(super) fn serialize<S: Serializer>(
    dialogue: &Option<Dialogue>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let node = dialogue.as_ref().and_then(|dialogue| dialogue.nodes.values().next());
    let words = node.map(|node| Words {
        text: node.text.clone(),
        replies: node.replies.iter().map(|reply| reply.text.clone()).collect(),
    });
    words.serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Dialogue>, D::Error> {
    let words = Option::<Words>::deserialize(deserializer)?;
    Ok(words.map(|words| Dialogue::of_one_node(&words.text, &words.replies)))
}
