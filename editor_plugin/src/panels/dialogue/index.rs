//! The list of conversations, and the search across all of their text.

use super::forms::DialogueState;
use crate::{
    ui::{FormCell, FormLine, Tone, has_words},
    workspace::Workspace,
};
use rushlight_authoring::session::{adding, talk};
use rushlight_content::{Kind, Name};

const MOST_LISTED: usize = 200;
/// A line that a search finds is cut to this many letters.
const LONGEST_EXCERPT: usize = 90;

pub(super) fn heading(state: &DialogueState) -> Vec<FormLine<DialogueState>> {
    let search = FormCell::entry(
        &state.search,
        "Search all that is said",
        |state: &mut DialogueState, _, typed| typed.clone_into(&mut state.search),
    );
    let add = FormCell::entry(
        "",
        "New tree: type an id, then Enter",
        |state: &mut DialogueState, workspace, id| {
            let name = Name::new(Kind::Dialogue, id.trim());
            if workspace.attempt(|session| adding::add(session, &name)).is_some() {
                state.open(id.trim());
            }
        },
    );
    vec![add.into(), search.live().into()]
}

/// The conversations whose ids have the searched words, and then the lines that do.
pub(super) fn list(state: &DialogueState, workspace: &Workspace) -> Vec<FormLine<DialogueState>> {
    let trees = workspace.session.records().ids(Kind::Dialogue, "").into_iter();
    let trees = trees.filter(|id| has_words(id, &state.search)).map(|id| {
        let tone = if id == state.tree { Tone::Accent } else { Tone::Plain };
        FormCell::link(id.clone(), tone, move |state: &mut DialogueState, _| state.open(&id))
    });
    let found = talk::search(&workspace.session, &state.search)
        .take_while(|_| !state.search.trim().is_empty());
    let found = found.map(|(utterance, words)| {
        let words = format!("{}: {}", utterance.dialogue, excerpt(&words, &state.search));
        FormCell::link(words, Tone::Faded, move |state: &mut DialogueState, _| {
            state.open(utterance.dialogue.as_str());
            state.choose(utterance.node.clone());
        })
    });
    let mut all = trees.chain(found);
    let mut cells = Vec::from_iter(all.by_ref().take(MOST_LISTED));
    match (cells.len(), all.count()) {
        (0, _) => cells.push(FormCell::text("Nobody says that.", Tone::Faded)),
        (_, 0) => {}
        (_, rest) => cells.push(FormCell::text(format!("and {rest} more"), Tone::Faded)),
    }
    cells.into_iter().map(FormLine::from).collect()
}

/// The part of `text` round the first place where it has `search`.
fn excerpt(text: &str, search: &str) -> String {
    let lowered = text.to_lowercase();
    let before = lowered.split(&search.trim().to_lowercase()).next().unwrap_or_default();
    let skipped = before.chars().count().saturating_sub(LONGEST_EXCERPT / 3);
    let mut letters = text.chars().skip(skipped);
    let kept = String::from_iter(letters.by_ref().take(LONGEST_EXCERPT));
    let dots = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{kept}{}", dots(skipped > 0), dots(letters.next().is_some()))
}
