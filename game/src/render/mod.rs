//! Draws a [`Picture`] with the engine's graphics server, past its 3D pipeline.
//!
//! That pipeline tone-maps every colour and costs 70 ms a frame without a GPU, and its sprite
//! sorting leaks memory for every new depth. So views list what they want in painter's order.

mod backdrop;
mod capture;
mod cutouts;
mod geometry;
mod gpu_model;
mod painter;
mod picture;
mod shaders;
mod window_pass;

pub(crate) use backdrop::SQUARE;
pub(crate) use capture::{capture, frame};
pub(crate) use painter::Painter;
pub use picture::Picture;
pub(crate) use picture::{Fill, QuadCorner, REMEMBERED};
pub(crate) use shaders::Shader;
pub(crate) use window_pass::WindowPass;
