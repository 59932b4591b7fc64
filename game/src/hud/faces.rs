//! Pictures of characters.

use crate::skin::Image;
use rushlight_content::Campaign;
use rushlight_miniatures::{Body, Figure, ModelCache, Motion};
use rushlight_sim::{ActorId, Story};

/// Someone from head to foot, in what they are wearing.
pub(super) fn figure(
    campaign: &Campaign,
    story: &Story,
    models: &mut ModelCache,
    id: &ActorId,
) -> Figure {
    let body = Body { model: story.figure_of(campaign, id), appearance: id.appearance(campaign) };
    models.figure(campaign, body, &story.equipment(campaign, id), &Motion::default())
}

/// Their own portrait or, with none, their figure's head and shoulders.
pub(super) fn face(
    campaign: &Campaign,
    story: &Story,
    models: &mut ModelCache,
    id: &ActorId,
) -> Image {
    let portrait = id.npc().and_then(|npc| campaign.npc(npc)?.portrait.as_ref());
    let portrait = portrait.and_then(|path| models.picture(campaign, path));
    Image::Figure(portrait.unwrap_or_else(|| figure(campaign, story, models, id).bust()))
}
