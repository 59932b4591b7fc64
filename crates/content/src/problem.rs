//! Located errors and warnings, written for the person who typed the file.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use serde::Serialize;
use std::{fmt, ops::Range, path::Path};

/// Whether a problem keeps content from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The content cannot be used.
    Error,
    /// The content works, but probably not as its author meant.
    Warning,
}

/// Something wrong at one place in a campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// Whether this is an error or a warning.
    pub severity: Severity,
    /// The path from the campaign's folder, with forward slashes.
    pub file: String,
    /// The line number, counted from 1.
    pub line: usize,
    /// The column, in characters counted from 1.
    pub column: usize,
    /// What is wrong.
    pub message: String,
    /// A hint on how to fix the problem.
    pub help: Option<String>,
    #[serde(skip)]
    pub(crate) excerpt: Option<Box<Excerpt>>,
}

/// The offending line, and the bytes of it to underline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub(crate) line: String,
    pub(crate) marked: Range<usize>,
}

impl Problem {
    /// An error about a file as a whole.
    pub fn in_file(file: impl AsRef<Path>, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            file: file.as_ref().to_string_lossy().replace('\\', "/"),
            line: 1,
            column: 1,
            message: message.into(),
            help: None,
            excerpt: None,
        }
    }

    /// Sets the hint.
    pub fn with_help(mut self, help: impl Into<Option<String>>) -> Self {
        self.help = help.into();
        self
    }

    /// Lowers the severity to a warning.
    pub fn as_warning(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    /// Turns this into a warning, at the same location, that no font can draw `characters`.
    pub fn about_missing_glyphs(mut self, characters: impl ExactSizeIterator<Item = char>) -> Self {
        const MOST_LISTED: usize = 8;
        let count = characters.len();
        let name = |character| format!("`{character}` (U+{:04X})", u32::from(character));
        let listed: Vec<_> = characters.take(MOST_LISTED).map(name).collect();
        self.message = format!("no font has {}", listed.join(", "));
        if count > MOST_LISTED {
            self.message += &format!(" and {} more", count - MOST_LISTED);
        }
        self.with_help("list a font that has them under `fonts` in campaign.ron".to_owned())
            .as_warning()
    }

    /// Whether the problem keeps content from being used.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The text that it underlines, as far as the end of that line.
    pub fn marked(&self) -> &str {
        self.excerpt.as_ref().map_or("", |excerpt| &excerpt.line[excerpt.marked.clone()])
    }

    /// Several lines for a terminal, with the offending text underlined.
    pub fn render(&self, colour: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let title = level.primary_title(&self.message);
        let group = match self.excerpt.as_deref() {
            Some(Excerpt { line, marked }) => title.element(
                (Snippet::source(line).path(&self.file).line_start(self.line))
                    .annotation(AnnotationKind::Primary.span(marked.clone())),
            ),
            None => {
                title.element(Origin::path(&self.file).line(self.line).char_column(self.column))
            }
        };
        // Titles are escaped for the terminal, and help may quote the author's text.
        let help =
            self.help.iter().map(|help| Level::HELP.message(help.replace(char::is_control, " ")));
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.elements(help)])
    }
}

/// One line: place, cause and hint.
impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, column, message, .. } = self;
        write!(formatter, "{file}:{line}:{column}: {message}")?;
        if let Some(help) = &self.help {
            write!(formatter, "; {help}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Problem {}
