//! Draws view cones, traps and the spyglass's rim.

use super::{
    faded,
    figures::{is_in_sight, people},
};
use crate::render::{Fill, Picture, QuadCorner};
use fyrox::core::color::Color;
use glam::Vec2;
use rushlight_nav::Rect;
use rushlight_sim::{Awareness, SceneView};

pub(super) const DANGER: Color = Color::opaque(255, 72, 60);

/// Draws the view cones of the guards in sight or, with `shows_all`, of every guard.
pub(crate) fn draw_cones(scene: SceneView, shows_all: bool, picture: &mut Picture) {
    for guard in people(scene).filter(|actor| shows_all || is_in_sight(scene, actor)) {
        let Some(cone) = scene.view_cone(&guard.id) else { continue };
        let Some(life) = scene.life(&guard.id) else { continue };
        let colour = match life.state {
            Awareness::Calm => Color::opaque(255, 244, 190),
            Awareness::Suspicious => Color::opaque(255, 210, 60).lerp(DANGER, life.suspicion * 0.7),
            Awareness::Alert => DANGER,
            _ => Color::opaque(255, 150, 60),
        };
        let corner = |position, opacity| QuadCorner {
            position,
            uv: Vec2::ZERO,
            colour: faded(colour, opacity),
        };
        for &[a, b] in cone[1..].array_windows() {
            picture.quad(
                Fill::Plain,
                [corner(cone[0], 0.04), corner(a, 0.24), corner(b, 0.24), corner(cone[0], 0.04)],
            );
        }
        picture.line(&cone[1..], 1.5, faded(colour, 0.55));
    }
}

pub(crate) fn draw_traps(scene: SceneView, picture: &mut Picture) {
    for (trap, _) in scene.known_traps().filter(|(_, is_set)| *is_set) {
        picture.fill(trap.footprint, faded(DANGER, 0.3));
        picture.frame(trap.footprint, 2.5, DANGER);
    }
}

/// Darkens the edge of the view, as the tube of a spyglass does.
pub(crate) fn draw_eyepiece(view: Rect, picture: &mut Picture) {
    let corner = |step: u8, reach: f32, opacity| {
        let position = view.centre()
            + Vec2::from_angle(f32::from(step) / 48.0 * std::f32::consts::TAU)
                * view.size()
                * reach;
        QuadCorner { position, uv: Vec2::ZERO, colour: faded(Color::BLACK, opacity) }
    };
    for step in 0..48 {
        for [(inner, thin), (outer, thick)] in
            [[(0.47, 0.0), (0.56, 1.0)], [(0.56, 1.0), (0.8, 1.0)]]
        {
            picture.quad(
                Fill::Plain,
                [
                    corner(step, inner, thin),
                    corner(step, outer, thick),
                    corner(step + 1, outer, thick),
                    corner(step + 1, inner, thin),
                ],
            );
        }
    }
}
