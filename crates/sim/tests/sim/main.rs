//! Short stories played through the public API.

mod abilities;
mod characters;
mod checks;
mod cutscenes;
mod effects;
mod field;
mod fights;
mod floor_plans;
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
mod tactics;
mod talk;
mod things;
mod travel;
mod walking;
