//! How a miniature moves: like a piece pushed along a table.

use crate::{Model, clips::Clip, studio::FEET};
use glam::{Affine2, Mat4, Vec2, Vec3, vec3};
use std::{
    f32::consts::{PI, TAU},
    sync::Arc,
};

/// As a share of the sprite's size.
const HOP_HEIGHT: f32 = 0.075;
/// In radians a second; there are two hops in each turn.
const HOP_RATE: f32 = 10.0;
const ROLL: f32 = 0.07;
const SWAY: f32 = 0.025;
const SWAY_RATE: f32 = 1.7;
/// Swaying in steps, each under half a pixel at the head, lets a figure's picture be kept between them.
const SWAY_STEP: f32 = 0.005;
/// In radians a second.
const TURN_RATE: f32 = 11.0;
/// Turning in steps lets the picture be kept while a figure is only jostled.
const TURN_STEP: f32 = TAU / 64.0;
const SWING_SECONDS: f32 = 0.45;
const TOPPLE_SECONDS: f32 = 0.45;
/// A clock starts again after this many seconds, before it grows too coarse to count a frame.
const LONGEST_CLOCK: f32 = 3600.0;

/// A miniature's pose, which follows what its actor does. By default it rests, facing the viewer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    /// The turn round the vertical axis, in radians. Zero faces the viewer.
    yaw: f32,
    /// The phase of the hop, in radians. Zero at rest.
    hop_phase: f32,
    sway_seconds: f32,
    /// The share of a weapon swing that is left, from one down to zero.
    swing_left: f32,
    /// How far the figure has fallen, from zero when upright to one when lying.
    toppled: f32,
    /// The clocks of a model's own animations. There are none until it has been advanced.
    clocks: Option<Clocks>,
}

/// The seconds since a figure began each thing that it is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Clocks {
    standing: f32,
    walking: Option<f32>,
    striking: Option<f32>,
    falling: Option<f32>,
}

/// Where the parts of a figure go.
pub(crate) struct Pose {
    pub(crate) pedestal: Mat4,
    pub(crate) body: Mat4,
    /// The weapon's rotation round the hand that holds it.
    pub(crate) weapon: Mat4,
    /// See [`Figure::hop`](crate::Figure::hop).
    pub(crate) hop: Affine2,
}

impl Motion {
    /// `facing` is on the map, with y toward the viewer. Figures with different `offset`s sway out of step.
    pub fn new(facing: Vec2, offset: f32) -> Self {
        Self { yaw: yaw_of(facing), sway_seconds: offset, ..Self::default() }
    }

    /// Begins a blow.
    pub fn swing(&mut self) {
        self.swing_left = 1.0;
        self.clocks.get_or_insert_default().striking = Some(0.0);
    }

    /// Stops the swaying, until it is next advanced. Each change of pose is drawn anew, and a crowd in a fight has
    /// changes enough.
    pub fn brace(&mut self) {
        self.sway_seconds = 0.0;
    }

    /// Moves on by `seconds`.
    pub fn advance(&mut self, facing: Vec2, is_moving: bool, is_down: bool, seconds: f32) {
        let turn = (yaw_of(facing) - self.yaw + PI).rem_euclid(TAU) - PI;
        let most = TURN_RATE * seconds;
        self.yaw = if turn.abs() <= most { yaw_of(facing) } else { self.yaw + most.copysign(turn) };

        let next = self.hop_phase + HOP_RATE * seconds;
        let has_landed =
            self.hop_phase == 0.0 || (next / PI).floor() > (self.hop_phase / PI).floor();
        self.hop_phase = if (is_down || !is_moving) && has_landed { 0.0 } else { next % TAU };
        if !is_down {
            self.sway_seconds = (self.sway_seconds + seconds) % (TAU / SWAY_RATE);
        }
        self.swing_left = (self.swing_left - seconds / SWING_SECONDS).max(0.0);
        let clocks =
            self.clocks.get_or_insert(Clocks { standing: self.sway_seconds, ..Clocks::default() });
        let run = |clock: Option<f32>, is_on| {
            if is_on { Some(clock.map_or(0.0, |since| since + seconds)) } else { None }
        };
        *clocks = Clocks {
            standing: (clocks.standing + seconds) % LONGEST_CLOCK,
            walking: run(clocks.walking, is_moving),
            striking: run(clocks.striking, clocks.striking.is_some() && !is_moving),
            falling: run(clocks.falling, is_down),
        };
        let fall_seconds = if is_down { seconds } else { -seconds };
        self.toppled = (self.toppled + fall_seconds / TOPPLE_SECONDS).clamp(0.0, 1.0);
    }

    /// The pose that `model`'s own animations give it now, and this motion without what they stand in for.
    pub(crate) fn animate(mut self, model: &Arc<Model>) -> (Arc<Model>, Self) {
        let Some(clocks) = self.clocks else { return (model.clone(), self) };
        let clip = |clip| model.clips.get(&clip);
        let stills = [
            (Clip::Idle, &mut self.sway_seconds),
            (Clip::Walk, &mut self.hop_phase),
            (Clip::Attack, &mut self.swing_left),
            (Clip::Fall, &mut self.toppled),
        ];
        for (_, phase) in stills.into_iter().filter(|(own, _)| clip(*own).is_some()) {
            *phase = 0.0;
        }
        let blow =
            clip(Clip::Attack).zip(clocks.striking).filter(|(poses, since)| *since < poses.seconds);
        let pose = if let Some(since) = clocks.falling {
            clip(Clip::Fall).map(|poses| poses.once(since))
        } else if let Some((poses, since)) = blow {
            Some(poses.once(since))
        } else if let Some((poses, since)) = clip(Clip::Walk).zip(clocks.walking) {
            Some(poses.looped(since))
        } else {
            clip(Clip::Idle).map(|poses| poses.looped(clocks.standing))
        };
        (pose.unwrap_or(model).clone(), self)
    }

    /// Whether `model` is going down by an animation of its own, which only the gear on its bones can follow.
    pub(crate) fn plays_fall_of(&self, model: &Model) -> bool {
        self.clocks.is_some_and(|clocks| clocks.falling.is_some())
            && model.clips.contains_key(&Clip::Fall)
    }

    /// This motion, turned to face the viewer.
    pub(crate) fn unturned(self) -> Self {
        Self { yaw: 0.0, ..self }
    }

    pub(crate) fn pose(&self) -> Pose {
        // It falls ever faster, across the picture whichever way it faces, so that it stays in the frame.
        let fall = self.toppled.powi(2);
        let topple = Mat4::from_translation(vec3(0.42, 0.26, 0.0) * fall)
            * Mat4::from_rotation_z(fall * 1.62);
        // The weapon is drawn back, and then comes down a good deal further.
        let progress = if self.swing_left > 0.0 { 1.0 - self.swing_left } else { 0.0 };
        let blow = -(progress * TAU).sin() * progress;
        let stride = self.hop_phase.sin();
        let pedestal = topple
            * Mat4::from_rotation_y((self.yaw / TURN_STEP).round() * TURN_STEP)
            * Mat4::from_translation(Vec3::Z * blow * 0.16);
        let lean = ((self.sway_seconds * SWAY_RATE).sin() * SWAY / SWAY_STEP).round() * SWAY_STEP;
        Pose {
            pedestal,
            body: pedestal
                * Mat4::from_rotation_z(lean)
                * Mat4::from_rotation_y(blow * 0.6)
                * Mat4::from_rotation_x(blow * 0.25),
            weapon: Mat4::from_rotation_x(blow * 1.9),
            hop: Affine2::from_angle_translation(
                stride * ROLL,
                FEET - Vec2::Y * stride.abs() * HOP_HEIGHT,
            ) * Affine2::from_translation(-FEET),
        }
    }
}

pub(crate) fn yaw_of(facing: Vec2) -> f32 {
    facing.x.atan2(facing.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(is_moving: bool, is_down: bool, motion: &mut Motion) -> Vec<Pose> {
        let frame = |_| {
            motion.advance(Vec2::X, is_moving, is_down, 1.0 / 60.0);
            motion.pose()
        };
        (0..60).map(frame).collect()
    }

    #[test]
    fn a_figure_hops_turns_to_face_its_way_and_lands_when_it_stops() {
        let mut motion = Motion::default();
        let walk = frames(true, false, &mut motion);
        let heights = walk.iter().map(|pose| FEET.y - pose.hop.transform_point2(FEET).y);
        assert!((heights.fold(0.0, f32::max) - HOP_HEIGHT).abs() < 1e-3);
        assert_eq!(walk[30].pedestal, walk[59].pedestal, "a hop needs no new picture");
        let landed = frames(false, false, &mut motion).pop().unwrap();
        assert!(landed.pedestal.transform_point3(Vec3::Z).abs_diff_eq(Vec3::X, 1e-5));
        assert_eq!(landed.hop, Affine2::IDENTITY);
    }

    #[test]
    fn a_resting_figure_changes_a_few_times_a_second_and_a_fallen_one_never() {
        let changes =
            |poses: Vec<Pose>| poses.windows(2).filter(|pair| pair[0].body != pair[1].body).count();
        let mut motion = Motion::new(Vec2::X, 0.05);
        for _second in 0..4 {
            assert!((3..=10).contains(&changes(frames(false, false, &mut motion))));
        }
        let fallen = frames(false, true, &mut motion).pop().unwrap();
        assert!(fallen.body.transform_point3(Vec3::Y).y < 0.3);
        assert_eq!(changes(frames(false, true, &mut motion)), 0);
    }

    #[test]
    fn a_swing_brings_the_weapon_forward_and_back() {
        let mut motion = Motion::default();
        motion.swing();
        let reach: Vec<_> =
            frames(false, false, &mut motion).iter().map(|pose| pose.weapon.y_axis.z).collect();
        assert!(reach.iter().any(|&z| z > 0.9) && reach[59] == 0.0);
    }
}
