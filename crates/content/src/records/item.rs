//! Things that can be carried and worn: `data/items.ron`, and what people have on.

use super::text_schema::typed_as_text;
use crate::{AssetPath, Colour, Condition, Effect, ItemId, Roll};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::{
    fmt,
    ops::{Index, IndexMut},
    path::Path,
};

/// A kind of thing.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// The name that players see.
    pub name: String,
    /// Shown under its name.
    #[serde(default)]
    pub description: String,
    /// What it costs in gold. Without a price it cannot be bought or sold.
    pub price: Option<u32>,
    /// What happens when it is used. With none, it cannot be.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Whether using it uses it up.
    #[serde(default)]
    pub consumable: bool,
    /// It cannot be used or worn unless this holds.
    pub when: Option<Condition>,
    /// Where it is worn, if it can be.
    pub slot: Option<Slot>,
    /// The dice that a blow with it does, such as 1d8.
    pub damage: Option<Roll>,
    /// Makes it strike from afar, with one of the `missiles` in `miniatures.ron`.
    #[schemars(extend("x-id" = "Missile"))]
    pub missile: Option<String>,
    /// What it adds to its wearer's armour.
    #[serde(default)]
    pub protection: i32,
    /// Its model. Without one, a keyword in its id finds one.
    #[schemars(extend("x-asset" = AssetPath::MODELS))]
    pub model: Option<AssetPath>,
    /// Its type of armour. Without one, a type's name in its id finds one.
    #[schemars(extend("x-id" = "Armour"))]
    pub armour: Option<String>,
    /// A colour such as #d09a78 that multiplies its model's. Armour tints its wearer with this too.
    pub colour: Option<Colour>,
}

impl Item {
    /// The item that stands for `gear` when it has no record, so that it can go in the pack.
    pub(crate) fn standing_for(gear: &Gear, slot: Slot) -> Self {
        let words = match gear {
            Gear::Model(path) => {
                Path::new(path.as_str()).file_stem().unwrap_or_default().to_string_lossy()
            }
            Gear::Item(id) => id.as_str().into(),
        };
        Self { name: words.replace(['-', '_'], " "), slot: Some(slot), ..Self::default() }
    }
}

/// A place on the body.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
pub enum Slot {
    /// The right hand.
    #[serde(alias = "weapon")]
    Weapon,
    /// The left hand.
    #[serde(alias = "shield")]
    Shield,
    /// The head.
    #[serde(alias = "helm")]
    Helm,
    /// The torso.
    #[serde(alias = "armour")]
    Armour,
}

impl Slot {
    /// Every slot.
    pub const ALL: [Self; 4] = [Self::Weapon, Self::Shield, Self::Helm, Self::Armour];

    /// The name of its field in [`Equipment`].
    pub fn name(self) -> &'static str {
        match self {
            Self::Weapon => "weapon",
            Self::Shield => "shield",
            Self::Helm => "helm",
            Self::Armour => "armour",
        }
    }
}

/// Something in a slot. It is typed as the path of a model, or else as an id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Gear {
    /// Just a model.
    Model(AssetPath),
    /// An item, or any id that holds a keyword.
    Item(ItemId),
}

impl Gear {
    /// The gear that the pack calls `id`.
    pub fn of_pack(id: &ItemId) -> Self {
        Self::try_from(id.to_string()).unwrap_or_else(|_| Self::Item(id.clone()))
    }

    /// What the pack calls it.
    pub fn id(&self) -> ItemId {
        match self {
            Self::Model(path) => path.as_str().into(),
            Self::Item(id) => id.clone(),
        }
    }
}

typed_as_text!(Gear, "x-id": "Item");

impl TryFrom<String> for Gear {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let lower_case = typed.to_ascii_lowercase();
        if lower_case.ends_with(".glb") || lower_case.ends_with(".gltf") {
            return typed.try_into().map(Self::Model);
        }
        Ok(Self::Item(typed.as_str().into()))
    }
}

impl From<Gear> for String {
    fn from(gear: Gear) -> Self {
        gear.to_string()
    }
}

impl fmt::Display for Gear {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Gear::Model(path) => path.fmt(formatter),
            Gear::Item(id) => id.fmt(formatter),
        }
    }
}

/// What is in each slot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Equipment {
    /// What is in the right hand.
    weapon: Option<Gear>,
    /// What is in the left hand.
    shield: Option<Gear>,
    /// What is on the head.
    helm: Option<Gear>,
    /// What is on the torso.
    armour: Option<Gear>,
}

impl Equipment {
    /// The slots that hold something.
    pub fn worn(&self) -> impl Iterator<Item = (Slot, &Gear)> {
        Slot::ALL.into_iter().filter_map(|slot| Some((slot, self[slot].as_ref()?)))
    }
}

impl Index<Slot> for Equipment {
    type Output = Option<Gear>;

    fn index(&self, slot: Slot) -> &Option<Gear> {
        [&self.weapon, &self.shield, &self.helm, &self.armour][slot as usize]
    }
}

impl IndexMut<Slot> for Equipment {
    fn index_mut(&mut self, slot: Slot) -> &mut Option<Gear> {
        [&mut self.weapon, &mut self.shield, &mut self.helm, &mut self.armour][slot as usize]
    }
}
