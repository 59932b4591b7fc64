//! The actors, as miniatures.

use super::{CYAN, HOVER, Standing, faded};
use crate::render::{Fill, Picture};
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_content::Campaign;
use rushlight_miniatures::{Body, Figure, ModelCache, Motion, studio::FEET};
use rushlight_nav::Rect;
use rushlight_sim::{Actor, ActorId, Event, SceneView, Visibility};
use std::collections::BTreeMap;

/// The part of a sprite that answers to the pointer, as shares of its size from the feet.
const BODY: Rect = Rect::new(vec2(-0.22, -0.66), vec2(0.44, 0.78));
/// The radii of a miniature's pedestal on screen, as shares of the sprite's size.
const BASE: Vec2 = vec2(0.2, 0.125);
const FADE_SECONDS: f32 = 0.3;
/// An actor slower than this, in pixels a second, is only being nudged, and does not hop.
const SLOWEST_HOP: f32 = 12.0;
const SHADOW: Color = Color::from_rgba(14, 10, 20, 120);

struct Miniature {
    motion: Motion,
    opacity: f32,
}

#[derive(Default)]
pub(crate) struct Figures {
    miniatures: BTreeMap<ActorId, Miniature>,
}

impl Figures {
    pub(crate) fn handle_event(&mut self, event: &Event) {
        if let Event::Swung(id) = event
            && let Some(miniature) = self.miniatures.get_mut(id)
        {
            miniature.motion.swing();
        }
    }

    pub(crate) fn advance(&mut self, scene: SceneView, seconds: f32) {
        self.miniatures.retain(|id, _| scene.actor(id).is_some());
        for (index, actor) in people(scene).enumerate() {
            let shown: f32 = if is_in_sight(scene, actor) { 1.0 } else { 0.0 };
            let miniature =
                (self.miniatures.entry(actor.id.clone())).or_insert_with(|| Miniature {
                    motion: Motion::new(actor.facing, index as f32 * 0.737),
                    opacity: shown,
                });
            miniature.motion.advance(
                actor.facing,
                actor.velocity.length() > SLOWEST_HOP,
                scene.is_down(&actor.id),
                seconds,
            );
            if scene.is_fighting() {
                miniature.motion.brace();
            }
            let most = seconds / FADE_SECONDS;
            miniature.opacity += (shown - miniature.opacity).clamp(-most, most);
        }
    }

    /// Draws the actors' shadows, and returns the miniatures themselves. Each is drawn where it would be `ahead` seconds
    /// after the last tick, so that motion is smooth on a screen that shows more frames than there are ticks.
    pub(crate) fn draw(
        &self,
        scene: SceneView,
        models: &mut ModelCache,
        view: Rect,
        ahead: f32,
        picture: &mut Picture,
    ) -> Vec<Standing> {
        let campaign = scene.campaign();
        let stand = |actor: &Actor| {
            let body = body_of(campaign, actor);
            let is_shown = |found: &&Miniature| {
                found.opacity > 0.0 && sprite_area(campaign, body, actor.position).overlaps(view)
            };
            let Miniature { motion, opacity } = self.miniatures.get(&actor.id).filter(is_shown)?;
            let figure = models.figure(campaign, body, &actor.equipment, motion);
            Some(Self::stand(
                campaign,
                body,
                figure,
                actor.position + actor.velocity * ahead,
                *opacity,
                picture,
            ))
        };
        people(scene).filter_map(stand).collect()
    }

    /// Rings the feet of whoever is under the pointer or, in a party of several, is selected.
    pub(crate) fn draw_rings(scene: SceneView, hovered: Option<&ActorId>, picture: &mut Picture) {
        let mut ring = |id: &ActorId, colour: Color| {
            if let Some(actor) = scene.actors().find(|actor| actor.id == *id) {
                let (middle, radii) = Self::ring(scene, actor);
                // In a fight the ring of their side is there too, and this goes round it.
                picture.ring(
                    middle,
                    radii * if scene.is_fighting() { 1.2 } else { 1.0 },
                    2.2,
                    colour,
                );
            }
        };
        for id in scene.selected() {
            if scene.party().count() > 1 && Some(id) != hovered {
                ring(id, faded(CYAN, 0.8));
            }
        }
        if let Some(id) = hovered {
            ring(id, HOVER);
        }
    }

    /// The middle and the radii of a ring round an actor's pedestal.
    pub(super) fn ring(scene: SceneView, actor: &Actor) -> (Vec2, Vec2) {
        let size = ModelCache::sprite_size(scene.campaign(), body_of(scene.campaign(), actor));
        (actor.position + Vec2::Y * 3.0, BASE * size * 1.16)
    }

    /// Draws the shadow of `figure`, and returns it standing at `feet`.
    pub(crate) fn stand(
        campaign: &Campaign,
        body: Body,
        figure: Figure,
        feet: Vec2,
        opacity: f32,
        picture: &mut Picture,
    ) -> Standing {
        let area = sprite_area(campaign, body, feet);
        let radii = BASE * area.size() * 1.5;
        let shadow = Rect::new(feet + vec2(4.0, 3.0) - radii, radii * 2.0);
        picture.stamp(Fill::Shadow, shadow, faded(SHADOW, opacity));
        Standing::figure(feet, figure, area, faded(Color::WHITE, opacity))
    }

    /// Those who answer to the pointer, and whose bodies cover `point`.
    pub(crate) fn at(scene: SceneView<'_>, point: Vec2) -> impl Iterator<Item = &Actor> {
        Self::clickable(scene).filter(move |actor| Self::body(scene, actor).contains(point))
    }

    /// Those in sight who answer to the pointer, as fallen foes do not.
    pub(crate) fn clickable(scene: SceneView<'_>) -> impl Iterator<Item = &Actor> {
        let is_up =
            move |actor: &&Actor| !scene.is_down(&actor.id) || scene.life(&actor.id).is_none();
        people(scene).filter(is_up).filter(move |actor| is_in_sight(scene, actor))
    }

    pub(crate) fn body(scene: SceneView, actor: &Actor) -> Rect {
        let size = ModelCache::sprite_size(scene.campaign(), body_of(scene.campaign(), actor));
        Rect::new(actor.position + BODY.min * size, BODY.size() * size)
    }
}

/// The actors that are drawn as miniatures. One that is a scene node is drawn with the scenery.
pub(super) fn people(scene: SceneView<'_>) -> impl Iterator<Item = &Actor> {
    scene.actors().filter(|actor| !matches!(actor.id, ActorId::Node(_)))
}

pub(super) fn is_in_sight(scene: SceneView, actor: &Actor) -> bool {
    scene.visibility(actor.position) == Visibility::InSight
}

fn body_of<'a>(campaign: &'a Campaign, actor: &'a Actor) -> Body<'a> {
    Body { model: actor.miniature.as_ref(), appearance: actor.id.appearance(campaign) }
}

fn sprite_area(campaign: &Campaign, body: Body, feet: Vec2) -> Rect {
    let size = ModelCache::sprite_size(campaign, body);
    Rect::new(feet - FEET * size, Vec2::splat(size))
}
