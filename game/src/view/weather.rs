//! Rain, snow and mist.

use super::{faded, noise};
use crate::render::Picture;
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_content::Weather;
use rushlight_nav::Rect;

const RAIN: Color = Color::opaque(200, 216, 236);
const MIST: Color = Color::opaque(176, 196, 206);

/// Nothing falls on the ground that is `roofed`.
pub(crate) fn draw(
    weather: Weather,
    view: Rect,
    roofed: &[Rect],
    seconds: f32,
    picture: &mut Picture,
) {
    let roofs = Vec::from_iter(roofed.iter().filter(|roof| roof.overlaps(view.grown(300.0))));
    let drifting = |count, travel, area, reach: f32| {
        let is_outside =
            |(at, _): &(Vec2, f32)| roofs.iter().all(|roof| !roof.grown(reach).contains(*at));
        Vec::from_iter(drifting(count, travel, area).filter(is_outside))
    };
    match weather {
        Weather::Rain | Weather::Storm => {
            let (count, velocity) = if weather == Weather::Rain {
                (170, vec2(-110.0, 760.0))
            } else {
                (380, vec2(-420.0, 980.0))
            };
            for (at, nearness) in drifting(count, velocity * seconds, view, 10.0) {
                picture.line(
                    &[at, at + velocity * 0.028 * nearness],
                    1.5,
                    faded(RAIN, 0.42 * nearness),
                );
            }
        }
        Weather::Snow => {
            for (at, nearness) in drifting(200, vec2(-22.0, 64.0) * seconds, view, 10.0) {
                let sway = Vec2::X * (seconds * 1.3 + nearness * 90.0).sin() * 12.0;
                picture.blob(at + sway, Vec2::splat(3.4 * nearness), faded(Color::WHITE, 0.85));
            }
        }
        Weather::Mist => {
            for (at, nearness) in drifting(14, Vec2::X * 16.0 * seconds, view.grown(300.0), 150.0) {
                picture.blob(at, vec2(300.0, 90.0) * nearness, faded(MIST, 0.2));
            }
        }
        _ => {}
    }
}

/// Specks that have moved by `travel`, the nearer ones further, and wrap round the edges of `area`.
fn drifting(count: u16, travel: Vec2, area: Rect) -> impl Iterator<Item = (Vec2, f32)> {
    (0..count).map(move |index| {
        let random = |salt: f32| noise(vec2(index.into(), salt)) / 2.0 + 0.5;
        let nearness = 0.6 + 0.4 * random(0.0);
        let at = vec2(random(1.0), random(2.0)) * area.size() + travel * nearness;
        (area.min + (at - area.min).rem_euclid(area.size()), nearness)
    })
}
