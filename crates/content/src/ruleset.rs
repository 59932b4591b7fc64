//! The tables of `data/rules/`, which say what characters can be and do.

use crate::{
    Ability, AbilityId, Attribute, AttributeId, Class, ClassId, DamageTypeId, Kind, Label,
    ResourceId, ResourcePool, Skill, SkillId, SkillUse, SlotId, Status, StatusId, Tactics,
    TacticsId, Talent, TalentId, parse_cache::Shared, records::table::Table,
};
use indexmap::IndexMap;
use std::path::{Path, PathBuf};

/// Declares each table once: its field and file, the kind of its ids, and its types.
macro_rules! tables {
    ($($(#[$doc:meta])* $table:ident: $kind:ident, $id:ty => $record:ty;)*) => {
        /// A campaign's rules for characters and fights. Any of its tables may be empty.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Ruleset {
            $(pub(crate) $table: Shared<Table<$id, $record>>,)*
        }

        impl Ruleset {
            /// The kind of each table's ids, and its file's name without the extension.
            pub const TABLES: &[(Kind, &str)] = &[$((Kind::$kind, stringify!($table))),*];

            $($(#[$doc])*
            pub fn $table(&self) -> &IndexMap<$id, $record> {
                &self.$table.0
            })*
        }
    };
}

tables! {
    /// Every attribute.
    attributes: Attribute, AttributeId => Attribute;
    /// Every skill.
    skills: Skill, SkillId => Skill;
    /// Every resource.
    resources: Resource, ResourceId => ResourcePool;
    /// Every type of damage.
    damage_types: DamageType, DamageTypeId => Label;
    /// The slots for gear, beyond the four that every campaign has.
    slots: Slot, SlotId => Label;
    /// Every talent.
    talents: Talent, TalentId => Talent;
    /// Every class.
    classes: Class, ClassId => Class;
    /// Every ability, those of `spells.ron` included.
    abilities: Ability, AbilityId => Ability;
    /// Every status.
    statuses: Status, StatusId => Status;
    /// Every way of fighting.
    tactics: Tactics, TacticsId => Tactics;
}

impl Ruleset {
    /// Where the tables are in a campaign.
    pub const FOLDER: &str = "data/rules";

    /// The file of the table that defines this kind of id, if there is one.
    pub fn file_of(kind: Kind) -> Option<PathBuf> {
        let (_, name) = Self::TABLES.iter().find(|(listed, _)| *listed == kind)?;
        Some(format!("{}/{name}.ron", Self::FOLDER).into())
    }

    /// Whether a file, by its path from the campaign's folder, is a part of the ruleset.
    pub fn holds(file: &Path) -> bool {
        file.starts_with(Self::FOLDER)
    }

    /// The first skill that is for the game's own checks of this kind.
    pub fn skill_for(&self, purpose: SkillUse) -> Option<&SkillId> {
        self.skills().iter().find(|(_, skill)| skill.used_for == Some(purpose)).map(|(id, _)| id)
    }
}
