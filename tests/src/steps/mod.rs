//! What each line of a feature does.

mod bad_input;
mod files;
mod layers;
mod life;
mod manual;
mod pixels;
mod programs;
mod proofs;
mod shipping;
mod talking;
mod travel;
mod walking;
