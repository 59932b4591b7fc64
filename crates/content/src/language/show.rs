//! Turns a message into the words of one language.

use super::{
    Message, Tag,
    catalog::{Catalog, Progress},
    pseudo_translation, text_id,
};
use crate::{
    Problem, Selector,
    template::{self, Choice, Piece},
};
use serde::{Serialize, Serializer};
use std::{borrow::Cow, collections::BTreeMap, fmt, ops::Range, sync::Arc};

/// A language that a campaign can be played in. The default shows every text as its author wrote it.
#[derive(Clone, Debug, Default)]
pub struct Language {
    pub(super) tag: Tag,
    /// The language that the campaign is written in, whose plurals an untranslated text has.
    pub(super) source: Tag,
    /// The campaign's file, if it has one.
    pub(super) own: Option<Arc<Catalog>>,
    /// The kit's translations, for whatever that file does not list.
    pub(super) kit: Option<Arc<Catalog>>,
}

/// A message in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shown {
    /// The words, with no markup.
    pub text: String,
    /// The ranges of its bytes that are stressed.
    pub emphasis: Vec<Range<usize>>,
}

impl Language {
    /// Its code.
    pub fn tag(&self) -> &Tag {
        &self.tag
    }

    /// `message` in this language, as far as it has been translated.
    pub fn show(&self, message: &Message) -> Shown {
        let mut shown = Shown::default();
        self.write(message, &mut shown);
        shown
    }

    /// The words of [`show`](Self::show) alone.
    pub fn text(&self, message: &Message) -> String {
        self.show(message).text
    }

    /// How far the translation of the text with this id and source has got.
    pub fn progress(&self, id: &str, source: &str) -> &Progress {
        let own = self.own.as_deref();
        let found = own.and_then(|own| own.exact(id, source));
        let found = found.or_else(|| self.kit.as_ref()?.exact(id, source));
        found.or_else(|| own?.moved(id, source)).unwrap_or(&Progress::Missing)
    }

    /// An error, at the first place where one is used, if `is_lacking` holds for any of its characters.
    pub fn check_characters(&self, is_lacking: impl Fn(char) -> bool) -> Option<Problem> {
        let used = self.own.iter().flat_map(|own| &own.characters);
        let lacking = BTreeMap::from_iter(used.filter(|(character, _)| is_lacking(**character)));
        let first = lacking.values().min_by_key(|place| place.line)?;
        let problem = Problem::clone(first).about_missing_glyphs(lacking.keys().map(|&&key| key));
        let help = format!(
            "list a font that has them in campaign.ron, as `languages: {{\"{}\": (fonts: [\"assets/fonts/…\"])}}`",
            self.tag
        );
        Some(Problem { severity: first.severity, ..problem.with_help(help) })
    }

    fn write(&self, message: &Message, shown: &mut Shown) {
        match message {
            Message::Plain(text) => shown.text += text,
            Message::Number(number) => shown.text += &number.to_string(),
            Message::Joined(parts) => parts.iter().for_each(|part| self.write(part, shown)),
            Message::Capitalised(inner) => {
                let start = shown.text.len();
                self.write(inner, shown);
                shown.capitalise(start);
            }
            Message::Template { id, source, values } => {
                let (text, tag) = self.template(id, source);
                let mut writer = Writer { language: self, tag, values, shown, stressed_from: None };
                writer.write(&template::pieces(&text));
                writer.end_emphasis();
            }
        }
    }

    /// The template to show, and the language that it is in.
    fn template<'a>(&'a self, id: &str, source: &'a str) -> (Cow<'a, str>, &'a Tag) {
        let written_in = if text_id::family(id) == text_id::KIT { &ENGLISH } else { &self.source };
        match self.progress(id, source) {
            Progress::Done(translation) => (translation.into(), &self.tag),
            _ if self.tag == Tag::PSEUDO && self.own.is_none() && !source.is_empty() => {
                (pseudo_translation(source).into(), written_in)
            }
            Progress::Missing | Progress::Fuzzy => (source.into(), written_in),
        }
    }
}

static ENGLISH: Tag = Tag::ENGLISH;

impl Shown {
    /// Makes a capital of the first letter from byte `from` on, unless a digit comes before it.
    fn capitalise(&mut self, from: usize) {
        let first =
            self.text[from..].char_indices().find(|(_, character)| character.is_alphanumeric());
        let Some((start, letter)) = first.map(|(at, letter)| (from + at, letter)) else { return };
        let capital = String::from_iter(letter.to_uppercase());
        self.text.replace_range(start..start + letter.len_utf8(), &capital);
        let ends = self.emphasis.iter_mut().flat_map(|range| [&mut range.start, &mut range.end]);
        for end in ends.filter(|end| **end > start) {
            *end = *end + capital.len() - letter.len_utf8();
        }
    }
}

/// Writes one template.
struct Writer<'a> {
    language: &'a Language,
    /// The language whose plurals the template has.
    tag: &'a Tag,
    values: &'a [(Cow<'static, str>, Message)],
    shown: &'a mut Shown,
    stressed_from: Option<usize>,
}

impl<'a> Writer<'a> {
    fn write(&mut self, pieces: &[Piece]) {
        for piece in pieces {
            match piece {
                Piece::Plain(words) | Piece::Broken(words, _) => self.shown.text += words,
                Piece::Variable(name) => {
                    if let Some(value) = self.value(name) {
                        self.language.write(value, self.shown);
                    }
                }
                Piece::Emphasis(true) => {
                    _ = self.stressed_from.get_or_insert(self.shown.text.len())
                }
                Piece::Emphasis(false) => self.end_emphasis(),
                Piece::Choice(choice) => self.write(self.pick(choice)),
            }
        }
    }

    fn end_emphasis(&mut self) {
        if let Some(from) = self.stressed_from.take() {
            self.shown.emphasis.push(from..self.shown.text.len());
        }
    }

    fn value(&self, name: &str) -> Option<&'a Message> {
        self.values.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }

    /// The form named after the value itself, or else after its plural, or else `other`.
    fn pick<'p>(&self, choice: &'p Choice<'p>) -> &'p [Piece<'p>] {
        // Forms are named after the value as its author wrote it, in any language.
        let value = self.value(choice.variable).map(Message::to_string).unwrap_or_default();
        let form = |name: &str| choice.forms.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        let plural = || form(self.tag.form_of(choice.selector, &value)?);
        let picked = form(&value).or_else(plural).or_else(|| form("other"));
        // Russian has no whole number that is `other`, so a translator may have left it out.
        let last = || choice.forms.last().filter(|_| choice.selector != Selector::Select);
        picked.or_else(last).map_or(&[], |(_, pieces)| pieces)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::default().text(self))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
