//! Puts the views together into one frame.

use super::{Session, Target};
use crate::{
    render::{Picture, SQUARE},
    view::{
        CYAN, Cast, Effects, Exits, FogTexture, HOVER, Minimap, RouteMarks, Scenery, Shading,
        Showing, Sprites, Standing, dangers, race, weather, workings,
    },
};
use fyrox::{asset::manager::ResourceManager, scene::graph::Graph};
use glam::Vec2;
use rushlight_content::Weather;
use rushlight_nav::Rect;
use rushlight_sim::{Race, World};
use std::any::Any;

/// All that starts afresh with each scene.
#[derive(Default)]
pub(super) struct Views {
    pub(super) scenes_set: u64,
    pub(super) seconds: f32,
    pub(super) cast: Cast,
    pub(super) effects: Effects,
    pub(super) marks: RouteMarks,
    has_minimap: bool,
    scenery: Scenery,
    sprites: Sprites,
    fog: FogTexture,
}

impl Views {
    pub(super) fn new(world: &World) -> Self {
        Self { scenes_set: world.scenes_set(), ..Self::default() }
    }
}

/// What the pointer and the HUD add to the picture, in window pixels.
#[derive(Default)]
pub(crate) struct Overlays {
    pub(crate) pointer: Option<Vec2>,
    pub(crate) selection_box: Option<Rect>,
    pub(crate) minimap: Option<Rect>,
}

impl Session {
    /// The frame, and the area that it shows.
    pub(crate) fn picture(
        &mut self,
        graph: &Graph,
        resources: &ResourceManager,
        overlays: &Overlays,
    ) -> (Picture, Rect) {
        let (mut picture, Self { world, workshop, views, viewport, .. }) =
            (Picture::default(), &mut *self);
        views.sprites.resources.get_or_insert_with(|| resources.clone());
        if let Some(race) =
            world.ruling_mode().and_then(|mode| (mode as &dyn Any).downcast_ref::<Race>())
        {
            let view = race::draw(
                race,
                world,
                workshop,
                &mut views.sprites,
                viewport.area().size(),
                &mut picture,
            );
            weather::draw(race.weather, view, views.seconds, &mut picture);
            return (picture, view);
        }
        self.draw_scene(graph, overlays.pointer, &mut picture);
        self.draw_overlays(overlays, &mut picture);
        (picture, self.viewport.area())
    }

    fn showing(&self) -> Showing {
        let (world, view) = (self.world.shown(), self.viewport.area());
        Showing {
            view,
            margin: self.viewport.to_map(Vec2::splat(SQUARE as f32)).x - view.min.x,
            seconds: self.views.seconds,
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
            plain_ground: world.surroundings().last().map(|region| region.colour()),
        }
    }

    fn draw_scene(&mut self, graph: &Graph, pointer: Option<Vec2>, picture: &mut Picture) {
        let (hovered_actor, hovered_exit) =
            match pointer.and_then(|pointer| self.target_under(pointer)) {
                Some(Target::Actor(actor)) => (Some(actor.id.clone()), None),
                Some(Target::Exit(exit)) => (None, Some(exit.clone())),
                _ => (None, None),
            };
        let (showing, Self { world, workshop, views, .. }) = (self.showing(), self);
        let world = world.shown();
        let (view, bounds) = (showing.view, world.layout().bounds);
        if !std::mem::replace(&mut views.has_minimap, true) {
            picture.inset = Some((
                Box::new(views.scenery.overview(graph, bounds, showing.plain_ground)),
                bounds,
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
        shading.dim(world.light());
        world.party().for_each(|member| shading.add_lantern(member.position));
        standing.extend(views.sprites.objects(world, view));
        standing.extend(views.cast.draw(world, workshop, view, picture));
        standing.extend(views.effects.draw(world, workshop, &mut shading));
        // Mist lies on the ground, where fog hides it.
        let is_misty = world.weather() == Weather::Mist;
        if is_misty {
            weather::draw(Weather::Mist, view, views.seconds, picture);
        }
        shading.veil(view, &mut views.fog, picture);
        dangers::draw_traps(world, picture);
        Exits::draw(world, hovered_exit.as_ref(), views.seconds, picture);
        RouteMarks::draw_line(world, 1.0, picture);
        Cast::draw_rings(world, hovered_actor.as_ref(), picture);
        Standing::draw_all(standing, &shading, picture);
        dangers::draw_cones(world, false, picture);
        dangers::draw_health(world, picture);
        if !is_misty {
            weather::draw(world.weather(), view, views.seconds, picture);
        }
        // Once more, faintly, so that the route can be followed behind roofs.
        RouteMarks::draw_line(world, 0.3, picture);
        views.marks.draw_rings(world, picture);
    }

    fn draw_overlays(&mut self, overlays: &Overlays, picture: &mut Picture) {
        if let Some(object @ Target::Object(_)) =
            overlays.pointer.and_then(|pointer| self.target_under(pointer))
        {
            picture.frame(self.area_of(object), 2.0, HOVER);
        }
        let (world, views, viewport) = (self.world.shown(), &mut self.views, self.viewport);
        if self.shows_workings {
            workings::draw(world, viewport.area(), picture);
        }
        if world.party().next().is_none() {
            dangers::draw_eyepiece(viewport.area(), picture);
        }
        let on_map =
            |area: Rect| Rect { min: viewport.to_map(area.min), max: viewport.to_map(area.max) };
        if let Some(area) = overlays.selection_box.map(on_map) {
            picture.fill(area, CYAN.with_new_alpha(30));
            picture.frame(area, 1.5, CYAN);
        }
        if let Some(gap) = overlays.minimap.map(on_map) {
            Minimap::new(world.layout().bounds, gap).draw(
                world,
                viewport.area(),
                &mut views.fog,
                picture,
            );
        }
    }
}
