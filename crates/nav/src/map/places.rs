//! Where each member of a group should stand.

use crate::{NavMap, search::neighbours};
use glam::{Vec2, vec2};
use pathfinding::prelude::{Matrix, dijkstra_reach, kuhn_munkres_min};

/// Cells looked at for each place wanted, which keeps a search for room local.
const CELLS_PER_PLACE: usize = 1024;

impl NavMap {
    /// A place round `goal` for each of `members`, `spacing` apart. The first member gets the goal.
    ///
    /// They form up behind the leader where there is room. Otherwise they take the places nearest
    /// the goal by walking, so that nobody is sent to the far side of a wall.
    pub fn formation(
        &mut self,
        members: &[Vec2],
        goal: Vec2,
        spacing: f32,
        radius: f32,
    ) -> Vec<Vec2> {
        let Some((&leader, followers)) = members.split_first() else {
            return Vec::new();
        };
        let way = [&[leader], &self.find_path(leader, goal, radius).points[..]].concat();
        let front = way[way.len() - 1];
        let before = way.iter().rfind(|point| point.distance(front) > spacing).unwrap_or(&leader);
        let heading = (front - *before).normalize_or(Vec2::Y);

        let mut places: Vec<_> = (1..members.len())
            .map(|rank| front + heading.rotate(wedge_offset(rank)) * spacing)
            .collect();
        let cost = self.cost_at(front);
        let wedge_fits = places
            .iter()
            .all(|&place| self.line_clear(front, place, radius) && self.cost_at(place) <= cost);
        if !wedge_fits {
            places = self.room_around(front, followers.len(), spacing, radius);
        }
        // Assign places by least total squared distance, so that followers do not cross over.
        let effort = |(member, place): (usize, usize)| {
            followers[member].distance_squared(places[place]).min(1e12) as i64
        };
        let (_, choices) =
            kuhn_munkres_min(&Matrix::from_fn(followers.len(), followers.len(), effort));
        [goal].into_iter().chain(choices.into_iter().map(|place| places[place])).collect()
    }

    /// The `count` places nearest to `centre` by walking. Where there is no more room they repeat.
    fn room_around(&mut self, centre: Vec2, count: usize, spacing: f32, radius: f32) -> Vec<Vec2> {
        let mut taken = vec![centre];
        if let Some(grid) = self.grid_at(centre, radius)
            && let Some(start) = grid.cell_at(centre)
        {
            for reached in
                dijkstra_reach(&start, |&cell| neighbours(grid, cell)).take(count * CELLS_PER_PLACE)
            {
                let place = grid.spec().cell_area(reached.node).centre();
                if taken.len() > count {
                    break;
                } else if taken.iter().all(|other| other.distance(place) >= spacing) {
                    taken.push(place);
                }
            }
        }
        taken.into_iter().cycle().skip(1).take(count).collect()
    }
}

/// The place of member `rank` in a wedge, in spacings: x is ahead of the leader and y is to the
/// side.
fn wedge_offset(rank: usize) -> Vec2 {
    // Row n holds n + 1 members, so this inverts the triangular numbers.
    let row = ((8 * rank + 1).isqrt() - 1) / 2;
    let column = rank - row * (row + 1) / 2;
    // The middle of a row is filled last, so that the wedge is even with any number.
    let across = if column.is_multiple_of(2) { column / 2 } else { row - column / 2 };
    vec2(-(row as f32) * 0.9, across as f32 - row as f32 / 2.0)
}
