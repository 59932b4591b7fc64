//! Short stories played through the public API.

mod fog;
mod story;
mod talk;
mod walking;
