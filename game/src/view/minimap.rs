//! The whole map in small, in a gap that the HUD leaves for it.

use super::{
    CYAN, Exits, FogTexture, HOVER,
    dangers::DANGER,
    figures::{is_in_sight, people},
};
use crate::render::{Fill, Picture};
use fyrox::core::color::Color;
use glam::Vec2;
use rushlight_nav::Rect;
use rushlight_sim::SceneView;

/// Takes places on the map to the minimap and back.
pub(crate) struct Minimap {
    map: Rect,
    /// The largest part of the gap that has the map's shape.
    shown: Rect,
    gap: Rect,
}

impl Minimap {
    pub(crate) fn new(map: Rect, gap: Rect) -> Self {
        let size = map.size() * (gap.size() / map.size()).min_element();
        Self { map, shown: Rect::new(gap.centre() - size / 2.0, size), gap }
    }

    pub(crate) fn to_map(&self, point: Vec2) -> Vec2 {
        self.map.min + (point - self.shown.min) / self.shown.size() * self.map.size()
    }

    pub(crate) fn draw(
        &self,
        scene: SceneView,
        view: Rect,
        fog: &mut FogTexture,
        picture: &mut Picture,
    ) {
        picture.fill(self.gap, Color::BLACK);
        picture.stamp(Fill::Inset, self.shown, Color::WHITE);
        if scene.is_fogged() {
            let uv = Rect::new(Vec2::ZERO, self.map.size() / scene.fog().area().size());
            picture.patch(Fill::Veil(fog.of(scene.fog())), self.shown, uv, Color::WHITE);
        }
        let dot = (self.gap.size().x / 70.0).min(view.size().y / 150.0);
        picture.frame(
            Rect { min: self.place(view.min), max: self.place(view.max) },
            dot / 2.5,
            Color::from_rgba(255, 245, 220, 170),
        );
        for exit in Exits::known(scene) {
            picture.ring(
                self.place(exit.position),
                Vec2::splat(dot * 1.5),
                dot / 1.8,
                Color::WHITE,
            );
        }
        for actor in people(scene).filter(|actor| is_in_sight(scene, actor)) {
            // The party are rings, foes are crosses and others are dots, so that colour is not all that tells them apart.
            let at = self.place(actor.position);
            picture.blob(at, Vec2::splat(dot * 1.8), Color::BLACK);
            if scene.party().any(|member| member.id == actor.id) {
                picture.ring(at, Vec2::splat(dot * 0.9), dot / 1.6, CYAN);
            } else if scene.is_enemy(&actor.id) {
                for arm in [Vec2::splat(dot * 1.1), Vec2::splat(dot * 1.1).perp()] {
                    picture.line(&[at - arm, at + arm], dot / 1.4, DANGER);
                }
            } else {
                picture.blob(at, Vec2::splat(dot), HOVER);
            }
        }
    }

    pub(crate) fn place(&self, point: Vec2) -> Vec2 {
        self.shown.min + (point - self.map.min) / self.map.size() * self.shown.size()
    }
}
