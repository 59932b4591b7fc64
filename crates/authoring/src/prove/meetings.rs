//! Finds each fight of a campaign, and the story as it is when the party can first get to it.

use super::{
    PlayerAction, Progress,
    abstraction::Abstraction,
    board::{Board, Move, MoveId},
    floor_plans,
    proof::Answer,
    search::SearchTarget,
    shorten::{Playthrough, shorten},
    solver::Solver,
};
use rushlight_content::{Campaign, Effect, Loaded, Problem, RegionId};
use rushlight_sim::{Battle, Layouts, Opponent, Story};
use std::sync::Arc;

/// How many moves may be tried in looking for the way to one fight.
const BUDGET: usize = 60_000;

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
    Spawned(Effect),
}

/// Every fight that `is_wanted`, the nearest to the beginning first.
pub(crate) fn first_meetings(
    campaign: &Arc<Campaign>,
    loaded: &Loaded,
    layouts: &Arc<dyn Layouts>,
    is_wanted: impl Fn(&[&str]) -> bool,
    progress: &mut dyn FnMut(Progress),
) -> Result<Vec<Meeting>, Problem> {
    let plans = floor_plans(campaign, layouts, progress)?;
    let board = Board::new(campaign, loaded, &plans);
    let mut fights = Vec::new();
    for region in
        plans.iter().filter(|(_, plan)| !plan.creatures.is_empty()).map(|(region, _)| region)
    {
        let battles = Battle::placed_in(campaign.clone(), layouts.clone(), region)?;
        fights.extend(battles.into_iter().map(|battle| placed(&board, battle)));
    }
    fights.extend(packs(campaign, &board));
    fights.extend(caused(campaign, &board));
    fights.retain(|fight| is_wanted(&Vec::from_iter(fight.foes.iter().map(Foe::id))));

    let mut on_move_tried = |tried| progress(Progress::Moves(tried));
    let mut solver = Solver::new(&board, &mut on_move_tried);
    let mut meetings = Vec::new();
    for Fight { region, foes, moves } in fights {
        let way = way_to(&mut solver, &moves);
        let (story, here) = board.story_after(way.as_deref().unwrap_or_default());
        let home =
            || foes.iter().find_map(|foe| Some(campaign.npc(&foe.id().into())?.region.clone()));
        let region = region.or_else(|| if way.is_some() { None } else { home() }).unwrap_or(here);
        let markers =
            layouts.layout(campaign.region(campaign.host_of(&region)).expect("a region"))?.markers;
        let opponent = |foe| match foe {
            Foe::Spawned(Effect::Spawn(kind, marker)) => {
                Some(Opponent::Creature(kind, markers.get(&marker).copied()))
            }
            Foe::Spawned(_) => None,
            Foe::Known(opponent) => Some(opponent),
        };
        let battle = Battle { region, foes: foes.into_iter().filter_map(opponent).collect() };
        meetings.push(Meeting { battle, story, distance: way.map(|way| way.len()) });
    }
    meetings.sort_by_key(|meeting| meeting.distance.unwrap_or(usize::MAX));
    Ok(meetings)
}

impl Foe {
    fn id(&self) -> &str {
        match self {
            Self::Known(Opponent::Creature(kind, _)) | Self::Spawned(Effect::Spawn(kind, _)) => {
                kind.as_str()
            }
            Self::Known(Opponent::Npc(npc)) => npc.as_str(),
            Self::Spawned(_) => "",
        }
    }
}

/// A group of creatures that a scene places.
fn placed(board: &Board, Battle { region, foes }: Battle) -> Fight {
    let is_one_of_them = |candidate: &Move| match &candidate.action {
        Some(PlayerAction::Hunt { creature, near }) => {
            foes.contains(&Opponent::Creature(creature.clone(), *near))
        }
        _ => false,
    };
    let moves = moves_in(board, &region, is_one_of_them);
    Fight { region: Some(region), foes: foes.into_iter().map(Foe::Known).collect(), moves }
}

/// The largest pack of each row of each region's `spawns`.
fn packs(campaign: &Campaign, board: &Board) -> Vec<Fight> {
    let mut fights = Vec::new();
    for region in campaign.regions().filter(|region| region.difficulty > 0) {
        let is_fierce = |kind| campaign.creature(kind).is_some_and(|creature| !creature.peaceful);
        for row in region
            .spawns
            .iter()
            .filter(|row| row.weight > 0.0 && row.pack.1 > 0 && is_fierce(&row.creature))
        {
            let hunt = Some(PlayerAction::Hunt { creature: row.creature.clone(), near: None });
            fights.push(Fight {
                region: Some(region.id.clone()),
                foes: vec![
                    Foe::Known(Opponent::Creature(row.creature.clone(), None));
                    row.pack.1 as usize
                ],
                moves: moves_in(board, campaign.host_of(&region.id), |candidate| {
                    candidate.action == hunt
                }),
            });
        }
    }
    fights
}

/// The foes that one list of effects sets on the party, and that guards do.
fn caused(campaign: &Campaign, board: &Board) -> Vec<Fight> {
    let foe = |effect: &Effect| match effect {
        Effect::Fight(npc) => Some(Foe::Known(Opponent::Npc(npc.clone()))),
        Effect::Spawn(kind, _)
            if campaign.creature(kind).is_some_and(|creature| !creature.peaceful) =>
        {
            Some(Foe::Spawned(effect.clone()))
        }
        _ => None,
    };
    let mut fights = Vec::<Fight>::new();
    for (id, candidate) in board.moves.iter().enumerate() {
        let foes = Vec::from_iter(candidate.all_effects().into_iter().filter_map(foe));
        match fights.iter_mut().find(|fight| fight.foes == foes) {
            Some(fight) => fight.moves.push(id),
            None if foes.is_empty() => {}
            None => fights.push(Fight { region: None, foes, moves: vec![id] }),
        }
    }
    fights
}

fn moves_in(board: &Board, region: &RegionId, is_wanted: impl Fn(&Move) -> bool) -> Vec<MoveId> {
    let is_here = |candidate: &Move| board.sites[candidate.from].region.as_ref() == Some(region);
    let found = board
        .moves
        .iter()
        .enumerate()
        .filter(|(_, candidate)| is_here(candidate) && is_wanted(candidate));
    found.map(|(id, _)| id).collect()
}

/// The moves before one of `goals`, with none that is needless.
fn way_to(solver: &mut Solver, goals: &[MoveId]) -> Option<Vec<MoveId>> {
    let board = solver.board;
    let Answer::Yes(found) = solver.find(SearchTarget::Goal, &board.start, goals, BUDGET) else {
        return None;
    };
    let ends_there =
        |game: &Playthrough| game.moves.last().is_some_and(|last| goals.contains(last));
    let mut way = shorten(&Abstraction::whole(board, goals, &solver.possible), &found, ends_there)
        .unwrap_or(found);
    way.pop();
    Some(way)
}
