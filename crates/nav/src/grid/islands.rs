//! Which open cells are joined to which, so that a hopeless search never starts.

use super::Bitmap;
use crate::Cell;
use glam::{Vec2, ivec2};
use std::ops::Range;

/// Names one connected piece of open ground.
pub(crate) type Island = u32;

/// Open cells side by side in one row.
#[derive(Clone, Debug)]
struct Run {
    columns: Range<i32>,
    island: Island,
}

#[derive(Clone, Debug)]
pub(crate) struct Islands {
    runs: Vec<Run>,
    /// Each row's share of `runs`.
    rows: Vec<Range<usize>>,
}

impl Islands {
    /// No step cuts a corner, so runs join exactly when they share a column.
    pub(crate) fn new(blocked: &Bitmap) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        let mut rows: Vec<Range<usize>> = Vec::new();
        for y in 0..blocked.size().y {
            let first = runs.len();
            let mut above = rows.last().cloned().unwrap_or_default();
            let mut x = 0;
            while x < blocked.size().x {
                let end = blocked.next_set(ivec2(x, y));
                if end > x {
                    let run = runs.len();
                    runs.push(Run { columns: x..end, island: run as Island });
                    above.start += runs[above.clone()].partition_point(|run| run.columns.end <= x);
                    let touching =
                        runs[above.clone()].partition_point(|run| run.columns.start < end);
                    for other in above.clone().take(touching) {
                        let a = root(&mut runs, run);
                        let b = root(&mut runs, other);
                        runs[a.max(b)].island = a.min(b) as Island;
                    }
                }
                x = end + 1;
            }
            rows.push(first..runs.len());
        }
        for run in 0..runs.len() {
            runs[run].island = root(&mut runs, run) as Island;
        }
        Self { runs, rows }
    }

    /// The island of an open cell.
    pub(crate) fn of(&self, cell: Cell) -> Option<Island> {
        let row = &self.runs[self.rows.get(cell.y as usize)?.clone()];
        let run = row.get(row.partition_point(|run| run.columns.end <= cell.x))?;
        run.columns.contains(&cell.x).then_some(run.island)
    }

    /// The open cells whose centres are equally nearest to `point`, on one island or on any.
    pub(crate) fn nearest(&self, point: Vec2, island: Option<Island>) -> Vec<Cell> {
        let is_wanted = |found: Island| island.is_none_or(|wanted| found == wanted);
        let under = point.floor().as_ivec2();
        if !point.is_finite() {
            return Vec::new();
        }
        if self.of(under).is_some_and(is_wanted) {
            return vec![under];
        }
        // Squares of far-off points overflow an `f32`.
        let gap = |cell: Cell| (cell.as_dvec2() + 0.5).distance(point.as_dvec2());
        let mut nearest = Vec::new();
        let mut least = f64::INFINITY;
        let last_row = self.rows.len() as i32 - 1;
        let middle = under.y.clamp(0, last_row);
        for rows in
            [&mut (middle..=last_row) as &mut dyn Iterator<Item = i32>, &mut (0..middle).rev()]
        {
            for y in rows {
                if (f64::from(y) + 0.5 - f64::from(point.y)).abs() > least + TIE {
                    break;
                }
                let row = &self.runs[self.rows[y as usize].clone()];
                for run in row.iter().filter(|run| is_wanted(run.island)) {
                    let cell = ivec2(under.x.clamp(run.columns.start, run.columns.end - 1), y);
                    if gap(cell) < least - TIE {
                        nearest = vec![cell];
                        least = gap(cell);
                    } else if gap(cell) <= least + TIE && nearest.len() < MOST_TIES {
                        nearest.push(cell);
                    }
                }
            }
        }
        nearest
    }
}

/// Distances closer than this, in cells, are equal.
const TIE: f64 = 1e-3;

/// Each tie costs a search. A ring round a point has fewer than this on any real map.
const MOST_TIES: usize = 32;

/// Union-find, in which a run's `island` points at an earlier run until all are labelled.
fn root(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].island as usize != run {
        runs[run].island = runs[runs[run].island as usize].island;
        run = runs[run].island as usize;
    }
    run
}
