//! The whole state of a game, and the two ways in which it changes.

use crate::{
    Actor, ActorId, Command, Event, Fog, Layout, Log, Refusal, talk::Talk, townsfolk::Townsperson,
};
use rushlight_content::{Campaign, NpcId, RegionId};
use rushlight_nav::{Grid, GridError, Vec2};
use std::{collections::BTreeMap, mem, sync::Arc};

/// How much time one [`World::tick`] covers.
pub const TICK_SECONDS: f32 = 1.0 / 60.0;

/// In pixels a second.
const HERO_SPEED: f32 = 200.0;

/// Where a game begins.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Arrival {
    /// The region.
    pub region: RegionId,
    /// Its scene.
    pub layout: Layout,
    /// A place for the hero other than the scene's entrance.
    pub at: Option<Vec2>,
}

impl Arrival {
    /// At the entrance of `layout`.
    pub fn new(region: RegionId, layout: Layout) -> Self {
        Self { region, layout, at: None }
    }
}

/// A game in progress.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) campaign: Arc<Campaign>,
    pub(crate) seed: u64,
    pub(crate) region: RegionId,
    pub(crate) layout: Layout,
    pub(crate) grid: Grid,
    pub(crate) hero: Actor,
    pub(crate) townsfolk: BTreeMap<NpcId, Townsperson>,
    pub(crate) talk: Option<Talk>,
    pub(crate) log: Log,
    pub(crate) events: Vec<Event>,
    fog: Fog,
    ticks: u64,
}

impl World {
    /// Begins a game.
    pub fn new(campaign: Arc<Campaign>, arrival: Arrival, seed: u64) -> Result<Self, GridError> {
        let Arrival { region, layout, at } = arrival;
        let grid = layout.grid()?;
        let wanted = at.unwrap_or(layout.entrance_or_middle());
        let position = grid.nearest_open(wanted).unwrap_or(layout.bounds.centre());
        let mut world = Self {
            campaign: campaign.clone(),
            seed,
            region,
            fog: Fog::new(layout.bounds),
            layout,
            grid,
            hero: Actor::new(ActorId::Hero, position, HERO_SPEED),
            townsfolk: BTreeMap::new(),
            talk: None,
            log: Log::default(),
            events: Vec::new(),
            ticks: 0,
        };
        world.swap_content(campaign);
        world.fog.look_from(position);
        Ok(world)
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::MoveTo { x, y } => self.move_to(Vec2::new(x, y))?,
            Command::TalkTo { npc } => self.approach(npc)?,
            Command::Reply { number } => self.reply(number)?,
            Command::EndTalk if self.prompt().is_none() => return Err(Refusal::NotTalking),
            Command::EndTalk => self.end_talk(),
            Command::ToggleFog => self.fog.toggle(),
        }
        Ok(mem::take(&mut self.events))
    }

    /// Moves the clock on by [`TICK_SECONDS`].
    pub fn tick(&mut self) -> Vec<Event> {
        self.ticks += 1;
        for (id, npc) in &mut self.townsfolk {
            if self.talk.as_ref().is_none_or(|talk| talk.npc != *id) {
                npc.idle(&self.grid);
            }
        }
        let npcs = self.townsfolk.values_mut().map(|npc| &mut npc.actor);
        for actor in [&mut self.hero].into_iter().chain(npcs) {
            if actor.step() {
                self.events.push(Event::Arrived(actor.id.clone()));
            }
        }
        self.tick_approach();
        self.fog.look_from(self.hero.position);
        mem::take(&mut self.events)
    }

    /// Puts edited content under the running game. Positions, fog and the open conversation stay.
    pub fn swap_content(&mut self, campaign: Arc<Campaign>) -> Vec<Event> {
        let hero = &campaign.settings().hero;
        self.hero.name.clone_from(&hero.name);
        self.hero.miniature.clone_from(&hero.miniature);
        self.campaign = campaign;
        self.muster();
        self.resume_talk();
        mem::take(&mut self.events)
    }

    /// The content in play.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The region that the hero is in.
    pub fn region(&self) -> &RegionId {
        &self.region
    }

    /// That region's scene.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The player's character.
    pub fn hero(&self) -> &Actor {
        &self.hero
    }

    /// Everyone in the region, the hero first.
    pub fn actors(&self) -> impl Iterator<Item = &Actor> {
        [&self.hero].into_iter().chain(self.townsfolk.values().map(|npc| &npc.actor))
    }

    /// One actor, if it is in the region.
    pub fn actor(&self, id: &ActorId) -> Option<&Actor> {
        match id {
            ActorId::Hero => Some(&self.hero),
            ActorId::Npc(id) => self.townsfolk.get(id).map(|npc| &npc.actor),
        }
    }

    /// The region's fog of war.
    pub fn fog(&self) -> &Fog {
        &self.fog
    }

    /// What has been said and done.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// How long the game has run.
    pub fn seconds(&self) -> f64 {
        self.ticks as f64 * f64::from(TICK_SECONDS)
    }

    fn move_to(&mut self, goal: Vec2) -> Result<(), Refusal> {
        if !goal.is_finite() {
            return Err(Refusal::NotAPlace);
        }
        self.end_talk();
        self.hero.follow(self.grid.find_path(self.hero.position, goal));
        Ok(())
    }
}
