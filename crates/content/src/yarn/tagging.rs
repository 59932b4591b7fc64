//! Gives each spoken line of a script an id that outlasts changes to its words.

use super::{parser::parse, syntax::StepKind};
use std::ops::Range;

/// The `#line:` tags to insert in `text`, in order. `id_at` gives the id of the line with this number.
pub fn tag_lines(
    text: &str,
    id_at: impl Fn(usize) -> Option<String>,
) -> Vec<(Range<usize>, String)> {
    let mut tags = Vec::new();
    parse(text).unwrap_or_default().each_step(|step| {
        if matches!(step.kind, StepKind::Options(_)) {
            return;
        }
        for line in step.lines() {
            if line.tag("line").or(line.tag("shadow")).is_none()
                && let Some(id) = id_at(line.line_number)
            {
                tags.push((line.end..line.end, format!(" #line:{id}")));
            }
        }
    });
    tags.sort_by_key(|(span, _)| span.start);
    tags
}
