//! Leaving items on the ground, and taking them up again.

use super::parts::Play;
use crate::{content::Content, message, refusal::Refusal, state::Pile};
use rushlight_content::{ItemId, Kind, name_of};

/// How near the leader must be to a pile to add to it or take from it, in pixels.
const REACH: f32 = 110.0;

/// The index of the nearest pile that the leader can reach.
pub(crate) fn within_reach(play: &Play) -> Option<usize> {
    let leader = play.leader().position;
    let piles = &play.state.notebook.piles;
    let distance = |index: &usize| piles[*index].position.distance(leader);
    let here = (0..piles.len()).filter(|&index| piles[index].scene == play.scene.region);
    here.filter(|index| distance(index) <= REACH).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Puts `count` of an item from the pack on the ground. One with no price may matter to the story, and stays.
pub(super) fn leave(
    content: &Content,
    play: &mut Play,
    item: ItemId,
    count: u32,
) -> Result<(), Refusal> {
    if count == 0 || play.state.story.pack.get(&item).is_none_or(|&carried| carried < count) {
        return Err(Refusal::NotCarried(item));
    }
    if content.campaign.item(&item).is_none_or(|record| record.price.is_none()) {
        return Err(Refusal::NoWay(message::cannot_be_left(name_of(
            &content.campaign,
            Kind::Item,
            &item,
        ))));
    }
    let index = within_reach(play).unwrap_or_else(|| {
        let position = play.leader().position;
        let pile = Pile { scene: play.scene.region.clone(), position, items: Default::default() };
        play.state.notebook.piles.push(pile);
        play.state.notebook.piles.len() - 1
    });
    play.state.story.add_items(&item, -i64::from(count));
    let left = play.state.notebook.piles[index].items.entry(item).or_default();
    *left = left.saturating_add(count);
    Ok(())
}

/// Takes all of one item from the pile that is within reach or, with none named, the whole pile.
pub(super) fn take(play: &mut Play, item: Option<ItemId>) -> Result<(), Refusal> {
    let nothing = || Refusal::Misfit(message::nothing_to_take());
    let index = within_reach(play).ok_or_else(nothing)?;
    let pile = &mut play.state.notebook.piles[index];
    let taken = Vec::from_iter(
        pile.items.extract_if(.., |id, _| item.as_ref().is_none_or(|item| item == id)),
    );
    if pile.items.is_empty() {
        play.state.notebook.piles.remove(index);
    }
    for (id, count) in &taken {
        play.state.story.add_items(id, i64::from(*count));
    }
    if taken.is_empty() { Err(nothing()) } else { Ok(()) }
}
