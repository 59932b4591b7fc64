//! People and creatures going about their business in a scene.

pub(crate) mod guards;
mod plans;
pub(crate) mod residents;
pub(crate) mod walking;
