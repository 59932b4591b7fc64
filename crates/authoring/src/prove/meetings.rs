//! Finds each fight of a campaign, and the story as it is when the party can first get to it.

use super::{
    action::PlayerAction,
    compile::{World, compile},
    limits::{Effort, Limits, Progress},
    model::{Change, Debt, Fact, Move, MoveId, Number},
    plans,
    search::{
        Context, Game, Playtests, Table, Target,
        reach::{self, Certainty, Reach},
        shorten::shorten,
    },
    story,
};
use rushlight_content::{Campaign, CreatureId, Problem, RegionId};
use rushlight_sim::{Battle, Customs, Layouts, Opponent, Rulebook, Story, rules::effects};
use std::{cell::RefCell, collections::BTreeMap, sync::Arc};

/// How many moves may be tried in looking for the way to one fight.
const BUDGET: usize = 5_000_000;

/// A fight, and how the party comes to it.
pub(crate) struct Meeting {
    pub(crate) battle: Battle,
    /// The story after a short way there or, if none was found, as a game begins.
    pub(crate) story: Story,
    /// How many moves that way has.
    pub(crate) distance: Option<usize>,
}

/// A fight whose region may be known only once the way to it is.
struct Fight {
    region: Option<RegionId>,
    foes: Vec<Foe>,
    /// Each of these moves begins it.
    moves: Vec<MoveId>,
}

#[derive(Clone, PartialEq)]
enum Foe {
    Known(Opponent),
    /// A `Spawn` effect, whose marker is in whatever scene the party is in.
    Spawned(CreatureId, String),
}

/// Every fight that `is_wanted`, the nearest to the beginning first.
pub(crate) fn first_meetings(
    campaign: &Arc<Campaign>,
    layouts: &Arc<dyn Layouts>,
    is_wanted: impl Fn(&[&str]) -> bool,
    progress: &mut dyn FnMut(Progress),
) -> Result<Vec<Meeting>, Problem> {
    let limits = Limits::of_budget(BUDGET);
    let progress = RefCell::new(progress);
    let tell = |news| progress.borrow_mut()(news);
    let effort = Effort::new(&limits, &tell);
    let odds = &BTreeMap::new();
    let plans = plans::read(campaign, layouts, odds, &effort)?.expect("only moves are limited");
    let model = compile(World { campaign, plans: &plans, odds });
    let table = Table::new(&model);
    let context = &Context::new(&table, &effort);
    let mut fights = Vec::new();
    for region in
        plans.iter().filter(|(_, plan)| !plan.creatures.is_empty()).map(|(region, _)| region)
    {
        let battles = Battle::placed_in(campaign.clone(), layouts.clone(), region)?;
        fights.extend(battles.into_iter().map(|battle| placed(context, battle)));
    }
    fights.extend(packs(campaign, context));
    fights.extend(caused(campaign, context));
    fights.retain(|fight| is_wanted(&Vec::from_iter(fight.foes.iter().map(Foe::id))));

    let mut playtests = Playtests::new(context);
    let mut meetings = Vec::new();
    for Fight { region, foes, moves } in fights {
        let way = way_to(context, &mut playtests, moves);
        let story = match &way {
            Some(game) => story::of_game(campaign, context, game),
            None => effects::opening(Rulebook { campaign, customs: &Customs::default() }),
        };
        let here = way
            .as_ref()
            .and_then(|game| model.scenes[context.board.sites[game.place.room].id].clone());
        let here = here.unwrap_or_else(|| campaign.settings().start.clone());
        let home =
            || foes.iter().find_map(|foe| Some(campaign.npc(&foe.id().into())?.region.clone()));
        let region = region.or_else(|| if way.is_some() { None } else { home() }).unwrap_or(here);
        let markers =
            layouts.layout(campaign.region(campaign.host_of(&region)).expect("a region"))?.markers;
        let opponent = |foe| match foe {
            Foe::Spawned(kind, marker) => Opponent::Creature(kind, markers.get(&marker).copied()),
            Foe::Known(opponent) => opponent,
        };
        let battle = Battle { region, foes: foes.into_iter().map(opponent).collect() };
        meetings.push(Meeting { battle, story, distance: way.map(|way| way.played.len()) });
    }
    meetings.sort_by_key(|meeting| meeting.distance.unwrap_or(usize::MAX));
    Ok(meetings)
}

impl Foe {
    fn id(&self) -> &str {
        match self {
            Self::Known(Opponent::Creature(kind, _)) | Self::Spawned(kind, _) => kind.as_str(),
            Self::Known(Opponent::Npc(npc)) => npc.as_str(),
        }
    }
}

/// A group of creatures that a scene places.
fn placed(context: &Context, Battle { region, foes }: Battle) -> Fight {
    let is_one_of_them = |action: &Option<PlayerAction>| match action {
        Some(PlayerAction::Hunt { creature, near, .. }) => {
            foes.contains(&Opponent::Creature(creature.clone(), *near))
        }
        _ => false,
    };
    let moves = moves_in(context, &region, is_one_of_them);
    Fight { region: Some(region), foes: foes.into_iter().map(Foe::Known).collect(), moves }
}

/// The largest pack of each row of each region's `spawns`.
fn packs(campaign: &Campaign, context: &Context) -> Vec<Fight> {
    let mut fights = Vec::new();
    for region in campaign.regions().filter(|region| region.difficulty > 0) {
        let is_fierce = |kind| campaign.creature(kind).is_some_and(|creature| !creature.peaceful);
        for row in region
            .spawns
            .iter()
            .filter(|row| row.weight > 0.0 && row.pack.1 > 0 && is_fierce(&row.creature))
        {
            let hunt = Some(PlayerAction::Hunt {
                creature: row.creature.clone(),
                near: None,
                runs_away: false,
            });
            fights.push(Fight {
                region: Some(region.id.clone()),
                foes: vec![
                    Foe::Known(Opponent::Creature(row.creature.clone(), None));
                    row.pack.1 as usize
                ],
                moves: moves_in(context, campaign.host_of(&region.id), |action| *action == hunt),
            });
        }
    }
    fights
}

/// The foes that one list of effects sets on the party, and that guards do.
fn caused(campaign: &Campaign, context: &Context) -> Vec<Fight> {
    let mut fights = Vec::<Fight>::new();
    let is_renewed =
        |made: &Move| matches!(context.label(made).action, Some(PlayerAction::Attack { .. }));
    for made in context.model.board.moves().filter(|made| !is_renewed(made)) {
        let mut foes = Vec::new();
        // A spawn is compiled once for each scene that the party might be in.
        let mut first_scene = None;
        made.write(&mut |fact, change| match (context.fact(fact), change) {
            (Fact::Owed(Debt::Fight(npc)), Change::Raise(_)) => {
                foes.push(Foe::Known(Opponent::Npc(npc.clone())))
            }
            (Fact::Spawned(scene, kind, marker), Change::Add(Number::Constant(1)))
                if *first_scene.get_or_insert(scene) == scene
                    && campaign.creature(kind).is_some_and(|creature| !creature.peaceful) =>
            {
                foes.push(Foe::Spawned(kind.clone(), marker.clone()));
            }
            _ => {}
        });
        match fights.iter_mut().find(|fight| fight.foes == foes) {
            Some(fight) => fight.moves.push(made.id),
            None if foes.is_empty() => {}
            None => fights.push(Fight { region: None, foes, moves: vec![made.id] }),
        }
    }
    fights
}

fn moves_in(
    context: &Context,
    region: &RegionId,
    is_wanted: impl Fn(&Option<PlayerAction>) -> bool,
) -> Vec<MoveId> {
    let rooms = context
        .model
        .board
        .sites
        .iter()
        .filter(|site| context.model.scenes[site.id].as_ref() == Some(region));
    let moves =
        rooms.flat_map(|room| &room.moves).filter(|made| is_wanted(&context.label(made).action));
    moves.map(|made| made.id).collect()
}

/// A game with no idle moves, in which one of `goals` is the next.
fn way_to<'a>(
    context: &'a Context<'a>,
    playtests: &mut Playtests<'a>,
    goals: Vec<MoveId>,
) -> Option<Game<'a>> {
    let search = || {
        reach::search(
            context,
            playtests,
            &Game::new(context),
            &Target::moves(goals),
            Certainty::Possible,
        )
    };
    let Ok(Reach::Yes(mut game)) = context.effort.within(BUDGET, search) else { return None };
    shorten(context, &mut game, &|_| Ok(true)).ok()?;
    game.take_back_to(game.played.len() - 1);
    Some(game)
}
