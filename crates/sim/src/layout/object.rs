//! The things in a scene that can be used.

use super::nodes::{Obstacle, SceneNode};
use rushlight_content::{
    AssetPath, Campaign, Dialogue, ItemId, Kind, Message, ObjectId, RegionId, language::text_id,
    name_of,
};
use rushlight_nav::{Rect, Shape, Vec2};
use serde::{Deserialize, Serialize};

/// How an object answers to being used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum SceneObjectKind {
    /// Opens and shuts. Its condition and effects apply to the first opening.
    #[default]
    Door,
    /// Opens once.
    Chest,
    /// Can be used again and again, and does not change.
    Sign,
    /// Is gone once it has been used.
    Pickup,
    /// Is unseen, and is used by walking into it.
    Trigger,
    /// Is unseen until it is found, and works once on whoever walks into it.
    Trap,
}

/// Something that can be used.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SceneObject {
    /// The scene node that it comes from.
    pub node: SceneNode,
    /// What commands call it. No two in a scene have the same.
    pub id: ObjectId,
    /// Its record in `objects.ron`. Objects with the same record are open or used together.
    pub record: Option<ObjectId>,
    /// How it answers to being used.
    pub kind: SceneObjectKind,
    /// The name that players see.
    pub name: String,
    /// An item that it gives, besides whatever its record does.
    pub item: Option<ItemId>,
    /// What it says if its record names no dialogue.
    #[serde(with = "super::words")]
    pub words: Option<Dialogue>,
    /// The ground that it stands on.
    pub footprint: Rect,
    /// The ground that sets off a trigger or a trap.
    pub area: Vec<Shape>,
    /// What a roll must reach to find a trap.
    pub find_difficulty: i32,
    /// What a roll must reach to disarm a trap.
    pub disarm_difficulty: i32,
    /// Its picture, if the scene does not draw it.
    pub sprite: Option<AssetPath>,
    /// What its pictures cover while it is shut, and while it is open.
    pub silhouettes: [Option<Rect>; 2],
    /// What blocks the way only while it is shut.
    pub while_shut: Vec<Obstacle>,
    /// What blocks the way only while it is open.
    pub while_open: Vec<Obstacle>,
    /// Whether it is open until someone shuts it.
    pub starts_open: bool,
}

impl SceneObject {
    /// Its name as a message. One that is called after the item that it gives shares that item's translation.
    pub fn label(&self, campaign: &Campaign) -> Message {
        let is_namesake =
            |id: &&ItemId| campaign.item(id).is_some_and(|item| item.name == self.name);
        match self.item.as_ref().filter(is_namesake) {
            Some(item) => name_of(campaign, Kind::Item, item),
            None => Message::label(text_id::on_scene(&self.name), &self.name),
        }
    }

    /// Where it can be clicked.
    pub fn click_area(&self, is_open: bool) -> Rect {
        self.silhouettes[usize::from(is_open)].unwrap_or(self.footprint.grown(24.0))
    }

    /// What the story knows it by, if it is in the scene of `region`.
    pub fn key(&self, region: &RegionId) -> ObjectId {
        match &self.record {
            // Traps that share a record are still found and sprung one by one.
            Some(record) if self.kind != SceneObjectKind::Trap => record.clone(),
            _ => format!("{region}/{}", self.id).as_str().into(),
        }
    }

    /// Whether `point` is on the ground that sets off a trigger or a trap.
    pub(crate) fn covers(&self, point: Vec2) -> bool {
        self.area.iter().any(|shape| shape.distance_to(point) == 0.0)
    }
}
