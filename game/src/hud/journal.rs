//! The journal, and the last page of an ending.

use super::{
    Intent,
    key::Key,
    window::{List, ListEntry, Window},
    words,
};
use rushlight_content::{
    Kind, Message, QuestId, Stage, StageId, language::interface, language::text_id, name_of,
};
use rushlight_sim::{Command, World, rules::wording};

const WHOLE: f32 = 620.0;
/// The width of the sheet of objectives and standings.
const ASIDE: f32 = 240.0;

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
        let mut keys = if is_over { Vec::new() } else { vec![track_key(world, id)] };
        let mut entries = Vec::new();
        for (key, stage) in stages {
            entries.push(ListEntry {
                // Only the latest stage has the title and the button.
                title: std::mem::take(&mut title),
                text: stage_text(world, id, key, stage),
                keys: std::mem::take(&mut keys),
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
    let entries = quests.into_iter().flat_map(|(_, entries)| entries).collect();
    let standings = story.reputation().iter().map(|(faction, &standing)| {
        interface::score(name_of(campaign, Kind::Faction, faction), words::signed(standing))
    });
    let abilities =
        story.abilities().iter().map(|ability| name_of(campaign, Kind::Ability, ability));
    let lore = Message::join(standings.chain(abilities), "\n");
    let lore = ListEntry { title: interface::standing(), text: lore, ..ListEntry::default() };
    let aside = Vec::from_iter(objectives.chain(Some(lore).filter(|lore| !lore.text.is_empty())));
    let mut lists = vec![List {
        heading: Message::default(),
        width: WHOLE,
        entries,
        if_empty: interface::empty_journal(),
    }];
    if !aside.is_empty() {
        lists[0].width = WHOLE + 160.0 - ASIDE;
        lists.push(List {
            heading: Message::default(),
            width: ASIDE,
            entries: aside,
            if_empty: Message::default(),
        });
    }
    Window {
        title: interface::journal(),
        lists,
        footer: Message::default(),
        keys: vec![Key::close()],
    }
}

pub(super) fn stage_text(world: &World, quest: &QuestId, id: &StageId, stage: &Stage) -> Message {
    wording::narration(
        world.campaign(),
        world.story(),
        text_id::part(Kind::Quest, quest, id),
        &stage.text,
    )
}

fn track_key(world: &World, id: &QuestId) -> Key {
    let is_tracked = world.notebook().tracked.as_ref() == Some(id);
    let (label, quest) = if is_tracked {
        (interface::untrack(), None)
    } else {
        (interface::track(), Some(id.clone()))
    };
    Key::new(format!("track-{id}"), label, Intent::Send(Command::Track { quest }))
        .switched(is_tracked)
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
