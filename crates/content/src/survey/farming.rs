//! Warns of a reward that a conversation gives again and again, for nothing.

use super::Survey;
use crate::{Dialogue, Effect, NodeId, Place};

impl Dialogue {
    /// `place_of` gives the place of the node at an index.
    pub(crate) fn warn_of_farming(&self, survey: &mut Survey, place_of: impl Fn(usize) -> Place) {
        // Any other greeting, or a condition on the way, may be what stops a second time.
        let Some(first) = self.start.first().filter(|greeting| greeting.when.is_none()) else {
            return;
        };
        let mut is_seen = vec![false; self.nodes.len()];
        let mut pending: Vec<&NodeId> = vec![&first.node];
        while let Some(id) = pending.pop() {
            let Some((index, _, node)) = self.nodes.get_full(id) else { continue };
            if is_seen[index] || !node.effects.iter().all(is_free) {
                continue;
            }
            is_seen[index] = true;
            let mut is_farmed = node.when.is_none() && node.effects.iter().any(is_reward);
            for reply in &node.replies {
                if reply.when.is_none() && !reply.once && reply.effects.iter().all(is_free) {
                    is_farmed |= reply.effects.iter().any(is_reward);
                    pending.extend(reply.next.iter().filter(|_| reply.jump.is_none()));
                }
            }
            if node.replies.is_empty() && node.branches.is_empty() && node.jump.is_none() {
                pending.extend(&node.next);
            }
            if is_farmed {
                let message = "this gives experience or gold every time, for nothing; put it behind a `once` or a condition";
                survey.warning(place_of(index), message);
            }
        }
    }
}

fn is_reward(effect: &Effect) -> bool {
    matches!(effect, Effect::Experience(1..) | Effect::ExperienceFor(_, 1..) | Effect::Earn(1..))
}

/// Whether it can be repeated at no cost.
fn is_free(effect: &Effect) -> bool {
    !matches!(
        effect,
        Effect::Pay(_)
            | Effect::Take(_)
            | Effect::TakeItems(..)
            | Effect::Fight(_)
            | Effect::End(_)
            | Effect::Teleport(_)
            | Effect::Remove(_)
            | Effect::Hurt(_)
            | Effect::Wait(_)
            | Effect::WaitUntil(_)
            | Effect::Script(_)
            | Effect::Custom(_)
    )
}
