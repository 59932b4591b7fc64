//! How figures, equipment and spells look: `data/miniatures.ron`.

use super::unique_keys;
use crate::{AssetPath, Colour, Gear, Item, Slot, Socket};
use glam::Vec3;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// The tables that turn ids into models.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Miniatures {
    /// Map pixels for each pixel of a miniature's sprite.
    pub scale: f32,
    /// Models for items that name none, by a word in their id.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub keywords: IndexMap<String, AssetPath>,
    /// The types of armour.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    pub armour: IndexMap<String, ArmourType>,
    /// The models of arrows and spells in flight, by name.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    pub missiles: IndexMap<String, MissileLook>,
    /// Adjustments to single models, wherever they are used.
    #[serde(deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-key" = AssetPath::MODELS))]
    pub models: IndexMap<AssetPath, ModelStyle>,
}

impl Default for Miniatures {
    fn default() -> Self {
        Self {
            scale: 0.68,
            keywords: IndexMap::new(),
            armour: IndexMap::new(),
            missiles: IndexMap::new(),
            models: IndexMap::new(),
        }
    }
}

/// How one type of armour looks.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ArmourType {
    /// The model worn on the torso, unless the item has a model of its own.
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub suit: Option<AssetPath>,
    /// The colour that tints the wearer, unless the item has a colour of its own.
    pub colour: Colour,
    /// How strongly the colour tints the wearer, from 0 to 1.
    pub strength: f32,
}

/// An arrow or a spell.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MissileLook {
    /// The model shown in flight, pointing along +z.
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub model: AssetPath,
    /// The model shown where the missile lands. A missile that has one also glows.
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub burst: Option<AssetPath>,
}

/// What to change about a model as it is read.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ModelStyle {
    /// The names of nodes or meshes to leave out.
    pub hide: Vec<String>,
    /// The animation whose first frame poses the model. By default that is one called `idle`.
    pub pose: Option<String>,
    /// The animations to play, where their names do not say.
    pub clips: Clips,
    /// Rotates the model, in degrees round x, then y, then z.
    #[schemars(with = "(f32, f32, f32)", extend("x-new" = "(0, 0, 0)"))]
    pub turn: Vec3,
    /// Multiplies the model's size once it has been fitted.
    pub scale: f32,
    /// Where the model holds equipment, by slot, with +x to its own right.
    #[schemars(with = "IndexMap<String, (f32, f32, f32)>")]
    #[schemars(extend("x-new" = "{weapon: (0.24, 0.45, 0.12), shield: (-0.25, 0.46, 0.12), helm: (0, 0.78, 0)}"))]
    pub sockets: IndexMap<Socket, Vec3>,
}

impl Default for ModelStyle {
    fn default() -> Self {
        Self {
            hide: Vec::new(),
            pose: None,
            clips: Clips::default(),
            turn: Vec3::ZERO,
            scale: 1.0,
            sockets: IndexMap::new(),
        }
    }
}

/// The names of a model's animations for what a figure does. One that is left out is found by its name.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Clips {
    /// The animation for standing still.
    pub idle: Option<String>,
    /// The animation for walking.
    pub walk: Option<String>,
    /// The animation for a blow or a spell.
    pub attack: Option<String>,
    /// The animation for falling. Its last pose is held.
    pub fall: Option<String>,
}

/// What sets one character apart from others who have the same model.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Appearance {
    /// Multiplies the figure's size.
    pub size: f32,
    /// New colours, each for a part by its name, or for all that has a colour such as "#3060c0".
    #[serde(deserialize_with = "unique_keys::deserialize")]
    #[schemars(extend("x-new" = "\"#ffffff\""))]
    pub colours: IndexMap<String, Colour>,
}

impl Default for Appearance {
    fn default() -> Self {
        Self { size: 1.0, colours: IndexMap::new() }
    }
}

/// How something in a slot is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GearLook<'a> {
    /// Its model, if it has one.
    pub model: Option<&'a AssetPath>,
    /// Multiplies that model's colours.
    pub colour: Option<Colour>,
    /// The colour that it gives its wearer, and how strongly.
    pub tint: Option<(Colour, f32)>,
}

impl Miniatures {
    /// The model that an item with this id has if it names none.
    pub fn model_by_keyword(&self, id: &str) -> Option<&AssetPath> {
        by_keyword(&self.keywords, id).map(|(_, model)| model)
    }

    /// The name of the type of armour that an item with this id has if it names none.
    pub fn armour_by_keyword(&self, id: &str) -> Option<&str> {
        by_keyword(&self.armour, id).map(|(name, _)| name.as_str())
    }

    /// How `gear` is drawn at `socket`. `item` is the record that `gear` names, if there is one.
    pub(crate) fn look<'a>(
        &'a self,
        socket: Socket,
        gear: &'a Gear,
        item: Option<&'a Item>,
    ) -> GearLook<'a> {
        let id = match gear {
            Gear::Model(model) => return GearLook { model: Some(model), ..GearLook::default() },
            Gear::Item(id) => id.as_str(),
        };
        let armour = if socket == Socket::Armour {
            let named_type = item.and_then(|item| self.armour.get(item.armour.as_ref()?));
            named_type.or_else(|| by_keyword(&self.armour, id).map(|(_, armour)| armour))
        } else {
            None
        };
        let colour = item.and_then(|item| item.colour);
        GearLook {
            model: (item.and_then(|item| item.model.as_ref()))
                .or(armour.and_then(|armour| armour.suit.as_ref()))
                .or_else(|| self.model_by_keyword(id)),
            colour,
            tint: armour.map(|armour| (colour.unwrap_or(armour.colour), armour.strength)),
        }
    }

    /// Why `gear` cannot go in `slot`, if it cannot.
    pub(crate) fn misfit(&self, slot: &Slot, gear: &Gear, item: Option<&Item>) -> Option<String> {
        match item {
            Some(item) if item.slot.as_ref() != Some(slot) => {
                Some(format!("`{gear}` does not go in the {} slot", slot.name()))
            }
            Some(_) => None,
            None => match slot.socket() {
                Some(socket) if self.look(socket, gear, None) != GearLook::default() => None,
                Some(_) => {
                    Some(format!("`{gear}` is not an item, and holds no keyword of miniatures.ron"))
                }
                None => Some(format!("`{gear}` is not an item")),
            },
        }
    }
}

/// The entry whose keyword occurs in `id`. The longest wins, so that a greatsword is not a sword.
fn by_keyword<'a, T>(table: &'a IndexMap<String, T>, id: &str) -> Option<(&'a String, &'a T)> {
    let id = id.to_lowercase();
    let matches = table.iter().filter(|(keyword, _)| id.contains(&keyword.to_lowercase()));
    matches.max_by_key(|(keyword, _)| keyword.len())
}
