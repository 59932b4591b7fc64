//! Recording scripts for voice actors, and which recordings are out of date.

use crate::spoken;
use rushlight_content::{
    AssetPath, Campaign, Changes, Dialogue, Document, Kind, Loaded, MAX_FILE_BYTES, Name, Problem,
    Tag, Text, file_name, pack, read_bytes, yarn,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

/// What each line said when its actor was given it.
const LEDGER: &str = "voice/recorded.json";
const LARGEST_RECORDING_BYTES: u64 = 256 << 20;

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    text: String,
    /// The checksum of the recording of that text, once one has been seen.
    recording: Option<u32>,
}

/// Plans a recording script for each speaker. Each line of a Yarn script is given a lasting id.
pub fn plan(root: &Path, campaign: &Campaign) -> Result<Changes, Problem> {
    let mut changes = Changes::default();
    for dialogue in campaign.dialogues() {
        tag_script(root, dialogue, &mut changes)?;
    }
    let mut ledger = read_ledger(root)?;
    let mut sheets = BTreeMap::<String, String>::new();
    let mut listed = BTreeSet::new();
    for line in spoken::lines(campaign) {
        // A shadow line shares its source's recording.
        if !listed.insert(line.id.clone()) {
            continue;
        }
        let recording = checksum(root, &line.id);
        let stale = stale_text(ledger.get(&line.id), line.text, recording);
        let state = match (&stale, recording) {
            (Some(_), _) => "changed",
            (None, Some(_)) => "recorded",
            (None, None) => "to record",
        };
        ledger.insert(
            line.id.clone(),
            Entry { text: stale.unwrap_or(line.text.to_owned()), recording },
        );
        // The byte-order mark tells a spreadsheet that the text is UTF-8.
        let heading = || "\u{feff}file,text,line before,state\r\n".to_owned();
        let sheet = sheets.entry(file_name(&line.speaker).to_lowercase()).or_insert_with(heading);
        let file = format!("assets/voice/{}.ogg", line.id);
        *sheet += &[&file, line.text, &line.before, state].map(cell).join(",");
        *sheet += "\r\n";
    }
    for (speaker, sheet) in sheets {
        changes.write(format!("voice/{speaker}.csv"), sheet);
    }
    changes.write(LEDGER, format!("{:#}\n", serde_json::json!(ledger)));
    Ok(changes)
}

/// A warning at each line whose recording was made of other words.
pub fn check(root: &Path, loaded: &Loaded) -> Vec<Problem> {
    let Some(campaign) = &loaded.campaign else { return Vec::new() };
    let ledger = match read_ledger(root) {
        Ok(ledger) if ledger.is_empty() => return Vec::new(),
        Ok(ledger) => ledger,
        Err(problem) => return vec![problem],
    };
    let homes = BTreeMap::from_iter(loaded.uses().filter(|(_, found)| found.is_definition));
    let mut problems = Vec::new();
    for line in spoken::lines(campaign) {
        let entry = ledger.get(&line.id).filter(|entry| entry.text != line.text);
        if entry.is_some()
            && let Some(recorded) = stale_text(entry, line.text, checksum(root, &line.id))
            && let Some(home) = homes.get(&Name::new(Kind::Dialogue, &line.dialogue.id))
        {
            let message = format!("the recording `{}` is of other words: “{recorded}”", line.id);
            problems
                .push(home.problem_at(&line.dialogue.place_of(line.node), message).as_warning());
        }
    }
    problems
}

/// The sound file of the line with this id, if it has been recorded: in `language` or, failing that, at all.
pub fn recording(root: &Path, line: &str, language: Option<&Tag>) -> Option<AssetPath> {
    let own =
        language.into_iter().flat_map(|tag| [format!("{tag}/"), format!("{}/", tag.language())]);
    for folder in own.chain([String::new()]) {
        for extension in AssetPath::SOUNDS {
            let path = format!("assets/voice/{folder}{line}.{extension}");
            if pack::is_file(&root.join(&path)) {
                return path.try_into().ok();
            }
        }
    }
    None
}

/// Every recording that the game can play, in any of `languages`.
pub fn recordings(root: &Path, campaign: &Campaign, languages: &[&Tag]) -> BTreeSet<AssetPath> {
    let mut found = BTreeSet::new();
    for line in spoken::lines(campaign) {
        found.extend(languages.iter().filter_map(|&tag| recording(root, &line.id, Some(tag))));
    }
    found
}

/// The words that a recording was made of, if they are not `text`. A recording that has been replaced
/// since it was last seen is taken to be of the present words.
fn stale_text(entry: Option<&Entry>, text: &str, recording: Option<u32>) -> Option<String> {
    let entry = entry?;
    let is_same_recording =
        recording.is_some() && (entry.recording.is_none() || entry.recording == recording);
    if is_same_recording && entry.text != text { Some(entry.text.clone()) } else { None }
}

fn checksum(root: &Path, line: &str) -> Option<u32> {
    let bytes =
        read_bytes(&root.join(recording(root, line, None)?), LARGEST_RECORDING_BYTES).ok()?;
    Some(crc32fast::hash(&bytes))
}

fn read_ledger(root: &Path) -> Result<BTreeMap<String, Entry>, Problem> {
    if !root.join(LEDGER).exists() {
        return Ok(BTreeMap::new());
    }
    let text = Text::read(root, LEDGER.as_ref(), MAX_FILE_BYTES)?;
    serde_json::from_str(text.as_str()).map_err(|error| {
        let at = text.offset(error.line(), error.column());
        text.problem(at..at, error.to_string())
    })
}

fn tag_script(root: &Path, dialogue: &Dialogue, changes: &mut Changes) -> Result<(), Problem> {
    let Some(script) = &dialogue.script else { return Ok(()) };
    let parts = dialogue.nodes.values().map(|node| &node.script);
    let ids = BTreeMap::from_iter(
        parts.filter_map(|part| Some((part.line_number, part.line_id.as_ref()?))),
    );
    let mut document = Document::open(root, &script.path)?;
    let text = document.text().replace("\r\n", "\n");
    let tags = yarn::tag_lines(&text, |number| ids.get(&number).map(|id| (*id).clone()));
    if !tags.is_empty() {
        document.splice(tags);
        changes.write(&script.path, document.to_bytes());
    }
    Ok(())
}

/// `text` as one cell. A spreadsheet would run text that begins like a formula.
fn cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
