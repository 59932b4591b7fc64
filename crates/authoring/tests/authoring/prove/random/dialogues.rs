//! Random conversations in RON.

use super::{
    tables::{NODES, PICKS},
    writer::Writer,
};

/// An NPC's dialogue. The node `m` has `replies`, and one more that leads to a node `n` of any kind.
pub(super) fn of_npc(writer: &mut Writer, replies: &[String]) -> String {
    let can_leave = !writer.feature("CannotLeave", 0.2);
    let mut greetings = String::new();
    if writer.feature("Greeting", 0.1) {
        greetings = writer.fill(r#"(when: @when, node: "n"), "#);
    }
    let (table, kinds) = if writer.chance(0.25) { ("Pick", PICKS) } else { ("Node", NODES) };
    let (kind, form) = writer.pick(kinds);
    writer.note(table, kind);
    let nodes = writer.fill(form);
    let when = writer.condition_or_none(0.25);
    let replies = replies.concat();
    format!(
        r#"Dialogue(can_leave: {can_leave}, start: [{greetings}(node: "m")], nodes: {{
    "m": (text: "M", replies: [
{replies}        (text: "Ask", when: {when}, next: "n"),
        (text: "Bye"),
    ]),
    {nodes},
}})"#
    )
}

/// A reply for [`of_npc`]. `number` tells it from the others.
pub(super) fn reply(number: usize, when: &str, effects: &str, once: bool) -> String {
    format!(
        "        (text: \"Deed {number}\", when: {when}, effects: [{effects}], once: {once}),\n"
    )
}

/// The dialogue that effects and signs begin.
pub(super) fn aside(writer: &mut Writer) -> String {
    let can_leave = writer.chance(0.5);
    let replies =
        writer.fill(r#"(text: "Yes", effects: [Set("f")]), (text: "No", effects: [@effect])"#);
    format!(
        r#"Dialogue(can_leave: {can_leave}, start: "m", nodes: {{"m": (text: "Aside", replies: [{replies}])}})"#
    )
}
