//! Finds a dead end, and plays up to its last step, so that a designer can take that step by hand.

use crate::{LaunchError, PlayOptions, scene::SceneCache};
use rushlight_authoring::prove::{Answer, Limits, Progress, ProofStep, Replay, ReplayDice, prove};
use rushlight_content::{Campaign, Effect, LiveCampaign, Loaded};
use rushlight_sim::{Beginning, Command, Layouts, Save};
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_secs(1);

/// The game as it is just before the fatal step, with a line in its log that names that step.
pub(crate) fn save_before(live: &LiveCampaign, options: &PlayOptions) -> Result<Save, LaunchError> {
    let Some(campaign) = live.campaign() else {
        let cause = "the campaign cannot be proved until the errors that `rushlight check` lists are mended";
        return Err(LaunchError::DeadEnd(cause.to_owned()));
    };
    let layouts: Arc<dyn Layouts> = Arc::new(SceneCache::open(live.root()));
    let mut steps = find(campaign, live.latest(), layouts.clone())?;
    let note = match steps.pop() {
        Some(fatal) => format!("The step that gets the player stuck: {fatal}"),
        None => "The player is stuck from the start.".to_owned(),
    };

    eprintln!("Playing the way to the dead end");
    let unplayable =
        |cause: String| LaunchError::DeadEnd(format!("the dead end cannot be replayed: {cause}"));
    let beginning =
        Beginning { seed: options.seed, customs: options.customs.clone(), ..Beginning::default() };
    let mut replay = Replay::new(campaign.clone(), layouts, beginning, ReplayDice::Rerolled)
        .map_err(LaunchError::Content)?;
    replay.play(&steps).map_err(unplayable)?;
    let mut world = replay.into_world();
    // Single braces would be taken for a variable.
    let effect = Effect::Say(note.replace('{', "{{").replace('}', "}}"));
    world.apply(Command::Cause { effect }).map_err(|refusal| unplayable(refusal.to_string()))?;
    Ok(world.save())
}

/// The steps into a dead end.
fn find(
    campaign: &Campaign,
    loaded: &Loaded,
    layouts: Arc<dyn Layouts>,
) -> Result<Vec<ProofStep>, LaunchError> {
    eprintln!("Looking for a dead end");
    let mut last_report = Instant::now();
    let report = |progress: Progress| {
        if last_report.elapsed() >= TIME_BETWEEN_REPORTS {
            eprintln!("{progress}");
            last_report = Instant::now();
        }
    };
    let proof = prove(campaign, loaded, layouts, &Limits::default(), report)
        .map_err(LaunchError::Content)?;
    let cause = match proof.dead_end {
        Answer::Yes(steps) => return Ok(steps),
        Answer::No => "the campaign has no dead end to begin before",
        Answer::NotDecided => {
            "it is not decided whether there is a dead end, and `rushlight prove` says why"
        }
    };
    Err(LaunchError::DeadEnd(cause.to_owned()))
}
