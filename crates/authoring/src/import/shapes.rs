//! The JSON that can be imported.

use super::{Extra, topology::JsonWorld};
use indexmap::IndexMap;
use rushlight_content::{Problem, Text, unique_keys};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

pub(super) enum JsonRecord {
    Npc(JsonNpc),
    Tree(JsonTree),
    Zone(JsonZone),
    World(JsonWorld),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonNpc {
    pub(super) id: String,
    pub(super) title: Option<String>,
    pub(super) dialogue_tree: Option<String>,
    pub(super) location: String,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonTree {
    pub(super) id: String,
    pub(super) title: Option<String>,
    pub(super) root_node: String,
    #[serde(deserialize_with = "unique_keys::deserialize")]
    pub(super) nodes: IndexMap<String, JsonNode>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

#[derive(Deserialize)]
pub(super) struct JsonNode {
    pub(super) speaker: Option<String>,
    pub(super) text: String,
    pub(super) choices: Option<Vec<JsonChoice>>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonChoice {
    pub(super) text: String,
    pub(super) next_node: Option<String>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonZone {
    pub(super) id: String,
    pub(super) zone_type: Option<String>,
    pub(super) title: Option<String>,
    #[serde(flatten)]
    pub(super) extra: Extra,
}

/// Reads one record, or a list of records of one kind. The kind is told from their fields.
pub(super) fn read(text: &Text) -> Result<Vec<JsonRecord>, Problem> {
    let value: Value = parse(text)?;
    let records = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
    let has = |fields: &[&str]| {
        records.iter().any(|record| fields.iter().any(|field| record.get(field).is_some()))
    };
    if has(&["regions"]) {
        all(text, &value, JsonRecord::World)
    } else if has(&["rootNode", "nodes"]) {
        all(text, &value, JsonRecord::Tree)
    } else if has(&["location", "dialogueTree"]) {
        all(text, &value, JsonRecord::Npc)
    } else if has(&["zoneType", "scenePath"]) || records.is_empty() {
        all(text, &value, JsonRecord::Zone)
    } else {
        let help =
            "an NPC has `location`, a dialogue `rootNode`, a zone `zoneType` and a world `regions`";
        Err(Problem::in_file(text.path(), "this is not NPC, dialogue, zone or world JSON")
            .with_help(help.to_owned()))
    }
}

fn all<T: DeserializeOwned>(
    text: &Text,
    value: &Value,
    record: fn(T) -> JsonRecord,
) -> Result<Vec<JsonRecord>, Problem> {
    let records = if value.is_array() { parse(text)? } else { vec![parse(text)?] };
    Ok(records.into_iter().map(record).collect())
}

fn parse<T: DeserializeOwned>(text: &Text) -> Result<T, Problem> {
    serde_json::from_str(text.as_str()).map_err(|error| {
        let lines_before: usize = text
            .as_str()
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1))
            .map(str::len)
            .sum();
        let at = lines_before + error.column().saturating_sub(1);
        let message = error.to_string();
        text.problem(
            at..at + 1,
            message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause),
        )
    })
}

/// A problem at the last of `strings`. Each is searched for after the one before it.
pub(super) fn problem_at(text: &Text, strings: &[&str], message: String) -> Problem {
    let find = |span: std::ops::Range<usize>, string: &&str| {
        let quoted = Value::from(*string).to_string();
        text.as_str()[span.end..]
            .find(&quoted)
            .map_or(span.clone(), |at| span.end + at..span.end + at + quoted.len())
    };
    text.problem(strings.iter().fold(0..0, find), message)
}
