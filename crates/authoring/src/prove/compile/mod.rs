//! Turns a campaign and its floor plans into a [`Model`].
//!
//! Each module here mirrors one of the simulation's, and asks the simulation's own rules for whatever does
//! not depend on the story. A site is compiled once some move leads to it.

mod aftermath;
mod builder;
mod checks;
mod conditions;
mod debts;
mod effects;
mod fights;
mod foes;
mod formulas;
mod hunts;
mod needs;
mod objects;
mod party;
mod people;
mod presence;
mod prowess;
mod rooms;
mod sites;
mod sources;
mod spoils;
mod talk;
mod trade;
mod travel;

pub(super) use builder::{FightOdds, World};

use super::model::Model;
use builder::{Builder, Cast};
use sites::SiteKey;

pub(super) fn compile(world: World) -> Model {
    // What a room offers depends on who can ever join the party, be moved or be spawned. That is known only
    // once the effects have been compiled, so a pass that finds more is done again.
    let mut cast = Cast::at_start(world.campaign);
    loop {
        let known = cast.size();
        let mut builder = Builder::new(world, cast);
        rooms::share_moves(&mut builder);
        while let Some((site, key)) = builder.next_site() {
            match key {
                SiteKey::Start => rooms::start(&mut builder, site),
                SiteKey::Room(region, room) => rooms::room(&mut builder, site, &region, room),
                SiteKey::Talk(point) => talk::point(&mut builder, site, *point),
                SiteKey::Aftermath(debts, talk) => {
                    aftermath::settle(&mut builder, site, debts, talk)
                }
                SiteKey::Shop(trader, debts) => trade::shop(&mut builder, site, &trader, debts),
                SiteKey::Fight(foes, debts) => fights::fight(&mut builder, site, &foes, debts),
                SiteKey::Map(way, region) => travel::map(&mut builder, site, &way, &region),
            }
        }
        if builder.cast.size() == known {
            return builder.finish();
        }
        cast = builder.cast;
    }
}
