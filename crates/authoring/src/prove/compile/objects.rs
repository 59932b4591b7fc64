//! Doors, chests, signs, pickups, triggers and traps. It mirrors `rules::objects` and `play::traps`.

use super::{
    builder::Builder,
    checks, conditions,
    debts::Debts,
    effects, presence,
    prowess::{self, Score},
};
use crate::prove::{
    action::PlayerAction,
    model::{Debt, Fact, FactId, Label, SiteId, Step, Test, step},
};
use rushlight_content::{Effect, Kind, Name, RegionId, SkillUse};
use rushlight_sim::{SceneObject, SceneObjectKind, rules::objects};

/// An object, with the scene that it is in.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub(super) scene: &'a RegionId,
    pub(super) object: &'a SceneObject,
}

impl Placed<'_> {
    pub(super) fn label(self, action: PlayerAction, verb: &str) -> Label {
        let origin =
            self.object.record.as_ref().map(|record| (Name::new(Kind::Object, record), None));
        let name =
            if self.object.name.is_empty() { self.object.id.as_str() } else { &self.object.name };
        Label { origin, ..Label::new(action, format!("{verb} “{name}”")) }
    }

    pub(super) fn opened(self) -> Fact {
        Fact::Opened(self.object.key(self.scene))
    }

    pub(super) fn used(self) -> Fact {
        Fact::Used(self.object.key(self.scene))
    }
}

pub(super) fn is_present(builder: &mut Builder, Placed { scene, object }: Placed) -> Test {
    let own =
        object.record.as_ref().map_or(Test::TRUE, |record| conditions::is_present(builder, record));
    own.and(presence::is_in_scene(builder, &builder.plans[scene], &object.node))
}

pub(super) fn is_open(builder: &mut Builder, placed: Placed) -> Test {
    Test::AtLeast(builder.fact(placed.opened()), if placed.object.starts_open { 0 } else { 1 })
}

/// The test that a trigger or a trap is there, and that its condition may hold.
pub(super) fn is_live(builder: &mut Builder, placed: Placed) -> Test {
    let usage = objects::usage(builder.campaign, placed.scene, placed.object);
    is_present(builder, placed).and(checks::may_hold(builder, usage.key.as_str(), usage.when))
}

/// Adds the moves that click on an object.
pub(super) fn offer(builder: &mut Builder, site: SiteId, placed: Placed, debts: &Debts) {
    let action = PlayerAction::Use { object: placed.object.id.clone() };
    let is_there = is_present(builder, placed);
    let is_open = is_open(builder, placed);
    let (verb, can_be_clicked) = match placed.object.kind {
        SceneObjectKind::Trigger => return,
        SceneObjectKind::Trap => return offer_trap(builder, site, placed, debts),
        SceneObjectKind::Door => {
            let steps =
                [vec![builder.set(placed.opened(), -1)], builder.go_free(debts.clone())].concat();
            builder.offer(
                site,
                placed.label(action.clone(), "Shut"),
                is_there.clone().and(is_open.clone()),
                steps,
            );
            ("Open", is_open.not())
        }
        SceneObjectKind::Chest => ("Open", is_open.not()),
        SceneObjectKind::Pickup => ("Take", is_open.not()),
        SceneObjectKind::Sign => ("Use", Test::TRUE),
    };
    let mut debts = debts.clone();
    let (can_be_used, steps) = usage(builder, placed, &mut debts);
    let steps = [steps, builder.go_free(debts)].concat();
    builder.offer(
        site,
        placed.label(action, verb),
        Test::all([is_there, can_be_clicked, can_be_used]),
        steps,
    );
}

/// What a trigger or a trap does to a party that walks there. It goes round a trap that it knows of, if it can.
pub(super) fn step_on(builder: &mut Builder, placed: Placed, debts: &mut Debts) -> Vec<Step> {
    let steps = set_off(builder, placed, debts);
    if placed.object.kind != SceneObjectKind::Trap {
        return steps;
    }
    let finding = attempt_on_trap(builder, placed, "find");
    let is_avoidable = builder.plans[placed.scene].avoidable_traps.contains(&placed.object.id);
    let is_avoided = Test::Always(is_avoidable).and(Test::is_set(finding));
    let given_away = step::when(is_set(builder, placed), vec![Step::set(finding, 1)]);
    step::when(is_avoided.not(), [given_away, steps].concat())
}

fn set_off(builder: &mut Builder, placed: Placed, debts: &mut Debts) -> Vec<Step> {
    let before = debts.clone();
    let is_there = is_present(builder, placed);
    let (can_be_used, steps) = usage(builder, placed, debts);
    *debts = before.either(debts);
    step::when(is_there.and(can_be_used), steps)
}

/// Whether using an object can do anything, and what it does.
fn usage(builder: &mut Builder, placed: Placed, debts: &mut Debts) -> (Test, Vec<Step>) {
    let campaign = builder.campaign;
    let usage = objects::usage(campaign, placed.scene, placed.object);
    let before = debts.clone();
    let is_spent = if usage.repeats { Test::FALSE } else { builder.is_set(placed.used()) };
    let opens = if usage.opens { vec![builder.mark(placed.opened())] } else { Vec::new() };

    let mut used = [opens.clone(), vec![builder.mark(placed.used())]].concat();
    // It is owed before the effects, so that a teleport among them cancels it.
    used.extend(usage.dialogue.map(|dialogue| builder.owe(debts, Debt::Words(dialogue.clone()))));
    let (can_happen, own) = effects::whole(builder, &usage.effects, debts);
    used.extend(own);
    if usage.when.is_some_and(|when| !when.checks().is_empty()) {
        let mut after_failing = before.clone();
        let failed = effects::attempt(
            builder,
            objects::on_failure(campaign, placed.object),
            &mut after_failing,
        );
        used = checks::settle(builder, usage.key.as_str(), usage.when, used, failed);
        *debts = after_failing.either(debts);
    }
    if !usage.repeats {
        *debts = before.either(debts);
    }
    let may_hold = checks::may_hold(builder, usage.key.as_str(), usage.when);
    (is_spent.clone().or(may_hold.and(can_happen)), step::branch(is_spent, opens, used))
}

/// The test that a trap would go off.
fn is_set(builder: &mut Builder, placed: Placed) -> Test {
    let usage = objects::usage(builder.campaign, placed.scene, placed.object);
    let (can_happen, _) = effects::whole(builder, &usage.effects, &mut Debts::default());
    Test::all([builder.is_set(placed.used()).not(), is_live(builder, placed), can_happen])
}

/// The fact that says how the check to find a trap, or to disarm it, has gone.
fn attempt_on_trap(builder: &mut Builder, placed: Placed, purpose: &str) -> FactId {
    let skill = builder.campaign.ruleset().skill_for(SkillUse::Traps).cloned().unwrap_or_default();
    checks::result(builder, &format!("{purpose} {}", placed.object.key(placed.scene)), &skill, 0)
}

/// Adds the moves that find a trap and that disarm it.
fn offer_trap(builder: &mut Builder, site: SiteId, placed: Placed, debts: &Debts) {
    let campaign = builder.campaign;
    let trap = placed.object;
    let skill = campaign.ruleset().skill_for(SkillUse::Traps);
    let score = Score::Traps(skill);
    let record = trap.record.as_ref().and_then(|record| campaign.object(record));
    let can_retry = Test::Always(skill.is_none() || record.is_some_and(|record| record.retry));
    let is_set = is_set(builder, placed);
    let [finding, disarming] =
        ["find", "disarm"].map(|purpose| attempt_on_trap(builder, placed, purpose));
    let can_try = |result| can_retry.clone().or(checks::has_failed(result).not());

    let mut searched = checks::roll(
        builder,
        score,
        trap.find_difficulty,
        vec![Step::set(finding, 1)],
        vec![Step::set(finding, -1)],
    );
    searched.extend(builder.go_free(debts.clone()));
    let need = Test::all([is_set.clone(), Test::is_set(finding).not(), can_try(finding)]);
    builder.offer(
        site,
        placed.label(PlayerAction::Search { object: trap.id.clone() }, "Look for"),
        need,
        searched,
    );

    let mut after = debts.clone();
    let mut disarmed = vec![builder.mark(placed.used())];
    disarmed.extend(effects::attempt(
        builder,
        &[Effect::Experience(objects::DISARMING_EXPERIENCE)],
        &mut after,
    ));
    disarmed.extend(effects::attempt(builder, objects::on_disarming(campaign, trap), &mut after));
    disarmed.extend(builder.go_free(after));

    let fail = |builder: &mut Builder, is_fumbled: bool| {
        let mut after = debts.clone();
        let sprung = if is_fumbled { set_off(builder, placed, &mut after) } else { Vec::new() };
        let failed = effects::attempt(builder, objects::on_failure(campaign, trap), &mut after);
        [vec![Step::set(disarming, -1)], sprung, failed, builder.go_free(after)].concat()
    };
    let [failed, fumbled] = [false, true].map(|is_fumbled| fail(builder, is_fumbled));
    let fumbling = trap.disarm_difficulty.saturating_sub(objects::FUMBLE);
    let can_fumble = prowess::surely_reaches(builder, score, fumbling.saturating_sub(1)).not();
    let must_fumble = prowess::reaches(builder, score, fumbling.saturating_sub(20)).not();
    let either =
        step::branch(can_fumble, vec![Step::Luck(vec![failed.clone(), fumbled.clone()])], failed);
    let tried = checks::roll(
        builder,
        score,
        trap.disarm_difficulty,
        disarmed,
        step::branch(must_fumble, fumbled, either),
    );
    let need = Test::all([is_set, Test::is_set(finding), can_try(disarming)]);
    builder.offer(
        site,
        placed.label(PlayerAction::Use { object: trap.id.clone() }, "Try to disarm"),
        need,
        tried,
    );
}
