//! Short stories played through the public API.

mod effects;
mod fights;
mod fog;
mod guards;
mod identity;
mod life;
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
