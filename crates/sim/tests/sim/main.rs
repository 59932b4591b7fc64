//! Short stories played through the public API.

mod fog;
mod looks;
mod party;
mod scenes;
mod story;
mod talk;
mod walking;
