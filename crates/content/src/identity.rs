//! Recognises a reply or an objective after its file has been edited.
//!
//! Writers give these no ids, yet a save must remember which have been picked or completed. So each is
//! matched by three traits: its group, its text, and its logic (condition, effects and destination).
//! Two entries can match if one trait is identical and at least two of the three are similar.

use crate::{Branch, Condition, Dialogue, Document, Node, NodeId, Remark, Reply};
use std::collections::{HashMap, VecDeque};
use strsim::sorensen_dice;

/// The least Sørensen-Dice coefficient (the share of letter pairs in common) of two similar texts.
const MIN_TEXT_SIMILARITY: f64 = 0.5;
/// The threshold for two entries' logic. It is higher, since all RON looks somewhat alike.
const MIN_LOGIC_SIMILARITY: f64 = 0.7;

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
    /// The traits of a reply of `node`, which is in `dialogue`.
    pub fn of_reply(dialogue: &Dialogue, node: &NodeId, reply: &Reply) -> Self {
        let mut parts = Vec::from_iter(reply.effects.iter().map(Document::quote));
        parts.extend(reply.when.iter().map(Document::quote));
        parts.extend(reply.jump.iter().map(Document::quote));
        if dialogue.script.is_some() {
            parts.push(reply.leads_to.clone());
        } else {
            parts.extend(reply.next.iter().map(Document::quote));
        }
        Self::new(dialogue.title_of(node), &reply.text, &parts)
    }

    /// The traits of a branch of `node`. It has no words of its own, so those that it leads to stand in.
    pub fn of_branch(dialogue: &Dialogue, node: &NodeId, branch: &Branch) -> Self {
        let mut parts = vec![if branch.once { "once branch" } else { "a fork" }.to_owned()];
        parts.extend(branch.when.iter().map(Document::quote));
        let target = Document::quote(&(&branch.jump, &branch.next));
        Self::new(
            dialogue.title_of(node),
            if dialogue.script.is_some() { &branch.leads_to } else { &target },
            &parts,
        )
    }

    /// The traits of one of a script's nodes, whose ids change as the script is edited.
    pub fn of_node(dialogue: &Dialogue, id: &NodeId, node: &Node) -> Self {
        let mut parts = Vec::from_iter(node.effects.iter().map(Document::quote));
        parts.extend(node.speaker.clone());
        parts.extend(node.directions.iter().map(Document::quote));
        parts.extend(node.replies.iter().map(|reply| reply.text.clone()));
        parts.extend(node.branches.iter().map(|branch| branch.leads_to.clone()));
        parts.extend(node.script.transfer.iter().map(|transfer| format!("{transfer:?}")));
        Self::new(dialogue.title_of(id), &node.text, &parts)
    }

    /// The traits of one of an NPC's remarks.
    pub fn of_remark(remark: &Remark) -> Self {
        Self::new("", &remark.text, &[Document::quote(&remark.when)])
    }

    fn new(group: &str, words: &str, workings: &[String]) -> Self {
        Self {
            group: group.to_owned(),
            words: words.to_owned(),
            workings: Some(workings.join(" ")),
        }
    }

    /// The traits of one of a region's objectives.
    pub fn of_objective(words: &str, condition: &Condition) -> Self {
        let workings = Some(Document::quote(condition));
        Self { group: String::new(), words: words.to_owned(), workings }
    }

    /// A score that is higher the more likely `edited` is this entry, or `None` if they do not match.
    fn similarity(&self, edited: &Self) -> Option<f64> {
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
            _ => MIN_LOGIC_SIMILARITY,
        };
        let alike = [is_same_group, words >= MIN_TEXT_SIMILARITY, workings >= MIN_LOGIC_SIMILARITY];
        if count(&alike) < 2.0 {
            return None;
        }
        Some(words + workings + count(&[is_same_group, has_same_words, has_same_purpose]))
    }
}

/// A possible match between the entry at index `old` before an edit and the one at `new` after it.
struct Candidate {
    similarity: f64,
    old: usize,
    new: usize,
}

/// For each entry of `before`, its index in `after`, unless it has been removed.
///
/// Entries that have not changed are paired first, in order. The rest are paired most similar first.
pub fn recognise(before: &[Traits], after: &[Traits]) -> Vec<Option<usize>> {
    let mut unpaired = HashMap::<_, VecDeque<_>>::new();
    for (index, traits) in after.iter().enumerate() {
        unpaired.entry(traits).or_default().push_back(index);
    }
    let mut found =
        Vec::from_iter(before.iter().map(|traits| unpaired.get_mut(traits)?.pop_front()));

    let mut candidates = Vec::new();
    for old in (0..before.len()).filter(|&old| found[old].is_none()) {
        for &new in unpaired.values().flatten() {
            if let Some(similarity) = before[old].similarity(&after[new]) {
                candidates.push(Candidate { similarity, old, new });
            }
        }
    }
    // Among equals, the entry that moved least wins. The indices make the order deterministic.
    let tie_break = |pair: &Candidate| (pair.old.abs_diff(pair.new), pair.old, pair.new);
    candidates.sort_by(|a, b| {
        b.similarity.total_cmp(&a.similarity).then(tie_break(a).cmp(&tie_break(b)))
    });
    let mut is_taken = vec![false; after.len()];
    for Candidate { old, new, .. } in candidates {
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
