//! Sorts prefabs onto the palette's shelves.

use crate::paths::stem;
use std::path::Path;

/// The shelf of a prefab that is neither the kit's nor in a folder.
pub(super) const YOUR_OWN: &str = "Your own";

/// Each shelf, and the names of the kit's prefabs on it.
pub(super) const KIT_SHELVES: [(&str, &str); 9] = [
    (
        "Trees",
        "acacia beech birch cactus dead-tree fir-dark marsh-tree oak oak-old pine pine-snow willow",
    ),
    ("Plants", "bush crop-row fern flowers grass-tuft lily-pads log reeds stump toadstools"),
    ("Rocks", "boulder cave-mouth crag rock rubble standing-stone"),
    (
        "Buildings",
        "bridge chandlery cottage-thatch cottage-tile gatehouse hall inn lamp-tower stilt-hut tent tower",
    ),
    (
        "Village",
        "campfire cart fence fence-side haystack jetty-post lamp-post market-stall notice-board rowboat shrine signpost well woodpile",
    ),
    (
        "Furniture",
        "banner bar-counter barrel bed candles crates hearth ladder rug shelf stairs-up stool table throne weapon-rack",
    ),
    (
        "Dungeon",
        "altar bones brazier pillar pillar-broken portal sarcophagus spikes statue tomb-effigy urns",
    ),
    (
        "Objects",
        "chest door-iron door-iron-side door-wood door-wood-side ember hand-bell herb pouch spyglass",
    ),
    (
        "Wall blocks",
        "wall-cave wall-cave-crystals wall-cave-torch wall-crypt wall-crypt-niche wall-crypt-torch wall-keep wall-keep-torch wall-plaster wall-plaster-window",
    ),
];

/// A prefab in a folder of its own goes on a shelf that is named after that folder.
pub(super) fn shelf_of(prefab: &Path) -> String {
    let folder = prefab.parent().unwrap_or(prefab);
    if folder != Path::new("assets/prefabs") {
        return stem(folder);
    }
    let name = stem(prefab);
    let own = KIT_SHELVES.iter().find(|(_, names)| names.split(' ').any(|listed| listed == name));
    own.map_or(YOUR_OWN, |(shelf, _)| shelf).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_kits_prefabs_has_a_shelf_and_a_folder_makes_another() {
        for (path, _) in rushlight_kit::art().filter(|(path, _)| path.ends_with(".rgs")) {
            assert_ne!(shelf_of(path.as_ref()), YOUR_OWN, "{path}");
        }
        assert_eq!(shelf_of("assets/prefabs/mine/oak.rgs".as_ref()), "mine");
        assert_eq!(shelf_of("assets/prefabs/anvil.rgs".as_ref()), YOUR_OWN);
    }
}
