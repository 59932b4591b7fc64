//! Islands: the connected components of the open cells. A search runs only within one island, so it
//! never explores the whole map to learn that its goal cannot be reached.
//!
//! Each row is split into runs of open cells. No step cuts a corner, so runs in neighbouring rows
//! are connected exactly when they share a column. One pass from the top merges such runs with
//! union-find, and a second labels every run with its root. Finding a cell's island is then a
//! binary search among the runs of its row.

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
    /// The range of `runs` that lies in each row.
    rows: Vec<Range<usize>>,
}

impl Islands {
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
                    // Skip the runs above that end before this one, and merge those that overlap
                    // it.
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
        if run.columns.contains(&cell.x) { Some(run.island) } else { None }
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
        // Scan rows outward from the point, until a row is further off than the best cell so far.
        let mut downward = middle..=last_row;
        let mut upward = (0..middle).rev();
        for rows in [&mut downward as &mut dyn Iterator<Item = i32>, &mut upward] {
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

/// Finds a run's union-find root, with path halving. Until runs are labelled, `island` is the index
/// of a run's parent.
fn root(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].island as usize != run {
        runs[run].island = runs[runs[run].island as usize].island;
        run = runs[run].island as usize;
    }
    run
}
