//! A boat race down a river of rocks.

use super::mode::{Mode, ModeSetup};
use crate::{dice::Dice, message};
use rushlight_content::{Message, Weather};
use rushlight_nav::Vec2;

/// How near a rock's middle the boat strikes it, along the river and across it, in pixels.
const STRIKE: Vec2 = Vec2::new(72.0, 34.0);
/// How far from the open channel a rock must lie.
const CHANNEL: f32 = 85.0;
/// In pixels a second.
const STEERING: f32 = 300.0;
const CLEAR_START: f32 = 900.0;
const HULL: u32 = 3;

/// A race in progress. x runs downstream, and y across from the middle of the river.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    /// Where the boat is.
    pub boat: Vec2,
    /// The rocks that have not been struck, in order.
    pub rocks: Vec<Vec2>,
    /// Where the far landing is.
    pub length: f32,
    /// How many more rocks it takes to sink the boat.
    pub hull: u32,
    /// Seconds since it last struck one.
    pub since_strike: f32,
    /// What the sky is doing.
    pub weather: Weather,
    speed: f32,
    aim: f32,
}

impl Race {
    /// From the middle of the river to either bank, in pixels.
    pub const HALF_WIDTH: f32 = 200.0;

    /// It takes the settings `length` and `speed`, in pixels and pixels a second.
    pub(super) fn new(setup: &ModeSetup) -> Self {
        let setting = |name: &str, usual: f32, least: f32, most: f32| {
            setup.settings.get(name).unwrap_or(&usual).clamp(least, most)
        };
        let hardness = setup.difficulty as f32;
        let length = setting("length", 6000.0, 1000.0, 100_000.0);
        let speed = setting("speed", 270.0 + 20.0 * hardness, 50.0, 2000.0);
        let mut dice = Dice::new(setup.seed, "race");
        let mut rocks = Vec::new();
        let mut channel = 0.0f32;
        let mut sway = 1.0;
        let gap = (460.0 - 20.0 * hardness).max(200.0);
        for row in 0..((length - CLEAR_START - gap) / gap).max(0.0) as u32 {
            // The channel moves no further than the boat can between two rows, so every race can be won.
            let reach = STEERING * (gap - 2.0 * STRIKE.x) / speed * 0.6;
            let edge = Self::HALF_WIDTH - 50.0;
            // It swings from bank to bank, so that holding a straight course cannot win.
            sway = if channel.abs() >= edge || dice.between(0.0..1.0) < 0.15 {
                -channel.signum()
            } else {
                sway
            };
            channel = (channel + sway * dice.between(0.5..1.0) * reach).clamp(-edge, edge);
            for lane in -3..=3i8 {
                let rock = Vec2::new(
                    CLEAR_START + row as f32 * gap + dice.between(-20.0..20.0),
                    f32::from(lane) * 62.0 + dice.between(-8.0..8.0),
                );
                if dice.chance(0.75 + hardness * 0.025) && (rock.y - channel).abs() > CHANNEL {
                    rocks.push(rock);
                }
            }
        }
        Self {
            boat: Vec2::ZERO,
            rocks,
            length,
            hull: HULL,
            since_strike: f32::MAX,
            weather: setup.weather,
            speed,
            aim: 0.0,
        }
    }
}

impl Mode for Race {
    fn tick(&mut self, seconds: f32) -> Option<bool> {
        let wind = match self.weather {
            Weather::Storm => 34.0,
            Weather::Rain | Weather::Snow => 18.0,
            _ => 0.0,
        };
        let goal = (self.aim * Self::HALF_WIDTH + (self.boat.x / 260.0).sin() * wind)
            .clamp(-Self::HALF_WIDTH, Self::HALF_WIDTH);
        self.boat += Vec2::new(
            self.speed * seconds,
            (goal - self.boat.y).clamp(-STEERING * seconds, STEERING * seconds),
        );
        self.since_strike += seconds;
        let struck =
            self.rocks.extract_if(.., |rock| ((*rock - self.boat) / STRIKE).length() < 1.0).count();
        if struck > 0 && self.since_strike > 0.4 {
            self.hull = self.hull.saturating_sub(1);
            self.since_strike = 0.0;
        }
        (self.hull == 0 || self.boat.x >= self.length).then_some(self.hull > 0)
    }

    fn steer(&mut self, toward: f32) {
        self.aim = toward;
    }

    fn message(&self) -> Message {
        let percent = (self.boat.x / self.length * 100.0).round() as i32;
        message::race_status(self.hull, HULL, percent)
    }
}
