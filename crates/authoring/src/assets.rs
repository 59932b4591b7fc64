//! Lists the files that data can name.

use std::path::Path;
use walkdir::WalkDir;

/// The path of every file under `assets` in the campaign in `root`, in order.
pub fn list(root: &Path) -> Vec<String> {
    let files = WalkDir::new(root.join("assets")).sort_by_file_name().into_iter().flatten();
    let name = |file: walkdir::DirEntry| {
        let path = file.path().strip_prefix(root).unwrap_or(file.path());
        path.to_string_lossy().replace('\\', "/")
    };
    files.filter(|file| !file.file_type().is_dir()).map(name).collect()
}

/// Those of `files` that have one of `extensions`, apart from prefabs and shadows.
pub fn of_kinds(files: &[String], extensions: &[impl AsRef<str>]) -> Vec<String> {
    let is_wanted = |name: &&String| {
        let extension = Path::new(name).extension().unwrap_or_default();
        extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted.as_ref()))
            && !name.starts_with("assets/prefabs/")
            && !name.ends_with("-shadow.png")
    };
    files.iter().filter(is_wanted).cloned().collect()
}
