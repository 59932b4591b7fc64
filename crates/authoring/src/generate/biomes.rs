//! What each kind of country is made of, by the names of the kit's art.

use rand::Rng;

#[derive(Debug)]
pub(super) struct Biome {
    pub(super) name: &'static str,
    nouns: [&'static str; 5],
    /// The ground, its patches and its roads.
    pub(super) grounds: [&'static str; 3],
    /// Props that grow in clumps.
    pub(super) tall: &'static [&'static str],
    pub(super) low: &'static [&'static str],
    pub(super) has_ponds: bool,
    pub(super) creature: &'static str,
    pub(super) herb: &'static str,
    pub(super) ambience: &'static str,
    /// The weather of one region in three.
    pub(super) weather: &'static str,
}

const ADJECTIVES: [&str; 20] = [
    "Ash", "Bitter", "Crow", "Drover", "Elder", "Far", "Gallows", "Hollow", "Iron", "Kettle",
    "Long", "Mute", "Nether", "Old", "Pedlar", "Quiet", "Rook", "Tinker", "Widow", "Yew",
];

pub(super) static BIOMES: [Biome; 7] = [
    Biome {
        name: "meadow",
        nouns: ["Lea", "Downs", "Pasture", "Common", "Green"],
        grounds: ["grass", "moss", "earth"],
        tall: &["oak", "birch", "bush", "beech"],
        low: &["flowers", "grass-tuft", "rock", "haystack"],
        has_ponds: true,
        creature: "hound",
        herb: "kingcup",
        ambience: "birds",
        weather: "Clear",
    },
    Biome {
        name: "forest",
        nouns: ["Wood", "Copse", "Thicket", "Holt", "Chase"],
        grounds: ["moss", "leaf-litter", "earth"],
        tall: &["oak", "beech", "pine", "fir-dark"],
        low: &["fern", "toadstools", "stump", "log"],
        has_ponds: false,
        creature: "goblin",
        herb: "kingcup",
        ambience: "birds",
        weather: "Rain",
    },
    Biome {
        name: "marsh",
        nouns: ["Fen", "Mire", "Carr", "Levels", "Slough"],
        grounds: ["moss", "mud", "mud"],
        tall: &["willow", "marsh-tree", "dead-tree", "reeds"],
        low: &["reeds", "grass-tuft", "stump"],
        has_ponds: true,
        creature: "hound",
        herb: "mint",
        ambience: "marsh",
        weather: "Mist",
    },
    Biome {
        name: "mountain",
        nouns: ["Fell", "Pass", "Scar", "Tor", "Heights"],
        grounds: ["scree", "moss", "earth"],
        tall: &["crag", "pine", "boulder"],
        low: &["rock", "rubble", "standing-stone"],
        has_ponds: false,
        creature: "goblin",
        herb: "thyme",
        ambience: "wind",
        weather: "Storm",
    },
    Biome {
        name: "desert",
        nouns: ["Sands", "Waste", "Pan", "Dunes", "Barrens"],
        grounds: ["sand", "earth", "earth"],
        tall: &["cactus", "crag", "cactus"],
        low: &["bones", "rubble", "pillar-broken"],
        has_ponds: false,
        creature: "skeleton",
        herb: "thyme",
        ambience: "wind",
        weather: "Clear",
    },
    Biome {
        name: "savanna",
        nouns: ["Plain", "Veld", "Range", "Flats", "Reach"],
        grounds: ["sand", "grass", "earth"],
        tall: &["acacia", "bush", "acacia"],
        low: &["grass-tuft", "rock", "grass-tuft"],
        has_ponds: true,
        creature: "hound",
        herb: "thyme",
        ambience: "wind",
        weather: "Clear",
    },
    Biome {
        name: "tundra",
        nouns: ["Drift", "Frost", "Snows", "Moor", "Rime"],
        grounds: ["snow", "scree", "scree"],
        tall: &["pine-snow", "dead-tree", "pine-snow"],
        low: &["rubble", "bones", "standing-stone"],
        has_ponds: false,
        creature: "skeleton",
        herb: "mint",
        ambience: "wind",
        weather: "Snow",
    },
];

impl Biome {
    pub(super) fn name_a_place(&self, dice: &mut impl Rng) -> String {
        format!("{} {}", pick(&ADJECTIVES, dice), pick(&self.nouns, dice))
    }
}

pub(super) fn pick(words: &[&'static str], dice: &mut impl Rng) -> &'static str {
    words[dice.random_range(0..words.len())]
}
