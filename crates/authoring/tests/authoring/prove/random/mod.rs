//! Tiny seeded campaigns that, between them, use all that a campaign can say.
//!
//! Each has two or three topics, and draws only on the effects, conditions and locks of those, so
//! that what one place changes another asks about. Whatever adds to an amount happens only once.
//! Both keep the number of states small.

mod dialogues;
pub(super) mod ground;
mod records;
mod sample;
mod scripts;
pub(super) mod tables;
mod writer;

pub(super) use records::campaign;
pub(super) use sample::Sample;
