//! Plays the fights that a proof counts on, in the real simulation.

use super::{
    answers::Answers,
    compile::FightOdds,
    limits::{Progress, Undecided},
    model::{Fact, Fight, Goal, Move},
    search::{
        Context, Game, Playtests, Sighting, Target,
        reach::{self, Certainty, Reach},
    },
    story,
};
use rayon::prelude::*;
use rushlight_content::{Campaign, Effect, Item, Problem, RegionId};
use rushlight_sim::{
    ActorId, Battle, Beginning, CreatureSpawn, Customs, FloorPlan, Layouts, Opponent, Orders,
    PACK_RANGE, Rulebook, Side, Skirmish, Story,
    rules::{characters, effects, equipment},
};
use std::{collections::BTreeMap, sync::Arc};

/// A fight whose first runs are all won is played no more.
const FIRST_RUNS: u32 = 2;
const RUNS: u32 = 40;
/// Odds below this are poor.
const POOR_ODDS: f64 = 0.5;
/// A party that never takes this share of its foes' hit points has no hope, however well it is played.
const HOPE: f64 = 0.5;
/// The moves that may be tried to learn whether a way round a fight exists.
const ALLOWANCE: usize = 1_000_000;

pub(super) struct Arena<'a> {
    pub(super) campaign: &'a Arc<Campaign>,
    pub(super) layouts: &'a Arc<dyn Layouts>,
    pub(super) plans: &'a BTreeMap<RegionId, FloorPlan>,
}

#[derive(Default)]
pub(super) struct Findings {
    /// The fights that even the strongest party never won. The campaign must be proved again without them.
    pub(super) lost: BTreeMap<Fight, FightOdds>,
    pub(super) poor: Vec<PoorOdds>,
}

/// A fight that an ending needs, and that the party mostly loses as it first comes to it.
pub(super) struct PoorOdds {
    pub(super) foes: Vec<Opponent>,
    pub(super) ending: String,
    pub(super) level: u32,
    pub(super) wins: u32,
    pub(super) runs: u32,
}

/// A fight, and the party that comes to it.
struct Encounter {
    fight: Fight,
    battle: Battle,
    story: Story,
    /// The endings whose ways have it.
    endings: Vec<usize>,
}

/// How the runs of one fight went.
struct Record {
    wins: u32,
    runs: u32,
    /// The largest share of its foes' hit points that the party took.
    nearest: f64,
}

pub(super) fn assess<'a>(
    arena: &Arena,
    context: &'a Context<'a>,
    answers: &Answers<'a>,
    known: &BTreeMap<Fight, FightOdds>,
) -> Result<Result<Findings, Undecided>, Problem> {
    let mut encounters = encounters(arena, context, answers);
    encounters.retain(|encounter| !known.contains_key(&encounter.fight));
    let mut findings = Findings::default();
    // One for each core at a time, so that the proof can stop soon.
    let batch = rayon::current_num_threads();
    for (index, some) in encounters.chunks(batch).enumerate() {
        if let Err(why) = context.effort.tell(Progress::Fights(index * batch, encounters.len())) {
            return Ok(Err(why));
        }
        let records = some.par_iter().map(|encounter| {
            play(arena, &encounter.battle, encounter.story.clone(), !encounter.endings.is_empty())
        });
        for (encounter, record) in some.iter().zip(records.collect::<Result<Vec<_>, _>>()?) {
            if record.wins == 0 {
                let best = match strongest(arena, context, &encounter.fight) {
                    Ok(story) => play(arena, &encounter.battle, story, false)?,
                    Err(why) => return Ok(Err(why)),
                };
                if best.wins == 0 {
                    let odds = if best.nearest.max(record.nearest) < HOPE {
                        FightOdds::Hopeless
                    } else {
                        FightOdds::Doubtful
                    };
                    findings.lost.insert(encounter.fight.clone(), odds);
                    continue;
                }
            }
            if f64::from(record.wins) < f64::from(record.runs) * POOR_ODDS {
                findings.poor.extend(poor_odds(arena, context, encounter, &record));
            }
        }
    }
    Ok(Ok(findings))
}

/// The fights on each way, those with the fierce creatures of the scenes that it passes through, and those that
/// keep the player from getting stuck.
fn encounters<'a>(arena: &Arena, context: &Context<'a>, answers: &Answers<'a>) -> Vec<Encounter> {
    let campaign = arena.campaign;
    let mut encounters: Vec<Encounter> = Vec::new();
    let mut add = |fight: &Fight, scene: Option<&RegionId>, game: &Game, ending: Option<usize>| {
        if let Some(known) = encounters.iter_mut().find(|known| known.fight == *fight) {
            return known.endings.extend(ending);
        }
        let battle = battle(arena, fight, scene);
        let story = story::of_game(campaign, context, game);
        encounters.push(Encounter {
            fight: fight.clone(),
            battle,
            story,
            endings: Vec::from_iter(ending),
        });
    };
    let ways = answers
        .goals
        .iter()
        .map(|(&goal, found)| (Some(goal), found))
        .chain([(None, &answers.dead_end)]);
    let mut passed = Vec::new();
    for (goal, way) in ways.filter_map(|(goal, found)| Some((goal, found.as_ref().ok()?.as_ref()?)))
    {
        let mut game = Game::new(context);
        for played in &way.played {
            let scene = context.model.scenes[context.board.sites[played.from.room].id].as_ref();
            if let Some(fight) = &context.label(played.made).fight {
                let is_ending =
                    |&goal: &usize| matches!(context.model.goals[goal], Goal::Ending(_));
                add(fight, scene, &game, goal.filter(is_ending));
            }
            if let Some(scene) = scene.filter(|scene| !passed.contains(scene)) {
                passed.push(scene);
                for index in first_of_each_group(arena, scene) {
                    let kind = arena.plans[scene].layout.creature_spawns[index].creature.clone();
                    add(&Fight::Placed(scene.clone(), index, kind), Some(scene), &game, None);
                }
            }
            game.repeat(context, played.made, &played.outcome);
        }
    }
    for fight in answers.lessons.fights() {
        add(fight, None, &Game::new(context), None);
    }
    encounters
}

/// One fierce creature of each group that a scene places.
fn first_of_each_group(arena: &Arena, scene: &RegionId) -> Vec<usize> {
    let spawns = &arena.plans[scene].layout.creature_spawns;
    let is_fierce = |index: &usize| {
        arena.campaign.creature(&spawns[*index].creature).is_some_and(|creature| !creature.peaceful)
    };
    let fierce = Vec::from_iter((0..spawns.len()).filter(is_fierce));
    let is_first = |index: &usize| {
        let mut earlier = fierce.iter().take_while(|other| *other < index);
        !earlier
            .any(|&other| spawns[other].position.distance(spawns[*index].position) <= PACK_RANGE)
    };
    fierce.iter().copied().filter(is_first).collect()
}

/// `scene` is where the party is, if that is known.
fn battle(arena: &Arena, fight: &Fight, scene: Option<&RegionId>) -> Battle {
    let campaign = arena.campaign;
    let here = scene.unwrap_or(&campaign.settings().start).clone();
    match fight {
        Fight::Npcs(npcs) => {
            let home =
                campaign.npc(&npcs[0]).filter(|_| scene.is_none()).map(|npc| npc.region.clone());
            Battle {
                region: home.unwrap_or(here),
                foes: npcs.iter().cloned().map(Opponent::Npc).collect(),
            }
        }
        Fight::Pack(kind, count) => Battle {
            region: here,
            foes: vec![Opponent::Creature(kind.clone(), None); *count as usize],
        },
        Fight::Placed(scene, index, _) => {
            let spawns = &arena.plans[scene].layout.creature_spawns;
            let first = &spawns[*index];
            let helps = |spawn: &&CreatureSpawn| {
                spawn.node != first.node
                    && spawn.position.distance(first.position) <= PACK_RANGE
                    && campaign.creature(&spawn.creature).is_some_and(|creature| !creature.peaceful)
            };
            let group = [first].into_iter().chain(spawns.iter().filter(helps));
            let foes =
                group.map(|spawn| Opponent::Creature(spawn.creature.clone(), Some(spawn.position)));
            Battle { region: scene.clone(), foes: foes.collect() }
        }
    }
}

/// Plays a fight until it is won or, if the odds are wanted, until they are known.
fn play(arena: &Arena, battle: &Battle, story: Story, wants_odds: bool) -> Result<Record, Problem> {
    let campaign = arena.campaign;
    let skirmish = Skirmish::new(
        campaign.clone(),
        arena.layouts.clone(),
        Beginning::default(),
        story,
        battle,
    )?;
    let rules = Rulebook { campaign, customs: &Customs::default() };
    let health = |foe: &ActorId| {
        characters::health(rules, skirmish.story(), foe)
            .map_or(0.0, |health| f64::from(health.most))
    };
    let mut record = Record { wins: 0, runs: 0, nearest: 0.0 };
    while record.runs < RUNS {
        let result = skirmish.play(record.runs.into(), Orders::Ai);
        record.runs += 1;
        if result.is_won {
            record.wins += 1;
        } else {
            let own = result.tally.causes.iter().filter(|((side, _), _)| *side == Side::Party);
            let damage: u64 = own.map(|(_, done)| done.damage).sum();
            record.nearest =
                record.nearest.max(damage as f64 / skirmish.foes().iter().map(health).sum::<f64>());
        }
        if record.wins > 0 && !wants_odds || record.wins == FIRST_RUNS && record.runs == FIRST_RUNS
        {
            break;
        }
    }
    Ok(record)
}

/// The party after it has done all that it can without this fight: with everyone who would join it, the best gear
/// that it came by, and every level if experience never runs dry.
fn strongest<'a>(
    arena: &Arena,
    context: &'a Context<'a>,
    fight: &Fight,
) -> Result<Story, Undecided> {
    let campaign = &**arena.campaign;
    let mut playtests = without(context, fight);
    let mut game = Game::new(context);
    playtests.play_out(&mut game, 1)?;
    let mut story = story::of_game(campaign, context, &game);
    let mut more = Vec::new();
    for (fact, _, after) in game.played.iter().flat_map(|played| played.changes()) {
        match context.fact(fact) {
            Fact::InParty(npc) if after.low > 0 => more.push(Effect::Recruit(npc.clone())),
            Fact::Experience if playtests.is_renewable[fact] => more.push(Effect::Level(u32::MAX)),
            _ => {}
        }
    }
    let rules = Rulebook { campaign, customs: &Customs::default() };
    effects::force(rules, &mut story, &more);

    let was_seen = |id| {
        context
            .model
            .goals
            .get_index_of(&Goal::Item(id))
            .is_some_and(|goal| playtests.goals[goal] != Sighting::None)
    };
    let worth = |item: &Item| {
        let damage = item.damage.map_or(0, |roll| {
            i32::from(roll.count) * (i32::from(roll.sides) + 1) / 2 + i32::from(roll.bonus)
        });
        damage + item.protection + item.bonuses.len() as i32
    };
    let mut gear = Vec::from_iter(
        campaign.items().filter(|(id, item)| item.slot.is_some() && was_seen((*id).clone())),
    );
    gear.sort_by_key(|(_, item)| worth(item));
    // Each piece replaces a lesser one, unless its own condition forbids it.
    for (id, _) in gear {
        effects::force(rules, &mut story, &[Effect::Give(id.clone())]);
        _ = equipment::wear(rules, &mut story, &ActorId::Hero, id);
    }
    Ok(story)
}

/// The warning for a fight, if there is an ending that has no way round it.
fn poor_odds<'a>(
    arena: &Arena,
    context: &'a Context<'a>,
    encounter: &Encounter,
    record: &Record,
) -> Option<PoorOdds> {
    let mut playtests = without(context, &encounter.fight);
    let needs_it = |ending: &&usize| {
        let target = Target::goal(context, **ending);
        let search = || {
            reach::search(
                context,
                &mut playtests,
                &Game::new(context),
                &target,
                Certainty::Possible,
            )
        };
        !matches!(context.effort.within(ALLOWANCE, search), Ok(Reach::Yes(_)))
    };
    let Goal::Ending(ending) = &context.model.goals[*encounter.endings.iter().find(needs_it)?]
    else {
        return None;
    };
    Some(PoorOdds {
        foes: encounter.battle.foes.clone(),
        ending: ending.clone(),
        level: encounter.story.level(arena.campaign),
        wins: record.wins,
        runs: record.runs,
    })
}

/// Playtests that never win this fight.
fn without<'a>(context: &'a Context<'a>, fight: &Fight) -> Playtests<'a> {
    let mut playtests = Playtests::new(context);
    let wins_it = |made: &&Move| context.label(made).fight.as_ref() == Some(fight);
    playtests.banned.extend(context.board.moves().filter(wins_it).map(|made| made.id));
    playtests
}
