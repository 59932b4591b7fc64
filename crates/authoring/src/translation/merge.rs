//! Carries a file's translations over to the texts that the game has now.
//!
//! Each text takes the old entry that is most surely its own. The surest matches are all made first, so
//! that a doubtful one never takes an entry that belongs to another text.

use rushlight_content::{
    Rename,
    language::{after_renames, po::Entry, text_id},
};
use std::{
    collections::{HashMap, VecDeque},
    hash::Hash,
};
use strsim::sorensen_dice;

/// The least share of letter pairs that a reworded text has in common with its old source.
const MIN_SIMILARITY: f64 = 0.5;
/// Beyond this many pairs in one file, reworded texts are matched by their order alone.
const MOST_COMPARISONS: usize = 100_000;
const FROM_THE_KIT: &str = "Translated by a model, for the kit.";

struct Matching {
    fresh: Vec<Entry>,
    old: Vec<Entry>,
    /// For each fresh entry, the index of its old one.
    matches: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

/// `fresh`, with the translations and comments of `old`. What is left of those follows, as obsolete
/// entries. A text that `old` knows nothing of takes the `kit`'s translation, if that has one.
pub(super) fn merge(
    fresh: Vec<Entry>,
    old: Vec<Entry>,
    kit: Vec<Entry>,
    renames: &[Rename],
) -> Vec<Entry> {
    let mut matching =
        Matching { matches: vec![None; fresh.len()], is_taken: vec![false; old.len()], fresh, old };
    let whole = |entry: &Entry| (entry.id.clone(), entry.source.clone());
    matching.pair_by(whole);
    matching.follow(renames);
    matching.pair_by(whole);
    matching.pair_by(|entry| (family(entry), file(entry), entry.source.clone()));
    matching.pair_by(|entry| (family(entry), entry.source.clone()));
    // Some tools drop an entry's id.
    matching.pair_those(|old| old.id.is_empty(), |entry| entry.source.clone());
    matching.pair_by(|entry| entry.id.clone());
    matching.pair_similar();
    matching.pair_neighbours();
    matching.finish(kit)
}

impl Matching {
    fn pair_by<Key: Eq + Hash>(&mut self, key: impl Fn(&Entry) -> Key) {
        self.pair_those(|_| true, key);
    }

    /// Pairs entries that have the same `key`, in order. Only old ones that are `wanted` take part.
    fn pair_those<Key: Eq + Hash>(
        &mut self,
        wanted: impl Fn(&Entry) -> bool,
        key: impl Fn(&Entry) -> Key,
    ) {
        let mut waiting = HashMap::<_, VecDeque<_>>::new();
        for old in self.free_old().into_iter().filter(|&old| wanted(&self.old[old])) {
            waiting.entry(key(&self.old[old])).or_default().push_back(old);
        }
        for fresh in self.free_fresh() {
            if let Some(old) =
                waiting.get_mut(&key(&self.fresh[fresh])).and_then(VecDeque::pop_front)
            {
                self.pair(fresh, old);
            }
        }
    }

    fn follow(&mut self, renames: &[Rename]) {
        for old in self.free_old() {
            if let Some(renamed) = after_renames(&self.old[old], renames) {
                self.old[old] = renamed;
            }
        }
    }

    /// Pairs the texts of one file that are most alike. A line of Yarn with no tag needs this, since its
    /// id changes with its words.
    fn pair_similar(&mut self) {
        let mut groups = HashMap::<_, (Vec<_>, Vec<_>)>::new();
        for fresh in self.free_fresh() {
            groups.entry(group(&self.fresh[fresh])).or_default().0.push(fresh);
        }
        for old in self.free_old() {
            groups.entry(group(&self.old[old])).or_default().1.push(old);
        }
        let mut candidates = Vec::new();
        for (all_fresh, all_old) in groups.values() {
            if all_fresh.len() * all_old.len() > MOST_COMPARISONS {
                continue;
            }
            for &fresh in all_fresh {
                for &old in all_old {
                    let similarity =
                        sorensen_dice(&self.fresh[fresh].source, &self.old[old].source);
                    if similarity >= MIN_SIMILARITY {
                        candidates.push((similarity, fresh, old));
                    }
                }
            }
        }
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2))));
        for (_, fresh, old) in candidates {
            if self.matches[fresh].is_none() && !self.is_taken[old] {
                self.pair(fresh, old);
            }
        }
    }

    /// Pairs a text that has been written anew with the one that stood in its place.
    fn pair_neighbours(&mut self) {
        for fresh in self.free_fresh() {
            let after_last =
                fresh.checked_sub(1).and_then(|last| self.matches[last]).map(|old| old + 1);
            let before_next = self.matches.get(fresh + 1).and_then(|next| (*next)?.checked_sub(1));
            let fits = |&old: &usize| {
                self.is_taken.get(old) == Some(&false)
                    && group(&self.old[old]) == group(&self.fresh[fresh])
            };
            if let Some(old) = after_last.into_iter().chain(before_next).find(fits) {
                self.pair(fresh, old);
            }
        }
    }

    fn finish(self, kit: Vec<Entry>) -> Vec<Entry> {
        let Self { fresh: mut entries, old, matches, is_taken } = self;
        let kit: HashMap<_, _> =
            kit.iter().map(|entry| ((&entry.id, &entry.source), entry)).collect();
        let is_done = |entry: &&Entry| !entry.translation.is_empty() && !entry.is_fuzzy();
        let twins: HashMap<_, _> = old
            .iter()
            .filter(is_done)
            .map(|entry| ((family(entry), &entry.source), entry))
            .collect();
        for (entry, found) in entries.iter_mut().zip(matches) {
            if let Some(index) = found {
                inherit(entry, &old[index]);
            } else if let Some(own) = kit.get(&(&entry.id, &entry.source)) {
                entry.translation.clone_from(&own.translation);
                entry.comments.push(FROM_THE_KIT.to_owned());
            } else if let Some(twin) = twins.get(&(family(entry), &entry.source)) {
                // The same words may mean something else here.
                entry.translation.clone_from(&twin.translation);
                entry.make_fuzzy();
            }
        }
        let key = |entry: &Entry| (entry.id.clone(), entry.source.clone());
        let mut written: HashMap<_, _> = entries.iter().map(key).zip(0..).collect();
        for (left, _) in old.iter().zip(is_taken).filter(|(_, is_taken)| !is_taken) {
            if left.translation.is_empty() && left.comments.is_empty() {
                continue;
            }
            // A file cannot have one text twice, so a second translation is kept as a comment.
            if let Some(&index) = written.get(&key(left)) {
                let first: &mut Entry = &mut entries[index];
                first.comments.extend_from_slice(&left.comments);
                if first.translation.is_empty() {
                    first.translation.clone_from(&left.translation);
                    first.flags.clone_from(&left.flags);
                } else if left.translation != first.translation {
                    first.comments.push(format!("Also translated as: {}", left.translation));
                }
            } else {
                written.insert(key(left), entries.len());
                entries.push(Entry {
                    notes: Vec::new(),
                    references: Vec::new(),
                    is_obsolete: true,
                    ..left.clone()
                });
            }
        }
        entries
    }

    fn pair(&mut self, fresh: usize, old: usize) {
        self.matches[fresh] = Some(old);
        self.is_taken[old] = true;
    }

    fn free_fresh(&self) -> Vec<usize> {
        (0..self.fresh.len()).filter(|&index| self.matches[index].is_none()).collect()
    }

    fn free_old(&self) -> Vec<usize> {
        (0..self.old.len()).filter(|&index| !self.is_taken[index]).collect()
    }
}

/// Gives `entry` the work that was done on `old`, for review if the source has changed since.
fn inherit(entry: &mut Entry, old: &Entry) {
    entry.comments.clone_from(&old.comments);
    entry.flags.clone_from(&old.flags);
    entry.translation.clone_from(&old.translation);
    if old.is_fuzzy() {
        entry.previous.clone_from(&old.previous);
    }
    if old.source != entry.source && !old.translation.is_empty() {
        entry.previous.get_or_insert_with(|| old.source.clone());
        entry.make_fuzzy();
    }
}

fn family(entry: &Entry) -> String {
    text_id::family(&entry.id).to_owned()
}

/// The file of the entry's first reference, without the line.
fn file(entry: &Entry) -> String {
    entry
        .references
        .first()
        .and_then(|place| place.split(':').next())
        .unwrap_or_default()
        .to_owned()
}

/// What two entries share if one may be a rewording of the other.
fn group(entry: &Entry) -> (String, String) {
    (family(entry), file(entry))
}
