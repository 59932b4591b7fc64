//! What a scene says about its fog.

use serde::{Deserialize, Serialize};

/// Words in a scene's name that mean nobody needs to explore it.
const SETTLED_WORDS: [&str; 6] = ["homestead", "village", "town", "interior", "shop", "inn"];

/// What a scene's Atmosphere node says of its fog.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FogOptions {
    /// Whether it is marked as a town or an interior.
    pub is_settled: bool,
    /// Whether it starts fogged, if it says.
    pub fog: Option<bool>,
    /// Whether sight is a plain circle that walls do not block.
    pub sees_through_walls: bool,
}

impl FogOptions {
    /// Whether the scene of this name starts fogged.
    pub(crate) fn starts_fogged(&self, name: &str) -> bool {
        !self.is_settled && self.fog.unwrap_or_else(|| starts_fogged_by_name(name))
    }
}

/// Whether a scene, or a region that has none, starts fogged when only its name can say.
pub fn starts_fogged_by_name(name: &str) -> bool {
    let is_settled =
        |word: &str| SETTLED_WORDS.iter().any(|settled| word.eq_ignore_ascii_case(settled));
    !words(name).iter().any(|word| is_settled(word))
}

/// Splits at whatever is not a letter, and before a capital that follows a small letter.
fn words(name: &str) -> Vec<String> {
    let letters: Vec<_> = name.chars().collect();
    let is_one_word = |a: &char, b: &char| {
        a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    };
    letters.chunk_by(is_one_word).map(String::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_outranks_the_setting_which_outranks_the_name() {
        let fogged = |is_settled, fog, name| {
            FogOptions { is_settled, fog, ..FogOptions::default() }.starts_fogged(name)
        };
        assert!(!fogged(true, Some(true), "forest") && !fogged(false, Some(false), "forest"));
        assert!(fogged(false, Some(true), "village"));
        for name in ["village", "VillageSquare", "old_INN", "shop2", "the homestead"] {
            assert!(!fogged(false, None, name), "{name}");
        }
        for name in ["dinner-hall", "bishop", "downtown", "forest"] {
            assert!(fogged(false, None, name), "{name}");
        }
    }
}
