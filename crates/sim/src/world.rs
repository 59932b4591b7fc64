//! A game in progress, and the ways in which it changes.

use crate::{
    actor::Actor,
    combat::wounds,
    command::Command,
    console::{self, ConsoleRequest},
    content::Content,
    customs::Customs,
    event::Event,
    fight_view::FightView,
    graph::{WorldGraph, WorldRoute},
    layout::{Layouts, Obstacle},
    log::Log,
    modes::Mode,
    outbox::Outbox,
    play::{
        Play,
        arrival::{self, Entry},
        camp, commands, directions, effects, piles, reload,
        talk::{self, Prompt},
        tick, travel,
    },
    refusal::Refusal,
    rules::{Rulebook, conditions, creation, variables, wording},
    save::{self, Save},
    scene::SceneExit,
    staging::Staging,
    state::{HeroChoices, Notebook, Pile, State, Story},
    view::SceneView,
};
use rushlight_content::{
    Campaign, Connection, ConnectionId, Kind, Message, Npc, Options, Problem, RegionId, Settings,
    Slide, Start, language::text_id,
};
use rushlight_nav::Vec2;
use std::{mem, sync::Arc};

/// How a game begins.
#[derive(Clone, Debug, Default)]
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
    /// How the player has created the hero. With none, the hero is as `campaign.ron` says.
    pub hero: Option<HeroChoices>,
}

/// A game in progress.
#[derive(Debug)]
pub struct World {
    content: Content,
    play: Play,
}

/// Beginning a game, and changing it.
impl World {
    /// Begins a game.
    pub fn new(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        beginning: Beginning,
    ) -> Result<Self, Problem> {
        let Beginning { region, at, start, customs, seed, options, hero } = beginning;
        let content = Content { campaign, layouts, customs, options };
        let settings = content.campaign.settings();
        let is_playtest = region.is_some() || at.is_some() || start.is_some();
        let start = match start {
            Some(name) => content
                .campaign
                .find_start(&name)
                .map_err(|fault| Problem::in_file(Settings::PATH, fault))?,
            None => &Start::default(),
        };
        // A start's own place is in the start's own region.
        let at = if region.is_none() { at.or(start.at) } else { at };
        let entry = at.filter(|at| at.is_finite()).map_or(Entry::Usual, Entry::At);
        let region = region.as_ref().or(start.region.as_ref()).unwrap_or(&settings.start);
        let mut state = State::new(Story::new(&content.campaign, region), seed);
        variables::declare(&content.campaign, &mut state.story);
        if let Some(choices) = hero {
            if let Some(fault) = creation::fault(&content.campaign, &choices) {
                return Err(Problem::in_file(Settings::PATH, fault.to_string()));
            }
            creation::create(&content.campaign, &mut state.story, choices);
        }
        let mut play = arrival::begin(&content, state, region, entry)?;
        effects::cause(&content, &mut play, &settings.effects);
        if is_playtest {
            // A game that begins midway does not begin with the opening scene.
            play.state.pending_talks.clear();
        }
        effects::cause(&content, &mut play, &start.effects);
        // What came before the beginning is not news.
        play.outbox = Outbox::default();
        tick::settle(&content, &mut play);
        Ok(Self { content, play })
    }

    /// Goes on from `save`, with the options and the custom rules of `beginning`.
    /// The log lists what no longer applies.
    pub fn load(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        beginning: Beginning,
        save: Save,
    ) -> Result<Self, Problem> {
        let content =
            Content { campaign, layouts, customs: beginning.customs, options: beginning.options };
        Ok(Self { play: save::restore(&content, save)?, content })
    }

    /// Everything that later play depends on, apart from content and the player's options.
    pub fn save(&self) -> Save {
        save::capture(&self.content.campaign, &self.play)
    }

    /// Carries out a command, or refuses it and changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if self.is_over() && !matches!(command, Command::SetOptions { .. }) {
            return Err(Refusal::GameOver);
        }
        let keeps_watching = matches!(
            command,
            Command::Spy { .. } | Command::SetOptions { .. } | Command::Place { .. }
        );
        commands::carry_out(&mut self.content, &mut self.play, command)?;
        tick::settle(&self.content, &mut self.play);
        if !keeps_watching {
            self.play.watched = None;
        }
        Ok(self.take_events())
    }

    /// Moves the clock on by [`TICK_SECONDS`](crate::TICK_SECONDS).
    pub fn tick(&mut self) -> Vec<Event> {
        if !self.is_over() {
            tick::tick(&self.content, &mut self.play);
        }
        self.take_events()
    }

    /// Puts edited content under the running game. Positions, fog and the open conversation stay.
    pub fn swap_content(&mut self, campaign: Arc<Campaign>) -> Vec<Event> {
        let before = mem::replace(&mut self.content.campaign, campaign);
        // It is a save that knows how to follow a rename.
        if before.renames() != self.campaign().renames()
            && let Ok(renamed) = save::restore(&self.content, save::capture(&before, &self.play))
        {
            self.play = renamed;
        } else {
            reload::follow_campaign(&self.content, &mut self.play, &before);
        }
        self.take_events()
    }

    /// Takes the scene in play from its layouts anew, after an edit. The party, the fog and an open
    /// conversation stay, and so does any NPC whose node has not moved.
    pub fn reload_scene(&mut self) -> Result<Vec<Event>, Problem> {
        reload::set_scene_again(&self.content, &mut self.play)?;
        Ok(self.take_events())
    }

    /// Follows a change in the scene's collision. Walkers replan, and shut cells stay shut.
    pub fn set_obstacles(&mut self, obstacles: Vec<Obstacle>) {
        if obstacles != self.play.scene.layout.obstacles {
            self.play.scene.layout.obstacles = obstacles;
            effects::rebuild_ground(&self.content, &mut self.play);
        }
    }

    fn take_events(&mut self) -> Vec<Event> {
        mem::take(&mut self.play.outbox.events)
    }
}

/// What can be asked of the game as a whole. [`SceneView`] answers for a scene.
impl World {
    /// The scene that the party is in.
    pub fn scene(&self) -> SceneView<'_> {
        self.play.view(&self.content)
    }

    /// The scene to draw: the party's own, or the one that it sees through a spyglass.
    pub fn shown(&self) -> SceneView<'_> {
        match &self.play.watched {
            Some(watched) => SceneView { scene: &watched.scene, encounter: None, ..self.scene() },
            None => self.scene(),
        }
    }

    /// The point of the shown scene that the camera follows.
    pub fn focus(&self) -> Vec2 {
        let directed = self
            .cutscene()
            .and_then(|staging| directions::find(&self.play, staging.camera.as_ref()?));
        let watched = self.play.watched.as_ref().map(|watched| watched.focus);
        directed.or(watched).unwrap_or(self.leader().position)
    }

    /// What the cutscene shows, if there is one.
    pub fn cutscene(&self) -> Option<&Staging> {
        self.play.staging()
    }

    /// Whether the player can walk away from the conversation, or there is none.
    pub fn can_leave_talk(&self) -> bool {
        talk::can_leave(&self.content, &self.play)
    }

    /// The pages of the ending whose conditions hold, each with its words, once the game is over.
    pub fn slides(&self) -> Vec<(&Slide, Message)> {
        let (campaign, story) = (self.campaign(), self.story());
        let Some(id) = story.ending() else { return Vec::new() };
        let slides =
            campaign.settings().endings.get(id).into_iter().flat_map(|ending| &ending.slides);
        let mut shown = Vec::new();
        for (index, slide) in slides.enumerate() {
            if conditions::allows(self.rules(), story, slide.when.as_ref()) {
                let text_id = text_id::listed(Kind::Ending, id, "slide", index);
                shown.push((slide, wording::narration(campaign, story, text_id, &slide.text)));
            }
        }
        shown
    }

    /// The connection whose spyglass is being looked through.
    pub fn spying(&self) -> Option<&ConnectionId> {
        self.play.watched.as_ref().map(|watched| &watched.connection)
    }

    /// The content in play.
    pub fn campaign(&self) -> &Campaign {
        &self.content.campaign
    }

    /// What the story is judged by.
    pub fn rules(&self) -> Rulebook<'_> {
        self.content.rules()
    }

    /// The player's options.
    pub fn options(&self) -> &Options {
        &self.content.options
    }

    /// The story so far.
    pub fn story(&self) -> &Story {
        &self.play.state.story
    }

    /// The tracked quest, the journey so far, and what the party has left on the ground.
    pub fn notebook(&self) -> &Notebook {
        &self.play.state.notebook
    }

    /// What the party has left within its leader's reach.
    pub fn pile_within_reach(&self) -> Option<&Pile> {
        piles::within_reach(&self.play).map(|index| &self.notebook().piles[index])
    }

    /// What has been said and done.
    pub fn log(&self) -> &Log {
        &self.play.outbox.log
    }

    /// How long the game has run.
    pub fn seconds(&self) -> f64 {
        self.scene().seconds()
    }

    /// Whether play has come to an end.
    pub fn is_over(&self) -> bool {
        self.story().ending().is_some() || self.has_fallen()
    }

    /// Whether the whole party is down, which ends the game.
    pub fn has_fallen(&self) -> bool {
        wounds::has_party_fallen(&self.play.state)
    }

    /// Whether anyone is after the party.
    pub fn is_fighting(&self) -> bool {
        self.play.encounter.is_on()
    }

    /// The region that the party is in: the smallest zone round its leader, or else the scene's own.
    pub fn region(&self) -> &RegionId {
        self.play.scene.party_region()
    }

    /// The player's character.
    pub fn hero(&self) -> &Actor {
        self.play.hero()
    }

    /// The first of the members who are selected.
    pub fn leader(&self) -> &Actor {
        self.play.leader()
    }

    /// Whether the leader is still on the way to somewhere, someone or something.
    pub fn is_on_an_errand(&self) -> bool {
        self.play.activity.errand().is_some() || self.play.scene.actors.is_moving(&self.leader().id)
    }

    /// The orders, the abilities and the areas of those in the party's scene.
    pub fn fight(&self) -> FightView<'_> {
        FightView { scene: self.scene(), encounter: &self.play.encounter }
    }

    /// Why the party cannot rest here and now, if it cannot.
    pub fn why_no_rest(&self) -> Option<Refusal> {
        camp::why_no_rest(&self.content, &self.play)
    }

    /// The choice that the open conversation is waiting on.
    pub fn prompt(&self) -> Option<Prompt> {
        talk::prompt(&self.content, &self.play)
    }

    /// The trader whose shop is open.
    pub fn shop(&self) -> Option<&Npc> {
        commands::trader(&self.content, &self.play)
    }

    /// The modes in play by name, the top one last.
    pub fn modes(&self) -> impl DoubleEndedIterator<Item = (&str, &dyn Mode)> {
        self.play.modes.iter().map(|(history, mode)| (history.name.as_str(), mode))
    }

    /// The mode on top, if the party is waiting for it.
    pub fn ruling_mode(&self) -> Option<&dyn Mode> {
        self.play.modes.ruling()
    }

    /// The regions and the ways between them, as they are now.
    pub fn graph(&self) -> WorldGraph<'_> {
        WorldGraph::new(self.rules(), self.story())
    }

    /// The exit that the leader is near enough to take.
    pub fn offer(&self) -> Option<(&SceneExit, &Connection)> {
        travel::offer(&self.content, &self.play)
    }

    /// The way that fast travel would take to `region`, or why there is none.
    pub fn fast_route(&self, region: &RegionId) -> Result<WorldRoute, Refusal> {
        travel::fast_route(&self.content, &self.play, region)
    }

    /// Understands a line of the playtest console, and changes nothing.
    pub fn console(&self, line: &str) -> ConsoleRequest {
        console::interpret(self.rules(), self.story(), line)
    }
}
