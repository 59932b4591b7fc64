//! Brings each day's packs and things to gather to the scene that the party stays in.

use super::parts::Play;
use crate::{content::Content, npc::residents};

/// Renews the scene if a new day has come. A fight or a conversation puts that off until it ends.
pub(super) fn follow_day(content: &Content, play: &mut Play) {
    let is_busy = play.encounter.is_on() || play.activity.is_talking();
    if is_busy || play.scene.day == play.state.story.day() {
        return;
    }
    let have_packs_changed = play.scene.renew(&content.campaign, &play.state);
    if have_packs_changed {
        residents::forget_old_packs(&mut play.state, &play.scene);
        residents::sync(content.rules(), &mut play.state, &mut play.scene);
    }
}
