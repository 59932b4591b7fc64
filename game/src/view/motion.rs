//! How a miniature moves: like a piece pushed along a table.

use glam::{Mat4, Vec2, Vec3};
use std::f32::consts::{PI, TAU};

const HOP_HEIGHT: f32 = 0.14;
/// In radians a second; there are two hops in each turn.
const HOP_RATE: f32 = 10.0;
const ROLL: f32 = 0.09;
const SWAY: f32 = 0.025;
const SWAY_RATE: f32 = 1.7;
/// Swaying in steps lets the atlas keep a resting figure's picture between them.
const SWAY_STEPS_A_SECOND: f32 = 10.0;
/// In radians a second.
const TURN_RATE: f32 = 11.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    /// Zero faces the viewer.
    yaw: f32,
    /// Zero at rest.
    hop_phase: f32,
    sway_seconds: f32,
}

impl Motion {
    /// Figures with different `offset`s sway out of step.
    pub(super) fn new(facing: Vec2, offset: f32) -> Self {
        Self { yaw: yaw_of(facing), hop_phase: 0.0, sway_seconds: offset }
    }

    pub(super) fn advance(&mut self, facing: Vec2, is_moving: bool, seconds: f32) {
        let turn = (yaw_of(facing) - self.yaw + PI).rem_euclid(TAU) - PI;
        let most = TURN_RATE * seconds;
        self.yaw = if turn.abs() <= most { yaw_of(facing) } else { self.yaw + most.copysign(turn) };

        let next = self.hop_phase + HOP_RATE * seconds;
        let has_landed =
            self.hop_phase == 0.0 || (next / PI).floor() > (self.hop_phase / PI).floor();
        self.hop_phase = if !is_moving && has_landed { 0.0 } else { next % TAU };
        self.sway_seconds = (self.sway_seconds + seconds) % (TAU / SWAY_RATE);
    }

    /// Where the pedestal is, and where the figure on it is.
    pub(super) fn placements(&self) -> (Mat4, Mat4) {
        let swing = self.hop_phase.sin();
        let pedestal = Mat4::from_translation(Vec3::Y * swing.abs() * HOP_HEIGHT)
            * Mat4::from_rotation_y(self.yaw)
            * Mat4::from_rotation_z(swing * ROLL);
        let step = (self.sway_seconds * SWAY_STEPS_A_SECOND).floor() / SWAY_STEPS_A_SECOND;
        (pedestal, pedestal * Mat4::from_rotation_z((step * SWAY_RATE).sin() * SWAY))
    }
}

fn yaw_of(facing: Vec2) -> f32 {
    facing.x.atan2(facing.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_turns_to_face_its_way_and_lands_when_it_stops() {
        let mut motion = Motion::new(Vec2::Y, 0.0);
        for frame in 0..60 {
            motion.advance(Vec2::X, frame < 25, 1.0 / 60.0);
        }
        let (pedestal, _) = motion.placements();
        assert!(pedestal.transform_point3(Vec3::Z).abs_diff_eq(Vec3::X, 1e-5));
    }
}
