//! The one floor plan of every random scene.
//!
//! ```text
//!          west room                 east room
//!   +---------------------------#---------------------------+
//!   |  NPCs, creature, marker   #  NPCs, creature, marker   |
//!   | exits    middle          gap         middle     exits |
//!   |  stand    nook    stand   #  stand    nook    stand   |
//!   +---------------------------#---------------------------+
//! ```
//!
//! Most scenes have only the west room. Things are far enough apart that dealing with one never
//! touches another, so the explorer can put the party straight where it would have walked.

use glam::{Vec2, vec2};
use rushlight_nav::{Rect, Shape};
use rushlight_sim::{Layout, Obstacle};

const HEIGHT: f32 = 300.0;
/// The east room is the west room, moved along by this much.
const ROOM_WIDTH: f32 = 360.0;

/// The only way between the rooms.
pub(crate) const GAP: Rect = Rect::new(vec2(340.0, 80.0), vec2(40.0, 140.0));

/// One half of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Room {
    West,
    East,
}

impl Room {
    pub(crate) fn of(point: Vec2) -> Self {
        if point.x > ROOM_WIDTH { Self::East } else { Self::West }
    }

    /// The rooms that a scene has.
    pub(crate) fn all(layout: &Layout) -> &'static [Self] {
        if layout.obstacles.is_empty() { &[Self::West] } else { &[Self::West, Self::East] }
    }

    pub(crate) fn middle(self) -> Vec2 {
        self.point(180.0, 150.0)
    }

    pub(super) fn exit(self) -> Vec2 {
        match self {
            Self::West => self.point(40.0, 150.0),
            Self::East => self.point(320.0, 150.0),
        }
    }

    /// Where one of three NPCs stands.
    pub(super) fn home(self, number: usize) -> Vec2 {
        self.point(130.0 + 40.0 * number as f32, 30.0)
    }

    /// Where the scene's marker is.
    pub(super) fn post(self) -> Vec2 {
        self.point(170.0, 50.0)
    }

    /// Where a placed creature is.
    pub(super) fn den(self) -> Vec2 {
        self.point(230.0, 70.0)
    }

    /// The ground of one of two objects that are clicked.
    pub(super) fn stand(self, number: usize) -> Rect {
        Rect::new(self.point(90.0 + 140.0 * number as f32, 230.0), Vec2::splat(30.0))
    }

    /// The ground of a trigger, a trap or a zone that is out of the way.
    pub(super) fn nook(self) -> Rect {
        Rect::new(self.point(160.0, 230.0), Vec2::splat(40.0))
    }

    fn point(self, x: f32, y: f32) -> Vec2 {
        match self {
            Self::West => vec2(x, y),
            Self::East => vec2(x + ROOM_WIDTH, y),
        }
    }
}

/// A scene of the west room alone, with nothing in it.
pub(super) fn one_room() -> Layout {
    Layout {
        bounds: Rect::new(Vec2::ZERO, vec2(320.0, HEIGHT)),
        entrance: Some(Room::West.middle()),
        ..Layout::default()
    }
}

/// A scene of both rooms, with nothing in it.
pub(super) fn two_rooms() -> Layout {
    let size = vec2(GAP.size().x, 120.0);
    let above = Rect::new(vec2(GAP.min.x, GAP.min.y - size.y), size);
    let below = Rect::new(vec2(GAP.min.x, GAP.max.y), size);
    Layout {
        bounds: Rect::new(Vec2::ZERO, vec2(2.0 * ROOM_WIDTH, HEIGHT)),
        obstacles: vec![wall(above), wall(below)],
        ..one_room()
    }
}

pub(super) fn wall(ground: Rect) -> Obstacle {
    Obstacle::new(Shape::rect(ground), true)
}
