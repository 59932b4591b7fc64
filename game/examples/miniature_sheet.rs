//! Draws `docs/pictures/miniatures.png`. `./dev art` runs this from the demo's folder.

use glam::vec2;
use image::{Rgba, RgbaImage, imageops};
use rushlight_content::{AssetPath, Campaign, Equipment, Gear, Socket};
use rushlight_miniatures::{ModelCache, Motion, studio::SPRITE_SIZE};
use std::{error::Error, path::Path};

const COLUMNS: u32 = 8;
const TABLE: Rgba<u8> = Rgba([58, 44, 34, 255]);

/// A figure, then its weapon, shield, helm and armour, with `-` for none.
const FIGURES: &str = "knight sword kite-shield, wizard staff, rogue dagger, king greatsword, princess rapier,
    knight mace shield helm mail, knight warhammer tower-shield great-helm plate, rogue bow - - leather,
    goblin dagger shield, hound, skeleton sword - horned-helm, minotaur warhammer, skirmisher bow, dragon,
    chandler, ferryman, reeve, innkeeper, smith, pedlar, priest, farmer, herbalist, eel-catcher, urchin, watchman";
const SPELLS: [&str; 3] = ["ember", "frost", "mend"];

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(".");
    let campaign = Campaign::load(root).campaign.ok_or("the demo has errors")?;
    let mut models = ModelCache::new(root);
    let mut figures = Vec::new();
    for entry in FIGURES.split(',') {
        let mut words = entry.split_whitespace();
        let model =
            AssetPath::try_from(format!("assets/models/{}.glb", words.next().unwrap_or_default()))?;
        let mut equipment = Equipment::default();
        for (slot, gear) in Socket::ALL.into_iter().zip(words).filter(|&(_, gear)| gear != "-") {
            equipment[slot] = Some(Gear::Item(gear.into()));
        }
        figures.push(models.figure(
            &campaign,
            Some(&model),
            &equipment,
            &Motion::new(vec2(0.3, 1.0), 0.0),
        ));
    }
    for spell in SPELLS {
        figures.extend(models.missile(&campaign, spell, vec2(1.0, 0.3), 0.0));
        figures.extend(models.burst(&campaign, spell, 0.4));
    }
    let rows = (figures.len() as u32).div_ceil(COLUMNS);
    let mut sheet = RgbaImage::from_pixel(COLUMNS * SPRITE_SIZE, rows * SPRITE_SIZE, TABLE);
    for (figure, index) in figures.iter().zip(0..) {
        let [x, y] = [index % COLUMNS, index / COLUMNS].map(|cell| i64::from(cell * SPRITE_SIZE));
        imageops::overlay(&mut sheet, &figure.picture(), x, y);
    }
    Ok(sheet.save("docs/pictures/miniatures.png")?)
}
