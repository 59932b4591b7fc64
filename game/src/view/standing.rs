//! Depth sorting of upright things: props, actors and missiles.
//!
//! There is no depth buffer. Each thing has a foot on the map, and they are drawn from north to
//! south, so the nearer cover the further.

use super::Shading;
use crate::render::{Fill, Picture, QuadCorner};
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::node::Node,
};
use glam::{IVec2, Vec2, vec2};
use rushlight_miniatures::Figure;
use rushlight_nav::Rect;

/// A prop up to this wide may be one of a row, so each end takes the fog from its own side.
const WIDEST_BLOCK: f32 = 130.0;
/// How far round its footprint a prop looks for the fog's state, in pixels.
const FOG_MARGIN: f32 = 10.0;

/// An upright sprite or miniature. It covers whatever has its foot further north.
pub(crate) struct Standing {
    foot: Vec2,
    look: Look,
}

enum Look {
    Prop { sprite: Sprite, footprint: Rect },
    Figure { figure: Figure, area: Rect, tint: Color },
}

pub(super) struct Sprite {
    pub(super) z: f32,
    pub(super) fill: Fill,
    /// Clockwise from the picture's top left.
    pub(super) corners: [QuadCorner; 4],
}

/// An upright sprite of the scenery, before it is faded.
pub(super) struct Upright {
    pub(super) key: UprightKey,
    pub(super) foot: Vec2,
    pub(super) footprint: Rect,
    pub(super) sprite: Sprite,
}

/// What tells it from the others between frames: its node and, in a Rooms node, its cell and which part of that it is.
pub(super) type UprightKey = (Handle<Node>, IVec2, u8);

impl Sprite {
    /// Stretches the top `share` of a picture over `area`.
    pub(super) fn over(area: Rect, fill: Fill, share: f32, colour: Color) -> Self {
        let uvs = Rect::new(Vec2::ZERO, vec2(1.0, share)).corners();
        let corner =
            |index: usize| QuadCorner { position: area.corners()[index], uv: uvs[index], colour };
        Self { z: 0.0, fill, corners: [0, 1, 2, 3].map(corner) }
    }
}

impl Standing {
    pub(super) fn prop(foot: Vec2, footprint: Rect, sprite: Sprite) -> Self {
        Self { foot, look: Look::Prop { sprite, footprint } }
    }

    pub(super) fn figure(foot: Vec2, figure: Figure, area: Rect, tint: Color) -> Self {
        Self { foot, look: Look::Figure { figure, area, tint } }
    }

    /// The same picture, covered and lit as if it stood at `foot`.
    pub(super) fn sorted_at(self, foot: Vec2) -> Self {
        Self { foot, ..self }
    }

    pub(crate) fn draw_all(mut all: Vec<Self>, shading: &Shading, picture: &mut Picture) {
        all.sort_by(|a, b| a.foot.y.total_cmp(&b.foot.y));
        for Self { foot, look } in all {
            match look {
                Look::Figure { figure, area, tint } => {
                    picture.figure(figure, area, shading.lit(tint, foot))
                }
                Look::Prop { sprite, footprint } => {
                    let corners = sprite.corners.map(|corner| {
                        let x = corner.position.x.max(footprint.min.x).min(footprint.max.x);
                        let side =
                            Rect { min: footprint.min.with_x(x), max: footprint.max.with_x(x) };
                        let is_block = footprint.size().x <= WIDEST_BLOCK;
                        let ground = if is_block { side } else { footprint }.grown(FOG_MARGIN);
                        QuadCorner {
                            colour: shading.lit_and_fogged(corner.colour, vec2(x, foot.y), ground),
                            ..corner
                        }
                    });
                    if corners.iter().any(|corner| corner.colour.a > 0) {
                        picture.quad(sprite.fill, corners);
                    }
                }
            }
        }
    }
}
