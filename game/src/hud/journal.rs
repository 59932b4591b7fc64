//! The journal, and the last page of an ending.

use super::{
    Intent,
    window::{Key, List, ListEntry, Window},
    words,
};
use rushlight_content::{Kind, Message, language::interface, language::text_id, name_of};
use rushlight_sim::{World, rules::wording};

const WHOLE: f32 = 620.0;

pub(super) fn page(world: &World) -> Window {
    let story = world.story();
    let campaign = world.campaign();
    let entries = story.quests().iter().rev().filter_map(|(id, reached)| {
        let quest = campaign.quest(id)?;
        let stages: Vec<_> =
            reached.iter().rev().filter_map(|stage| quest.stages.get_key_value(stage)).collect();
        let is_over = stages.first()?.1.ends;
        let name = name_of(campaign, Kind::Quest, id);
        let mut title = if is_over { interface::ended_quest(name) } else { name };
        let mut entries = Vec::new();
        for (key, stage) in stages {
            entries.push(ListEntry {
                // Only the latest stage has the title.
                title: std::mem::take(&mut title),
                text: wording::narration(
                    campaign,
                    story,
                    text_id::part(Kind::Quest, id, key),
                    &stage.text,
                ),
                is_faded: is_over || !entries.is_empty(),
                ..ListEntry::default()
            });
        }
        Some((is_over, entries))
    });
    let mut quests: Vec<_> = entries.collect();
    quests.sort_by_key(|(is_over, _)| *is_over);
    let objectives = world.scene().surroundings().flat_map(|region| {
        region.objectives.keys().enumerate().map(move |(index, words)| {
            let is_done = story.has_completed(&region.id, index);
            let text = Message::label(
                text_id::listed(Kind::Region, &region.id, "objective", index),
                words,
            );
            ListEntry {
                title: if index == 0 {
                    name_of(campaign, Kind::Region, &region.id)
                } else {
                    Message::default()
                },
                text: if is_done { interface::done_objective(text) } else { text },
                is_faded: is_done,
                ..ListEntry::default()
            }
        })
    });
    let entries = quests.into_iter().flat_map(|(_, entries)| entries).chain(objectives).collect();
    let standings = story.reputation().iter().map(|(faction, &standing)| {
        interface::score(name_of(campaign, Kind::Faction, faction), words::signed(standing))
    });
    let abilities =
        story.abilities().iter().map(|ability| name_of(campaign, Kind::Ability, ability));
    Window {
        title: interface::journal(),
        lists: vec![List {
            heading: Message::default(),
            width: WHOLE,
            entries,
            if_empty: interface::empty_journal(),
        }],
        footer: Message::join(standings.chain(abilities), words::GAP),
        keys: vec![Key::close()],
    }
}

pub(super) fn ending(world: &World) -> Option<Window> {
    let story = world.story();
    let campaign = world.campaign();
    let id = story.ending()?;
    let ending = campaign.settings().endings.get(id)?;
    let entries = vec![ListEntry {
        text: wording::narration(
            campaign,
            story,
            text_id::part(Kind::Ending, id, "text"),
            &ending.text,
        ),
        is_prose: true,
        ..ListEntry::default()
    }];
    Some(Window {
        title: name_of(campaign, Kind::Ending, id),
        lists: vec![List {
            heading: Message::default(),
            width: WHOLE,
            entries,
            if_empty: Message::default(),
        }],
        footer: interface::the_end(),
        keys: vec![
            Key::new("again", interface::play_again(), Intent::Begin(None)),
            Key::new("title", interface::to_title(), Intent::ShowTitle),
        ],
    })
}
