//! The lasting part of a save of format 1, and its migration to format 2.
//!
//! That format was the live state of the first release. The fields that are left out here are its cache.

use super::format2::StoredScripts;
use super::format2::{
    Point, StoredActor, StoredAnxiety, StoredCharacter, StoredErrand, StoredFog, StoredGame,
    StoredLog, StoredMark, StoredMode, StoredOrder, StoredPosture, StoredScene, StoredStance,
    StoredStatus, StoredStory, StoredTalk,
};
use rushlight_content::{
    AbilityId, ConnectionId, DialogueId, Gear, ItemId, NodeId, NpcId, ObjectId, QuestId, RegionId,
    Slot, StageId, Status,
};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub(super) struct GameV1 {
    campaign: Option<String>,
    seed: u64,
    ticks: u64,
    region: RegionId,
    zone: Option<RegionId>,
    day_entered: u32,
    story: StoryV1,
    party: PartyV1,
    actors: Vec<ActorV1>,
    crowd: CrowdV1,
    by_hand: Vec<(Point, bool)>,
    lives: BTreeMap<String, LifeV1>,
    truce: f32,
    fight: FightV1,
    spying: Option<ConnectionId>,
    modes: Vec<StoredMode>,
    errand: Option<StoredErrand>,
    talk: Option<StoredTalk>,
    shop: Option<NpcId>,
    triggered: Vec<ObjectId>,
    log: StoredLog,
    places: BTreeMap<RegionId, (bool, StoredFog)>,
}

#[derive(Deserialize)]
struct StoryV1 {
    flags: Vec<String>,
    counters: BTreeMap<String, i32>,
    pack: BTreeMap<ItemId, u32>,
    gold: u32,
    quests: Vec<(QuestId, Vec<StageId>)>,
    experience: u32,
    reputation: BTreeMap<String, i32>,
    abilities: Vec<String>,
    hours: f64,
    visits: BTreeMap<RegionId, u32>,
    heard: Vec<(DialogueId, NodeId)>,
    /// Once-only replies, by their words.
    spent: Vec<(DialogueId, String, String)>,
    muster_roll: Vec<(NpcId, bool)>,
    equipped: BTreeMap<(String, Slot), Option<Gear>>,
    opened: BTreeMap<ObjectId, bool>,
    used: Vec<ObjectId>,
    traded: BTreeMap<(NpcId, ItemId), i64>,
    unlocked: BTreeMap<ConnectionId, bool>,
    connected: BTreeMap<ConnectionId, bool>,
    objectives: Vec<(RegionId, String)>,
    alarm: StoredAnxiety,
    nerves: BTreeMap<String, StoredAnxiety>,
    defeated: Vec<String>,
    found_traps: Vec<ObjectId>,
    ending: Option<String>,
}

#[derive(Deserialize)]
struct PartyV1 {
    selected: Vec<String>,
}

#[derive(Deserialize)]
struct ActorV1 {
    id: String,
    is_down: bool,
    position: Point,
    facing: Point,
    /// An index into the crowd's agents.
    agent: (usize,),
}

#[derive(Deserialize)]
struct CrowdV1 {
    agents: Vec<Option<AgentV1>>,
}

#[derive(Deserialize)]
struct AgentV1 {
    legs: Vec<LegV1>,
}

#[derive(Deserialize)]
struct LegV1 {
    target: Point,
}

#[derive(Deserialize)]
struct LifeV1 {
    doing: DoingV1,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum DoingV1 {
    Down,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct FightV1 {
    foes: Vec<String>,
    stances: BTreeMap<String, StanceV1>,
    wounds: BTreeMap<String, u32>,
    healed_until: f64,
    dice: (Vec<u8>, u64, u64),
}

#[derive(Deserialize)]
struct StanceV1 {
    target: Option<String>,
    spell: Option<AbilityId>,
    recovering: f32,
    slowed: f32,
    recharging: BTreeMap<AbilityId, f32>,
}

impl StanceV1 {
    /// Only the party's orders were kept from one tick to the next. Being slowed is a status now.
    fn migrate(self, is_foe: bool) -> StoredStance {
        let order = self.target.map(|target| match self.spell {
            Some(spell) => StoredOrder::UseOn(spell, None, target),
            None => StoredOrder::Attack(target),
        });
        StoredStance {
            is_ordered: order.is_some() && !is_foe,
            order,
            recovering: self.recovering,
            cooldowns: Vec::from_iter(self.recharging),
            ..StoredStance::default()
        }
    }
}

impl GameV1 {
    pub(super) fn migrate(self) -> StoredGame {
        let characters = self.characters();
        let actors = self.actors.into_iter().map(|actor| {
            let agent = self.crowd.agents.get(actor.agent.0).and_then(Option::as_ref);
            let stops = agent.iter().flat_map(|agent| &agent.legs).map(|leg| leg.target).collect();
            StoredActor { id: actor.id, position: actor.position, facing: actor.facing, stops }
        });
        let stances = self.fight.stances.into_iter().map(|(id, stance)| {
            let stance = stance.migrate(self.fight.foes.contains(&id));
            (id, stance)
        });
        let stances = stances.collect();
        StoredGame {
            timed_until: self.story.hours,
            campaign: self.campaign,
            renames: Vec::new(),
            notebook: Default::default(),
            seed: self.seed,
            ticks: self.ticks,
            dice: self.fight.dice,
            healed_until: self.fight.healed_until,
            truce: self.truce,
            story: self.story.migrate(characters),
            selected: self.party.selected,
            scene: StoredScene {
                region: self.region,
                zone: self.zone,
                day: self.day_entered,
                seed: None,
                actors: actors.collect(),
                set_by_hand: self.by_hand,
                summoned: Vec::new(),
                music: None,
                pressed_triggers: self.triggered,
            },
            foes: self.fight.foes,
            stances,
            errand: self.errand,
            talk: self.talk,
            pending_talks: Vec::new(),
            landmarks: Vec::new(),
            shop: self.shop,
            spying: self.spying,
            modes: self.modes,
            log: self.log,
            fogs: Vec::from_iter(self.places),
        }
    }

    /// Gathers what format 1 kept about each character in seven places.
    fn characters(&self) -> Vec<(String, StoredCharacter)> {
        let mut characters = BTreeMap::<&String, StoredCharacter>::new();
        for ((id, slot), gear) in &self.story.equipped {
            characters.entry(id).or_default().equipment.push((slot.clone(), gear.clone()));
        }
        for (id, anxiety) in &self.story.nerves {
            characters.entry(id).or_default().anxiety = *anxiety;
        }
        for (id, wounds) in &self.fight.wounds {
            characters.entry(id).or_default().wounds = *wounds;
        }
        for (id, stance) in self.fight.stances.iter().filter(|(_, stance)| stance.slowed > 0.0) {
            characters.entry(id).or_default().statuses.push(StoredStatus {
                id: Status::SLOWED_BY_SPELL.into(),
                stacks: 1,
                seconds_left: stance.slowed,
                absorbs: 0,
                source: id.clone(),
                next_in: 0.0,
            });
        }
        for id in &self.story.defeated {
            characters.entry(id).or_default().was_defeated = true;
        }
        for actor in self.actors.iter().filter(|actor| actor.is_down) {
            let character = characters.entry(&actor.id).or_default();
            let is_hurt = character.wounds > 0;
            character.posture = if is_hurt { StoredPosture::Fallen } else { StoredPosture::Lying };
        }
        for (id, _) in self.lives.iter().filter(|(_, life)| life.doing == DoingV1::Down) {
            let character = characters.entry(id).or_default();
            character.posture = StoredPosture::Fallen;
            character.was_defeated = true;
        }
        characters.into_iter().map(|(id, character)| (id.clone(), character)).collect()
    }
}

impl StoryV1 {
    fn migrate(self, characters: Vec<(String, StoredCharacter)>) -> StoredStory {
        let done = |group, words| StoredMark { group, words, workings: None, count: 1 };
        let mut once_replies = BTreeMap::<_, Vec<_>>::new();
        for (dialogue, node, words) in self.spent {
            once_replies.entry(dialogue).or_default().push(done(node, words));
        }
        let mut objectives = BTreeMap::<_, Vec<_>>::new();
        for (region, words) in self.objectives {
            objectives.entry(region).or_default().push(done(String::new(), words));
        }
        StoredStory {
            flags: self.flags,
            counters: Vec::from_iter(self.counters),
            pack: Vec::from_iter(self.pack),
            gold: self.gold,
            quests: self.quests,
            experience: self.experience,
            reputation: Vec::from_iter(self.reputation),
            abilities: self.abilities,
            hours: self.hours,
            visits: Vec::from_iter(self.visits),
            heard: self.heard,
            scripts: StoredScripts::default(),
            remarks: Vec::new(),
            spawned: Vec::new(),
            choices: Vec::from_iter(once_replies),
            objectives: Vec::from_iter(objectives),
            party_changes: self.muster_roll,
            characters,
            hero: None,
            checks: Vec::new(),
            is_sneaking: false,
            opened: Vec::from_iter(self.opened),
            used: self.used,
            found_traps: self.found_traps,
            traded: Vec::from_iter(self.traded),
            unlocked: Vec::from_iter(self.unlocked),
            connected: Vec::from_iter(self.connected),
            alarm: self.alarm,
            ending: self.ending,
        }
    }
}
