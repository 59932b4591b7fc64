//! Messages that several pages put together.

use rushlight_content::{Action, Campaign, Message, Options, language::interface};
use rushlight_sim::{ActorId, Story, rules::levels};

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
