//! Makes backgrounds and upright props of a designer's own pictures.

use super::edited_scene::{EditedScene, Home};
use crate::paths::stem;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    material::{Material, MaterialResource},
    resource::texture::Texture,
    scene::{base::BaseBuilder, dim2::rectangle::RectangleBuilder, node::Node},
};
use glam::{Vec2, vec2};
use rushlight_game::{
    nodes::{CameraLimits, Prop},
    units::{PIXELS_PER_UNIT, position, to_engine},
};
use rushlight_nav::Rect;
use std::path::Path;

/// A prop's picture is shrunk to fit this, in map pixels. That is about a house.
const LARGEST_PROP: f32 = 512.0;
/// The depths of a prop's picture and of a background, in engine units. Less is nearer.
const BEFORE_FOOT: f32 = -0.01;
const BEHIND_ALL: f32 = 0.5;

/// Lays a picture from the map's top left corner, pixel for pixel, and makes the map its size.
pub(crate) fn add_background(scene: &mut EditedScene, picture: &Path) -> Result<(), String> {
    let (sprite, size) = sprite(scene, picture)?;
    let area = Rect::new(Vec2::ZERO, size);
    let limits = scene.own_nodes().find(|(_, node)| node.cast::<CameraLimits>().is_some());
    if let Some((limits, _)) = limits {
        scene.move_to(limits, area.min);
        scene.change(limits, |node| {
            if let Some(limits) = node.cast_mut::<CameraLimits>() {
                limits.size.set_value_and_mark_modified(size.to_array().into());
            }
        });
    }
    let sprite = place(scene, sprite, area, BEHIND_ALL);
    scene.adopt(vec![sprite], Home::Group("Ground"));
    Ok(())
}

/// Adds a prop that shows a picture, with its foot in the middle of the bottom edge.
pub(crate) fn add_prop(scene: &mut EditedScene, picture: &Path, foot: Vec2) -> Result<(), String> {
    let prop = prop(scene, picture, foot)?;
    scene.adopt(vec![prop], Home::Group("Props"));
    Ok(())
}

/// Gives a Prop or an Object that has nothing under it a picture.
pub(crate) fn show_under(
    scene: &mut EditedScene,
    parent: Handle<Node>,
    picture: &Path,
) -> Result<(), String> {
    let node = &scene.scene.graph[parent];
    let foot = position(node);
    let child = match node.cast::<Prop>() {
        Some(_) => upright(scene, picture, foot)?,
        None => prop(scene, picture, foot)?,
    };
    scene.adopt(vec![child], Home::Under(parent));
    scene.select(vec![parent]);
    Ok(())
}

/// Moves a prop's foot, and leaves its picture and its blockers where they are.
pub(super) fn set_foot(scene: &mut EditedScene, prop: Handle<Node>, foot: Vec2) {
    let Ok(node) = scene.scene.graph.try_get_node(prop) else { return };
    let shift = foot - position(node);
    for child in node.children().to_vec() {
        scene.move_to(child, position(&scene.scene.graph[child]) - shift);
    }
    scene.move_to(prop, foot);
}

fn prop(scene: &mut EditedScene, picture: &Path, foot: Vec2) -> Result<Handle<Node>, String> {
    let sprite = upright(scene, picture, Vec2::ZERO)?;
    let graph = &mut scene.scene.graph;
    let prop = graph.add_node(Node::new(Prop::default()));
    graph[prop].set_name(stem(picture));
    graph[prop].local_transform_mut().set_position(to_engine(foot, 0.0));
    graph.link_nodes(sprite, prop);
    Ok(prop)
}

fn upright(scene: &mut EditedScene, picture: &Path, foot: Vec2) -> Result<Handle<Node>, String> {
    let (sprite, size) = sprite(scene, picture)?;
    let size = size * (LARGEST_PROP / size.max_element()).min(1.0);
    Ok(place(scene, sprite, Rect::new(foot - size * vec2(0.5, 1.0), size), BEFORE_FOOT))
}

/// A sprite that shows a picture, and that picture's size.
fn sprite(scene: &EditedScene, picture: &Path) -> Result<(Node, Vec2), String> {
    let texture = scene.load::<Texture>(picture)?;
    let size = texture.data_ref().kind().rectangle_size().unwrap_or_default();
    let mut material = Material::standard_2d();
    material.bind("diffuseTexture", texture);
    let base = BaseBuilder::new().with_name(stem(picture));
    let sprite =
        RectangleBuilder::new(base).with_material(MaterialResource::new_embedded(material));
    Ok((sprite.build_node(), vec2(size.x as f32, size.y as f32)))
}

fn place(scene: &mut EditedScene, mut sprite: Node, area: Rect, depth: f32) -> Handle<Node> {
    let size = area.size() / PIXELS_PER_UNIT;
    let transform = sprite.local_transform_mut();
    transform.set_position(to_engine(area.centre(), depth));
    transform.set_scale(Vector3::new(size.x, size.y, 1.0));
    scene.scene.graph.add_node(sprite)
}
