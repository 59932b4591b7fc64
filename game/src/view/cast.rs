//! The actors, as miniatures.

use super::{Models, Standing, motion::Motion};
use crate::render::{FEET, Figure, Picture, Piece, SPRITE_SIZE};
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_content::AssetPath;
use rushlight_nav::Rect;
use rushlight_sim::{Actor, ActorId, Visibility, World};
use std::{collections::BTreeMap, path::Path};

/// Map pixels for each pixel of a miniature's sprite.
const SCALE: f32 = 0.62;
const SIZE: f32 = SPRITE_SIZE as f32 * SCALE;
/// The part of a sprite that answers to the pointer, as shares of its size from the feet.
const BODY: Rect = Rect::new(vec2(-0.24, -0.68), vec2(0.48, 0.8));
/// The pedestal as the camera sees it.
const BASE: Vec2 = vec2(0.2, 0.125);
const FADE_SECONDS: f32 = 0.3;
const SHADOW: Color = Color::from_rgba(14, 10, 20, 120);
const HOVER: Color = Color::opaque(255, 190, 80);

struct Miniature {
    motion: Motion,
    opacity: f32,
}

pub(crate) struct Cast {
    pub(crate) models: Models,
    miniatures: BTreeMap<ActorId, Miniature>,
}

impl Cast {
    pub(crate) fn new(root: &Path) -> Self {
        Self { models: Models::new(root), miniatures: BTreeMap::new() }
    }

    pub(crate) fn advance(&mut self, world: &World, seconds: f32) {
        self.miniatures.retain(|id, _| world.actor(id).is_some());
        for (index, actor) in world.actors().enumerate() {
            let shown = f32::from(is_in_sight(world, actor));
            let miniature = self.miniatures.entry(actor.id.clone()).or_insert_with(|| Miniature {
                motion: Motion::new(actor.facing, index as f32 * 0.737),
                opacity: shown,
            });
            miniature.motion.advance(actor.facing, actor.is_moving(), seconds);
            let most = seconds / FADE_SECONDS;
            miniature.opacity += (shown - miniature.opacity).clamp(-most, most);
        }
    }

    /// Draws what lies at the actors' feet, and returns the miniatures themselves.
    pub(crate) fn draw(
        &mut self,
        world: &World,
        hovered: Option<&ActorId>,
        view: Rect,
        picture: &mut Picture,
    ) -> Vec<Standing> {
        let mut standing = Vec::new();
        for actor in world.actors().filter(|actor| sprite_area(actor.position).overlaps(view)) {
            let Some(&Miniature { motion, opacity }) =
                self.miniatures.get(&actor.id).filter(|found| found.opacity > 0.0)
            else {
                continue;
            };
            standing.push(self.stand(
                actor.miniature.as_ref(),
                motion,
                actor.position,
                opacity,
                picture,
            ));
            if hovered == Some(&actor.id) {
                picture.ring(actor.position + Vec2::Y * 2.0, BASE * SIZE * 1.3, 2.5, HOVER);
            }
        }
        standing
    }

    /// A miniature at rest, for showing a scene that is not being played.
    pub(crate) fn pose(
        &mut self,
        model: Option<&AssetPath>,
        feet: Vec2,
        picture: &mut Picture,
    ) -> Standing {
        self.stand(model, Motion::default(), feet, 1.0, picture)
    }

    /// The frontmost NPC in sight whose body covers `point`.
    pub(crate) fn npc_at(world: &World, point: Vec2) -> Option<&Actor> {
        (world.actors())
            .filter(|actor| actor.id != ActorId::Hero && is_in_sight(world, actor))
            .filter(|actor| Self::body(actor).contains(point))
            .max_by(|a, b| a.position.y.total_cmp(&b.position.y))
    }

    pub(crate) fn body(actor: &Actor) -> Rect {
        Rect::new(actor.position + BODY.min * SIZE, BODY.size() * SIZE)
    }

    fn stand(
        &mut self,
        model: Option<&AssetPath>,
        motion: Motion,
        feet: Vec2,
        opacity: f32,
        picture: &mut Picture,
    ) -> Standing {
        let faded = |colour: Color| colour.with_new_alpha((f32::from(colour.a) * opacity) as u8);
        picture.blob(feet + vec2(4.0, 3.0), BASE * SIZE * 1.5, faded(SHADOW));
        let (base, body) = motion.placements();
        let pieces = [(self.models.pedestal.clone(), base), (self.models.get(model), body)];
        let figure = Figure(pieces.map(|(model, placement)| Piece { model, placement }).into());
        Standing::miniature(feet.y, figure, sprite_area(feet), faded(Color::WHITE))
    }
}

fn is_in_sight(world: &World, actor: &Actor) -> bool {
    world.fog().visibility(actor.position) == Visibility::InSight
}

fn sprite_area(feet: Vec2) -> Rect {
    Rect::new(feet - FEET * SIZE, Vec2::splat(SIZE))
}
