//! Makes a smaller board that follows only some facts.
//!
//! Changes to the other facts are dropped, and most moves are then left with nothing to do. A conversation
//! in which nothing is left counts as the room that it is held in. Sites between which the player can
//! surely go to and fro become one.

use super::{
    board::{Board, Move, MoveId, Site, SiteKind},
    fact::FactId,
    range::Range,
    step::{self, GoalId, Next, SiteId, Step},
    test::Test,
};
use petgraph::{algo::kosaraju_scc, graph::DiGraph};

/// What a narrowed board keeps.
pub(crate) struct Lens<'a> {
    /// Whether each fact is followed.
    pub(crate) follows: &'a [bool],
    /// The values that each fact can ever have.
    pub(crate) bounds: &'a [Range],
    pub(crate) purpose: Purpose<'a>,
    /// Whether each site is known to be idle, so that its moves need not be looked at. It may be empty.
    pub(crate) known_idle: &'a [bool],
}

#[derive(Clone, Copy)]
pub(crate) enum Purpose<'a> {
    /// Playing games. Every room stays, and every move that has a test, since a line may lie behind it.
    Play,
    Search(&'a Sought),
}

/// What a search looks for: a move that sees one of the goals, leads to one of the sites, or is one of the moves.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sought {
    pub(crate) goals: Vec<GoalId>,
    /// They are in order.
    pub(crate) sites: Vec<SiteId>,
    pub(crate) moves: Vec<MoveId>,
}

impl Sought {
    pub(crate) fn is_empty(&self) -> bool {
        self.goals.is_empty() && self.sites.is_empty() && self.moves.is_empty()
    }
}

/// `replace` gives the moves that stand in a move's place, if it is not to stay as it is.
pub(crate) fn narrow(
    board: &Board,
    lens: &Lens,
    replace: &dyn Fn(&Move) -> Option<Vec<Move>>,
) -> Board {
    let slice_all = |moves: &[Move]| {
        let mut sliced = Vec::new();
        for whole in moves {
            let forms = replace(whole);
            for form in forms.as_deref().unwrap_or(std::slice::from_ref(whole)) {
                let steps = slice(&form.steps, lens);
                if steps.first() != Some(&Step::Need(Test::FALSE)) {
                    sliced.push(Sliced::new(Move { steps, ..*form }, lens));
                }
            }
        }
        sliced
    };
    let mut can_leave = lens.known_idle.to_vec();
    can_leave.resize(board.sites.len(), false);
    let sites = board.sites.iter().zip(&can_leave);
    let moves = Vec::from_iter(
        sites.map(|(site, &is_idle)| if is_idle { Vec::new() } else { slice_all(&site.moves) }),
    );
    let mut shared = Vec::from_iter(board.shared.iter().map(|list| slice_all(list)));
    for list in &mut shared {
        list.retain(|sliced| sliced.matters || sliced.exits != [Next::Stay]);
    }

    let is_idle = idle_sites(board, &moves, &shared, can_leave);
    let index_of_old = merge(board, &moves, &is_idle, lens);
    let index_of =
        Vec::from_iter(board.index_of.iter().map(|old| old.and_then(|old| index_of_old[old])));

    let mut sites: Vec<Option<Site>> =
        vec![None; index_of_old.iter().flatten().max().map_or(0, |last| last + 1)];
    for ((old, moves), index) in board.sites.iter().zip(moves).zip(index_of_old) {
        let Some(index) = index else { continue };
        let site =
            sites[index].get_or_insert(Site { moves: Vec::new(), shared: Vec::new(), ..*old });
        site.kind = site.kind.max(old.kind);
        site.shared.extend(&old.shared);
        site.shared.sort_unstable();
        site.shared.dedup();
        let room = if old.kind == SiteKind::Room { Some(index) } else { None };
        let leaves = |sliced: &Sliced| !sliced.stays_at(Some(index), room, &index_of);
        site.moves.extend(moves.into_iter().filter(leaves).map(|sliced| sliced.made));
    }
    let shared = shared.into_iter().map(|list| {
        let leaves = |sliced: &Sliced| !sliced.stays_at(None, None, &index_of);
        Vec::from_iter(list.into_iter().filter(leaves).map(|sliced| sliced.made))
    });
    Board {
        sites: sites.into_iter().flatten().collect(),
        shared: shared.collect(),
        index_of,
        limits: board.limits.clone(),
    }
}

/// The steps that are left when only the lens's facts are followed.
pub(crate) fn slice(steps: &[Step], lens: &Lens) -> Vec<Step> {
    let bound = |fact: FactId| lens.bounds[fact];
    let mut kept = Vec::new();
    for whole in steps {
        match (whole, lens.purpose) {
            (Step::Need(test), _) => match test.given(&bound) {
                Test::Always(true) => {}
                // What was before it cannot matter, since the move is not made.
                Test::Always(false) => return vec![Step::Need(Test::FALSE)],
                test => kept.push(Step::Need(test)),
            },
            (Step::If(test, then, otherwise), _) => match test.given(&bound) {
                Test::Always(holds) => {
                    kept.extend(slice(if holds { then } else { otherwise }, lens))
                }
                test => kept.extend(step::branch(test, slice(then, lens), slice(otherwise, lens))),
            },
            (Step::Luck(branches), _) => {
                let mut branches = Vec::from_iter(branches.iter().map(|steps| slice(steps, lens)));
                branches.retain(|steps| steps.first() != Some(&Step::Need(Test::FALSE)));
                branches.dedup();
                match branches.len() {
                    0 => return vec![Step::Need(Test::FALSE)],
                    1 => kept.extend(branches.remove(0)),
                    _ => kept.push(Step::Luck(branches)),
                }
            }
            (Step::Change(fact, _), _) if !lens.follows[*fact] => {}
            (Step::Checked(_), Purpose::Search(_)) => {}
            (Step::See(goal), Purpose::Search(sought)) if !sought.goals.contains(goal) => {}
            _ => kept.push(whole.clone()),
        }
        if matches!(kept.last(), Some(Step::Go(_))) {
            break;
        }
    }
    kept
}

/// A move that has been sliced, with what merging needs to know of it.
struct Sliced {
    made: Move,
    /// Whether it does more than lead somewhere.
    matters: bool,
    /// Whether it moves the clock, which counts where the player cannot wait.
    passes_time: bool,
    exits: Vec<Next>,
    /// The rooms that it may put the party in.
    rooms: Vec<SiteId>,
}

impl Sliced {
    fn new(made: Move, lens: &Lens) -> Self {
        let is_sought = |site: &SiteId| match lens.purpose {
            Purpose::Search(sought) => sought.sites.binary_search(site).is_ok(),
            Purpose::Play => false,
        };
        let mut matters =
            matches!(lens.purpose, Purpose::Search(sought) if sought.moves.contains(&made.id));
        let mut passes_time = false;
        let mut exits = Vec::new();
        let mut rooms = Vec::new();
        step::walk(&made.steps, &mut |step| match (step, lens.purpose) {
            (Step::Change(..) | Step::End(_) | Step::Fall(_), _)
            | (Step::See(_), Purpose::Search(_))
            | (Step::Need(_) | Step::If(..) | Step::Luck(_), Purpose::Play) => matters = true,
            (Step::Wait(_) | Step::WaitUntil(_), _) => passes_time = true,
            (Step::Enter(room), _) => {
                matters |= is_sought(room);
                rooms.push(*room);
            }
            (Step::Go(next), _) => {
                matters |= matches!(next, Next::Site(site) if is_sought(site));
                if !exits.contains(next) {
                    exits.push(*next);
                }
            }
            _ => {}
        });
        Self { made, matters, passes_time, exits, rooms }
    }

    /// Whether it does nothing at all at a site. With no `site`, it is one that any room offers.
    fn stays_at(
        &self,
        site: Option<usize>,
        room: Option<usize>,
        index_of: &[Option<usize>],
    ) -> bool {
        let is_back = |next: &Next| match *next {
            Next::Stay => true,
            Next::Room => site == room,
            Next::Site(next) if index_of[next].is_none() => site == room,
            Next::Site(next) => index_of[next] == site,
        };
        !self.matters
            && (site == room || !self.passes_time)
            && self.rooms.iter().all(|&to| index_of[to] == room)
            && self.exits.iter().all(is_back)
    }

    /// Whether the player can surely make it, and have it end at an exit that `is_good`.
    fn surely_ends(&self, is_good: &impl Fn(Next) -> bool) -> bool {
        !self.made.is_granted && flow(&self.made.steps, is_good) == Flow::EndsWell
    }
}

/// In order of how good it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flow {
    MayFail,
    GoesOn,
    EndsWell,
}

fn flow(steps: &[Step], is_good: &impl Fn(Next) -> bool) -> Flow {
    for step in steps {
        let branches = step.branches().map(|steps| flow(steps, is_good));
        let result = match step {
            Step::Need(_) => Some(Flow::MayFail),
            Step::Go(next) => Some(if is_good(*next) { Flow::EndsWell } else { Flow::MayFail }),
            Step::If(..) => branches.min(),
            Step::Luck(_) => branches.max(),
            _ => None,
        };
        if let Some(result @ (Flow::MayFail | Flow::EndsWell)) = result {
            return result;
        }
    }
    Flow::GoesOn
}

/// The sites from which nothing that matters can be done, and the player can surely get back to the room.
/// `can_leave` has the sites for which the second is known already.
fn idle_sites(
    board: &Board,
    moves: &[Vec<Sliced>],
    shared: &[Vec<Sliced>],
    mut can_leave: Vec<bool>,
) -> Vec<bool> {
    let target = |next: Next| if let Next::Site(site) = next { board.index_of[site] } else { None };
    let mut comes_from = vec![Vec::new(); moves.len()];
    for (from, moves) in moves.iter().enumerate() {
        for to in moves.iter().flat_map(|sliced| &sliced.exits).filter_map(|&next| target(next)) {
            comes_from[to].push(from);
        }
    }

    let mut pending = Vec::from_iter(0..moves.len());
    while let Some(site) = pending.pop() {
        let is_out = |next| next != Next::Stay && target(next).is_none_or(|to| can_leave[to]);
        if !can_leave[site] && moves[site].iter().any(|sliced| sliced.surely_ends(&is_out)) {
            can_leave[site] = true;
            pending.extend(&comes_from[site]);
        }
    }

    let is_busy = |index: &usize| {
        let site = &board.sites[*index];
        site.kind == SiteKind::Room
            || site.id == Board::START
            || !can_leave[*index]
            || moves[*index].iter().any(|sliced| sliced.matters || !sliced.rooms.is_empty())
            || site.shared.iter().any(|&list| list != Board::ANY_TIME && !shared[list].is_empty())
    };
    let mut is_idle = vec![true; moves.len()];
    pending.extend((0..moves.len()).filter(is_busy));
    while let Some(site) = pending.pop() {
        if is_idle[site] {
            is_idle[site] = false;
            pending.extend(&comes_from[site]);
        }
    }
    is_idle
}

/// The new index of each site that is not idle.
fn merge(
    board: &Board,
    moves: &[Vec<Sliced>],
    is_idle: &[bool],
    lens: &Lens,
) -> Vec<Option<usize>> {
    let target = |next: Next| match next {
        Next::Site(site) => board.index_of[site].filter(|&site| !is_idle[site]),
        Next::Room | Next::Stay => None,
    };
    let mut free_ways = DiGraph::<(), ()>::with_capacity(moves.len(), 0);
    let nodes = Vec::from_iter(moves.iter().map(|_| free_ways.add_node(())));
    for (from, site) in board.sites.iter().enumerate().filter(|(from, _)| !is_idle[*from]) {
        for sliced in moves[from].iter().filter(|sliced| !sliced.matters) {
            let to = match (site.kind, &sliced.rooms[..], &sliced.exits[..]) {
                (SiteKind::Room, ..) if matches!(lens.purpose, Purpose::Play) => continue,
                (SiteKind::Room, &[room], _)
                    if sliced.made.steps.contains(&Step::Enter(room))
                        && sliced.surely_ends(&|next| target(next).is_none()) =>
                {
                    board.index_of[room]
                }
                (SiteKind::Room, ..) => continue,
                (_, [], &[next]) if !sliced.passes_time && sliced.surely_ends(&|_| true) => {
                    target(next)
                }
                _ => continue,
            };
            if let Some(to) = to {
                free_ways.add_edge(nodes[from], nodes[to], ());
            }
        }
    }
    let mut index_of = vec![None; moves.len()];
    let groups = kosaraju_scc(&free_ways).into_iter().filter(|group| !is_idle[group[0].index()]);
    for (index, group) in groups.enumerate() {
        for member in group {
            index_of[member.index()] = Some(index);
        }
    }
    index_of
}
