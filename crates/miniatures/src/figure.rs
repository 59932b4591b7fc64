//! Models put together and posed.

use crate::{
    Model,
    studio::{FOCUS, camera},
};
use glam::{Affine2, Mat4, Vec2, Vec3, vec3};
use rushlight_content::Socket;
use std::sync::Arc;

/// Everything that decides how a miniature looks, so that equal figures need drawing only once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub(crate) pieces: Vec<FigurePart>,
    pub(crate) hop: Affine2,
}

/// One model of a figure.
#[derive(Clone, Debug)]
pub struct FigurePart {
    /// The model to draw.
    pub model: Arc<Model>,
    /// The transform from the model's space to the figure's.
    pub placement: Mat4,
    /// Multiplies the model's linear colours.
    pub tint: Vec3,
    /// Whether it shows its own colours, unlit.
    pub glows: bool,
}

impl PartialEq for FigurePart {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.model, &other.model)
            && (self.placement, self.tint, self.glows) == (other.placement, other.tint, other.glows)
    }
}

impl FigurePart {
    pub(crate) fn new(model: Arc<Model>, placement: Mat4) -> Self {
        Self { glows: false, model, placement, tint: Vec3::ONE }
    }
}

impl Figure {
    pub(crate) fn new(pieces: Vec<FigurePart>) -> Self {
        Self { pieces, hop: Affine2::IDENTITY }
    }

    /// How its whole picture is lifted and rocked as it walks, in shares of the picture's size. Whoever shows the
    /// picture does that, and so need not draw it anew for each frame of a walk.
    pub fn hop(&self) -> Affine2 {
        self.hop
    }

    /// Its models, in the order in which they are drawn.
    pub fn pieces(&self) -> &[FigurePart] {
        &self.pieces
    }

    /// The model that stands on the pedestal.
    pub fn body(&self) -> Option<&FigurePart> {
        self.pieces.get(1)
    }

    /// Where a socket is in the figure's picture, as shares of its width and height from the top left.
    pub fn socket_in_picture(&self, socket: Socket) -> Option<Vec2> {
        let body = self.body()?;
        let in_clip_space = (camera() * body.placement).project_point3(body.model.socket(socket));
        Some(in_clip_space.truncate() / 2.0 + 0.5)
    }

    /// The figure enlarged to head and shoulders, and turned to look at the camera.
    pub fn bust(self) -> Self {
        let top =
            self.pieces.iter().take(2).map(|piece| piece.model.bounds().1.y).fold(0.0, f32::max);
        let turn = Mat4::from_rotation_x(-0.3) * Mat4::from_rotation_y(0.25);
        self.centred_on(vec3(0.0, top - 0.25, 0.0), turn * Mat4::from_scale(Vec3::splat(2.1)))
    }

    /// The whole figure, filling the picture and turned a little to show its gear.
    pub fn posing(self) -> Self {
        let top =
            self.pieces.iter().take(2).map(|piece| piece.model.bounds().1.y).fold(0.0, f32::max);
        let turn = Mat4::from_rotation_x(-0.2) * Mat4::from_rotation_y(0.3);
        self.centred_on(
            Vec3::Y * top / 2.0,
            turn * Mat4::from_scale(Vec3::splat(1.1 / top.max(0.9))),
        )
    }

    /// Moves `point` to the middle of the picture, and applies `change` round it.
    pub(crate) fn centred_on(mut self, point: Vec3, change: Mat4) -> Self {
        let change = Mat4::from_translation(FOCUS) * change * Mat4::from_translation(-point);
        for piece in &mut self.pieces {
            piece.placement = change * piece.placement;
        }
        self
    }
}
