//! Which of a dialogue's once-only replies, or of a region's objectives, are done.

use rushlight_content::{Dialogue, Region, Traits, recognise};
use std::collections::BTreeSet;

/// A list whose ticks follow its entries through edits.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Checklist {
    entries: Vec<ChecklistEntry>,
    /// The group and the index of each entry that is done.
    done: BTreeSet<(String, usize)>,
    /// Entries that were done and have since been removed. One that is put back is still done.
    removed: Vec<Traits>,
}

/// A reply or an objective.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChecklistEntry {
    /// Its place among the replies of its node, or the objectives of its region.
    index: usize,
    traits: Traits,
}

impl ChecklistEntry {
    pub(crate) fn once_replies(dialogue: &Dialogue) -> Vec<Self> {
        let mut entries = Vec::new();
        for (id, node) in &dialogue.nodes {
            for (index, reply) in node.replies.iter().enumerate().filter(|(_, reply)| reply.once) {
                entries.push(Self { index, traits: Traits::of_reply(id, reply) });
            }
        }
        entries
    }

    pub(crate) fn objectives(region: &Region) -> Vec<Self> {
        let traits =
            region.objectives.iter().map(|(words, when)| Traits::of_objective(words, when));
        traits.enumerate().map(|(index, traits)| Self { index, traits }).collect()
    }

    fn key(&self) -> (String, usize) {
        (self.traits.group.clone(), self.index)
    }
}

impl Checklist {
    /// A list of `entries`, in which those that are recognised as done in `earlier` are done.
    pub(crate) fn new(entries: Vec<ChecklistEntry>, earlier: Vec<(Traits, bool)>) -> Self {
        let (before, was_done): (Vec<_>, Vec<_>) = earlier.into_iter().unzip();
        let after = Vec::from_iter(entries.iter().map(|entry| entry.traits.clone()));
        let mut list = Self { entries, ..Self::default() };
        for (old, found) in recognise(&before, &after).into_iter().enumerate() {
            match found {
                _ if !was_done[old] => {}
                None => list.removed.push(before[old].clone()),
                Some(new) if before[old].workings.is_some() => {
                    list.done.insert(list.entries[new].key());
                }
                // The words alone cannot say which of two alike replies was given.
                Some(new) => {
                    let Traits { group, words, .. } = &after[new];
                    let twins = (list.entries.iter())
                        .filter(|twin| twin.traits.group == *group && twin.traits.words == *words);
                    list.done.extend(twins.map(ChecklistEntry::key));
                }
            }
        }
        list
    }

    /// What each entry is recognised by, and whether it is done.
    pub(crate) fn marks(&self) -> Vec<(Traits, bool)> {
        let listed = self.entries.iter();
        let listed = listed.map(|entry| (entry.traits.clone(), self.done.contains(&entry.key())));
        listed.chain(self.removed.iter().map(|traits| (traits.clone(), true))).collect()
    }

    pub(crate) fn is_done(&self, group: &str, index: usize) -> bool {
        self.done.contains(&(group.to_owned(), index))
    }

    pub(crate) fn mark_done(&mut self, group: &str, index: usize) {
        self.done.insert((group.to_owned(), index));
    }
}
