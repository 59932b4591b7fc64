//! The pictures that are built into the game, so that a campaign with no art of its own has a whole HUD.

/// A built-in picture.
pub(crate) struct Art {
    pub(super) name: &'static str,
    pub(super) png: &'static [u8],
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

macro_rules! art {
    ($($name:ident = $file:literal),* $(,)?) => {
        $(pub(crate) static $name: Art =
            Art { name: $file, png: include_bytes!(concat!("../../art/", $file, ".png")) };)*

        #[cfg(test)]
        static ALL: &[&Art] = &[$(&$name),*];
    };
}

art! {
    TITLE = "title",
    WINDOW_ICON = "icon",

    BUTTON_LIT_FRAME = "frames/button-lit",
    BUTTON_FRAME = "frames/button",
    PANEL_FRAME = "frames/panel",
    PORTRAIT_LIT_FRAME = "frames/portrait-lit",
    PORTRAIT_FRAME = "frames/portrait",
    SHEET_FRAME = "frames/sheet",
    SLOT_LIT_FRAME = "frames/slot-lit",
    SLOT_FRAME = "frames/slot",

    AIM_CURSOR = "cursors/aim",
    ARROW_CURSOR = "cursors/arrow",
    ATTACK_CURSOR = "cursors/attack",
    TALK_CURSOR = "cursors/talk",
    TRAVEL_CURSOR = "cursors/travel",
    USE_CURSOR = "cursors/use",

    AI = "icons/ai",
    DISCOVERY = "icons/discovery",
    FALLEN = "icons/fallen",
    FOG = "icons/fog",
    GOLD = "icons/gold",
    INVENTORY = "icons/inventory",
    ITEM = "icons/item",
    JOURNAL = "icons/journal",
    LEVEL_UP = "icons/level-up",
    MENU = "icons/menu",
    MINUS = "icons/minus",
    MOON = "icons/moon",
    OPTIONS = "icons/options",
    PAUSE = "icons/pause",
    PLAY = "icons/play",
    PLUS = "icons/plus",
    REST = "icons/rest",
    SCENE_MAP = "icons/scene-map",
    SHEET = "icons/sheet",
    SLOT_ARMOUR = "icons/slot-armour",
    SLOT_HELM = "icons/slot-helm",
    SLOT_OTHER = "icons/slot-other",
    SLOT_SHIELD = "icons/slot-shield",
    SLOT_WEAPON = "icons/slot-weapon",
    SNEAK = "icons/sneak",
    SUN = "icons/sun",
    TRAPS = "icons/traps",
    WORLD_MAP = "icons/world-map",

    MAP_BUILDING = "map/building",
    MAP_CLOUD_1 = "map/cloud-1",
    MAP_CLOUD_2 = "map/cloud-2",
    MAP_CLOUD_3 = "map/cloud-3",
    MAP_COMPASS = "map/compass",
    MAP_DESERT_1 = "map/desert-1",
    MAP_DESERT_2 = "map/desert-2",
    MAP_DESERT_3 = "map/desert-3",
    MAP_DESERT = "map/desert",
    MAP_DUNGEON = "map/dungeon",
    MAP_FOREST_1 = "map/forest-1",
    MAP_FOREST_2 = "map/forest-2",
    MAP_FOREST_3 = "map/forest-3",
    MAP_FOREST = "map/forest",
    MAP_LOCK = "map/lock",
    MAP_MARSH_1 = "map/marsh-1",
    MAP_MARSH_2 = "map/marsh-2",
    MAP_MARSH_3 = "map/marsh-3",
    MAP_MARSH = "map/marsh",
    MAP_MEADOW_1 = "map/meadow-1",
    MAP_MEADOW_2 = "map/meadow-2",
    MAP_MEADOW_3 = "map/meadow-3",
    MAP_MEADOW = "map/meadow",
    MAP_MOUNTAIN_1 = "map/mountain-1",
    MAP_MOUNTAIN_2 = "map/mountain-2",
    MAP_MOUNTAIN_3 = "map/mountain-3",
    MAP_MOUNTAIN = "map/mountain",
    MAP_PARTY = "map/party",
    MAP_QUEST = "map/quest",
    MAP_ROOM = "map/room",
    MAP_SAVANNA_1 = "map/savanna-1",
    MAP_SAVANNA_2 = "map/savanna-2",
    MAP_SAVANNA_3 = "map/savanna-3",
    MAP_SAVANNA = "map/savanna",
    MAP_SETTLEMENT = "map/settlement",
    MAP_TUNDRA_1 = "map/tundra-1",
    MAP_TUNDRA_2 = "map/tundra-2",
    MAP_TUNDRA_3 = "map/tundra-3",
    MAP_TUNDRA = "map/tundra",
    MAP_ZONE = "map/zone",
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_theme_can_replace_every_picture_that_has_no_field_of_its_own() {
        let names = super::ALL.iter().map(|art| art.name);
        let names = names.filter(|name| name.starts_with("icons/") || name.starts_with("map/"));
        assert_eq!(Vec::from_iter(names), rushlight_content::Theme::PICTURES);
    }

    #[test]
    fn every_picture_can_be_read() {
        for art in super::ALL {
            assert!(image::load_from_memory(art.png).is_ok(), "{}", art.name);
        }
    }
}
