//! Tells the states of a game apart.
//!
//! Much of a story is private, so it is read from its `Debug` text. A field is a part of the key
//! unless it is named here, so a new one cannot be overlooked.

use super::debug_text::{entries, field};
use crate::prove::random::Sample;
use rushlight_content::{Condition, Pick};
use rushlight_sim::{ActorId, World, rules::conditions};

/// The values of a character's fields, and the amounts, that are as good as none.
const BLANKS: [&str; 7] = ["false", "0", "None", "Usual", "Standing", "{}", "[]"];
/// The fields of a character that no random campaign can ask about, or that are read in another way.
const IDLE_FIELDS: [&str; 7] =
    ["wounds", "anxiety", "experience", "taught", "spent", "statuses", "equipment"];
/// No random script asks about more visits to a node than this.
const MOST_VISITS: u32 = 2;

/// Text that is the same for two games if the same can happen in both, given the same spot to stand on.
pub(super) fn key(sample: &Sample, world: &World) -> String {
    let mut parts = Vec::new();
    let story = format!("{:?}", world.story());
    for (name, value) in entries(&story) {
        let part = match name {
            "hours" if sample.is_timed() => is_day(world).to_string(),
            "hours" | "remarks" => continue,
            "heard" if sample.uses("Condition::Heard") => {
                holds(world, &Condition::Heard("p".into(), "n".into())).to_string()
            }
            "heard" => continue,
            "alarm" => holds(world, &Condition::Anxiety(0.5)).to_string(),
            "visits" => entries(value).into_iter().map(|(region, _)| region).collect(),
            "counters" | "reputation" | "traded" => without_blanks(value, &[]),
            "scripts" => scripts(sample, world, value),
            "choices" => choices(world),
            "roster" => roster(world, value),
            "checks" => checks(value),
            _ => value.to_owned(),
        };
        parts.push(part);
    }
    let scene = world.scene();
    for actor in scene.actors().filter(|actor| !scene.is_down(&actor.id)) {
        parts.push(format!("{} {}", actor.id, world.fight().is_fighting(&actor.id)));
    }
    if world.prompt().is_some() || world.shop().is_some() || world.is_fighting() {
        let save = format!("{:?}", world.save().without_cache());
        for name in ["shop", "pending_talks", "pressed_triggers"] {
            parts.push(field(&save, name).to_owned());
        }
        if world.prompt().is_some() {
            parts.push(field(&save, "progress").to_owned());
        }
    }
    parts.join("|")
}

/// Text that changes whenever a check or a story's other dice are rolled.
pub(super) fn rolls(world: &World) -> String {
    let story = format!("{:?}", world.story());
    format!("{} {}", field(&story, "rolls"), field(&story, "attempts"))
}

pub(super) fn is_day(world: &World) -> bool {
    conditions::is_between(world.story().hour(), 6.0, 18.0)
}

fn holds(world: &World, condition: &Condition) -> bool {
    conditions::holds(world.rules(), world.story(), condition)
}

fn scripts(sample: &Sample, world: &World, memory: &str) -> String {
    let mut visits = 0;
    if sample.uses("Passage::Visited") || sample.uses("Passage::VisitedCount") {
        visits = world.story().times_through(&"q".into(), &"Side".into()).min(MOST_VISITS);
    }
    format!("{} {} {visits}", field(memory, "fractions"), field(memory, "texts"))
}

/// Which once-only replies and branches are spent, and how far ahead each least-heard branch is.
fn choices(world: &World) -> String {
    let mut counts = Vec::new();
    for dialogue in world.campaign().dialogues() {
        for (id, node) in &dialogue.nodes {
            let times = |index: usize| world.story().times_replied(&dialogue.id, id, index);
            for (index, reply) in node.replies.iter().enumerate() {
                if reply.once {
                    counts.push(times(index));
                }
            }
            let first = node.replies.len();
            let least = (first..first + node.branches.len()).map(&times).min().unwrap_or(0);
            for (index, branch) in (first..).zip(&node.branches) {
                if branch.once {
                    counts.push(times(index));
                } else if node.pick == Pick::LeastHeard {
                    counts.push(times(index) - least);
                }
            }
        }
    }
    format!("{counts:?}")
}

fn roster(world: &World, roster: &str) -> String {
    let campaign = world.campaign();
    let story = world.story();
    let mut text = format!("{:?}", story.party(campaign));
    for (id, character) in entries(field(roster, "characters")) {
        let changes = without_blanks(character, &IDLE_FIELDS);
        if !changes.is_empty() {
            text += &format!("{id} {changes}");
        }
    }
    for id in campaign.npcs().map(|npc| ActorId::from(&npc.id)).chain([ActorId::Hero]) {
        let worn = story.equipment(campaign, &id).worn().count();
        text += &format!(" {worn} {}", story.statuses(&id).len());
    }
    text
}

/// How each check last went, without how often it has been rolled.
fn checks(checks: &str) -> String {
    let attempts = entries(field(checks, "attempts")).into_iter();
    attempts.map(|(id, attempts)| format!("{id} {}", field(attempts, "has_passed"))).collect()
}

fn without_blanks(table: &str, left_out: &[&str]) -> String {
    let mut text = String::new();
    for (name, value) in entries(table) {
        if !BLANKS.contains(&value) && !left_out.contains(&name) {
            text += &format!("{name} {value} ");
        }
    }
    text
}
