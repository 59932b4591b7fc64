//! Follows `docs/tutorial.md` in the real editor.
fn main() {}
