//! Things that can be carried and worn: `data/items.ron`, and what people have on.

use crate::{AssetPath, Colour, Condition, Effect, ItemId, Roll};
use serde::{Deserialize, Serialize};
use std::{
    fmt,
    ops::{Index, IndexMut},
};

/// A kind of thing.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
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
    /// It cannot be used or worn unless this holds.
    pub when: Option<Condition>,
    /// Whether using it uses it up.
    #[serde(default)]
    pub consumable: bool,
    /// Where it is worn, if it can be.
    pub slot: Option<Slot>,
    /// Its `.glb` model. Without one, a keyword in its id finds one.
    pub model: Option<AssetPath>,
    /// Its type of armour. Without one, a type's name in its id finds one.
    pub armour: Option<String>,
    /// Multiplies its model's colours. Armour tints its wearer with this too.
    pub colour: Option<Colour>,
    /// What a blow with it does.
    pub damage: Option<Roll>,
    /// Makes it strike from afar, with one of the `missiles` in `miniatures.ron`.
    pub missile: Option<String>,
    /// What it adds to its wearer's armour.
    #[serde(default)]
    pub protection: i32,
}

/// A place on the body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

/// Something in a slot. It is typed as a path that ends in `.glb`, or else as an id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Gear {
    /// Just a model.
    Model(AssetPath),
    /// An item, or any id that holds a keyword.
    Item(ItemId),
}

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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Equipment {
    weapon: Option<Gear>,
    shield: Option<Gear>,
    helm: Option<Gear>,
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
