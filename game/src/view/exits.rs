//! The marks on the ground where connections leave the scene.

use super::{HOVER, faded};
use crate::render::Picture;
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_nav::Rect;
use rushlight_sim::{Passage, SceneExit, SceneView, Visibility};

const RING: Vec2 = vec2(44.0, 26.0);
const OPEN: Color = Color::opaque(255, 236, 190);
const LOCKED: Color = Color::opaque(235, 130, 110);

pub(crate) struct Exits;

impl Exits {
    /// The exits that the party has seen.
    pub(crate) fn known(scene: SceneView<'_>) -> impl Iterator<Item = &SceneExit> {
        scene
            .exits()
            .map(|(exit, _)| exit)
            .filter(move |exit| scene.visibility(exit.position) != Visibility::Unexplored)
    }

    /// The clickable area of an exit.
    pub(crate) fn area(exit: &SceneExit) -> Rect {
        Rect::new(exit.position - RING, RING * 2.0).grown(6.0)
    }

    pub(crate) fn draw(
        scene: SceneView,
        hovered: Option<&SceneExit>,
        seconds: f32,
        picture: &mut Picture,
    ) {
        for (exit, way) in scene
            .exits()
            .filter(|(exit, _)| scene.visibility(exit.position) != Visibility::Unexplored)
        {
            let is_locked = matches!(scene.passage(way, exit), Passage::Locked(_));
            let colour = if hovered == Some(exit) {
                HOVER
            } else if is_locked {
                LOCKED
            } else {
                OPEN
            };
            let ripple = if is_locked { 0.6 } else { (seconds / 1.8).fract() };
            picture.blob(exit.position, RING * 1.3, faded(colour, 0.16));
            picture.ring(exit.position, RING, 2.5, faded(colour, 0.85));
            picture.ring(exit.position, RING * ripple, 2.0, faded(colour, 1.0 - ripple));
        }
    }
}
