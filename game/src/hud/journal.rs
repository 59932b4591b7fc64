//! The journal, and the last page of an ending.

use super::{
    Intent,
    window::{Key, List, ListEntry, Window},
};
use rushlight_sim::{World, rules::wording};

const WHOLE: f32 = 620.0;

pub(super) fn page(world: &World) -> Window {
    let story = world.story();
    let campaign = world.campaign();
    let entries = story.quests().iter().rev().filter_map(|(id, reached)| {
        let quest = campaign.quest(id)?;
        let stages: Vec<_> =
            reached.iter().rev().filter_map(|stage| quest.stages.get(stage)).collect();
        let is_over = stages.first()?.ends;
        let entry = |(index, stage): (usize, &&rushlight_content::Stage)| ListEntry {
            title: if index == 0 {
                format!("{}{}", quest.title, if is_over { " (ended)" } else { "" })
            } else {
                String::new()
            },
            text: wording::fill(campaign, story, &stage.text, ""),
            is_faded: is_over || index > 0,
            ..ListEntry::default()
        };
        Some((is_over, Vec::from_iter(stages.iter().enumerate().map(entry))))
    });
    let mut quests: Vec<_> = entries.collect();
    quests.sort_by_key(|(is_over, _)| *is_over);
    let objectives = world.scene().surroundings().flat_map(|region| {
        region.objectives.keys().enumerate().map(move |(index, words)| {
            let is_done = story.has_completed(&region.id, index);
            let title = if index == 0 { region.name.clone() } else { String::new() };
            ListEntry {
                title,
                text: format!("{words}{}", if is_done { " (done)" } else { "" }),
                is_faded: is_done,
                ..ListEntry::default()
            }
        })
    });
    let entries = quests.into_iter().flat_map(|(_, entries)| entries).chain(objectives).collect();
    let standings = story.reputation().iter().map(|(faction, standing)| {
        format!("{} {standing:+}", wording::faction_name(world.campaign(), faction))
    });
    Window {
        title: "Journal".to_owned(),
        lists: vec![List {
            heading: String::new(),
            width: WHOLE,
            entries,
            if_empty: "Nothing yet. Talk to people.",
        }],
        footer: Vec::from_iter(
            standings.chain(
                story
                    .abilities()
                    .iter()
                    .map(|ability| wording::ability_name(world.campaign(), ability)),
            ),
        )
        .join("      "),
        keys: vec![Key::new("close", "Close", Intent::Close)],
    }
}

pub(super) fn ending(world: &World) -> Option<Window> {
    let story = world.story();
    let campaign = world.campaign();
    let ending = campaign.settings().endings.get(story.ending()?)?;
    let entries = vec![ListEntry {
        text: wording::fill(campaign, story, &ending.text, ""),
        is_prose: true,
        ..ListEntry::default()
    }];
    Some(Window {
        title: ending.title.clone(),
        lists: vec![List { heading: String::new(), width: WHOLE, entries, if_empty: "" }],
        footer: "The End".to_owned(),
        keys: vec![
            Key::new("again", "Play again", Intent::Begin(None)),
            Key::new("title", "Title", Intent::ShowTitle),
        ],
    })
}
