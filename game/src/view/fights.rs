//! What makes a fight readable: rings for each side, areas on the ground, and bars and statuses overhead.

use super::{
    CYAN, Figures, HOVER, Sprites,
    dangers::DANGER,
    faded,
    figures::{is_in_sight, people},
};
use crate::render::{Fill, Picture, QuadCorner};
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_content::{Ability, AbilityTarget};
use rushlight_nav::Rect;
use rushlight_sim::{Actor, ActorId, SceneView, Side, World};
use std::f32::consts::TAU;

const FRIEND: Color = Color::opaque(110, 214, 110);
const BAR: Vec2 = vec2(42.0, 4.0);
const STATUS: f32 = 17.0;
const MOST_STATUSES: usize = 5;
/// How far above a figure its bars and statuses reach, in pixels.
pub(crate) const OVERHEAD: f32 = 34.0;
/// How many dashes a foe's ring has.
const DASHES: u8 = 8;

/// A whole ring under each friend and a broken one under each foe, so that colour is not all that tells them apart.
pub(crate) fn draw_rings(world: &World, picture: &mut Picture) {
    let scene = world.scene();
    for actor in standing_in_sight(scene).filter(|actor| world.fight().is_fighting(&actor.id)) {
        let (middle, radii) = Figures::ring(scene, actor);
        if scene.side(&actor.id) == Some(Side::Party) {
            picture.ring(middle, radii, 2.2, FRIEND);
            continue;
        }
        for dash in 0..DASHES {
            let point = |part: f32| {
                middle
                    + Vec2::from_angle((f32::from(dash) + part) / f32::from(DASHES) * TAU) * radii
            };
            picture.line(&[0.0, 0.6].map(point), 3.2, DANGER);
        }
    }
}

/// The ground that each ability which is being got ready will cover.
pub(crate) fn draw_warnings(world: &World, picture: &mut Picture) {
    let fight = world.fight();
    for actor in people(world.scene()) {
        if let Some((ability, aim, progress)) = fight.casting(&actor.id)
            && let Some(outline) =
                fight.point(aim).and_then(|point| fight.outline(ability, actor.position, point))
        {
            let colour = if world.scene().is_enemy(&actor.id) { DANGER } else { CYAN };
            draw_area(&outline, colour, 0.5 + progress / 2.0, picture);
        }
    }
}

/// How far `user` reaches with an ability, what it would cover if it were aimed at `point`, and whom it would catch.
pub(crate) fn draw_preview(
    world: &World,
    user: &Actor,
    ability: &Ability,
    point: Vec2,
    picture: &mut Picture,
) {
    let fight = world.fight();
    if let Some(range) = fight.range(&user.id, ability) {
        picture.ring(user.position, Vec2::splat(range), 1.5, faded(Color::WHITE, 0.45));
    }
    let point = if ability.target == AbilityTarget::User { user.position } else { point };
    let Some(outline) = fight.outline(ability, user.position, point) else { return };
    draw_area(&outline, HOVER, 1.0, picture);
    let caught =
        fight.caught(&user.id, ability, point).into_iter().filter_map(|id| world.scene().actor(id));
    for actor in caught.filter(|actor| is_in_sight(world.scene(), actor)) {
        let (middle, radii) = Figures::ring(world.scene(), actor);
        picture.ring(middle, radii * 1.25, 3.0, Color::WHITE);
    }
}

/// Fills an area, given the point that it spreads from and then its edge.
pub(super) fn draw_area(outline: &[Vec2], colour: Color, strength: f32, picture: &mut Picture) {
    let [origin, edge @ ..] = outline else { return };
    let corner = |position, opacity: f32| QuadCorner {
        position,
        uv: Vec2::ZERO,
        colour: faded(colour, opacity * strength),
    };
    for &[a, b] in edge.array_windows() {
        picture.quad(
            Fill::Plain,
            [corner(*origin, 0.14), corner(a, 0.36), corner(b, 0.36), corner(*origin, 0.14)],
        );
    }
    let is_closed =
        edge.first().zip(edge.last()).is_some_and(|(first, last)| first.distance(*last) < 1.0);
    let rim = if is_closed { edge.to_vec() } else { [outline, &[*origin]].concat() };
    picture.line(&rim, 2.0, faded(colour, 0.9 * strength));
}

/// Over everyone who is hurt or is in a fight: their hit points, any casting, and their statuses.
pub(crate) fn draw_overhead(world: &World, sprites: &mut Sprites, picture: &mut Picture) {
    let scene = world.shown();
    for actor in standing_in_sight(scene) {
        let Some(health) = scene.health(&actor.id) else { continue };
        let corner = vec2(actor.position.x - BAR.x / 2.0, Figures::body(scene, actor).min.y - 10.0);
        if health.left < health.most || world.fight().is_fighting(&actor.id) {
            draw_bar(
                corner,
                health.share(),
                if scene.is_enemy(&actor.id) { DANGER } else { FRIEND },
                picture,
            );
        }
        if let Some((_, _, progress)) = world.fight().casting(&actor.id) {
            draw_bar(corner + Vec2::Y * (BAR.y + 3.0), progress, HOVER, picture);
        }
        draw_statuses(
            scene,
            &actor.id,
            corner + vec2(BAR.x / 2.0, -STATUS - 3.0),
            sprites,
            picture,
        );
    }
}

fn draw_statuses(
    scene: SceneView,
    id: &ActorId,
    top_middle: Vec2,
    sprites: &mut Sprites,
    picture: &mut Picture,
) {
    let records = scene.campaign().ruleset().statuses();
    let icons = scene
        .story()
        .statuses(id)
        .iter()
        .filter_map(|active| records.get(&active.id)?.icon.as_ref());
    let icons = Vec::from_iter(icons.take(MOST_STATUSES));
    for (index, icon) in icons.iter().enumerate() {
        let corner = top_middle + Vec2::X * STATUS * (index as f32 - icons.len() as f32 / 2.0);
        sprites.fit(icon.as_str(), Rect::new(corner, Vec2::splat(STATUS)), picture);
    }
}

fn draw_bar(corner: Vec2, share: f32, colour: Color, picture: &mut Picture) {
    picture.fill(Rect::new(corner, BAR).grown(1.5), faded(Color::BLACK, 0.75));
    picture.fill(Rect::new(corner, BAR * vec2(share, 1.0)), colour);
}

fn standing_in_sight(scene: SceneView<'_>) -> impl Iterator<Item = &Actor> {
    people(scene).filter(move |actor| !scene.is_down(&actor.id) && is_in_sight(scene, actor))
}
