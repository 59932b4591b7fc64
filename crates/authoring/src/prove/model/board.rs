//! Sites, and the moves that can be made from each.

use super::{
    clock::Clock,
    fact::FactId,
    range::Range,
    step::{self, Change, Next, SiteId, Step},
    test::Number,
};
use std::sync::Arc;

/// Numbers a move as the campaign was compiled. Narrowing a board does not change it.
pub(crate) type MoveId = usize;

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) sites: Vec<Site>,
    /// Lists of moves that many sites offer, such as those of a shop.
    pub(crate) shared: Vec<Vec<Move>>,
    /// For each compiled site, its index in `sites`. It has none if being there is as good as being in the room.
    pub(crate) index_of: Vec<Option<usize>>,
    /// The values that each fact can have.
    pub(crate) limits: Arc<[Range]>,
}

#[derive(Clone, Debug)]
pub(crate) struct Site {
    /// One of the compiled sites that it stands for.
    pub(crate) id: SiteId,
    pub(crate) kind: SiteKind,
    pub(crate) moves: Vec<Move>,
    /// Indices into the board's shared lists.
    pub(crate) shared: Vec<usize>,
}

/// In order of how free the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SiteKind {
    /// The game goes on by itself.
    Automatic,
    /// The player chooses while the clock stands still, as in a cutscene.
    Paused,
    /// The player chooses, and can wait for any hour first.
    Waiting,
    Room,
}

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub(crate) id: MoveId,
    pub(crate) steps: Vec<Step>,
    /// Whether this form of the move counts on a milestone having been reached.
    pub(crate) is_granted: bool,
}

/// Where a game has got to, apart from its facts. The numbers are indices into a board's sites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    /// The room that the party is in, even while it talks or fights.
    pub(crate) room: usize,
    pub(crate) site: usize,
    pub(crate) clock: Clock,
}

impl Board {
    /// The site before the game's first move.
    pub(crate) const START: SiteId = 0;
    /// The shared list of what can be done both in a room and in a conversation.
    pub(crate) const ANY_TIME: usize = 0;
    /// The shared list of what can be done in any room, and nowhere else. Each later list is a shop's.
    pub(crate) const IN_ANY_ROOM: usize = 1;

    pub(crate) fn start(&self) -> Place {
        let site = self.index_of[Self::START].expect("the start has a site of its own");
        Place { room: site, site, clock: Clock::ANY_TIME }
    }

    pub(crate) fn moves_at(&self, site: usize) -> impl Iterator<Item = &Move> {
        let site = &self.sites[site];
        site.moves.iter().chain(site.shared.iter().flat_map(|&list| &self.shared[list]))
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = &Move> {
        self.sites.iter().flat_map(|site| &site.moves).chain(self.shared.iter().flatten())
    }

    /// The place on this board that stands for one on `wider`, from which it was narrowed.
    pub(crate) fn place_for(&self, wider: &Self, place: Place) -> Place {
        let room = self.index_of[wider.sites[place.room].id].expect("a room keeps a site");
        self.place(room, self.index_of[wider.sites[place.site].id].unwrap_or(room), place.clock)
    }

    /// Where the player can wait, the clock begins afresh.
    pub(crate) fn place(&self, room: usize, site: usize, clock: Clock) -> Place {
        let can_wait = self.sites[site].kind >= SiteKind::Waiting;
        Place { room, site, clock: if can_wait { Clock::ANY_TIME } else { clock } }
    }

    /// The compiled sites that a move comes to: the one that it leads to, and the room if the party is then free.
    pub(crate) fn sites_come_to(
        &self,
        next: Next,
        place: Place,
    ) -> impl Iterator<Item = SiteId> + use<> {
        let site = if let Next::Site(site) = next { Some(site) } else { None };
        let room = if self.is_in_room(place) { Some(self.sites[place.site].id) } else { None };
        site.into_iter().chain(room)
    }

    pub(crate) fn is_in_room(&self, place: Place) -> bool {
        self.sites[place.site].kind == SiteKind::Room
    }
}

impl Move {
    /// Visits each fact that it reads, with the size of the largest constant that it is compared with.
    pub(crate) fn read(&self, visit: &mut impl FnMut(FactId, i64)) {
        step::walk(&self.steps, &mut |step| match step {
            Step::Need(test) | Step::If(test, ..) => test.read(visit),
            Step::Change(_, Change::Add(number) | Change::Set(number)) => {
                number.read(&mut |fact| visit(fact, 0));
            }
            _ => {}
        });
    }

    /// Visits each change that it may make.
    pub(crate) fn write<'a>(&'a self, visit: &mut impl FnMut(FactId, &'a Change)) {
        step::walk(&self.steps, &mut |step| {
            if let Step::Change(fact, change) = step {
                visit(*fact, change);
            }
        });
    }

    /// Whether it may leave a fact lower than it was.
    pub(crate) fn may_lower(&self, wanted: FactId, limits: &[Range]) -> bool {
        let mut may_lower = false;
        self.write(&mut |fact, change| {
            let range = |number: &Number| number.range(&|fact| limits[fact]);
            may_lower |= fact == wanted
                && match change {
                    Change::Add(amount) => range(amount).low < 0,
                    Change::Raise(_) => false,
                    Change::Set(value) => range(value).low < limits[fact].high,
                };
        });
        may_lower
    }
}
