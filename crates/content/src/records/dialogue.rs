//! Conversations: the files in `data/dialogue/`.

use super::unique_keys;
use crate::{Condition, DialogueId, Direction, Effect, Expression, NodeId, Place, Value};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, SeqAccess, Visitor, value::SeqAccessDeserializer},
};
use std::{fmt, ops::Range, path::PathBuf};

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
    /// Whether the player can walk away in the middle of it.
    #[serde(default = "yes")]
    pub can_leave: bool,
    /// The Yarn script that it was compiled from, if it was.
    #[serde(skip)]
    pub script: Option<ScriptFile>,
}

/// What a dialogue has only if it was compiled from a Yarn script.
#[derive(Clone, Debug, PartialEq)]
pub struct ScriptFile {
    /// The file, from the campaign's folder.
    pub path: PathBuf,
    /// The variables that it declares, with their first values.
    pub declared: Vec<(String, Value)>,
}

impl Dialogue {
    /// The title of the node at which a script begins, if it has one of this title.
    pub const START: &str = "Start";

    /// The id of a node's line, which names its recording. `variant` is 0 for its `text`, and counts its
    /// `later` texts from 1.
    pub fn line_id(&self, id: &NodeId, variant: usize) -> String {
        let own = self.nodes.get(id).and_then(|node| node.script.line_id.clone());
        let id = own.unwrap_or_else(|| match variant {
            0 => format!("{}.{id}", self.id),
            _ => format!("{}.{id}.{variant}", self.id),
        });
        id.replace(|letter: char| !letter.is_alphanumeric() && !"-_.".contains(letter), "-")
    }

    /// Where a node is written in its file.
    pub fn place_of(&self, id: &NodeId) -> Place {
        match self.nodes.get(id).filter(|_| self.script.is_some()) {
            Some(node) => Place::of_span(&node.script.span),
            None => Place::top("nodes").key(id),
        }
    }

    /// Where a node's reply is written in its file.
    pub fn place_of_reply(&self, id: &NodeId, index: usize) -> Place {
        let reply = self.nodes.get(id).and_then(|node| node.replies.get(index));
        match reply.filter(|_| self.script.is_some()) {
            Some(reply) => Place::of_span(&reply.span),
            None => Place::top("nodes").field(id).field("replies").item(index),
        }
    }

    /// The title of the Yarn node that a script's node is a part of. A RON node is a whole by itself.
    pub fn title_of<'a>(&self, id: &'a NodeId) -> &'a str {
        match self.script {
            Some(_) => id.as_str().split('~').next().unwrap_or_default(),
            None => id.as_str(),
        }
    }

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
            can_leave: true,
            script: None,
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

/// One step of a conversation: a line, what happens with it, and what comes next.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Node {
    /// What the speaker says. With no text, the node is silent.
    pub text: String,
    /// Who speaks: an NPC's id, `hero`, or any name. Blank is narration. Defaults to whoever is being talked to.
    pub speaker: Option<String>,
    /// The texts for the second time that it is said, the third and so on. The last is used from then on.
    pub later: Vec<String>,
    /// Unless this holds, the line, the effects and the directions are passed over.
    pub when: Option<Condition>,
    /// Whether the line floats over the speaker, and the conversation goes on without waiting.
    pub floats: bool,
    /// What happens each time that the conversation reaches this node.
    pub effects: Vec<Effect>,
    /// Steps of a cutscene, which happen together. The conversation waits for them all.
    pub directions: Vec<Direction>,
    /// What the player can answer.
    pub replies: Vec<Reply>,
    /// Where the conversation may go with no reply. The game picks one that is open.
    pub branches: Vec<Branch>,
    /// How the game picks among the branches that are open.
    pub pick: Pick,
    /// The node that follows if no reply or branch can be taken. With none, and no `jump`, the conversation ends.
    pub next: Option<NodeId>,
    /// Another dialogue to continue in: at `next` if that is given, or else at its start.
    pub jump: Option<DialogueId>,
    /// What only a Yarn script can give a node.
    #[serde(skip)]
    pub script: ScriptedNode,
}

/// What only a Yarn script can give a node.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScriptedNode {
    /// The values of the variables in its text and its speaker.
    pub values: Vec<(String, Expression)>,
    /// The id of its line.
    pub line_id: Option<String>,
    /// Where it is in its script, counted from 1.
    pub line_number: usize,
    /// The bytes of the statement that it comes from.
    pub span: Range<usize>,
    /// The bytes of its speaker and its words, if it is a line.
    pub words: Option<Range<usize>>,
    /// Where it sends the conversation, in place of `next`.
    pub transfer: Option<Transfer>,
    /// Whether it draws random numbers, so that each time through it must get new ones.
    pub is_random: bool,
    /// Whether visits to its Yarn node go uncounted.
    pub is_untracked: bool,
}

/// A way out of a Yarn node.
#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    /// Goes there for good, forgetting any detours.
    Jump(Target),
    /// Goes there, and afterwards comes back to the node's `next`.
    Detour(Target),
    /// Ends the conversation, even from a detour.
    Stop,
}

/// The Yarn node that a jump or a detour goes to.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// This node of this script.
    Node(DialogueId, NodeId),
    /// The node whose title this gives.
    Computed(Expression),
}

/// One way in which a conversation may go on with no reply.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Branch {
    /// The branch is open only while this condition holds.
    pub when: Option<Condition>,
    /// Whether the branch closes once it has been taken.
    pub once: bool,
    /// The node that follows. With none, and no `jump`, the conversation ends.
    pub next: Option<NodeId>,
    /// Another dialogue to continue in: at `next` if that is given, or else at its start.
    pub jump: Option<DialogueId>,
    /// How strongly it is preferred, unless the node picks the first.
    pub weight: u32,
    /// In a script, how what follows begins.
    #[serde(skip)]
    pub leads_to: String,
}

/// How the game picks among a node's open branches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Pick {
    /// The first.
    #[default]
    First,
    /// The first of those with the most weight.
    Best,
    /// The best of those that have been taken least often.
    LeastHeard,
}

/// The dialogue and the node that something leads to, as they are typed.
pub type Link<'a> = (Option<&'a DialogueId>, Option<&'a NodeId>);

impl Node {
    /// Everywhere that the conversation may go from here, apart from a script's jumps and detours.
    pub fn links(&self) -> Vec<Link<'_>> {
        let mut links = Vec::new();
        links.extend(self.replies.iter().map(|reply| (reply.jump.as_ref(), reply.next.as_ref())));
        links.extend(
            self.branches.iter().map(|branch| (branch.jump.as_ref(), branch.next.as_ref())),
        );
        let has_sure_branch =
            self.branches.iter().any(|branch| branch.when.is_none() && !branch.once);
        if self.goes_on() || self.replies.is_empty() && !has_sure_branch {
            links.push((self.jump.as_ref(), self.next.as_ref()));
        }
        links
    }

    /// Its own condition, then that of each reply, then that of each branch.
    pub fn conditions(&self) -> impl Iterator<Item = Option<&Condition>> {
        let replies = self.replies.iter().map(|reply| &reply.when);
        let branches = self.branches.iter().map(|branch| &branch.when);
        [&self.when].into_iter().chain(replies).chain(branches).map(Option::as_ref)
    }

    /// Whether it has a `next` or a `jump` of its own.
    pub fn goes_on(&self) -> bool {
        self.next.is_some() || self.jump.is_some()
    }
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
    /// In a script, the values of the variables in its text.
    #[serde(skip)]
    pub values: Vec<(String, Expression)>,
    /// In a script, the id in its `#line:` tag.
    #[serde(skip)]
    pub line_id: Option<String>,
    /// In a script, how what follows begins.
    #[serde(skip)]
    pub leads_to: String,
    /// In a script, the bytes of its words.
    #[serde(skip)]
    pub span: Range<usize>,
}

/// How a reply shows while its condition does not hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Locked {
    /// The reply is not shown.
    #[default]
    Hidden,
    /// The reply is greyed out, and says what the condition lacks.
    Greyed,
    /// The reply is greyed out, and gives this reason.
    Because(String),
}

fn yes() -> bool {
    true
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
