//! Asks each question of one compiled campaign: playtests first, and then searches for what they leave open.

use super::{
    limits::Undecided,
    model::{Goal, GoalId},
    search::{
        Context, Game, Playtests, Sighting, Target,
        always::{self, Lessons},
        doom,
        reach::{self, Certainty, Reach},
        shorten::shorten,
    },
};
use std::collections::BTreeMap;

/// Games are played until some in a row see nothing new, within these counts. A game costs less than a search for one
/// line, and one that sees nothing may only have made the same choices as another.
const PLAYTESTS: std::ops::Range<usize> = 3..24;
const MOST_FRUITLESS: usize = 3;
/// Each open question first gets this many moves, and then four times as many in each round. So a hard one does
/// not take all the time from the others.
const FIRST_ALLOWANCE: usize = 1_000_000;
/// The moves that the search for one line, item or stage may try, and that all such searches may.
const MINOR_ALLOWANCE: usize = 2_000_000;
const ALL_MINOR_ALLOWANCE: usize = 20_000_000;

/// A game that shows it, or none if it cannot happen. For a goal that is no ending the game may be empty.
pub(super) type Found<'a> = Result<Option<Game<'a>>, Undecided>;

pub(super) struct Answers<'a> {
    /// Those goals that playtests did not show to be within reach, and every ending.
    pub(super) goals: BTreeMap<GoalId, Found<'a>>,
    pub(super) dead_end: Found<'a>,
    pub(super) lessons: Lessons,
}

/// Answers the questions that the verdict hangs on. It also asks about each other goal that `is_wanted`.
pub(super) fn find<'a>(context: &'a Context<'a>, is_wanted: impl Fn(&Goal) -> bool) -> Answers<'a> {
    let effort = context.effort;
    let goals = &context.model.goals;
    let is_possible = context.table.possible_goals();
    let mut playtests = Playtests::new(context);
    let mut answers = Answers {
        goals: BTreeMap::new(),
        dead_end: Err(Undecided::OutOfMoves),
        lessons: Lessons::new(context),
    };
    if let Some(stuck) = playtest(context, &mut playtests, &is_possible) {
        answers.dead_end = Ok(Some(stuck));
    }

    let is_major = |goal: &GoalId| {
        matches!(goals[*goal], Goal::Ending(_) | Goal::Region(_) | Goal::Mystery(_))
    };
    let (major, minor): (Vec<_>, Vec<_>) = (0..goals.len()).partition(is_major);
    for &goal in &major {
        answers
            .goals
            .insert(goal, if is_possible[goal] { Err(Undecided::OutOfMoves) } else { Ok(None) });
    }
    let is_open = |found: &Found| matches!(found, Err(Undecided::OutOfMoves));
    let mut allowance = FIRST_ALLOWANCE.min(effort.budget());
    loop {
        for (&goal, found) in answers.goals.iter_mut().filter(|(_, found)| is_open(found)) {
            *found = major_goal(context, &mut playtests, goal, allowance);
        }
        let mut endings =
            answers.goals.iter().filter(|(goal, _)| matches!(goals[**goal], Goal::Ending(_)));
        if endings.all(|(_, found)| matches!(found, Ok(None))) {
            // With no ending to be had at all, nothing is lost on the way.
            answers.dead_end = Ok(None);
        } else if is_open(&answers.dead_end) {
            answers.dead_end = effort
                .within(allowance, || {
                    always::dead_end(context, &mut playtests, &mut answers.lessons)
                })
                .map(|stuck| stuck.map(|stuck| fatal_way(context, &mut playtests, stuck)));
        }
        if allowance >= effort.budget()
            || !answers.goals.values().chain([&answers.dead_end]).any(is_open)
        {
            break;
        }
        allowance = allowance.saturating_mul(4).min(effort.budget());
    }

    effort.within(ALL_MINOR_ALLOWANCE.min(effort.budget()), || {
        for goal in minor.into_iter().filter(|&goal| is_wanted(&goals[goal])) {
            if !is_possible[goal] {
                answers.goals.insert(goal, Ok(None));
            } else if playtests.goals[goal] == Sighting::None {
                let found = effort.within(MINOR_ALLOWANCE, || {
                    search(context, &mut playtests, goal, Certainty::Possible)
                });
                // The designer has set no limit that is to blame.
                let is_too_large = is_open(&found) && effort.budget() > ALL_MINOR_ALLOWANCE;
                answers
                    .goals
                    .insert(goal, if is_too_large { Err(Undecided::TooLarge) } else { found });
            }
        }
    });
    answers
}

/// Plays games until they show nothing new, and returns the way to a dead end if one of them gets stuck.
fn playtest<'a>(
    context: &'a Context<'a>,
    playtests: &mut Playtests<'a>,
    is_possible: &[bool],
) -> Option<Game<'a>> {
    let mut dead_end = None;
    let mut was_seen = Vec::new();
    let mut fruitless = 0;
    for number in 0..PLAYTESTS.end {
        let mut game = Game::new(context);
        if playtests.play_out(&mut game, number).is_err() {
            break;
        }
        if dead_end.is_none()
            && !playtests.is_ending_in_sight
            && context.table.outlook.can_end
            && !game.is_in_doubt()
            && doom::is_doomed(context, &game) == Ok(false)
        {
            let banned = std::mem::take(&mut playtests.banned);
            let allowance = FIRST_ALLOWANCE.min(context.effort.budget());
            let onward = context.effort.within(allowance, || {
                reach::search(context, playtests, &game, &Target::any_ending(), Certainty::Possible)
            });
            if let Ok(Reach::No(_)) = onward {
                dead_end = Some(fatal_way(context, playtests, game));
            }
            playtests.banned = banned;
            // Later games get further without the fatal move.
            playtests.banned.extend(
                dead_end.iter().flat_map(|way| way.played.last()).map(|fatal| fatal.made.id),
            );
        }
        let has_seen_all = playtests
            .goals
            .iter()
            .zip(is_possible)
            .all(|(seen, is_possible)| *seen != Sighting::None || !is_possible);
        fruitless = if playtests.goals == was_seen { fruitless + 1 } else { 0 };
        if number + 1 >= PLAYTESTS.start && (has_seen_all || fruitless >= MOST_FRUITLESS) {
            break;
        }
        was_seen.clone_from(&playtests.goals);
    }
    playtests.banned.clear();
    dead_end
}

/// An ending, a region or a mystery. The first two count only if nothing unknown is in the way.
fn major_goal<'a>(
    context: &'a Context<'a>,
    playtests: &mut Playtests<'a>,
    goal: GoalId,
    allowance: usize,
) -> Found<'a> {
    let kind = &context.model.goals[goal];
    let is_mystery = matches!(kind, Goal::Mystery(_));
    let needed = if is_mystery { Sighting::InDoubt } else { Sighting::Sure };
    let mut found = if playtests.goals[goal] >= needed {
        Some(playtests.endings.get(&goal).cloned().unwrap_or_else(|| Game::new(context)))
    } else {
        let certainty = if is_mystery { Certainty::Possible } else { Certainty::Sure };
        context.effort.within(allowance, || search(context, playtests, goal, certainty))?
    };
    if let (Some(game), Goal::Ending(_)) = (&mut found, kind) {
        // A way that there was no time to shorten is a way still.
        _ = shorten(context, game, &|_| Ok(true));
    }
    Ok(found)
}

fn search<'a>(
    context: &'a Context<'a>,
    playtests: &mut Playtests<'a>,
    goal: GoalId,
    certainty: Certainty,
) -> Found<'a> {
    context.effort.check()?;
    Ok(
        match reach::search(
            context,
            playtests,
            &Game::new(context),
            &Target::goal(context, goal),
            certainty,
        )? {
            Reach::Yes(game) => Some(game),
            Reach::No(_) => None,
        },
    )
}

/// Cuts a game that is stuck down to a short one whose last move is the fatal one.
fn fatal_way<'a>(
    context: &'a Context<'a>,
    playtests: &mut Playtests<'a>,
    mut game: Game<'a>,
) -> Game<'a> {
    let mut stuck = game.clone();
    let allowance = FIRST_ALLOWANCE * 4;
    // Each round shows that some point is stuck, and then whether the one before the shortened way's last move is.
    while let Ok(Reach::No(precision)) = context.effort.within(allowance, || {
        reach::search(context, playtests, &stuck, &Target::any_ending(), Certainty::Possible)
    }) {
        game = stuck;
        let is_stuck = |game: &Game| reach::is_surely_stuck(context, game, &precision);
        let mut safe = 0;
        while safe + 1 < game.played.len() {
            let mut half = game.clone();
            half.take_back_to((safe + game.played.len()) / 2);
            if is_stuck(&half) == Ok(true) {
                game = half;
            } else {
                safe = half.played.len();
            }
        }
        let is_dead_end = |game: &Game<'a>| Ok(is_stuck(game)? && !doom::is_doomed(context, game)?);
        // The fatal move is usually fatal however it is come to, and to ask at each try is slow.
        let mut shortest = game.clone();
        _ = shorten(context, &mut shortest, &|_| Ok(true));
        if is_dead_end(&shortest) == Ok(true) {
            game = shortest;
        } else {
            _ = shorten(context, &mut game, &is_dead_end);
        }
        if game.played.len() <= 1 {
            break;
        }
        stuck = game.clone();
        stuck.take_back_to(game.played.len() - 1);
    }
    game
}
