//! The ways from one room into another.

use super::{
    ground::Ground,
    patches::{Patches, Room},
    signatures::Barrier,
};
use crate::layout::Layout;
use rushlight_nav::Vec2;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// A way from one room into another. The way back is a doorway of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Doorway {
    /// Where it leads from.
    pub from: Room,
    /// Where it leads to.
    pub to: Room,
    /// An open place in `to` that is near the crossing and, where there is room, clear of it.
    pub beyond: Vec2,
    /// Each of these must be out of the way.
    pub needs: Vec<Barrier>,
    /// The triggers and traps that cover only the ground between the rooms, as indices into the layout's `objects`.
    pub crosses: Vec<usize>,
}

/// What a walk from a room has gone through so far.
#[derive(Clone, Default)]
struct Walk {
    needs: BTreeSet<Barrier>,
    crosses: BTreeSet<usize>,
    /// The last patch that it has passed.
    through: usize,
}

impl Walk {
    fn is_as_good_as(&self, other: &Self) -> bool {
        self.crosses == other.crosses && self.needs.is_subset(&other.needs)
    }
}

/// Every doorway that no other makes needless.
pub(super) fn find(ground: &Ground, layout: &Layout, patches: &Patches) -> Vec<Doorway> {
    let mut doorways = Vec::new();
    for from in 0..patches.room_count {
        for (&to, walks) in best_walks(patches, from).range(..patches.room_count) {
            for walk in walks {
                doorways.push(Doorway {
                    from,
                    to,
                    beyond: patches.beyond(ground, layout, walk.through, to),
                    needs: walk.needs.iter().copied().collect(),
                    crosses: walk.crosses.iter().copied().collect(),
                });
            }
        }
    }
    doorways
}

/// The best walks from a room to each patch that can be got to without passing through another room.
fn best_walks(patches: &Patches, from: Room) -> BTreeMap<usize, Vec<Walk>> {
    let own_areas = &patches.all[from].signature.areas;
    let mut best: BTreeMap<usize, Vec<Walk>> = BTreeMap::new();
    let mut queue = VecDeque::from([Walk { through: from, ..Walk::default() }]);
    while let Some(so_far) = queue.pop_front() {
        for &next in patches.all[so_far.through].touching.keys() {
            if next == from {
                continue;
            }
            let signature = &patches.all[next].signature;
            let is_room = next < patches.room_count;
            let mut walk = so_far.clone();
            if is_room {
                walk.crosses.retain(|area| !signature.areas.contains(area));
            } else {
                walk.needs.extend(&signature.barriers);
                walk.crosses
                    .extend(signature.areas.iter().filter(|area| !own_areas.contains(area)));
                walk.through = next;
            }
            let known = best.entry(next).or_default();
            if known.iter().any(|other| other.is_as_good_as(&walk)) {
                continue;
            }
            known.retain(|other| !walk.is_as_good_as(other));
            known.push(walk.clone());
            if !is_room {
                queue.push_back(walk);
            }
        }
    }
    best
}
