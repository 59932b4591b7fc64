//! Weather and daylight.

use glam::Vec3;
use rushlight_content::{Region, Weather};
use std::ops::Range;

/// The share of sight that mist leaves.
pub(crate) const SIGHT_IN_MIST: f32 = 0.75;
/// The share of light that a storm leaves.
const LIGHT_IN_STORM: f32 = 0.8;
/// The light out of doors at some hours. It changes evenly between them.
const DAYLIGHT: [(f32, [f32; 3]); 8] = [
    (0.0, [0.4, 0.46, 0.7]),
    (4.5, [0.4, 0.46, 0.7]),
    (6.0, [0.95, 0.76, 0.7]),
    (7.5, [1.0; 3]),
    (17.0, [1.0; 3]),
    (19.0, [1.0, 0.74, 0.58]),
    (21.0, [0.4, 0.46, 0.7]),
    (24.0, [0.4, 0.46, 0.7]),
];

/// The hours at which the sun rises and sets.
const DAY: Range<f32> = 6.0..20.0;

pub(crate) fn is_night(hour: f32) -> bool {
    !DAY.contains(&hour)
}

/// The weather of the first of `regions` whose sky is not clear.
pub(crate) fn weather<'a>(regions: impl IntoIterator<Item = &'a Region>) -> Weather {
    let mut weathers = regions.into_iter().map(|region| region.weather);
    weathers.find(|&weather| weather != Weather::Clear).unwrap_or_default()
}

/// The weather in a place that is within all of `regions`, the innermost first. A roof keeps out that of the rest.
pub(crate) fn weather_within(regions: &[&Region]) -> Weather {
    let roof = regions.iter().position(|region| region.kind.is_indoors());
    weather(regions[..roof.map_or(regions.len(), |roof| roof + 1)].iter().copied())
}

/// The light at `hour` in a place that is within all of `regions`, the innermost first.
pub(crate) fn light(regions: &[&Region], hour: f32) -> Vec3 {
    let tint = regions.iter().find_map(|region| region.light);
    let mut light = tint.map_or(Vec3::ONE, |tint| Vec3::from(tint.0.map(f32::from)) / 255.0);
    if !regions.iter().any(|region| region.kind.is_indoors()) {
        light *= daylight(hour);
    }
    if weather_within(regions) == Weather::Storm {
        light *= LIGHT_IN_STORM;
    }
    light
}

fn daylight(hour: f32) -> Vec3 {
    match DAYLIGHT.array_windows().find(|[_, (until, _)]| hour <= *until) {
        Some([(from, early), (until, late)]) => {
            Vec3::from(*early).lerp((*late).into(), (hour - from) / (until - from))
        }
        None => Vec3::ONE,
    }
}
