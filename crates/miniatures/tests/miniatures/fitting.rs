//! One model on the pedestal.

use crate::files::{BLUE, Folder, GREEN, Glb, RED, WHITE, middle_of};
use image::{Rgba, RgbaImage};
use rushlight_content::ModelStyle;
use serde_json::{Value, json};

fn picture(glb: Glb, style: &ModelStyle) -> Result<RgbaImage, String> {
    Ok(Folder::new().display(glb.bytes(), style)?.picture())
}

#[test]
fn red_is_on_top_corners_are_clear_and_edges_are_smooth_with_no_dark_fringe() {
    let picture = picture(Glb::doll(1.0), &ModelStyle::default()).unwrap();
    let red = middle_of(&picture, RED).unwrap();
    let blue = middle_of(&picture, BLUE).unwrap();
    assert!(red.1 + 30 < blue.1 && red.0.abs_diff(80) < 2, "{red:?} {blue:?}");
    assert_eq!(
        (picture.dimensions(), picture[(0, 0)].0[3], picture[(159, 159)].0[3]),
        ((160, 160), 0, 0)
    );
    let edge: Vec<_> = picture
        .enumerate_pixels()
        .filter(|&(_, y, pixel)| y < 60 && (1..255).contains(&pixel.0[3]))
        .collect();
    assert!(edge.len() > 20 && edge.iter().all(|(.., pixel)| pixel.0[0] > 150));
}

#[test]
fn a_model_of_any_size_is_fitted_alike() {
    let head =
        |size| middle_of(&picture(Glb::doll(size), &ModelStyle::default()).unwrap(), RED).unwrap();
    assert_eq!([head(0.001), head(5000.0)], [head(1.0); 2]);
}

#[test]
fn a_named_part_can_be_hidden_and_a_wrong_name_gets_a_hint() {
    let mut style = ModelStyle { hide: vec!["head".to_owned()], ..ModelStyle::default() };
    assert_eq!(middle_of(&picture(Glb::doll(1.0), &style).unwrap(), RED), None);
    style.hide = vec!["hed".to_owned()];
    assert_eq!(
        picture(Glb::doll(1.0), &style).unwrap_err(),
        "the model has no part `hed`; did you mean `head`?"
    );
}

#[test]
fn a_skinned_mesh_follows_its_joints_into_the_idle_pose() {
    let mut glb = Glb::doll(1.0);
    let joint = glb.push("nodes", json!({ "name": "neck" }));
    glb.json["scenes"][0]["nodes"] = json!([0, 1, joint]);
    glb.json["nodes"][1]["skin"] = json!(glb.push("skins", json!({ "joints": [joint] })));
    let bones = glb.raw("VEC4", 5121, 36, &[0; 144]);
    let weights = glb.list("VEC4", &[1.0, 0.0, 0.0, 0.0].repeat(36));
    glb.json["meshes"][1]["primitives"][0]["attributes"]["JOINTS_0"] = json!(bones);
    glb.json["meshes"][1]["primitives"][0]["attributes"]["WEIGHTS_0"] = json!(weights);
    let sampler = json!({ "input": glb.raw("SCALAR", 5126, 1, &[0; 4]), "output": glb.list("VEC3", &[0.0, -1.0, 0.0]) });
    let channel = json!({ "sampler": 0, "target": { "node": joint, "path": "translation" } });
    glb.push("animations", json!({ "name": "Idle", "samplers": [sampler], "channels": [channel] }));
    let picture = picture(glb, &ModelStyle::default()).unwrap();
    assert!(middle_of(&picture, RED).unwrap().1 > middle_of(&picture, BLUE).unwrap().1);
}

#[test]
fn a_texture_beside_the_model_is_found_or_named() {
    let mut glb = Glb::of(&[("box", [0.0; 3], [1.0; 3], WHITE)]);
    glb.push("images", json!({ "uri": "my%20paint/green.png" }));
    glb.push("textures", json!({ "source": 0 }));
    glb.push(
        "materials",
        json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }),
    );
    glb.json["meshes"][0]["primitives"][0]["material"] = json!(0);
    let folder = Folder::new();
    let display = || folder.display(glb.clone().bytes(), &ModelStyle::default());
    assert!(display().unwrap_err().starts_with("cannot read the model's `my paint/green.png`"));
    folder.write("my paint/green.png", "");
    RgbaImage::from_pixel(2, 2, Rgba([0, 255, 0, 255]))
        .save(folder.root().join("my paint/green.png"))
        .unwrap();
    assert!(middle_of(&display().unwrap().picture(), GREEN).is_some());
}

#[test]
fn an_unsupported_extension_is_named() {
    let mut glb = Glb::doll(1.0);
    glb.json["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    assert!(
        picture(glb, &ModelStyle::default())
            .unwrap_err()
            .contains("extension KHR_draco_mesh_compression")
    );
}

#[test]
fn any_one_wrong_value_or_a_cut_gives_a_picture_or_a_problem() {
    fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
        match value {
            Value::Array(list) => {
                list.iter().enumerate().for_each(|(i, v)| pointers(v, format!("{at}/{i}"), all))
            }
            Value::Object(map) => {
                map.iter().for_each(|(key, v)| pointers(v, format!("{at}/{key}"), all))
            }
            _ => all.push(at),
        }
    }
    let folder = Folder::new();
    let doll = Glb::doll(1.0);
    let mut all = Vec::new();
    pointers(&doll.json, String::new(), &mut all);
    let wrong = [json!(0), json!(3), json!(99), json!(5121), json!(u64::MAX), json!("MAT4")];
    let spoilt = all
        .iter()
        .flat_map(|pointer| wrong.iter().map(move |value| (pointer, value)))
        .map(|(pointer, value)| {
            let mut glb = doll.clone();
            *glb.json.pointer_mut(pointer).unwrap() = value.clone();
            glb.bytes()
        });
    let cut = (0..40).map(|length| doll.clone().bytes()[..length].to_vec());
    let refused = spoilt
        .chain(cut)
        .filter(|bytes| folder.display(bytes.clone(), &ModelStyle::default()).is_err());
    assert!(refused.count() > 150);
}
