//! The whole state of a game, and the two ways in which it changes.

use crate::{
    Actor, ActorId, Command, Customs, Event, Exit, Layout, Layouts, Log, Missile, Mode, Refusal,
    Story, TICK_SECONDS,
    errands::Errand,
    fight::Fight,
    life::{Life, Network, Plan, Resident},
    modes::History,
    party::Party,
    places::{Place, set_scene},
    stage::Stage,
    talk::{Partner, Talk},
};
use rushlight_content::{
    Campaign, ConnectionId, Kind, Name, NpcId, ObjectId, Options, Problem, RegionId, Settings,
};
use rushlight_nav::{NavMap, Vec2};
use std::{collections::BTreeMap, mem, sync::Arc};

/// How a game begins.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Beginning {
    /// A region other than the campaign's first.
    pub region: Option<RegionId>,
    /// A place for the hero other than the scene's entrance.
    pub at: Option<Vec2>,
    /// One of the campaign's `starts`.
    pub start: Option<String>,
    /// The Rust behind custom conditions and effects.
    pub customs: Customs,
    /// Decides every roll of the dice.
    pub seed: u64,
    /// The player's options.
    pub options: Options,
}

/// A game in progress.
#[derive(Debug)]
pub struct World {
    pub(crate) campaign: Arc<Campaign>,
    pub(crate) layouts: Arc<dyn Layouts>,
    pub(crate) options: Options,
    pub(crate) customs: Customs,
    pub(crate) seed: u64,
    pub(crate) region: RegionId,
    /// The zone of that region's scene that the party is in.
    pub(crate) zone: Option<RegionId>,
    pub(crate) exits: Vec<Exit>,
    pub(crate) modes: Vec<(History, Box<dyn Mode>)>,
    /// The day whose creatures and resources the scene has.
    pub(crate) day_entered: u32,
    pub(crate) stage: Stage,
    pub(crate) place: Place,
    pub(crate) elsewhere: BTreeMap<RegionId, Place>,
    pub(crate) party: Party,
    /// Everyone who has been seen, wherever they are now.
    pub(crate) lives: BTreeMap<ActorId, Life>,
    /// What those who are here are to do.
    pub(crate) plans: BTreeMap<ActorId, Plan>,
    /// The creatures that belong here.
    pub(crate) packs: Vec<Resident>,
    pub(crate) network: Network,
    /// When someone is next due to come, go or change over, in seconds.
    pub(crate) next_muster: f64,
    /// The seconds for which guards leave the party alone.
    pub(crate) truce: f32,
    pub(crate) fight: Fight,
    /// What a spyglass shows.
    pub(crate) glimpse: Option<(ConnectionId, Box<World>)>,
    /// Whether this is such a world, in which the party only marks the way in.
    pub(crate) is_glimpse: bool,
    pub(crate) story: Story,
    pub(crate) shop: Option<NpcId>,
    /// The triggers that are pressed.
    pub(crate) triggered: Vec<ObjectId>,
    pub(crate) missiles: Vec<Missile>,
    pub(crate) errand: Option<Errand>,
    pub(crate) talk: Option<Talk>,
    pub(crate) log: Log,
    pub(crate) events: Vec<Event>,
    pub(crate) scenes_set: u64,
    pub(crate) ticks: u64,
}

impl World {
    /// Begins a game.
    pub fn new(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        beginning: Beginning,
    ) -> Result<Self, Problem> {
        let Beginning { region, at, start, customs, seed, options } = beginning;
        let settings = campaign.settings();
        let start = start.map(|name| campaign.find_start(&name).cloned()).transpose();
        let start =
            start.map_err(|fault| Problem::in_file(Settings::PATH, fault))?.unwrap_or_default();
        let at = at.or(start.at.filter(|_| region.is_none()));
        let region = region.or(start.region).unwrap_or_else(|| settings.start.clone());
        let (effects, mut story) =
            ([&settings.effects[..], &start.effects].concat(), Story::default());
        let host = campaign.host_of(&region).clone();
        (story.hours, story.visits) =
            (settings.rules.start_hour.into(), [(region.clone(), 1), (host.clone(), 1)].into());
        let mut world = Self::bare(
            campaign,
            layouts,
            Beginning { customs, seed, options, ..Beginning::default() },
            host,
            story,
            None,
        )?;
        world.furnish();
        let entry = at
            .filter(|at| at.is_finite())
            .or_else(|| world.zone_middle(&region))
            .unwrap_or(world.stage.layout.entrance_or_middle());
        world.zone = world.zone_at(entry);
        world.follow_dungeon();
        world.populate(entry);
        world.cause(&effects);
        // What came before the beginning is not news.
        world.log = Log::default();
        world.events.clear();
        Ok(world)
    }

    /// With the scene of `region` set, and nobody on it yet.
    pub(crate) fn bare(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        beginning: Beginning,
        region: RegionId,
        story: Story,
        earlier: Option<&Place>,
    ) -> Result<Self, Problem> {
        let (stage, place) = set_scene(&campaign, &*layouts, &region, &story, earlier)?;
        Ok(Self {
            campaign,
            layouts,
            options: beginning.options,
            customs: beginning.customs,
            seed: beginning.seed,
            region,
            zone: None,
            exits: Vec::new(),
            modes: Vec::new(),
            day_entered: story.day(),
            stage,
            place,
            elsewhere: BTreeMap::new(),
            party: Party::default(),
            lives: BTreeMap::new(),
            plans: BTreeMap::new(),
            packs: Vec::new(),
            network: Network::default(),
            next_muster: 0.0,
            truce: 0.0,
            fight: Fight::new(beginning.seed),
            glimpse: None,
            is_glimpse: false,
            story,
            shop: None,
            triggered: Vec::new(),
            missiles: Vec::new(),
            errand: None,
            talk: None,
            log: Log::default(),
            events: Vec::new(),
            scenes_set: 1,
            ticks: 0,
        })
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let looks_on = matches!(
            command,
            Command::Spy { .. } | Command::SetOptions { .. } | Command::Place { .. }
        );
        self.carry_out(command)?;
        if !looks_on {
            self.lower_spyglass();
        }
        Ok(mem::take(&mut self.events))
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            _ if self.is_over() && !matches!(command, Command::SetOptions { .. }) => {
                return Err(Refusal::GameOver);
            }
            Command::Steer { toward } => self.steer(toward)?,
            _ if self.ruling_mode().is_some() && !matches!(command, Command::SetOptions { .. }) => {
                return Err(Refusal::Busy);
            }
            Command::Travel { connection } => self.travel(connection)?,
            Command::FastTravel { region } => self.fast_travel(region)?,
            Command::Spy { connection } => self.spy(connection)?,
            Command::LowerSpyglass => {}
            Command::Attack { target } => self.attack(target)?,
            Command::Cast { actor, spell, target } => self.cast(actor, spell, target)?,
            Command::FindTraps => self.find_traps(),
            Command::Select { actors } => self.select(&actors)?,
            Command::MoveTo { x, y } => self.march(point(x, y)?, false),
            Command::AddWaypoint { x, y } => self.march(point(x, y)?, true),
            Command::Send { actor, x, y } => self.stage.send(&self.here(actor)?, point(x, y)?),
            Command::Stop { actor } => self.stage.stop(&self.here(actor)?),
            Command::Place { actor, x, y } => self.stage.place(&self.here(actor)?, point(x, y)?),
            Command::SetBlocked { x, y, blocked } => self.stage.set_blocked(point(x, y)?, blocked),
            Command::TalkTo { npc } => self.go_and_talk(npc)?,
            Command::Converse { npc } => {
                self.campaign.require(&Name::new(Kind::Npc, &npc)).map_err(Refusal::Unknown)?;
                self.detain(&npc);
                self.begin_talk(Partner::Npc(npc));
            }
            Command::Reply { number } => self.reply(number)?,
            Command::EndTalk if self.prompt().is_none() => return Err(Refusal::NotTalking),
            Command::EndTalk => self.end_talk(),
            Command::ToggleFog => self.place.is_fogged ^= true,
            Command::SetOptions { options } => {
                options.fault().map_or(Ok(()), |(_, cause)| Err(Refusal::BadOptions(cause)))?;
                self.options = options;
                self.look_around();
            }
            Command::Use { object } => self.go_and_use(object)?,
            Command::PickupItem { item } => self.go_and_use(self.find_pickup(&item)?)?,
            Command::Wear { actor, item } => self.wear(actor, item)?,
            Command::TakeOff { actor, slot } => self.take_off(actor, slot)?,
            Command::UseItem { item } => self.use_item(item)?,
            Command::Buy { item } => self.trade(&item, true)?,
            Command::Sell { item } => self.trade(&item, false)?,
            Command::CloseShop => drop(self.shop.take().ok_or(Refusal::NoShop)?),
            Command::Cause { effect } => {
                self.campaign.check_effect(&effect).map_err(Refusal::Unknown)?;
                self.cause(&[effect]);
            }
            Command::SetOpen { object, open } => {
                self.set_open(&self.object(&object)?.clone(), open)
            }
            Command::Equip { actor, slot, gear } => self.equip(actor, slot, gear)?,
            Command::Perform { actor, gesture } => self.perform(actor, gesture)?,
            Command::Teleport { region, at } => {
                self.teleport(region, at.map(|at| point(at.x, at.y)).transpose()?)?
            }
        }
        Ok(())
    }

    /// Moves the clock on by [`TICK_SECONDS`].
    pub fn tick(&mut self) -> Vec<Event> {
        if self.is_over() {
            return Vec::new();
        }
        self.ticks += 1;
        self.story.hours += 24.0 * f64::from(TICK_SECONDS)
            / 60.0
            / f64::from(self.campaign.settings().rules.day_minutes);
        self.tick_mode();
        if self.ruling_mode().is_some() {
            return mem::take(&mut self.events);
        }
        self.events.extend(self.stage.tick());
        self.tick_lives();
        self.tick_guards();
        self.tick_fight();
        self.tick_spyglass();
        self.tick_errand();
        self.tick_triggers();
        self.tick_traps();
        self.tick_region();
        self.tick_missiles();
        self.look_around();
        mem::take(&mut self.events)
    }

    /// Puts edited content under the running game. Positions, fog and the open conversation stay.
    pub fn swap_content(&mut self, campaign: Arc<Campaign>) -> Vec<Event> {
        let was_here = self.is_partner_here();
        // What the scene is set from, beyond its own file.
        let scene_in = |campaign: &Campaign| {
            let region = campaign.region(&self.region).filter(|region| region.inside.is_none())?;
            let regions = [region].into_iter().chain(campaign.zones_of(&self.region));
            Some(Vec::from_iter(regions.map(|region| {
                (
                    region.scene.clone(),
                    region.difficulty,
                    region.spawns.clone(),
                    region.resources.clone(),
                )
            })))
        };
        let (old_scene, new_scene) = (scene_in(&self.campaign), scene_in(&campaign));
        self.lower_spyglass();
        self.campaign = campaign;
        self.plans.clear();
        let moved = match new_scene {
            None => self.teleport(self.campaign.settings().start.clone(), None),
            Some(_) if new_scene != old_scene => {
                self.reload_scene().map(|events| self.events = events).map_err(Refusal::NoScene)
            }
            Some(_) => Ok(()),
        };
        if let Err(refusal) = moved {
            self.log.narrate(refusal.to_string());
        }
        self.place_exits();
        self.follow_dungeon();
        self.populate(self.hero().position);
        self.resume_talk(was_here);
        mem::take(&mut self.events)
    }

    /// Whether play has come to an end.
    pub fn is_over(&self) -> bool {
        self.story.ending().is_some() || self.has_fallen()
    }

    /// The player's options.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The content in play.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The scene in play.
    pub fn layout(&self) -> &Layout {
        &self.stage.layout
    }

    /// The ground as walkers find it.
    pub fn nav_map(&self) -> &NavMap {
        &self.stage.map
    }

    /// The player's character.
    pub fn hero(&self) -> &Actor {
        &self.stage.actors[&ActorId::Hero]
    }

    /// Everyone in the region, the hero first.
    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        self.stage
            .actors
            .values()
            .filter(|actor| !(self.is_glimpse && self.party.members.contains(&actor.id)))
    }

    /// One actor, if it is in the region.
    pub fn actor(&self, id: &ActorId) -> Option<&Actor> {
        self.stage.actors.get(id)
    }

    /// The corners that an actor has yet to walk to, through all its waypoints.
    pub fn route(&self, id: &ActorId) -> impl Iterator<Item = Vec2> + use<'_> {
        self.stage.route(id)
    }

    /// Where the way to each of an actor's waypoints ends.
    pub fn stops(&self, id: &ActorId) -> impl Iterator<Item = Vec2> + use<'_> {
        self.stage.stops(id)
    }

    /// What has been said and done.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// How long the game has run.
    pub fn seconds(&self) -> f64 {
        self.ticks as f64 * f64::from(TICK_SECONDS)
    }

    fn here(&self, actor: ActorId) -> Result<ActorId, Refusal> {
        self.stage.find(&actor)?;
        Ok(actor)
    }
}

fn point(x: f32, y: f32) -> Result<Vec2, Refusal> {
    Some(Vec2::new(x, y)).filter(|point| point.is_finite()).ok_or(Refusal::NotAPlace)
}
