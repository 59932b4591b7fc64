//! Writes a campaign's PO files, and says how far each has got.

mod merge;
mod notes;
mod texts;

pub use texts::{GameText, texts};

use rushlight_content::{
    Campaign, Changes, LOCALE, Language, Problem, Ruleset, Selector, Tag, Text,
    language::{
        MAX_TRANSLATION_BYTES, Progress, kit_entries,
        po::{self, Entry},
        translation_files,
    },
};
use std::{fmt, path::Path};

/// How much of a campaign one language has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// The language.
    pub tag: Tag,
    /// How many texts a player can read.
    pub all: usize,
    /// How many are translated.
    pub done: usize,
    /// How many have a translation that awaits review.
    pub fuzzy: usize,
}

impl Coverage {
    /// How many of `texts` are translated in `language`.
    pub fn of(campaign: &Campaign, language: &Language, texts: &[GameText]) -> Self {
        let mut coverage = Self { tag: language.tag().clone(), all: 0, done: 0, fuzzy: 0 };
        for text in texts.iter().filter(|text| is_needed(campaign, language.tag(), text)) {
            coverage.all += 1;
            match language.progress(&text.id, &text.source) {
                Progress::Done(_) => coverage.done += 1,
                Progress::Fuzzy => coverage.fuzzy += 1,
                Progress::Missing => {}
            }
        }
        coverage
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tag, all, done, fuzzy } = self;
        let percent = done * 100 / all.max(&1);
        let missing = all - done - fuzzy;
        write!(
            formatter,
            "{tag}: {done} of {all} translated ({percent}%), {fuzzy} fuzzy, {missing} missing"
        )
    }
}

/// Plans the file of the language `tag`, with an entry for each of `texts` and all that it has already.
pub fn plan(
    root: &Path,
    campaign: &Campaign,
    texts: &[GameText],
    tag: &Tag,
) -> Result<Changes, Problem> {
    let existing = translation_files(root).into_iter().find(|(_, own)| own.as_ref() == Ok(tag));
    let (path, mut old) = match existing {
        Some((path, _)) => {
            let entries = po::read(&Text::read(root, &path, MAX_TRANSLATION_BYTES)?)?;
            (path, entries)
        }
        None => (Path::new(LOCALE).join(format!("{tag}.po")), Vec::new()),
    };
    let old_header = old.extract_if(.., |entry| entry.is_header()).last().unwrap_or_default();
    let notes = notes::of_conversations(campaign);
    let blank = |text: &GameText| Entry {
        notes: text.note.iter().chain(notes.get(&text.id).into_iter().flatten()).cloned().collect(),
        references: text.references(),
        id: text.id.clone(),
        source: text.source.clone(),
        ..Entry::default()
    };
    let fresh = texts.iter().filter(|text| is_needed(campaign, tag, text)).map(blank).collect();
    let mut entries = vec![header(old_header, campaign, tag)];
    entries.extend(merge::merge(fresh, old, kit_entries(tag), campaign.renames()));
    let mut changes = Changes::default();
    changes.write(path, po::write(&entries));
    Ok(changes)
}

/// The language that a campaign is written in needs only what the kit brought in English.
fn is_needed(campaign: &Campaign, tag: &Tag, text: &GameText) -> bool {
    *tag != campaign.settings().language
        || text.file().is_none_or(|file| file.starts_with(Ruleset::FOLDER))
}

/// The file's first entry. It keeps what a translator's tools have put in it.
fn header(old: Entry, campaign: &Campaign, tag: &Tag) -> Entry {
    const CONTENT_TYPE: &str = "Content-Type";
    let title = campaign.settings().title.replace(char::is_control, " ");
    let usual = [
        ("Project-Id-Version", title.as_str()),
        ("PO-Revision-Date", ""),
        ("Last-Translator", ""),
        ("Language-Team", ""),
        ("Language", &tag.to_string().replace('-', "_")),
        ("MIME-Version", "1.0"),
        (CONTENT_TYPE, "text/plain; charset=UTF-8"),
        ("Content-Transfer-Encoding", "8bit"),
    ];
    let mut fields = Vec::from_iter(old.translation.lines().map(str::to_owned));
    fields.retain(|field| !field.starts_with(CONTENT_TYPE));
    for (name, value) in usual {
        if !fields.iter().any(|field| field.starts_with(&format!("{name}:"))) {
            fields.push(format!("{name}: {value}"));
        }
    }
    // The order is the same however often the file is updated.
    fields.sort_by_key(|field| {
        usual
            .iter()
            .position(|(name, _)| field.starts_with(&format!("{name}:")))
            .unwrap_or(usual.len())
    });
    let translation = fields.join("\n") + "\n";
    Entry { comments: old.comments, notes: guide(tag), translation, ..Entry::default() }
}

/// What a translator needs to know, with the plural forms of their own language.
fn guide(tag: &Tag) -> Vec<String> {
    let forms = tag.forms(Selector::Plural);
    let marker = String::from_iter(forms.iter().map(|(name, _)| format!(" {name}=\"…\"")));
    let examples = forms.iter().map(|(name, numbers)| {
        format!("{name} is for {}", Vec::from_iter(numbers.iter().map(u32::to_string)).join(", "))
    });
    vec![
        "Keep each {variable} as it is, wherever the sentence needs it. [i]This[/i] is stressed."
            .to_owned(),
        format!("Any text can follow a number: [plural value={{variable}}{marker}/]"),
        format!("In this language, {}.", Vec::from_iter(examples).join("; ")),
    ]
}
