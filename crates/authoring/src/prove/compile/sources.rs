//! Finds the amounts whose every change is counted by a tally.

use crate::prove::model::{FactId, Model, Source};
use std::collections::{BTreeMap, HashMap, HashSet};

/// The sources that some move uses, for each amount that only they, trade and companions' own gear change.
pub(super) fn by_amount(model: &Model, sources: &[Source]) -> BTreeMap<FactId, Vec<Source>> {
    // A tally follows the change that it counts, so an amount with more changes than tallies has others.
    let amount_of =
        HashMap::<_, _>::from_iter(sources.iter().map(|source| (source.tally, source.fact)));
    let mut uncounted = vec![0; model.facts.len()];
    let mut used = HashSet::new();
    for made in model.board.moves().filter(|made| !model.labels[made.id].is_exchange()) {
        made.write(&mut |fact, _| match amount_of.get(&fact) {
            Some(&amount) => {
                uncounted[amount] -= 1;
                used.insert(fact);
            }
            None => uncounted[fact] += 1,
        });
    }
    let counted =
        (0..uncounted.len()).filter(|&fact| uncounted[fact] == 0 && model.facts[fact].is_amount());
    let mut by_amount = BTreeMap::from_iter(counted.map(|fact| (fact, Vec::new())));
    for source in sources.iter().filter(|source| used.contains(&source.tally)) {
        if let Some(own) = by_amount.get_mut(&source.fact) {
            own.push(*source);
        }
    }
    by_amount
}
