//! Measures how long the demo lasts, by playing it as a curious player would. `./dev bench tour` runs it.
//!
//! The player goes round once by [`WAY`]. In each place they speak to everyone, give every reply that is on offer, use
//! everything and fight every creature that they see. Only an errand that brings something new is counted, and no time
//! is counted for looking round, for thinking, for the inventory or for a fight that is lost.

use rushlight_authoring::prove::{PlayerAction, ProofStep, Replay, ReplayDice};
use rushlight_content::{Campaign, Effect};
use rushlight_game::scene::SceneCache;
use rushlight_nav::Vec2;
use rushlight_sim::{ActorId, Beginning, Prompt, SceneObjectKind, TICK_SECONDS, Visibility, World};
use rushlight_tests::Campaign as Folder;
use std::{collections::BTreeSet, env, sync::Arc};

/// The connections that the story leads through, in order.
const WAY: &str = "village-homestead village-homestead village-inn inn-village village-forest village-forest \
    village-marsh marsh-refuge marsh-refuge marsh-lamp marsh-lamp village-marsh village-inn inn-village village-forest forest-catacombs \
    catacombs-keep forest-keep village-forest village-inn inn-village village-marsh village-marsh village-forest \
    shrine-lamp";
/// An adult's usual pace in silent reading.
const WORDS_A_MINUTE: f32 = 240.0;
const SEEDS: u64 = 3;
/// A reply may lead to others that are new, and so is given up to this many times.
const STALE: u32 = 3;
/// A conversation that goes round in circles is given up after this many replies.
const MOST_REPLIES: usize = 120;

fn main() {
    let folder = Folder::default();
    let campaign = Arc::new(Campaign::load(folder.root()).campaign.expect("no errors"));
    let layouts = Arc::new(SceneCache::in_folder(folder.root(), None));
    for seed in 1..=SEEDS {
        let beginning = Beginning { seed, ..Beginning::default() };
        let replay =
            Replay::new(campaign.clone(), layouts.clone(), beginning, ReplayDice::Rerolled);
        let mut tourist = Tourist::new(replay.expect("a game"));
        tourist.go_round();
        tourist.report(seed);
    }
}

struct Tourist {
    replay: Replay,
    /// Each line, reply and entry of the journal that has been on the screen. One that comes again is not read again.
    read: BTreeSet<String>,
    /// The ticks that have gone on journeys, and on errands that brought something new.
    useful_ticks: u32,
}

impl Tourist {
    fn new(replay: Replay) -> Self {
        Self { replay, read: BTreeSet::new(), useful_ticks: 0 }
    }

    fn world(&self) -> &World {
        self.replay.world()
    }

    fn ticks(&self) -> u32 {
        self.replay.script().iter().map(|(ticks, _)| ticks).sum()
    }

    fn go_round(&mut self) {
        self.play(PlayerAction::Leave);
        self.look_round();
        for connection in WAY.split_whitespace() {
            self.useful_ticks +=
                self.play(PlayerAction::Travel { connection: connection.into() }).unwrap_or(0);
            self.talk();
            self.look_round();
        }
    }

    /// Tries all that there is to do here, the nearest first, until a round of that has changed nothing.
    fn look_round(&mut self) {
        let region = self.world().scene().region().clone();
        loop {
            let progress = self.progress();
            let mut tried = Vec::new();
            while let Some(errand) = nearest_errand(self.world(), &tried) {
                if self.world().is_over() || *self.world().scene().region() != region {
                    return;
                }
                tried.push(errand.clone());
                self.run(errand);
            }
            if self.progress() == progress {
                return;
            }
        }
    }

    fn run(&mut self, errand: PlayerAction) {
        let progress = self.progress();
        let Some(ticks) = self.play(errand.clone()) else { return };
        self.talk();
        // A reply that ends the talk may have been given before others that were on offer.
        if let PlayerAction::Talk { npc } = &errand {
            for _ in 0..STALE {
                let is_at_peace = !self.world().is_fighting();
                if is_at_peace && self.world().scene().actor(&npc.into()).is_some() {
                    self.play(errand.clone());
                    self.talk();
                }
            }
        }
        if self.progress() != progress {
            self.useful_ticks += ticks;
        }
    }

    /// It changes whenever something new has been read, opened or beaten.
    fn progress(&self) -> (usize, usize, u32) {
        let scene = self.world().scene();
        let open = scene.layout().objects.iter().filter(|object| scene.is_open(object)).count();
        (self.read.len(), open, self.world().story().experience())
    }

    /// Goes through any conversation by the replies that have been given least, and leaves it when all are stale.
    fn talk(&mut self) {
        for _ in 0..MOST_REPLIES {
            let Some(prompt) = self.world().prompt() else { break };
            let open = prompt.offers.iter().filter(|offer| offer.number.is_ok());
            let open = open
                .filter_map(|offer| offer.index)
                .filter(|&index| !dismisses(self.world(), &prompt, index));
            let story = self.world().story();
            let counted =
                |index| (story.times_replied(&prompt.dialogue, &prompt.node, index), index);
            let action = match open.map(counted).min() {
                _ if prompt.only_goes_on => PlayerAction::Continue,
                Some((times, index)) if times < STALE || !self.world().can_leave_talk() => {
                    PlayerAction::Reply { index }
                }
                _ => PlayerAction::Leave,
            };
            self.play(action);
        }
        if self.world().shop().is_some() {
            self.play(PlayerAction::Leave);
        }
    }

    /// Returns the ticks that it took, unless it failed, as at a locked door. With `why` after its name, the benchmark
    /// says which fail.
    fn play(&mut self, action: PlayerAction) -> Option<u32> {
        let began = self.ticks();
        let region = self.world().scene().region().clone();
        let words = format!("{action:?} in {region}");
        let step = ProofStep { words, action, region, hours: None, place: None, luck: None };
        let was_over = self.world().is_over();
        let outcome = self.replay.play(&[step]);
        if let Err(cause) = &outcome
            && !was_over
            && env::args().any(|argument| argument == "why")
        {
            println!("{cause}");
        }
        let world = self.replay.world();
        let said = world.log().lines().filter(|line| line.quote.is_some());
        self.read.extend(said.map(|line| line.message.to_string()));
        let offers = world.prompt().into_iter().flat_map(|prompt| prompt.offers);
        self.read.extend(offers.map(|offer| offer.text.to_string()));
        self.read.extend(world.slides().into_iter().map(|(_, words)| words.to_string()));
        for (quest, stages) in world.story().quests() {
            let record = world.campaign().quest(quest).expect("a quest");
            self.read.extend(stages.iter().map(|stage| record.stages[stage].text.clone()));
        }
        outcome.ok().map(|()| self.ticks() - began)
    }

    fn report(&self, seed: u64) {
        let words: usize = self.read.iter().map(|text| text.split_whitespace().count()).sum();
        let reading = words as f32 / WORDS_A_MINUTE;
        let playing = self.useful_ticks as f32 * TICK_SECONDS / 60.0;
        let story = self.world().story();
        println!(
            "Seed {seed}: {:.0} minutes, of which {playing:.0} walking and fighting, and {reading:.0} reading {words} words. \
             Level {}, {} quests, ending {}",
            playing + reading,
            story.level(self.world().campaign()),
            story.quests().len(),
            story.ending().unwrap_or("none"),
        );
    }
}

/// The nearest person, thing or creature that has not been `tried`.
fn nearest_errand(world: &World, tried: &[PlayerAction]) -> Option<PlayerAction> {
    let scene = world.scene();
    let is_seen = |place| scene.visibility(place) != Visibility::Unexplored;
    let mut errands = Vec::<(PlayerAction, Vec2)>::new();
    for actor in scene.actors().filter(|actor| !scene.is_down(&actor.id)) {
        match &actor.id {
            ActorId::Npc(npc)
                if world.fight().is_fighting(&actor.id) && scene.is_enemy(&actor.id) =>
            {
                return Some(PlayerAction::Defeat { npc: npc.clone() })
                    .filter(|fight| !tried.contains(fight));
            }
            ActorId::Npc(npc) => {
                errands.push((PlayerAction::Talk { npc: npc.clone() }, actor.position))
            }
            ActorId::Creature(kind, _) if scene.is_enemy(&actor.id) && is_seen(actor.position) => {
                let mut placed =
                    scene.layout().creature_spawns.iter().filter(|spawn| spawn.creature == *kind);
                let home = placed.find(|spawn| spawn.position.distance(actor.position) < 200.0);
                let near = home.map(|spawn| spawn.position);
                errands.push((
                    PlayerAction::Hunt { creature: kind.clone(), near, runs_away: false },
                    actor.position,
                ));
            }
            _ => {}
        }
    }
    for object in scene.clickable_objects() {
        if object.kind == SceneObjectKind::Sign || !scene.is_open(object) {
            errands
                .push((PlayerAction::Use { object: object.id.clone() }, object.footprint.centre()));
        }
    }
    errands.retain(|(errand, _)| !tried.contains(errand));
    let distance = |place: &Vec2| place.distance(world.leader().position);
    errands
        .into_iter()
        .min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b)))
        .map(|(errand, _)| errand)
}

/// Whether the reply with this index sends a companion away.
fn dismisses(world: &World, prompt: &Prompt, index: usize) -> bool {
    let node = world
        .campaign()
        .dialogue(&prompt.dialogue)
        .and_then(|dialogue| dialogue.nodes.get(&prompt.node));
    let effects =
        node.and_then(|node| node.replies.get(index)).map_or(&[][..], |reply| &reply.effects);
    effects.iter().any(|effect| matches!(effect, Effect::Dismiss(_)))
}
