//! A fog as a save holds it.

use super::format2::StoredFog;
use crate::fog::Fog;
use rushlight_nav::{Rect, Vec2};

pub(super) fn store(fog: &Fog) -> StoredFog {
    let runs = fog.cells().chunk_by(|a, b| a[0] == b[0]).flat_map(|run| run.chunks(255));
    StoredFog {
        area: (fog.area().min.into(), fog.area().max.into()),
        explored: runs.map(|run| format!("{:02x}{:02x}", run[0][0], run.len())).collect(),
        viewers: fog.viewers().iter().map(|&viewer| viewer.into()).collect(),
    }
}

/// There is none if it is not a fog that [`store`] could have written.
pub(super) fn restore(stored: &StoredFog) -> Option<Fog> {
    let mut explored = Vec::new();
    for run in stored.explored.as_bytes().chunks(4) {
        let [value, length] =
            u16::from_str_radix(str::from_utf8(run).ok()?, 16).ok()?.to_be_bytes();
        explored.push((value, usize::from(length)));
    }
    let area = Rect { min: stored.area.0.into(), max: stored.area.1.into() };
    let cells = explored.into_iter().flat_map(|(value, length)| std::iter::repeat_n(value, length));
    Fog::remembered(area, cells, stored.viewers.iter().copied().map(Vec2::from).collect()).ok()
}
