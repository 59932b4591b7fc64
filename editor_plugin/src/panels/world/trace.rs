//! The prover's steps, drawn over the world graph.

use crate::ui::{ALARM, CYAN, Marks, PAPER};
use glam::{Vec2, Vec3Swizzles};
use rushlight_authoring::prove::ProofStep;
use rushlight_content::{Campaign, RegionId};

/// How far an arrow is drawn to the side, in screen pixels, so that opposite ones do not overlap.
const ASIDE: f32 = 7.0;

pub(super) fn draw(campaign: &Campaign, steps: &[ProofStep], is_dead_end: bool, marks: &mut Marks) {
    let centre =
        |id: &RegionId| campaign.region(id).map_or(Vec2::ZERO, |region| region.centre.xz());
    let colour = if is_dead_end { ALARM } else { CYAN };
    let mut at = centre(campaign.host_of(&campaign.settings().start));
    let Some(last) = steps.last() else { return };
    let words = if is_dead_end { "Stuck after:" } else { "Ends with:" };
    marks.label(
        centre(&last.region),
        -52.0,
        &[(words, colour), (&format!("{}. {}", steps.len(), last.words), PAPER)],
    );
    for (number, step) in (1u32..).zip(steps) {
        let from = at;
        let to = centre(&step.region);
        at = to;
        if let Some(heading) = (to - from).try_normalize() {
            let [from, to] =
                [from, to].map(|end| end + heading.perp() * ASIDE / marks.pan_zoom.scale);
            marks.line(&[from, to], 3.0, colour);
            marks.arrowhead(from.lerp(to, 0.6), heading, colour);
            marks.label(from.lerp(to, 0.3), 4.0, &[(&number.to_string(), colour)]);
        }
    }
}
