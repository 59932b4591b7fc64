//! A scene's ground, sprites and lamps.

use super::{
    Shading, Standing, faded,
    ground::{GroundOutline, Mask},
    rooms::RoomsInView,
    standing::{Sprite, Upright, UprightKey},
    tiles,
};
use crate::{
    nodes::{NodeKind, Object, ObjectKind},
    render::{Fill, Picture, QuadCorner},
    scene::{footprint, is_background},
    units,
};
use fyrox::{
    core::{color::Color, pool::Handle},
    resource::texture::TexturePixelKind,
    scene::{dim2::rectangle::Rectangle, graph::Graph, node::Node},
};
use glam::{Affine2, IVec2, Vec2, vec2};
use rushlight_nav::Rect;
use std::{
    collections::{BTreeSet, HashMap},
    mem::take,
};

const GRASS: [u8; 3] = [92, 118, 62];
/// The opacity of a roof or a crown that hides one of the party.
const SEEN_THROUGH: f32 = 0.3;
const FADE_SECONDS: f32 = 0.25;

/// What of a scene to show, and when.
#[derive(Default)]
pub(crate) struct Showing {
    pub(crate) view: Rect,
    /// How far beyond the view to draw what lies flat, in map pixels.
    pub(crate) margin: f32,
    /// A clock for flames and animated tiles.
    pub(crate) seconds: f32,
    /// Whether each object is open, by its node's id. One that is not listed is as the scene has it.
    pub(crate) open: HashMap<u128, bool>,
    /// The ids of the nodes that the story has taken away.
    pub(crate) absent: BTreeSet<u128>,
    /// The feet and chest positions of each party member. A prop that covers one fades.
    pub(crate) party: Vec<(Vec2, Vec2)>,
    /// The colour of the ground, if the scene draws none.
    pub(crate) plain_ground: Option<[u8; 3]>,
}

#[derive(Default)]
pub(crate) struct Scenery {
    masks: HashMap<Handle<Node>, Mask>,
    /// The sprites that are not quite opaque just now.
    opacities: HashMap<UprightKey, f32>,
    last_drawn: f32,
}

#[derive(Clone, Copy, Default)]
struct Inherited<'a> {
    prop: Option<&'a Node>,
    /// The name of the child of the nearest object that is not there now.
    absent: Option<&'static str>,
}

impl Scenery {
    /// Draws what lies flat under `root`, and returns what stands, to be sorted with the actors.
    pub(crate) fn draw(
        &mut self,
        graph: &Graph,
        root: Handle<Node>,
        showing: &Showing,
        shading: &mut Shading,
        picture: &mut Picture,
    ) -> Vec<Standing> {
        let mut old_masks = take(&mut self.masks);
        let view = showing.view.grown(showing.margin);
        let mut flat = Vec::new();
        let mut shadows = Vec::new();
        let mut upright = Vec::new();
        let mut has_floor = false;
        let mut pending = vec![(root, Inherited::default())];
        while let Some((handle, mut ancestry)) = pending.pop() {
            let node = &graph[handle];
            if !node.visibility()
                || !node.is_enabled()
                || ancestry.absent == Some(node.name())
                || showing.absent.contains(&node.instance_id().0.as_u128())
            {
                continue;
            }
            match NodeKind::of(node) {
                NodeKind::Sprite(rectangle) => match (ancestry.prop, sprite(rectangle, view)) {
                    (Some(prop), Some(sprite)) if sprite.z <= prop.global_position().z => {
                        let area = Rect::around(sprite.corners.map(|corner| corner.position));
                        if area.is_some_and(|area| area.overlaps(showing.view)) {
                            upright.push(Upright {
                                key: (handle, IVec2::ZERO, 0),
                                foot: units::position(prop),
                                footprint: footprint(graph, prop),
                                sprite,
                            });
                        }
                    }
                    (Some(prop), sprite) => {
                        shadows.extend(sprite.map(|sprite| away_from_sun(sprite, prop)))
                    }
                    (None, sprite) => {
                        has_floor |=
                            Rect::around(units::sprite_corners(node)).is_some_and(is_background);
                        flat.extend(sprite);
                    }
                },
                NodeKind::Prop(_) => ancestry.prop = Some(node),
                NodeKind::Ground(ground) => {
                    let outline = GroundOutline::of(ground);
                    let kept = old_masks.remove(&handle).filter(|mask| mask.outline == outline);
                    if let Some(mask) = kept.or_else(|| Mask::new(outline)) {
                        mask.draw(ground, view, picture);
                        self.masks.insert(handle, mask);
                    }
                }
                NodeKind::Rooms(rooms) => {
                    has_floor = true;
                    let rooms = RoomsInView::new(rooms, view);
                    rooms.draw_floors(picture);
                    rooms.add_lights(shading, showing.seconds);
                    shadows.extend(rooms.shadows());
                    upright.extend(rooms.uprights(showing.view));
                }
                NodeKind::TileMap(map) => {
                    has_floor = true;
                    flat.extend(tiles::sprites(map, view, showing.seconds).into_iter().flatten());
                }
                NodeKind::Object(object) => {
                    let is_open =
                        showing.open.get(&node.instance_id().0.as_u128()).unwrap_or(&object.open);
                    if *is_open && *object.kind == ObjectKind::Pickup {
                        continue;
                    }
                    ancestry.absent =
                        Some(if *is_open { Object::WHILE_SHUT } else { Object::WHILE_OPEN });
                }
                NodeKind::Lamp(lamp) => shading.add_lamp(lamp, showing.view, showing.seconds),
                NodeKind::Atmosphere(atmosphere) => {
                    shading.set_ambient(*atmosphere.light);
                    shading.lantern = *atmosphere.lantern;
                }
                // These are unseen, or are drawn from the world's own state.
                NodeKind::Blocker(_)
                | NodeKind::CameraLimits(_)
                | NodeKind::Creature(_)
                | NodeKind::Entrance(_)
                | NodeKind::Exit(_)
                | NodeKind::Marker(_)
                | NodeKind::NavAgent(_)
                | NodeKind::NavPoint(_)
                | NodeKind::NavRegion(_)
                | NodeKind::Npc(_)
                | NodeKind::Presence(_)
                | NodeKind::RegionZone(_)
                | NodeKind::Route(_)
                | NodeKind::TerrainZone(_)
                | NodeKind::Trap(_)
                | NodeKind::Trigger(_)
                | NodeKind::Collider(_)
                | NodeKind::Other => {}
            }
            pending.extend(node.children().iter().rev().map(|&child| (child, ancestry)));
        }
        if self.masks.is_empty() && !has_floor {
            let [red, green, blue] = showing.plain_ground.unwrap_or(GRASS);
            // Snapping to a coarse grid keeps the quad the same between frames, so it stays cached.
            picture.fill(
                Rect {
                    min: (view.min / 2048.0).floor() * 2048.0,
                    max: (view.max / 2048.0).ceil() * 2048.0,
                },
                Color::opaque(red, green, blue),
            );
        }
        // A greater z is further back, and is drawn first. Shadows lie over all flat sprites.
        for mut layer in [flat, shadows] {
            layer.sort_by(|a: &Sprite, b| b.z.total_cmp(&a.z));
            for sprite in layer {
                picture.quad(sprite.fill, sprite.corners);
            }
        }
        // The later sort by foot is stable, so this orders the sprites within one prop.
        upright.sort_by(|a, b| b.sprite.z.total_cmp(&a.sprite.z));
        self.stand(upright, showing)
    }

    /// The whole of `map`, with no fog and nobody on it.
    pub(crate) fn overview(&mut self, graph: &Graph, map: Rect, now: &Showing) -> Picture {
        let mut picture = Picture::default();
        let showing = Showing {
            view: map,
            plain_ground: now.plain_ground,
            absent: now.absent.clone(),
            ..Showing::default()
        };
        let standing =
            self.draw(graph, graph.get_root(), &showing, &mut Shading::default(), &mut picture);
        Standing::draw_all(standing, &Shading::default(), &mut picture);
        picture
    }

    /// Makes the upright sprites ready for sorting, and fades those that hide a party member.
    fn stand(&mut self, upright: Vec<Upright>, showing: &Showing) -> Vec<Standing> {
        let before = take(&mut self.opacities);
        let step = (showing.seconds - self.last_drawn).abs() / FADE_SECONDS;
        self.last_drawn = showing.seconds;
        let stand = |Upright { key, foot, footprint, mut sprite }| {
            let hides = showing
                .party
                .iter()
                .any(|&(feet, chest)| feet.y < foot.y && covers(&sprite, chest));
            let opacity = (before.get(&key).unwrap_or(&1.0) + if hides { -step } else { step })
                .max(SEEN_THROUGH);
            if opacity < 1.0 {
                self.opacities.insert(key, opacity);
                for corner in &mut sprite.corners {
                    corner.colour = faded(corner.colour, opacity);
                }
            }
            Standing::prop(foot, footprint, sprite)
        };
        upright.into_iter().map(stand).collect()
    }
}

/// Draws the upright sprites of a prefab faintly, where a click would put it.
pub(crate) fn draw_ghost(prefab: &Graph, placement: Affine2, picture: &mut Picture) {
    let everywhere = Rect::default().grown(f32::MAX / 4.0);
    let mut pending = vec![prefab.get_root()];
    while let Some(node) = pending.pop().map(|handle| &prefab[handle]) {
        if node.name() == Object::WHILE_OPEN || node.name() == "Shadow" {
            continue;
        }
        if let Some(sprite) = node.cast::<Rectangle>().and_then(|shown| sprite(shown, everywhere)) {
            let corners = sprite.corners.map(|corner| QuadCorner {
                position: placement.transform_point2(corner.position),
                colour: faded(corner.colour, 0.65),
                ..corner
            });
            picture.quad(sprite.fill, corners);
        }
        pending.extend(node.children());
    }
}

/// Turns the shadow of a prop that has been flipped back again, since there is one sun.
fn away_from_sun(mut shadow: Sprite, prop: &Node) -> Sprite {
    if units::placement(prop).matrix2.determinant() < 0.0 {
        for corner in &mut shadow.corners {
            corner.position.x = 2.0 * units::position(prop).x - corner.position.x;
        }
    }
    shadow
}

/// A stock 2D sprite, if any of it is in `view`.
fn sprite(rectangle: &Rectangle, view: Rect) -> Option<Sprite> {
    let positions = units::sprite_corners(rectangle);
    if !Rect::around(positions)?.overlaps(view) {
        return None;
    }

    let part = rectangle.uv_rect();
    let mut uv = Rect::new(vec2(part.x(), part.y()), vec2(part.w(), part.h()));
    let flips = glam::bvec2(rectangle.is_flip_x(), rectangle.is_flip_y());
    (uv.min, uv.max) = (Vec2::select(flips, uv.max, uv.min), Vec2::select(flips, uv.min, uv.max));
    let texture = rectangle.material().state().data_ref()?.texture("diffuseTexture");
    Some(Sprite {
        z: rectangle.global_position().z,
        fill: texture.map_or(Fill::Plain, Fill::Sprite),
        corners: [0, 1, 2, 3].map(|i| QuadCorner {
            position: positions[i],
            uv: uv.corners()[i],
            colour: rectangle.color(),
        }),
    })
}

/// Whether the sprite is solid at `point`.
fn covers(sprite: &Sprite, point: Vec2) -> bool {
    let [first, right, _, below] = sprite.corners;
    let share =
        glam::Mat2::from_cols(right.position - first.position, below.position - first.position)
            .inverse()
            * (point - first.position);
    let alpha = || {
        let Fill::Sprite(texture) = &sprite.fill else { return None };
        let state = texture.state();
        let texture =
            state.data_ref().filter(|texture| texture.pixel_kind() == TexturePixelKind::RGBA8)?;
        let size = texture.kind().rectangle_size()?;
        let uv = first.uv + (right.uv - first.uv) * share.x + (below.uv - first.uv) * share.y;
        let texel = (uv * vec2(size.x as f32, size.y as f32)).as_usizevec2();
        texture.data().get((texel.y * size.x as usize + texel.x) * 4 + 3).copied()
    };
    Rect::new(Vec2::ZERO, Vec2::ONE).contains(share) && alpha().is_none_or(|alpha| alpha > 127)
}
