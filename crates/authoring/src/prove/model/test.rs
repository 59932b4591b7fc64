//! Conditions and sums over facts.

use super::{
    clock::{Clock, Hours},
    fact::FactId,
    range::Range,
};
use rushlight_sim::rules::trade;

/// Numbers something that the prover cannot know, such as a custom condition.
pub(crate) type CauseId = usize;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Test {
    Always(bool),
    AtLeast(FactId, i64),
    /// The number is zero or more.
    NotNegative(Number),
    Hours(Hours),
    Unknown(CauseId),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Number {
    Constant(i64),
    Fact(FactId),
    Sum(Box<[Number; 2]>),
    Product(Box<[Number; 2]>),
    Least(Box<[Number; 2]>),
    Most(Box<[Number; 2]>),
    /// What is left of a number after dividing it by a constant above zero.
    Remainder(Box<Number>, i64),
    /// A price after the discount for a standing, at this share a point.
    Price(u32, Box<Number>, f32),
    /// It could be anything.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Truth {
    Known(bool),
    Unknown,
    /// It depends on which of these two clocks is right, and that is the player's choice.
    ByClock([Clock; 2]),
}

impl Test {
    pub(crate) const TRUE: Self = Self::Always(true);
    pub(crate) const FALSE: Self = Self::Always(false);

    pub(crate) fn is_set(fact: FactId) -> Self {
        Self::AtLeast(fact, 1)
    }

    pub(crate) fn equals(fact: FactId, value: i64) -> Self {
        Self::AtLeast(fact, value).and(Self::AtLeast(fact, value + 1).not())
    }

    /// The test that `number` is no less than `least`.
    pub(crate) fn reaches(number: Number, least: Number) -> Self {
        match (number, least) {
            (Number::Constant(number), Number::Constant(least)) => Self::Always(number >= least),
            (Number::Fact(fact), Number::Constant(least)) => Self::AtLeast(fact, least),
            (Number::Constant(most), Number::Fact(fact)) => Self::AtLeast(fact, most + 1).not(),
            (Number::Sum(parts), Number::Constant(least))
                if let Number::Constant(added) = parts[1] =>
            {
                Self::reaches(parts[0].clone(), Number::Constant(least - added))
            }
            (number, least) => Self::NotNegative(number.plus(least.negated())),
        }
    }

    pub(crate) fn not(self) -> Self {
        match self {
            Self::Always(holds) => Self::Always(!holds),
            Self::Not(inner) => *inner,
            other => Self::Not(Box::new(other)),
        }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self::all([self, other])
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self::any([self, other])
    }

    pub(crate) fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, true)
    }

    pub(crate) fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, false)
    }

    /// Leaves out the parts that cannot change the result.
    fn joined(parts: impl IntoIterator<Item = Self>, needs_all: bool) -> Self {
        let mut kept = Vec::new();
        for part in parts {
            match part {
                Self::Always(holds) if holds == needs_all => {}
                Self::Always(_) => return part,
                Self::All(inner) if needs_all => kept.extend(inner),
                Self::Any(inner) if !needs_all => kept.extend(inner),
                _ if kept.last() == Some(&part) => {}
                _ => kept.push(part),
            }
        }
        match kept.len() {
            0 => Self::Always(needs_all),
            1 => kept.remove(0),
            _ if needs_all => Self::All(kept),
            _ => Self::Any(kept),
        }
    }

    /// With no clock, a test of the time is unknown.
    pub(crate) fn truth(&self, value: &impl Fn(FactId) -> Range, clock: Option<Clock>) -> Truth {
        match self {
            Self::Always(holds) => Truth::Known(*holds),
            Self::AtLeast(fact, least) => is_at_least(value(*fact), *least),
            Self::NotNegative(number) => is_at_least(number.range(value), 0),
            Self::Hours(hours) => match clock.map(|clock| clock.is_within(*hours)) {
                Some(Ok(holds)) => Truth::Known(holds),
                Some(Err(clocks)) => Truth::ByClock(clocks),
                None => Truth::Unknown,
            },
            Self::Unknown(_) => Truth::Unknown,
            Self::Not(inner) => match inner.truth(value, clock) {
                Truth::Known(holds) => Truth::Known(!holds),
                open => open,
            },
            Self::All(parts) | Self::Any(parts) => {
                let needs_all = matches!(self, Self::All(_));
                let mut whole = Truth::Known(needs_all);
                for part in parts {
                    match part.truth(value, clock) {
                        Truth::Known(holds) if holds == needs_all => {}
                        decisive @ Truth::Known(_) => return decisive,
                        _ if matches!(whole, Truth::ByClock(_)) => {}
                        open => whole = open,
                    }
                }
                whole
            }
        }
    }

    /// The same test, without the parts that these values decide.
    pub(crate) fn given(&self, value: &impl Fn(FactId) -> Range) -> Self {
        match self {
            Self::Not(inner) => inner.given(value).not(),
            Self::All(parts) => Self::all(parts.iter().map(|part| part.given(value))),
            Self::Any(parts) => Self::any(parts.iter().map(|part| part.given(value))),
            _ if let Truth::Known(holds) = self.truth(value, None) => Self::Always(holds),
            _ => self.clone(),
        }
    }

    /// The test with `number` wherever it has `fact`.
    pub(crate) fn replacing(&self, fact: FactId, number: &Number) -> Self {
        let replaced = |part: &Self| part.replacing(fact, number);
        match self {
            Self::AtLeast(own, least) if *own == fact => {
                Self::reaches(number.clone(), Number::Constant(*least))
            }
            Self::NotNegative(sum) => Self::NotNegative(sum.replacing(fact, number)),
            Self::Not(inner) => replaced(inner).not(),
            Self::All(parts) => Self::all(parts.iter().map(replaced)),
            Self::Any(parts) => Self::any(parts.iter().map(replaced)),
            Self::Always(_) | Self::AtLeast(..) | Self::Hours(_) | Self::Unknown(_) => self.clone(),
        }
    }

    /// Visits each fact that it reads, with the size of the largest constant that it is compared with.
    pub(crate) fn read(&self, visit: &mut impl FnMut(FactId, i64)) {
        match self {
            Self::AtLeast(fact, least) => visit(*fact, least.abs()),
            Self::NotNegative(number) => number.read_beside(number.size(), visit),
            Self::Not(inner) => inner.read(visit),
            Self::All(parts) | Self::Any(parts) => parts.iter().for_each(|part| part.read(visit)),
            Self::Always(_) | Self::Hours(_) | Self::Unknown(_) => {}
        }
    }
}

fn is_at_least(range: Range, least: i64) -> Truth {
    if range.low >= least || range.high < least {
        Truth::Known(range.low >= least)
    } else {
        Truth::Unknown
    }
}

impl Number {
    pub(crate) fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self::Constant(a), Self::Constant(b)) => Self::Constant(a.saturating_add(b)),
            (number, Self::Constant(0)) | (Self::Constant(0), number) => number,
            (a, b) => Self::Sum(Box::new([a, b])),
        }
    }

    pub(crate) fn times(self, other: Self) -> Self {
        match (self, other) {
            (Self::Constant(a), Self::Constant(b)) if let Some(product) = a.checked_mul(b) => {
                Self::Constant(product.clamp(-Range::ENDLESS, Range::ENDLESS))
            }
            (a, b) => Self::Product(Box::new([a, b])),
        }
    }

    pub(crate) fn negated(self) -> Self {
        self.times(Self::Constant(-1))
    }

    pub(crate) fn range(&self, value: &impl Fn(FactId) -> Range) -> Range {
        match self {
            Self::Constant(constant) => Range::only(*constant),
            Self::Fact(fact) => value(*fact),
            Self::Sum(pair) => pair[0].range(value).plus(pair[1].range(value)),
            Self::Product(pair) => pair[0].range(value).times(pair[1].range(value)),
            Self::Least(pair) => pair[0].range(value).least(pair[1].range(value)),
            Self::Most(pair) => pair[0].range(value).most(pair[1].range(value)),
            Self::Remainder(number, divisor) => match number.range(value).exact() {
                Some(number) => Range::only(number % divisor),
                None => Range::new(-divisor, *divisor),
            },
            Self::Price(price, standing, per_point) => {
                let Range { low, high } = standing.range(value);
                let at =
                    |standing| Range::only(trade::discounted(*price, standing, *per_point).into());
                at(low).hull(at(high))
            }
            Self::Unknown => Range::ANY,
        }
    }

    pub(crate) fn read(&self, visit: &mut impl FnMut(FactId)) {
        if let Self::Fact(fact) = self {
            visit(*fact);
        }
        for part in self.parts() {
            part.read(visit);
        }
    }

    /// Visits each fact that it reads, with `size`. A standing only scales a price, and is not compared with it.
    fn read_beside(&self, size: i64, visit: &mut impl FnMut(FactId, i64)) {
        match self {
            Self::Fact(fact) => visit(*fact, size),
            Self::Price(_, standing, _) => standing.read_beside(1, visit),
            _ => self.parts().iter().for_each(|part| part.read_beside(size, visit)),
        }
    }

    /// The size of its largest constant.
    fn size(&self) -> i64 {
        let own = match self {
            Self::Constant(constant) | Self::Remainder(_, constant) => constant.abs(),
            // Someone who hates the party asks for more than the price.
            Self::Price(price, ..) => i64::from(*price) * 3 / 2,
            _ => 0,
        };
        self.parts().iter().map(Self::size).fold(own, i64::max)
    }

    fn parts(&self) -> &[Self] {
        match self {
            Self::Sum(pair) | Self::Product(pair) | Self::Least(pair) | Self::Most(pair) => &**pair,
            Self::Remainder(number, _) | Self::Price(_, number, _) => std::slice::from_ref(number),
            Self::Constant(_) | Self::Fact(_) | Self::Unknown => &[],
        }
    }

    fn replacing(&self, fact: FactId, number: &Self) -> Self {
        let one = |part: &Self| part.replacing(fact, number);
        let both = |pair: &[Self; 2]| Box::new(pair.each_ref().map(one));
        match self {
            Self::Fact(own) if *own == fact => number.clone(),
            Self::Sum(pair) => one(&pair[0]).plus(one(&pair[1])),
            Self::Product(pair) => one(&pair[0]).times(one(&pair[1])),
            Self::Least(pair) => Self::Least(both(pair)),
            Self::Most(pair) => Self::Most(both(pair)),
            Self::Remainder(part, divisor) => Self::Remainder(Box::new(one(part)), *divisor),
            Self::Price(price, part, share) => Self::Price(*price, Box::new(one(part)), *share),
            Self::Constant(_) | Self::Fact(_) | Self::Unknown => self.clone(),
        }
    }
}
