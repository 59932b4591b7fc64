//! Lays boxes out in columns, so that links run from left to right and seldom cross.
//!
//! Boxes that only lead straight on are stacked, as the lines of a speech are. Each stack goes one column past the
//! furthest that leads to it, not counting links that close a loop. Within a column, stacks keep the order of the links
//! that lead to them, and stand level with those where there is room.

/// One box.
pub(super) struct Item {
    pub(super) height: f32,
    /// The indices of the boxes that it leads to, from top to bottom.
    pub(super) targets: Vec<usize>,
    /// Whether its one target may be stacked under it.
    pub(super) goes_straight_on: bool,
}

/// The column and the top of each item.
pub(super) fn arrange(
    items: &[Item],
    starts: impl Iterator<Item = usize>,
    gap: f32,
) -> Vec<(usize, f32)> {
    let starts = Vec::from_iter(starts);
    let order = forward_order(items, &starts);
    let mut rank = vec![0; items.len()];
    let mut source_counts = vec![0; items.len()];
    for (position, &index) in order.iter().enumerate() {
        rank[index] = position;
        items[index].targets.iter().for_each(|&target| source_counts[target] += 1);
    }
    let onward = |index: usize| {
        let rank = &rank;
        items[index].targets.iter().copied().filter(move |&target| rank[target] > rank[index])
    };
    let below = |index: usize| {
        let is_alone = items[index].goes_straight_on && items[index].targets.len() == 1;
        onward(index).find(|next| is_alone && source_counts[*next] == 1 && !starts.contains(next))
    };

    let mut columns = vec![0; items.len()];
    let mut is_stacked = vec![false; items.len()];
    for &index in &order {
        for target in onward(index) {
            is_stacked[target] = below(index).is_some();
            columns[target] =
                columns[target].max(columns[index] + usize::from(!is_stacked[target]));
        }
    }
    let mut heads = vec![Vec::new(); columns.iter().max().map_or(0, |last| last + 1)];
    for index in (0..items.len()).filter(|&index| !is_stacked[index]) {
        heads[columns[index]].push(index);
    }

    let mut places = vec![(0, 0.0); items.len()];
    // The top of the first box that leads to each, and which of that box's links it is.
    let mut sources: Vec<Option<(f32, usize)>> = vec![None; items.len()];
    for (column, mut heads) in heads.into_iter().enumerate() {
        let key =
            |index: usize| sources[index].unwrap_or((0.0, usize::from(!starts.contains(&index))));
        heads.sort_by(|&a, &b| key(a).0.total_cmp(&key(b).0).then(key(a).1.cmp(&key(b).1)));
        let mut free_from = 0.0f32;
        for head in heads {
            free_from = free_from.max(sources[head].map_or(0.0, |(top, _)| top));
            for index in std::iter::successors(Some(head), |&index| below(index)) {
                places[index] = (column, free_from);
                for (link, target) in onward(index).enumerate() {
                    sources[target].get_or_insert((free_from, link));
                }
                free_from += items[index].height + gap;
            }
        }
    }
    places
}

/// The items in an order in which every link leads forward, except those that close a loop.
fn forward_order(items: &[Item], starts: &[usize]) -> Vec<usize> {
    let mut is_seen = vec![false; items.len()];
    let mut finished = Vec::new();
    for first in starts.iter().copied().chain(0..items.len()) {
        let mut trail = Vec::new();
        if !std::mem::replace(&mut is_seen[first], true) {
            trail.push((first, items[first].targets.iter()));
        }
        while let Some((index, targets)) = trail.last_mut() {
            match targets.find(|&&target| !is_seen[target]) {
                Some(&target) => {
                    is_seen[target] = true;
                    trail.push((target, items[target].targets.iter()));
                }
                None => {
                    finished.push(*index);
                    trail.pop();
                }
            }
        }
    }
    finished.reverse();
    finished
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeches_are_stacked_and_only_loops_lead_back() {
        let item = |targets: &[usize], goes_straight_on| Item {
            height: 10.0,
            targets: targets.to_vec(),
            goes_straight_on,
        };
        let items = [
            item(&[1], true),
            item(&[3, 2], false),
            item(&[4], false),
            item(&[4], false),
            item(&[0], false),
        ];
        let places = arrange(&items, [0].into_iter(), 2.0);
        assert_eq!(places, [(0, 0.0), (0, 12.0), (1, 24.0), (1, 12.0), (2, 12.0)]);
    }
}
