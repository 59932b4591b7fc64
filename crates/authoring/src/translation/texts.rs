//! Lists everything that a player can read.

use crate::spoken;
use rushlight_content::{
    Campaign, Effect, Expression, Kind, Loaded, Message, Problem, SourceText, Statement, Value,
    language::{interface, po, text_id},
    name_of, template,
};
use rushlight_sim::{BUILT_IN_MODES, Layout, Layouts, SceneObjectKind, message};
use std::{
    collections::{HashMap, HashSet},
    path::Path,
};

/// One text that a player can read.
#[derive(Debug)]
pub struct GameText<'a> {
    /// What translations know it by.
    pub id: String,
    /// Its template.
    pub source: String,
    pub(super) note: Option<String>,
    home: Home<'a>,
}

#[derive(Clone, Copy, Debug)]
enum Home<'a> {
    /// The kit made it, from nothing or from an id.
    Kit,
    Data(SourceText<'a>),
    /// Somewhere in this file.
    File(&'a Path),
}

impl GameText<'_> {
    /// The file of the campaign that it is in, if it is in one.
    pub(super) fn file(&self) -> Option<&Path> {
        match self.home {
            Home::Kit => None,
            Home::Data(text) => Some(text.file()),
            Home::File(file) => Some(file),
        }
    }

    pub(super) fn references(&self) -> Vec<String> {
        let place = match self.home {
            Home::Kit => return po::references(&self.id, None),
            Home::Data(text) => text.problem(String::new()),
            Home::File(file) => Problem::in_file(file, ""),
        };
        let line = if let Home::Data(_) = self.home { Some(place.line) } else { None };
        po::references(&self.id, Some((&place.file, line)))
    }
}

#[derive(Default)]
struct List<'a> {
    texts: Vec<GameText<'a>>,
    seen: HashSet<(String, String)>,
}

impl<'a> List<'a> {
    fn add(&mut self, id: &str, source: &str, home: Home<'a>, note: Option<&str>) {
        if !source.trim().is_empty() && self.seen.insert((id.to_owned(), source.to_owned())) {
            let note = note.map(str::to_owned);
            self.texts.push(GameText { id: id.to_owned(), source: source.to_owned(), note, home });
        }
    }

    fn add_message(&mut self, message: Message, home: Home<'a>, note: &str) {
        if let Message::Template { id, source, .. } = message {
            self.add(&id, &source, home, Some(note));
        }
    }
}

/// Every text of the data, then of the scenes, and then of the game's own interface. It fails if a scene
/// cannot be read, since its texts would seem to have been removed.
pub fn texts<'a>(
    loaded: &'a Loaded,
    campaign: &'a Campaign,
    layouts: &dyn Layouts,
) -> Result<Vec<GameText<'a>>, Problem> {
    let mut list = List::default();
    for text in loaded.texts() {
        list.add(text.id(), text.source(), Home::Data(text), None);
    }
    add_names_from_ids(loaded, campaign, &mut list);
    add_speakers(loaded, campaign, &mut list);
    add_values(campaign, &mut list);
    let mut seen = HashSet::new();
    for region in campaign.regions() {
        if let Some(scene) = region.scene.as_ref().filter(|scene| seen.insert(*scene)) {
            add_scene(campaign, &layouts.layout(region)?, Home::File(scene.as_ref()), &mut list);
        }
    }
    for wording in interface::WORDINGS.iter().chain(message::WORDINGS) {
        list.add(wording.id, wording.english, Home::Kit, Some(wording.note));
    }
    Ok(list.texts)
}

/// The names that no file spells out, such as a faction's that has only an id.
fn add_names_from_ids<'a>(loaded: &'a Loaded, campaign: &Campaign, list: &mut List<'a>) {
    const NOTE: &str = "A name that the game makes from an id.";
    for (name, found) in loaded.uses() {
        if matches!(name.kind, Kind::Faction | Kind::Ability) {
            list.add_message(name_of(campaign, name.kind, &name.id), Home::File(found.file), NOTE);
        }
    }
    for mode in BUILT_IN_MODES {
        list.add_message(
            Message::of_id(mode),
            Home::Kit,
            "A way of playing, which fills a {mode}.",
        );
    }
    for (id, _) in campaign.items() {
        list.add_message(name_of(campaign, Kind::Item, id), Home::Kit, NOTE);
    }
    for id in campaign.ruleset().statuses().keys() {
        list.add_message(name_of(campaign, Kind::Status, id), Home::Kit, NOTE);
    }
}

/// The speakers who are neither the hero nor an NPC.
fn add_speakers<'a>(loaded: &'a Loaded, campaign: &Campaign, list: &mut List<'a>) {
    let files: HashMap<_, _> = loaded
        .uses()
        .filter(|(name, found)| name.kind == Kind::Dialogue && found.is_definition)
        .map(|(name, found)| (name.id.as_str(), found.file))
        .collect();
    for line in spoken::lines(campaign) {
        let Some(typed) = &line.dialogue.nodes[line.node].speaker else { continue };
        let id = text_id::speaker(typed);
        if line.speaker_id.as_ref() == Some(&id) {
            let home =
                files.get(line.dialogue.id.as_str()).map_or(Home::Kit, |file| Home::File(file));
            list.add(&id, typed, home, Some("The name of a speaker."));
        }
    }
}

/// The texts that scripts give to variables which some text shows.
fn add_values<'a>(campaign: &'a Campaign, list: &mut List<'a>) {
    let shown: HashSet<String> = list
        .texts
        .iter()
        .flat_map(|text| template::variables(&text.source))
        .map(str::to_owned)
        .collect();
    for dialogue in campaign.dialogues() {
        let Some(script) = &dialogue.script else { continue };
        let effects = dialogue.nodes.values().flat_map(|node| &node.effects);
        let assigned = effects.filter_map(|effect| match effect {
            Effect::Script(Statement::Assign(name, Expression::Value(value))) => {
                Some((name, value))
            }
            _ => None,
        });
        for (name, value) in
            script.declared.iter().map(|(name, value)| (name, value)).chain(assigned)
        {
            if let Value::Text(text) = value
                && shown.contains(name)
            {
                let message = Message::label(text_id::value(text), text);
                list.add_message(
                    message,
                    Home::File(&script.path),
                    &format!("A value of {{{name}}}."),
                );
            }
        }
    }
}

fn add_scene<'a>(campaign: &Campaign, layout: &Layout, home: Home<'a>, list: &mut List<'a>) {
    let mut conversations = Vec::new();
    for spawn in &layout.npc_spawns {
        conversations.push((name_of(campaign, Kind::Npc, &spawn.npc), &spawn.words));
    }
    for object in &layout.objects {
        // Nothing shows the name of a trigger that neither speaks nor has a record.
        if object.kind != SceneObjectKind::Trigger
            || object.words.is_some()
            || object.record.is_some()
        {
            list.add_message(object.label(campaign), home, "The name of something in a scene.");
        }
        conversations.push((object.label(campaign), &object.words));
    }
    for (speaker, words) in conversations {
        for node in words.iter().flat_map(|dialogue| dialogue.nodes.values()) {
            let note = format!("Speaker: {speaker}");
            list.add(&text_id::on_scene(&node.text), &node.text, home, Some(&note));
            let note = format!("The player's reply to: {}", node.text);
            for reply in &node.replies {
                list.add(&text_id::on_scene(&reply.text), &reply.text, home, Some(&note));
            }
        }
    }
}
