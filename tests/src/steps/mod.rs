//! What each line of a feature does.

mod files;
mod layers;
mod pixels;
mod programs;
mod talking;
mod travel;
mod walking;
