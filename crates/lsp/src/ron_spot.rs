//! Finds what belongs at a place in a RON file, by following the brackets before it through the schema.

use crate::spot::{Spot, Wanted, argument};
use rushlight_content::{
    Kind, Token,
    schema::{Field, SCHEMA, Shape, Variant, shape_of_file},
    tokens,
};
use std::path::Path;

/// A bracket that is open.
struct Frame {
    holds: Holds,
    /// How many commas it has had.
    index: usize,
    /// The field's name or the table's key, once its colon has been passed.
    key: Option<String>,
    /// Whether a value has been passed since the last comma or colon.
    has_value: bool,
    given: Vec<String>,
    /// The dialogue or the quest that an id in it has named.
    owner: Option<String>,
}

#[derive(Clone, Copy)]
enum Holds {
    Fields(&'static [Field]),
    Items(&'static Shape),
    Entries(&'static Shape, &'static Shape),
    Arguments(&'static Variant),
    Unknown,
}

pub(crate) fn find(file: &Path, text: &str, offset: usize) -> Option<Spot> {
    let mut open = vec![Frame::new(Holds::Items(shape_of_file(file)?))];
    let mut last_word = "";
    let mut passed = 0;
    let mut typed = None;
    for token in tokens(text).take_while(|token| token.start <= offset) {
        let is_mark = token.text.starts_with(['(', ')', '[', ']', '{', '}', ',', ':']);
        if !is_mark && token.span().end >= offset {
            typed = Some(token);
            break;
        } else if token.start == offset {
            break;
        }
        pass(&mut open, token, last_word);
        last_word = if is_mark { "" } else { token.text };
        passed = token.span().end;
    }
    let is_in_comment =
        text[passed..offset].rsplit('\n').next().is_some_and(|gap| gap.contains("//"));
    if is_in_comment && typed.is_none() {
        return None;
    }

    let frame = open.last()?;
    let wanted = match frame.holds {
        // After a value with no comma, the next field is being typed.
        Holds::Fields(fields) if frame.key.is_none() || frame.has_value => Wanted::Field(
            fields.iter().filter(|field| !frame.given.contains(&field.name)).collect(),
        ),
        _ => Wanted::of_shape(frame.next_shape()?)?,
    };
    let quoted = typed.filter(|token| token.text.starts_with('"'));
    let word = match (quoted, typed) {
        (Some(string), _) => {
            let start = string.start + 1;
            let line = string.text[1..].split('\n').next().unwrap_or_default();
            // A string that is not closed yet runs on over whatever follows.
            start..line.strip_suffix('"').map_or(offset.max(start), |inside| start + inside.len())
        }
        (None, Some(word)) => word.span(),
        (None, None) => offset..offset,
    };
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let owner = frame.owner.clone().unwrap_or(stem);
    Some(Spot { wanted, word, needs_quotes: quoted.is_none(), owner })
}

/// Follows one token. `last_word` is the one before it, unless that was punctuation.
fn pass(open: &mut Vec<Frame>, token: Token, last_word: &str) {
    let depth = open.len();
    let Some(frame) = open.last_mut() else { return };
    match token.text {
        "(" | "[" | "{" => {
            let holds = frame
                .next_shape()
                .map_or(Holds::Unknown, |shape| within(shape, token.text, last_word));
            frame.has_value = true;
            open.push(Frame::new(holds));
        }
        ")" | "]" | "}" if depth > 1 => _ = open.pop(),
        "," => {
            frame.index += 1;
            frame.key = None;
            frame.has_value = false;
        }
        ":" => {
            frame.key = Some(last_word.to_owned());
            frame.given.push(last_word.to_owned());
            frame.has_value = false;
        }
        word => {
            if let Some(Shape::Id(Kind::Dialogue | Kind::Quest)) = frame.next_shape() {
                frame.owner = Some(word.trim_matches('"').to_owned());
            }
            frame.has_value = true;
        }
    }
}

/// What a bracket holds, when it opens a value of this shape after the word `name`.
fn within(shape: &'static Shape, bracket: &str, name: &str) -> Holds {
    match (SCHEMA.resolve(shape), bracket) {
        (_, "(") if name == "Some" => Holds::Items(shape),
        (Shape::Record(fields), "(") => Holds::Fields(fields),
        (Shape::Choice(variants), "(") => variants
            .iter()
            .find(|variant| variant.name == name)
            .map_or(Holds::Unknown, Holds::Arguments),
        (Shape::List(item), "[") => Holds::Items(item),
        (Shape::Table(key, item), "{") => Holds::Entries(key, item),
        _ => Holds::Unknown,
    }
}

impl Frame {
    fn new(holds: Holds) -> Self {
        Self { holds, index: 0, key: None, has_value: false, given: Vec::new(), owner: None }
    }

    /// The shape of the value that is being typed in it.
    fn next_shape(&self) -> Option<&'static Shape> {
        match (self.holds, &self.key) {
            (Holds::Fields(fields), Some(key)) => {
                fields.iter().find(|field| field.name == *key).map(|field| &field.shape)
            }
            (Holds::Items(shape) | Holds::Entries(shape, _), None)
            | (Holds::Entries(_, shape), Some(_)) => Some(shape),
            (Holds::Arguments(variant), _) => argument(variant, self.index),
            (Holds::Fields(_), None) | (Holds::Items(_), Some(_)) | (Holds::Unknown, _) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The spot at the `|`, and its word.
    fn at(file: &str, marked: &str) -> Option<(Spot, String)> {
        let text = marked.replace('|', "");
        let spot = find(Path::new(file), &text, marked.find('|').unwrap())?;
        let word = text[spot.word.clone()].to_owned();
        Some((spot, word))
    }

    #[test]
    fn half_typed_text_has_a_spot() {
        let npc = "data/npcs/a.ron";
        for text in [
            "Npc(name: \"(\", re|",
            "Npc(name: \"A\"\n  re|\n)",
            "(stats: (armour: 1), name: \"\", r|e)",
        ] {
            let (Spot { wanted: Wanted::Field(fields), .. }, word) = at(npc, text).unwrap() else {
                panic!("{text}")
            };
            let has = |name| fields.iter().any(|field| field.name == name);
            assert!(has("region") && !has("name") && word == "re", "{text}");
        }
        let (spot, word) = at(npc, "Npc(region: \"vi|,\n name: \"A\")").unwrap();
        assert_eq!(
            (spot.wanted, word.as_str(), spot.needs_quotes),
            (Wanted::Id(Kind::Region), "vi", false)
        );
        let (spot, _) =
            at("data/objects.ron", "{\"door\": (when: Some(All([Flag(\"a\"), Reached(\"salt\", |")
                .unwrap();
        assert_eq!((spot.wanted, spot.owner.as_str()), (Wanted::Id(Kind::Stage), "salt"));
        assert_eq!(at(npc, "Npc( // the |"), None);
        assert_eq!(at(npc, "Npc(name: \"re|"), None);
    }

    #[test]
    fn every_argument_of_every_effect_has_the_shape_that_the_schema_gives_it() {
        for variant in SCHEMA.variants("Effect") {
            for index in 0..variant.arguments.len() {
                let text =
                    format!("Campaign(effects: [Rest, {}({}|", variant.name, "0, ".repeat(index));
                let wanted = at("data/campaign.ron", &text).map(|(spot, _)| spot.wanted);
                assert_eq!(wanted, argument(variant, index).and_then(Wanted::of_shape), "{text}");
            }
        }
    }

    #[test]
    fn no_place_in_any_text_panics() {
        let text = ")}Npc(é: \"灯\", /* 🕯 */ stock: {\"a\": [r#\"x\"#,:]}) \"open";
        for (end, _) in text.char_indices() {
            for (offset, _) in text[..end].char_indices().chain([(end, ' ')]) {
                let spot = find(Path::new("data/npcs/a.ron"), &text[..end], offset);
                assert!(spot.is_none_or(|spot| text[..end].get(spot.word).is_some()));
            }
        }
    }
}
