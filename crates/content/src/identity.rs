//! Recognises a reply or an objective after its file has been edited.
//!
//! Writers give these no ids. Each is known by three traits: the group that it is in, its words, and
//! what it does. An entry is the same one after an edit if two of the three are still alike.

use crate::{Condition, Document, NodeId, Reply};
use std::collections::{HashMap, VecDeque};
use strsim::sorensen_dice;

/// The share of their pairs of letters that two wordings must have in common to be alike.
const ALIKE_WORDS: f64 = 0.5;
/// The same share for what two entries do. It is higher, since all RON looks somewhat alike.
const ALIKE_WORKINGS: f64 = 0.7;

/// What a reply or an objective is recognised by.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Traits {
    /// The id of a reply's node. It is blank for an objective.
    pub group: String,
    /// The entry's text, as it is typed.
    pub words: String,
    /// Its condition, effects and destination as text, unless a save did not record them.
    pub workings: Option<String>,
}

impl Traits {
    /// The traits of a reply of `node`.
    pub fn of_reply(node: &NodeId, reply: &Reply) -> Self {
        let mut parts = Vec::from_iter(reply.effects.iter().map(Document::quote));
        parts.extend(reply.when.iter().map(Document::quote));
        parts.extend(reply.jump.iter().map(Document::quote));
        parts.extend(reply.next.iter().map(Document::quote));
        Self { group: node.to_string(), words: reply.text.clone(), workings: Some(parts.join(" ")) }
    }

    /// The traits of one of a region's objectives.
    pub fn of_objective(words: &str, condition: &Condition) -> Self {
        let workings = Some(Document::quote(condition));
        Self { group: String::new(), words: words.to_owned(), workings }
    }

    /// How sure it is that `edited` is this entry. There is no score if it cannot be.
    fn likeness(&self, edited: &Self) -> Option<f64> {
        let is_same_group = self.group == edited.group;
        let has_same_words = self.words == edited.words;
        let has_same_workings = self.workings == edited.workings;
        // Two replies that both do nothing have little in common.
        let has_same_purpose = has_same_workings && self.workings.as_deref() != Some("");
        if !is_same_group && !has_same_words && !has_same_purpose {
            return None;
        }
        let words = sorensen_dice(&self.words, &edited.words);
        let workings = match (&self.workings, &edited.workings) {
            (Some(before), Some(after)) => sorensen_dice(before, after),
            _ => ALIKE_WORKINGS,
        };
        let alike = [is_same_group, words >= ALIKE_WORDS, workings >= ALIKE_WORKINGS];
        if count(&alike) < 2.0 {
            return None;
        }
        Some(words + workings + count(&[is_same_group, has_same_words, has_same_purpose]))
    }
}

/// For each entry of `before`, its index in `after`, unless it has been removed.
///
/// Entries that have not changed are paired first, in order. The rest are paired best likeness first.
pub fn recognise(before: &[Traits], after: &[Traits]) -> Vec<Option<usize>> {
    let mut unpaired = HashMap::<_, VecDeque<_>>::new();
    for (index, traits) in after.iter().enumerate() {
        unpaired.entry(traits).or_default().push_back(index);
    }
    let mut found =
        Vec::from_iter(before.iter().map(|traits| unpaired.get_mut(traits)?.pop_front()));

    let mut pairs = Vec::new();
    for old in (0..before.len()).filter(|&old| found[old].is_none()) {
        for &new in unpaired.values().flatten() {
            if let Some(likeness) = before[old].likeness(&after[new]) {
                pairs.push((likeness, (old.abs_diff(new), old, new)));
            }
        }
    }
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    let mut is_taken = vec![false; after.len()];
    for (_, (_, old, new)) in pairs {
        if found[old].is_none() && !is_taken[new] {
            found[old] = Some(new);
            is_taken[new] = true;
        }
    }
    found
}

fn count(tests: &[bool]) -> f64 {
    tests.iter().filter(|&&is_true| is_true).count() as f64
}
