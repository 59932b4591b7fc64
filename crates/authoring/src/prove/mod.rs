//! Proves that a campaign can be finished, or shows how a player gets stuck. `docs/proving.md` explains the method.
//!
//! `compile` turns the campaign into a `model`: a board of sites, facts and moves. `search` plays games on it and
//! searches it, and `answers` asks it each question. `odds` then plays the fights that those answers count on. If
//! one cannot be won, the campaign is compiled again without it.
//!
//! `steps` and `report` put the answers into words, and `replay` plays a list of steps in the real simulation.

mod action;
mod answers;
mod compile;
mod limits;
mod luck;
pub(crate) mod meetings;
mod model;
mod odds;
mod plans;
mod proof;
mod replay;
mod report;
mod search;
mod steps;
mod story;

pub use action::PlayerAction;
pub use limits::{Limits, Progress, USUAL_SECONDS};
pub use luck::Luck;
pub use proof::{ASSUMPTIONS, Answer, EndingProof, Proof, ProofStep, Verdict};
pub use replay::{Replay, ReplayDice};

use compile::{World, compile};
use limits::Effort;
use odds::Arena;
use report::Report;
use rushlight_content::{Campaign, Loaded, Problem};
use rushlight_sim::Layouts;
use search::{Context, Table};
use std::{cell::RefCell, collections::BTreeMap, sync::Arc};

/// Runs the prover on `campaign`, which must be the one in `loaded`. Fails if a scene cannot be played.
pub fn prove(
    campaign: &Campaign,
    loaded: &Loaded,
    layouts: Arc<dyn Layouts>,
    limits: &Limits,
    progress: impl FnMut(Progress),
) -> Result<Proof, Problem> {
    let campaign = &Arc::new(campaign.clone());
    let progress = RefCell::new(progress);
    let tell = |news| progress.borrow_mut()(news);
    let effort = Effort::new(limits, &tell);
    let report = Report::new(campaign, loaded);
    let mut odds = BTreeMap::new();
    loop {
        let plans = match plans::read(campaign, &layouts, &odds, &effort)? {
            Ok(plans) => plans,
            Err(why) => return Ok(report.of_nothing(&why, effort.moves_tried())),
        };
        let model = compile(World { campaign, plans: &plans, odds: &odds });
        let table = Table::new(&model);
        let context = Context::new(&table, &effort);
        let answers = answers::find(&context, |goal| report.asks_about(goal));
        match odds::assess(
            &Arena { campaign, layouts: &layouts, plans: &plans },
            &context,
            &answers,
            &odds,
        )? {
            Ok(findings) if !findings.lost.is_empty() => odds.extend(findings.lost),
            findings => {
                return Ok(report.of(
                    &context,
                    &answers,
                    &odds,
                    findings.map(|findings| findings.poor),
                ));
            }
        }
    }
}
