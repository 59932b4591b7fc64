//! All that conditions can ask about and effects can change.

use super::{
    anxiety::Anxiety,
    character::{ActiveStatus, HeroChoices},
    checklist::{Checklist, ChecklistEntry},
    checks::Checks,
    roster::Roster,
    variables::ScriptMemory,
};
use crate::actor::ActorId;
use rushlight_content::{
    AssetPath, Campaign, ClassId, ConnectionId, CreatureId, Dialogue, DialogueId, Equipment,
    ItemId, Kind, Message, NodeId, NpcId, ObjectId, QuestId, RegionId, Slot, StageId,
    language::text_id, name_of,
};
use std::collections::{BTreeMap, BTreeSet};

/// The story so far. It refers to content only by id, so content can change under it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub(crate) flags: BTreeSet<String>,
    pub(crate) counters: BTreeMap<String, i32>,
    /// What is carried and not worn. No count is zero.
    pub(crate) pack: BTreeMap<ItemId, u32>,
    pub(crate) gold: u32,
    /// In the order in which they began. Each has the stages that it has reached, the present one last.
    pub(crate) quests: Vec<(QuestId, Vec<StageId>)>,
    /// The hero's experience.
    pub(crate) experience: u32,
    pub(crate) reputation: BTreeMap<String, i32>,
    pub(crate) abilities: BTreeSet<String>,
    /// The clock: game hours since the midnight before the game began.
    pub(crate) hours: f64,
    /// The region that the party is in.
    pub(crate) region: RegionId,
    pub(crate) visits: BTreeMap<RegionId, u32>,
    pub(crate) heard: BTreeSet<(DialogueId, NodeId)>,
    pub(crate) scripts: ScriptMemory,
    /// The once-only remarks of each NPC who has made one.
    pub(crate) remarks: BTreeMap<NpcId, Checklist>,
    /// The replies and the branches of each dialogue in which one has been taken.
    pub(crate) choices: BTreeMap<DialogueId, Checklist>,
    /// The objectives of each region in which one has been completed.
    pub(crate) objectives: BTreeMap<RegionId, Checklist>,
    pub(crate) roster: Roster,
    /// How the player has created the hero, if they have.
    pub(crate) hero: Option<HeroChoices>,
    pub(crate) checks: Checks,
    pub(crate) is_sneaking: bool,
    /// The creatures that effects have made, each with its scene and its marker.
    pub(crate) spawned: Vec<(CreatureId, RegionId, String)>,
    /// The objects that have been opened (`true`) or shut.
    pub(crate) opened: BTreeMap<ObjectId, bool>,
    /// The objects whose effects have happened, and the traps that have been disarmed.
    pub(crate) used: BTreeSet<ObjectId>,
    pub(crate) found_traps: BTreeSet<ObjectId>,
    /// How many more or fewer of each item a trader has than their record says.
    pub(crate) traded: BTreeMap<(NpcId, ItemId), i64>,
    /// The connections that have been opened (`true`) or closed, whatever their locks say.
    pub(crate) unlocked: BTreeMap<ConnectionId, bool>,
    /// The connections that have been added (`true`) or removed.
    pub(crate) connected: BTreeMap<ConnectionId, bool>,
    /// The anxiety that all guards share.
    pub(crate) alarm: Anxiety,
    pub(crate) ending: Option<String>,
}

impl Story {
    /// The story of a game that begins in `region`, before any effect has happened.
    pub fn new(campaign: &Campaign, region: &RegionId) -> Self {
        Self {
            hours: campaign.settings().rules.start_hour.into(),
            visits: [region, campaign.host_of(region)].map(|id| (id.clone(), 1)).into(),
            region: region.clone(),
            ..Self::default()
        }
    }

    /// The flags that are set.
    pub fn flags(&self) -> &BTreeSet<String> {
        &self.flags
    }

    /// The counters that have been given a value. Any other is zero.
    pub fn counters(&self) -> &BTreeMap<String, i32> {
        &self.counters
    }

    /// What the party carries and does not wear.
    pub fn pack(&self) -> &BTreeMap<ItemId, u32> {
        &self.pack
    }

    /// How many of `item` the party carries or wears.
    pub fn count(&self, campaign: &Campaign, item: &ItemId) -> u32 {
        let packed = self.pack.get(item).copied().unwrap_or(0);
        packed.saturating_add(self.wearers(campaign, item).len() as u32)
    }

    /// The party's purse.
    pub fn gold(&self) -> u32 {
        self.gold
    }

    /// Each quest that has begun, with the stages that it has reached. The last is the present one.
    pub fn quests(&self) -> &[(QuestId, Vec<StageId>)] {
        &self.quests
    }

    /// The hero's experience.
    pub fn experience(&self) -> u32 {
        self.experience
    }

    /// The hero's level, from 1.
    pub fn level(&self, campaign: &Campaign) -> u32 {
        campaign.settings().rules.level_at(self.experience)
    }

    /// What players call a character.
    pub fn name_of(&self, campaign: &Campaign, id: &ActorId) -> Message {
        let usual_hero = &campaign.settings().hero.name;
        match (id, self.choices_for(id)) {
            (_, Some(hero)) if hero.name != *usual_hero => Message::plain(&hero.name),
            (ActorId::Hero, _) => Message::label(text_id::HERO.to_owned(), usual_hero),
            (ActorId::Npc(npc), _) => name_of(campaign, Kind::Npc, npc),
            (ActorId::Creature(kind, _), _) => name_of(campaign, Kind::Creature, kind),
            (ActorId::Node(_), _) => Message::default(),
        }
    }

    /// The model or the flat picture that is drawn for a character.
    pub fn figure_of<'a>(&'a self, campaign: &'a Campaign, id: &ActorId) -> Option<&'a AssetPath> {
        let chosen = self.choices_for(id).and_then(|hero| hero.figure.as_ref());
        chosen.or(id.record(campaign)?.figure)
    }

    /// A character's class, if they have one.
    pub fn class_of<'a>(&'a self, campaign: &'a Campaign, id: &ActorId) -> Option<&'a ClassId> {
        let chosen = self.choices_for(id).and_then(|hero| hero.class.as_ref());
        chosen.or(id.record(campaign)?.stats.class.as_ref())
    }

    /// The region that the party is in.
    pub fn region(&self) -> &RegionId {
        &self.region
    }

    /// The statuses that are on a character.
    pub fn statuses(&self, id: &ActorId) -> &[ActiveStatus] {
        self.roster.get(id).map_or(&[], |character| &character.statuses)
    }

    /// What an NPC thinks of the hero.
    pub fn approval(&self, npc: &NpcId) -> i32 {
        self.roster.get(&npc.into()).map_or(0, |character| character.approval)
    }

    /// Whether an NPC has turned on the party, and has been neither defeated nor won back since.
    pub fn has_grudge(&self, npc: &NpcId) -> bool {
        self.roster.has_grudge(&npc.into())
    }

    /// Whether a party member chooses their own abilities in a fight.
    pub fn uses_ai(&self, id: &ActorId) -> bool {
        self.roster.get(id).is_some_and(|character| character.uses_ai)
    }

    /// Whether the party is sneaking.
    pub fn is_sneaking(&self) -> bool {
        self.is_sneaking
    }

    /// What the player has chosen about a character, which is nothing unless it is a hero whom they created.
    pub(crate) fn choices_for(&self, id: &ActorId) -> Option<&HeroChoices> {
        self.hero.as_ref().filter(|_| *id == ActorId::Hero)
    }

    /// The party's standing with each faction that has an opinion.
    pub fn reputation(&self) -> &BTreeMap<String, i32> {
        &self.reputation
    }

    /// What the party has learnt.
    pub fn abilities(&self) -> &BTreeSet<String> {
        &self.abilities
    }

    /// The time of day, from 0 up to 24.
    pub fn hour(&self) -> f32 {
        (self.hours % 24.0) as f32
    }

    /// The day, from 1.
    pub fn day(&self) -> u32 {
        1 + (self.hours / 24.0) as u32
    }

    /// How many times the party has come into a region.
    pub fn visits(&self, region: &RegionId) -> u32 {
        self.visits.get(region).copied().unwrap_or(0)
    }

    /// Whether the objective at this place in a region's list has been completed.
    pub fn has_completed(&self, region: &RegionId, objective: usize) -> bool {
        self.objectives.get(region).is_some_and(|list| list.times("", objective) > 0)
    }

    /// How many times the reply at this place in a node's list has been given.
    pub fn times_replied(&self, dialogue: &DialogueId, node: &NodeId, reply: usize) -> u32 {
        self.choices.get(dialogue).map_or(0, |list| list.times(node.as_str(), reply))
    }

    /// How many times a branch has been taken, if that can matter to it.
    pub(crate) fn times_branched(&self, dialogue: &Dialogue, node: &NodeId, branch: usize) -> u32 {
        self.times_replied(&dialogue.id, node, dialogue.nodes[node].replies.len() + branch)
    }

    /// How many times a script's node has been left.
    pub fn times_through(&self, dialogue: &DialogueId, node: &NodeId) -> u32 {
        self.scripts.visits.get(&(dialogue.clone(), node.clone())).copied().unwrap_or(0)
    }

    /// Counts a reply, or a branch by its place after the replies.
    pub(crate) fn note_choice(&mut self, dialogue: &Dialogue, node: &NodeId, index: usize) {
        // The dialogues on scene nodes all have one id, so they cannot be told apart.
        if !dialogue.id.as_str().is_empty() {
            let blank = || Checklist::new(ChecklistEntry::choices(dialogue), Vec::new());
            self.choices
                .entry(dialogue.id.clone())
                .or_insert_with(blank)
                .count(node.as_str(), index);
        }
    }

    /// The id of the ending, once the game is over.
    pub fn ending(&self) -> Option<&str> {
        self.ending.as_deref()
    }

    /// The hero, then those who were there from the start, then those who joined.
    pub fn party(&self, campaign: &Campaign) -> Vec<ActorId> {
        self.roster.party(campaign)
    }

    /// What an actor wears and holds.
    pub fn equipment(&self, campaign: &Campaign, actor: &ActorId) -> Equipment {
        self.roster.equipment(campaign, actor)
    }

    /// The anxiety that all guards share, with this guard's own if one is given. It is from 0 to 1.
    pub fn anxiety(&self, campaign: &Campaign, guard: Option<&NpcId>) -> f32 {
        match guard {
            Some(guard) => self.anxiety_at(campaign, &guard.into(), self.hours),
            None => self.alarm.at(campaign, self.hours),
        }
    }

    pub(crate) fn anxiety_at(&self, campaign: &Campaign, guard: &ActorId, hours: f64) -> f32 {
        let own = self.roster.get(guard).map_or(0.0, |guard| guard.anxiety.at(campaign, hours));
        (self.alarm.at(campaign, hours) + own).min(1.0)
    }

    /// Each party member who has `item` on, and in which slot.
    pub(crate) fn wearers(&self, campaign: &Campaign, item: &ItemId) -> Vec<(ActorId, Slot)> {
        let Some(slot) = campaign.item(item).and_then(|item| item.slot.as_ref()) else {
            return Vec::new();
        };
        let wears = |member: &ActorId| {
            self.equipment(campaign, member).get(slot).is_some_and(|gear| gear.id() == *item)
        };
        self.party(campaign)
            .into_iter()
            .filter(wears)
            .map(|member| (member, slot.clone()))
            .collect()
    }

    /// The stages that `quest` has reached, the present one last.
    pub(crate) fn stages(&self, quest: &QuestId) -> &[StageId] {
        self.quests.iter().find(|(id, _)| id == quest).map_or(&[], |(_, stages)| stages)
    }

    /// Puts items into the pack or, if `change` is below zero, takes out as many as there are.
    pub(crate) fn add_items(&mut self, item: &ItemId, change: i64) {
        let count = i64::from(self.pack.get(item).copied().unwrap_or(0)) + change;
        match count.clamp(0, u32::MAX.into()) {
            0 => self.pack.remove(item),
            count => self.pack.insert(item.clone(), count as u32),
        };
    }

    /// Finds the spent replies and the completed objectives again, in content that may have been edited.
    pub(crate) fn follow_edits(&mut self, campaign: &Campaign) {
        for (id, list) in &mut self.choices {
            let entries = campaign.dialogue(id).map(ChecklistEntry::choices);
            *list = Checklist::new(entries.unwrap_or_default(), list.marks());
        }
        for (id, list) in &mut self.remarks {
            *list = Checklist::new(
                campaign.npc(id).map(ChecklistEntry::remarks).unwrap_or_default(),
                list.marks(),
            );
        }
        for (id, list) in &mut self.objectives {
            let entries = campaign.region(id).map(ChecklistEntry::objectives);
            *list = Checklist::new(entries.unwrap_or_default(), list.marks());
        }
    }
}
