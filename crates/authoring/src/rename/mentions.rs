//! Puts a new id wherever data has the old one.

use super::{EditedFiles, RenameError};
use rushlight_content::{
    Amount, Document, Kind, Loaded, Name, Place, Use, template, why_not_portable, yarn,
};
use std::{collections::BTreeMap, path::Path};

/// Well within every system's limit on a file's name.
const LONGEST_STEM_BYTES: usize = 120;

pub(super) fn rewrite(
    loaded: &Loaded,
    old: &Name,
    new: &str,
    files: &mut EditedFiles,
) -> Result<(), RenameError> {
    let mut by_file = BTreeMap::<_, Vec<Use>>::new();
    for (_, found) in loaded.uses().filter(|(name, _)| *name == old) {
        by_file.entry(found.file).or_default().push(found);
    }
    for (file, mut uses) in by_file {
        // A formula that names an attribute twice is rewritten once.
        uses.dedup_by(|later, earlier| later.is_in_formula && later.place == earlier.place);
        if yarn::is_script(file) {
            rewrite_script(file, &uses, old, new, files)?;
            continue;
        }
        let places: Vec<_> = uses.iter().map(|found| found.place.clone()).collect();
        let document = files.open(file)?;
        let is_named_by_file = uses.iter().any(|found| {
            found.is_definition
                && *found.place == Place::top("id")
                && document.values().get(found.place).is_none()
        });
        document.rewrite(&places, |index, typed| match Document::unquote(typed) {
            Some(text) if uses[index].is_in_text => {
                with_variable_renamed(typed, &text, &old.id, new)
            }
            Some(text) if uses[index].is_in_formula => {
                Document::quote(&Amount::rename_attribute(&text, &old.id, new))
            }
            Some(_) => Document::quote(new),
            // A list of greetings, where a start may also be one id.
            None => typed.to_owned(),
        });
        if is_named_by_file && !move_file(file, new, files)? {
            files.open(file)?.set(&Place::top("id"), &Document::quote(new));
        }
    }
    Ok(())
}

fn rewrite_script(
    file: &Path,
    uses: &[Use],
    old: &Name,
    new: &str,
    files: &mut EditedFiles,
) -> Result<(), RenameError> {
    let is_word = new.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    let is_name =
        is_word && !new.contains('-') && !new.starts_with(|first: char| first.is_ascii_digit());
    let refusal = |rule: &str| {
        RenameError::BadName(format!("{} names it, and there it {rule}", file.display()))
    };
    let document = files.open(file)?;
    let text = document.text().replace("\r\n", "\n");
    let mut edits = Vec::new();
    // A script is named by its file, which is the one mention that has no text.
    for span in uses.iter().filter_map(|found| found.place.span()).filter(|span| !span.is_empty()) {
        let is_quoted = text[span.clone()].starts_with('"');
        let must_be_name =
            text[..span.start].ends_with('$') || old.kind == Kind::Node && !is_quoted;
        if must_be_name && !is_name {
            return Err(refusal("can have only letters, digits and `_`, and no digit first"));
        } else if new.contains(['"', '{', '>', '\\']) {
            return Err(refusal("cannot have `\"`, `{`, `>` or `\\`"));
        }
        edits.push((
            span,
            if is_quoted || !is_word { format!("\"{new}\"") } else { new.to_owned() },
        ));
    }
    document.splice(edits);
    if uses.iter().any(|found| found.is_definition) && !move_file(file, new, files)? {
        return Err(refusal("must be able to name a file that is not there yet"));
    }
    Ok(())
}

/// Renames a template variable in `typed`, which is the RON for `text`. Quotes, escapes and line
/// breaks are kept, unless the variable itself is written with escapes.
fn with_variable_renamed(typed: &str, text: &str, old: &str, new: &str) -> String {
    let wanted = template::rename_variable(text, old, new);
    let in_place = template::rename_variable(typed, old, new);
    if Document::unquote(&in_place).as_ref() == Some(&wanted) {
        in_place
    } else {
        Document::quote(&wanted)
    }
}

/// Whether an id is plain enough to be a file's name.
pub(super) fn can_name_a_file(id: &str) -> bool {
    id.len() <= LONGEST_STEM_BYTES && id.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
}

/// Renames the file of a record that takes its id from the file name, and says whether it could.
fn move_file(file: &Path, new: &str, files: &mut EditedFiles) -> Result<bool, RenameError> {
    let moved = file
        .with_file_name(format!("{new}.{}", if yarn::is_script(file) { "yarn" } else { "ron" }));
    // Where case is ignored the two are one file, and removing the old would remove the new.
    let differs_only_in_case =
        moved.to_string_lossy().to_lowercase() == file.to_string_lossy().to_lowercase();
    let must_stay = differs_only_in_case || files.root.join(file).is_symlink();
    if can_name_a_file(new) && !must_stay {
        if let Some(cause) = why_not_portable(files.root, &moved) {
            return Err(RenameError::BadName(format!(
                "the id `{new}` cannot name a file: {cause}"
            )));
        }
        if !files.root.join(&moved).exists() {
            files.move_file(file, moved);
            return Ok(true);
        }
    }
    Ok(false)
}
