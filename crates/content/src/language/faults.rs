//! What can be wrong with one translation.

use super::{Tag, tag::FORM_NAMES};
use crate::{
    Selector, did_you_mean,
    template::{self, Choice, Piece},
};

/// Why `translation` cannot stand for `source` in the language `tag`, with a hint, if it cannot.
pub(super) fn of_translation(
    source: &str,
    translation: &str,
    tag: &Tag,
) -> Option<(String, String)> {
    let has_markup = |text: &str| text.contains(['{', '}', '[']);
    if !has_markup(source) && !has_markup(translation) {
        return None;
    }
    let mut fault = None;
    template::each_piece(&template::pieces(translation), &mut |piece| match piece {
        _ if fault.is_some() => {}
        Piece::Broken(at, flaw) => fault = Some(flaw.explain(at)),
        Piece::Choice(choice) => fault = of_forms(choice, tag),
        _ => {}
    });
    fault.or_else(|| of_variables(source, translation)).or_else(|| {
        if is_balanced(translation) || !is_balanced(source) {
            return None;
        }
        let help = "emphasis begins with `[i]` and ends with `[/i]`";
        Some((
            "this translation's emphasis is not closed, or not opened".to_owned(),
            help.to_owned(),
        ))
    })
}

fn of_variables(source: &str, translation: &str) -> Option<(String, String)> {
    let offered = template::variables(source);
    let used = template::variables(translation);
    if let Some(unknown) = used.iter().find(|name| !offered.contains(name)) {
        let help = did_you_mean(unknown, offered.iter().copied())
            .unwrap_or_else(|| "the names in braces stay as they are in the source".to_owned());
        return Some((format!("the source has no variable `{{{unknown}}}`"), help));
    }
    // A variable that only picks a form may be of no use in another language.
    let lost = shown_variables(source).into_iter().find(|name| !used.contains(name))?;
    let help = "put it wherever the sentence needs it".to_owned();
    Some((format!("this translation has lost the variable `{{{lost}}}`"), help))
}

fn shown_variables(text: &str) -> Vec<&str> {
    let mut names = Vec::new();
    template::each_piece(&template::pieces(text), &mut |piece| {
        if let Piece::Variable(name) = piece {
            names.push(*name);
        }
    });
    names
}

fn of_forms(choice: &Choice, tag: &Tag) -> Option<(String, String)> {
    if choice.selector == Selector::Select {
        return None;
    }
    let needed = Vec::from_iter(tag.forms(choice.selector).into_iter().map(|(form, _)| form));
    let help = format!("the forms of `{tag}` are {}", needed.join(", "));
    let given = Vec::from_iter(choice.forms.iter().map(|(form, _)| *form));
    let is_known = |form: &str| FORM_NAMES.contains(&form) || form.parse::<i64>().is_ok();
    if let Some(unknown) = given.iter().find(|form| !is_known(form)) {
        return Some((format!("`{unknown}` is not the name of a form"), help));
    }
    if given.contains(&"other") {
        return None;
    }
    let missing = needed.iter().find(|form| !given.contains(form))?;
    Some((format!("this marker has no form `{missing}`, and no `other`"), help))
}

fn is_balanced(text: &str) -> bool {
    let mut depth = 0;
    let mut closes_early = false;
    template::each_piece(&template::pieces(text), &mut |piece| {
        if let Piece::Emphasis(begins) = piece {
            depth += if *begins { 1 } else { -1 };
            closes_early |= depth < 0;
        }
    });
    depth == 0 && !closes_early
}
