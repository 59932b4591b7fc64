//! Each effect as steps. It mirrors `rules::effects`, and what `play::effects` then does in the scene.

use super::{
    builder::Builder,
    conditions,
    debts::Debts,
    formulas, needs, party, people, presence,
    prowess::{self, Score},
};
use crate::prove::model::{Change, Debt, Fact, Goal, Number, Step, Test, step};
use rushlight_content::{
    Effect, Expression, Hero, NpcId, QuestId, RegionId, Roll, StageId, Statement, Value, ValueKind,
    yarn::vocabulary::{self, KitCommand},
};
use rushlight_sim::{Room, rules::quests};

/// Rewards that give rewards are written out no deeper than this.
const DEEPEST_REWARD: usize = 12;
/// Stands for a computed number while a script's command is read.
const PLACEHOLDER: &str = "1";

/// A list of effects as steps, with what must hold for it to happen at all.
pub(super) fn whole(
    builder: &mut Builder,
    effects: &[Effect],
    debts: &mut Debts,
) -> (Test, Vec<Step>) {
    let steps = list(builder, effects, debts, &mut 0);
    (needs::of(builder, &steps), needs::dropped(steps))
}

/// A list of effects that happens if it can, and otherwise changes nothing.
pub(super) fn attempt(builder: &mut Builder, effects: &[Effect], debts: &mut Debts) -> Vec<Step> {
    let before = debts.clone();
    let (can_happen, steps) = whole(builder, effects, debts);
    if can_happen != Test::TRUE {
        *debts = before.either(debts);
    }
    step::when(can_happen, steps)
}

/// Puts the party in a room of a scene, as a journey or a teleport does.
pub(super) fn arrive(
    builder: &mut Builder,
    scene: &RegionId,
    room: Room,
    debts: &mut Debts,
) -> Vec<Step> {
    let mut steps = builder.cancel(debts, |debt| !matches!(debt, Debt::Arrival(_) | Debt::Talk(_)));
    steps.extend(leave_foes(builder));
    let plan = &builder.plans[scene].rooms[room];
    // Coming to where the party already is counts as no arrival.
    let was_in_scene = people::party_is_in(builder, scene);
    let mut entered = vec![(scene, was_in_scene)];
    if let Some(zone) = &plan.zone {
        entered.push((zone, people::party_is_in(builder, zone)));
    }
    for (region, was_there) in entered {
        let mut arrived = debts.clone();
        let (visit, arrival) = visit(builder, region, &mut arrived);
        steps.extend(visit);
        steps.extend(step::when(was_there.not(), arrival));
        *debts = arrived.either(debts);
    }
    steps.extend(enter(builder, scene, room, debts, &plan.areas));
    steps
}

/// The steps that send back where they came from all whom the party has run from.
pub(super) fn leave_foes(builder: &mut Builder) -> Vec<Step> {
    builder.cast.foes.clone().into_iter().map(|npc| builder.set(Fact::Lingers(npc), 0)).collect()
}

/// The steps that count a visit to a region, and those that have its `on_arrival` happen.
pub(super) fn visit(
    builder: &mut Builder,
    region: &RegionId,
    debts: &mut Debts,
) -> (Vec<Step>, Vec<Step>) {
    let visit = vec![
        builder.see(Goal::Region(region.clone())),
        builder.mark(Fact::Visited(region.clone())),
    ];
    let has_effects =
        builder.campaign.region(region).is_some_and(|region| !region.on_arrival.is_empty());
    if has_effects {
        (visit, vec![builder.owe(debts, Debt::Arrival(region.clone()))])
    } else {
        (visit, Vec::new())
    }
}

/// Puts the party in a room, where it has just stepped into these triggers and traps.
pub(super) fn enter(
    builder: &mut Builder,
    scene: &RegionId,
    room: Room,
    debts: &mut Debts,
    areas: &[usize],
) -> Vec<Step> {
    let region = builder.plans[scene].rooms[room].zone.as_ref().unwrap_or(scene);
    let mut steps = vec![
        builder.set(Fact::Region, builder.region_number(region)),
        Step::Enter(builder.room(scene, room)),
    ];
    steps.extend(areas.iter().map(|&area| builder.owe(debts, Debt::Area(scene.clone(), area))));
    steps
}

/// The steps still have their needs in them. `harm` is the least damage that the list has done so far.
fn list(builder: &mut Builder, effects: &[Effect], debts: &mut Debts, harm: &mut i32) -> Vec<Step> {
    effects.iter().flat_map(|effect| one(builder, effect, None, debts, harm)).collect()
}

/// `computed` replaces the effect's own amount, for a script's command that works one out.
fn one(
    builder: &mut Builder,
    effect: &Effect,
    computed: Option<&Number>,
    debts: &mut Debts,
    harm: &mut i32,
) -> Vec<Step> {
    let campaign = builder.campaign;
    let amount = |own: i64| computed.cloned().unwrap_or(Number::Constant(own));
    match effect {
        Effect::Set(flag) => vec![builder.mark(Fact::Flag(flag.clone()))],
        Effect::Clear(flag) => vec![builder.set(Fact::Flag(flag.clone()), 0)],
        Effect::Add(name, own) => {
            party::add(builder, Fact::Counter(name.clone()), amount((*own).into()))
        }
        Effect::SetCounter(name, own) => {
            vec![Step::Change(
                builder.fact(Fact::Counter(name.clone())),
                Change::Set(amount((*own).into())),
            )]
        }
        Effect::Give(item) => party::give(builder, item, Number::Constant(1)),
        Effect::GiveItems(item, own) => party::give(builder, item, amount((*own).into())),
        Effect::Take(item) => one(builder, &Effect::TakeItems(item.clone(), 1), None, debts, harm),
        Effect::TakeItems(item, own) => {
            let has_enough = Test::reaches(party::count(builder, item), amount((*own).into()));
            [vec![Step::Need(has_enough)], party::take(builder, item, amount((*own).into()))]
                .concat()
        }
        Effect::TakeUpTo(item, own) => party::take(builder, item, amount((*own).into())),
        Effect::Earn(own) => party::add(builder, Fact::Gold, amount((*own).into())),
        Effect::Pay(own) => {
            let has_enough =
                Test::reaches(Number::Fact(builder.fact(Fact::Gold)), amount((*own).into()));
            [
                vec![Step::Need(has_enough)],
                party::add(builder, Fact::Gold, amount((*own).into()).negated()),
            ]
            .concat()
        }
        Effect::PayUpTo(own) => party::add(builder, Fact::Gold, amount((*own).into()).negated()),
        Effect::Quest(quest, stage) => {
            let present = builder.fact(Fact::Stage(quest.clone()));
            let has_ended = Test::AtLeast(present, conditions::first_ending_rank(campaign, quest));
            let mut steps = vec![Step::Change(
                present,
                Change::Raise(conditions::rank(campaign, quest, stage)),
            )];
            steps.extend(reach_stage(builder, quest, stage, debts, harm));
            step::when(has_ended.not(), steps)
        }
        Effect::SetQuest(quest, stage) => {
            let present =
                builder.set(Fact::Stage(quest.clone()), conditions::rank(campaign, quest, stage));
            [vec![present], reach_stage(builder, quest, stage, debts, harm)].concat()
        }
        Effect::Experience(own) => party::add(builder, Fact::Experience, amount((*own).into())),
        Effect::ExperienceFor(who, own) if who.as_str() == Hero::ID => {
            party::add(builder, Fact::Experience, amount((*own).into()))
        }
        Effect::Level(level) => {
            let needed = campaign.settings().rules.experience_for(*level);
            vec![Step::Change(builder.fact(Fact::Experience), Change::Raise(needed.into()))]
        }
        Effect::Reputation(faction, own) => {
            party::add(builder, Fact::Reputation(faction.clone()), amount((*own).into()))
        }
        Effect::Approve(npc, own) => {
            party::add(builder, Fact::Approval(npc.clone()), amount((*own).into()))
        }
        Effect::Learn(ability) => vec![builder.mark(Fact::Ability(ability.clone()))],
        Effect::Forget(ability) => vec![builder.set(Fact::Ability(ability.clone()), 0)],
        Effect::Wait(hours) => vec![Step::Wait(*hours)],
        Effect::WaitUntil(hour) => vec![Step::WaitUntil(*hour)],
        Effect::Visit(region) => vec![builder.mark(Fact::Visited(region.clone()))],
        Effect::Teleport(region) => {
            let scene = campaign.host_of(region);
            arrive(builder, scene, builder.plans[scene].arrival(region), debts)
        }
        Effect::Recruit(npc) => {
            let fight = builder.cancel(debts, |debt| *debt == Debt::Fight(npc.clone()));
            [party::recruit(builder, npc), fight].concat()
        }
        Effect::Dismiss(npc) => party::dismiss(builder, npc),
        Effect::Open(object) => vec![builder.mark(Fact::Opened(object.clone()))],
        Effect::Shut(object) => vec![builder.set(Fact::Opened(object.clone()), -1)],
        Effect::Unlock(way) => vec![builder.mark(Fact::Unlocked(way.clone()))],
        Effect::Lock(way) => vec![builder.set(Fact::Unlocked(way.clone()), -1)],
        Effect::Connect(way) => vec![builder.mark(Fact::Connected(way.clone()))],
        Effect::Disconnect(way) => vec![builder.set(Fact::Connected(way.clone()), 0)],
        Effect::Fight(npc) => fight(builder, npc, debts),
        Effect::Hurt(roll) => hurt(builder, *roll, harm),
        Effect::Heal(roll)
            if *harm > 0
                && i32::from(roll.count) * i32::from(roll.sides) + i32::from(roll.bonus) > 0 =>
        {
            *harm = 0;
            vec![Step::Fall(false)]
        }
        Effect::Shop(npc) => {
            let closed = builder.cancel(debts, |debt| matches!(debt, Debt::Shop(_)));
            [closed, vec![builder.owe(debts, Debt::Shop(npc.clone()))]].concat()
        }
        Effect::Talk(dialogue) => vec![builder.owe(debts, Debt::Talk(dialogue.clone()))],
        Effect::Move(npc, region) => {
            send(builder, npc, debts, |builder| party::post(builder, npc, region, None))
        }
        Effect::MoveTo(npc, region, marker) => send(builder, npc, debts, |builder| {
            party::post(builder, npc, region, Some(marker.clone()))
        }),
        Effect::Remove(npc) => {
            send(builder, npc, debts, |builder| builder.set(Fact::Whereabouts(npc.clone()), -1))
        }
        Effect::Restore(npc) => {
            vec![
                builder.set(Fact::Whereabouts(npc.clone()), 0),
                builder.set(Fact::Grudge(npc.clone()), 0),
            ]
        }
        Effect::Spawn(creature, marker) => {
            builder.cast.spawns.insert((creature.clone(), marker.clone()));
            let in_scene = |scene: &RegionId| {
                let alive =
                    builder.fact(Fact::Spawned(scene.clone(), creature.clone(), marker.clone()));
                step::when(people::party_is_in(builder, scene), vec![Step::add(alive, 1)])
            };
            let plans = campaign.regions().filter(|region| region.inside.is_none());
            plans.map(|region| &region.id).flat_map(in_scene).collect()
        }
        Effect::If(condition, then, otherwise) => {
            let test = conditions::test(builder, condition);
            let mut both = alternatives(builder, &[then, otherwise], debts, harm);
            step::branch(test, both.remove(0), both.remove(0))
        }
        Effect::Chance(chance, then, _) if *chance >= 1.0 => list(builder, then, debts, harm),
        Effect::Chance(chance, _, otherwise) if *chance <= 0.0 => {
            list(builder, otherwise, debts, harm)
        }
        Effect::Chance(_, then, otherwise) => {
            vec![Step::Luck(alternatives(builder, &[otherwise, then], debts, harm))]
        }
        Effect::OneOf(lists) if lists.is_empty() => Vec::new(),
        Effect::OneOf(lists) => {
            vec![Step::Luck(alternatives(builder, &Vec::from_iter(lists), debts, harm))]
        }
        Effect::End(ending) => vec![builder.end(ending)],
        Effect::Custom(name) => {
            vec![builder.see(Goal::Mystery(format!("the custom effect `{name}`")))]
        }
        Effect::Script(Statement::Assign(name, formula)) => {
            formulas::assign(builder, name, formula, conditions::test)
        }
        Effect::Script(Statement::Command(pieces)) => command(builder, pieces, debts, harm),
        // Only fights, or conditions that the prover is in doubt about, could tell that these have happened.
        Effect::ExperienceFor(..)
        | Effect::Teach(..)
        | Effect::Heal(_)
        | Effect::Inflict(..)
        | Effect::Cure(_)
        | Effect::Rest
        | Effect::Alarm(_)
        | Effect::Say(_)
        | Effect::Remark(..)
        | Effect::Script(Statement::Call(_)) => Vec::new(),
    }
}

/// Lists of which just one happens.
fn alternatives(
    builder: &mut Builder,
    lists: &[&Vec<Effect>],
    debts: &mut Debts,
    harm: &i32,
) -> Vec<Vec<Step>> {
    let mut after: Option<Debts> = None;
    let mut compiled = Vec::new();
    for effects in lists {
        let mut own = debts.clone();
        compiled.push(list(builder, effects, &mut own, &mut { *harm }));
        after = Some(match after {
            Some(others) => others.either(&own),
            None => own,
        });
    }
    *debts = after.unwrap_or_default();
    compiled
}

/// Notes that a stage is reached and, the first time, gives its rewards.
fn reach_stage(
    builder: &mut Builder,
    quest: &QuestId,
    stage: &StageId,
    debts: &mut Debts,
    harm: &i32,
) -> Vec<Step> {
    let key = (quest.clone(), stage.clone());
    if builder.rewards.contains(&key) {
        return Vec::new();
    } else if builder.rewards.len() >= DEEPEST_REWARD {
        return vec![builder.see(Goal::Mystery("a very long chain of quests' rewards".to_owned()))];
    }
    let reached = builder.fact(Fact::Reached(quest.clone(), stage.clone()));
    let mut first_time =
        vec![Step::mark(reached), builder.see(Goal::Stage(quest.clone(), stage.clone()))];
    let before = debts.clone();
    builder.rewards.push(key);
    first_time.extend(list(
        builder,
        quests::rewards(builder.campaign, quest, stage),
        debts,
        &mut { *harm },
    ));
    builder.rewards.pop();
    *debts = before.either(debts);
    step::when(Test::is_set(reached).not(), first_time)
}

/// Takes an NPC out of the party and out of any fight, and then does `place`.
fn send(
    builder: &mut Builder,
    npc: &NpcId,
    debts: &mut Debts,
    place: impl FnOnce(&mut Builder) -> Step,
) -> Vec<Step> {
    let fight = builder.cancel(debts, |debt| *debt == Debt::Fight(npc.clone()));
    let moved = vec![builder.set(Fact::Lingers(npc.clone()), 0), place(builder)];
    [party::dismiss(builder, npc), fight, moved].concat()
}

fn fight(builder: &mut Builder, id: &NpcId, debts: &mut Debts) -> Vec<Step> {
    let Some(npc) = builder.campaign.npc(id) else { return Vec::new() };
    builder.cast.foes.insert(id.clone());
    let is_in_world = Test::AtLeast(builder.fact(Fact::Whereabouts(id.clone())), 0);
    let is_beaten = builder.is_set(Fact::Defeated(id.clone()));
    let need = Test::all([party::has(builder, id).not(), is_beaten.not(), is_in_world]);
    let before = debts.clone();
    let mut comes = vec![builder.owe(debts, Debt::Fight(id.clone()))];
    if npc.guard.is_none() {
        comes.push(builder.mark(Fact::Grudge(id.clone())));
        comes.push(builder.mark(Fact::Lingers(id.clone())));
    }
    let can_come = presence::can_come_to_party(builder, npc);
    if can_come != Test::TRUE {
        *debts = before.either(debts);
    }
    [vec![Step::Need(need)], step::when(can_come, comes)].concat()
}

/// Harm is to one member, so it ends the game only for a hero who is alone and whom even the best dice fell.
fn hurt(builder: &mut Builder, roll: Roll, harm: &mut i32) -> Vec<Step> {
    let settings = builder.campaign.settings();
    *harm += (i32::from(roll.count) + i32::from(roll.bonus)).max(0);
    let mut survives = prowess::reaches(builder, Score::HitPoints, *harm + 1);
    let rest = &settings.rules.rest;
    if *harm > 0
        && settings.behaviour.healing <= 0.0
        && (rest.when.is_some() || !rest.effects.is_empty())
    {
        survives = survives.and(builder.unknown("how wounded the hero is".to_owned()));
    }
    step::when(survives.or(party::has_anyone(builder)).not(), vec![Step::Fall(true)])
}

/// A script's command with a value in braces. The prover follows one whose last word is a computed amount.
fn command(
    builder: &mut Builder,
    pieces: &[Expression],
    debts: &mut Debts,
    harm: &mut i32,
) -> Vec<Step> {
    let opening = if let Some(Expression::Value(Value::Text(text))) = pieces.first() {
        text.as_str()
    } else {
        ""
    };
    let name = opening.split_whitespace().next().unwrap_or_default();
    if matches!(name, "say" | "remark" | "heal" | "inflict" | "alarm") {
        return Vec::new();
    }
    if let [_, last] = pieces
        && formulas::kind(last) == ValueKind::Number
        && opening.ends_with(' ')
        && let Ok(KitCommand::Effect(effect)) =
            vocabulary::command(&format!("{opening}{PLACEHOLDER}"))
        && builder.campaign.check_effect(&effect).is_ok()
        && let Some(amount) = formulas::number(builder, last)
    {
        match effect {
            Effect::Add(..)
            | Effect::SetCounter(..)
            | Effect::Reputation(..)
            | Effect::Approve(..) => {
                return one(builder, &effect, Some(&amount), debts, harm);
            }
            // With an amount below zero these cannot be read, and do nothing.
            Effect::Earn(_)
            | Effect::Pay(_)
            | Effect::PayUpTo(_)
            | Effect::GiveItems(..)
            | Effect::TakeItems(..)
            | Effect::TakeUpTo(..)
            | Effect::Experience(_)
            | Effect::ExperienceFor(..) => {
                let steps = one(builder, &effect, Some(&amount), debts, harm);
                return step::when(Test::reaches(amount, Number::Constant(0)), steps);
            }
            _ => {}
        }
    }
    vec![builder.see(Goal::Mystery(format!("the values that a script gives the command `{name}`")))]
}
