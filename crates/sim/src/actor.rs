//! Anyone who walks.

use crate::TICK_SECONDS;
use rushlight_content::{AssetPath, Hero, NpcId};
use rushlight_nav::{Path, Vec2};
use std::fmt;

/// Names an actor.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ActorId {
    /// The player's character.
    Hero,
    /// Someone with a record in `data/npcs/`.
    Npc(NpcId),
}

impl fmt::Display for ActorId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hero => Hero::ID.fmt(formatter),
            Self::Npc(id) => id.fmt(formatter),
        }
    }
}

/// Someone on the map.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Actor {
    /// Who it is.
    pub id: ActorId,
    /// The name that players see.
    pub name: String,
    /// The model drawn for it.
    pub miniature: Option<AssetPath>,
    /// Where its feet are, in map pixels.
    pub position: Vec2,
    /// The way it faces, as a unit vector.
    pub facing: Vec2,
    route: Vec<Vec2>,
    speed: f32,
}

impl Actor {
    pub(crate) fn new(id: ActorId, position: Vec2, speed: f32) -> Self {
        Self {
            id,
            name: String::new(),
            miniature: None,
            position,
            facing: Vec2::Y,
            route: Vec::new(),
            speed,
        }
    }

    /// The corners that it has yet to walk to, ending with its goal.
    pub fn route(&self) -> &[Vec2] {
        &self.route
    }

    /// Whether it is on its way somewhere.
    pub fn is_moving(&self) -> bool {
        !self.route.is_empty()
    }

    pub(crate) fn follow(&mut self, path: Path) {
        self.route = path.points;
    }

    pub(crate) fn stop(&mut self) {
        self.route.clear();
    }

    pub(crate) fn face(&mut self, point: Vec2) {
        self.facing = (point - self.position).normalize_or(self.facing);
    }

    /// Walks for one tick, and says whether that ended the route.
    pub(crate) fn step(&mut self) -> bool {
        let was_moving = self.is_moving();
        let mut stride = self.speed * TICK_SECONDS;
        while let Some(&corner) = self.route.first() {
            self.face(corner);
            let leg = self.position.distance(corner);
            if leg > stride {
                self.position += self.facing * stride;
                break;
            }
            (self.position, stride) = (corner, stride - leg);
            self.route.remove(0);
        }
        was_moving && !self.is_moving()
    }
}
