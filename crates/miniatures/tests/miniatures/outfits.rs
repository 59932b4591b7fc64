//! Figures with equipment, and models that change under a running game.

use crate::files::{BLUE, Folder, GREEN, Glb, RED, WHITE, middle_of};
use glam::Vec2;
use image::RgbaImage;
use rushlight_content::{Appearance, AssetPath, Colour, Equipment, Gear, Socket};
use rushlight_miniatures::{Body, Figure, ModelCache, Motion};
use serde_json::json;

const TABLES: &str = r##"Miniatures(
    keywords: {"sword": "assets/white.glb", "greatsword": "assets/green.glb", "helm": "assets/green.glb"},
    armour: {"plate": (colour: "#000000", strength: 0.75)},
)"##;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("assets/doll.glb", Glb::doll(1.0).bytes());
    for (name, colour) in [("green", GREEN), ("white", WHITE)] {
        folder.write(
            &format!("assets/{name}.glb"),
            Glb::of(&[("", [-0.05; 3], [0.05, 0.3, 0.15], colour)]).bytes(),
        );
    }
    folder.write("data/miniatures.ron", TABLES);
    folder
}

fn dressed(
    models: &mut ModelCache,
    folder: &Folder,
    slot: Socket,
    gear: &str,
    facing: Vec2,
) -> Figure {
    let mut equipment = Equipment::default();
    equipment[slot] = Gear::try_from(gear.to_owned()).ok();
    let doll = AssetPath::try_from("assets/doll.glb".to_owned()).ok();
    models.figure(&folder.campaign(), doll.as_ref(), &equipment, &Motion::new(facing, 0.0))
}

fn picture(folder: &Folder, slot: Socket, gear: &str, facing: Vec2) -> RgbaImage {
    dressed(&mut ModelCache::new(folder.root()), folder, slot, gear, facing).picture()
}

#[test]
fn the_right_hand_holds_the_weapon_that_the_longest_keyword_finds() {
    let folder = folder();
    let across = |slot, gear, facing| {
        middle_of(&picture(&folder, slot, gear, facing), GREEN).map(|(x, _)| x < 80)
    };
    assert_eq!(across(Socket::Weapon, "rusty-greatsword", Vec2::Y), Some(true));
    assert_eq!(across(Socket::Weapon, "rusty-greatsword", -Vec2::Y), Some(false));
    assert_eq!(across(Socket::Shield, "assets/green.glb", Vec2::Y), Some(false));
    assert_eq!(across(Socket::Weapon, "rusty-sword", Vec2::Y), None);
}

#[test]
fn a_model_or_the_table_may_place_a_socket() {
    let folder = folder();
    let mut doll = Glb::doll(1.0);
    doll.push("nodes", json!({ "name": "socket-weapon", "translation": [1.4, 1.5, 1.0] }));
    doll.json["scenes"][0]["nodes"] = json!([0, 1, 2]);
    folder.write("assets/doll.glb", doll.bytes());
    let across =
        || middle_of(&picture(&folder, Socket::Weapon, "greatsword", Vec2::Y), GREEN).unwrap().0;
    assert!(across() > 110);
    let style = r#"Miniatures(models: {"assets/doll.glb": (sockets: {Weapon: (0.4, 0.5, 0.0)})},"#;
    folder.write("data/miniatures.ron", TABLES.replace("Miniatures(", style));
    assert!(across() < 50);
}

#[test]
fn armour_tints_the_figure_and_keeps_its_colours_apart() {
    let folder = folder();
    let [bare, armoured] = ["assets/white.glb", "old-plate"]
        .map(|gear| picture(&folder, Socket::Armour, gear, Vec2::Y));
    for (channel, colour) in [(0, RED), (2, BLUE)] {
        let at = middle_of(&bare, colour).unwrap();
        let share = f32::from(armoured[at].0[channel]) / f32::from(bare[at].0[channel]);
        assert!((0.5..0.6).contains(&share) && armoured[at].0[1] == 0, "{share}");
    }
}

#[test]
fn a_helm_takes_the_place_of_headwear() {
    let folder = folder();
    let mut doll = Glb::doll(1.0);
    doll.json["nodes"][1]["name"] = json!("headwear");
    folder.write("assets/doll.glb", doll.bytes());
    assert!(middle_of(&picture(&folder, Socket::Shield, "helm", Vec2::Y), RED).is_some());
    assert!(middle_of(&picture(&folder, Socket::Helm, "helm", Vec2::Y), RED).is_none());
}

#[test]
fn a_spoilt_or_removed_model_gives_a_pawn_and_a_problem_until_it_is_mended() {
    let folder = folder();
    let mut models = ModelCache::new(folder.root());
    let mut look = || {
        models.forget(|_| true);
        let picture = dressed(&mut models, &folder, Socket::Weapon, "sword", Vec2::Y).picture();
        (picture[(80, 80)].0[3], middle_of(&picture, RED).is_some(), models.problems().len())
    };
    folder.write("assets/doll.glb", "junk");
    assert_eq!(look(), (255, false, 1));
    std::fs::remove_file(folder.root().join("assets/doll.glb")).unwrap();
    assert_eq!(look(), (255, false, 1));
    folder.write("assets/doll.glb", Glb::doll(1.0).bytes());
    assert_eq!(look(), (255, true, 0));
}

#[test]
fn a_flat_picture_stands_on_the_pedestal_or_fills_a_portrait() {
    let folder = folder();
    let halves = RgbaImage::from_fn(40, 40, |_, y| {
        image::Rgba(if y < 20 { [255, 0, 0, 255] } else { [0, 0, 255, 255] })
    });
    halves.save(folder.root().join("assets/flat.png")).unwrap();
    let campaign = folder.campaign();
    let path = AssetPath::try_from("assets/flat.png".to_owned()).unwrap();
    let mut models = ModelCache::new(folder.root());
    let standee = models
        .figure(&campaign, Some(&path), &Equipment::default(), &Motion::new(Vec2::X, 0.0))
        .picture();
    assert_eq!(standee[(50, 50)].0, [255, 0, 0, 255]);
    let portrait = models.picture(&campaign, &path).unwrap().picture();
    assert_eq!([portrait[(3, 3)].0, portrait[(156, 156)].0], [[255, 0, 0, 255], [0, 0, 255, 255]]);
}

#[test]
fn an_appearance_repaints_a_part_or_a_colour_and_sets_a_size() {
    let folder = folder();
    let parts = [
        ("Cape", [-0.2, 0.0, -0.1], [0.2, 0.4, 0.1], RED),
        ("Head", [-0.2, 0.4, -0.1], [0.2, 0.8, 0.1], BLUE),
    ];
    folder.write("assets/two.glb", Glb::of(&parts).bytes());
    let (campaign, model) =
        (folder.campaign(), AssetPath::try_from("assets/two.glb".to_owned()).ok());
    let mut models = ModelCache::new(folder.root());
    let mut shown = |key: &str| {
        let appearance =
            Appearance { size: 2.0, colours: [(key.to_owned(), Colour([0, 255, 0]))].into() };
        let body = Body { model: model.as_ref(), appearance: Some(&appearance) };
        assert_eq!(
            ModelCache::sprite_size(&campaign, body),
            2.0 * ModelCache::sprite_size(&campaign, model.as_ref())
        );
        let picture =
            models.figure(&campaign, body, &Equipment::default(), &Motion::default()).picture();
        [RED, GREEN, BLUE].map(|colour| middle_of(&picture, colour).is_some())
    };
    assert_eq!(shown("Cape"), [false, true, true]);
    assert_eq!(shown("#0000ff"), [true, true, false]);
    for unknown in ["Cloak", "#ff00ff"] {
        let appearance =
            Appearance { size: 1.0, colours: [(unknown.to_owned(), Colour([0; 3]))].into() };
        let body = Body { model: model.as_ref(), appearance: Some(&appearance) };
        let mut models = ModelCache::new(folder.root());
        models.figure(&campaign, body, &Equipment::default(), &Motion::default());
        assert!(models.problems()[0].message.contains(unknown), "{:?}", models.problems());
    }
}
