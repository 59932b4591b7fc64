//! Paths that work on the author's system, and would fail on another.

use rushlight_content::{FOLDERS, Loaded, Problem, is_device_name, is_exported, pack};
use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    path::{Path, PathBuf},
};
use unicode_normalization::UnicodeNormalization;

/// Windows allows 260 UTF-16 units in a path, and the player's own folders need some of them.
const LONGEST_PATH: usize = 160;

/// A warning for each such path among the files of the campaign in `root`, and in its `data`.
pub fn check(root: &Path, data: &Loaded) -> Vec<Problem> {
    let files = files_on_disk(root);
    let mut problems = check_names(&files);
    let spellings = spellings(&files);
    // Only a system that overlooks the difference finds a file by another spelling.
    for (asset, problem) in data.asset_mentions().filter(|(asset, _)| data.assets.contains(asset)) {
        if let Some(fault) = misspelling(asset.as_ref(), &spellings) {
            problems.push(problem(fault));
        }
    }
    problems.into_iter().map(Problem::as_warning).collect()
}

/// An error for each of the files in `used` that another system would not find, or could not hold.
pub fn check_used(root: &Path, used: &BTreeSet<PathBuf>) -> Vec<Problem> {
    let spellings = spellings(&files_on_disk(root));
    let mut problems = check_names(used);
    for path in used {
        problems.extend(misspelling(path, &spellings).map(|fault| Problem::in_file(path, fault)));
    }
    problems
}

fn files_on_disk(root: &Path) -> BTreeSet<PathBuf> {
    let found = FOLDERS.iter().flat_map(|folder| pack::files_under(&root.join(folder))).flatten();
    let files = found.filter_map(|file| Some(file.strip_prefix(root).ok()?.to_owned()));
    files.filter(|file| is_exported(file)).collect()
}

/// An error for each of `files`, and each folder above them, that some system could not hold.
fn check_names(files: &BTreeSet<PathBuf>) -> Vec<Problem> {
    let paths = files.iter().flat_map(|file| file.ancestors());
    let mut problems = Vec::new();
    let mut seen = BTreeMap::new();
    for path in BTreeSet::from_iter(paths) {
        let Some(name) = path.file_name() else { continue };
        // An asset's problem is also that of the file that holds its id.
        if name.as_encoded_bytes().ends_with(b".meta") && files.contains(&path.with_extension("")) {
            continue;
        }
        let mut fault = fault_in_name(name);
        if let Some(twin) = seen.insert((path.parent(), folded(name.as_ref())), name) {
            let [name, twin] = [name, twin].map(OsStr::display);
            fault = Some(format!("Windows or macOS would take `{name}` and `{twin}` for one name"));
        }
        if files.contains(path) && path.to_string_lossy().encode_utf16().count() > LONGEST_PATH {
            fault = Some(format!(
                "a path of over {LONGEST_PATH} characters may be too long for Windows"
            ));
        }
        problems.extend(
            fault.map(|fault| Problem::in_file(path, fault).with_help("rename it".to_owned())),
        );
    }
    problems
}

fn fault_in_name(name: &OsStr) -> Option<String> {
    let Some(name) = name.to_str() else {
        return Some("the name is not Unicode, which other systems need".to_owned());
    };
    let is_forbidden =
        |character: &char| character.is_control() || r#"<>:"\|?*"#.contains(*character);
    if let Some(character) = name.chars().find(is_forbidden) {
        return Some(format!("Windows allows no {character:?} in a name"));
    }
    if name.ends_with(['.', ' ']) {
        return Some("Windows drops a dot or a space from the end of a name".to_owned());
    }
    if name.split('.').next().is_some_and(is_device_name) {
        return Some(format!("Windows keeps the name `{name}` for a device"));
    }
    None
}

/// The paths in `files`, grouped by how the most lenient system reads them.
fn spellings(files: &BTreeSet<PathBuf>) -> BTreeMap<PathBuf, Vec<PathBuf>> {
    let mut spellings = BTreeMap::<_, Vec<_>>::new();
    for file in files {
        spellings.entry(folded(file)).or_default().push(file.clone());
    }
    spellings
}

/// What is wrong with `path`, if the file that it finds is spelt otherwise.
fn misspelling(path: &Path, spellings: &BTreeMap<PathBuf, Vec<PathBuf>>) -> Option<String> {
    let real = spellings.get(&folded(path))?;
    if real.iter().any(|spelling| spelling == path) {
        return None;
    }
    let [typed, real] = [path, real.first()?].map(|path| path.to_string_lossy().replace('\\', "/"));
    Some(format!("`{typed}` is spelt `{real}` on disk, so Linux and browsers would not find it"))
}

/// `path` with no difference of case, or of how an accent is encoded.
fn folded(path: &Path) -> PathBuf {
    path.to_string_lossy().to_lowercase().nfc().collect::<String>().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(paths: &[&str]) -> BTreeSet<PathBuf> {
        paths.iter().map(PathBuf::from).collect()
    }

    #[test]
    fn each_kind_of_name_that_fails_elsewhere_is_reported_once() {
        let long = format!("assets/{}.png", "a".repeat(150));
        let cases: [(&[&str], &str); 9] = [
            (&["assets/a?.png", "assets/a?.png.meta"], "allows no '?'"),
            (&["assets/a\tb.png"], "allows no '\\t'"),
            (&["assets/art./a.png", "assets/art./b.png"], "drops a dot"),
            (&["assets/art /a.png"], "drops a dot or a space"),
            (&["data/npcs/Aux.old.ron"], "for a device"),
            (&["assets/a.png", "assets/A.png"], "`a.png` and `A.png`"),
            (&["assets/art/a.png", "assets/Art/a.png"], "`art` and `Art`"),
            (&["assets/caf\u{e9}.png", "assets/cafe\u{301}.png"], "for one name"),
            (&[&long], "too long"),
        ];
        for (files, words) in cases {
            let problems = check_names(&set(files));
            assert!(
                matches!(&problems[..], [only] if only.message.contains(words)),
                "{problems:?}"
            );
        }
        assert_eq!(check_names(&set(&["assets/日本 語/console.png", "assets/b/console.png"])), []);
    }

    #[test]
    fn a_path_must_be_spelt_as_its_file_is() {
        let on_disk = spellings(&set(&["assets/Art/a.png", "assets/b.png", "assets/B.png"]));
        let fault = |path: &str| misspelling(path.as_ref(), &on_disk);
        assert!(fault("assets/art/a.png").unwrap().contains("is spelt `assets/Art/a.png`"));
        assert_eq!(
            ["assets/Art/a.png", "assets/b.png", "assets/B.png"].map(fault),
            [None, None, None]
        );
    }
}
