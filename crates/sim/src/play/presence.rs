//! Keeps who and what is in the scene in step with the story.

use super::{parts::Play, party};
use crate::{content::Content, npc::residents};

/// Conditions that follow the clock change with no effect to say so, so they are asked this often.
const CHECK_TICKS: u64 = 15;

pub(super) fn tick(content: &Content, play: &mut Play) {
    if play.state.ticks.is_multiple_of(CHECK_TICKS) {
        refresh(content, play);
    }
}

pub(super) fn refresh(content: &Content, play: &mut Play) {
    if play.scene.follow_story(content.rules(), &play.state.story) {
        residents::sync(content.rules(), &mut play.state, &mut play.scene);
        party::look_around(content, play);
    }
}
