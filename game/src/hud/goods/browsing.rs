//! How the player is looking through the items: in what order, and at which.

use crate::hud::{
    Intent,
    key::Key,
    thing::{Sorting, Thing},
};
use rushlight_content::{Campaign, ItemId, Kind, Language, language::interface, name_of};
use std::cmp::Reverse;

#[derive(Default)]
pub(crate) struct Browsing {
    pub(crate) picked: Option<Thing>,
    pub(crate) sorting: Sorting,
}

impl Browsing {
    /// The button that says what the order is, and changes to the next.
    pub(super) fn sort_key(&self) -> Key {
        let (label, next) = match self.sorting {
            Sorting::Kind => (interface::by_kind(), Sorting::Name),
            Sorting::Name => (interface::by_name(), Sorting::Price),
            Sorting::Price => (interface::by_price(), Sorting::Kind),
        };
        Key::new("sort", label, Intent::Sort(next))
    }

    pub(super) fn sort<T>(
        &self,
        campaign: &Campaign,
        language: &Language,
        items: &mut [(ItemId, T)],
    ) {
        let slots = Vec::from_iter(campaign.slots());
        items.sort_by_cached_key(|(id, _)| {
            let item = campaign.item(id);
            let kind = item.filter(|_| self.sorting == Sorting::Kind).map(|item| {
                let slot = slots.iter().position(|slot| item.slot.as_ref() == Some(slot));
                (
                    slot.unwrap_or(slots.len()),
                    item.ability.is_none() && item.effects.is_empty(),
                    item.price.is_none(),
                )
            });
            let price = item.filter(|_| self.sorting == Sorting::Price).and_then(|item| item.price);
            (kind, Reverse(price), language.text(&name_of(campaign, Kind::Item, id)).to_lowercase())
        });
    }
}
