//! How the player is looking through the items: in what order, and at which.

use super::Thing;
use crate::hud::{Intent, key::Key};
use rushlight_content::{Campaign, ItemId, Kind, Language, language::interface, name_of};
use std::cmp::Reverse;

#[derive(Default)]
pub(crate) struct Browsing {
    pub(crate) picked: Option<Thing>,
    pub(crate) sorting: Sorting,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Sorting {
    /// What is worn, slot by slot; then what is used, what is sold, and the rest.
    #[default]
    Kind,
    Name,
    /// The dearest first.
    Price,
}

impl Sorting {
    /// The button that says what the order is, and changes to the next.
    pub(super) fn key(self) -> Key {
        let (label, next) = match self {
            Self::Kind => (interface::by_kind(), Self::Name),
            Self::Name => (interface::by_name(), Self::Price),
            Self::Price => (interface::by_price(), Self::Kind),
        };
        Key::new("sort", label, Intent::Sort(next))
    }

    pub(super) fn sort<T>(
        self,
        campaign: &Campaign,
        language: &Language,
        items: &mut [(ItemId, T)],
    ) {
        let slots = Vec::from_iter(campaign.slots());
        items.sort_by_cached_key(|(id, _)| {
            let item = campaign.item(id);
            let kind = item.filter(|_| self == Self::Kind).map(|item| {
                let slot = slots.iter().position(|slot| item.slot.as_ref() == Some(slot));
                (
                    slot.unwrap_or(slots.len()),
                    item.ability.is_none() && item.effects.is_empty(),
                    item.price.is_none(),
                )
            });
            let price = item.filter(|_| self == Self::Price).and_then(|item| item.price);
            (kind, Reverse(price), language.text(&name_of(campaign, Kind::Item, id)).to_lowercase())
        });
    }
}
