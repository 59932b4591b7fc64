//! A model as plain coloured triangles, and fitting it to its use.

use crate::{Paint, clips::Clip};
use glam::{Mat3, Mat4, Quat, Vec2, Vec3, Vec3Swizzles, Vec4, vec3};
use rushlight_content::Socket;
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    path::PathBuf,
    sync::Arc,
};

/// The heights of a figure that was made for the pedestal.
const HEIGHTS: RangeInclusive<f32> = 0.7..=1.0;
/// How far from the pedestal's middle the bulk of a figure may reach.
const WIDEST: f32 = 0.5;
/// How far a sword or a tail may reach, and stay in the picture.
const FURTHEST: f32 = 0.7;
/// How far the foot of a fitted figure reaches, which is a little over the pedestal's rim.
const WIDEST_FOOT: f32 = 0.36;

/// Triangles, ready to draw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Model {
    /// The triangles, in one part for each distinct paint.
    pub parts: Vec<Part>,
    /// The features of the model's file that are not drawn.
    pub left_out: BTreeSet<LeftOut>,
    /// The other files that it was read from, from its own file's folder.
    pub linked_files: Vec<PathBuf>,
    /// The names of its animations, any of which can be its pose.
    pub animations: Vec<String>,
    pub(crate) sockets: BTreeMap<Socket, Vec3>,
    /// How the node or the bone of each socket is turned.
    pub(crate) socket_turns: BTreeMap<Socket, Quat>,
    /// Its own animations, if they have been asked for.
    pub(crate) clips: BTreeMap<Clip, Poses>,
    /// A flat picture, which keeps its own colours and always faces the camera.
    pub(crate) is_flat: bool,
}

/// Triangles that are painted alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    /// The corners, placed in the model's space.
    pub vertices: Vec<Vertex>,
    /// Indices into `vertices`.
    pub triangles: Vec<[u32; 3]>,
    /// How they are coloured.
    pub paint: Paint,
}

/// Something in a model's file that is not drawn, by name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    /// It would change the figure's shape or colours.
    Visible(String),
    /// It only changes how a surface catches the light, and miniatures are all matte.
    Shine(String),
}

/// A corner of a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// The position in the model's space.
    pub position: Vec3,
    /// The surface normal.
    pub normal: Vec3,
    /// The texture coordinates.
    pub uv: Vec2,
    /// The coordinates on the glow texture.
    pub glow_uv: Vec2,
    /// Linear RGBA, with the material's colour multiplied in.
    pub colour: Vec4,
}

impl Vertex {
    pub(crate) fn transform(&mut self, by: Mat4) {
        self.position = by.transform_point3(self.position);
        // The cofactors turn a normal as the inverse transpose does, but survive any scale.
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = Mat3::from_mat4(by);
        let turn = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * x.dot(y.cross(z)).signum();
        self.normal = (turn * self.normal).normalize_or(Vec3::Y);
    }
}

impl Model {
    /// Where the figure holds what is in `slot`.
    pub fn socket(&self, slot: Socket) -> Vec3 {
        self.sockets.get(&slot).copied().unwrap_or(from_own_right(match slot {
            Socket::Weapon => vec3(0.24, 0.45, 0.12),
            Socket::Shield => vec3(-0.25, 0.46, 0.12),
            Socket::Helm => vec3(0.0, 0.78, 0.0),
            Socket::Armour => Vec3::ZERO,
        }))
    }

    /// Puts a socket where `placement` puts a node.
    pub(crate) fn place_socket(&mut self, slot: Socket, placement: Mat4) {
        self.sockets.insert(slot, placement.transform_point3(Vec3::ZERO));
        self.socket_turns.insert(slot, rotation_of(placement));
    }

    /// Where gear goes in this pose of the model `at_rest`. Gear is upright at rest, and turns as its hand does.
    pub(crate) fn grip(&self, slot: Socket, at_rest: &Self) -> Mat4 {
        let turn = match (self.socket_turns.get(&slot), at_rest.socket_turns.get(&slot)) {
            (Some(now), Some(before)) if now != before => *now * before.inverse(),
            _ => Quat::IDENTITY,
        };
        Mat4::from_rotation_translation(turn, self.socket(slot))
    }

    /// The least and the greatest corner of the box round it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let widen = |(min, max): (Vec3, Vec3), point| (min.min(point), max.max(point));
        self.points().fold((Vec3::INFINITY, Vec3::NEG_INFINITY), widen)
    }

    /// Adds `part`, merged with a part of the same paint if there is one, since each costs a draw
    /// call.
    pub(crate) fn add(&mut self, part: Part) {
        let Some(alike) = self.parts.iter_mut().find(|other| other.paint == part.paint) else {
            self.parts.push(part);
            return;
        };
        let first = alike.vertices.len() as u32;
        for corners in &part.triangles {
            alike.triangles.push(corners.map(|index| first + index));
        }
        alike.vertices.extend(part.vertices);
    }

    pub(crate) fn transform(&mut self, by: Mat4) {
        for part in &mut self.parts {
            for vertex in &mut part.vertices {
                vertex.transform(by);
            }
        }
        for socket in self.sockets.values_mut() {
            *socket = by.transform_point3(*socket);
        }
        for turn in self.socket_turns.values_mut() {
            *turn = rotation_of(by) * *turn;
        }
        self.each_pose(|pose| pose.transform(by));
    }

    /// Changes every pose of its animations. It is called before anything else holds one.
    pub(crate) fn each_pose(&mut self, mut change: impl FnMut(&mut Self)) {
        for pose in self.clips.values_mut().flat_map(|poses| &mut poses.models) {
            change(Arc::make_mut(pose));
        }
    }

    /// The transform that stands the model on the pedestal. A model that already fits is not moved.
    pub(crate) fn onto_pedestal(&self) -> Mat4 {
        let (min, max) = self.bounds();
        let widest = min.abs().max(max.abs()).xz().max_element();
        if min.y.abs() < 0.03 && HEIGHTS.contains(&max.y) && widest <= WIDEST {
            return Mat4::IDENTITY;
        }
        // The outermost tenth is left out, so that a long sword does not push its owner aside.
        let middle = |axis: usize| {
            let along = || self.points().map(|point| point[axis]);
            quantile(along(), 0.1).midpoint(quantile(along(), 0.9))
        };
        let foot = vec3(middle(0), min.y, middle(2));
        let height = max.y - min.y;
        let reach = |below: f32, share: f32| {
            let points = self.points().filter(|point| point.y <= below);
            quantile(points.map(|point| (point - foot).xz().length()), share)
        };
        let scale = (0.97 / height)
            .min(FURTHEST / reach(max.y, 1.0))
            .min(WIDEST / reach(max.y, 0.9))
            .min(WIDEST_FOOT / reach(min.y + height * 0.05, 0.9));
        Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-foot)
    }

    /// The scaling that brings the model's longest side within `lengths`, round the origin by which
    /// it is held.
    pub(crate) fn scale_within(&self, lengths: RangeInclusive<f32>) -> Mat4 {
        let (min, max) = self.bounds();
        let length = (max - min).max_element();
        let wanted = if lengths.contains(&length) {
            length
        } else {
            lengths.start().midpoint(*lengths.end())
        };
        Mat4::from_scale(Vec3::splat(wanted / length))
    }

    fn points(&self) -> impl Iterator<Item = Vec3> {
        self.parts.iter().flat_map(|part| &part.vertices).map(|vertex| vertex.position)
    }
}

/// Converts a point whose x is toward the figure's right hand, which is -x in the model's space.
pub(crate) fn from_own_right(point: Vec3) -> Vec3 {
    point.with_x(-point.x)
}

/// A node that is scaled to nothing has no rotation.
fn rotation_of(placement: Mat4) -> Quat {
    let (_, rotation, _) = placement.to_scale_rotation_translation();
    Quat::from_vec4(Vec4::from(rotation).normalize_or(Vec4::W))
}

/// The value that `share` of `values` are below.
fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    let index = (values.len().saturating_sub(1) as f32 * share).round() as usize;
    values.get(index).copied().unwrap_or(0.0)
}

/// One animation, posed ahead of time. Each pose is drawn once and kept, as a still figure is, and so needs
/// no skinning in a shader.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Poses {
    pub(crate) seconds: f32,
    /// Evenly spaced, from the animation's start to its end. There are at least two.
    pub(crate) models: Vec<Arc<Model>>,
}

impl Poses {
    /// The pose `seconds` after the start, if it repeats.
    pub(crate) fn looped(&self, seconds: f32) -> &Arc<Model> {
        self.once(seconds % self.seconds)
    }

    /// The pose `seconds` after the start. The last is held.
    pub(crate) fn once(&self, seconds: f32) -> &Arc<Model> {
        let last = self.models.len() - 1;
        &self.models[((seconds / self.seconds * last as f32) as usize).min(last)]
    }
}
