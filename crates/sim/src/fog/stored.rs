//! A fog as a save holds it.

use super::Fog;
use rushlight_nav::{GridSpec, Rect, Vec2};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StoredFog {
    area: (Vec2, Vec2),
    /// Runs of equally explored cells, each as two hex digits for the value and two for the length.
    explored: String,
    viewers: Vec<Vec2>,
}

impl StoredFog {
    pub(crate) fn of(fog: &Fog) -> Self {
        let runs = fog.cells.chunk_by(|a, b| a[0] == b[0]).flat_map(|run| run.chunks(255));
        let explored = runs.map(|run| format!("{:02x}{:02x}", run[0][0], run.len())).collect();
        Self { area: (fog.area().min, fog.area().max), explored, viewers: fog.last_look.0.clone() }
    }

    /// Where the party stood when sight was last worked out.
    pub(crate) fn viewers(&self) -> Vec<Vec2> {
        self.viewers.clone()
    }

    /// There is none if it is damaged.
    pub(crate) fn restore(&self) -> Option<Fog> {
        let mut spec = GridSpec::new(Rect { min: self.area.0, max: self.area.1 });
        spec.cell_size = Fog::CELL;
        let mut fog = spec.cells().ok().map(|_| Fog::new(spec.area))?;
        fog.last_look.0 = self.viewers();
        let mut cells = fog.cells.iter_mut();
        for run in self.explored.as_bytes().chunks(4) {
            let [value, length] =
                u16::from_str_radix(str::from_utf8(run).ok()?, 16).ok()?.to_be_bytes();
            cells.by_ref().take(length.into()).for_each(|cell| cell[0] = value);
        }
        Some(fog)
    }
}
