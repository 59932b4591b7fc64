//! Agents who cross each other's ways among pillars.

use rushlight_nav::{AgentSettings, Crowd, GridSpec, NavMap, Rect, Shape, Vec2, Walkable};

/// Each agent has a square of this side to itself, in pixels.
const ROOM: f32 = 70.0;
const TICKS: u32 = 240;

/// What it takes to plan a walk for each of `count` agents and run for four seconds.
pub(crate) fn tick_seconds(count: u32) -> f64 {
    let columns = count.isqrt() + 1;
    let home = |index: u32| {
        Vec2::new((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5) * ROOM
    };
    let mut walkable = Walkable::default();
    let side = Vec2::splat(columns as f32 * ROOM);
    walkable.regions.push(GridSpec::new(Rect::new(Vec2::ZERO, side)));
    walkable
        .obstacles
        .extend((0..count).step_by(7).map(|index| Shape::circle(home(index) + ROOM / 2.0, 14.0)));
    let mut map = NavMap::new(walkable).expect("a usable size");
    crate::seconds(|| {
        let mut crowd = Crowd::default();
        for index in 0..count {
            let agent = crowd.add(home(index), AgentSettings::default());
            // A walk that would leave the map goes the other way, so that the density holds.
            let walk = Vec2::from_angle(index as f32 * 2.4) * 380.0;
            let ahead = home(index) + walk;
            let behind = home(index) - walk;
            crowd.set_target(
                &mut map,
                agent,
                Vec2::select(ahead.cmpgt(Vec2::ZERO) & ahead.cmplt(side), ahead, behind),
            );
        }
        (0..TICKS).for_each(|_| drop(crowd.tick(&mut map, 1.0 / 60.0)));
    })
}
