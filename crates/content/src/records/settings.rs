//! What holds for the whole campaign: `data/campaign.ron`.

use super::unique_keys;
use crate::Condition;
use crate::{AssetPath, Behaviour, Creation, Effect, Equipment, NpcId, RegionId, Stats, Tag};
use glam::Vec2;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// The campaign's title, hero and beginning.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename = "Campaign", deny_unknown_fields)]
pub struct Settings {
    /// The version of the data format that the files are written in.
    pub format: u32,
    /// The campaign's name, shown as the window's title.
    pub title: String,
    /// The id that keeps this campaign's saves apart from others'. By default that is its title.
    pub id: Option<String>,
    /// The region in which a new game begins.
    pub start: RegionId,
    /// The player's character.
    #[serde(default)]
    pub hero: Hero,
    /// The NPCs who are with the hero from the start.
    #[serde(default)]
    pub party: Vec<NpcId>,
    /// What happens as any new game begins.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Points midway through the story at which to begin a playtest.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    pub starts: IndexMap<String, Start>,
    /// The ways in which the game can end.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    pub endings: IndexMap<String, Ending>,
    /// What players call each faction, where its id will not do.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-key" = "Faction"))]
    pub factions: IndexMap<String, String>,
    /// What players call each ability, where its id will not do.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-key" = "Ability"))]
    pub abilities: IndexMap<String, String>,
    /// The rules of time, levels and trade.
    #[serde(default)]
    pub rules: Rules,
    /// How people and creatures act.
    #[serde(default)]
    pub behaviour: Behaviour,
    /// The fonts for text. Each character is drawn in the first that has it, or else in the built-in
    /// one.
    #[serde(default)]
    #[schemars(extend("x-asset" = AssetPath::FONTS))]
    pub fonts: Vec<AssetPath>,
    /// The code of the language that the campaign is written in.
    #[serde(default)]
    pub language: Tag,
    /// The fonts and the name of any language that needs its own, by its code.
    #[serde(default, deserialize_with = "unique_keys::deserialize")]
    pub languages: IndexMap<String, LanguageSettings>,
    /// Who made the game, for the page of credits.
    #[serde(default)]
    pub credits: Vec<Credit>,
    /// A picture for the world map, in place of the one that the game paints.
    pub world_map: Option<MapPicture>,
    /// Whether the players of a release can turn the fog of war off.
    #[serde(default)]
    pub fog_button: bool,
}

/// One heading of the credits.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Credit {
    /// What they did.
    pub role: String,
    /// Who did it.
    pub names: Vec<String>,
}

/// A picture of the world, and where it lies.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MapPicture {
    /// The picture, with north at its top.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub picture: AssetPath,
    /// The x and z of its top left corner, in world-map units.
    #[schemars(with = "(f32, f32)", extend("x-new" = "(-500, -300)"))]
    pub from: Vec2,
    /// The x and z of its bottom right corner.
    #[schemars(with = "(f32, f32)", extend("x-new" = "(500, 300)"))]
    pub to: Vec2,
}

/// What differs when the game is played in one language.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LanguageSettings {
    /// What the options call the language. The kit knows the names of the most common.
    pub name: Option<String>,
    /// The fonts that are tried before the campaign's own.
    #[schemars(extend("x-asset" = AssetPath::FONTS))]
    pub fonts: Vec<AssetPath>,
    /// The face to take from a `.ttc` collection, such as "Noto Sans CJK JP". By default that is the first.
    pub face: Option<String>,
}

/// A state of the story in which a game can begin.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    /// The region to begin in. By default that is the campaign's `start`.
    pub region: Option<RegionId>,
    /// The position to begin at, in map pixels. By default that is the region's entrance.
    #[schemars(with = "Option<(f32, f32)>", extend("x-new" = "(0, 0)"))]
    pub at: Option<Vec2>,
    /// The effects that bring the story to this point.
    pub effects: Vec<Effect>,
}

/// The last page of a game.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    /// The heading of the ending's page.
    pub title: String,
    /// The text of the ending's page.
    pub text: String,
    /// The pages that are shown one after another, before the ending's own.
    #[serde(default)]
    pub slides: Vec<Slide>,
}

/// One page of an ending.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slide {
    /// What the page says.
    pub text: String,
    /// The page is shown only if this condition holds.
    pub when: Option<Condition>,
    /// The picture above the text.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub picture: Option<AssetPath>,
}

/// The numbers of time, levels and trade.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// How long a day lasts, in minutes of play.
    pub day_minutes: f32,
    /// The hour at which a game begins, from 0 to 24.
    pub start_hour: f32,
    /// The total experience needed for level 2, then for level 3, and so on.
    pub levels: Vec<u32>,
    /// The share of an item's price that a trader pays for it, from 0 to 1.
    pub resale: f32,
    /// The share of a price that each point of reputation takes off, from 0 to 1.
    pub discount: f32,
    /// World-map units walked in an hour of game time.
    pub travel_speed: f32,
    /// The most people in the party, the hero included.
    pub party_size: usize,
    /// The share of the hero's experience that someone is brought up to as they join, from 0 to 1.
    pub catch_up: f32,
    /// The share of their hit points that someone must lose in one hit for it to interrupt their casting.
    pub interrupt: f32,
    /// What it takes for the party to rest.
    pub rest: Resting,
}

/// What it takes for the party to rest, which gives back all hit points and resources and ends every status.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Resting {
    /// The game hours that a rest takes.
    pub hours: f32,
    /// The party can rest only while this condition holds.
    pub when: Option<Condition>,
    /// What else happens, such as using up food. The party cannot rest unless it all can.
    pub effects: Vec<Effect>,
}

impl Default for Resting {
    fn default() -> Self {
        Self { hours: 8.0, when: None, effects: Vec::new() }
    }
}

impl Default for Rules {
    fn default() -> Self {
        let levels = (1..20).map(|step| 50 * step * (step + 1)).collect();
        Self {
            day_minutes: 24.0,
            start_hour: 8.0,
            levels,
            resale: 0.5,
            discount: 0.01,
            travel_speed: 100.0,
            party_size: Settings::LARGEST_PARTY,
            catch_up: 1.0,
            interrupt: 0.1,
            rest: Resting::default(),
        }
    }
}

impl Rules {
    /// The level that this much experience gives, from 1.
    pub fn level_at(&self, experience: u32) -> u32 {
        1 + self.levels.partition_point(|&needed| needed <= experience) as u32
    }

    /// The experience that a level takes or, for one beyond the last, that the last takes.
    pub fn experience_for(&self, level: u32) -> u32 {
        self.levels
            .iter()
            .take(level.saturating_sub(1) as usize)
            .next_back()
            .map_or(0, |&needed| needed)
    }

    /// How many seconds of play a game hour lasts.
    pub fn hour_seconds(&self) -> f64 {
        f64::from(self.day_minutes) * 60.0 / 24.0
    }
}

impl Settings {
    /// What `languages` says of the language `tag`.
    pub fn of_language(&self, tag: &Tag) -> Option<&LanguageSettings> {
        let is_wanted = |code: &str| code.parse().as_ref() == Ok(tag);
        self.languages.iter().find(|(code, _)| is_wanted(code)).map(|(_, settings)| settings)
    }

    /// Where the file is in a campaign.
    pub const PATH: &str = "data/campaign.ron";
    /// The most that `party_size` can be.
    pub const LARGEST_PARTY: usize = 6;

    /// The id that keeps this campaign's saves apart from those of any other.
    pub fn identity(&self) -> &str {
        self.id.as_ref().unwrap_or(&self.title)
    }
}

/// The player's character.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Hero {
    /// The name that players see.
    pub name: String,
    /// The model drawn for the hero.
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub miniature: Option<AssetPath>,
    /// What the hero wears and holds at the start.
    pub equipment: Equipment,
    /// How the hero fights.
    pub stats: Stats,
    /// Lets the player create the hero as a new game begins.
    pub creation: Option<Creation>,
}

impl Hero {
    /// What tools call the hero, and so the one id that no NPC may have.
    pub const ID: &str = "hero";
}

impl Default for Hero {
    fn default() -> Self {
        Self {
            name: "Hero".to_owned(),
            miniature: None,
            equipment: Equipment::default(),
            stats: Stats::default(),
            creation: None,
        }
    }
}

/// The one field that every version of `campaign.ron` has, read before the rest is parsed.
#[derive(Deserialize)]
#[serde(rename = "Campaign")]
pub(crate) struct Version {
    pub(crate) format: u32,
}
