//! References from data to files under `assets/`.

use super::text_schema::typed_as_text;
use serde::{Deserialize, Serialize};
use std::{fmt, path::Path};

/// A path from the campaign's folder that stays inside `assets/`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct AssetPath(String);

impl AssetPath {
    /// The extensions of models.
    pub const MODELS: &[&str] = &["glb", "gltf"];
    /// The extensions of pictures.
    pub const PICTURES: &[&str] = &["png", "jpg", "jpeg"];
    /// The extensions of sounds.
    pub const SOUNDS: &[&str] = &["ogg", "wav"];
    /// The extension of scenes.
    pub const SCENES: &[&str] = &["rgs"];
    /// The extensions of fonts.
    pub const FONTS: &[&str] = &["ttf", "otf", "ttc"];

    /// The path, with forward slashes.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the file's name ends in a dot and `extension`, in either case.
    pub(crate) fn has_extension(&self, extension: &str) -> bool {
        self.0.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
    }
}

typed_as_text!(AssetPath);

impl TryFrom<String> for AssetPath {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        // In RON, `"assets\new"` holds a line break.
        if typed.contains(char::is_control) {
            return Err("a backslash in text begins an escape; type `/` in a path".to_owned());
        }
        let steps: Vec<_> =
            (typed.split(['/', '\\'])).filter(|step| !matches!(*step, "" | ".")).collect();
        match steps[..] {
            ["assets", _, ..] if !steps.contains(&"..") => Ok(Self(steps.join("/"))),
            _ => {
                Err(format!("`{typed}` must be a path that starts with `assets/` and stays there"))
            }
        }
    }
}

impl From<AssetPath> for String {
    fn from(path: AssetPath) -> Self {
        path.0
    }
}

impl AsRef<Path> for AssetPath {
    fn as_ref(&self) -> &Path {
        Path::new(&self.0)
    }
}

impl fmt::Display for AssetPath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
