//! Using what is in the pack.

use super::equipment::usable;
use super::{
    effects::{self, Outcome},
    rulebook::Rulebook,
};
use crate::{message, refusal::Refusal, state::Story};
use rushlight_content::{Effect, Item, ItemId, Message};

/// What using an item does, beginning with using it up if it is consumable.
pub fn effects_of_use(id: &ItemId, item: &Item) -> Vec<Effect> {
    let mut effects = item.effects.clone();
    if item.consumable {
        effects.insert(0, Effect::Take(id.clone()));
    }
    effects
}

/// Uses an item from the pack.
pub fn use_item(rules: Rulebook, story: &mut Story, id: &ItemId) -> Result<Outcome, Refusal> {
    let item = usable(rules, story, id)?;
    if item.effects.is_empty() {
        return Err(Refusal::Misfit(message::not_usable(Message::plain(id))));
    }
    let mut outcome =
        effects::apply(rules, story, &effects_of_use(id, item)).map_err(Refusal::Needs)?;
    if item.consumable {
        // That it was used up is no news.
        outcome.happened.remove(0);
    }
    Ok(outcome)
}
