//! Help on the word at the cursor.

use crate::{completion, navigation, project::Cursor};
use lsp_types::{Hover, HoverContents, MarkupContent, MarkupKind};
use rushlight_content::Name;
use std::ops::Range;

/// How much of a definition is shown.
const MOST_LINES: usize = 8;

pub(crate) fn hover(cursor: &Cursor) -> Option<Hover> {
    let (value, span) = match navigation::name_at(cursor) {
        Some((name, span)) => (about_id(cursor, &name), span),
        None => about_word(cursor)?,
    };
    // It quotes the author's own text, which must not be read as Markdown.
    let contents = HoverContents::Markup(MarkupContent { kind: MarkupKind::PlainText, value });
    Some(Hover { contents, range: Some(cursor.lines.range(&span)) })
}

/// The schema's help on a field, a variant, a command or a function.
fn about_word(cursor: &Cursor) -> Option<(String, Range<usize>)> {
    let spot = navigation::spot(cursor)?;
    let word = &cursor.lines.text()[spot.word.clone()];
    let mut offers = completion::offers(cursor, &spot);
    offers.retain(|offer| offer.word == word && !offer.help.is_empty());
    let paragraphs = offers.iter().map(|offer| match offer.detail.as_str() {
        "" => format!("{word}\n{}", offer.help),
        detail => format!("{word} ({detail})\n{}", offer.help),
    });
    Some((paragraphs.reduce(|first, second| first + "\n\n" + &second)?, spot.word))
}

fn about_id(cursor: &Cursor, name: &Name) -> String {
    let mentions = navigation::mentions(cursor.project, name);
    let heading = format!("The {} {}", name.kind, name.id);
    let Some(definition) = mentions.iter().find(|mention| mention.is_definition) else {
        return format!("{heading}, which nothing defines or sets");
    };
    let lines = cursor.project.lines(&definition.file);
    let first = definition.location.range.start.line as usize;
    let mut rest = lines.each().skip(first).map(|(_, line)| line);
    let opening = rest.next().unwrap_or_default();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let inside = rest.take_while(|line| indent(line) > indent(opening)).take(MOST_LINES - 1);
    let excerpt = Vec::from_iter([opening].into_iter().chain(inside)).join("\n");
    format!("{heading}, in {}\n\n{excerpt}", definition.file.display())
}
