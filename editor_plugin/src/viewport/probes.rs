//! Asks the game's own code for a path, or for what is in sight.

use crate::ui::{AMBER, CYAN, Marks, PAPER};
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_content::Options;
use rushlight_nav::{NavMap, Rect};
use rushlight_sim::{Fog, Layout};

#[derive(Default)]
pub(super) struct ProbeResult {
    pub(super) words: String,
    /// From cell to cell, and straightened.
    paths: [Vec<Vec2>; 2],
    seen: Vec<Rect>,
}

impl ProbeResult {
    pub(super) fn path(layout: &Layout, [from, to]: [Vec2; 2], body: f32) -> Option<Self> {
        let mut map = layout.map().ok()?;
        let mut stepped = map.walkable().clone();
        stepped.regions.iter_mut().for_each(|spec| spec.cell_steps = true);
        let paths =
            [NavMap::new(stepped).ok()?.find_path(from, to, body), map.find_path(from, to, body)];
        let outcome = if paths[1].reached { "" } else { "No way; the nearest is " };
        Some(Self {
            words: format!(
                "{outcome}{:.0} px, or {:.0} by cells",
                paths[1].length(from),
                paths[0].length(from)
            ),
            paths: paths.map(|path| [vec![from], path.points].concat()),
            seen: Vec::new(),
        })
    }

    pub(super) fn sight(layout: &Layout, from: Vec2) -> Option<Self> {
        let fog = layout.sight_from(from, Options::default().sight).ok()?;
        let mut seen = Vec::new();
        let is_seen = |cell: &[u8; 2]| cell[1] > 64;
        for (row, y) in fog.cells().chunks(fog.size().x.max(1) as usize).zip(0u16..) {
            let mut corner = fog.area().min + Vec2::Y * f32::from(y) * Fog::CELL;
            for run in row.chunk_by(|a, b| is_seen(a) == is_seen(b)) {
                let area = Rect::new(corner, vec2(run.len() as f32, 1.0) * Fog::CELL);
                seen.extend(is_seen(&run[0]).then_some(area));
                corner.x = area.max.x;
            }
        }
        let is_in_sight = |at: Vec2| seen.iter().any(|area| area.contains(at));
        let people = layout
            .npc_spawns
            .iter()
            .map(|post| post.position)
            .chain(layout.creature_spawns.iter().map(|den| den.position));
        Some(Self {
            words: format!("{} in sight", people.filter(|&at| is_in_sight(at)).count()),
            paths: [Vec::new(), vec![from]],
            seen,
        })
    }

    pub(super) fn draw(&self, marks: &mut Marks) {
        self.seen
            .iter()
            .for_each(|area| marks.fill(&area.corners(), Color::from_rgba(255, 250, 170, 110)));
        marks.line(&self.paths[0], 2.0, AMBER);
        marks.line(&self.paths[1], 3.0, CYAN);
        if let Some(&end) = self.paths[1].last() {
            marks.label(end, 10.0, &[(&self.words, PAPER)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rushlight_nav::Shape;
    use rushlight_sim::Obstacle;

    #[test]
    fn a_wall_bends_the_path_and_hides_what_is_behind_it() {
        let mut layout = Layout::default();
        let ends = [vec2(400.0, 500.0), vec2(640.0, 500.0)];
        layout.obstacles = vec![Obstacle::new(
            Shape::rect(Rect::new(vec2(500.0, 300.0), vec2(40.0, 400.0))),
            true,
        )];
        let [stepped, straight] = ProbeResult::path(&layout, ends, 0.0).expect("a grid").paths;
        assert!(
            stepped.len() > straight.len()
                && straight.len() > 2
                && straight.last() == Some(&ends[1])
        );
        let seen = ProbeResult::sight(&layout, ends[0]).expect("fog").seen;
        assert_eq!(
            [vec2(300.0, 500.0), ends[1]].map(|at| seen.iter().any(|area| area.contains(at))),
            [true, false]
        );
    }
}
