//! Makes a move in the real simulation, with shortcuts that stand for walking.

use super::moves::{Move, home, spot};
use crate::prove::{Scenes, random::Sample};
use glam::{Vec2, vec2};
use rushlight_content::{Campaign, Effect, RegionId, Roll, Spell};
use rushlight_sim::{
    ActorId, Beginning, CombatRules, Command, Customs, Event, Fighter, Save, World,
};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

/// Nothing that a move waits for takes more ticks than this. The longest is a guard's truce.
const MOST_TICKS: usize = 420;
/// Triggers and arrivals that set each other off are followed for this many ticks.
const MOST_SETTLING_TICKS: usize = 16;
/// How far up or down from the hero each of the party stands.
const RANKS: [f32; 3] = [0.0, -36.0, 36.0];
/// Foes who are put here give up.
const FAR_AWAY: Vec2 = vec2(2000.0, 150.0);
const FULL_HEALING: Roll = Roll { count: 0, sides: 1, bonus: 1000 };

/// Rules under which nobody has to close in, and no blow lands but the one that the explorer allows.
/// So ticks can pass in a fight, and foes fall in the order that it picks.
struct StagedBlows(Arc<AtomicBool>);

impl CombatRules for StagedBlows {
    fn reach(&self, _: &Fighter, _: Option<&Spell>) -> f32 {
        10_000.0
    }

    fn round(&self, _: &Fighter) -> f32 {
        0.0
    }

    fn blow(&self, attacker: &Fighter, _: &Fighter, _: &mut dyn FnMut(Roll) -> i32) -> Option<u32> {
        // Only the hero has a class.
        let lands = attacker.stats.class.is_some() && self.0.swap(false, Ordering::Relaxed);
        if lands { Some(1000) } else { None }
    }
}

/// Begins and loads the games of one campaign.
pub(super) struct Games {
    campaign: Arc<Campaign>,
    scenes: Arc<Scenes>,
    beginning: Beginning,
    may_strike: Arc<AtomicBool>,
}

/// A game in which one move is made.
pub(super) struct Game {
    pub(super) world: World,
    /// The regions that the party has come into during the move.
    pub(super) entered: Vec<RegionId>,
    may_strike: Arc<AtomicBool>,
    has_begun_talk: bool,
}

impl Games {
    pub(super) fn new(campaign: Arc<Campaign>, sample: &Sample) -> Self {
        let may_strike = Arc::new(AtomicBool::new(false));
        let customs = Customs::default().with_combat(StagedBlows(may_strike.clone()));
        let mut beginning = Beginning { customs, ..Beginning::default() };
        // No region has fog, and working out what the party sees is slow.
        beginning.options.sight = 50.0;
        Self { campaign, scenes: Arc::new(sample.scenes.clone()), beginning, may_strike }
    }

    /// A new game with these dice, once it waits for the player.
    pub(super) fn begin(&self, seed: u64) -> Game {
        let beginning = Beginning { seed, ..self.beginning.clone() };
        let world = World::new(self.campaign.clone(), self.scenes.clone(), beginning);
        let mut game = self.wrap(world.expect("a game"));
        game.entered.push(self.campaign.settings().start.clone());
        game.settle();
        game
    }

    pub(super) fn load(&self, save: Save) -> Game {
        let beginning = self.beginning.clone();
        let world = World::load(self.campaign.clone(), self.scenes.clone(), beginning, save);
        self.wrap(world.expect("a save that loads"))
    }

    fn wrap(&self, world: World) -> Game {
        let may_strike = self.may_strike.clone();
        Game { world, entered: Vec::new(), may_strike, has_begun_talk: false }
    }
}

impl Game {
    /// Makes a move and all that follows by itself, and says whether the game allowed it.
    pub(super) fn make(&mut self, choice: &Move) -> bool {
        // The hero leads, and goes on errands alone.
        self.order(Command::Select { actors: vec![ActorId::Hero] });
        let was_allowed = self.start(choice);
        if was_allowed {
            self.settle();
        }
        was_allowed
    }

    fn start(&mut self, choice: &Move) -> bool {
        match choice.clone() {
            Move::Order(command) => return self.order(command),
            Move::Reply(index) => {
                let offers = self.world.prompt().map(|prompt| prompt.offers).unwrap_or_default();
                let offer = offers.into_iter().find(|offer| offer.index == index);
                let Some(number) = offer.and_then(|offer| offer.number.ok()) else { return false };
                return self.order(Command::Reply { number });
            }
            Move::Walk(goal) => self.put(&ActorId::Hero, goal),
            Move::Use(object, from) => {
                self.put(&ActorId::Hero, from);
                self.order(Command::Use { object });
                self.tick_until(|game| !game.world.is_on_an_errand());
            }
            Move::Search(from) => {
                self.put(&ActorId::Hero, from);
                return self.order(Command::FindTraps);
            }
            Move::Travel(connection, exit) => {
                self.put(&ActorId::Hero, exit);
                return self.order(Command::Travel { connection });
            }
            Move::BeCaught(guard) => {
                let post = self.world.scene().actor(&guard).expect("a guard who is here").position;
                self.put(&ActorId::Hero, post + vec2(0.0, 30.0));
                self.tick_until(|game| {
                    game.has_begun_talk || game.world.fight().is_fighting(&guard)
                });
            }
            Move::Provoke(target) => {
                self.order(Command::Attack { target: target.clone() });
                self.tick_until(|game| game.world.fight().is_fighting(&target));
            }
            Move::Defeat(target) => {
                self.order(Command::Attack { target });
                self.may_strike.store(true, Ordering::Relaxed);
                self.tick_until(|game| !game.may_strike.load(Ordering::Relaxed));
            }
            Move::RunAway => {
                for foe in self.foes() {
                    self.put(&foe, FAR_AWAY);
                }
                self.tick_until(|game| !game.world.is_fighting());
            }
        }
        true
    }

    /// Ticks until nothing more happens by itself. Cutscenes are skipped, and the party is healed.
    fn settle(&mut self) {
        for _ in 0..MOST_SETTLING_TICKS {
            if self.world.is_over() {
                return;
            }
            if self.is_watching() {
                self.order(Command::Skip);
                continue;
            }
            // Any effect also has the scene catch up with the story, which would otherwise take ticks.
            self.order(Command::Cause { effect: Effect::Heal(FULL_HEALING) });
            self.line_up();
            if !self.tick() && !self.is_watching() {
                return;
            }
        }
    }

    /// Whether a cutscene is playing, and does not wait for a reply.
    fn is_watching(&self) -> bool {
        self.world.cutscene().is_some()
            && self.world.prompt().is_none_or(|prompt| prompt.only_goes_on)
    }

    /// Puts the party on its spot, its foes beside it, and everyone else at home.
    fn line_up(&mut self) {
        let here = spot(&self.world);
        let scene = self.world.scene();
        let foes = self.foes();
        let mut places = Vec::new();
        for (member, rank) in scene.party().zip(RANKS) {
            places.push((member.id.clone(), here + vec2(0.0, rank)));
        }
        for (number, foe) in foes.iter().enumerate() {
            places.push((foe.clone(), here - vec2(40.0 + 36.0 * number as f32, 0.0)));
        }
        for actor in scene.actors() {
            if !foes.contains(&actor.id)
                && let Some(place) = home(&self.world, &actor.id)
            {
                places.push((actor.id.clone(), place));
            }
        }
        for (id, place) in places {
            self.put(&id, place);
        }
    }

    fn foes(&self) -> Vec<ActorId> {
        let scene = self.world.scene();
        let is_foe = |id: &ActorId| scene.is_enemy(id) && self.world.fight().is_fighting(id);
        scene.actors().map(|actor| actor.id.clone()).filter(is_foe).collect()
    }

    fn put(&mut self, actor: &ActorId, at: Vec2) {
        self.order(Command::Stop { actor: actor.clone() });
        self.order(Command::Place { actor: actor.clone(), x: at.x, y: at.y });
    }

    /// Says whether the command was carried out.
    fn order(&mut self, command: Command) -> bool {
        let Ok(events) = self.world.apply(command) else { return false };
        self.note(events);
        true
    }

    /// Says whether anything happened.
    fn tick(&mut self) -> bool {
        let events = self.world.tick();
        let is_eventful = !events.is_empty();
        self.note(events);
        is_eventful
    }

    fn tick_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..MOST_TICKS {
            if self.world.is_over() || is_done(self) {
                return;
            }
            self.tick();
        }
        panic!("a move of the explorer never came to an end");
    }

    fn note(&mut self, events: Vec<Event>) {
        for event in events {
            match event {
                Event::RegionChanged(region) => self.entered.push(region),
                Event::TalkStarted(_) => self.has_begun_talk = true,
                _ => {}
            }
        }
    }
}
