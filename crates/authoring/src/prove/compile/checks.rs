//! Conditions whose checks are rolled. It mirrors `rules::checks`.

use super::{
    builder::Builder,
    conditions,
    prowess::{self, Score},
};
use crate::prove::model::{Fact, FactId, Step, Test, step};
use rushlight_content::{Condition, SkillId};

/// Rolls the checks that decide a condition, and then does `then` or `otherwise`.
/// `holder` names the condition's place, since a check is remembered by it.
pub(super) fn settle(
    builder: &mut Builder,
    holder: &str,
    condition: Option<&Condition>,
    then: Vec<Step>,
    otherwise: Vec<Step>,
) -> Vec<Step> {
    let Some(condition) = condition else { return then };
    match condition {
        Condition::Check(skill, difficulty) => {
            let result = result(builder, holder, skill, *difficulty);
            let passed = [vec![Step::set(result, 1)], then.clone()].concat();
            let failed = [vec![Step::set(result, -1)], otherwise.clone()].concat();
            let rolled = roll(builder, Score::Skill(skill), *difficulty, passed, failed);
            let unless_passed = step::branch(has_failed(result), otherwise, rolled);
            step::branch(Test::is_set(result), then, unless_passed)
        }
        Condition::Try(skill, difficulty) => {
            // A like `Check` in the same condition goes by this roll.
            let result = result(builder, holder, skill, *difficulty);
            let passed = [vec![Step::set(result, 1)], then].concat();
            let failed = [vec![Step::set(result, -1)], otherwise].concat();
            roll(builder, Score::Skill(skill), *difficulty, passed, failed)
        }
        _ if condition.checks().is_empty() => {
            step::branch(conditions::test(builder, condition), then, otherwise)
        }
        Condition::Not(inner) => settle(builder, holder, Some(inner), otherwise, then),
        Condition::All(parts) | Condition::Any(parts) => {
            // The parts that need no roll are asked first.
            let (plain, rolled): (Vec<_>, Vec<_>) =
                parts.iter().partition(|part| part.checks().is_empty());
            let needs_all = matches!(condition, Condition::All(_));
            let mut rest = if needs_all { then.clone() } else { otherwise.clone() };
            for part in plain.into_iter().chain(rolled).rev() {
                rest = if needs_all {
                    settle(builder, holder, Some(part), rest, otherwise.clone())
                } else {
                    settle(builder, holder, Some(part), then.clone(), rest)
                };
            }
            rest
        }
        _ => unreachable!("no other condition holds a check"),
    }
}

/// The test that a condition would hold if every check that is left went well.
pub(super) fn may_hold(builder: &mut Builder, holder: &str, condition: Option<&Condition>) -> Test {
    condition.map_or(Test::TRUE, |condition| assuming(builder, holder, condition, true))
}

/// One roll of a d20, with the outcomes that the party's bonus leaves possible.
pub(super) fn roll(
    builder: &mut Builder,
    score: Score,
    difficulty: i32,
    passed: Vec<Step>,
    failed: Vec<Step>,
) -> Vec<Step> {
    let can_pass = prowess::reaches(builder, score, difficulty.saturating_sub(20));
    let can_fail = prowess::surely_reaches(builder, score, difficulty.saturating_sub(1)).not();
    let passed = [vec![Step::Checked(true)], passed].concat();
    let failed = [vec![Step::Checked(false)], failed].concat();
    let either =
        step::branch(can_fail, vec![Step::Luck(vec![passed.clone(), failed.clone()])], passed);
    step::branch(can_pass, either, failed)
}

pub(super) fn result(
    builder: &mut Builder,
    holder: &str,
    skill: &SkillId,
    difficulty: i32,
) -> FactId {
    builder.fact(Fact::Check(holder.to_owned(), skill.clone(), difficulty))
}

pub(super) fn has_failed(result: FactId) -> Test {
    Test::AtLeast(result, 0).not()
}

fn assuming(builder: &mut Builder, holder: &str, condition: &Condition, luck: bool) -> Test {
    match condition {
        Condition::Check(skill, difficulty) => {
            let result = result(builder, holder, skill, *difficulty);
            if luck { has_failed(result).not() } else { Test::is_set(result) }
        }
        Condition::Try(..) => Test::Always(luck),
        Condition::Not(inner) => assuming(builder, holder, inner, !luck).not(),
        Condition::All(parts) => {
            Test::all(parts.iter().map(|part| assuming(builder, holder, part, luck)))
        }
        Condition::Any(parts) => {
            Test::any(parts.iter().map(|part| assuming(builder, holder, part, luck)))
        }
        plain => conditions::test(builder, plain),
    }
}
