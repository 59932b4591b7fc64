//! The `rushlight:` tags on nodes' fields, which say what their text stands for.

use rushlight_content::Kind;

/// What a tagged field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldTag {
    /// The id of something in the data. The tag is the kind's name, as in `rushlight:creature`.
    Id(Kind),
    /// The name of a Route node: `rushlight:route`.
    Route,
    /// Words in which variables are filled in: `rushlight:text`.
    Text,
}

impl FieldTag {
    /// Parses a field's tag. Returns `None` if it is empty or is not one of the kit's.
    pub fn parse(tag: &str) -> Option<Self> {
        match tag.strip_prefix("rushlight:")? {
            "route" => Some(Self::Route),
            "text" => Some(Self::Text),
            name => Kind::RENAMABLE.into_iter().find(|kind| kind.to_string() == name).map(Self::Id),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nodes::one_of_each;
    use fyrox::core::reflect::Reflect;
    use std::collections::BTreeSet;

    #[test]
    fn every_tag_is_known_and_the_data_knows_which_kinds_scenes_name() {
        let mut named = BTreeSet::new();
        for node in one_of_each() {
            node.fields_ref(&mut |fields| {
                for field in fields.iter().filter(|field| !field.tag.is_empty()) {
                    match FieldTag::parse(field.tag).unwrap_or_else(|| panic!("{}", field.tag)) {
                        FieldTag::Id(kind) => _ = named.insert(kind),
                        FieldTag::Text => _ = named.insert(Kind::Counter),
                        FieldTag::Route => {}
                    }
                }
            });
        }
        assert_eq!(named, Kind::RENAMABLE.into_iter().filter(|kind| kind.is_in_scenes()).collect());
    }
}
