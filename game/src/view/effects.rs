//! Missiles in flight, and their bursts.

use super::{Shading, Standing, faded};
use fyrox::core::color::Color;
use glam::{Vec2, Vec3};
use rushlight_miniatures::{Figure, Workshop};
use rushlight_nav::Rect;
use rushlight_sim::{Event, Visibility, World};

const BURST_SECONDS: f32 = 0.6;
/// How high missiles fly, as a share of a sprite's size.
const HEIGHT: f32 = 0.3;
/// How far a spell lights the ground, in pixels.
const GLOW: f32 = 170.0;
/// In radians a second.
const SPIN: f32 = 12.0;

struct Burst {
    missile: String,
    at: Vec2,
    /// From 0 to 1.
    progress: f32,
}

#[derive(Default)]
pub(crate) struct Effects {
    bursts: Vec<Burst>,
}

impl Effects {
    pub(crate) fn notice(&mut self, event: &Event) {
        if let Event::Landed { missile, at } = event {
            self.bursts.push(Burst { missile: missile.clone(), at: *at, progress: 0.0 });
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.bursts.iter_mut().for_each(|burst| burst.progress += seconds / BURST_SECONDS);
        self.bursts.retain(|burst| burst.progress < 1.0);
    }

    pub(crate) fn draw(
        &self,
        world: &World,
        workshop: &mut Workshop,
        shading: &mut Shading,
    ) -> Vec<Standing> {
        let (campaign, mut standing) = (world.campaign(), Vec::new());
        let size = Workshop::sprite_size(campaign, None);
        let mut add = |figure: Option<Figure>, at: Vec2, opacity: f32| {
            let Some(figure) = figure.filter(|_| world.visibility(at) == Visibility::InSight)
            else {
                return;
            };
            if figure.pieces().iter().any(|piece| piece.glows) {
                shading.add_pool(at, GLOW * opacity, Vec3::ONE);
            }
            let area = Rect::new(at - Vec2::Y * HEIGHT * size, Vec2::ZERO).grown(size / 2.0);
            // A little to the south, so that it is in front of whoever it hits.
            standing.push(Standing::figure(
                at + Vec2::Y * 8.0,
                figure,
                area,
                faded(Color::WHITE, opacity),
            ));
        };
        for missile in world.missiles() {
            let (heading, spin) =
                (missile.target - missile.position, world.seconds() as f32 * SPIN);
            add(workshop.missile(campaign, &missile.look, heading, spin), missile.position, 1.0);
        }
        for Burst { missile, at, progress } in &self.bursts {
            add(workshop.burst(campaign, missile, *progress), *at, 1.0 - progress.powi(3));
        }
        standing
    }
}
