//! All that conditions can ask about and effects can change, apart from where anyone stands.

mod anxiety;
mod conditions;
mod customs;
mod effects;
mod offers;
mod trade;
mod wording;

pub use customs::Customs;
pub use offers::Offer;
pub use trade::Ware;
pub use wording::clock;

use crate::ActorId;
use anxiety::Anxiety;
use rushlight_content::{
    Campaign, ConnectionId, DialogueId, Equipment, Gear, ItemId, Kind, Name, NodeId, NpcId,
    ObjectId, QuestId, RegionId, Slot, StageId,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// What a story is judged by.
#[derive(Clone, Copy)]
pub struct Rulebook<'a> {
    /// The content.
    pub campaign: &'a Campaign,
    /// What programmers have added to it.
    pub customs: &'a Customs,
}

/// The story so far. It refers to content only by id, so content can change under it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Story {
    flags: BTreeSet<String>,
    counters: BTreeMap<String, i32>,
    /// What is carried and not worn. No count is zero.
    pack: BTreeMap<ItemId, u32>,
    gold: u32,
    /// In the order in which they began, each with its stages in the order in which they came.
    quests: Vec<(QuestId, Vec<StageId>)>,
    experience: u32,
    reputation: BTreeMap<String, i32>,
    abilities: BTreeSet<String>,
    /// Since the midnight before the game began.
    pub(crate) hours: f64,
    pub(crate) visits: BTreeMap<RegionId, u32>,
    pub(crate) heard: BTreeSet<(DialogueId, NodeId)>,
    /// Once-only replies by their words, which outlast a reply being added before them.
    pub(crate) spent: BTreeSet<(DialogueId, NodeId, String)>,
    /// Who has joined or left since the start, in order.
    muster_roll: Vec<(NpcId, bool)>,
    /// The slots that play has changed. The rest follow the records.
    pub(crate) equipped: BTreeMap<(ActorId, Slot), Option<Gear>>,
    pub(crate) opened: BTreeMap<ObjectId, bool>,
    /// The objects whose effects have happened.
    pub(crate) used: BTreeSet<ObjectId>,
    /// How many more or fewer of each item a trader has than the record says.
    traded: BTreeMap<(NpcId, ItemId), i64>,
    /// The connections that have been opened or closed, whatever their locks say.
    pub(crate) unlocked: BTreeMap<ConnectionId, bool>,
    /// The connections that have been added or removed.
    pub(crate) connected: BTreeMap<ConnectionId, bool>,
    pub(crate) objectives: BTreeSet<(RegionId, String)>,
    alarm: Anxiety,
    nerves: BTreeMap<NpcId, Anxiety>,
    pub(crate) defeated: BTreeSet<NpcId>,
    pub(crate) found_traps: BTreeSet<ObjectId>,
    ending: Option<String>,
}

impl Story {
    /// The story as a game begins in the campaign's first region.
    pub fn opening(rules: Rulebook) -> Self {
        let settings = rules.campaign.settings();
        let mut story = Self {
            hours: settings.rules.start_hour.into(),
            visits: [(settings.start.clone(), 1)].into(),
            ..Self::default()
        };
        story.apply(rules, &settings.effects);
        story
    }

    /// How many times the party has come into a region.
    pub fn visits(&self, region: &RegionId) -> u32 {
        self.visits.get(region).copied().unwrap_or(0)
    }

    /// Whether one of a region's objectives has been completed.
    pub fn has_completed(&self, region: &RegionId, objective: &str) -> bool {
        self.objectives.contains(&(region.clone(), objective.to_owned()))
    }

    /// Everything that it mentions and that content must define.
    pub(crate) fn names(&self) -> BTreeSet<Name> {
        let stages = self.quests.iter().flat_map(|(quest, stages)| {
            [Name::new(Kind::Quest, quest)]
                .into_iter()
                .chain(stages.iter().map(move |stage| Name::within(Kind::Stage, quest, stage)))
        });
        (self.pack.keys().map(|item| Name::new(Kind::Item, item)))
            .chain(stages)
            .chain(self.visits.keys().map(|region| Name::new(Kind::Region, region)))
            .chain(self.heard.iter().map(|(tree, node)| Name::within(Kind::Node, tree, node)))
            .chain(self.muster_roll.iter().map(|(npc, _)| Name::new(Kind::Npc, npc)))
            .chain(
                self.unlocked
                    .keys()
                    .chain(self.connected.keys())
                    .map(|way| Name::new(Kind::Connection, way)),
            )
            .collect()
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

    /// The party's purse.
    pub fn gold(&self) -> u32 {
        self.gold
    }

    /// Each quest that has begun, with the stages that it has been at; the last is the present one.
    pub fn quests(&self) -> &[(QuestId, Vec<StageId>)] {
        &self.quests
    }

    /// The party's experience, which all its members share.
    pub fn experience(&self) -> u32 {
        self.experience
    }

    /// The level that this gives, from 1.
    pub fn level(&self, campaign: &Campaign) -> u32 {
        1 + campaign.settings().rules.levels.partition_point(|&needed| needed <= self.experience)
            as u32
    }

    /// The party's standing with the factions that have an opinion.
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

    /// The id of the ending, once the game is over.
    pub fn ending(&self) -> Option<&str> {
        self.ending.as_deref()
    }

    /// The hero, then those who were there from the start, then those who joined.
    pub fn party(&self, campaign: &Campaign) -> Vec<ActorId> {
        let is_unchanged = |id: &&NpcId| self.muster_roll.iter().all(|(other, _)| other != *id);
        let joined = self.muster_roll.iter().filter(|(_, is_in)| *is_in).map(|(id, _)| id);
        let companions = campaign.settings().party.iter().filter(is_unchanged).chain(joined);
        let companions =
            companions.filter(|id| campaign.npc(id).is_some()).cloned().map(ActorId::Npc);
        [ActorId::Hero]
            .into_iter()
            .chain(companions)
            .take(rushlight_content::Settings::LARGEST_PARTY)
            .collect()
    }

    /// What an actor wears and holds.
    pub fn equipment(&self, campaign: &Campaign, actor: &ActorId) -> Equipment {
        let record = match actor {
            ActorId::Hero => Some(&campaign.settings().hero.equipment),
            ActorId::Npc(id) => campaign.npc(id).map(|npc| &npc.equipment),
            ActorId::Creature(kind, _) => {
                campaign.creature(kind).map(|creature| &creature.equipment)
            }
            ActorId::Node(_) => None,
        };
        let mut equipment = record.cloned().unwrap_or_default();
        for slot in Slot::ALL {
            if let Some(gear) = self.equipped.get(&(actor.clone(), slot)) {
                equipment[slot].clone_from(gear);
            }
        }
        equipment
    }

    /// How many of `item` the party carries or wears.
    pub fn count(&self, campaign: &Campaign, item: &ItemId) -> u32 {
        self.pack.get(item).unwrap_or(&0).saturating_add(self.wearers(campaign, item).len() as u32)
    }

    fn wearers(&self, campaign: &Campaign, item: &ItemId) -> Vec<(ActorId, Slot)> {
        let Some(slot) = campaign.item(item).and_then(|item| item.slot) else { return Vec::new() };
        let wears = |member: &ActorId| matches!(&self.equipment(campaign, member)[slot], Some(Gear::Item(worn)) if worn == item);
        self.party(campaign).into_iter().filter(wears).map(|member| (member, slot)).collect()
    }

    fn stages(&self, quest: &QuestId) -> &[StageId] {
        self.quests.iter().find(|(id, _)| id == quest).map_or(&[], |(_, stages)| stages)
    }

    pub(crate) fn stow(&mut self, item: &ItemId, change: i64) {
        match (i64::from(*self.pack.get(item).unwrap_or(&0)) + change).clamp(0, u32::MAX.into()) {
            0 => self.pack.remove(item),
            count => self.pack.insert(item.clone(), count as u32),
        };
    }
}
