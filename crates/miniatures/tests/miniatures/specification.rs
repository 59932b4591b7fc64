//! The glTF 2.0 specification, section by section, on one upright card.

use crate::files::{Folder, Glb};
use glam::{Vec2, Vec3};
use image::{ImageFormat, Rgba, RgbaImage};
use rushlight_content::{AssetPath, Campaign, Equipment, Gear, ModelStyle, Socket};
use rushlight_miniatures::{LeftOut, Model, ModelCache, Motion};
use serde_json::{Value, json};
use std::{io::Cursor, sync::Arc};

const CORNERS: [f32; 12] = [-0.3, 0.0, 0.0, 0.3, 0.0, 0.0, 0.3, 0.8, 0.0, -0.3, 0.8, 0.0];
const MESH: &str = "/meshes/0/primitives/0";
const UNLIT: &str = "KHR_materials_unlit";

/// It is made to measure, so nothing is moved to fit it.
fn card() -> Glb {
    let mut glb = Glb::of(&[]);
    let attributes = json!({
        "POSITION": glb.list("VEC3", &CORNERS),
        "NORMAL": glb.list("VEC3", &[0.0, 0.0, 1.0].repeat(4)),
        "TEXCOORD_0": glb.list("VEC2", &[0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0]),
    });
    let indices = glb.raw("SCALAR", 5121, 6, &[0, 1, 2, 0, 2, 3, 0, 0]);
    glb.push("meshes", json!({ "primitives": [{ "attributes": attributes, "indices": indices }] }));
    glb.push("nodes", json!({ "mesh": 0 }));
    glb.json["scenes"] = json!([{ "nodes": [0] }]);
    glb
}

impl Glb {
    fn at(&mut self, pointer: &str) -> &mut Value {
        self.json.pointer_mut(pointer).expect("a place in the file")
    }

    fn with_material(mut self, material: Value) -> Self {
        self.at(MESH)["material"] = json!(self.push("materials", material));
        self
    }

    /// Adds a texture, and returns a reference to it.
    fn texture(&mut self, picture: &RgbaImage, sampler: Value) -> Value {
        let mut png = Cursor::new(Vec::new());
        picture.write_to(&mut png, ImageFormat::Png).expect("a picture");
        let mut bytes = png.into_inner();
        bytes.resize(bytes.len().next_multiple_of(4), 0);
        let list = self.raw("SCALAR", 5121, bytes.len(), &bytes);
        let image = json!({ "bufferView": self.json["accessors"][list]["bufferView"], "mimeType": "image/png" });
        let texture = json!({ "source": self.push("images", image), "sampler": self.push("samplers", sampler) });
        json!({ "index": self.push("textures", texture) })
    }

    fn animate(&mut self, name: &str, path: &str, output: usize, interpolation: &str) {
        let input = self.raw("SCALAR", 5126, 1, &[0; 4]);
        let sampler = json!({ "input": input, "output": output, "interpolation": interpolation });
        let channels = json!([
            { "sampler": 0, "target": { "node": 0, "path": path } },
            { "sampler": 0, "target": { "path": "pointer" } },
        ]);
        self.push(
            "animations",
            json!({ "name": name, "samplers": [sampler], "channels": channels }),
        );
    }

    fn model(self) -> Arc<Model> {
        let figure = Folder::new().display(self.bytes(), &ModelStyle::default()).expect("a model");
        figure.pieces()[1].model.clone()
    }

    fn picture(self) -> RgbaImage {
        Folder::new().display(self.bytes(), &ModelStyle::default()).expect("a model").picture()
    }

    /// The colour a little left of the card's middle.
    fn colour(self) -> [u8; 4] {
        self.picture()[(70, 70)].0
    }

    #[track_caller]
    fn assert_height(self, expected: f32) {
        let height = self.model().bounds().1.y;
        assert!((height - expected).abs() < 1e-3, "{height}");
    }
}

fn unlit(base: Value) -> Value {
    json!({ "pbrMetallicRoughness": base, "extensions": { UNLIT: {} } })
}

/// Red on the left, and blue on the right.
fn halves() -> RgbaImage {
    RgbaImage::from_fn(2, 2, |x, _| Rgba(if x == 0 { [255, 0, 0, 255] } else { [0, 0, 255, 255] }))
}

#[test]
fn text_files_read_as_binary_ones_do_however_they_are_saved() {
    let folder = Folder::new();
    let glb = card();
    let (mut json, blob) = glb.clone().parts();
    json["buffers"][0]["uri"] = json!("the%20card.bin");
    folder.write("the card.bin", blob);
    let text = serde_json::to_string_pretty(&json).unwrap();
    let utf16 = format!("\u{feff}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [text.into_bytes(), utf16] {
        assert!(
            folder.display(bytes, &ModelStyle::default()).unwrap().picture()
                == glb.clone().picture()
        );
    }
}

#[test]
fn empty_scenes_and_meshes_are_passed_over_and_a_file_needs_no_scene() {
    for scenes in [json!([{ "name": "Empty" }, { "nodes": [0] }]), json!([])] {
        let mut glb = card();
        glb.json["scenes"] = scenes;
        glb.at("/meshes/0/primitives").as_array_mut().unwrap().push(json!({ "attributes": {} }));
        glb.assert_height(0.8);
    }
}

#[test]
fn strips_and_fans_fill_the_same_card_and_points_and_lines_are_named() {
    for (mode, indices) in [(5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])] {
        let mut glb = card();
        glb.at(MESH)["indices"] = json!(glb.raw("SCALAR", 5121, 4, &indices));
        glb.at(MESH)["mode"] = json!(mode);
        assert!(glb.picture() == card().picture(), "mode {mode}");
    }
    for (mode, name) in [(0, "points"), (1, "lines"), (2, "lines"), (3, "lines")] {
        let mut glb = card();
        let mut other = glb.at(MESH).clone();
        other["mode"] = json!(mode);
        glb.at("/meshes/0/primitives").as_array_mut().unwrap().push(other);
        assert_eq!(glb.model().left_out, [LeftOut::Visible(name.to_owned())].into());
    }
}

#[test]
fn accessors_may_be_sparse_quantised_or_interleaved() {
    let mut sparse = card();
    let rows = sparse.raw("SCALAR", 5121, 1, &[2, 0, 0, 0]);
    let values = sparse.list("VEC3", &[0.3, 0.9, 0.0]);
    sparse.at("/accessors/0")["sparse"] = json!({
        "count": 1, "indices": { "bufferView": rows, "componentType": 5121 }, "values": { "bufferView": values },
    });
    sparse.assert_height(0.9);

    let mut packed = card();
    let short = |number: &f32| ((number * 32767.0) as i16).to_le_bytes();
    let rows = CORNERS.chunks(3).flat_map(|row| row.iter().chain(&[9.0]).flat_map(short));
    let list = packed.raw("VEC3", 5122, 4, &Vec::from_iter(rows));
    packed.json["accessors"][list]["normalized"] = json!(true);
    packed.json["bufferViews"][list]["byteStride"] = json!(8);
    packed.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
    packed.at(MESH)["attributes"]["POSITION"] = json!(list);
    packed.assert_height(0.8);
}

#[test]
fn morph_weights_come_from_the_clip_or_the_node_or_the_mesh() {
    let mut glb = card();
    let taller = glb.list("VEC3", &[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.2, 0.0, 0.0, 0.2, 0.0]);
    let zeros = glb.push("accessors", json!({ "componentType": 5126, "count": 4, "type": "VEC3" }));
    glb.at(MESH)["targets"] = json!([{ "POSITION": zeros }, { "POSITION": taller }]);
    glb.clone().assert_height(0.8);
    glb.at("/meshes/0")["weights"] = json!([1.0, 0.25]);
    glb.clone().assert_height(0.85);
    glb.at("/nodes/0")["weights"] = json!([1.0, 0.5]);
    glb.clone().assert_height(0.9);
    let weights = [9.0f32, 9.0, 0.0, 0.75, 9.0, 9.0].map(f32::to_le_bytes);
    let output = glb.raw("SCALAR", 5126, 6, weights.as_flattened());
    glb.animate("Idle", "weights", output, "CUBICSPLINE");
    glb.assert_height(0.95);
}

#[test]
fn a_skin_takes_every_set_of_joints_and_ignores_its_meshs_own_place() {
    let mut glb = card();
    let joints =
        [1.0, 1.25].map(|height| glb.push("nodes", json!({ "scale": [1.0, height, 1.0] })));
    *glb.at("/nodes/0") = json!({ "mesh": 0, "skin": 0, "scale": [9, 9, 9] });
    glb.push("skins", json!({ "joints": joints }));
    for set in 0..2 {
        let indices = glb.raw("VEC4", 5121, 4, &[set; 16]);
        let weights = glb.raw("VEC4", 5121, 4, &[127, 0, 0, 0].repeat(4));
        glb.json["accessors"][weights]["normalized"] = json!(true);
        glb.at(MESH)["attributes"][format!("JOINTS_{set}")] = json!(indices);
        glb.at(MESH)["attributes"][format!("WEIGHTS_{set}")] = json!(weights);
    }
    glb.assert_height(0.9);
}

#[test]
fn an_idle_clip_is_found_however_it_is_decorated() {
    for name in ["idle", "Armature|Idle", "Man_Idle", "IdleLoop", "Armature|Idle|BaseLayer"] {
        let mut glb = card();
        for (name, height) in [("Walk", 0.9), ("Sitting_On_The_Floor_Idle", 0.95), (name, 1.125)] {
            let output = glb.list("VEC3", &[1.0, height, 1.0]);
            glb.animate(name, "scale", output, "STEP");
        }
        glb.assert_height(0.9);
    }
}

#[test]
fn a_rotation_may_be_whole_numbers_and_a_scale_zero() {
    let mut glb = card();
    let quarter_turn = [0, 23170, 0, 23170i16].map(i16::to_le_bytes);
    let output = glb.raw("VEC4", 5122, 1, quarter_turn.as_flattened());
    glb.json["accessors"][output]["normalized"] = json!(true);
    glb.animate("Idle", "rotation", output, "LINEAR");
    let hidden =
        glb.push("nodes", json!({ "mesh": 0, "scale": [0, 0, 0], "translation": [50, 0, 0] }));
    glb.json["scenes"][0]["nodes"] = json!([0, hidden]);
    assert!(glb.model().bounds().1.abs_diff_eq(Vec3::new(0.0, 0.8, 0.3), 1e-3));
}

#[test]
fn a_back_face_is_lit_as_a_front_or_not_drawn_and_a_mirror_changes_neither() {
    let turned = |node: Value, is_two_sided| {
        let mut glb = card().with_material(json!({ "doubleSided": is_two_sided }));
        *glb.at("/nodes/0") = node;
        glb.colour()
    };
    let front = card().colour();
    let away = json!({ "mesh": 0, "rotation": [0, 1, 0, 0] });
    assert_eq!(turned(away.clone(), true), front);
    assert_eq!(turned(away, false), [0; 4]);
    assert_eq!(turned(json!({ "mesh": 0, "scale": [-1, 1, 1] }), false), front);
}

#[test]
fn materials_glow_blend_cut_out_and_go_unlit() {
    let black = json!({ "baseColorFactor": [0, 0, 0, 1] });
    let faint = |mode: &str, cutoff: f32| {
        let mut material = unlit(json!({ "baseColorFactor": [1, 0, 0, 0.4] }));
        material["alphaMode"] = json!(mode);
        material["alphaCutoff"] = json!(cutoff);
        material
    };
    let strength = json!({ "KHR_materials_emissive_strength": { "emissiveStrength": 2 } });
    let older = json!({ UNLIT: {}, "KHR_materials_pbrSpecularGlossiness": { "diffuseFactor": [0, 1, 0, 1] } });
    for (material, colour) in [
        (unlit(json!({ "baseColorFactor": [0.5, 0, 1, 1] })), [188, 0, 255, 255]),
        (
            json!({ "pbrMetallicRoughness": black, "emissiveFactor": [1, 0.5, 0] }),
            [255, 188, 0, 255],
        ),
        (
            json!({ "pbrMetallicRoughness": black, "emissiveFactor": [0.25, 0, 0], "extensions": strength }),
            [188, 0, 0, 255],
        ),
        (json!({ "extensions": older }), [0, 255, 0, 255]),
        (faint("OPAQUE", 0.5), [255, 0, 0, 255]),
        (faint("MASK", 0.3), [255, 0, 0, 255]),
        (faint("MASK", 0.5), [0; 4]),
        (faint("BLEND", 0.5), [255, 0, 0, 102]),
    ] {
        assert_eq!(card().with_material(material.clone()).colour(), colour, "{material}");
    }
}

#[test]
fn a_glow_has_a_texture_and_coordinates_of_its_own() {
    let mut glb = card();
    let mut texture = glb.texture(&halves(), json!({ "magFilter": 9728 }));
    texture["texCoord"] = json!(1);
    glb.at(MESH)["attributes"]["TEXCOORD_1"] = json!(glb.list("VEC2", &[0.75; 8]));
    let black = json!({ "baseColorFactor": [0, 0, 0, 1] });
    let material = json!({ "pbrMetallicRoughness": black, "emissiveFactor": [1, 1, 1], "emissiveTexture": texture });
    assert_eq!(glb.with_material(material).colour(), [0, 0, 255, 255]);
}

#[test]
fn samplers_wrap_and_filter_as_they_say() {
    let colour_at = |u: f32, sampler: Value| {
        let mut glb = card();
        let mut texture = glb.texture(&halves(), sampler);
        texture["extensions"] =
            json!({ "KHR_texture_transform": { "scale": [0, 0], "offset": [u, 0.5] } });
        glb.with_material(unlit(json!({ "baseColorTexture": texture }))).colour()
    };
    let red = [255, 0, 0, 255];
    let blue = [0, 0, 255, 255];
    for (wrap, colours) in [(10497, [red, blue]), (33648, [blue, red]), (33071, [blue, blue])] {
        assert_eq!([1.25, 1.75].map(|u| colour_at(u, json!({ "wrapS": wrap }))), colours, "{wrap}");
    }
    assert_eq!(colour_at(0.45, json!({ "magFilter": 9728 })), red);
    assert_eq!(colour_at(0.45, json!({ "magFilter": 9729 })), [153, 0, 102, 255]);
}

#[test]
fn fine_detail_blurs_to_an_even_colour() {
    let mut glb = card();
    let checks =
        RgbaImage::from_fn(1024, 1024, |x, y| Rgba([((x + y) % 2 * 255) as u8, 0, 0, 255]));
    let texture = glb.texture(&checks, json!({}));
    let picture = glb.with_material(unlit(json!({ "baseColorTexture": texture }))).picture();
    assert!((65..95).all(|x| picture[(x, 70)].0 == [188, 0, 0, 255]));
}

#[test]
fn check_names_what_is_not_drawn_and_what_would_not_be_exported() {
    let folder = Folder::new();
    let mut glb = card()
        .with_material(json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }));
    glb.push("images", json!({ "uri": "../source/skin.png" }));
    glb.push("textures", json!({ "source": 0 }));
    glb.json["extensionsUsed"] = json!(["KHR_materials_transmission", "KHR_materials_ior", UNLIT]);
    folder.write("assets/models/a.glb", glb.bytes());
    folder.write("assets/source/skin.png", "");
    halves().save(folder.root().join("assets/source/skin.png")).unwrap();
    folder.write("data/items.ron", r#"{"a": (name: "a", model: "assets/models/a.glb")}"#);
    let problems = ModelCache::new(folder.root()).check(&Campaign::load(folder.root()));
    assert_eq!(
        Vec::from_iter(
            problems.iter().map(|problem| (problem.is_error(), problem.message.as_str()))
        ),
        [
            (
                true,
                "the model needs `assets/source/skin.png`, which would be left out of an exported game"
            ),
            (false, "the model is drawn without the extension KHR_materials_transmission"),
        ]
    );
}

#[test]
fn a_model_plays_each_of_its_own_clips_and_holds_its_fall() {
    let mut glb = card();
    for (name, height) in
        [("Idle", 1.0), ("Run_Fast", 1.1), ("1H_Melee_Chop", 1.2), ("Death_A", 0.5)]
    {
        let input = glb.raw("SCALAR", 5126, 2, [0.0f32, 1.0].map(f32::to_le_bytes).as_flattened());
        let output = glb.list("VEC3", &[1.0, 1.0, 1.0, 1.0, height, 1.0]);
        let channel = json!({ "sampler": 0, "target": { "node": 0, "path": "scale" } });
        glb.push("animations", json!({ "name": name, "samplers": [{ "input": input, "output": output }], "channels": [channel] }));
    }
    let folder = Folder::new();
    folder.write("assets/card.glb", glb.bytes());
    let campaign = folder.campaign();
    let model = AssetPath::try_from("assets/card.glb".to_owned()).ok();
    let mut models = ModelCache::new(folder.root()).animated();
    let mut height_after = |swings: bool, is_moving: bool, is_down: bool, seconds: f32| {
        let mut motion = Motion::default();
        motion.advance(Vec2::Y, is_moving, is_down, 0.0);
        if swings {
            motion.swing();
        }
        motion.advance(Vec2::Y, is_moving, is_down, seconds);
        let figure = models.figure(&campaign, model.as_ref(), &Default::default(), &motion);
        (figure.body().unwrap().model.bounds().1.y / 0.8 * 20.0).round() / 20.0
    };
    assert_eq!(height_after(false, false, false, 0.5), 1.0);
    assert_eq!(height_after(false, true, false, 0.52), 1.05);
    assert_eq!(height_after(true, false, false, 0.52), 1.1);
    assert_eq!(height_after(true, false, false, 1.5), 1.0);
    assert_eq!(height_after(false, false, true, 9.0), 0.5);
}

#[test]
fn a_hand_bone_holds_gear_unless_there_is_a_socket() {
    let weapon_height = |names: &[&str]| {
        let mut glb = card();
        for (index, name) in names.iter().enumerate() {
            let node = glb.push(
                "nodes",
                json!({ "name": name, "translation": [0.0, 0.125 * (index + 1) as f32, 0.0] }),
            );
            glb.at("/scenes/0/nodes").as_array_mut().unwrap().push(json!(node));
        }
        glb.model().socket(Socket::Weapon).y
    };
    for hand in ["hand.r", "Hand_R", "mixamorig:RightHand"] {
        assert_eq!(weapon_height(&[hand]), 0.125, "{hand}");
        assert_eq!(weapon_height(&[hand, "socket-weapon"]), 0.25);
        assert_eq!(weapon_height(&["socket-weapon", hand]), 0.125);
    }
    assert_eq!(weapon_height(&["handIK.r", "hand.l"]), 0.45);
}

#[test]
fn gear_turns_with_the_hand_that_holds_it() {
    let mut glb = card();
    let half = std::f32::consts::FRAC_1_SQRT_2;
    let hand = glb.push("nodes", json!({ "name": "hand.r", "rotation": [0.0, half, 0.0, half] }));
    glb.at("/scenes/0/nodes").as_array_mut().unwrap().push(json!(hand));
    let input = glb.raw("SCALAR", 5126, 2, [0.0f32, 1.0].map(f32::to_le_bytes).as_flattened());
    // From the hand's rest to a quarter turn more, round the model's x.
    let output = glb.list("VEC4", &[0.0, half, 0.0, half, 0.5, 0.5, 0.5, 0.5]);
    let channel = json!({ "sampler": 0, "target": { "node": hand, "path": "rotation" } });
    let sampler = json!({ "input": input, "output": output });
    glb.push(
        "animations",
        json!({ "name": "Death", "samplers": [sampler], "channels": [channel] }),
    );
    let folder = Folder::new();
    folder.write("assets/card.glb", glb.bytes());
    folder.write("data/miniatures.ron", r#"Miniatures(keywords: {"stick": "assets/card.glb"})"#);
    let campaign = folder.campaign();
    let model = AssetPath::try_from("assets/card.glb".to_owned()).ok();
    let mut gear = Equipment::default();
    gear[Socket::Weapon] = Gear::try_from("stick".to_owned()).ok();
    let mut models = ModelCache::new(folder.root()).animated();
    let mut pointing = |is_down| {
        let mut motion = Motion::default();
        for seconds in [0.0, 2.0] {
            motion.advance(Vec2::Y, false, is_down, seconds);
        }
        let figure = models.figure(&campaign, model.as_ref(), &gear, &motion);
        figure.pieces()[2].placement.transform_vector3(Vec3::Y)
    };
    assert!(pointing(false).abs_diff_eq(Vec3::Y, 0.05));
    assert!(pointing(true).abs_diff_eq(Vec3::Z, 0.05));
}
