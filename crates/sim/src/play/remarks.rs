//! What people say unasked.

use super::parts::Play;
use crate::{
    actor::ActorId,
    content::Content,
    dice::stable_hash,
    event::Event,
    log::{LogLine, Voice},
    rules::{conditions, wording},
    state::{Checklist, ChecklistEntry},
};
use rushlight_content::{Kind, Npc, language::text_id, name_of};

/// How near the leader someone must be to speak up, in pixels.
const EARSHOT: f32 = 420.0;
const CHECK_TICKS: u64 = 60;
/// Someone near makes a passing remark once in about this many checks.
const CHECKS_BETWEEN_REMARKS: u64 = 25;

/// At most one person speaks up at a time.
pub(super) fn tick(content: &Content, play: &mut Play) {
    if !play.state.ticks.is_multiple_of(CHECK_TICKS)
        || play.activity.is_talking()
        || play.encounter.is_on()
    {
        return;
    }
    let leader = play.leader().position;
    let near = play.scene.actors.iter().filter(|actor| actor.position.distance(leader) <= EARSHOT);
    let standing = near.filter(|actor| !play.state.story.roster.is_down(&actor.id));
    let speakers = standing.filter_map(|actor| content.campaign.npc(actor.id.npc()?));
    let Some((npc, index)) =
        speakers.filter_map(|npc| Some((npc, due(content, play, npc)?))).next()
    else {
        return;
    };
    let remark = &npc.remarks[index];
    let name = name_of(&content.campaign, Kind::Npc, &npc.id);
    let id = text_id::listed(Kind::Npc, &npc.id, "remark", index);
    let text = wording::fill(&content.campaign, &play.state.story, id, &remark.text, &name);
    if remark.once {
        let blank = || Checklist::new(ChecklistEntry::remarks(npc), Vec::new());
        play.state.story.remarks.entry(npc.id.clone()).or_insert_with(blank).count("", index);
        play.outbox.log.add(LogLine::new(Voice::Other(name), text.clone()));
    }
    play.outbox.report(Event::Remarked { actor: ActorId::from(&npc.id), text });
}

/// The index of the remark that `npc` makes now, if any.
fn due(content: &Content, play: &Play, npc: &Npc) -> Option<usize> {
    let story = &play.state.story;
    let is_apt = |index: &usize| {
        conditions::allows(content.rules(), story, npc.remarks[*index].when.as_ref())
    };
    let (once, passing): (Vec<_>, Vec<_>) =
        (0..npc.remarks.len()).filter(is_apt).partition(|&index| npc.remarks[index].once);
    let is_unsaid =
        |index: &usize| story.remarks.get(&npc.id).is_none_or(|said| said.times("", *index) == 0);
    if let Some(index) = once.into_iter().find(is_unsaid) {
        return Some(index);
    }
    // Each person has their own moment in the round, and takes their remarks in turn.
    let check = play.state.ticks / CHECK_TICKS + stable_hash(&npc.name) % CHECKS_BETWEEN_REMARKS;
    if passing.is_empty() || !check.is_multiple_of(CHECKS_BETWEEN_REMARKS) {
        return None;
    }
    Some(passing[(check / CHECKS_BETWEEN_REMARKS) as usize % passing.len()])
}
