//! A campaign's data: the records that people type, and reading, checking and watching them.
//!
//! [`Campaign::load`] reads a folder once. [`LiveCampaign`] keeps it current as files are saved.
//! Neither ever hands out a campaign that has errors.

mod audience;
mod campaign;
mod files;
mod identity;
pub mod known_files;
pub mod language;
mod live;
mod load;
mod names;
mod options;
mod parse_cache;
mod problem;
mod records;
mod ruleset;
pub mod schema;
mod suggest;
mod survey;
pub mod template;
mod watch;
pub mod yarn;

pub use audience::Audience;
pub use campaign::{Campaign, FORMAT, NotACampaign, find_campaign};
pub use files::{
    bytes::{read_asset, read_bytes, write_atomically},
    changes::Changes,
    document::{Document, Values},
    names::{
        FOLDERS, LOCALE, NOT_EXPORTED_HELP, file_name, is_data_file, is_device_name, is_exported,
        is_scratch, why_not_portable,
    },
    pack,
    parse::parse,
    place::Place,
    scratch::ScratchFolder,
    slots::Slots,
    storage::{Database, Disk, Mirror, Storage, StoredFile},
    text::{MAX_FILE_BYTES, MAX_SCENE_BYTES, Text},
    tokens::{Token, tokens},
    transaction::{Recovery, Transaction, recover},
};
pub use identity::{Traits, recognise};
pub use language::{Language, Languages, Message, Shown, Tag};
pub use live::LiveCampaign;
pub use load::{Loaded, Loader, SourceText, Use};
pub use names::{description_of, name_of, title_of};
pub use options::{Action, Options, PauseOptions};
pub use problem::{Problem, Severity};
pub use records::{
    ability::{Ability, AbilityEffect, AbilityTarget, Affected, Area, Restriction, Spell, Status},
    amount::{Amount, Scores},
    asset::AssetPath,
    behaviour::Behaviour,
    bonus::Bonus,
    character::{
        Attribute, Class, ClassLevel, Creation, Label, ResourcePool, Roller, Skill, SkillUse,
        Talent,
    },
    colour::Colour,
    combat::{Creature, Loot, Stats},
    connection::{Connection, ConnectionKind, Lock, Look},
    dialogue::{
        Branch, Dialogue, Greeting, Link, Locked, Node, Pick, Reply, ScriptFile, ScriptedNode,
        Target, Transfer,
    },
    direction::{Direction, Pose},
    id::{
        AbilityId, AttributeId, ClassId, ConnectionId, CreatureId, DamageTypeId, DialogueId,
        ItemId, NodeId, NpcId, ObjectId, QuestId, RegionId, ResourceId, SkillId, SlotId, StageId,
        StatusId, TacticsId, TalentId,
    },
    item::{Equipment, Gear, Item, Slot, Socket},
    logic::{Condition, Effect, Expression},
    miniatures::{Appearance, ArmourType, Clips, GearLook, Miniatures, MissileLook, ModelStyle},
    npc::{Appointment, Companion, Guard, Npc, Remark},
    object::ObjectRecord,
    quest::{Quest, Stage},
    region::{Bounds, Region, RegionKind, Resource, Spawn, Weather, WorldFile},
    rename::Rename,
    roll::Roll,
    script::{Formula, Operator, Selector, Statement, Value, ValueKind},
    settings::{
        Credit, Ending, Hero, LanguageSettings, MapPicture, Resting, Rules, Settings, Slide, Start,
    },
    tactics::{Hints, RatedAction, Situation, Tactic, Tactics, TargetChoice},
    theme::{Cursors, Frame, Frames, Theme, ThemeColours, ThemeFonts},
    unique_keys,
};
pub use ruleset::Ruleset;
pub use suggest::did_you_mean;
pub use survey::{Kind, Name};
pub use watch::Watcher;
