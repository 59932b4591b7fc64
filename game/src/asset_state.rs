//! The problems found in the campaign's assets.

use rushlight_content::Problem;
use std::{collections::BTreeMap, path::PathBuf};

#[derive(Default)]
pub(crate) struct Assets {
    /// Assets that failed to reload, and so keep their old content.
    pub(super) broken: BTreeMap<PathBuf, Problem>,
    /// The Rust that the data names, and that has not been registered.
    pub(super) data_problems: Vec<Problem>,
    /// Problems from the asset audit, which the engine itself does not report.
    pub(super) audited: Vec<Problem>,
}

impl Assets {
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.broken.values().chain(&self.data_problems).chain(&self.audited)
    }
}
