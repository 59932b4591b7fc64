//! The shape of every record, derived from its type.
//!
//! `schemars` reads the types, their doc comments and their defaults. A field that needs more says so
//! with an extension: `x-asset` for the kinds of file that it names, `x-key` for the kind of id or of file that
//! a table's keys are, and `x-new` for the RON that a new value begins as.

mod files;
mod reader;
mod shape;

pub use files::shape_of_file;
pub use shape::{Field, Schema, Shape, Variant};

use crate::{
    Ability, Attribute, Class, Creature, Dialogue, Item, Label, Miniatures, Npc, ObjectRecord,
    Quest, ResourcePool, Settings, Skill, Spell, Status, Tactics, Talent, Theme, WorldFile,
};
use std::sync::LazyLock;

/// The types of all the files that designers write.
type Files = (
    Settings,
    WorldFile,
    Npc,
    Dialogue,
    Quest,
    Item,
    ObjectRecord,
    Creature,
    Spell,
    Miniatures,
    Theme,
    RulesetFiles,
);
type RulesetFiles =
    (Attribute, Skill, ResourcePool, Label, Talent, Class, Ability, Status, Tactics);

/// The shape of every type that data files hold.
pub static SCHEMA: LazyLock<Schema> =
    LazyLock::new(|| reader::read(schemars::schema_for!(Files).as_value()));
