//! Finds the agents near a point, in time that does not grow with the size of the crowd.

use glam::{IVec2, Vec2, ivec2};

const END: u32 = u32::MAX;

/// A spatial hash whose buckets are linked lists.
pub(super) struct Neighbours {
    reach: f32,
    /// The first agent in each bucket, or `END`.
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

    /// The agents that were within reach of `point` when the hash was built, and some a little
    /// further.
    pub(super) fn around(&self, point: Vec2) -> impl Iterator<Item = usize> {
        let middle = self.square(point);
        let squares = (0..9).map(move |i| middle.wrapping_add(ivec2(i % 3 - 1, i / 3 - 1)));
        squares.flat_map(move |square| {
            let link = |index: u32| if index == END { None } else { Some(index as usize) };
            let first = link(self.heads[self.bucket(square)]);
            let bucket = std::iter::successors(first, move |&index| link(self.entries[index].1));
            // Other squares may hash to the same bucket.
            bucket.filter(move |&index| self.entries[index].0 == square)
        })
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
