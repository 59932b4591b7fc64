//! Plays a game that squanders some amounts, which is how a player gets stuck for want of them.

use super::{
    amounts,
    context::Context,
    doom,
    game::Game,
    playtest::{Playtests, Tester},
    steer,
};
use crate::prove::{
    limits::Undecided,
    model::{Change, Fact, FactId, Number, Test},
};
use rustc_hash::FxBuildHasher;
use std::collections::{BTreeSet, HashSet};

/// It spoils each gain that it can, and takes the others. It asks for nothing that needs the amounts until it has
/// traded its gold away.
pub(super) fn squander<'a>(
    context: &Context<'a>,
    playtests: &mut Playtests<'a>,
    wasted: &BTreeSet<FactId>,
) -> Result<Game<'a>, Undecided> {
    let bounds = &context.table.outlook.bounds;
    let mut uses = HashSet::with_hasher(FxBuildHasher);
    let mut gains = HashSet::with_hasher(FxBuildHasher);
    for &fact in wasted {
        let readers = context.readers[fact].iter().filter(|made| !context.is_trade(made));
        uses.extend(readers.map(|made| made.id));
        for made in context.writers[fact].iter().filter(|made| !context.is_trade(made)) {
            made.write(&mut |written, change| {
                if let (true, Change::Add(amount)) = (written == fact, change)
                    && amount.range(&|read| bounds[read]).high > 0
                {
                    gains.insert(made.id);
                }
            });
        }
    }
    let uses_and_gains = &uses | &gains;
    let gold = wasted.iter().find(|&&fact| *context.fact(fact) == Fact::Gold);
    let has_nothing = gold.map(|&gold| has_nothing(context, gold));

    let mut game = Game::new(context);
    let mut tester = Tester::default();
    loop {
        if playtests.do_deed_but(&uses_and_gains, &mut game, &mut tester)?
            || playtests.do_deed_but(&uses, &mut game, &mut tester)?
        {
            continue;
        }
        if let Some(test) = &has_nothing {
            steer::climb(context, &mut game, &[(test, true)], &uses, &|_| true)?;
        }
        if !playtests.do_deed_but(&HashSet::default(), &mut game, &mut tester)?
            && !doom::undo(context, &mut game)?
        {
            return Ok(game);
        }
    }
}

/// The test that the party has no gold, and nothing to sell. An item counts for a coin more than it sells for,
/// so that to sell it comes nearer.
fn has_nothing(context: &Context, gold: FactId) -> Test {
    let resale = amounts::resale_prices(context, &context.table.outlook.bounds);
    let worths = resale.into_iter().flatten().map(|(pack, price)| (pack, price + 1));
    let has_none = |(fact, worth): (FactId, i64)| {
        Test::NotNegative(Number::Fact(fact).times(Number::Constant(-worth)))
    };
    Test::all([(gold, 1)].into_iter().chain(worths).map(has_none))
}
