//! What the player can use.

use super::outline::default_outline;
use fyrox::{
    core::{
        algebra::Vector2, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    scene::{base::Base, node::Node},
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Something that can be clicked, by the sprites under it.
///
/// Whatever is under a child called `Shut` or `Open` shows, and blocks, only in that state.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Object {
    pub(super) base: Base,
    /// How it answers to a click.
    pub kind: InheritableVariable<ObjectKind>,
    /// The id of its record in `data/objects.ron`, if it has one.
    #[reflect(tag = "rushlight:object")]
    pub object: InheritableVariable<String>,
    /// The name that players see.
    pub label: InheritableVariable<String>,
    /// The id of an item that it gives.
    #[reflect(tag = "rushlight:item")]
    pub item: InheritableVariable<String>,
    /// What it says if its record names no dialogue.
    #[reflect(tag = "rushlight:text")]
    pub text: InheritableVariable<String>,
    /// Whether it is open until someone shuts it.
    pub open: InheritableVariable<bool>,
}

impl Object {
    /// The name of the child that is there only while it is open.
    pub(crate) const WHILE_OPEN: &str = "Open";
    /// The name of the child that is there only while it is shut.
    pub(crate) const WHILE_SHUT: &str = "Shut";
}

/// How an object answers to a click.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "e82d5b17-4f90-4a3c-b6e1-90c7a25f38d4")]
pub enum ObjectKind {
    /// It opens and shuts.
    #[default]
    Door,
    /// It opens once.
    Chest,
    /// It can be used again and again.
    Sign,
    /// It is gone once it has been used.
    Pickup,
}

impl From<ObjectKind> for rushlight_sim::SceneObjectKind {
    fn from(kind: ObjectKind) -> Self {
        match kind {
            ObjectKind::Door => Self::Door,
            ObjectKind::Chest => Self::Chest,
            ObjectKind::Sign => Self::Sign,
            ObjectKind::Pickup => Self::Pickup,
        }
    }
}

/// Ground that does something when one of the party walks onto it.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Trigger {
    pub(super) base: Base,
    /// The id of its record in `data/objects.ron`.
    #[reflect(tag = "rushlight:object")]
    pub object: InheritableVariable<String>,
    /// Its corners, in pixels from this node.
    pub points: InheritableVariable<Vec<Vector2<f32>>>,
}

impl Default for Trigger {
    fn default() -> Self {
        Self {
            base: Base::default(),
            object: String::new().into(),
            points: default_outline().into(),
        }
    }
}
