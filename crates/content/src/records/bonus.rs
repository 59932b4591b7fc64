//! The one list of what gear, levels, talents, attributes and statuses can add.

use crate::{AbilityId, AttributeId, DamageTypeId, ResourceId, SkillId, StatusId};
use schemars::JsonSchema;
use serde::Deserialize;

/// Something that gear, a level, a talent, an attribute or a status adds to a character. All of them add up.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Bonus {
    /// Raises the damage that brings them down.
    HitPoints(i32),
    /// Makes them harder to hit.
    Armour(i32),
    /// Makes their blows hit more often.
    Attack(i32),
    /// Adds to the damage of their blows.
    Damage(i32),
    /// Adds to what their abilities do or mend, apart from blows.
    Power(i32),
    /// Adds this percentage to how fast they walk.
    Speed(i32),
    /// Adds this percentage to how fast they strike and cast.
    Haste(i32),
    /// Raises an attribute.
    Attribute(AttributeId, i32),
    /// Raises a skill.
    Skill(SkillId, i32),
    /// Raises the most that they can have of a resource.
    Resource(ResourceId, i32),
    /// Takes this percentage off damage of one type. Below zero it is a weakness.
    Resist(DamageTypeId, i32),
    /// Lets them use an ability.
    Grants(AbilityId),
    /// Keeps a status off them.
    Immune(StatusId),
}
