//! Short stories played through the public API.

mod fog;
mod logic;
mod looks;
mod party;
mod saves;
mod scenes;
mod story;
mod talk;
mod things;
mod travel;
mod walking;
