//! The debug view: the grid, paths, routes, cones and anxiety.

use super::{CYAN, Caption, CaptionKind, HOVER, dangers, faded};
use crate::render::Picture;
use fyrox::core::color::Color;
use glam::{IVec2, Vec2};
use rushlight_content::Message;
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, SceneView};

pub(crate) fn draw(scene: SceneView, view: Rect, picture: &mut Picture) {
    let map = scene.nav_map();
    for spec in &map.walkable().regions {
        let cell_at = |point: Vec2| {
            ((point.clamp(spec.area.min, spec.area.max) - spec.area.min) / spec.cell_size)
                .as_ivec2()
        };
        let first = cell_at(view.min);
        let last = cell_at(view.max);
        let cells = (first.y..=last.y)
            .flat_map(|y| (first.x..=last.x).map(move |x| spec.cell_area(IVec2::new(x, y))));
        for cell in cells {
            if map.is_blocked(cell.centre()) {
                picture.fill(cell.grown(-0.7), faded(dangers::DANGER, 0.28));
            }
        }
    }
    for line in scene.patrol_lines() {
        picture.line(&line, 2.0, Color::opaque(220, 120, 255));
    }
    for actor in scene.actors() {
        picture.line(
            &Vec::from_iter([actor.position].into_iter().chain(scene.route(&actor.id))),
            2.0,
            CYAN,
        );
    }
    dangers::draw_cones(scene, true, picture);
}

/// What everyone is doing, and how anxious each guard is.
pub(crate) fn captions(scene: SceneView) -> impl Iterator<Item = Caption> {
    scene.actors().filter_map(move |actor| {
        let campaign = scene.campaign();
        let awareness = scene.life(&actor.id)?.state;
        let doing = scene.doing(&actor.id)?;
        let words = match &actor.id {
            ActorId::Npc(npc) if campaign.npc(npc)?.guard.is_some() => {
                let [own, shared] =
                    [Some(npc), None].map(|guard| scene.story().anxiety(campaign, guard));
                format!("{awareness:?}, {doing:?}, anxiety {own:.2} (shared {shared:.2})")
            }
            _ => format!("{doing:?}"),
        };
        Some(Caption {
            at: actor.position + Vec2::Y * 34.0,
            words: Message::Plain(words),
            colour: HOVER,
            size: 14.0,
            kind: CaptionKind::Bare,
        })
    })
}
