//! Puts the views together into one frame.

use super::{Session, Target};
use crate::{
    render::{Fill, Picture, SQUARE},
    view::{
        CYAN, Exits, Figures, HOVER, Minimap, RouteMarks, Shading, Showing, Sprites, Standing,
        dangers, fights, race, veil, weather, workings,
    },
};
use fyrox::{
    asset::manager::ResourceManager, core::color::Color, resource::texture::TextureResource,
    scene::graph::Graph,
};
use glam::Vec2;
use rushlight_content::{AbilityTarget, Weather};
use rushlight_nav::Rect;
use rushlight_sim::Race;
use std::any::Any;

/// What a frame needs from outside the session. Places are in window pixels.
#[derive(Default)]
pub(crate) struct Overlays {
    pub(crate) pointer: Option<Vec2>,
    pub(crate) selection_box: Option<Rect>,
    pub(crate) minimap: Option<Rect>,
    /// The picture of what the party has left on the ground.
    pub(crate) sack: Option<TextureResource>,
    /// Whether the campaign has a fog shader of its own, which must then see all the ground.
    pub(crate) has_own_fog_shader: bool,
}

/// Draws one frame, and returns it with the area of the map that it shows.
pub(crate) fn draw(
    session: &mut Session,
    graph: &Graph,
    resources: &ResourceManager,
    overlays: &Overlays,
) -> (Picture, Rect) {
    let mut picture = Picture::default();
    let Session { world, models, views, viewport, .. } = &mut *session;
    views.sprites.resources.get_or_insert_with(|| resources.clone());
    if let Some(race) =
        world.ruling_mode().and_then(|mode| (mode as &dyn Any).downcast_ref::<Race>())
    {
        let view = race::draw(
            race,
            world,
            models,
            &mut views.sprites,
            viewport.area().size(),
            &mut picture,
        );
        weather::draw(race.weather, view, &[], views.seconds, &mut picture);
        return (picture, view);
    }
    picture.is_new_scene = !std::mem::replace(&mut session.views.has_been_drawn, true);
    draw_scene(session, graph, overlays, &mut picture);
    draw_overlays(session, overlays, &mut picture);
    draw_curtain(session, &mut picture);
    (picture, session.viewport.area())
}

fn showing(session: &Session) -> Showing {
    let scene = session.world.shown();
    let view = session.viewport.area();
    Showing {
        view,
        margin: session.viewport.to_map(Vec2::splat(SQUARE as f32)).x - view.min.x,
        seconds: session.views.seconds,
        open: scene
            .layout()
            .objects
            .iter()
            .map(|object| (object.node.id, scene.is_open(object)))
            .collect(),
        absent: scene.layout().absent.clone(),
        party: scene
            .party()
            .map(|member| (member.position, Figures::body(scene, member).centre() - Vec2::Y * 12.0))
            .collect(),
        plain_ground: scene.surroundings().last().map(|region| region.colour()),
    }
}

/// Draws in painter's order: the ground, the veil of light and fog, marks on the ground, all that
/// stands (sorted north to south), and last the cones, health bars and weather.
fn draw_scene(session: &mut Session, graph: &Graph, overlays: &Overlays, picture: &mut Picture) {
    let pointer = overlays.pointer;
    let (hovered_actor, hovered_exit) =
        match pointer.and_then(|pointer| session.target_under(pointer)) {
            Some(Target::Actor(actor)) => (Some(actor.id.clone()), None),
            Some(Target::Exit(exit)) => (None, Some(exit.clone())),
            _ => (None, None),
        };
    let showing = showing(session);
    let aimed_at = pointer.map(|pointer| session.viewport.to_map(pointer));
    let Session { world, models, views, aiming, unticked_seconds, .. } = session;
    let scene = world.shown();
    let view = showing.view;
    let bounds = scene.layout().bounds;
    // The picture is painted at about the size that it is shown at, since it has no mipmaps.
    let inset_side = overlays
        .minimap
        .map_or(views.inset_side, |gap| ((gap.size().max_element() * 1.5) as usize).min(2048));
    if inset_side != views.inset_side {
        views.inset_side = inset_side;
        picture.inset =
            Some((Box::new(views.scenery.overview(graph, bounds, &showing)), bounds, inset_side));
    }
    let mut shading = Shading::default();
    if scene.is_fogged() {
        shading.fog = Some(scene.fog());
    }
    let mut standing = views.scenery.draw(
        graph,
        graph.get_root(),
        &showing,
        &mut shading,
        picture.backdrop.insert(Box::default()),
    );
    shading.dim(scene.light());
    for member in scene.party() {
        shading.add_lantern(member.position);
    }
    standing.extend(views.sprites.objects(scene, view));
    let piles = world.notebook().piles.iter().filter(|pile| pile.scene == *scene.region());
    standing.extend(
        piles.filter_map(|pile| Some(Sprites::sack(overlays.sack.clone()?, pile.position))),
    );
    standing.extend(views.effects.draw(scene, models, &mut shading));
    // Mist lies on the ground, where fog hides it.
    let is_misty = scene.weather() == Weather::Mist;
    if is_misty || overlays.has_own_fog_shader {
        picture.stamp(Fill::Backdrop, view, Color::WHITE);
        if is_misty {
            weather::draw(Weather::Mist, view, &scene.layout().roofed, views.seconds, picture);
        }
        veil::draw_over(&shading, view, &mut views.fog, picture);
    } else {
        veil::draw_ground(&shading, view, &mut views.fog, picture);
    }
    standing.extend(views.figures.draw(scene, models, view, *unticked_seconds, picture));
    dangers::draw_traps(scene, picture);
    Exits::draw(scene, hovered_exit.as_ref(), views.seconds, picture);
    RouteMarks::draw_line(scene, 1.0, picture);
    if world.spying().is_none() {
        fights::draw_warnings(world, picture);
        views.effects.draw_flashes(picture);
        fights::draw_rings(world, picture);
    }
    if let Some((aiming, point)) = aiming.as_ref().zip(aimed_at)
        && let Some((user, slot)) = scene.actor(&aiming.user).zip(aiming.slot(world))
    {
        // An ability that is aimed at someone lands on them, wherever on their figure the pointer is.
        let target = hovered_actor
            .as_ref()
            .and_then(|id| scene.actor(id))
            .filter(|_| slot.ability.target != AbilityTarget::Ground);
        fights::draw_preview(
            world,
            user,
            slot.ability,
            target.map_or(point, |target| target.position),
            picture,
        );
    }
    Figures::draw_rings(scene, hovered_actor.as_ref(), picture);
    Standing::draw_all(standing, &shading, picture);
    dangers::draw_cones(scene, false, picture);
    fights::draw_overhead(world, &mut views.sprites, picture);
    if !is_misty {
        weather::draw(scene.weather(), view, &scene.layout().roofed, views.seconds, picture);
    }
    // Once more, faintly, so that the route can be followed behind roofs.
    RouteMarks::draw_line(scene, 0.3, picture);
    views.marks.draw_rings(scene, picture);
    black_out_beyond(bounds, view, picture);
}

/// Hides what is in `view` past the map's edges, where a scene may be unfinished.
fn black_out_beyond(map: Rect, view: Rect, picture: &mut Picture) {
    let sides = [
        Rect { max: view.max.with_x(map.min.x), ..view },
        Rect { min: view.min.with_x(map.max.x), ..view },
        Rect { min: view.min.with_y(map.max.y), ..view },
    ];
    for side in sides.into_iter().filter(|side| side.size().min_element() > 0.0) {
        picture.fill(side, Color::BLACK);
    }
}

/// Covers the scene with a cutscene's picture and its fade, or with the picture of an ending's slide.
fn draw_curtain(session: &mut Session, picture: &mut Picture) {
    let view = session.viewport.area();
    let staging = session.world.cutscene();
    let shown = session
        .slide()
        .map_or(staging.and_then(|staging| staging.picture.clone()), |(slide, _)| {
            slide.picture.clone()
        });
    let darkness = if session.slide().is_some() && shown.is_none() {
        0.6
    } else {
        staging.map_or(0.0, |staging| staging.darkness)
    };
    if let Some(path) = shown {
        picture.fill(view, Color::BLACK);
        session.views.sprites.fit(path.as_str(), view, picture);
    }
    if darkness > 0.0 {
        picture.fill(view, Color::BLACK.with_new_alpha((darkness * 255.0) as u8));
    }
}

fn draw_overlays(session: &mut Session, overlays: &Overlays, picture: &mut Picture) {
    if let Some(object @ Target::Object(_)) =
        overlays.pointer.and_then(|pointer| session.target_under(pointer))
    {
        picture.frame(session.area_of(object), 2.0, HOVER);
    }
    for target in
        session.highlighted().into_iter().filter(|target| matches!(target, Target::Object(_)))
    {
        picture.fill(session.area_of(target), HOVER.with_new_alpha(50));
        picture.frame(session.area_of(target), 2.0, HOVER);
    }
    let scene = session.world.shown();
    let views = &mut session.views;
    let viewport = session.viewport;
    if session.shows_workings {
        workings::draw(scene, viewport.area(), picture);
    }
    if scene.party().next().is_none() {
        dangers::draw_eyepiece(viewport.area(), picture);
    }
    let on_map =
        |area: Rect| Rect { min: viewport.to_map(area.min), max: viewport.to_map(area.max) };
    if let Some(area) = overlays.selection_box.map(on_map) {
        picture.fill(area, CYAN.with_new_alpha(30));
        picture.frame(area, 1.5, CYAN);
    }
    if let Some(gap) = overlays.minimap.map(on_map) {
        Minimap::new(scene.layout().bounds, gap).draw(
            scene,
            viewport.area(),
            &mut views.fog,
            picture,
        );
    }
}
