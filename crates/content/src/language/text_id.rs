//! The ids that translations know texts by, such as `item:rope.description`.
//!
//! The word before the colon is the id's family. A text that has moved within its family, as a reply
//! does when another is put above it, is still found by its source.

use crate::{Dialogue, Kind, NodeId, Rename};

/// The family of the kit's own texts.
pub const KIT: &str = "game";

/// The campaign's title.
pub const TITLE: &str = "campaign:title";

/// The hero's name.
pub const HERO: &str = "campaign:hero";

/// The families whose ids begin with a dialogue and a node.
const OF_DIALOGUES: [&str; 3] = ["line", "reply", "locked"];

/// The name or the title of a record.
pub fn name(kind: Kind, id: impl AsRef<str>) -> String {
    format!("{}:{}", family_of(kind), id.as_ref())
}

/// Another text of a record, such as its description.
pub fn part(kind: Kind, id: impl AsRef<str>, part: impl AsRef<str>) -> String {
    format!("{}.{}", name(kind, id), part.as_ref())
}

/// The text at `index` of one of a record's lists.
pub fn listed(kind: Kind, id: impl AsRef<str>, list: &str, index: usize) -> String {
    format!("{}.{list}.{}", name(kind, id), index + 1)
}

/// A node's line. `variant` is 0 for its `text`, and counts its `later` texts from 1.
pub fn line(dialogue: &Dialogue, node: &NodeId, variant: usize) -> String {
    match dialogue.nodes.get(node).filter(|_| dialogue.id.as_str().is_empty()) {
        Some(only) => on_scene(&only.text),
        None => format!("line:{}", dialogue.line_id(node, variant)),
    }
}

/// The reply at `index` of a node.
pub fn reply(dialogue: &Dialogue, node: &NodeId, index: usize) -> String {
    let reply = &dialogue.nodes[node].replies[index];
    match &reply.line_id {
        Some(id) => format!("line:{id}"),
        None if dialogue.id.as_str().is_empty() => on_scene(&reply.text),
        None => format!("reply:{}.{node}.{}", dialogue.id, index + 1),
    }
}

/// Why the reply at `index` of a node is locked.
pub fn locked(dialogue: &Dialogue, node: &NodeId, index: usize) -> String {
    format!("locked:{}.{node}.{}", dialogue.id, index + 1)
}

/// The role at `index` of the credits.
pub fn credit(index: usize) -> String {
    format!("campaign:credit.{}", index + 1)
}

/// A speaker who is not one of the NPCs.
pub fn speaker(name: &str) -> String {
    format!("speaker:{}", checksum(name))
}

/// The text of an effect or a tactic. These have no ids, so like texts share one translation.
pub fn said(text: &str) -> String {
    format!("say:{}", checksum(text))
}

/// A text that is typed on a scene's node. Like texts share one translation, as prefabs need.
pub fn on_scene(text: &str) -> String {
    format!("scene:{}", checksum(text))
}

/// A text that a script's variable holds.
pub fn value(text: &str) -> String {
    format!("value:{}", checksum(text))
}

/// An id that has no record, and is shown as words.
pub fn word(id: &str) -> String {
    format!("word:{id}")
}

/// The part of `id` before its colon.
pub fn family(id: &str) -> &str {
    id.split_once(':').map_or("", |(family, _)| family)
}

/// What `id` is after `rename`, if that changes it.
pub(super) fn renamed(id: &str, rename: &Rename) -> Option<String> {
    let (family, path) = id.split_once(':')?;
    let is_affected = match rename.kind {
        Kind::Dialogue | Kind::Node => OF_DIALOGUES.contains(&family),
        Kind::Stage => family == family_of(Kind::Quest),
        kind => family == family_of(kind) || family == "word",
    };
    if !is_affected {
        return None;
    }
    let owner = if rename.owner.is_empty() { String::new() } else { format!("{}.", rename.owner) };
    let rest = path.strip_prefix(&owner)?.strip_prefix(&rename.from)?;
    if rest.is_empty() || rest.starts_with('.') {
        Some(format!("{family}:{owner}{}{rest}", rename.to))
    } else {
        None
    }
}

fn family_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Region => "region",
        Kind::Npc => "npc",
        Kind::Item => "item",
        Kind::Quest => "quest",
        Kind::Object => "object",
        Kind::Ending => "ending",
        Kind::Faction => "faction",
        Kind::Ability => "ability",
        Kind::Connection => "connection",
        Kind::Creature => "creature",
        Kind::Attribute => "attribute",
        Kind::Skill => "skill",
        Kind::Resource => "resource",
        Kind::DamageType => "damage",
        Kind::Slot => "slot",
        Kind::Talent => "talent",
        Kind::Class => "class",
        Kind::Status => "status",
        // These have no texts of their own.
        Kind::Dialogue
        | Kind::Node
        | Kind::Stage
        | Kind::Armour
        | Kind::Flag
        | Kind::Counter
        | Kind::Custom
        | Kind::Missile
        | Kind::Tactics => "word",
    }
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
