//! Conversations: the files in `data/dialogue/`.

use super::unique_keys;
use crate::{Condition, DialogueId, Effect, NodeId};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor, value::SeqAccessDeserializer},
};
use std::fmt;

/// A tree of things said and the replies between them.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dialogue {
    /// The id by which other records refer to the dialogue. Defaults to the file's name.
    #[serde(default)]
    pub id: DialogueId,
    /// The name that tools show for the dialogue, in place of its id.
    pub title: Option<String>,
    /// The greetings. The first whose condition holds opens the conversation. One node's id may be
    /// typed in place of the list.
    #[serde(deserialize_with = "node_or_greetings")]
    pub start: Vec<Greeting>,
    /// Every node, in the order of the file.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    pub nodes: IndexMap<NodeId, Node>,
}

impl Dialogue {
    /// A dialogue of one node, whose replies all end the conversation.
    pub fn of_one_node(text: &str, replies: &[String]) -> Self {
        let reply = |text: &String| Reply { text: text.clone(), ..Reply::default() };
        let node = Node {
            text: text.to_owned(),
            replies: replies.iter().map(reply).collect(),
            ..Node::default()
        };
        let start = vec![Greeting { when: None, node: "only".into() }];
        Self {
            id: DialogueId::default(),
            title: None,
            start,
            nodes: [("only".into(), node)].into(),
        }
    }
}

/// One way to open a conversation.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Greeting {
    /// The greeting is used only if this condition holds. With none, it always applies.
    pub when: Option<Condition>,
    /// The node at which this greeting begins the conversation.
    pub node: NodeId,
}

/// One thing said to the player.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Node {
    /// What the speaker says.
    pub text: String,
    /// The name of the speaker. Defaults to whoever is being talked to.
    pub speaker: Option<String>,
    /// What happens each time that the conversation reaches this node.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// What the player can answer. With none, the conversation ends here.
    #[serde(default)]
    pub replies: Vec<Reply>,
}

/// One thing that the player can answer.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    /// What the hero says.
    pub text: String,
    /// The node that follows. With none, and no `jump`, the conversation ends.
    pub next: Option<NodeId>,
    /// The reply is locked unless this condition holds.
    pub when: Option<Condition>,
    /// What happens when the player picks this reply.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Whether the reply disappears once it has been picked.
    #[serde(default)]
    pub once: bool,
    /// How the reply is shown while its condition does not hold.
    #[serde(default)]
    pub locked: Locked,
    /// Another dialogue to continue in: at `next` if that is given, or else at its start.
    pub jump: Option<DialogueId>,
}

/// How a reply shows while its condition does not hold.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub enum Locked {
    /// The reply is not shown.
    #[default]
    Hidden,
    /// The reply is greyed out, and says what the condition lacks.
    Greyed,
    /// The reply is greyed out, and gives this reason.
    Because(String),
}

fn node_or_greetings<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Greeting>, D::Error> {
    struct Start;

    impl<'de> Visitor<'de> for Start {
        type Value = Vec<Greeting>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a node's id in quotes, or a list of greetings")
        }

        fn visit_str<E: Error>(self, node: &str) -> Result<Self::Value, E> {
            Ok(vec![Greeting { when: None, node: node.into() }])
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(SeqAccessDeserializer::new(list))
        }
    }

    deserializer.deserialize_any(Start)
}
