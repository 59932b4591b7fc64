//! How a fight begins.

use super::{parts::Play, party};
use crate::{actor::ActorId, combat::sides, content::Content, event::Event, message};

/// Turns someone on the party, unless they cannot fight or already do.
pub(super) fn provoke(content: &Content, play: &mut Play, id: &ActorId) {
    if !sides::can_be_provoked(&play.arena(content), id) {
        return;
    }
    if !play.encounter.is_on() {
        party::interrupt(play);
        play.watched = None;
        if let Some(foe) = play.scene.actors.get(id) {
            play.outbox.narrate(message::attacks(&foe.name));
        }
        play.outbox.report(Event::FightStarted);
    }
    sides::add_foe(&mut play.arena(content), id);
}
