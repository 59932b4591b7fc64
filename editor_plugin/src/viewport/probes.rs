//! The path and sight probes, which use the game's own navigation and fog code.

use crate::ui::{AMBER, CYAN, Marks, PAPER};
use fyrox::core::color::Color;
use glam::{Vec2, vec2};
use rushlight_content::Options;
use rushlight_nav::{NavMap, Rect};
use rushlight_sim::{Fog, Layout};

#[derive(Default)]
pub(super) struct ProbeResult {
    pub(super) words: String,
    /// The path from cell to cell, before it is straightened.
    stepped: Vec<Vec2>,
    /// The path that the game would walk. For a sight probe, just the viewer's position.
    straight: Vec<Vec2>,
    seen: Vec<Rect>,
}

impl ProbeResult {
    pub(super) fn path(layout: &Layout, [from, to]: [Vec2; 2], body: f32) -> Option<Self> {
        let mut map = layout.map().ok()?;
        let mut walkable = map.walkable().clone();
        for spec in &mut walkable.regions {
            spec.cell_steps = true;
        }
        let stepped = NavMap::new(walkable).ok()?.find_path(from, to, body);
        let straight = map.find_path(from, to, body);
        let outcome = if straight.reached { "" } else { "No way; the nearest is " };
        Some(Self {
            words: format!(
                "{outcome}{:.0} px, or {:.0} by cells",
                straight.length(from),
                stepped.length(from)
            ),
            stepped: [vec![from], stepped.points].concat(),
            straight: [vec![from], straight.points].concat(),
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
                if is_seen(&run[0]) {
                    seen.push(area);
                }
                corner.x = area.max.x;
            }
        }
        let is_in_sight = |at: Vec2| seen.iter().any(|area| area.contains(at));
        let npcs = layout.npc_spawns.iter().map(|spawn| spawn.position);
        let people = npcs.chain(layout.creature_spawns.iter().map(|spawn| spawn.position));
        Some(Self {
            words: format!("{} in sight", people.filter(|&at| is_in_sight(at)).count()),
            stepped: Vec::new(),
            straight: vec![from],
            seen,
        })
    }

    pub(super) fn draw(&self, marks: &mut Marks) {
        for area in &self.seen {
            marks.fill(&area.corners(), Color::from_rgba(255, 250, 170, 110));
        }
        marks.line(&self.stepped, 2.0, AMBER);
        marks.line(&self.straight, 3.0, CYAN);
        if let Some(&end) = self.straight.last() {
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
        let ProbeResult { stepped, straight, .. } =
            ProbeResult::path(&layout, ends, 0.0).expect("a grid");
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
