//! A world being played, and the views that show it.

use crate::{
    render::{Picture, SQUARE},
    view::{
        CYAN, Cast, Effects, FogTexture, HOVER, Minimap, RouteMarks, Scenery, Shading, Showing,
        Standing, Viewport,
    },
};
use fyrox::scene::graph::Graph;
use glam::Vec2;
use rushlight_miniatures::Workshop;
use rushlight_nav::Rect;
use rushlight_sim::{Actor, Command, Event, Object, Refusal, TICK_SECONDS, Visibility, World};
use std::{collections::VecDeque, path::Path};

/// From an actor's feet to its middle, which is what the camera looks at.
const WAIST: Vec2 = Vec2::new(0.0, -30.0);
const MOST_EVENTS: usize = 200;

pub(crate) struct Session {
    pub(crate) world: World,
    pub(crate) viewport: Viewport,
    pub(crate) workshop: Workshop,
    /// The latest events, oldest first, and how many there have been in all.
    pub(crate) events: (VecDeque<Event>, usize),
    /// False from a pan until the party is next sent somewhere.
    pub(crate) is_following: bool,
    /// How many lines the log had when the party was last sent somewhere, and so has read.
    pub(crate) lines_read: usize,
    unticked_seconds: f32,
    views: Views,
}

/// All that starts afresh with each scene.
#[derive(Default)]
struct Views {
    scenes_set: u64,
    seconds: f32,
    has_minimap: bool,
    scenery: Scenery,
    cast: Cast,
    effects: Effects,
    marks: RouteMarks,
    fog: FogTexture,
}

/// Something on the map that can be clicked.
#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    Actor(&'a Actor),
    Object(&'a Object),
}

/// What the pointer and the HUD add to the picture, in window pixels.
#[derive(Default)]
pub(crate) struct Overlays {
    pub(crate) pointer: Option<Vec2>,
    pub(crate) selection_box: Option<Rect>,
    pub(crate) minimap: Option<Rect>,
}

impl Session {
    pub(crate) fn new(root: &Path, world: World, window: Vec2) -> Self {
        Self {
            viewport: Viewport::new(world.layout().bounds, window, world.hero().position + WAIST),
            views: Views { scenes_set: world.scenes_set(), ..Views::default() },
            world,
            workshop: Workshop::new(root),
            events: Default::default(),
            is_following: true,
            lines_read: 0,
            unticked_seconds: 0.0,
        }
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let marks = match command {
            Command::MoveTo { x, y } | Command::AddWaypoint { x, y } => {
                Some(RouteMarks::at(Vec2::new(x, y)))
            }
            Command::TalkTo { .. } | Command::Use { .. } | Command::PickupItem { .. } => {
                Some(RouteMarks::default())
            }
            _ => None,
        };
        let is_waypoint = matches!(command, Command::AddWaypoint { .. });
        let events = self.world.apply(command)?;
        if let Some(marks) = marks {
            (self.views.marks, self.lines_read) = (marks, self.world.log().written());
            // Someone who is laying out waypoints is not done with the view yet.
            self.is_following |= !is_waypoint;
        }
        self.notice(events);
        Ok(())
    }

    /// Runs the whole ticks that fit in `seconds`, and keeps the rest for next time.
    pub(crate) fn run(&mut self, seconds: f32) {
        self.unticked_seconds += seconds;
        let ticks = (self.unticked_seconds / TICK_SECONDS).round();
        self.unticked_seconds -= ticks * TICK_SECONDS;
        for _ in 0..ticks as u32 {
            let events = self.world.tick();
            self.notice(events);
            self.views.effects.advance(TICK_SECONDS);
        }
        self.animate(seconds);
    }

    /// Moves the views on while the world stands still.
    pub(crate) fn animate(&mut self, seconds: f32) {
        self.views.seconds += seconds;
        self.views.cast.advance(&self.world, seconds);
        self.views.marks.advance(&self.world, seconds);
        if self.is_following {
            self.viewport.follow(self.world.leader().position + WAIST, seconds);
        }
    }

    pub(crate) fn pan_to(&mut self, point: Vec2) {
        self.viewport.jump_to(point + WAIST);
        self.is_following = false;
    }

    /// Moves the view by window pixels.
    pub(crate) fn pan_by(&mut self, offset: Vec2) {
        self.viewport.pan(offset);
        self.is_following = false;
    }

    pub(crate) fn target_under(&self, in_window: Vec2) -> Option<Target<'_>> {
        let (world, point) = (&self.world, self.viewport.to_map(in_window));
        let is_under = |object: &&Object| {
            self.area_of(Target::Object(object)).contains(point)
                && world.visibility_of(object.footprint) != Visibility::Unexplored
        };
        let object = || world.clickable_objects().rfind(is_under).map(Target::Object);
        Cast::actor_at(world, point).map(Target::Actor).or_else(object)
    }

    /// The part of the map where a click lands on `target`.
    pub(crate) fn area_of(&self, target: Target) -> Rect {
        match target {
            Target::Actor(actor) => Cast::body(&self.world, actor),
            Target::Object(object) => object.click_area(self.world.is_open(object)),
        }
    }

    pub(crate) fn picture(&mut self, graph: &Graph, overlays: &Overlays) -> Picture {
        let (mut picture, view) = (Picture::default(), self.viewport.area());
        let hovered = overlays.pointer.and_then(|pointer| self.target_under(pointer));
        let (hovered_actor, hovered_object) = match hovered {
            Some(Target::Actor(actor)) => (Some(actor.id.clone()), None),
            other => (None, other.map(|target| self.area_of(target))),
        };
        let Self { world, workshop, views, viewport, .. } = self;
        let showing = Showing {
            view,
            margin: viewport.to_map(Vec2::splat(SQUARE as f32)).x - view.min.x,
            seconds: views.seconds,
            open: world
                .layout()
                .objects
                .iter()
                .map(|object| (object.node.id, world.is_open(object)))
                .collect(),
            party: world
                .party()
                .map(|member| {
                    (member.position, Cast::body(world, member).centre() - Vec2::Y * 12.0)
                })
                .collect(),
        };
        if !std::mem::replace(&mut views.has_minimap, true) {
            picture.inset = Some((
                Box::new(views.scenery.overview(graph, world.layout().bounds)),
                world.layout().bounds,
            ));
        }

        let mut shading = Shading::default();
        shading.fog = world.is_fogged().then(|| world.fog());
        let mut standing = views.scenery.draw(
            graph,
            graph.get_root(),
            &showing,
            &mut shading,
            picture.backdrop.insert(Box::default()),
        );
        world.party().for_each(|member| shading.add_lantern(member.position));
        standing.extend(views.cast.draw(world, workshop, view, &mut picture));
        standing.extend(views.effects.draw(world, workshop, &mut shading));
        shading.veil(view, &mut views.fog, &mut picture);
        RouteMarks::draw_line(world, 1.0, &mut picture);
        Cast::draw_rings(world, hovered_actor.as_ref(), &mut picture);
        Standing::draw_all(standing, &shading, &mut picture);
        // Once more, faintly, so that the route can be followed behind roofs.
        RouteMarks::draw_line(world, 0.3, &mut picture);
        views.marks.draw_rings(world, &mut picture);

        let on_map =
            |area: Rect| Rect { min: viewport.to_map(area.min), max: viewport.to_map(area.max) };
        hovered_object.into_iter().for_each(|area| picture.frame(area, 2.0, HOVER));
        if let Some(area) = overlays.selection_box.map(on_map) {
            picture.fill(area, CYAN.with_new_alpha(30));
            picture.frame(area, 1.5, CYAN);
        }
        if let Some(gap) = overlays.minimap.map(on_map) {
            Minimap::new(world.layout().bounds, gap).draw(
                world,
                view,
                &mut views.fog,
                &mut picture,
            );
        }
        picture
    }

    pub(crate) fn notice(&mut self, events: Vec<Event>) {
        if self.views.scenes_set != self.world.scenes_set() {
            self.views = Views { scenes_set: self.world.scenes_set(), ..Views::default() };
            self.viewport
                .move_to_map(self.world.layout().bounds, self.world.leader().position + WAIST);
            self.is_following = true;
        }
        for event in events {
            self.views.cast.notice(&event);
            self.views.effects.notice(&event);
            self.views.marks.notice(&self.world, &event);
            let (latest, count) = &mut self.events;
            latest.drain(..(latest.len() + 1).saturating_sub(MOST_EVENTS));
            latest.push_back(event);
            *count += 1;
        }
    }
}
