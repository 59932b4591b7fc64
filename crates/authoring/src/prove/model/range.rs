//! What is known of a number: the least and the most that it can be.

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Range {
    pub(crate) low: i64,
    pub(crate) high: i64,
}

impl Range {
    /// Stands for no bound at all.
    pub(crate) const ENDLESS: i64 = 1 << 60;
    pub(crate) const ANY: Self = Self::new(-Self::ENDLESS, Self::ENDLESS);
    pub(crate) const NOT_NEGATIVE: Self = Self::new(0, Self::ENDLESS);
    /// More than anything asks for, since the player could have gathered as much as they liked.
    pub(crate) const PLENTY: Self = Self::new(1 << 40, Self::ENDLESS);

    pub(crate) const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub(crate) const fn only(value: i64) -> Self {
        Self::new(value, value)
    }

    pub(crate) const fn at_least(low: i64) -> Self {
        Self::new(low, Self::ENDLESS)
    }

    pub(crate) const fn at_most(high: i64) -> Self {
        Self::new(-Self::ENDLESS, high)
    }

    /// The number, if just one is possible.
    pub(crate) fn exact(self) -> Option<i64> {
        if self.low == self.high { Some(self.low) } else { None }
    }

    pub(crate) fn is_plenty(self) -> bool {
        self.low > Self::PLENTY.low / 2
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    /// The smallest range that contains both.
    pub(crate) fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    pub(crate) fn clamped(self, limits: Self) -> Self {
        Self::new(self.low.clamp(limits.low, limits.high), self.high.clamp(limits.low, limits.high))
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self::new(bound((self.low + other.low).into()), bound((self.high + other.high).into()))
    }

    pub(crate) fn times(self, other: Self) -> Self {
        let product = |a: i64, b: i64| Self::only(bound(i128::from(a) * i128::from(b)));
        product(self.low, other.low)
            .hull(product(self.low, other.high))
            .hull(product(self.high, other.low))
            .hull(product(self.high, other.high))
    }

    pub(crate) fn least(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.min(other.high))
    }

    pub(crate) fn most(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.max(other.high))
    }

    /// Forgets how far beyond `cap` it is, on either side of zero. That leaves a search only so many values.
    pub(crate) fn blurred_beyond(self, cap: i64) -> Self {
        let low = if self.low < -cap { -Self::ENDLESS } else { self.low.min(cap + 1) };
        let high = if self.high > cap { Self::ENDLESS } else { self.high.max(-cap - 1) };
        Self::new(low, high)
    }
}

/// A bound that was endless stays so when something is added to it or taken from it.
fn bound(value: i128) -> i64 {
    if value.abs() > i128::from(Range::ENDLESS / 2) {
        Range::ENDLESS * value.signum() as i64
    } else {
        value as i64
    }
}
