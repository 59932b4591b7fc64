//! Offers the fields, variants, commands, functions, ids and files that can go at the cursor.

use crate::{
    navigation,
    project::Cursor,
    spot::{Spot, Wanted},
};
use lsp_types::{CompletionItem, CompletionItemKind, Documentation, TextEdit};
use rushlight_authoring::assets;
use rushlight_content::{
    Document, Kind,
    schema::{Field, Variant},
    yarn::{
        self,
        vocabulary::{self, DIRECTIONS, EFFECTS, FUNCTIONS},
    },
};
use std::collections::BTreeSet;

/// Yarn's own commands.
const KEYWORDS: [(&str, &str); 18] = [
    ("if", "Plays what follows only if a condition holds."),
    ("elseif", "Is tried when the conditions before it do not hold."),
    ("else", "Plays when no condition before it holds."),
    ("endif", "Ends an if."),
    ("once", "Plays what follows only the first time."),
    ("endonce", "Ends a once."),
    ("set", "Gives a variable a value."),
    ("declare", "Gives a variable its first value, and so its type."),
    ("call", "Calls a function, and drops its result."),
    ("enum", "Declares a type that has a few named values."),
    ("case", "Names one value of an enum."),
    ("endenum", "Ends an enum."),
    ("together", "Has the directions that follow happen at once."),
    ("endtogether", "Ends a together."),
    ("jump", "Goes to another node."),
    ("detour", "Plays another node, and then comes back."),
    ("return", "Comes back from a detour."),
    ("stop", "Ends the conversation."),
];

/// One word that can go at a spot.
pub(crate) struct Offer {
    pub(crate) word: String,
    /// What it takes, or what it is.
    pub(crate) detail: String,
    pub(crate) help: String,
}

pub(crate) fn complete(cursor: &Cursor) -> Vec<CompletionItem> {
    let Some(spot) = navigation::spot(cursor) else { return Vec::new() };
    let range = cursor.lines.range(&spot.word);
    let has_colon = cursor.lines.text()[spot.word.end..].trim_start_matches(' ').starts_with(':');
    let item = |Offer { word, detail, help }| {
        let (kind, typed) = match spot.wanted {
            Wanted::Field(_) if has_colon => (CompletionItemKind::FIELD, word.clone()),
            Wanted::Field(_) => (CompletionItemKind::FIELD, format!("{word}: ")),
            Wanted::Variant(_) | Wanted::Switch => (CompletionItemKind::ENUM_MEMBER, word.clone()),
            Wanted::Id(_) => (CompletionItemKind::REFERENCE, as_typed(&word, &spot)),
            Wanted::Asset(_) => (CompletionItemKind::FILE, as_typed(&word, &spot)),
            Wanted::Command => (CompletionItemKind::KEYWORD, word.clone()),
            Wanted::Function => (CompletionItemKind::FUNCTION, word.clone()),
            Wanted::Variable => (CompletionItemKind::VARIABLE, word.clone()),
        };
        CompletionItem {
            label: word,
            kind: Some(kind),
            detail: Some(detail),
            documentation: Some(Documentation::String(help)),
            text_edit: Some(TextEdit::new(range, typed).into()),
            ..CompletionItem::default()
        }
    };
    offers(cursor, &spot).into_iter().map(item).collect()
}

pub(crate) fn offers(cursor: &Cursor, spot: &Spot) -> Vec<Offer> {
    let project = cursor.project;
    let plain = |word: &str, detail: &str, help: &str| Offer {
        word: word.to_owned(),
        detail: detail.to_owned(),
        help: help.to_owned(),
    };
    let ids = |kind| {
        BTreeSet::from_iter(
            navigation::ids(project, kind, &spot.owner).map(|name| name.id.as_str()),
        )
    };
    match &spot.wanted {
        Wanted::Field(fields) => fields.iter().copied().map(field).collect(),
        Wanted::Variant(variants) if yarn::is_script(&cursor.file) => {
            variants.iter().map(|own| variant(&own.name.to_lowercase(), own)).collect()
        }
        Wanted::Variant(variants) => variants.iter().map(|own| variant(&own.name, own)).collect(),
        Wanted::Switch => ["true", "false"].map(|word| plain(word, "", "")).into(),
        Wanted::Id(kind) => {
            ids(*kind).into_iter().map(|id| plain(id, &kind.to_string(), "")).collect()
        }
        Wanted::Asset(extensions) => {
            let files = assets::list(&project.root);
            assets::of_kinds(&files, extensions)
                .iter()
                .map(|file| plain(file, "file", ""))
                .collect()
        }
        Wanted::Command => {
            let own = EFFECTS.iter().chain(DIRECTIONS.iter()).map(|(name, own)| variant(name, own));
            own.chain(KEYWORDS.map(|(word, help)| plain(word, "", help))).collect()
        }
        Wanted::Function => {
            let conditions = FUNCTIONS.iter().map(|(name, own)| variant(name, own));
            conditions
                .chain(yarn::plain_functions().map(|(word, help)| plain(word, "", help)))
                .collect()
        }
        Wanted::Variable => {
            let text = cursor.lines.text();
            let typed =
                text.match_indices('$').filter(|(at, _)| at + 1 != spot.word.start).filter_map(
                    |(at, _)| text[at + 1..].split(|letter| !is_of_variable(letter)).next(),
                );
            let mut names =
                BTreeSet::from_iter(typed.chain(ids(Kind::Flag)).chain(ids(Kind::Counter)));
            names.retain(|name| !name.is_empty() && name.chars().all(is_of_variable));
            names.into_iter().map(|name| plain(name, "variable", "")).collect()
        }
    }
}

fn is_of_variable(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn field(field: &Field) -> Offer {
    let detail = match &field.default {
        Some(default) => format!("default: {default}"),
        None if field.is_required => "required".to_owned(),
        None => "optional".to_owned(),
    };
    Offer { word: field.name.clone(), detail, help: field.help.clone() }
}

fn variant(word: &str, variant: &Variant) -> Offer {
    let detail = Vec::from_iter(variant.arguments.iter().map(vocabulary::describe)).join(", ");
    Offer { word: word.to_owned(), detail, help: variant.help.clone() }
}

/// An id or a path, with the quotes and the escapes that it needs at a spot.
fn as_typed(word: &str, spot: &Spot) -> String {
    let quoted = Document::quote(word);
    if spot.needs_quotes { quoted } else { quoted[1..quoted.len() - 1].to_owned() }
}
