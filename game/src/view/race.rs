//! The river, its rocks and the party's boat.

use super::{Figures, FogTexture, Shading, Sprites, Standing, faded, noise, veil};
use crate::render::{Fill, Picture, QuadCorner};
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_content::Weather;
use rushlight_content::known_files::{BUSH, JETTY_POST, MOSS, REEDS, ROCK, ROWBOAT, WATER, WILLOW};
use rushlight_miniatures::{ModelCache, Motion};
use rushlight_nav::Rect;
use rushlight_sim::{Race, World};

/// From the middle of the river to the top of the window, in pixels.
pub(crate) const HALF_VIEW: f32 = 360.0;
const BANK: f32 = Race::HALF_WIDTH + 50.0;
const TILE: f32 = 340.0;
const FOAM: Color = Color::opaque(226, 242, 246);
const BANKSIDE: [(&str, f32); 4] = [(REEDS, 96.0), (BUSH, 110.0), (REEDS, 110.0), (WILLOW, 210.0)];

/// Draws the race, and returns the part of the river shown, which has the shape of `window`.
pub(crate) fn draw(
    race: &Race,
    world: &World,
    models: &mut ModelCache,
    sprites: &mut Sprites,
    window: Vec2,
    picture: &mut Picture,
) -> Rect {
    let size = window / window.y * HALF_VIEW * 2.0;
    let view = Rect::new(vec2(race.boat.x - size.x * 0.2, -HALF_VIEW), size);
    draw_river(race, view, sprites, picture);
    let mut standing = Vec::new();
    let near = view.grown(150.0);
    let mut prop = |path: &str, foot, width| standing.extend(sprites.stand(path, foot, width));
    for step in steps(near, 105.0) {
        for side in [-1.0, 1.0] {
            let chance = noise(vec2(step, side)) / 2.0 + 0.5;
            let (path, width) = BANKSIDE[(chance * 97.0) as usize % BANKSIDE.len()];
            let depth = if side < 0.0 { 10.0 + chance * 50.0 } else { width * 0.75 - 20.0 };
            prop(path, vec2(step * 105.0 + chance * 40.0, side * (BANK + depth)), width);
        }
    }
    for post in -4..=4i8 {
        prop(JETTY_POST, vec2(race.length + 90.0, f32::from(post) * 55.0), 30.0);
    }
    for &rock in race.rocks.iter().filter(|rock| near.contains(**rock)) {
        picture.blob(rock + vec2(-8.0, 6.0), vec2(58.0, 24.0), faded(FOAM, 0.55));
        prop(ROCK, rock + Vec2::Y * 6.0, 84.0);
    }
    let jolt = (1.0 - race.since_strike / 0.5).max(0.0);
    let boat =
        race.boat + Vec2::Y * ((race.boat.x / 40.0).sin() * 2.0 + (jolt * 30.0).sin() * jolt * 9.0);
    for side in [-1.0, 1.0] {
        picture.line(
            &[
                boat + vec2(50.0, 6.0),
                boat + vec2(-30.0, 6.0 + side * 20.0),
                boat + vec2(-150.0, 6.0 + side * 34.0),
            ],
            3.0,
            faded(FOAM, 0.3),
        );
    }
    picture.blob(
        boat + Vec2::Y * 8.0,
        vec2(84.0, 24.0) * (1.0 + jolt),
        faded(FOAM, 0.35 + jolt * 0.4),
    );
    prop(ROWBOAT, boat + Vec2::Y * 10.0, 136.0);
    let campaign = world.campaign();
    let hero = world.hero();
    let figure = models.figure(
        campaign,
        hero.miniature.as_ref(),
        &hero.equipment,
        &Motion::new(Vec2::X, 0.0),
    );
    let hero = Figures::stand(
        campaign,
        hero.miniature.as_ref().into(),
        figure,
        boat - vec2(8.0, 12.0),
        1.0,
        &mut Picture::default(),
    );
    standing.push(hero.sorted_at(boat + Vec2::Y * 11.0));
    let mut shading = Shading::default();
    shading.dim(world.scene().light());
    shading.add_lantern(boat);
    veil::draw_over(&shading, view, &mut FogTexture::default(), picture);
    Standing::draw_all(standing, &shading, picture);
    if race.weather == Weather::Mist {
        draw_mist(Rect { min: view.min.with_x(boat.x + 200.0), max: view.max }, picture);
    }
    view
}

fn draw_river(race: &Race, view: Rect, sprites: &mut Sprites, picture: &mut Picture) {
    picture.fill(view, Color::opaque(52, 96, 110));
    let mut band = |path: &str, top: f32, shift: f32| {
        let fill = sprites.texture(path).map_or(Fill::Plain, Fill::Sprite);
        for step in steps(view.grown(TILE), TILE) {
            picture.stamp(
                fill.clone(),
                Rect::new(vec2(step * TILE + shift, top), Vec2::splat(TILE)),
                Color::WHITE,
            );
        }
    };
    // The water runs the boat's way, at half its speed.
    for top in [-TILE, 0.0] {
        band(WATER, top, race.boat.x / 2.0 % TILE);
    }
    for top in [-BANK - TILE, BANK] {
        band(MOSS, top, 0.0);
    }
    for side in [-1.0, 1.0] {
        let shore =
            Vec::from_iter(steps(view, 30.0).map(|step| {
                vec2(step * 30.0, side * (BANK + noise(vec2(step / 4.0, side)) * 9.0))
            }));
        picture.line(&shore, 34.0, faded(FOAM, 0.25));
        picture.line(&shore, 26.0, Color::opaque(84, 72, 48));
    }
}

fn draw_mist(area: Rect, picture: &mut Picture) {
    let corner = |position: Vec2| QuadCorner {
        position,
        uv: Vec2::ZERO,
        colour: Color::from_rgba(168, 186, 194, if position.x > area.min.x { 255 } else { 0 }),
    };
    picture.quad(Fill::Plain, area.corners().map(corner));
}

/// The whole numbers of steps of this length that span `area` from left to right.
fn steps(area: Rect, length: f32) -> impl Iterator<Item = f32> {
    ((area.min.x / length).floor() as i32..=(area.max.x / length).ceil() as i32)
        .map(|step| step as f32)
}
