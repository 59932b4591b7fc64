//! What being in a region does: discovery, objectives and a dungeon's mode.

use super::parts::Play;
use crate::{
    content::Content,
    event::Event,
    message,
    modes::{DUNGEON, ModeHistory, ModeSetup},
    rules::conditions,
    state::{Checklist, ChecklistEntry},
};
use rushlight_content::{Kind, Message, RegionId, RegionKind, language::text_id, name_of};

/// Follows the leader into and out of zones, and completes objectives.
pub(super) fn tick(content: &Content, play: &mut Play) {
    let zone = play.scene.zones.at(play.leader().position);
    if zone != play.scene.zone.as_ref() {
        play.scene.zone = zone.cloned();
        // Stepping out of a zone is no new visit to its host.
        note_arrival(content, play, Vec::from_iter(play.scene.zone.clone()));
    }
    complete_objectives(content, play);
}

/// Reports that the party's region has changed, and counts a visit to each of `entered`.
pub(super) fn note_arrival(content: &Content, play: &mut Play, entered: Vec<RegionId>) {
    play.state.story.region = play.scene.party_region().clone();
    play.state.notebook.note_stop(&play.state.story.region);
    for id in entered {
        play.arrivals.push(id.clone());
        let visits = play.state.story.visits.entry(id.clone()).or_default();
        *visits += 1;
        if *visits == 1 {
            play.outbox.narrate(message::discovered(name_of(&content.campaign, Kind::Region, &id)));
            play.outbox.report(Event::RegionDiscovered(id));
        }
    }
    play.outbox.report(Event::RegionChanged(play.scene.party_region().clone()));
    follow_dungeon(content, play);
}

/// Keeps the dungeon's mode in play exactly while the party is in one.
pub(crate) fn follow_dungeon(content: &Content, play: &mut Play) {
    if !play.view(content).surroundings().any(|region| region.kind == RegionKind::Dungeon) {
        play.modes.retain(|history| history.name != DUNGEON);
    } else if play.modes.iter().all(|(history, _)| history.name != DUNGEON)
        && let Some(mode) = content.customs.mode(DUNGEON, &ModeSetup::default())
    {
        play.modes.push(ModeHistory::new(DUNGEON, ModeSetup::default(), None), mode);
    }
}

fn complete_objectives(content: &Content, play: &mut Play) {
    let story = &mut play.state.story;
    let here = play.scene.zone.iter().chain([&play.scene.region]);
    for region in here.filter_map(|id| content.campaign.region(id)) {
        for (index, (words, condition)) in region.objectives.iter().enumerate() {
            if conditions::holds(content.rules(), story, condition)
                && !story.has_completed(&region.id, index)
            {
                let blank = || Checklist::new(ChecklistEntry::objectives(region), Vec::new());
                story.objectives.entry(region.id.clone()).or_insert_with(blank).count("", index);
                let id = text_id::listed(Kind::Region, &region.id, "objective", index);
                play.outbox.narrate(message::objective_completed(Message::label(id, words)));
            }
        }
    }
}
