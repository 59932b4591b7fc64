//! A world being played, and the views that show it.

use crate::{
    render::Picture,
    view::{Cast, FogOverlay, RouteMarks, Scenery, Standing, Viewport},
};
use fyrox::scene::graph::Graph;
use glam::Vec2;
use rushlight_sim::{Actor, Command, Refusal, TICK_SECONDS, World};
use std::path::Path;

/// From an actor's feet to its middle, which is what the camera looks at.
const WAIST: Vec2 = Vec2::new(0.0, -30.0);

pub(crate) struct Session {
    pub(crate) world: World,
    pub(crate) viewport: Viewport,
    pub(crate) cast: Cast,
    /// False from a pan until the hero is next sent somewhere.
    is_following: bool,
    unticked_seconds: f32,
    scenery: Scenery,
    marks: RouteMarks,
    fog: FogOverlay,
}

impl Session {
    pub(crate) fn new(root: &Path, world: World, window: Vec2) -> Self {
        Self {
            viewport: Viewport::new(world.layout().bounds, window, world.hero().position + WAIST),
            world,
            cast: Cast::new(root),
            is_following: true,
            unticked_seconds: 0.0,
            scenery: Scenery::default(),
            marks: RouteMarks::default(),
            fog: FogOverlay::default(),
        }
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let marks = match command {
            Command::MoveTo { x, y } => Some(RouteMarks::at(Vec2::new(x, y))),
            Command::TalkTo { .. } => Some(RouteMarks::default()),
            _ => None,
        };
        self.world.apply(command)?;
        if let Some(marks) = marks {
            (self.marks, self.is_following) = (marks, true);
        }
        Ok(())
    }

    /// Runs the whole ticks that fit in `seconds`, and keeps the rest for next time.
    pub(crate) fn run(&mut self, seconds: f32) {
        self.unticked_seconds += seconds;
        let ticks = (self.unticked_seconds / TICK_SECONDS).round();
        self.unticked_seconds -= ticks * TICK_SECONDS;
        for _ in 0..ticks as u32 {
            self.world.tick();
        }
        self.animate(seconds);
    }

    /// Moves the views on while the world stands still.
    pub(crate) fn animate(&mut self, seconds: f32) {
        self.cast.advance(&self.world, seconds);
        self.marks.advance(self.world.hero(), seconds);
        if self.is_following {
            self.viewport.follow(self.world.hero().position + WAIST, seconds);
        }
    }

    pub(crate) fn pan_to(&mut self, point: Vec2) {
        self.viewport.jump_to(point + WAIST);
        self.is_following = false;
    }

    pub(crate) fn npc_under(&self, in_window: Vec2) -> Option<&Actor> {
        Cast::npc_at(&self.world, self.viewport.to_map(in_window))
    }

    pub(crate) fn picture(&mut self, graph: &Graph, pointer: Option<Vec2>) -> Picture {
        let mut picture = Picture::default();
        let view = self.viewport.area();
        let hovered = pointer.and_then(|pointer| self.npc_under(pointer)).map(|npc| npc.id.clone());
        let mut standing = self.scenery.draw(graph, graph.get_root(), view, &mut picture);
        RouteMarks::draw_line(self.world.hero(), u8::MAX, &mut picture);
        standing.extend(self.cast.draw(&self.world, hovered.as_ref(), view, &mut picture));
        Standing::draw_all(standing, &mut picture);
        self.fog.draw(self.world.fog(), &mut picture);
        // Once more, faintly, so that the route can be followed behind roofs and into the dark.
        RouteMarks::draw_line(self.world.hero(), 90, &mut picture);
        self.marks.draw_ring(&mut picture);
        picture
    }
}
