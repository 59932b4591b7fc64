//! Finds who is near whom, in time that does not grow with the size of the crowd.

use glam::{IVec2, Vec2, ivec2};

const END: u32 = u32::MAX;

/// A spatial hash whose buckets are linked lists.
pub(super) struct Neighbours {
    reach: f32,
    heads: Vec<u32>,
    /// Each agent's square, and the next agent in its bucket.
    entries: Vec<(IVec2, u32)>,
}

impl Neighbours {
    /// Agents with no position are left out.
    pub(super) fn new(reach: f32, positions: impl ExactSizeIterator<Item = Option<Vec2>>) -> Self {
        let buckets = (positions.len() * 4).next_power_of_two();
        let mut hash = Self {
            reach: reach.max(1.0),
            heads: vec![END; buckets],
            entries: Vec::with_capacity(positions.len()),
        };
        for (index, position) in (0..).zip(positions) {
            let entry = position.map(|position| {
                let square = hash.square(position);
                let bucket = hash.bucket(square);
                (square, std::mem::replace(&mut hash.heads[bucket], index))
            });
            hash.entries.push(entry.unwrap_or_default());
        }
        hash
    }

    /// Everyone who was within reach of `point`, and some who were a little further.
    pub(super) fn around(&self, point: Vec2) -> impl Iterator<Item = usize> {
        let middle = self.square(point);
        (0..9).map(move |i| middle.wrapping_add(ivec2(i % 3 - 1, i / 3 - 1))).flat_map(
            move |square| {
                let listed = |index: u32| (index != END).then_some(index as usize);
                let bucket =
                    std::iter::successors(listed(self.heads[self.bucket(square)]), move |&index| {
                        listed(self.entries[index].1)
                    });
                bucket.filter(move |&index| self.entries[index].0 == square)
            },
        )
    }

    fn square(&self, point: Vec2) -> IVec2 {
        (point / self.reach).floor().as_ivec2()
    }

    fn bucket(&self, square: IVec2) -> usize {
        let hash = (square.x as u32).wrapping_mul(0x9e37_79b1)
            ^ (square.y as u32).wrapping_mul(0x85eb_ca77);
        (hash ^ hash >> 16) as usize & (self.heads.len() - 1)
    }
}
