//! Steers the boat in a race.

use rushlight_sim::{Race, World};
use std::any::Any;

/// Where to steer, if there is a race: for the middle of the widest gap in the next row of rocks.
pub(super) fn steering(world: &World) -> Option<f32> {
    let race = (world.ruling_mode()? as &dyn Any).downcast_ref::<Race>()?;
    let ahead = race.rocks.iter().filter(|rock| rock.x > race.boat.x - 70.0);
    let row = ahead.clone().map(|rock| rock.x).fold(f32::INFINITY, f32::min);
    let rocks = Vec::from_iter(ahead.filter(|rock| rock.x < row + 60.0));
    let merit = |toward: f32| {
        let y = toward * Race::HALF_WIDTH;
        rocks.iter().map(|rock| (rock.y - y).abs()).fold(85.0, f32::min)
            - (y - race.boat.y).abs() * 0.05
    };
    let choices = (-10..=10i8).map(|tenth| f32::from(tenth) / 10.0);
    choices.max_by(|a, b| merit(*a).total_cmp(&merit(*b)))
}
