//! Random conversations in Yarn.

use super::{tables::PASSAGES, writer::Writer};

/// A script whose options each lead to one of the `PASSAGES`.
pub(super) fn script(writer: &mut Writer) -> String {
    let mut text = String::new();
    if writer.feature("CannotLeave", 0.2) {
        text += "#cannot_leave\n";
    }
    text += "title: Start\n---\n";
    text += "<<declare $f = false>>\n<<declare $n = 0>>\n<<declare $word = \"a\">>\nHello.\n";
    for number in 0..writer.pick(&[1, 1, 2]) {
        let (name, form) = writer.pick(PASSAGES);
        writer.note("Passage", name);
        text += &format!("-> Option {number}\n");
        for line in writer.fill(form).lines() {
            text += &format!("    {line}\n");
        }
    }
    text + "-> Bye\n===\ntitle: Side\n---\nAside.\n===\n"
}
