//! How the game's screens look: `data/theme.ron`.

use super::unique_keys;
use crate::{AssetPath, Colour};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// How the game's screens look. Whatever is left out is the kit's wood and parchment.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    /// The colours of text and of marks.
    pub colours: ThemeColours,
    /// The pictures that panels and buttons are made of.
    pub frames: Frames,
    /// The fonts, which are tried before those in `campaign.ron`.
    pub fonts: ThemeFonts,
    /// The pointer's pictures.
    pub cursors: Cursors,
    /// Pictures to show in place of the kit's on buttons and on the world map, by the names of those.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub pictures: IndexMap<String, AssetPath>,
    /// The picture behind the title screen.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub title: Option<AssetPath>,
    /// The window's icon.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub icon: Option<AssetPath>,
}

impl Theme {
    /// Where the file is in a campaign.
    pub const PATH: &str = "data/theme.ron";

    /// The names of the kit's pictures that `pictures` can replace.
    #[rustfmt::skip]
    pub const PICTURES: &[&str] = &[
        "icons/ai", "icons/discovery", "icons/fallen", "icons/fog", "icons/gold", "icons/inventory",
        "icons/item", "icons/journal", "icons/level-up", "icons/menu", "icons/minus", "icons/moon",
        "icons/options", "icons/pause", "icons/play", "icons/plus", "icons/rest", "icons/scene-map",
        "icons/sheet", "icons/slot-armour", "icons/slot-helm", "icons/slot-other", "icons/slot-shield",
        "icons/slot-weapon", "icons/sneak", "icons/sun", "icons/traps", "icons/world-map",
        "map/building", "map/cloud-1", "map/cloud-2", "map/cloud-3", "map/compass", "map/desert-1",
        "map/desert-2", "map/desert-3", "map/desert", "map/dungeon", "map/forest-1", "map/forest-2",
        "map/forest-3", "map/forest", "map/lock", "map/marsh-1", "map/marsh-2", "map/marsh-3", "map/marsh",
        "map/meadow-1", "map/meadow-2", "map/meadow-3", "map/meadow", "map/mountain-1", "map/mountain-2",
        "map/mountain-3", "map/mountain", "map/party", "map/quest", "map/room", "map/savanna-1",
        "map/savanna-2", "map/savanna-3", "map/savanna", "map/settlement", "map/tundra-1", "map/tundra-2",
        "map/tundra-3", "map/tundra", "map/zone",
    ];
}

/// The colours of text and of marks.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeColours {
    /// Text on a panel or a button.
    pub text: Colour,
    /// Text on a panel that matters less.
    pub faded: Colour,
    /// Headings on a panel, and whatever is picked.
    pub accent: Colour,
    /// Text on a sheet.
    pub ink: Colour,
    /// Text on a sheet that matters less.
    pub faded_ink: Colour,
    /// Headings and names on a sheet.
    pub accent_ink: Colour,
    /// Emphasis, on both panels and sheets.
    pub stress: Colour,
    /// What is wrong, and a bar of hit points that is nearly empty.
    pub alarm: Colour,
    /// A full bar of hit points.
    pub health: Colour,
    /// The fill of tooltips and small plates.
    pub plate: Colour,
    /// The edge of those plates, and scroll bars.
    pub rim: Colour,
}

impl Default for ThemeColours {
    fn default() -> Self {
        Self {
            text: Colour([240, 226, 196]),
            faded: Colour([184, 160, 124]),
            accent: Colour([255, 198, 72]),
            ink: Colour([51, 32, 15]),
            faded_ink: Colour([107, 78, 46]),
            accent_ink: Colour([138, 52, 16]),
            stress: Colour([184, 88, 24]),
            alarm: Colour([255, 122, 100]),
            health: Colour([110, 190, 100]),
            plate: Colour([33, 23, 17]),
            rim: Colour([150, 112, 62]),
        }
    }
}

/// The pictures that panels and buttons are made of.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Frames {
    /// A window, or one of the HUD's panels.
    pub panel: Option<Frame>,
    /// A page of text inside a panel.
    pub sheet: Option<Frame>,
    /// A button at rest.
    pub button: Option<Frame>,
    /// A button under the pointer, or with the keyboard on it.
    pub button_lit: Option<Frame>,
    /// The place of an item or an ability.
    pub slot: Option<Frame>,
    /// Such a place under the pointer, or picked.
    pub slot_lit: Option<Frame>,
    /// The frame round a portrait or a map. Its middle must be clear.
    pub portrait: Option<Frame>,
    /// The frame round the portrait of someone who is selected.
    pub portrait_lit: Option<Frame>,
}

/// A picture that fits any size: its corners stay as they are, and its edges and its middle stretch.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    /// The picture, at twice the size that it has in a window 720 pixels high.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub picture: AssetPath,
    /// How many of the picture's pixels, from each side, belong to its corners.
    pub border: u32,
}

/// The theme's fonts. Each character is drawn in the first that has it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ThemeFonts {
    /// The fonts of all text.
    #[schemars(extend("x-asset" = AssetPath::FONTS))]
    pub text: Vec<AssetPath>,
    /// The fonts of titles and headings. With none, those have the text's fonts or else the built-in serif.
    #[schemars(extend("x-asset" = AssetPath::FONTS))]
    pub headings: Vec<AssetPath>,
}

/// The pointer's pictures. Each points with the pixel that is a sixteenth of the way in from its top left.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cursors {
    /// The usual pointer.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub arrow: Option<AssetPath>,
    /// The pointer over someone to talk to.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub talk: Option<AssetPath>,
    /// The pointer over a foe.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub attack: Option<AssetPath>,
    /// The pointer over something to use.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub handle: Option<AssetPath>,
    /// The pointer over an exit.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub travel: Option<AssetPath>,
    /// The pointer while an ability is being aimed.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub aim: Option<AssetPath>,
}
