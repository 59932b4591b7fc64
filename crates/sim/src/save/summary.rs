//! What a list of saves says of one, without loading it.

use super::{file::Save, renames, restore::restore_story};
use crate::state::Story;
use rushlight_content::Campaign;

/// The story as it was saved, with the region that the party was in.
pub fn saved_story(save: &Save, campaign: &Campaign) -> Story {
    let mut game = save.game.clone();
    renames::follow(&mut game, campaign.renames());
    let mut story = restore_story(campaign, game.story);
    story.region = game.scene.zone.unwrap_or(game.scene.region);
    story
}
