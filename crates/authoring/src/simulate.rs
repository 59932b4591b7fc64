//! Plays a campaign's fights many times over, to show how hard each is.

use crate::prove::{
    Progress,
    meetings::{Meeting, first_meetings},
};
use rayon::prelude::*;
use rushlight_content::{Campaign, Kind, Name, Problem, RegionId, name_of};
use rushlight_sim::{
    ActorId, Battle, Beginning, Cause, Contribution, Layouts, Opponent, Orders, Side, Skirmish,
    Tally, World, rules::levels,
};
use serde::Serialize;
use std::{fmt, sync::Arc};

/// How often each fight is played, unless the caller says otherwise.
pub const USUAL_RUNS: u32 = 200;
/// The most foes that can be asked for in one fight.
pub const MOST_FOES: usize = 100;

/// What to simulate.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The ids of creatures or NPCs to fight together. With none, each of the campaign's fights is played.
    pub foes: Vec<String>,
    /// One of the campaign's `starts`. With none, the party is as it is when it can first get to each fight.
    pub start: Option<String>,
    /// How often each fight is played.
    pub runs: u32,
    /// Decides every roll of the dice.
    pub seed: u64,
    /// How the party is played.
    pub orders: Orders,
}

/// Why nothing was simulated.
#[derive(Debug, thiserror::Error)]
pub enum TrialError {
    /// It asks for something that the campaign does not have, as this sentence says.
    #[error("{0}")]
    BadRequest(String),
    /// A scene cannot be played.
    #[error(transparent)]
    Problem(#[from] Problem),
}

/// How far a running simulation has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialProgress {
    /// The fights, and the ways to them, are being looked for.
    Finding(Progress),
    /// The number of fights played so far, and the total.
    Playing(usize, usize),
}

/// How one fight went, over all its runs.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FightReport {
    /// The id of each creature or NPC that is against the party as it begins.
    pub foes: Vec<String>,
    /// Where it is fought.
    pub region: RegionId,
    /// How often it was played.
    pub runs: u32,
    /// How often the party won.
    pub wins: u32,
    /// Its mean length.
    pub seconds: f64,
    /// The mean of all the damage that the party took.
    pub hit_points_lost: f64,
    /// The least and the most that the true chance of winning is likely to be, at 95% confidence.
    pub odds: (f64, f64),
    /// The name and the level of each of the party.
    pub party: Vec<(String, u32)>,
    /// Whether the party is as a game begins only because no way to the fight was found.
    pub is_unreached: bool,
    /// What each side's blows, abilities and statuses did, the weightiest first.
    pub abilities: Vec<AbilityReport>,
}

/// What one ability, one status or plain blows did in a fight. Each number is a mean over the runs.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AbilityReport {
    /// What players call it.
    pub name: String,
    /// Whether it was the party's, and not its foes'.
    pub is_partys: bool,
    /// How often it was used.
    pub uses: f64,
    /// The hit points that it took.
    pub damage: f64,
    /// The hit points that it gave back or saved.
    pub healing: f64,
    /// How many statuses it inflicted.
    pub statuses: f64,
}

/// Plays the fights of `trial` on all cores.
pub fn simulate(
    campaign: &Campaign,
    layouts: Arc<dyn Layouts>,
    trial: &Trial,
    mut progress: impl FnMut(TrialProgress),
) -> Result<Vec<FightReport>, TrialError> {
    let campaign = Arc::new(campaign.clone());
    let meetings =
        meetings(&campaign, &layouts, trial, &mut |step| progress(TrialProgress::Finding(step)))?;
    let count = meetings.len();
    let mut reports = Vec::<FightReport>::new();
    let mut played = Vec::new();
    for (index, Meeting { battle, story, distance }) in meetings.into_iter().enumerate() {
        progress(TrialProgress::Playing(index, count));
        let beginning = Beginning { seed: trial.seed, ..Beginning::default() };
        let skirmish = Skirmish::new(campaign.clone(), layouts.clone(), beginning, story, &battle)?;
        // Guards who call each other make one fight, whichever of them begins it.
        let mut cast = skirmish.foes();
        cast.sort();
        if cast.iter().all(|id| id.npc().is_some()) && played.contains(&cast) {
            continue;
        }
        played.push(cast);
        let report = play(&campaign, &skirmish, battle.region, trial);
        reports.push(FightReport { is_unreached: distance.is_none(), ..report });
    }
    Ok(reports)
}

/// Plays one fight as often as `trial` says. Its `foes` and `start` are not used.
pub fn play(
    campaign: &Campaign,
    skirmish: &Skirmish,
    region: RegionId,
    trial: &Trial,
) -> FightReport {
    // Whole numbers add up alike in any order, so the result does not depend on the threads.
    let one_run = |number: u32| {
        let result = skirmish.play(number.into(), trial.orders);
        (u32::from(result.is_won), (result.seconds * 1000.0) as u64, result.tally)
    };
    let add = |mut sum: (u32, u64, Tally), more: (u32, u64, Tally)| {
        sum.2 += &more.2;
        (sum.0 + more.0, sum.1 + more.1, sum.2)
    };
    let (wins, milliseconds, tally) =
        (0..trial.runs).into_par_iter().map(one_run).reduce(Default::default, add);
    let mean = |total: f64| (total / f64::from(trial.runs) * 10.0).round() / 10.0;
    let mut abilities = Vec::new();
    for ((side, cause), &Contribution { uses, damage, healing, statuses }) in &tally.causes {
        let name = match cause {
            Cause::Attack => "plain blows".to_owned(),
            Cause::Ability(id) => name_of(campaign, Kind::Ability, id).to_string(),
            Cause::Status(id) => name_of(campaign, Kind::Status, id).to_string(),
        };
        let [uses, damage, healing, statuses] =
            [uses, damage, healing, statuses].map(|total| mean(total as f64));
        abilities.push(AbilityReport {
            name,
            is_partys: *side == Side::Party,
            uses,
            damage,
            healing,
            statuses,
        });
    }
    abilities.sort_by(|a, b| (b.damage + b.healing).total_cmp(&(a.damage + a.healing)));
    let story = skirmish.story();
    let member = |id: ActorId| {
        (story.name_of(campaign, &id).to_string(), levels::level(campaign, story, &id))
    };
    let foe = |id: ActorId| {
        if let ActorId::Creature(kind, _) = id { kind.to_string() } else { id.to_string() }
    };
    FightReport {
        foes: skirmish.foes().into_iter().map(foe).collect(),
        region,
        runs: trial.runs,
        wins,
        seconds: mean(milliseconds as f64 / 1000.0),
        hit_points_lost: mean(tally.hit_points_lost as f64),
        odds: likely_odds(wins, trial.runs),
        party: story.party(campaign).into_iter().map(member).collect(),
        is_unreached: false,
        abilities,
    }
}

impl FightReport {
    /// The share of its runs that the party won, from 0 to 1.
    pub fn share_won(&self) -> f64 {
        f64::from(self.wins) / f64::from(self.runs)
    }

    /// Its foes, as in "3 goblin, ogre".
    pub fn title(&self) -> String {
        let mut counts = indexmap::IndexMap::new();
        for foe in &self.foes {
            *counts.entry(foe).or_insert(0) += 1;
        }
        let counted = counts
            .into_iter()
            .map(|(foe, count)| if count == 1 { foe.clone() } else { format!("{count} {foe}") });
        Vec::from_iter(counted).join(", ")
    }

    /// The odds with their margin, the length and the cost, as a sentence.
    pub fn summary(&self) -> String {
        let [won, least, most] =
            [self.share_won(), self.odds.0, self.odds.1].map(|share| share * 100.0);
        format!(
            "Won {won:.0}% of {} (likely {least:.0}% to {most:.0}%), in {:.0} s, for {:.0} hit points.",
            self.runs, self.seconds, self.hit_points_lost
        )
    }

    /// Who the party is, as a sentence.
    pub fn party_line(&self) -> String {
        let members = Vec::from_iter(
            self.party.iter().map(|(name, level)| format!("{name} (level {level})")),
        );
        let caveat =
            if self.is_unreached { ", as a game begins, since no way here was found" } else { "" };
        format!("The party is {}{caveat}.", members.join(", "))
    }
}

impl fmt::Display for AbilityReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let figures = [
            (self.uses, "uses"),
            (self.damage, "damage"),
            (self.healing, "healed or saved"),
            (self.statuses, "statuses"),
        ];
        let figures = figures
            .into_iter()
            .filter(|(mean, _)| *mean > 0.0)
            .map(|(mean, what)| format!("{mean:.1} {what}"));
        let figures = Vec::from_iter(figures).join(", ");
        write!(
            formatter,
            "{}: {}",
            self.name,
            if figures.is_empty() { "hardly used" } else { &figures }
        )
    }
}

impl fmt::Display for TrialProgress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finding(step) => step.fmt(formatter),
            Self::Playing(done, all) => write!(formatter, "Playing fight {} of {all}", done + 1),
        }
    }
}

/// The fights that `trial` asks for, each with the party that it meets.
fn meetings(
    campaign: &Arc<Campaign>,
    layouts: &Arc<dyn Layouts>,
    trial: &Trial,
    progress: &mut dyn FnMut(Progress),
) -> Result<Vec<Meeting>, TrialError> {
    if trial.foes.len() > MOST_FOES {
        return Err(TrialError::BadRequest(format!("one fight can have {MOST_FOES} foes at most")));
    }
    let asked = Result::<Vec<_>, _>::from_iter(trial.foes.iter().map(|id| opponent(campaign, id)))?;
    if let Some(twice) = asked
        .iter()
        .enumerate()
        .find(|(index, foe)| matches!(foe, Opponent::Npc(_)) && asked[..*index].contains(foe))
    {
        return Err(TrialError::BadRequest(format!(
            "the NPC `{}` is listed twice",
            trial.foes[twice.0]
        )));
    }
    if let Some(start) = &trial.start {
        campaign.find_start(start).map_err(TrialError::BadRequest)?;
    }
    let begin = || {
        let beginning =
            Beginning { start: trial.start.clone(), seed: trial.seed, ..Beginning::default() };
        World::new(campaign.clone(), layouts.clone(), beginning)
    };
    let has_asked_foe =
        |ids: &[&str]| trial.foes.first().is_none_or(|first| ids.contains(&first.as_str()));
    let mut found = first_meetings(campaign, layouts, has_asked_foe, progress)?;
    if !asked.is_empty() {
        found = vec![asked_meeting(campaign, found, asked, begin)?];
    }
    if trial.start.is_some() {
        let story = begin()?.story().clone();
        for meeting in &mut found {
            meeting.story = story.clone();
            meeting.distance = Some(0);
        }
    }
    Ok(found)
}

/// The campaign's own fight against just these foes or, with none, one where the first of them is first met.
fn asked_meeting(
    campaign: &Campaign,
    mut known: Vec<Meeting>,
    foes: Vec<Opponent>,
    begin: impl Fn() -> Result<World, Problem>,
) -> Result<Meeting, Problem> {
    let ids = |foes: &[Opponent]| {
        let id = |foe: &Opponent| match foe {
            Opponent::Creature(kind, _) => kind.to_string(),
            Opponent::Npc(npc) => npc.to_string(),
        };
        let mut ids = Vec::from_iter(foes.iter().map(id));
        ids.sort();
        ids
    };
    if let Some(index) = known.iter().position(|meeting| ids(&meeting.battle.foes) == ids(&foes)) {
        return Ok(known.swap_remove(index));
    }
    if let Some(first) = known.into_iter().next() {
        return Ok(Meeting { battle: Battle { foes, ..first.battle }, ..first });
    }
    let world = begin()?;
    let home = foes
        .iter()
        .find_map(|foe| if let Opponent::Npc(npc) = foe { campaign.npc(npc) } else { None });
    let region = home.map_or(world.region(), |npc| &npc.region).clone();
    Ok(Meeting { battle: Battle { region, foes }, story: world.story().clone(), distance: Some(0) })
}

fn opponent(campaign: &Campaign, id: &str) -> Result<Opponent, TrialError> {
    match (
        campaign.require(&Name::new(Kind::Creature, id)),
        campaign.require(&Name::new(Kind::Npc, id)),
    ) {
        (Ok(()), _) => Ok(Opponent::Creature(id.into(), None)),
        (_, Ok(())) => Ok(Opponent::Npc(id.into())),
        (Err(no_creature), Err(no_npc)) => {
            Err(TrialError::BadRequest(format!("{no_creature}\n{no_npc}")))
        }
    }
}

/// Wilson's score interval, which stays true to the data even when every run is won.
fn likely_odds(wins: u32, runs: u32) -> (f64, f64) {
    const Z: f64 = 1.96;
    let [wins, runs] = [wins, runs].map(f64::from);
    let middle = (wins + Z * Z / 2.0) / (runs + Z * Z);
    let margin = Z * (wins * (runs - wins) / runs + Z * Z / 4.0).sqrt() / (runs + Z * Z);
    let rounded = |share: f64| (share.clamp(0.0, 1.0) * 1000.0).round() / 1000.0;
    (rounded(middle - margin), rounded(middle + margin))
}
