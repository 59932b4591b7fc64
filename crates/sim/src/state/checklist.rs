//! How often each reply, branch, remark or objective has been taken.

use rushlight_content::{Dialogue, Npc, Pick, Region, Traits, recognise};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// A list whose counts follow its entries through edits.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Checklist {
    /// They are shared, since a story is copied whenever a list of effects is tried.
    entries: Arc<[ChecklistEntry]>,
    /// The count of each entry that has one, by its node and its index there.
    counts: BTreeMap<(String, usize), u32>,
    /// Entries that had a count and have since been removed. One that is put back has it still.
    removed: Vec<(Traits, u32)>,
}

/// A reply, a branch, a remark or an objective.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ChecklistEntry {
    /// The node of a reply or a branch. It is blank for the others.
    node: String,
    /// Its place in its list. A node's branches come after its replies.
    index: usize,
    traits: Traits,
}

impl ChecklistEntry {
    /// Every reply of a dialogue, and each branch that depends on how often it has been taken.
    pub(crate) fn choices(dialogue: &Dialogue) -> Vec<Self> {
        let mut entries = Vec::new();
        for (id, node) in &dialogue.nodes {
            for (index, reply) in node.replies.iter().enumerate() {
                entries.push(Self {
                    node: id.to_string(),
                    index,
                    traits: Traits::of_reply(dialogue, id, reply),
                });
            }
            for (index, branch) in (node.replies.len()..).zip(&node.branches) {
                if branch.once || node.pick == Pick::LeastHeard {
                    entries.push(Self {
                        node: id.to_string(),
                        index,
                        traits: Traits::of_branch(dialogue, id, branch),
                    });
                }
            }
        }
        entries
    }

    pub(crate) fn objectives(region: &Region) -> Vec<Self> {
        Self::in_order(
            region.objectives.iter().map(|(words, when)| Traits::of_objective(words, when)),
        )
    }

    pub(crate) fn remarks(npc: &Npc) -> Vec<Self> {
        Self::in_order(npc.remarks.iter().map(Traits::of_remark))
    }

    fn in_order(traits: impl Iterator<Item = Traits>) -> Vec<Self> {
        traits
            .enumerate()
            .map(|(index, traits)| Self { node: String::new(), index, traits })
            .collect()
    }

    fn key(&self) -> (String, usize) {
        (self.node.clone(), self.index)
    }
}

impl Checklist {
    /// A list of `entries`, in which those that are recognised in `earlier` have the counts that they had there.
    pub(crate) fn new(entries: Vec<ChecklistEntry>, earlier: Vec<(Traits, u32)>) -> Self {
        let (before, counts): (Vec<_>, Vec<_>) = earlier.into_iter().unzip();
        let after = Vec::from_iter(entries.iter().map(|entry| entry.traits.clone()));
        let mut list = Self { entries: entries.into(), ..Self::default() };
        for (old, found) in recognise(&before, &after).into_iter().enumerate() {
            let count = counts[old];
            match found {
                _ if count == 0 => {}
                None => list.removed.push((before[old].clone(), count)),
                Some(new) if before[old].workings.is_some() => {
                    list.counts.insert(list.entries[new].key(), count);
                }
                // The words alone cannot say which of two alike replies was given.
                Some(new) => {
                    let Traits { group, words, .. } = &after[new];
                    let twins = (list.entries.iter())
                        .filter(|twin| twin.traits.group == *group && twin.traits.words == *words);
                    list.counts.extend(twins.map(|twin| (twin.key(), count)));
                }
            }
        }
        list
    }

    /// What each entry that has a count is recognised by, with its neighbours, so that none is taken for it.
    pub(crate) fn marks(&self) -> Vec<(Traits, u32)> {
        let times = |entry: &ChecklistEntry| self.times(&entry.node, entry.index);
        let counted = self.entries.iter().filter(|entry| times(entry) > 0);
        let groups = BTreeSet::from_iter(counted.map(|entry| &entry.traits.group));
        let listed = self.entries.iter().filter(|entry| groups.contains(&entry.traits.group));
        listed
            .map(|entry| (entry.traits.clone(), times(entry)))
            .chain(self.removed.clone())
            .collect()
    }

    pub(crate) fn times(&self, node: &str, index: usize) -> u32 {
        self.counts.get(&(node.to_owned(), index)).copied().unwrap_or(0)
    }

    pub(crate) fn count(&mut self, node: &str, index: usize) {
        let count = self.counts.entry((node.to_owned(), index)).or_default();
        *count = count.saturating_add(1);
    }
}
