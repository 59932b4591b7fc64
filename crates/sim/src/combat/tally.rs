//! What each ability has done in a fight, for judging its balance.

use crate::actor::Side;
use rushlight_content::{AbilityId, StatusId};
use std::{collections::BTreeMap, ops::AddAssign};

/// What did some damage or some healing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// A plain blow.
    Attack,
    /// An ability, as it landed.
    Ability(AbilityId),
    /// A status, as time went by or as it soaked damage up.
    Status(StatusId),
}

/// What one cause has done for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contribution {
    /// How often it was used.
    pub uses: u64,
    /// The hit points that it took.
    pub damage: u64,
    /// The hit points that it gave back or saved.
    pub healing: u64,
    /// How many statuses it inflicted.
    pub statuses: u64,
}

/// What every cause has done in a fight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// By the side that it was used by.
    pub causes: BTreeMap<(Side, Cause), Contribution>,
    /// All the hit points that the party's members have lost.
    pub hit_points_lost: u64,
}

impl Tally {
    pub(super) fn of(&mut self, side: Side, cause: &Cause) -> &mut Contribution {
        self.causes.entry((side, cause.clone())).or_default()
    }
}

impl AddAssign<&Tally> for Tally {
    fn add_assign(&mut self, other: &Self) {
        self.hit_points_lost += other.hit_points_lost;
        for ((side, cause), more) in &other.causes {
            let sum = self.of(*side, cause);
            sum.uses += more.uses;
            sum.damage += more.damage;
            sum.healing += more.healing;
            sum.statuses += more.statuses;
        }
    }
}
