//! Short stories played through the public API.

mod cutscenes;
mod effects;
mod fights;
mod fog;
mod guards;
mod identity;
mod life;
mod logic;
mod looks;
mod party;
mod presence;
mod saves;
mod scenes;
mod scripts;
mod story;
mod talk;
mod things;
mod travel;
mod walking;
