//! Wraps a rendered prop as a prefab that blocks, sorts and shades.

use super::SceneBuilder;
use crate::{
    nodes::{Lamp, Object, ObjectKind, Prop},
    units::{PIXELS_PER_UNIT, to_engine},
};
use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::SceneGraph,
    material::Material,
    scene::{
        base::BaseBuilder,
        dim2::{
            collider::{ColliderBuilder, ColliderShape},
            rectangle::RectangleBuilder,
            rigidbody::RigidBodyBuilder,
        },
        node::Node,
        pivot::Pivot,
        rigidbody::RigidBodyType,
    },
};
use glam::{Vec2, vec2};
use rushlight_content::Problem;
use rushlight_nav::Rect;
use serde::Deserialize;
use std::path::PathBuf;

/// How far a sprite stands before its prop's foot, and its shadow lies behind it, in engine units.
const LAYER: f32 = 0.01;
/// A door fills the thickness of a wall, so that it can stand in one that runs either way.
const DOORWAY_DEPTH: f32 = 64.0;
/// The y of the north jamb of a door in a wall that runs north and south.
const SIDE_DOORWAY_NORTH: f32 = -126.0;
/// The share of its width that a door shows when it is open.
const AJAR: f32 = 0.16;

/// A rendered prop's measurements, in map pixels from its foot.
#[derive(Clone, Debug, Deserialize)]
pub struct PropArt {
    /// The sprite's left, top, width and height.
    sprite: [f32; 4],
    shadow: [f32; 4],
    colliders: Vec<Footprint>,
    blocks_sight: bool,
    #[serde(default)]
    flat: bool,
    /// The y by which it is sorted with the actors.
    #[serde(skip)]
    foot: f32,
    /// The lamp's x, y and radius, then its red, green and blue.
    light: Option<(f32, f32, f32, u8, u8, u8)>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Footprint {
    /// Centre, width and height.
    Box([f32; 4]),
    /// Centre and radius.
    Circle([f32; 3]),
}

impl SceneBuilder<'_> {
    /// Makes this scene the prefab of the prop whose pictures in `assets/sprites/props/` have this name.
    pub fn wrap_prop(&mut self, name: &str, art: &PropArt) -> Result<(), Problem> {
        self.add_prop(self.root(), name, art)
    }

    /// Makes this scene the prefab of a door, from its pictures when shut.
    pub fn wrap_door(&mut self, name: &str, art: &PropArt) -> Result<(), Problem> {
        let [left, top, width, height] = art.sprite;
        let colliders = vec![Footprint::Box([0.0, -DOORWAY_DEPTH / 2.0, 128.0, DOORWAY_DEPTH])];
        let shut = PropArt { colliders, ..art.clone() };
        let open = PropArt {
            sprite: [left, top, width * AJAR, height],
            shadow: [0.0; 4],
            colliders: Vec::new(),
            ..art.clone()
        };
        self.wrap_object(ObjectKind::Door, [(name, &shut), (name, &open)])
    }

    /// Makes this scene the prefab of a door in a wall that runs north and south, from the name and art of it shut
    /// and open.
    pub fn wrap_side_door(&mut self, states: [(&str, &PropArt); 2]) -> Result<(), Problem> {
        let [shut, (name, open)] = states;
        // Its leaf stands against the north jamb, behind anyone in the doorway.
        let open = PropArt { foot: SIDE_DOORWAY_NORTH, ..open.clone() };
        self.wrap_object(ObjectKind::Door, [shut, (name, &open)])
    }

    /// Makes this scene the prefab of something that is shut or open, from the name and art of each.
    pub fn wrap_object(
        &mut self,
        kind: ObjectKind,
        states: [(&str, &PropArt); 2],
    ) -> Result<(), Problem> {
        let mut object = Object::default();
        object.kind = kind.into();
        object.label = kind.as_ref().to_owned().into();
        object.set_name(kind.as_ref());
        // As the root, its fields are the first that a designer sees.
        let plain_root = self.root();
        self.graph().change_root_node(Node::new(object));
        self.graph().remove_node(plain_root);
        for (state, (name, art)) in [Object::WHILE_SHUT, Object::WHILE_OPEN].into_iter().zip(states)
        {
            let branch = self.add(self.root(), state, Vec2::ZERO, Node::new(Pivot::default()));
            self.add_prop(branch, name, art)?;
        }
        Ok(())
    }

    fn add_prop(&mut self, parent: Handle<Node>, name: &str, art: &PropArt) -> Result<(), Problem> {
        let mut prop = Prop::default();
        prop.blocks_sight = art.blocks_sight.into();
        let prop = self.add(parent, "Prop", Vec2::Y * art.foot, Node::new(prop));
        let from_foot =
            |[left, top, width, height]: [f32; 4]| [left, top - art.foot, width, height];
        self.add_sprite(prop, "Shadow", &format!("{name}-shadow"), from_foot(art.shadow), LAYER)?;
        self.add_sprite(
            prop,
            "Sprite",
            name,
            from_foot(art.sprite),
            if art.flat { LAYER / 2.0 } else { -LAYER },
        )?;
        if !art.colliders.is_empty() {
            let body =
                RigidBodyBuilder::new(BaseBuilder::new()).with_body_type(RigidBodyType::Static);
            let body = self.add(prop, "Body", Vec2::ZERO, body.build_node());
            for &footprint in &art.colliders {
                self.add_collider(body, footprint);
            }
        }
        if let Some((x, y, radius, red, green, blue)) = art.light {
            let mut lamp = Lamp::default();
            lamp.radius = radius.into();
            lamp.colour = Color::opaque(red, green, blue).into();
            self.add(prop, "Lamp", vec2(x, y), Node::new(lamp));
        }
        Ok(())
    }

    fn add_sprite(
        &mut self,
        prop: Handle<Node>,
        name: &str,
        picture: &str,
        area: [f32; 4],
        z: f32,
    ) -> Result<(), Problem> {
        let area = Rect::new(Vec2::from_slice(&area), Vec2::from_slice(&area[2..]));
        let size = area.size() / PIXELS_PER_UNIT;
        if size == Vec2::ZERO {
            return Ok(());
        }
        let mut material = Material::standard_2d();
        material.bind(
            "diffuseTexture",
            self.texture(&PathBuf::from(format!("assets/sprites/props/{picture}.png")))?,
        );
        let sprite = RectangleBuilder::new(BaseBuilder::new())
            .with_material(self.embed(material))
            .build_node();
        let handle = self.add(prop, name, area.centre(), sprite);
        (self.graph()[handle].local_transform_mut())
            .set_position(to_engine(area.centre(), z))
            .set_scale(Vector3::new(size.x, size.y, 1.0));
        Ok(())
    }

    fn add_collider(&mut self, body: Handle<Node>, footprint: Footprint) {
        let (x, y, shape) = match footprint {
            Footprint::Box([x, y, width, height]) => {
                let half = vec2(width, height) / 2.0 / PIXELS_PER_UNIT;
                (x, y, ColliderShape::cuboid(half.x, half.y))
            }
            Footprint::Circle([x, y, radius]) => {
                (x, y, ColliderShape::ball(radius / PIXELS_PER_UNIT))
            }
        };
        let collider = ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).build_node();
        self.add(body, "Collider", vec2(x, y), collider);
    }
}
