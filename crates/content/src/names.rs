//! What players call the things in a campaign.

use crate::{Campaign, Kind, Message, language::text_id};

/// The name of the record with this id. One that has no record is called by its id.
pub fn name_of(campaign: &Campaign, kind: Kind, id: impl AsRef<str>) -> Message {
    let id = id.as_ref();
    let text_id = text_id::name(kind, id);
    match written_name(campaign, kind, id) {
        Some(name) => Message::label(text_id, name),
        None => Message::label(text_id, &Message::of_id(id).capitalised().to_string()),
    }
}

/// What an ability, a class or an attribute says about itself.
pub fn description_of(kind: Kind, id: impl AsRef<str>, description: &str) -> Message {
    Message::label(text_id::part(kind, id, "description"), description)
}

/// The campaign's title.
pub fn title_of(campaign: &Campaign) -> Message {
    Message::label(text_id::TITLE.to_owned(), &campaign.settings().title)
}

fn written_name<'a>(campaign: &'a Campaign, kind: Kind, id: &str) -> Option<&'a String> {
    let settings = campaign.settings();
    let ruleset = campaign.ruleset();
    Some(match kind {
        Kind::Region => &campaign.region(&id.into())?.name,
        Kind::Npc => &campaign.npc(&id.into())?.name,
        Kind::Item => &campaign.item(&id.into())?.name,
        Kind::Quest => &campaign.quest(&id.into())?.title,
        Kind::Creature => &campaign.creature(&id.into())?.name,
        Kind::Ending => &settings.endings.get(id)?.title,
        Kind::Faction => settings.factions.get(id)?,
        Kind::Ability => match ruleset.abilities().get(id) {
            Some(ability) if !settings.abilities.contains_key(id) => &ability.name,
            _ => settings.abilities.get(id)?,
        },
        Kind::Attribute => &ruleset.attributes().get(id)?.name,
        Kind::Skill => &ruleset.skills().get(id)?.name,
        Kind::Resource => &ruleset.resources().get(id)?.name,
        Kind::DamageType => &ruleset.damage_types().get(id)?.name,
        Kind::Slot => &ruleset.slots().get(id)?.name,
        Kind::Talent => &ruleset.talents().get(id)?.name,
        Kind::Class => &ruleset.classes().get(id)?.name,
        Kind::Status => &ruleset.statuses().get(id)?.name,
        Kind::Dialogue
        | Kind::Node
        | Kind::Stage
        | Kind::Object
        | Kind::Armour
        | Kind::Flag
        | Kind::Counter
        | Kind::Custom
        | Kind::Connection
        | Kind::Missile
        | Kind::Tactics => return None,
    })
}
