//! Things that can be carried and worn: `data/items.ron`, and what people have on.

use super::text_schema::typed_as_text;
use super::unique_keys;
use crate::{
    AbilityId, AssetPath, Bonus, Colour, Condition, DamageTypeId, Effect, ItemId, Roll, SlotId,
};
use indexmap::IndexMap;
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
    /// Its picture in the pack. Without one, its model is shown.
    #[schemars(extend("x-asset" = AssetPath::PICTURES))]
    pub icon: Option<AssetPath>,
    /// What it costs in gold. Without a price it cannot be bought or sold.
    pub price: Option<u32>,
    /// What happens in the story when it is used.
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// The ability that using it has, on a target that the player picks.
    pub ability: Option<AbilityId>,
    /// Whether using it uses it up.
    #[serde(default)]
    pub consumable: bool,
    /// It cannot be used or worn unless this holds.
    pub when: Option<Condition>,
    /// Where it is worn, if it can be.
    pub slot: Option<Slot>,
    /// The dice that a blow with it does, such as 1d8.
    pub damage: Option<Roll>,
    /// The type of that damage.
    pub damage_type: Option<DamageTypeId>,
    /// Makes it strike from afar, with one of the `missiles` in `miniatures.ron`.
    #[schemars(extend("x-id" = "Missile"))]
    pub missile: Option<String>,
    /// What it adds to its wearer's armour.
    #[serde(default)]
    pub protection: i32,
    /// What else it adds to its wearer.
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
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

/// Where something is worn.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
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
    /// One of the slots in `data/rules/slots.ron`. What is in it is not drawn on the figure.
    #[serde(alias = "extra")]
    Extra(SlotId),
}

impl Slot {
    /// Where what is in it is drawn, if it is.
    pub fn socket(&self) -> Option<Socket> {
        Socket::ALL.into_iter().find(|&socket| Self::from(socket) == *self)
    }

    /// The name under which it is typed in [`Equipment`].
    pub fn name(&self) -> &str {
        match self {
            Self::Extra(id) => id.as_str(),
            drawn => drawn.socket().map_or("", Socket::name),
        }
    }
}

impl From<Socket> for Slot {
    fn from(socket: Socket) -> Self {
        match socket {
            Socket::Weapon => Self::Weapon,
            Socket::Shield => Self::Shield,
            Socket::Helm => Self::Helm,
            Socket::Armour => Self::Armour,
        }
    }
}

/// A place on a figure at which gear is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[allow(missing_docs, reason = "each is named after its slot")]
pub enum Socket {
    #[serde(alias = "weapon")]
    Weapon,
    #[serde(alias = "shield")]
    Shield,
    #[serde(alias = "helm")]
    Helm,
    #[serde(alias = "armour")]
    Armour,
}

impl Socket {
    /// Every socket.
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
    /// What is in each of the campaign's own slots.
    #[serde(
        deserialize_with = "unique_keys::deserialize",
        skip_serializing_if = "IndexMap::is_empty"
    )]
    #[schemars(extend("x-key" = "Slot"))]
    extra: IndexMap<SlotId, Gear>,
}

impl Equipment {
    /// The slots that hold something.
    pub fn worn(&self) -> impl Iterator<Item = (Slot, &Gear)> {
        let extra = self.extra.iter().map(|(id, gear)| (Slot::Extra(id.clone()), gear));
        self.drawn().map(|(socket, gear)| (socket.into(), gear)).chain(extra)
    }

    /// The gear that is drawn on a figure, and where.
    pub fn drawn(&self) -> impl Iterator<Item = (Socket, &Gear)> {
        Socket::ALL.into_iter().filter_map(|socket| Some((socket, self[socket].as_ref()?)))
    }

    /// What is in a slot.
    pub fn get(&self, slot: &Slot) -> Option<&Gear> {
        match slot {
            Slot::Extra(id) => self.extra.get(id),
            drawn => self[drawn.socket()?].as_ref(),
        }
    }

    /// Fills a slot, or empties it.
    pub fn set(&mut self, slot: &Slot, gear: Option<Gear>) {
        match (slot, slot.socket(), gear) {
            (Slot::Extra(id), _, Some(gear)) => _ = self.extra.insert(id.clone(), gear),
            (Slot::Extra(id), _, None) => _ = self.extra.shift_remove(id),
            (_, Some(socket), gear) => self[socket] = gear,
            (_, None, _) => {}
        }
    }
}

impl Index<Socket> for Equipment {
    type Output = Option<Gear>;

    fn index(&self, socket: Socket) -> &Option<Gear> {
        [&self.weapon, &self.shield, &self.helm, &self.armour][socket as usize]
    }
}

impl IndexMut<Socket> for Equipment {
    fn index_mut(&mut self, socket: Socket) -> &mut Option<Gear> {
        [&mut self.weapon, &mut self.shield, &mut self.helm, &mut self.armour][socket as usize]
    }
}
