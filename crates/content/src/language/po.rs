//! Reads and writes gettext's PO files.
//!
//! The crates that do this give an entry no place in its file, which every problem needs.

use crate::{Problem, Text};
use std::{fmt::Write, ops::Range};

const FUZZY: &str = "fuzzy";

/// One text and its translation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The translators' own comments, a line each.
    pub comments: Vec<String>,
    /// What `rushlight translate` says about the text.
    pub notes: Vec<String>,
    /// Where the text is, and its id.
    pub references: Vec<String>,
    /// Words such as `fuzzy`.
    pub flags: Vec<String>,
    /// The source that a fuzzy translation was made from.
    pub previous: Option<String>,
    /// The text's id, which gettext calls its context.
    pub id: String,
    /// The text as its author wrote it.
    pub source: String,
    /// The translation, or nothing.
    pub translation: String,
    /// Whether the game no longer has this text.
    pub is_obsolete: bool,
    /// The bytes of the file on which the translation begins.
    pub span: Range<usize>,
}

impl Entry {
    /// Whether this entry holds the facts about its file, and not a text.
    pub fn is_header(&self) -> bool {
        self.source.is_empty() && self.id.is_empty()
    }

    /// Whether the translation awaits review, and so is not used.
    pub fn is_fuzzy(&self) -> bool {
        self.flags.iter().any(|flag| flag == FUZZY)
    }

    /// Marks the translation as awaiting review.
    pub fn make_fuzzy(&mut self) {
        if !self.is_fuzzy() {
            self.flags.insert(0, FUZZY.to_owned());
        }
    }
}

/// The keyword that the strings being read belong to.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Field {
    #[default]
    None,
    Context,
    Source,
    Translation,
}

#[derive(Default)]
struct Reader {
    entries: Vec<Entry>,
    entry: Entry,
    field: Field,
    /// Whether the last `#|` line was part of the previous source.
    is_in_previous: bool,
}

/// Every entry of the file, in order.
pub fn read(text: &Text) -> Result<Vec<Entry>, Problem> {
    let mut reader = Reader::default();
    let mut start = 0;
    let mut last_line = "";
    for whole in text.as_str().split_inclusive('\n') {
        let line = whole.trim();
        if !line.is_empty() {
            let span = start..start + whole.trim_end().len();
            reader.line(line, span).map_err(|cause| text.problem_at(line, cause))?;
            last_line = line;
        }
        start += whole.len();
    }
    reader.finish_entry().map_err(|cause| text.problem_at(last_line, cause))?;
    Ok(reader.entries)
}

impl Reader {
    fn line(&mut self, line: &str, span: Range<usize>) -> Result<(), String> {
        match line.strip_prefix("#~").map(str::trim_start) {
            Some("") => Ok(()),
            Some(previous) if previous.starts_with('|') => self.comment(previous),
            Some(obsolete) => {
                self.string(obsolete, span)?;
                self.entry.is_obsolete = true;
                Ok(())
            }
            None => match line.strip_prefix('#') {
                Some(comment) => self.comment(comment),
                None => self.string(line, span),
            },
        }
    }

    fn comment(&mut self, comment: &str) -> Result<(), String> {
        self.finish_entry()?;
        let entry = &mut self.entry;
        let (mark, rest) = comment.split_at_checked(1).unwrap_or_default();
        match mark {
            "." => entry.notes.push(rest.trim().to_owned()),
            ":" => entry.references.extend(rest.split_whitespace().map(str::to_owned)),
            "," => entry.flags.extend(rest.split(',').map(|flag| flag.trim().to_owned())),
            "|" => {
                let rest = rest.trim();
                let first = rest.strip_prefix("msgid ");
                self.is_in_previous =
                    first.is_some() || self.is_in_previous && rest.starts_with('"');
                if self.is_in_previous {
                    *entry.previous.get_or_insert_default() += &unquote(first.unwrap_or(rest))?;
                }
            }
            _ => entry.comments.push(comment.strip_prefix(' ').unwrap_or(comment).to_owned()),
        }
        Ok(())
    }

    fn string(&mut self, line: &str, span: Range<usize>) -> Result<(), String> {
        let (keyword, quoted) = line.split_at(line.find(['"', ' ', '\t']).unwrap_or(line.len()));
        let field = match keyword {
            "" if self.field == Field::None => return Err("expected `msgid`".to_owned()),
            "" => self.field,
            "msgctxt" => Field::Context,
            "msgid" => Field::Source,
            "msgstr" if self.field == Field::Source => Field::Translation,
            "msgstr" => return Err("this `msgstr` has no `msgid` before it".to_owned()),
            _ if keyword == "msgid_plural" || keyword.starts_with("msgstr[") => {
                return Err(r#"plurals go inside the `msgstr`, as `[plural value={count} one=\"…\" other=\"…\"/]`"#.to_owned());
            }
            _ => return Err(
                "expected `msgctxt`, `msgid`, `msgstr`, a text in straight quotes, or a comment"
                    .to_owned(),
            ),
        };
        if !keyword.is_empty() && field <= self.field {
            self.finish_entry()?;
        }
        if keyword == "msgstr" {
            self.entry.span = span;
        }
        self.field = field;
        let value = match field {
            Field::None | Field::Context => &mut self.entry.id,
            Field::Source => &mut self.entry.source,
            Field::Translation => &mut self.entry.translation,
        };
        *value += &unquote(quoted)?;
        Ok(())
    }

    /// Ends the entry being read, if its strings have begun.
    fn finish_entry(&mut self) -> Result<(), String> {
        match std::mem::take(&mut self.field) {
            Field::None => return Ok(()),
            Field::Context | Field::Source => {
                return Err("the last entry has no `msgstr`".to_owned());
            }
            Field::Translation => {}
        }
        let mut entry = std::mem::take(&mut self.entry);
        // A spreadsheet has no column for the context, but keeps the references, of which the id is one.
        // They come back joined by plus signs.
        let mut references = entry.references.iter().flat_map(|word| word.split('+'));
        if let Some(id) = references.find_map(|word| word.strip_prefix(ID_REFERENCE)) {
            entry.id = urlencoding::decode(id).map_or(entry.id, |id| id.into_owned());
        }
        self.entries.push(entry);
        Ok(())
    }
}

/// Begins the reference that repeats an entry's id.
const ID_REFERENCE: &str = "id:";

/// The references of a text with this id. Its `place` is a file, and the line of it if that is known.
pub fn references(id: &str, place: Option<(&str, Option<usize>)>) -> Vec<String> {
    // References are split at spaces, and translate-toolkit reads a plus as one.
    let encode = |text: &str| {
        let mut encoded = String::new();
        for character in text.chars() {
            if character.is_whitespace() || character.is_control() || "%+,".contains(character) {
                encoded += &urlencoding::encode(&character.to_string());
            } else {
                encoded.push(character);
            }
        }
        encoded
    };
    let place = place.map(|(file, line)| match line {
        Some(line) => format!("{}:{line}", encode(file)),
        None => encode(file),
    });
    place.into_iter().chain([format!("{ID_REFERENCE}{}", encode(id))]).collect()
}

/// The escapes of a PO string, each with what it stands for.
const ESCAPES: [(char, char); 9] = [
    ('n', '\n'),
    ('t', '\t'),
    ('r', '\r'),
    ('"', '"'),
    ('\\', '\\'),
    ('a', '\x07'),
    ('b', '\x08'),
    ('v', '\x0b'),
    ('f', '\x0c'),
];

fn unquote(quoted: &str) -> Result<String, String> {
    let mut rest = quoted.trim().strip_prefix('"').ok_or("expected a text in straight quotes")?;
    let mut text = String::new();
    while let Some(at) = rest.find(['"', '\\']) {
        text += &rest[..at];
        let mut after = rest[at + 1..].chars();
        if rest[at..].starts_with('"') {
            return match after.next() {
                None => Ok(text),
                Some(_) => Err("a quote inside a text is written `\\\"`".to_owned()),
            };
        }
        let letter = after.next();
        let escape = ESCAPES.iter().find(|(own, _)| Some(*own) == letter);
        text.push(escape.ok_or("a backslash inside a text is written `\\\\`")?.1);
        rest = after.as_str();
    }
    Err("this text has no closing quote".to_owned())
}

/// The text of a file that holds `entries`.
pub fn write(entries: &[Entry]) -> String {
    let mut file = String::new();
    for entry in entries {
        if !file.is_empty() {
            file.push('\n');
        }
        let mut comment = |mark: &str, words: &str| {
            let line = format!("#{mark} {}", words.replace(char::is_control, " "));
            _ = writeln!(file, "{}", line.trim_end());
        };
        entry.comments.iter().for_each(|words| comment("", words));
        entry.notes.iter().for_each(|words| comment(".", words));
        entry.references.iter().for_each(|words| comment(":", words));
        if !entry.flags.is_empty() {
            comment(",", &entry.flags.join(", "));
        }
        let (lead, previous_lead) = if entry.is_obsolete { ("#~ ", "#~| ") } else { ("", "#| ") };
        if let Some(previous) = &entry.previous {
            write_string(&mut file, previous_lead, "msgid", previous);
        }
        if !entry.id.is_empty() {
            write_string(&mut file, lead, "msgctxt", &entry.id);
        }
        write_string(&mut file, lead, "msgid", &entry.source);
        write_string(&mut file, lead, "msgstr", &entry.translation);
    }
    file
}

/// Each line of `text` has a line of the file to itself, however long, so that a change is one line of a diff.
fn write_string(file: &mut String, lead: &str, keyword: &str, text: &str) {
    let quote = |line: &str| {
        let mut quoted = String::from('"');
        for character in line.chars() {
            match ESCAPES.iter().find(|(_, meaning)| *meaning == character) {
                Some(&(letter, _)) => quoted.extend(['\\', letter]),
                None => quoted.push(character),
            }
        }
        quoted + "\""
    };
    if text.trim_end_matches('\n').contains('\n') {
        _ = writeln!(file, "{lead}{keyword} \"\"");
        for line in text.split_inclusive('\n') {
            _ = writeln!(file, "{lead}{}", quote(line));
        }
    } else {
        _ = writeln!(file, "{lead}{keyword} {}", quote(text));
    }
}
