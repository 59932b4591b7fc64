//! A scene's ground and sprites, in the order in which they cover each other.

use super::ground::{Mask, Outline};
use crate::{
    nodes::{Ground, Prop},
    render::{Corner, Figure, Paint, Picture},
    units::{self, PIXELS_PER_UNIT},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node},
};
use glam::{Vec2, Vec3, vec2};
use rushlight_nav::Rect;
use std::collections::HashMap;

const PLAIN_GROUND: Color = Color::opaque(92, 118, 62);

/// Something upright, which covers whatever has its foot further north.
pub(crate) struct Standing {
    foot: f32,
    look: Look,
}

enum Look {
    Sprite(Sprite),
    Miniature(Figure, Rect, Color),
}

struct Sprite {
    z: f32,
    paint: Paint,
    corners: [Corner; 4],
}

impl Standing {
    pub(crate) fn miniature(foot: f32, figure: Figure, area: Rect, tint: Color) -> Self {
        Self { foot, look: Look::Miniature(figure, area, tint) }
    }

    pub(crate) fn draw_all(mut all: Vec<Self>, picture: &mut Picture) {
        all.sort_by(|a, b| a.foot.total_cmp(&b.foot));
        for standing in all {
            match standing.look {
                Look::Sprite(sprite) => picture.quad(sprite.paint, sprite.corners),
                Look::Miniature(figure, area, tint) => picture.figure(figure, area, tint),
            }
        }
    }
}

#[derive(Default)]
pub(crate) struct Scenery {
    masks: HashMap<Handle<Node>, Mask>,
}

impl Scenery {
    /// Draws what lies flat under `root`, and returns what stands, to be sorted with the actors.
    pub(crate) fn draw(
        &mut self,
        graph: &Graph,
        root: Handle<Node>,
        view: Rect,
        picture: &mut Picture,
    ) -> Vec<Standing> {
        let mut old_masks = std::mem::take(&mut self.masks);
        let (mut flat, mut shadows, mut upright) = (Vec::new(), Vec::new(), Vec::new());
        let mut pending: Vec<(Handle<Node>, Option<Vec3>)> = vec![(root, None)];
        while let Some((handle, mut foot)) = pending.pop() {
            let node = &graph[handle];
            if !node.visibility() || !node.is_enabled() {
                continue;
            }
            if let Some(ground) = node.cast::<Ground>() {
                let outline = Outline::of(ground);
                let kept = old_masks.remove(&handle).filter(|mask| mask.outline == outline);
                if let Some(mask) = kept.or_else(|| Mask::new(outline)) {
                    mask.draw(ground, view, picture);
                    self.masks.insert(handle, mask);
                }
            } else if node.cast::<Prop>().is_some() {
                foot = Some(units::placement(node).translation.extend(node.global_position().z));
            } else if let Some(sprite) = node.cast().and_then(|rectangle| sprite(rectangle, view)) {
                match foot {
                    Some(foot) if sprite.z <= foot.z => upright.push((foot.y, sprite)),
                    Some(_) => shadows.push(sprite),
                    None => flat.push(sprite),
                }
            }
            pending.extend(node.children().iter().rev().map(|&child| (child, foot)));
        }
        if self.masks.is_empty() && flat.is_empty() {
            picture.fill(view, PLAIN_GROUND);
        }
        flat.sort_by(|a, b| b.z.total_cmp(&a.z));
        for sprite in flat.into_iter().chain(shadows) {
            picture.quad(sprite.paint, sprite.corners);
        }
        upright.sort_by(|(_, a), (_, b)| b.z.total_cmp(&a.z));
        (upright.into_iter().map(|(foot, sprite)| Standing { foot, look: Look::Sprite(sprite) }))
            .collect()
    }
}

/// A stock 2D sprite, if any of it is in `view`.
fn sprite(rectangle: &Rectangle, view: Rect) -> Option<Sprite> {
    let placement = units::placement(rectangle);
    let square = Rect::default().grown(PIXELS_PER_UNIT / 2.0);
    let positions = square.corners().map(|corner| placement.transform_point2(corner));
    Rect::around(positions).filter(|bounds| bounds.overlaps(view))?;

    let part = rectangle.uv_rect();
    let mut uv = Rect::new(vec2(part.x(), part.y()), vec2(part.w(), part.h()));
    let flips = glam::bvec2(rectangle.is_flip_x(), rectangle.is_flip_y());
    (uv.min, uv.max) = (Vec2::select(flips, uv.max, uv.min), Vec2::select(flips, uv.min, uv.max));
    let texture = rectangle.material().state().data_ref()?.texture("diffuseTexture");
    Some(Sprite {
        z: rectangle.global_position().z,
        paint: texture.map_or(Paint::Plain, Paint::Sprite),
        corners: [0, 1, 2, 3].map(|i| Corner {
            position: positions[i],
            uv: uv.corners()[i],
            colour: rectangle.color(),
        }),
    })
}
