//! Works out beforehand whether a list of steps can all happen, since it happens whole or not at all.

use super::builder::Builder;
use crate::prove::model::{Change, Number, Step, Test, step};

/// A test that reads more facts than this is given up as unknown.
const MOST_READINGS: usize = 2000;

/// What must hold before `steps` for none of their needs to fail.
pub(super) fn of(builder: &mut Builder, steps: &[Step]) -> Test {
    before(builder, steps, Test::TRUE)
}

/// The same steps, for when their needs are known to be met.
pub(super) fn dropped(steps: Vec<Step>) -> Vec<Step> {
    let mut kept = Vec::new();
    for whole in steps {
        match whole {
            Step::Need(_) => {}
            Step::If(test, then, otherwise) => {
                kept.extend(step::branch(test, dropped(then), dropped(otherwise)));
            }
            Step::Luck(branches) => {
                kept.push(Step::Luck(branches.into_iter().map(dropped).collect()))
            }
            other => kept.push(other),
        }
    }
    kept
}

/// Goes backwards through `steps`, from what must hold `after` them.
fn before(builder: &mut Builder, steps: &[Step], mut after: Test) -> Test {
    for step in steps.iter().rev() {
        after = match step {
            Step::Need(test) => test.clone().and(after),
            Step::Change(fact, change) => {
                let own = Number::Fact(*fact);
                let most =
                    |number, least| Number::Most(Box::new([number, Number::Constant(least)]));
                let value = match change {
                    Change::Set(value) => value.clone(),
                    Change::Raise(least) if *least == builder.limits(*fact).high => {
                        Number::Constant(*least)
                    }
                    Change::Raise(least) => most(own, *least),
                    Change::Add(gain @ Number::Constant(0..)) => own.plus(gain.clone()),
                    Change::Add(amount) if builder.limits(*fact).low == 0 => {
                        most(own.plus(amount.clone()), 0)
                    }
                    Change::Add(amount) => own.plus(amount.clone()),
                };
                after.replacing(*fact, &value)
            }
            Step::If(test, then, otherwise) => {
                let if_so = before(builder, then, after.clone());
                let if_not = before(builder, otherwise, after);
                if if_so == if_not {
                    if_so
                } else {
                    test.clone().not().or(if_so).and(test.clone().or(if_not))
                }
            }
            Step::Luck(branches) => {
                let mut each = Vec::from_iter(
                    branches.iter().map(|steps| before(builder, steps, after.clone())),
                );
                each.dedup();
                if each.len() == 1 {
                    each.remove(0)
                } else {
                    // The game looks at the next roll, and bars the whole list if that roll could not be paid for.
                    let roll =
                        builder.unknown("a roll of which only some outcomes can happen".to_owned());
                    Test::all(each.clone()).or(Test::any(each).and(roll))
                }
            }
            _ => after,
        };
        let mut readings = 0;
        after.read(&mut |_, _| readings += 1);
        if readings > MOST_READINGS {
            after = builder.unknown("a very long list of effects".to_owned());
        }
    }
    after
}
