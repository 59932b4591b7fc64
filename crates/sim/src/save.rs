//! A whole game as text, and back again under content that may have changed.

use crate::{
    Actor, ActorId, Beginning, Layouts, Log, Missile, Story, World,
    dice::stable_hash,
    errands::Errand,
    fight::Fight,
    fog::StoredFog,
    life::{Life, Resident},
    modes::History,
    party::Party,
    places::Place,
    talk::Talk,
};
use rushlight_content::{
    Campaign, ConnectionId, NpcId, ObjectId, Problem, RegionId, Settings, Slots, Text, parse,
};
use rushlight_nav::{Crowd, Vec2};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// The newest version of the save format.
pub const SAVE_FORMAT: u32 = 1;

/// Begins the last line of a save.
const CHECKSUM: &str = "// Checksum: ";

/// The one field that every version has, read before the rest is judged.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

/// A game as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    format: u32,
    /// The id of the campaign that it was made in. The first release stored none.
    #[serde(default)]
    campaign: Option<String>,
    seed: u64,
    ticks: u64,
    region: RegionId,
    zone: Option<RegionId>,
    day_entered: u32,
    story: Story,
    party: Party,
    actors: Vec<Actor>,
    crowd: Crowd,
    /// Tells whether the crowd's paths still fit the ground. There is none if they were due to be planned again.
    ground: Option<u64>,
    by_hand: Vec<(Vec2, bool)>,
    lives: BTreeMap<ActorId, Life>,
    packs: Vec<Resident>,
    truce: f32,
    fight: Fight,
    spying: Option<ConnectionId>,
    modes: Vec<History>,
    missiles: Vec<Missile>,
    errand: Option<Errand>,
    talk: Option<Talk>,
    shop: Option<NpcId>,
    triggered: Vec<ObjectId>,
    log: Log,
    /// Whether each scene is fogged, and what has been explored of it.
    places: BTreeMap<RegionId, (bool, StoredFog)>,
}

impl Save {
    /// Reads what [`text`](Self::text) wrote.
    pub fn read(text: &Text) -> Result<Self, Problem> {
        let damaged = |mut problem: Problem| {
            problem.message.insert_str(0, "the save is damaged: ");
            problem
        };
        let Version { format } = parse(text).map_err(damaged)?;
        if !(1..=SAVE_FORMAT).contains(&format) {
            return Err(Problem::in_file(
                text.path(),
                format!(
                    "the save has format {format}; this Rushlight reads formats up to {SAVE_FORMAT}"
                ),
            ));
        }
        let save: Self = parse(text).map_err(damaged)?;
        // Every number in it is trusted from here on.
        let (body, stored) = text.as_str().rsplit_once(CHECKSUM).unwrap_or_default();
        if stored.trim() != checksum(body) {
            return Err(damaged(Problem::in_file(text.path(), "it does not match its checksum")));
        }
        Ok(save)
    }

    /// Reads a slot or, if that is damaged, its backup, and then also tells of the damage.
    pub fn open(slots: &Slots, slot: &str) -> Result<(Self, Option<Problem>), Problem> {
        // A save from a newer Rushlight is not damaged, and its backup would be an older game.
        let read = |text: &Text| {
            if is_newer(text) { Ok(Self::read(text)) } else { Self::read(text).map(Ok) }
        };
        let (save, damage) = slots.read(slot, read)?;
        Ok((save?, damage))
    }

    /// Replaces a slot, whole or not at all. What it held becomes the backup, unless that is damaged.
    pub fn write(&self, slots: &Slots, slot: &str) -> Result<(), Problem> {
        slots.write(slot, &self.text(), |old| is_newer(old) || Self::read(old).is_ok())
    }

    /// The save as RON.
    pub fn text(&self) -> String {
        let body = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new().depth_limit(2))
            .expect("plain data can be written");
        format!("{body}\n{CHECKSUM}{}\n", checksum(&body))
    }
}

/// It ignores spacing, which a copy between systems may change.
fn checksum(body: &str) -> String {
    format!("{:016x}", stable_hash(&String::from_iter(body.split_whitespace())))
}

fn is_newer(text: &Text) -> bool {
    parse(text).is_ok_and(|Version { format }| format > SAVE_FORMAT)
}

impl World {
    /// Everything that later play depends on, apart from content and the player's options.
    pub fn save(&self) -> Save {
        let places = self.elsewhere.iter().chain([(&self.region, &self.place)]);
        Save {
            format: SAVE_FORMAT,
            campaign: Some(self.campaign.settings().identity().to_owned()),
            seed: self.seed,
            ticks: self.ticks,
            region: self.region.clone(),
            zone: self.zone.clone(),
            day_entered: self.day_entered,
            story: self.story.clone(),
            party: self.party.clone(),
            actors: self.actors().cloned().collect(),
            crowd: self.stage.crowd.clone(),
            ground: self.stage.crowd.is_current(&self.stage.map).then(|| self.ground_print()),
            by_hand: self.stage.by_hand.clone(),
            lives: self.lives.clone(),
            packs: self.packs.clone(),
            truce: self.truce,
            fight: self.fight.clone(),
            spying: self.spying().cloned(),
            modes: self.modes.iter().map(|(history, _)| history.clone()).collect(),
            missiles: self.missiles.clone(),
            errand: self.errand.clone(),
            talk: self.talk.clone(),
            shop: self.shop.clone(),
            triggered: self.triggered.clone(),
            log: self.log.clone(),
            places: places
                .map(|(id, place)| (id.clone(), (place.is_fogged, StoredFog::of(&place.fog))))
                .collect(),
        }
    }

    /// Goes on from `save`, with the options and the custom rules of `beginning`. The log lists what no longer applies.
    pub fn load(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        mut beginning: Beginning,
        save: Save,
    ) -> Result<Self, Problem> {
        if let Some(other) = &save.campaign
            && other != campaign.settings().identity()
        {
            let own = campaign.settings().identity();
            let message =
                format!("the save belongs to the campaign `{other}`, and this is `{own}`");
            return Err(Problem::in_file(Settings::PATH, message));
        }
        let restore = |(id, (is_fogged, fog)): (&RegionId, &(bool, StoredFog))| {
            Some((id.clone(), Place { fog: fog.restore()?, is_fogged: *is_fogged }))
        };
        let mut places: BTreeMap<_, _> = save.places.iter().filter_map(restore).collect();
        let place =
            campaign.region(&save.region).map_or(&campaign.settings().start, |region| &region.id);
        let (region, lost) = (
            campaign.host_of(place).clone(),
            save.story
                .names()
                .iter()
                .filter_map(|name| campaign.require(name).err())
                .collect::<Vec<_>>(),
        );
        beginning.seed = save.seed;
        let mut world = Self::bare(
            campaign,
            layouts,
            beginning,
            region.clone(),
            save.story.clone(),
            places.remove(&region).as_ref(),
        )?;
        (world.elsewhere, world.ticks, world.day_entered) = (places, save.ticks, save.day_entered);
        (world.log, world.party) = (save.log.clone(), save.party.clone());
        (world.lives, world.truce, world.fight) =
            (save.lives.clone(), save.truce, save.fight.clone());
        world.furnish();
        let spying = save.spying.clone();
        let entry = world.stage.layout.entrance_or_middle();
        if region == save.region {
            world.restage(save);
        }
        // A companion who has been sent home still has the last word.
        let was_here = world.is_partner_here();
        world.follow_dungeon();
        world.populate(entry);
        world.resume_talk(was_here);
        // The spyglass may have been edited away.
        spying.map(|way| world.spy(way));
        lost.into_iter()
            .for_each(|fault| world.log.narrate(format!("Since this save was made, {fault}.")));
        world.events.clear();
        Ok(world)
    }

    fn restage(&mut self, save: Save) {
        let viewers = save.places.get(&save.region).map(|(_, fog)| fog.viewers());
        save.by_hand
            .into_iter()
            .for_each(|(point, is_blocked)| self.stage.set_blocked(point, is_blocked));
        let is_current = save.ground == Some(self.ground_print());
        (self.stage.crowd, self.stage.actors) =
            (save.crowd, save.actors.into_iter().map(|actor| (actor.id.clone(), actor)).collect());
        self.stage.crowd.set_current(&self.stage.map, is_current);
        for mover in self
            .stage
            .layout
            .movers
            .clone()
            .into_iter()
            .filter(|mover| matches!(mover.actor, ActorId::Node(_)))
        {
            self.stage.add(mover.actor, mover.position, mover.settings);
        }
        // The scene may have shrunk from under someone.
        for Actor { id, position, .. } in
            self.stage.actors.clone().into_values().filter(|_| !is_current)
        {
            if let Some(at) = self
                .stage
                .map
                .nearest_open(position, 0.0)
                .filter(|_| self.stage.map.is_blocked(position))
            {
                self.stage.place(&id, at);
            }
        }
        if is_current {
            (self.packs, self.lives) = (save.packs, save.lives);
        }
        (self.missiles, self.errand, self.talk, self.shop, self.triggered) =
            (save.missiles, save.errand, save.talk, save.shop, save.triggered);
        self.zone = save.zone.filter(|zone| self.campaign.region(zone).is_some());
        for history in save.modes {
            self.push_mode(history);
        }
        let sight = self.sight();
        self.place.fog.look_from(viewers.unwrap_or_default(), sight);
    }

    fn ground_print(&self) -> u64 {
        stable_hash(&format!("{:?}", self.stage.map.walkable()))
    }
}
