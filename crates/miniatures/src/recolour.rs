//! Repaints whatever has one colour, for a model that is all one mesh.

use crate::{Model, ModelError, Vertex, studio::to_linear};
use glam::{Vec3, Vec4Swizzles};
use rushlight_content::Colour;
use std::{cmp::Reverse, collections::BTreeMap};

/// How far apart two shades of one paint can be in their mix of red, green and blue.
const MOST_HUE_DIFFERENCE: f32 = 0.05;
/// How much lighter or darker a shade can be than the paint, as a factor.
const MOST_SHADING: f32 = 1.7;
const MOST_LISTED: usize = 8;

/// A colour to replace, and its replacement.
type Change = (Colour, Colour);

/// Those of `colours` that replace a colour, and those that are for a part by its name.
pub(crate) fn sort_out(colours: &[(String, Colour)]) -> (Vec<Change>, Vec<(String, Colour)>) {
    let mut shades = Vec::new();
    let mut parts = Vec::new();
    for (key, to) in colours {
        match Colour::try_from(key.clone()) {
            Ok(from) => shades.push((from, *to)),
            Err(_) => parts.push((key.clone(), *to)),
        }
    }
    (shades, parts)
}

/// Repaints a model in all its poses. It fails if the model has none of a colour that is to be replaced.
pub(crate) fn repaint_all(model: &mut Model, changes: &[Change]) -> Result<(), ModelError> {
    if changes.is_empty() {
        return Ok(());
    }
    let known = main_colours(model);
    model.each_pose(|pose| _ = repaint(pose, changes));
    match repaint(model, changes) {
        Some(missing) => Err(ModelError::no_such(
            "colour",
            &missing.to_string(),
            &Vec::from_iter(known.iter().map(String::as_str)),
        )),
        None => Ok(()),
    }
}

/// Gives the shades of each `from` colour the same shades of its `to`. Returns a `from` that nothing has.
fn repaint(model: &mut Model, changes: &[Change]) -> Option<Colour> {
    let linear =
        Vec::from_iter(changes.iter().map(|(from, to)| (to_linear(from.0), to_linear(to.0))));
    let mut is_used = vec![false; changes.len()];
    for vertex in model.parts.iter_mut().flat_map(|part| &mut part.vertices) {
        let own = vertex.colour.xyz();
        if let Some(index) = linear.iter().position(|(from, _)| is_shade_of(own, *from)) {
            let (from, to) = linear[index];
            vertex.colour = (to * brightness(own) / brightness(from)).extend(vertex.colour.w);
            is_used[index] = true;
        }
    }
    is_used.iter().position(|is_used| !is_used).map(|index| changes[index].0)
}

/// The colours that most of a model's corners have, as they would be typed.
fn main_colours(model: &Model) -> Vec<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    for Vertex { colour, .. } in model.parts.iter().flat_map(|part| &part.vertices) {
        *counts.entry(colour.xyz().to_array().map(to_byte)).or_default() += 1;
    }
    let mut colours = Vec::from_iter(counts);
    colours.sort_by_key(|(_, count)| Reverse(*count));
    let mut main: Vec<[u8; 3]> = Vec::new();
    for (colour, _) in colours {
        let is_new = !main.iter().any(|known| is_shade_of(to_linear(colour), to_linear(*known)));
        if is_new && main.len() < MOST_LISTED {
            main.push(colour);
        }
    }
    main.into_iter().map(|colour| Colour(colour).to_string()).collect()
}

fn is_shade_of(colour: Vec3, paint: Vec3) -> bool {
    let mix = |colour: Vec3| (colour + 0.002) / brightness(colour);
    let shading = brightness(colour) / brightness(paint);
    mix(colour).distance(mix(paint)) <= MOST_HUE_DIFFERENCE
        && (1.0 / MOST_SHADING..=MOST_SHADING).contains(&shading)
}

/// It is never zero, so that black has a mix too.
fn brightness(colour: Vec3) -> f32 {
    (colour + 0.002).element_sum()
}

/// A linear channel in sRGB.
fn to_byte(linear: f32) -> u8 {
    let curved =
        if linear <= 0.003_130_8 { linear * 12.92 } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 };
    (curved * 255.0).round() as u8
}
