//! The only one who changes the world in a replay: gives commands, lets time pass, and keeps the script.

use super::{creatures::Creatures, race};
use rushlight_content::{Campaign, ClassId, NpcId, Problem};
use rushlight_sim::{
    ActorId, Awareness, Beginning, Command, Doing, Event, HeroChoices, Layouts, Save, Story,
    TICK_SECONDS, World, rules::creation,
};
use std::{mem, sync::Arc};

/// How long one step may take, in days of game time.
const PATIENCE_DAYS: f32 = 5.0;
/// A race is steered once in this many ticks.
const STEERING_TICKS: u32 = 6;

/// Why an attempt at a step has stopped.
#[derive(Debug, thiserror::Error)]
pub(super) enum Setback {
    #[error("the dice do not fall as it needs")]
    Unlucky,
    #[error("the party has fallen")]
    Fallen,
    #[error("a guard has caught the party")]
    Caught,
    #[error("the game has ended")]
    Ended,
    /// Other dice would not help.
    #[error("{0}")]
    Fault(String),
}

impl From<&str> for Setback {
    fn from(cause: &str) -> Self {
        Self::Fault(cause.trim_end_matches('.').to_owned())
    }
}

impl From<Problem> for Setback {
    fn from(problem: Problem) -> Self {
        problem.to_string().as_str().into()
    }
}

/// What has come of one command or one tick.
pub(super) struct News {
    pub(super) events: Vec<Event>,
    /// The guard who has just caught the party, if one has.
    pub(super) catcher: Option<NpcId>,
}

/// What a step's luck is judged by.
pub(super) struct Evidence {
    /// The story just before the latest command or tick that changed it.
    pub(super) before: Story,
    /// Whether each check was passed.
    pub(super) checks: Vec<bool>,
    /// Once the step has taken effect, `before` stays as it is.
    is_decided: bool,
}

/// A moment to try again from.
#[derive(Clone)]
pub(super) struct Checkpoint {
    save: Save,
    commands_given: usize,
    idle_ticks: u32,
    creatures: Creatures,
}

/// A game, and all that has been done in it.
pub(super) struct Player {
    campaign: Arc<Campaign>,
    layouts: Arc<dyn Layouts>,
    beginning: Beginning,
    world: World,
    commands: Vec<(u32, Option<Command>)>,
    /// The ticks since the last command.
    idle_ticks: u32,
    /// How many more ticks and commands the step may take.
    patience: u32,
    reloads: u64,
    pub(super) creatures: Creatures,
    /// There is none unless the step needs luck, since copying the story at every tick is slow.
    pub(super) evidence: Option<Evidence>,
    /// Whether being caught by a guard who is not expected ends the attempt.
    pub(super) avoids_guards: bool,
    /// The guards whom the step means to be caught by.
    pub(super) expected_guards: Vec<NpcId>,
    /// The share of their hit points that each member should have before the party sets out.
    pub(super) least_health: f32,
    /// Whether the party runs from creatures where it can, and waits for a day with a small pack to hunt.
    pub(super) is_wary: bool,
}

impl Player {
    pub(super) fn new(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        beginning: Beginning,
    ) -> Result<Self, Problem> {
        let world = World::new(campaign.clone(), layouts.clone(), beginning.clone())?;
        Ok(Self {
            campaign,
            layouts,
            beginning,
            creatures: Creatures::new(&world),
            world,
            commands: Vec::new(),
            idle_ticks: 0,
            patience: 0,
            reloads: 0,
            evidence: None,
            avoids_guards: false,
            expected_guards: Vec::new(),
            least_health: 0.0,
            is_wary: false,
        })
    }

    pub(super) fn world(&self) -> &World {
        &self.world
    }

    pub(super) fn into_world(self) -> World {
        self.world
    }

    pub(super) fn script(&self) -> Vec<(u32, Option<Command>)> {
        self.commands.iter().cloned().chain([(self.idle_ticks, None)]).collect()
    }

    /// Begins the game anew, with a hero of this class if one is given.
    pub(super) fn begin_anew(&mut self, class: Option<&ClassId>) -> Result<(), Setback> {
        if !self.commands.is_empty() || self.idle_ticks > 0 {
            return Err("the game has begun already".into());
        }
        let mut beginning = Beginning { seed: self.seed(), ..self.beginning.clone() };
        if class.is_some() {
            beginning.hero =
                Some(HeroChoices { class: class.cloned(), ..creation::suggested(&self.campaign) });
        }
        if let Some(evidence) = &mut self.evidence {
            evidence.before = Story::new(&self.campaign, &self.campaign.settings().start);
        }
        self.world = World::new(self.campaign.clone(), self.layouts.clone(), beginning)?;
        self.creatures = Creatures::new(&self.world);
        Ok(())
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            save: self.world.save(),
            commands_given: self.commands.len(),
            idle_ticks: self.idle_ticks,
            creatures: self.creatures.clone(),
        }
    }

    /// Goes back to `checkpoint`, with dice that have not been tried yet.
    pub(super) fn reload(&mut self, checkpoint: Checkpoint) -> Result<(), Setback> {
        self.reloads += 1;
        self.world = World::load(
            self.campaign.clone(),
            self.layouts.clone(),
            self.beginning.clone(),
            checkpoint.save.with_seed(self.seed()),
        )?;
        self.commands.truncate(checkpoint.commands_given);
        self.idle_ticks = checkpoint.idle_ticks;
        self.creatures = checkpoint.creatures;
        Ok(())
    }

    /// Gives the step its whole limit of time.
    pub(super) fn renew_patience(&mut self) {
        let day_seconds = self.campaign.settings().rules.day_minutes * 60.0;
        // Where days are short, a walk or a fight still takes as many seconds.
        self.patience = (PATIENCE_DAYS * day_seconds.max(300.0) / TICK_SECONDS) as u32;
    }

    /// Whether a conversation or a cutscene is open.
    pub(super) fn is_talking(&self) -> bool {
        self.world.cutscene().is_some() || self.world.prompt().is_some()
    }

    /// Whether the party is neither talking, trading nor fighting.
    pub(super) fn is_free(&self) -> bool {
        !self.is_talking() && self.world.shop().is_none() && !self.world.is_fighting()
    }

    /// Whether the party is free, and no guard is after it.
    pub(super) fn is_safe(&self) -> bool {
        self.is_free() && chasers(&self.world).is_empty()
    }

    /// Begins to keep what a step's luck is judged by.
    pub(super) fn keep_evidence(&mut self) {
        let before = self.world.story().clone();
        self.evidence = Some(Evidence { before, checks: Vec::new(), is_decided: false });
    }

    /// Notes that whatever has happened so far was only on the way to the step.
    pub(super) fn mark_start(&mut self) {
        if let Some(evidence) = &mut self.evidence
            && !evidence.is_decided
        {
            evidence.before = self.world.story().clone();
        }
    }

    /// Notes that the step has taken effect.
    pub(super) fn mark_decided(&mut self) {
        if let Some(evidence) = &mut self.evidence {
            evidence.is_decided = true;
        }
    }

    /// Gives a command, and writes it in the script.
    pub(super) fn send(&mut self, command: Command) -> Result<News, Setback> {
        self.spend_patience()?;
        let before = self.story_for_evidence();
        let events = match self.world.apply(command.clone()) {
            Ok(events) => events,
            Err(refusal) => return Err(refusal.to_string().as_str().into()),
        };
        self.commands.push((mem::take(&mut self.idle_ticks), Some(command)));
        self.take_note(before, &events);
        Ok(News { events, catcher: None })
    }

    /// Lets one tick pass, and steers if there is a race.
    pub(super) fn tick(&mut self) -> Result<News, Setback> {
        if self.idle_ticks >= STEERING_TICKS
            && let Some(toward) = race::steering(&self.world)
        {
            self.send(Command::Steer { toward })?;
        }
        self.spend_patience()?;
        let before = self.story_for_evidence();
        let were_chasing = chasers(&self.world);
        let events = self.world.tick();
        self.idle_ticks += 1;
        self.take_note(before, &events);
        let catcher = catcher(&self.world, were_chasing, &events);
        let is_unexpected = |guard: &NpcId| !self.expected_guards.contains(guard);
        if self.avoids_guards && catcher.as_ref().is_some_and(is_unexpected) {
            return Err(Setback::Caught);
        }
        Ok(News { events, catcher })
    }

    fn seed(&self) -> u64 {
        self.beginning.seed.wrapping_add(self.reloads)
    }

    /// Fails if the game is over, or the step has taken too long.
    fn spend_patience(&mut self) -> Result<(), Setback> {
        if self.world.story().ending().is_some() {
            return Err(Setback::Ended);
        } else if self.world.has_fallen() {
            return Err(Setback::Fallen);
        }
        self.patience = self.patience.checked_sub(1).ok_or("it never comes about")?;
        Ok(())
    }

    fn story_for_evidence(&self) -> Option<Story> {
        match &self.evidence {
            Some(evidence) if !evidence.is_decided => Some(self.world.story().clone()),
            _ => None,
        }
    }

    fn take_note(&mut self, before: Option<Story>, events: &[Event]) {
        self.creatures.observe(&self.world, events);
        let Some(evidence) = &mut self.evidence else { return };
        // The party never sneaks in a step that needs luck, so every check here is the step's own.
        for event in events {
            if let Event::Checked { passed, .. } = event {
                evidence.checks.push(*passed);
            }
        }
        if let Some(before) = before
            && events.iter().any(changes_the_story)
        {
            evidence.before = before;
        }
    }
}

fn changes_the_story(event: &Event) -> bool {
    matches!(
        event,
        Event::Happened(_)
            | Event::Checked { .. }
            | Event::TalkStarted(_)
            | Event::TrapSprung(_)
            | Event::Opened(_)
            | Event::Travelled(_)
            | Event::Fell(_)
    )
}

/// The guards who are after the party, and are not fighting it.
fn chasers(world: &World) -> Vec<NpcId> {
    let npcs = world.scene().actors().filter_map(|actor| actor.id.npc());
    npcs.filter(|npc| is_chasing(world, npc)).cloned().collect()
}

fn is_chasing(world: &World, npc: &NpcId) -> bool {
    let id = ActorId::from(npc);
    world.scene().life(&id).is_some_and(|life| life.state == Awareness::Alert)
        && !matches!(world.scene().doing(&id), Some(Doing::Fighting | Doing::Down))
}

/// A chase that ends as a conversation begins, or turns into a fight, has ended in a catch.
fn catcher(world: &World, mut were_chasing: Vec<NpcId>, events: &[Event]) -> Option<NpcId> {
    let has_talk_begun = events.iter().any(|event| matches!(event, Event::TalkStarted(_)));
    were_chasing.retain(|guard| {
        world.fight().is_fighting(&guard.into()) || has_talk_begun && !is_chasing(world, guard)
    });
    // A catch calls off every other chase too.
    if were_chasing.len() > 1
        && let Some(partner) = world.prompt().and_then(|prompt| prompt.npc)
        && were_chasing.contains(&partner)
    {
        return Some(partner);
    }
    were_chasing.pop()
}
