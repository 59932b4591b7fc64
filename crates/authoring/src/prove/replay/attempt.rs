//! Makes one attempt at one step: gets ready for it, has it done, and judges whether its dice fell right.

use super::{
    actions::{act, doomed, is_kill},
    errands, fighting,
    player::{Player, Setback},
    talking, waiting,
};
use crate::prove::{action::PlayerAction, proof::ProofStep};
use rushlight_content::NpcId;
use rushlight_sim::{Command, World, rules::sneaking};

/// The ticks that pass after a step, so that a trigger underfoot or an arrival that it has caused takes effect.
const SETTLING_TICKS: u32 = 3;

/// What the party does to slip past guards who have caught it in an earlier attempt.
#[derive(Clone, Copy)]
pub(super) struct Care {
    /// How long it waits before it sets out.
    pub(super) pause_seconds: u32,
    pub(super) sneaks: bool,
}

/// Plays `step` once. The steps that come `later` say which foes are to be left standing.
pub(super) fn attempt(
    player: &mut Player,
    step: &ProofStep,
    later: &[ProofStep],
    care: Care,
) -> Result<(), Setback> {
    if player.world().story().ending().is_some() {
        return Err(Setback::Ended);
    }
    player.renew_patience();
    player.expected_guards = expected_guards(step, later);
    player.evidence = None;
    if step.luck.is_some() {
        player.keep_evidence();
    }
    unless_ended(play(player, step, later, care))?;
    // The rest of a pack may spoil the luck that one kill has had, or bring what it has not.
    let was_lucky = is_lucky(player, step);
    unless_ended(wind_up(player, step, later))?;
    if player.world().has_fallen() && player.world().story().ending().is_none() {
        Err(Setback::Fallen)
    } else if is_elsewhere(player.world(), step) {
        Err(Setback::Unlucky)
    } else if was_lucky && !is_spoilt(player, step) || is_lucky(player, step) {
        Ok(())
    } else {
        Err(Setback::Unlucky)
    }
}

/// An ending cuts a step short, and is no fault of that step.
fn unless_ended(result: Result<(), Setback>) -> Result<(), Setback> {
    match result {
        Err(Setback::Ended) => Ok(()),
        other => other,
    }
}

fn is_lucky(player: &Player, step: &ProofStep) -> bool {
    match (&step.luck, &player.evidence) {
        (Some(luck), Some(evidence)) => {
            luck.is_met(&evidence.before, player.world(), &evidence.checks)
        }
        _ => true,
    }
}

/// Whether something has happened since the step's own dice that they were to keep from happening.
fn is_spoilt(player: &Player, step: &ProofStep) -> bool {
    match (&step.luck, &player.evidence) {
        (Some(luck), Some(evidence)) => luck.is_spoilt(&evidence.before, player.world()),
        _ => false,
    }
}

/// Whether the step's dice have sent the party to another scene than they should.
fn is_elsewhere(world: &World, step: &ProofStep) -> bool {
    step.luck.is_some() && !world.is_over() && *world.scene().region() != step.region
}

fn play(
    player: &mut Player,
    step: &ProofStep,
    later: &[ProofStep],
    care: Care,
) -> Result<(), Setback> {
    if !matches!(step.action, PlayerAction::Begin | PlayerAction::Create { .. }) {
        talking::skip_cutscenes(player)?;
        take_care(player, step, care)?;
    }
    act(player, step, later)?;
    player.mark_decided();
    talking::skip_cutscenes(player)
}

fn take_care(player: &mut Player, step: &ProofStep, care: Care) -> Result<(), Setback> {
    if !player.is_free() {
        return Ok(());
    }
    // The rolls for sneaking would be taken for the step's own.
    if care.sneaks && step.luck.is_none() && sneaking::is_possible(player.world().campaign()) {
        player.send(Command::Sneak { on: true })?;
    }
    waiting::for_seconds(player, care.pause_seconds)
}

/// Leaves the party as the next step expects to find it.
fn wind_up(player: &mut Player, step: &ProofStep, later: &[ProofStep]) -> Result<(), Setback> {
    if player.world().story().is_sneaking() {
        player.send(Command::Sneak { on: false })?;
    }
    let is_fight_wanted = later.first().is_some_and(|next| match next.action {
        PlayerAction::Defeat { .. } => true,
        PlayerAction::Hunt { .. } => next.luck.is_some(),
        _ => false,
    });
    if matches!(step.action, PlayerAction::Hunt { runs_away: true, .. }) {
        if player.world().is_fighting() && !is_fight_wanted {
            errands::run_away(player)?;
        }
    } else if is_kill(step) && !is_fight_wanted {
        fighting::win_against_creatures(player)?;
    }
    for _ in 0..SETTLING_TICKS {
        if player.is_free() {
            player.tick()?;
        }
    }
    talking::skip_cutscenes(player)
}

/// The guards whose catching the party is part of the plan.
fn expected_guards(step: &ProofStep, later: &[ProofStep]) -> Vec<NpcId> {
    let mut guards = doomed(later);
    match &step.action {
        PlayerAction::BeCaught { npc } | PlayerAction::Defeat { npc } => guards.push(npc.clone()),
        PlayerAction::Hunt { .. } => {}
        _ => guards.clear(),
    }
    guards
}
