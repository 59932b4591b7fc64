//! Which names a file can have on every system, and which files of a campaign count.

use std::{ffi::OsStr, path::Path};

/// The folders that make up a campaign.
pub const FOLDERS: [&str; 2] = [DATA, "assets"];
pub(crate) const DATA: &str = "data";
/// Where a campaign keeps its translations.
pub const LOCALE: &str = "data/locale";

/// Paths that only a campaign's authors need, and that an export leaves out.
const NOT_EXPORTED: [&str; 2] = ["assets/source", "assets/resources.registry"];

/// The longest name that [`file_name`] keeps, in characters.
pub(crate) const LONGEST_NAME: usize = 48;

/// `name` made into a file name that every system allows. Different names may give the same result.
pub fn file_name(name: &str) -> String {
    let name: String = name
        .trim()
        .chars()
        .take(LONGEST_NAME)
        .map(|c| if c.is_alphanumeric() || " -_'".contains(c) { c } else { '-' })
        .collect();
    if name.is_empty() { "unnamed".to_owned() } else { name }
}

/// Whether Windows keeps `stem` for a device, so that no file can be called that, with any extension.
pub fn is_device_name(stem: &str) -> bool {
    let stem = stem.trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str())
        || port
            .is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number))
}

/// Why a file that is to be made at `path` under `root` could not be copied to another system, if so.
pub fn why_not_portable(root: &Path, path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    if is_device_name(&path.file_stem()?.to_string_lossy()) {
        return Some(format!("Windows keeps the name `{name}` for a device"));
    }
    let folded = name.to_lowercase();
    let neighbours = root.join(path.parent()?).read_dir().ok()?.flatten();
    let twin = neighbours
        .map(|file| file.file_name().to_string_lossy().into_owned())
        .find(|other| *other != name && other.to_lowercase() == folded)?;
    Some(format!("Windows and macOS take `{name}` and `{twin}` for one file"))
}

/// Whether it names one of the swap, lock and backup files that editors keep beside the real ones.
pub fn is_scratch(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name.as_encoded_bytes().starts_with(b"#")
}

/// Whether `rushlight export` would copy a file that the game uses at `path`, from the campaign's folder.
pub fn is_exported(path: &Path) -> bool {
    FOLDERS.iter().any(|folder| path.starts_with(folder))
        && !path.iter().any(is_scratch)
        && !NOT_EXPORTED.iter().any(|unwanted| path.starts_with(unwanted))
}

/// The hint for a file that the game needs, but for which [`is_exported`] does not hold.
pub const NOT_EXPORTED_HELP: &str =
    "keep it under assets/, outside assets/source/, with no name that starts with `.` or `#`";

/// Whether `path`, if it is in `data/`, is a record or a script.
pub fn is_data_file(path: &Path) -> bool {
    let is_wanted =
        |extension: &OsStr| ["ron", "yarn"].iter().any(|kind| extension.eq_ignore_ascii_case(kind));
    path.extension().is_some_and(is_wanted) && !path.file_name().is_some_and(is_scratch)
}

/// Whether it is a translation, or a file that a translator's tools keep beside one.
pub(crate) fn is_of_translation(path: &Path) -> bool {
    let is_wanted = |extension: &OsStr| {
        ["po", "pot", "mo", "csv"].iter().any(|kind| extension.eq_ignore_ascii_case(kind))
    };
    path.parent() == Some(Path::new(LOCALE)) && path.extension().is_some_and(is_wanted)
}

/// Whether a file in `data/` is plainly a backup or a note, which nobody expects the game to read.
pub(crate) fn is_backup_or_note(path: &Path) -> bool {
    const ENDINGS: [&str; 9] =
        ["~", ".bak", ".tmp", ".swp", ".orig", ".md", ".meta", "thumbs.db", "desktop.ini"];
    let name = path.to_string_lossy().to_lowercase();
    ENDINGS.iter().any(|ending| name.ends_with(ending))
}
