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
    /// What the object does when it is clicked.
    pub kind: InheritableVariable<ObjectKind>,
    /// The id of the object's record in `data/objects.ron`, if it has one.
    #[reflect(tag = "rushlight:object")]
    pub object: InheritableVariable<String>,
    /// The name that players see.
    pub label: InheritableVariable<String>,
    /// The id of an item that the object gives when it is used.
    #[reflect(tag = "rushlight:item")]
    pub item: InheritableVariable<String>,
    /// The text that the object shows if its record names no dialogue.
    #[reflect(tag = "rushlight:text")]
    pub text: InheritableVariable<String>,
    /// Whether the object starts open.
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
    /// A door opens and shuts.
    #[default]
    Door,
    /// A chest opens once.
    Chest,
    /// A sign can be used again and again.
    Sign,
    /// A pickup disappears once it has been used.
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
    /// The id of the trigger's record in `data/objects.ron`.
    #[reflect(tag = "rushlight:object")]
    pub object: InheritableVariable<String>,
    /// The corners of the trigger's area, in pixels from this node.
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

/// All that is under this node is in the scene only while a condition holds.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider)]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Presence {
    pub(super) base: Base,
    /// The id of a record in `data/objects.ron`, whose `present` is the condition.
    #[reflect(tag = "rushlight:object")]
    pub object: InheritableVariable<String>,
}
