//! The nodes that Rushlight adds to the engine's own.
//!
//! Their fields are in map pixels, x right and y down from the node. A [`FieldTag`] tells the
//! editor which ids to offer for a field, and `rushlight rename` which to change.

mod agent;
mod ground;
mod kinds;
mod life;
mod light;
mod markers;
mod navigation;
mod objects;
mod outline;
mod props;
mod rooms;
mod tags;
mod world;

pub use agent::NavAgent;
pub use ground::Ground;
pub(crate) use kinds::register;
pub use kinds::{NodeKind, NodeKindMut, one_of_each};
pub use life::{Creature, Route, Trap};
pub use light::{Atmosphere, FogSetting, Lamp};
pub use markers::{CameraLimits, Entrance, Marker, Npc};
pub use navigation::{NavPoint, NavRegion, TerrainZone};
pub use objects::{Object, ObjectKind, Presence, Trigger};
pub use props::{Blocker, Prop};
pub use rooms::{Rooms, Walls};
pub use tags::FieldTag;
pub use world::{Exit, RegionZone};

use fyrox::{
    core::algebra::Vector2,
    gui::inspector::editors::{
        PropertyEditorDefinitionContainer, collection::VecCollectionPropertyEditorDefinition,
        inherit::InheritablePropertyEditorDefinition,
    },
    resource::texture::TextureResource,
};

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_vec_collection::<Vector2<f32>>();
    editors.insert(VecCollectionPropertyEditorDefinition::<f32>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<f32>>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
    editors.register_inheritable_enum::<FogSetting, _>();
    editors.register_inheritable_enum::<ObjectKind, _>();
    editors.register_inheritable_enum::<Walls, _>();
    editors.insert(VecCollectionPropertyEditorDefinition::<Option<TextureResource>>::new());
    editors.insert(InheritablePropertyEditorDefinition::<Vec<Option<TextureResource>>>::new());
}
