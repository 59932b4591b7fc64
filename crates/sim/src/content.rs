//! All that a game is played by, and that play does not change.

use crate::{customs::Customs, layout::Layouts, rules::Rulebook};
use rushlight_content::{Campaign, Options};
use std::sync::Arc;

/// The campaign with its scenes, the programmer's rules and the player's options.
#[derive(Debug)]
pub(crate) struct Content {
    pub(crate) campaign: Arc<Campaign>,
    pub(crate) layouts: Arc<dyn Layouts>,
    pub(crate) customs: Customs,
    pub(crate) options: Options,
}

impl Content {
    /// With no custom rules, and the usual options.
    pub(crate) fn plain(campaign: Arc<Campaign>, layouts: Arc<dyn Layouts>) -> Self {
        Self { campaign, layouts, customs: Customs::default(), options: Options::default() }
    }

    pub(crate) fn rules(&self) -> Rulebook<'_> {
        Rulebook { campaign: &self.campaign, customs: &self.customs }
    }
}
