//! Why a model cannot be used.

use rushlight_content::did_you_mean;
use std::io;

pub(crate) const MAX_VERTICES: usize = 1 << 20;

/// Why a model cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    /// The file could not be read.
    #[error("cannot read the model: {0}")]
    Io(#[from] io::Error),
    /// The file is not glTF, or is damaged.
    #[error("the model is damaged or not glTF: {0}")]
    Damaged(String),
    /// The file needs this glTF extension.
    #[error("the model needs the extension {0}, which is not supported; export it without")]
    Unsupported(String),
    /// A linked file or picture cannot be read: its name, and the cause.
    #[error("cannot read the model's `{0}`: {1}")]
    Resource(String, String),
    /// A style names a part or an animation that is not there: its kind, its name and a hint.
    #[error("the model has no {0} `{1}`; {2}")]
    NoSuch(&'static str, String, String),
    /// A flat picture cannot be decoded.
    #[error("the picture is damaged or too large: {0}")]
    Picture(String),
    /// The file is sound but shows nothing.
    #[error("the model has no triangles")]
    Empty,
    /// The file is far too detailed for a miniature.
    #[error("the model has more than {MAX_VERTICES} vertices")]
    TooLarge,
    /// Its lists, parts and pictures come to far more than a miniature needs.
    #[error("the model's data and pictures come to more than 2 GiB once they are decoded")]
    TooMuchData,
}

impl From<gltf::Error> for ModelError {
    fn from(error: gltf::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl ModelError {
    pub(crate) fn damaged(cause: &str) -> Self {
        Self::Damaged(cause.to_owned())
    }

    pub(crate) fn no_such(kind: &'static str, name: &str, known: &[&str]) -> Self {
        let hint = did_you_mean(name, known).unwrap_or_else(|| format!("it has {known:?}"));
        Self::NoSuch(kind, name.to_owned(), hint)
    }
}
