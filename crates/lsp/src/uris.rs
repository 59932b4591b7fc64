//! Turns `file:` URIs into paths, and back.

use lsp_types::Uri;
use std::path::{Path, PathBuf};

pub(crate) fn to_path(uri: &Uri) -> Option<PathBuf> {
    let path = urlencoding::decode(uri.as_str().strip_prefix("file://")?).ok()?;
    // On Windows the path of `file:///C:/game` begins after the third slash.
    Some(if cfg!(windows) { path.trim_start_matches('/') } else { &path }.into())
}

pub(crate) fn from_path(path: &Path) -> Uri {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let steps = Vec::from_iter(path.trim_start_matches('/').split('/').map(urlencoding::encode));
    format!("file:///{}", steps.join("/")).parse().expect("every step has been escaped")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn any_path_comes_back_as_it_was() {
        let path = Path::new("/игры/100% a#b?/data/npcs/灯.ron");
        assert_eq!(to_path(&from_path(path)).as_deref(), Some(path));
    }
}
