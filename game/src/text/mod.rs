//! The HUD's text. The engine's own text widget draws one character after another, which suits neither
//! Arabic nor Hebrew, so every word goes through a [`Label`].

mod atlas;
mod label;
mod typesetter;

pub(crate) use label::LabelBuilder;
pub(crate) use label::labels;
pub(crate) use typesetter::Typesetter;
