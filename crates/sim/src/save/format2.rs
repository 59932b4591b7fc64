//! The lasting part of a save of format 2. Players have these on disk, so they never change.
//!
//! They use only plain values, and the types of data files. An actor is its id as text.

use rushlight_content::{
    AbilityId, AttributeId, ClassId, ConnectionId, DialogueId, Gear, ItemId, NodeId, NpcId,
    ObjectId, QuestId, RegionId, Rename, ResourceId, SkillId, Slot, StageId, StatusId, TacticsId,
    TalentId, Weather,
};
use rushlight_content::{AssetPath, CreatureId, Value};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A point or a direction on the map.
pub(super) type Point = (f32, f32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredGame {
    /// The id of the campaign that it was made in. Format 1 did not always say.
    pub(super) campaign: Option<String>,
    /// The changes of id that it has followed already.
    pub(super) renames: Vec<Rename>,
    pub(super) seed: u64,
    pub(super) ticks: u64,
    /// The seed of the dice of fights, their stream, and how far along it they are.
    pub(super) dice: (Vec<u8>, u64, u64),
    pub(super) healed_until: f64,
    pub(super) timed_until: f64,
    pub(super) truce: f32,
    pub(super) story: StoredStory,
    #[serde(default)]
    pub(super) notebook: StoredNotebook,
    pub(super) selected: Vec<String>,
    pub(super) scene: StoredScene,
    pub(super) foes: Vec<String>,
    pub(super) stances: Vec<(String, StoredStance)>,
    pub(super) errand: Option<StoredErrand>,
    pub(super) talk: Option<StoredTalk>,
    pub(super) pending_talks: Vec<DialogueId>,
    /// What the nodes of scripts that the talk and the log refer to were like.
    pub(super) landmarks: Vec<(DialogueId, Vec<(NodeId, StoredMark)>)>,
    pub(super) shop: Option<NpcId>,
    pub(super) spying: Option<ConnectionId>,
    pub(super) modes: Vec<StoredMode>,
    pub(super) log: StoredLog,
    /// Each scene that has been visited: whether its fog is on, and what has been explored.
    pub(super) fogs: Vec<(RegionId, (bool, StoredFog))>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredStory {
    pub(super) flags: Vec<String>,
    pub(super) counters: Vec<(String, i32)>,
    pub(super) pack: Vec<(ItemId, u32)>,
    pub(super) gold: u32,
    pub(super) quests: Vec<(QuestId, Vec<StageId>)>,
    pub(super) experience: u32,
    pub(super) reputation: Vec<(String, i32)>,
    pub(super) abilities: Vec<String>,
    pub(super) hours: f64,
    pub(super) visits: Vec<(RegionId, u32)>,
    pub(super) heard: Vec<(DialogueId, NodeId)>,
    pub(super) scripts: StoredScripts,
    pub(super) remarks: Vec<(NpcId, Vec<StoredMark>)>,
    pub(super) spawned: Vec<(CreatureId, RegionId, String)>,
    pub(super) choices: Vec<(DialogueId, Vec<StoredMark>)>,
    pub(super) objectives: Vec<(RegionId, Vec<StoredMark>)>,
    pub(super) party_changes: Vec<(NpcId, bool)>,
    pub(super) characters: Vec<(String, StoredCharacter)>,
    pub(super) hero: Option<StoredHero>,
    pub(super) checks: Vec<StoredCheck>,
    pub(super) is_sneaking: bool,
    pub(super) opened: Vec<(ObjectId, bool)>,
    pub(super) used: Vec<ObjectId>,
    pub(super) found_traps: Vec<ObjectId>,
    pub(super) traded: Vec<((NpcId, ItemId), i64)>,
    pub(super) unlocked: Vec<(ConnectionId, bool)>,
    pub(super) connected: Vec<(ConnectionId, bool)>,
    pub(super) alarm: StoredAnxiety,
    pub(super) ending: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct StoredScripts {
    pub(super) fractions: Vec<(String, f64)>,
    pub(super) texts: Vec<(String, String)>,
    pub(super) declared: Vec<(String, Value)>,
    pub(super) visits: Vec<((DialogueId, NodeId), u32)>,
    pub(super) rolls: u64,
}

/// What a reply or the like is recognised by, and how often it has been taken.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredMark {
    pub(super) group: String,
    pub(super) words: String,
    pub(super) workings: Option<String>,
    pub(super) count: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct StoredCharacter {
    pub(super) equipment: Vec<(Slot, Option<Gear>)>,
    pub(super) wounds: u32,
    pub(super) posture: StoredPosture,
    pub(super) was_defeated: bool,
    #[serde(default)]
    pub(super) has_grudge: bool,
    pub(super) anxiety: StoredAnxiety,
    pub(super) is_removed: bool,
    /// The region that an effect has moved them to, and the marker there.
    pub(super) moved_to: Option<(RegionId, Option<String>)>,
    pub(super) experience: Option<u32>,
    /// Each with the level at which it was picked.
    pub(super) talents: Vec<(u32, TalentId)>,
    pub(super) taught: Vec<AbilityId>,
    pub(super) statuses: Vec<StoredStatus>,
    pub(super) spent: Vec<(ResourceId, f32)>,
    pub(super) approval: i32,
    pub(super) is_on_call: bool,
    pub(super) uses_ai: bool,
    /// Who summoned them, and the seconds that they have left.
    pub(super) conjured: Option<(String, f32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredStatus {
    pub(super) id: StatusId,
    pub(super) stacks: u32,
    pub(super) seconds_left: f32,
    pub(super) absorbs: u32,
    pub(super) source: String,
    pub(super) next_in: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredHero {
    pub(super) name: String,
    pub(super) figure: Option<AssetPath>,
    pub(super) class: Option<ClassId>,
    pub(super) attributes: Vec<(AttributeId, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredCheck {
    pub(super) site: StoredCheckSite,
    pub(super) skill: SkillId,
    pub(super) difficulty: i32,
    pub(super) count: u32,
    pub(super) has_passed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum StoredCheckSite {
    Talk(DialogueId, NodeId, u32),
    Object(ObjectId),
    FindingTrap(ObjectId),
    DisarmingTrap(ObjectId),
    Watcher(String, u32),
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) enum StoredPosture {
    #[default]
    Standing,
    Lying,
    Fallen,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct StoredAnxiety {
    pub(super) level: f32,
    pub(super) hours: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredScene {
    pub(super) region: RegionId,
    pub(super) zone: Option<RegionId>,
    pub(super) day: u32,
    /// The seed of that day's packs and things to gather. Format 1 lacks it, and there it is the game's.
    #[serde(default)]
    pub(super) seed: Option<u64>,
    pub(super) actors: Vec<StoredActor>,
    /// The points whose nav cells have been blocked or opened by a command.
    pub(super) set_by_hand: Vec<(Point, bool)>,
    /// The NPCs who have come from elsewhere to fight.
    pub(super) summoned: Vec<NpcId>,
    pub(super) music: Option<AssetPath>,
    pub(super) pressed_triggers: Vec<ObjectId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredActor {
    pub(super) id: String,
    pub(super) position: Point,
    pub(super) facing: Point,
    /// Where it is going, in order.
    pub(super) stops: Vec<Point>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct StoredStance {
    pub(super) order: Option<StoredOrder>,
    pub(super) is_ordered: bool,
    pub(super) casting: Option<f32>,
    pub(super) recovering: f32,
    pub(super) is_after_ability: bool,
    pub(super) cooldowns: Vec<(AbilityId, f32)>,
    pub(super) phase: Option<TacticsId>,
    pub(super) done: Vec<(TacticsId, usize)>,
    pub(super) seconds: f32,
    pub(super) cut_off: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum StoredOrder {
    Attack(String),
    UseOn(AbilityId, Option<ItemId>, String),
    UseAt(AbilityId, Option<ItemId>, Point),
    Go(Point),
    Open(ObjectId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum StoredErrand {
    Talk(NpcId),
    Use(String, ObjectId),
    Travel(String, ConnectionId),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredTalk {
    pub(super) partner: StoredPartner,
    /// Format 1 lacks it.
    #[serde(default)]
    pub(super) partner_name: String,
    pub(super) trail: Vec<(DialogueId, NodeId)>,
    /// Format 1 lacks it, since there a conversation always waits for a reply to the last node of its trail.
    #[serde(default)]
    pub(super) progress: Option<StoredProgress>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredProgress {
    pub(super) at: (DialogueId, NodeId),
    pub(super) phase: StoredPhase,
    pub(super) detours: Vec<(DialogueId, NodeId)>,
    pub(super) is_unread: bool,
    pub(super) must_stay: bool,
    pub(super) staging: Option<StoredStaging>,
}

/// What a conversation does next. It never rests between a line and its directions.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum StoredPhase {
    Line,
    Replies,
    End,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredStaging {
    pub(super) darkness: f32,
    pub(super) picture: Option<AssetPath>,
    pub(super) fading_to: f32,
    pub(super) fade_seconds: f32,
    pub(super) camera: Option<String>,
    pub(super) walks: Vec<(String, Vec<Point>)>,
    pub(super) wait_seconds: f32,
    pub(super) is_directing: bool,
    pub(super) reading_seconds: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum StoredPartner {
    Npc(NpcId),
    Object(ObjectId),
    Nobody,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredMode {
    pub(super) name: String,
    pub(super) setup: StoredModeSetup,
    pub(super) crossing: Option<ConnectionId>,
    pub(super) moves: Vec<(Option<f32>, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredModeSetup {
    pub(super) difficulty: u32,
    pub(super) weather: Weather,
    pub(super) settings: BTreeMap<String, f32>,
    pub(super) seed: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredLog {
    pub(super) lines: Vec<StoredLine>,
    pub(super) written: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredLine {
    pub(super) voice: StoredVoice,
    /// The speaker's name as a message. With none, the name in `voice` is shown.
    #[serde(default)]
    pub(super) speaker: Vec<MessagePart>,
    /// It is shown if the line has no message, or one that is no longer known.
    pub(super) text: String,
    #[serde(default)]
    pub(super) message: Vec<MessagePart>,
    pub(super) quoting: Option<StoredQuote>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum StoredVoice {
    Narrator,
    Hero(String),
    Other(String),
}

/// A message is stored flat, as its head and then each value, so that no nesting limit applies.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum MessagePart {
    /// One of the kit's own messages, whose words and variables the kit knows.
    Id(String),
    /// An author's text: its id, its source and the names of its variables.
    Own(String, String, Vec<String>),
    Text(String),
    Number(i64),
    /// This many messages follow.
    Joined(usize),
    Capitalised,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredQuote {
    pub(super) tree: DialogueId,
    pub(super) node: NodeId,
    #[serde(default)]
    pub(super) variant: usize,
    pub(super) template: String,
    pub(super) partner: String,
    /// The partner's name as a message. With none, `partner` is shown.
    #[serde(default)]
    pub(super) partner_message: Vec<MessagePart>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct StoredNotebook {
    pub(super) tracked: Option<QuestId>,
    pub(super) journey: Vec<RegionId>,
    pub(super) piles: Vec<StoredPile>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredPile {
    pub(super) scene: RegionId,
    pub(super) position: Point,
    pub(super) items: Vec<(ItemId, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StoredFog {
    pub(super) area: (Point, Point),
    /// Runs of equally explored cells, each as two hex digits for the value and two for the length.
    pub(super) explored: String,
    /// Where the party stood when sight was last worked out.
    pub(super) viewers: Vec<Point>,
}
