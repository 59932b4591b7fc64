//! What each line of a feature does.

mod files;
mod layers;
mod life;
mod pixels;
mod programs;
mod talking;
mod travel;
mod walking;
