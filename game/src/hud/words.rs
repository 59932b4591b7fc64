//! Messages that several pages put together.

use rushlight_content::{Action, Campaign, Kind, Message, Options, language::interface, name_of};
use rushlight_sim::{
    ActiveStatus, ActorId, Fighter, Story, World,
    rules::{characters, descriptions, levels},
};

/// Sets facts apart on one line.
pub(super) const GAP: &str = "      ";

/// Each of `phrases` as a sentence, one after another.
pub(super) fn sentences(phrases: impl IntoIterator<Item = Message>) -> Message {
    Message::join(phrases.into_iter().map(|phrase| interface::sentence(phrase.capitalised())), " ")
}

/// A number with its sign.
pub(super) fn signed(number: i32) -> Message {
    Message::plain(format!("{number:+}"))
}

/// `name`, and how many there are if that is more than one.
pub(super) fn counted(name: Message, count: u32) -> Message {
    if count > 1 { interface::several(name, count) } else { name }
}

/// The name of the key for `action`.
pub(super) fn key(options: &Options, action: Action) -> Message {
    interface::key(options.key(action))
}

/// A character's experience, and how much the next level takes.
pub(super) fn experience(campaign: &Campaign, story: &Story, id: &ActorId) -> Message {
    let points = levels::experience(campaign, story, id);
    match campaign.settings().rules.levels.get(levels::level(campaign, story, id) as usize - 1) {
        Some(&needed) => interface::experience_towards(points, needed),
        None => interface::experience(points),
    }
}

/// The clock shows tens of minutes, so that its panel is not built anew every second.
pub(super) fn day_and_time(story: &Story) -> Message {
    let tens = (story.hour() * 6.0) as u32;
    interface::day_and_time(story.day(), Message::plain(format!("{:02}:{}0", tens / 6, tens % 6)))
}

/// A fighter's armour, attack and damage.
pub(super) fn fighting_numbers(fighter: &Fighter) -> [Message; 3] {
    let more = if fighter.totals.damage == 0 {
        String::new()
    } else {
        format!(" {:+}", fighter.totals.damage)
    };
    [
        interface::armour(fighter.armour()),
        interface::attack(signed(fighter.attack())),
        interface::damage(Message::Plain(String::from(fighter.damage_dice()) + &more)),
    ]
}

/// The name of a status on `bearer` with how long it lasts, and what it does.
pub(super) fn status(
    world: &World,
    bearer: &ActorId,
    active: &ActiveStatus,
) -> Option<(Message, Message)> {
    let campaign = world.campaign();
    let status = campaign.ruleset().statuses().get(&active.id)?;
    let fighter = |id| characters::fighter(campaign, world.story(), id);
    let source = fighter(&active.source).or_else(|| fighter(bearer))?;
    let name = counted(name_of(campaign, Kind::Status, &active.id).capitalised(), active.stacks);
    let title = if status.until_rest {
        interface::status_until_rest(name)
    } else {
        interface::status_for(name, active.seconds_left.ceil() as u32)
    };
    Some((title, sentences(descriptions::status(campaign, &source, status))))
}
