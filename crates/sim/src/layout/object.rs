//! The things in a scene that can be used.

use super::{Obstacle, SceneNode};
use crate::Story;
use rushlight_content::{AssetPath, Dialogue, ItemId, ObjectId, RegionId};
use rushlight_nav::{Rect, Shape};

/// How an object answers to being used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ObjectKind {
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
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// The node that it is.
    pub node: SceneNode,
    /// What commands call it. No two in a scene have the same.
    pub id: ObjectId,
    /// Its record in `objects.ron`. Objects with the same record are open or used together.
    pub record: Option<ObjectId>,
    /// How it answers.
    pub kind: ObjectKind,
    /// The name that players see.
    pub name: String,
    /// An item that it gives, besides whatever its record does.
    pub item: Option<ItemId>,
    /// What it says if its record names no tree.
    pub words: Option<Dialogue>,
    /// The ground that it stands on.
    pub footprint: Rect,
    /// The ground that sets off a trigger or a trap.
    pub area: Vec<Shape>,
    /// What it takes to find a trap, and to disarm it.
    pub difficulty: (i32, i32),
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

impl Object {
    /// Where it can be clicked.
    pub fn click_area(&self, is_open: bool) -> Rect {
        self.silhouettes[usize::from(is_open)].unwrap_or(self.footprint.grown(24.0))
    }

    /// What the story knows it by.
    pub fn key(&self, region: &RegionId) -> ObjectId {
        self.record
            .clone()
            .filter(|_| self.kind != ObjectKind::Trap)
            .unwrap_or_else(|| format!("{region}/{}", self.id).as_str().into())
    }

    pub(crate) fn is_open(&self, region: &RegionId, story: &Story) -> bool {
        story.opened.get(&self.key(region)).copied().unwrap_or(self.starts_open)
    }
}
