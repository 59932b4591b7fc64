//! The 3D figures that stand for actors, with no engine in sight.
//!
//! A [`ModelCache`] reads glTF files and puts them together, in a [`Motion`]'s pose, as a
//! [`Figure`]. The game draws figures on the GPU; [`Figure::picture`] draws one without it.
//!
//! Models stand on the origin, about one unit tall, with y up and facing +z.

mod clips;
mod error;
mod figure;
mod glb;
mod model;
mod model_cache;
mod motion;
mod paint;
mod raster;
mod recolour;
mod standee;
pub mod studio;
mod texture;

pub use error::ModelError;
pub use figure::{Figure, FigurePart};
pub use model::{LeftOut, Model, Part, Vertex};
pub use model_cache::{Body, ModelCache};
pub use motion::Motion;
pub use paint::{Alpha, Paint, Pass};
pub use texture::{Texture, Wrap};
