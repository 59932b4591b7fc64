//! A script's calculations, as far as they are on whole numbers and on texts that are spelt out.

use super::{builder::Builder, party, prowess};
use crate::prove::model::{Change, Fact, Number, Range, Step, Test, step};
use rushlight_content::{Condition, Expression, Operator, Value, ValueKind};

/// A roll with more outcomes than this is not listed one by one.
const MOST_SIDES: i64 = 100;

/// Compiles one of the kit's conditions, which can hold formulas in turn.
pub(super) type Conditions = fn(&mut Builder, &Condition) -> Test;

/// The test that a calculation comes out true.
pub(super) fn truth(builder: &mut Builder, formula: &Expression, holds: Conditions) -> Test {
    let known = match formula {
        Expression::Value(value) => Some(Test::Always(value.is_true())),
        Expression::Variable(name, ValueKind::Bool) => {
            Some(builder.is_set(Fact::Flag(name.clone())))
        }
        Expression::Holds(condition) => Some(holds(builder, condition)),
        Expression::Binary(operator, operands) => comparison(builder, *operator, operands, holds),
        _ => None,
    };
    known.unwrap_or_else(|| builder.unknown(cause(formula)))
}

/// Gives a variable the value of a calculation.
pub(super) fn assign(
    builder: &mut Builder,
    name: &str,
    formula: &Expression,
    holds: Conditions,
) -> Vec<Step> {
    let name = name.to_owned();
    let (fact, value) = match kind(formula) {
        ValueKind::Bool => {
            let flag = builder.fact(Fact::Flag(name));
            return step::branch(
                truth(builder, formula, holds),
                vec![Step::mark(flag)],
                vec![Step::set(flag, 0)],
            );
        }
        ValueKind::Number => (Fact::Counter(name), number(builder, formula)),
        ValueKind::Text => (Fact::Text(name), text(builder, formula)),
    };
    vec![Step::Change(builder.fact(fact), Change::Set(value.unwrap_or(Number::Unknown)))]
}

/// The test that a calculation gives this text.
pub(super) fn is_text(builder: &mut Builder, formula: &Expression, wanted: &str) -> Test {
    match text(builder, formula) {
        Some(given) => are_equal(given, Number::Constant(builder.text_number(wanted))),
        None => builder.unknown(cause(formula)),
    }
}

/// The whole number that a calculation gives, if the prover can follow it.
pub(super) fn number(builder: &mut Builder, formula: &Expression) -> Option<Number> {
    match formula {
        Expression::Value(Value::Number(number)) if number.fract() == 0.0 && number.abs() < 1e9 => {
            Some(Number::Constant(*number as i64))
        }
        Expression::Variable(name, ValueKind::Number) => {
            Some(Number::Fact(builder.fact(Fact::Counter(name.clone()))))
        }
        Expression::Visits(dialogue, node) => {
            Some(Number::Fact(builder.fact(Fact::Visits(dialogue.clone(), node.clone()))))
        }
        Expression::Binary(operator, operands) => {
            let left = number(builder, &operands[0])?;
            match (operator, number(builder, &operands[1])?) {
                (Operator::Add, right) => Some(left.plus(right)),
                (Operator::Subtract, right) => Some(left.plus(right.negated())),
                (Operator::Multiply, right) => Some(left.times(right)),
                (Operator::Remainder, Number::Constant(divisor @ 1..)) => {
                    Some(Number::Remainder(Box::new(left), divisor))
                }
                _ => None,
            }
        }
        Expression::Call(name, arguments, ValueKind::Number) => call(builder, name, arguments),
        _ => None,
    }
}

pub(super) fn kind(formula: &Expression) -> ValueKind {
    match formula {
        Expression::Value(value) => value.kind(),
        Expression::Variable(_, kind) | Expression::Call(.., kind) => *kind,
        Expression::Binary(Operator::Add, operands) => kind(&operands[0]),
        Expression::Binary(
            Operator::Subtract | Operator::Multiply | Operator::Divide | Operator::Remainder,
            _,
        )
        | Expression::Random(_)
        | Expression::Visits(..) => ValueKind::Number,
        Expression::Holds(_) | Expression::Binary(..) => ValueKind::Bool,
    }
}

fn comparison(
    builder: &mut Builder,
    operator: Operator,
    [left, right]: &[Expression; 2],
    holds: Conditions,
) -> Option<Test> {
    if kind(left) == ValueKind::Bool {
        let [left, right] = [left, right].map(|operand| truth(builder, operand, holds));
        let differ =
            left.clone().and(right.clone().not()).or(left.clone().not().and(right.clone()));
        return match operator {
            Operator::And => Some(left.and(right)),
            Operator::Or => Some(left.or(right)),
            Operator::Xor | Operator::Unequal => Some(differ),
            Operator::Equal => Some(differ.not()),
            _ => None,
        };
    }
    if let Some(chance) = chance(builder, operator, left, right) {
        return Some(chance);
    }
    let operand = if kind(left) == ValueKind::Text { text } else { number };
    let left = operand(builder, left)?;
    let right = operand(builder, right)?;
    match operator {
        Operator::AtLeast => Some(Test::reaches(left, right)),
        Operator::Less => Some(Test::reaches(left, right).not()),
        Operator::AtMost => Some(Test::reaches(right, left)),
        Operator::Greater => Some(Test::reaches(right, left).not()),
        Operator::Equal => Some(are_equal(left, right)),
        Operator::Unequal => Some(are_equal(left, right).not()),
        _ => None,
    }
}

/// A comparison of `random()` with a constant between 0 and 1, which the dice can make go either way.
fn chance(
    builder: &mut Builder,
    operator: Operator,
    left: &Expression,
    right: &Expression,
) -> Option<Test> {
    if let Expression::Call(name, arguments, _) = left
        && let ("random", [Expression::Random(purpose)]) = (name.as_str(), &arguments[..])
        && matches!(right, Expression::Value(Value::Number(share)) if *share > 0.0 && *share < 1.0)
        && !matches!(operator, Operator::Equal | Operator::Unequal)
    {
        return Some(Test::reaches(roll(builder, *purpose, 0, 1)?, Number::Constant(1)));
    }
    None
}

fn are_equal(left: Number, right: Number) -> Test {
    Test::reaches(left.clone(), right.clone()).and(Test::reaches(right, left))
}

fn text(builder: &mut Builder, formula: &Expression) -> Option<Number> {
    match formula {
        Expression::Value(Value::Text(text)) => Some(Number::Constant(builder.text_number(text))),
        Expression::Variable(name, ValueKind::Text) => {
            Some(Number::Fact(builder.fact(Fact::Text(name.clone()))))
        }
        _ => None,
    }
}

fn call(builder: &mut Builder, name: &str, arguments: &[Expression]) -> Option<Number> {
    let mut constant = |formula| match number(builder, formula)? {
        Number::Constant(constant) => Some(constant),
        _ => None,
    };
    let fact = match (name, arguments) {
        ("dice", [sides, Expression::Random(purpose)]) => {
            let sides = constant(sides)?;
            return roll(builder, *purpose, 1, sides);
        }
        ("random_range", [least, most, Expression::Random(purpose)]) => {
            let [least, most] = [constant(least)?, constant(most)?];
            return roll(builder, *purpose, least, most);
        }
        ("min" | "max", [first, second]) => {
            let pair = Box::new([number(builder, first)?, number(builder, second)?]);
            return Some(if name == "min" { Number::Least(pair) } else { Number::Most(pair) });
        }
        ("level", []) => return Some(level(builder)),
        ("items", [Expression::Value(item)]) => {
            return Some(party::count(builder, &item.to_string().as_str().into()));
        }
        ("gold", []) => Fact::Gold,
        ("counter", [Expression::Value(counter)]) => Fact::Counter(counter.to_string()),
        ("reputation", [Expression::Value(faction)]) => Fact::Reputation(faction.to_string()),
        ("approval", [Expression::Value(npc)]) => Fact::Approval(npc.to_string().as_str().into()),
        _ => return None,
    };
    Some(Number::Fact(builder.fact(fact)))
}

/// One, and one more for each level whose experience the hero has.
fn level(builder: &mut Builder) -> Number {
    let mut level = Number::Constant(1);
    for next in 2..=builder.campaign.settings().rules.levels.len() as u32 + 1 {
        if let Test::AtLeast(experience, needed) = prowess::has_level(builder, next) {
            let past = Number::Fact(experience).plus(Number::Constant(1 - needed));
            let not_negative = Number::Most(Box::new([past, Number::Constant(0)]));
            level = level.plus(Number::Least(Box::new([not_negative, Number::Constant(1)])));
        }
    }
    level
}

/// A random whole number, which is rolled as the conversation enters the node.
fn roll(builder: &mut Builder, purpose: u32, least: i64, most: i64) -> Option<Number> {
    if !(0..MOST_SIDES).contains(&(most - least)) {
        return None;
    }
    let fact = builder.fact(Fact::Roll(purpose));
    builder.rolls.push((fact, Range::new(least, most)));
    Some(Number::Fact(fact))
}

/// The part of a calculation that the prover cannot follow, in words.
fn cause(formula: &Expression) -> String {
    fn own(formula: &Expression) -> Option<String> {
        match formula {
            Expression::Variable(name, ValueKind::Text) => Some(format!("the string `${name}`")),
            Expression::Call(name, ..) => Some(format!("the function `{name}` in a script")),
            Expression::Binary(_, operands) => operands.iter().find_map(own),
            _ => None,
        }
    }
    own(formula).unwrap_or("a script's calculation with fractions or strings".to_owned())
}
