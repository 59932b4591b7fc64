//! What is drawn for the scene that is shown.

use crate::view::{Effects, Figures, FogTexture, RouteMarks, Scenery, Sprites};
use rushlight_sim::SceneView;

/// The drawing state that is reset with each scene.
#[derive(Default)]
pub(super) struct Views {
    pub(super) serial: u64,
    pub(super) seconds: f32,
    pub(super) figures: Figures,
    pub(super) effects: Effects,
    pub(super) marks: RouteMarks,
    /// The side of the picture that has been painted for the map of the scene, in pixels.
    pub(super) inset_side: usize,
    pub(super) has_been_drawn: bool,
    pub(super) scenery: Scenery,
    pub(super) sprites: Sprites,
    pub(super) fog: FogTexture,
}

impl Views {
    pub(super) fn new(scene: SceneView) -> Self {
        Self { serial: scene.serial(), ..Self::default() }
    }
}
