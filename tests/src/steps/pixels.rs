//! What real frames show.

use crate::{
    Scenario,
    executor::{actor, position, view},
};
use cucumber::{given, then, when};
use image::{Rgb, RgbImage};
use rushlight_nav::{Rect, Vec2};
use serde_json::json;

/// A frame, and the part of the map that it shows.
struct Frame(RgbImage, Rect);

impl Frame {
    fn of(scenario: &Scenario) -> Self {
        let game = scenario.game();
        // Time is paused, but the camera glides on until it has caught up.
        let state = game.state_when(|state| view(state) == view(&game.state()));
        Self(game.frame(), view(&state))
    }

    fn at(&self, on_map: Vec2) -> Rgb<u8> {
        let Self(image, view) = self;
        let pixel = (on_map - view.min) * image.width() as f32 / view.size().x;
        assert!(view.contains(on_map), "{on_map} is off screen");
        image[(pixel.x as u32, pixel.y as u32)]
    }

    fn within(&self, area: Rect) -> impl Iterator<Item = Rgb<u8>> {
        let size = area.size().as_uvec2();
        (0..size.x * size.y)
            .map(move |i| self.at(area.min + Vec2::new((i % size.x) as f32, (i / size.x) as f32)))
    }

    fn brightness(&self, on_map: Vec2) -> f32 {
        let patch = Rect::new(on_map, Vec2::ZERO).grown(12.0);
        self.within(patch).flat_map(|pixel| pixel.0).map(f32::from).sum()
    }
}

fn colour(hex: &str) -> Rgb<u8> {
    let [_, red, green, blue] = u32::from_str_radix(&hex[1..], 16).expect("#rrggbb").to_be_bytes();
    Rgb([red, green, blue])
}

#[then(expr = "the map at {float},{float} is drawn in {word}")]
fn drawn_in(scenario: &mut Scenario, x: f32, y: f32, hex: String) {
    assert_eq!(Frame::of(scenario).at(Vec2::new(x, y)), colour(&hex));
}

#[then(expr = "the map at {float},{float} shows {int}% of its light")]
fn lit(scenario: &mut Scenario, x: f32, y: f32, percent: f32) {
    let measure = || {
        let brightness = Frame::of(scenario).brightness(Vec2::new(x, y));
        scenario.game().post("/action", json!({ "action": "toggle_fog" }));
        brightness
    };
    let share = measure() / measure() * 100.0;
    assert!((share - percent).abs() < 2.0, "it shows {share}%");
}

#[then(expr = "the window shows {int} or more pixels of {word}")]
fn counted(scenario: &mut Scenario, least: usize, hex: String) {
    let count = count(scenario, &hex);
    assert!(count >= least, "it shows {count}");
}

#[then(expr = "the window shows from {int} to {int} pixels of {word}")]
fn counted_between(scenario: &mut Scenario, least: usize, most: usize, hex: String) {
    let count = count(scenario, &hex);
    assert!((least..=most).contains(&count), "it shows {count}");
}

#[then(expr = "the window comes to show {int} pixels of {word}")]
fn comes_to_show(scenario: &mut Scenario, least: usize, hex: String) {
    assert!((0..60).any(|_| count(scenario, &hex) >= least));
}

fn count(scenario: &Scenario, hex: &str) -> usize {
    scenario.game().frame().pixels().filter(|&&pixel| pixel == colour(hex)).count()
}

#[then(regex = "^the hero's blue coat is (seen|hidden)$")]
fn coat(scenario: &mut Scenario, expected: String) {
    let feet = position(actor(&scenario.game().state(), "hero"));
    let is_blue = |&Rgb([red, green, blue]): &Rgb<u8>| {
        blue > 110 && blue.saturating_sub(red) > 45 && blue > green
    };
    let chest = Rect::new(feet + Vec2::new(-12.0, -45.0), Vec2::new(24.0, 30.0));
    let is_as_expected = |_| {
        (Frame::of(scenario).within(chest).filter(is_blue).count() > 40) == (expected == "seen")
    };
    // A roof takes a moment to fade.
    assert!((0..10).any(is_as_expected));
}

#[then(expr = "the hero looks like the portrait {string}")]
fn like_portrait(scenario: &mut Scenario, file: String) {
    let portrait =
        image::open(scenario.campaign.root().join(file)).expect("a picture").into_rgba8();
    let frame = Frame::of(scenario);
    let feet = position(actor(&scenario.game().state(), "hero"));
    let solid = portrait.enumerate_pixels().filter(|(.., pixel)| pixel.0[3] == u8::MAX);
    let gaps: Vec<_> = (solid.map(|(x, y, pixel)| {
        let shown = frame.at(feet + Vec2::new(x as f32 - 79.5, y as f32 - 120.6));
        (0..3).map(|channel| shown.0[channel].abs_diff(pixel.0[channel])).max()
    }))
    .collect();
    // The figure in the game sways a little.
    let alike = gaps.iter().filter(|&&gap| gap < Some(24)).count();
    assert!(alike * 10 > gaps.len() * 7, "{alike} of {} pixels are alike", gaps.len());
}

#[then(expr = "{string} is a picture of {int} by {int}")]
fn picture(scenario: &mut Scenario, file: String, width: u32, height: u32) {
    let image = image::open(scenario.campaign.root().join(file)).expect("a picture").into_rgb8();
    assert_eq!(image.dimensions(), (width, height));
    assert_ne!(image[(width / 2, height / 2)], Rgb([0, 0, 0]));
}

#[given(expr = "I paint {string} in {word}")]
#[when(expr = "I paint {string} in {word}")]
fn paint(scenario: &mut Scenario, file: String, hex: String) {
    RgbImage::from_pixel(64, 64, colour(&hex))
        .save(scenario.campaign.root().join(file))
        .expect("a writable file");
}

#[then(expr = "the map at {float},{float} turns {word}")]
fn turns(scenario: &mut Scenario, x: f32, y: f32, hex: String) {
    let is_near = |_| {
        Frame::of(scenario)
            .at(Vec2::new(x, y))
            .0
            .iter()
            .zip(colour(&hex).0)
            .all(|(shown, wanted)| shown.abs_diff(wanted) < 50)
    };
    assert!((0..30).any(is_near), "it is {:?}", Frame::of(scenario).at(Vec2::new(x, y)));
}
