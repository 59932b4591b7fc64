//! Bounds an amount by adding up its sources, so that a search need not follow it.

use super::{
    context::Context,
    game::Game,
    graph::{Graph, MOST_EDGES_ASIDE, Question, To},
    narrowing::{Amendments, narrowed},
    outlook::Outlook,
    precision::Precision,
    target::Target,
};
use crate::prove::{
    limits::Undecided,
    model::{Change, Fact, FactId, Range, Source},
};
use std::collections::BTreeMap;

/// The outlook's bounds, with each of `capped` held to what it is now and what its sources can still give.
pub(super) fn capped_bounds(
    context: &Context,
    from: &Game,
    outlook: &Outlook,
    capped: &[FactId],
) -> Result<Vec<Range>, Undecided> {
    let mut bounds = outlook.bounds.clone();
    for &fact in capped {
        let mut most = most_without_trade(context, from, outlook, fact)?;
        if *context.fact(fact) == Fact::Gold {
            // Trade cannot raise the sum of the gold and of what everything in the pack would sell for.
            let Some(resale) = resale_prices(context, &outlook.bounds) else { continue };
            for (pack, price) in resale {
                let count = most_without_trade(context, from, outlook, pack)?;
                most = most.plus(count.times(Range::only(price)));
            }
        } else if context.writers[fact].iter().any(|made| context.is_trade(made)) {
            continue;
        }
        bounds[fact].high = bounds[fact].high.min(most.high);
    }
    Ok(bounds)
}

/// The most that each item sells for, by the fact that counts it. There are none if one can be bought for less.
pub(super) fn resale_prices(context: &Context, bounds: &[Range]) -> Option<BTreeMap<FactId, i64>> {
    let mut resale = BTreeMap::new();
    let mut costs = Vec::new();
    for made in context.board.moves() {
        let Some((is_buying, pack)) = context.trade(made) else { continue };
        made.write(&mut |fact, change| {
            if let (Fact::Gold, Change::Add(gain)) = (context.fact(fact), change) {
                let gain = gain.range(&|read| bounds[read]).high;
                if is_buying {
                    costs.push((pack, -gain));
                } else {
                    resale.entry(pack).and_modify(|most| *most = gain.max(*most)).or_insert(gain);
                }
            }
        });
    }
    let is_bargain =
        |(pack, cost): &(FactId, i64)| resale.get(pack).is_some_and(|price| price > cost);
    if costs.iter().any(is_bargain) { None } else { Some(resale) }
}

/// Whether a source is shown to do its work no more than once in any game.
pub(super) fn works_once(context: &Context, source: Source) -> Result<bool, Undecided> {
    if let Some(&known) = context.works_once.borrow().get(&source.tally) {
        return Ok(known);
    }
    let mut precision = Precision::default();
    precision.follow(context, source.tally);
    let bounds = &context.table.outlook.bounds;
    let target = &Target::default();
    let board = narrowed(context, &precision, bounds, target, &Amendments::default())?;
    let question = Question {
        board: &board,
        precision: &precision,
        bounds,
        target,
        needs_every_position: false,
        most_edges: MOST_EDGES_ASIDE,
    };
    let works_once = match Graph::explore(context, question, &Game::new(context)) {
        Ok(graph) => {
            let ends_game = graph.edges.iter().any(|edge| {
                edge.to == To::Over
                    && context.writers[source.tally].iter().any(|made| made.id == edge.made.id)
            });
            !ends_game
                && graph.positions().all(|position| graph.value(position, source.tally).high <= 1)
        }
        Err(Undecided::TooLarge) => false,
        Err(other) => return Err(other),
    };
    context.works_once.borrow_mut().insert(source.tally, works_once);
    Ok(works_once)
}

/// What an amount would come to if every source that is left did its work, and nothing were bought or sold.
fn most_without_trade(
    context: &Context,
    from: &Game,
    outlook: &Outlook,
    fact: FactId,
) -> Result<Range, Undecided> {
    let Some(sources) = context.model.sources.get(&fact) else { return Ok(Range::ANY) };
    let mut most = from.values[fact].high;
    for &source in sources.iter().filter(|source| source.amount > 0) {
        if outlook.bounds[source.tally] == from.values[source.tally] {
            continue;
        } else if !works_once(context, source)? {
            return Ok(Range::ANY);
        } else if from.values[source.tally].low == 0 {
            most += source.amount;
        }
    }
    if let Fact::Pack(item) = context.fact(fact) {
        let is_worn = |fact: &&Fact| matches!(fact, Fact::OwnGear(_, worn) if worn == item);
        most += context.model.facts.iter().filter(is_worn).count() as i64;
    }
    Ok(Range::only(most))
}
