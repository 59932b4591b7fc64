//! The fields of an imported file that have no counterpart in a campaign.

/// Fields that have no counterpart.
pub(super) type Extra = std::collections::BTreeMap<String, serde::de::IgnoredAny>;
