//! Renames an id wherever data mentions it, and leaves every other byte as it was.
//!
//! Some things follow from an id without being typed, such as an item's model or an NPC's dialogue.
//! Those are first written out ([`pins`]). Then each mention is rewritten ([`mentions`]), and the
//! result is loaded and compared with the campaign as it was ([`compare`]).

mod compare;
mod files;
mod mentions;
mod pins;
mod request;

use files::EditedFiles;
pub use request::RenameError;
use request::Renames;
use rushlight_content::{
    Amount, Campaign, Changes, Document, Kind, Loaded, Name, Npc, Place, Rename, did_you_mean,
    template,
};
use std::path::Path;

const NO_RENAMES: &str =
    "// Former ids, oldest first. Saves follow this list, so keep it with the campaign.\n[\n]\n";

/// The changes to the data of the campaign in `root` that give `old` the id `new`. Nothing is written.
pub fn plan(root: &Path, old: &Name, new: &str) -> Result<Changes, RenameError> {
    plan_after(root, &Changes::default(), old, new)
}

/// Plans a rename in the campaign as it would be after `pending`. The result includes `pending`.
pub fn plan_after(
    root: &Path,
    pending: &Changes,
    old: &Name,
    new: &str,
) -> Result<Changes, RenameError> {
    let original = Campaign::load_after(root, pending);
    let campaign = without_errors(&original)?;
    let mut renames = Renames { pairs: vec![(resolve(&original, old)?, new.to_owned())] };
    renames.pairs.extend(following_dialogue(campaign, old, new));
    for (old, new) in &renames.pairs {
        check_new_id(&original, campaign, old, new).map_err(RenameError::BadName)?;
    }

    let mut files = EditedFiles::new(root, pending.clone());
    pins::write_out(&original, campaign, &renames, &mut files)?;
    let pinned_changes = files.into_changes();
    let pinned = Campaign::load_after(root, &pinned_changes);
    without_errors(&pinned)?;

    let mut files = EditedFiles::new(root, pinned_changes);
    for (old, new) in &renames.pairs {
        mentions::rewrite(&pinned, old, new, &mut files)?;
        let Name { kind, owner, id: from } = old.clone();
        let record = Rename { kind, owner, from, to: new.clone() };
        files
            .open_or(Rename::PATH.as_ref(), NO_RENAMES)?
            .push(&Place::default(), &Document::quote(&record));
    }
    let changes = files.into_changes();

    let result = Campaign::load_after(root, &changes);
    compare::links(campaign, without_errors(&result)?, &renames)
        .and_then(|()| compare::mentions(&pinned, &result, &renames))
        .map_err(|cause| RenameError::BadName(format!("as `{new}`, {cause}")))?;
    Ok(changes)
}

/// Finds the name that the user typed. An owner's id may itself contain a `/`, so `owner/id` is
/// also compared as a whole.
fn resolve(loaded: &Loaded, typed: &Name) -> Result<Name, RenameError> {
    let Name { kind, owner, id, .. } = typed;
    // An id that is only worn as a keyword is not an item's. Nodes and stages are defined in their owners.
    let needs_definition = kind.needs_record() && kind.owner().is_none();
    let known = || {
        let uses = loaded.uses().filter(|(_, found)| found.is_definition || !needs_definition);
        uses.map(|(name, _)| name).filter(|name| name.kind == *kind)
    };
    let path = format!("{owner}/{id}");
    let found = known()
        .find(|name| *name == typed)
        .or_else(|| known().find(|name| format!("{}/{}", name.owner, name.id) == path));
    found.cloned().ok_or_else(|| {
        let peers = known().filter(|name| name.owner == *owner).map(|name| &name.id);
        let hint = did_you_mean(id, peers).map(|hint| format!("; {hint}"));
        RenameError::BadName(format!("there is no {kind} `{id}`{}", hint.unwrap_or_default()))
    })
}

/// The matching rename of an NPC's dialogue, if that is found by the NPC's id.
fn following_dialogue(campaign: &Campaign, old: &Name, new: &str) -> Option<(Name, String)> {
    if old.kind != Kind::Npc {
        return None;
    }
    let dialogue = campaign.dialogue_of(campaign.npc(&old.id.as_str().into())?)?;
    let tree = &dialogue.id;
    let form = Npc::dialogue_ids_by_name(&old.id).iter().position(|id| id == tree)?;
    let follower = &Npc::dialogue_ids_by_name(new)[form];
    // A script has no id but its file's name.
    let cannot_follow = dialogue.script.is_some() && !mentions::can_name_a_file(follower.as_str());
    if follower == tree || cannot_follow {
        return None;
    }
    Some((Name::new(Kind::Dialogue, tree), follower.to_string()))
}

fn check_new_id(loaded: &Loaded, campaign: &Campaign, old: &Name, new: &str) -> Result<(), String> {
    let kind = old.kind;
    let wanted = Name::within(kind, &old.owner, new);
    let cause = if new.trim().is_empty() {
        "is blank"
    } else if new.trim() != new || new.contains(char::is_control) {
        // Scene nodes ignore spaces round an id.
        "has a space at one end, or a control character"
    } else if loaded.uses().any(|(name, _)| *name == wanted) && !is_own_name(campaign, old, new) {
        "is taken"
    } else if kind == Kind::Counter && template::BUILT_IN.contains(&new) {
        "is taken by one of the game's own variables"
    } else if kind == Kind::Counter && new.contains(['{', '}']) {
        "has a brace, so no text could show it"
    } else if kind == Kind::Attribute && !Amount::can_name(new) {
        "could not be named in a formula; use letters, digits and `_`"
    } else {
        return Ok(());
    };
    Err(format!("the {kind} id `{}` {cause}", new.replace(char::is_control, "\u{fffd}")))
}

/// Whether `new` is no NPC's id, and is only what the NPC `old` is called as a line's speaker.
fn is_own_name(campaign: &Campaign, old: &Name, new: &str) -> bool {
    let Some(npc) = campaign.npc(&old.id.as_str().into()).filter(|_| old.kind == Kind::Npc) else {
        return false;
    };
    let name = npc.name.to_lowercase();
    campaign.npc(&new.into()).is_none() && (name == new || name.split(' ').next() == Some(new))
}

fn without_errors(loaded: &Loaded) -> Result<&Campaign, RenameError> {
    let errors = || loaded.problems.iter().filter(|problem| problem.is_error()).cloned().collect();
    loaded.campaign.as_ref().ok_or_else(|| RenameError::Problems(errors()))
}
