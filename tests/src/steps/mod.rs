//! What each line of a feature does.

mod files;
mod pixels;
mod programs;
mod talking;
mod walking;
