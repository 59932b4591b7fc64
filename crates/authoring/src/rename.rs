//! Renames an id wherever data mentions it, and leaves every other byte as it was.

use rushlight_content::{
    Campaign, Changes, Document, Kind, Loaded, Name, Npc, Place, Problem, Use, WorldFile,
    did_you_mean,
    template::{self, Piece},
};
use std::{
    collections::{BTreeMap, btree_map::Entry},
    path::{Path, PathBuf},
};

/// Why a rename was refused.
#[derive(Debug)]
pub enum RenameError {
    /// The old id is not there, or the new one is.
    BadName(String),
    /// The campaign has errors, or would have.
    Problems(Vec<Problem>),
}

impl From<Problem> for RenameError {
    fn from(problem: Problem) -> Self {
        Self::Problems(vec![problem])
    }
}

struct Renamer<'a> {
    root: &'a Path,
    pending: &'a Changes,
    loaded: &'a Loaded,
    documents: BTreeMap<PathBuf, Document>,
    moves: BTreeMap<PathBuf, PathBuf>,
}

/// The changes to the data of the campaign in `root` that give `old` the id `new`. Nothing is written.
pub fn plan(root: &Path, old: &Name, new: &str) -> Result<Changes, RenameError> {
    plan_after(root, &Changes::default(), old, new)
}

/// The same for the campaign as it would be after `pending`, which the result includes.
pub(crate) fn plan_after(
    root: &Path,
    pending: &Changes,
    old: &Name,
    new: &str,
) -> Result<Changes, RenameError> {
    let loaded = Campaign::load_after(root, pending);
    let campaign = without_errors(&loaded)?;
    let mut renamer = Renamer {
        root,
        pending,
        loaded: &loaded,
        documents: BTreeMap::new(),
        moves: BTreeMap::new(),
    };
    renamer.pin_connections(campaign, old)?;
    renamer.rename(old, new)?;
    for npc in campaign.npcs() {
        let Some(tree) = campaign.dialogue_of(npc).map(|tree| &tree.id) else { continue };
        let way = Npc::dialogue_ids_by_name(npc.id.as_str()).iter().position(|id| id == tree);
        match (old.kind, way) {
            // A tree that is found by its NPC's id follows that id.
            (Kind::Npc, Some(way)) if npc.id.as_str() == old.id => {
                let follower = &Npc::dialogue_ids_by_name(new)[way];
                if follower != tree {
                    renamer.rename(&Name::new(Kind::Dialogue, tree), follower.as_str())?;
                }
            }
            (Kind::Dialogue, Some(_)) if tree.as_str() == old.id => renamer.name_tree(npc, new)?,
            _ => {}
        }
    }
    let mut changes = pending.clone();
    for (path, document) in &renamer.documents {
        if renamer.moves.contains_key(path) {
            changes.remove(path);
        }
        changes.write(renamer.moves.get(path).unwrap_or(path), document.to_bytes());
    }
    without_errors(&Campaign::load_after(root, &changes))?;
    Ok(changes)
}

impl<'a> Renamer<'a> {
    /// A connection with no typed id is named after its ends, so it gets one before it or they are renamed.
    fn pin_connections(&mut self, campaign: &Campaign, old: &Name) -> Result<(), Problem> {
        for (index, way) in campaign.connections().enumerate() {
            let is_end = old.kind == Kind::Region
                && [&way.from, &way.to].iter().any(|end| end.as_str() == old.id);
            if is_end || old.kind == Kind::Connection && way.id.as_str() == old.id {
                self.document(Path::new(WorldFile::PATH))?.set_field(
                    &Place::top("connections").item(index),
                    "id",
                    &Document::quote(&way.id),
                );
            }
        }
        Ok(())
    }

    fn rename(&mut self, old: &Name, new: &str) -> Result<(), RenameError> {
        let Name { kind, owner, id, .. } = old;
        let peers = || {
            self.loaded
                .uses()
                .map(|(name, _)| name)
                .filter(|name| name.kind == *kind && name.owner == *owner)
                .map(|name| name.id.as_str())
        };
        if !peers().any(|peer| peer == id) {
            let hint = did_you_mean(id, peers()).map(|hint| format!("; {hint}"));
            return Err(RenameError::BadName(format!(
                "there is no {kind} `{id}`{}",
                hint.unwrap_or_default()
            )));
        }
        if new.trim().is_empty()
            || peers().any(|peer| peer == new)
            || *kind == Kind::Counter && template::BUILT_IN.contains(&new)
        {
            return Err(RenameError::BadName(format!("the {kind} id `{new}` is blank or taken")));
        }
        let mut by_file = BTreeMap::<_, Vec<Use>>::new();
        self.loaded
            .uses()
            .filter(|(name, _)| *name == old)
            .for_each(|(_, found)| by_file.entry(found.file).or_default().push(found));
        for (file, uses) in by_file {
            let places: Vec<_> = uses.iter().map(|found| found.place.clone()).collect();
            let document = self.document(file)?;
            document.rewrite(&places, |index, typed| match typed {
                _ if uses[index].is_in_text => with_variable_renamed(typed, id, new),
                // A list of greetings, where a start may also be one id.
                _ if typed.starts_with('[') => typed.to_owned(),
                _ => Document::quote(new),
            });
            if uses.iter().any(|found| found.is_definition && !document.has(found.place)) {
                self.rename_file(file, new)?;
            }
        }
        Ok(())
    }

    /// A record with no typed id is named by its file, if the id can be a file's name.
    fn rename_file(&mut self, file: &Path, new: &str) -> Result<(), Problem> {
        let moved = file.with_file_name(format!("{new}.ron"));
        if new.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
            && !self.root.join(&moved).exists()
        {
            self.moves.insert(file.to_owned(), moved);
        } else {
            self.document(file)?.set_field(&Place::default(), "id", &Document::quote(new));
        }
        Ok(())
    }

    fn name_tree(&mut self, npc: &Npc, tree: &str) -> Result<(), Problem> {
        let name = Name::new(Kind::Npc, &npc.id);
        for (_, found) in
            self.loaded.uses().filter(|(other, found)| **other == name && found.is_definition)
        {
            self.document(found.file)?.set_field(
                &Place::default(),
                "dialogue",
                &Document::quote(tree),
            );
        }
        Ok(())
    }

    fn document(&mut self, file: &Path) -> Result<&mut Document, Problem> {
        Ok(match self.documents.entry(file.to_owned()) {
            Entry::Occupied(open) => open.into_mut(),
            Entry::Vacant(unopened) => unopened.insert(self.pending.get(file).map_or_else(
                || Document::open(self.root, file),
                |bytes| Document::from_bytes(file, bytes),
            )?),
        })
    }
}

fn with_variable_renamed(typed: &str, old: &str, new: &str) -> String {
    let quoted = Document::quote(new);
    let piece = |piece| match piece {
        Piece::Variable(name) => {
            format!("{{{}}}", if name == old { &quoted[1..quoted.len() - 1] } else { name })
        }
        Piece::Plain(words) => template::escape(words),
        Piece::Stray(brace) => brace.to_owned(),
    };
    template::pieces(typed).map(piece).collect()
}

fn without_errors(loaded: &Loaded) -> Result<&Campaign, RenameError> {
    let errors = || loaded.problems.iter().filter(|problem| problem.is_error()).cloned().collect();
    loaded.campaign.as_ref().ok_or_else(|| RenameError::Problems(errors()))
}
