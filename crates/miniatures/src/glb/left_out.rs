//! What a glTF file may have that a miniature does not show.

use super::ModelError;
use crate::LeftOut;
use gltf::json::{Root, mesh::Mode, validation::Checked::Valid};
use std::collections::BTreeSet;

/// Extensions that are supported, or that do not affect how the model looks at rest.
const UNDERSTOOD: [&str; 10] = [
    "EXT_texture_webp",
    "KHR_animation_pointer",
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_materials_variants",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "KHR_xmp_json_ld",
];

/// Extensions that only change how a surface shines.
const SHINE: [&str; 6] = [
    "KHR_materials_anisotropy",
    "KHR_materials_clearcoat",
    "KHR_materials_ior",
    "KHR_materials_iridescence",
    "KHR_materials_sheen",
    "KHR_materials_specular",
];

/// Fails if the file requires an unsupported extension.
pub(super) fn refuse_unsupported(root: &Root) -> Result<(), ModelError> {
    let is_unknown = |name: &&String| ![&UNDERSTOOD[..], &SHINE].concat().contains(&name.as_str());
    match root.extensions_required.iter().find(is_unknown) {
        Some(name) => Err(ModelError::Unsupported(name.clone())),
        None => Ok(()),
    }
}

pub(super) fn list(root: &Root) -> BTreeSet<LeftOut> {
    let mut left_out = BTreeSet::new();
    for name in root.extensions_used.iter().filter(|name| !UNDERSTOOD.contains(&name.as_str())) {
        let words = format!("the extension {name}");
        let is_shine = SHINE.contains(&name.as_str());
        left_out.insert(if is_shine { LeftOut::Shine(words) } else { LeftOut::Visible(words) });
    }
    for primitive in root.meshes.iter().flat_map(|mesh| &mesh.primitives) {
        let name = match primitive.mode {
            Valid(Mode::Points) => "points",
            Valid(Mode::Lines | Mode::LineLoop | Mode::LineStrip) => "lines",
            _ => continue,
        };
        left_out.insert(LeftOut::Visible(name.to_owned()));
    }
    for material in &root.materials {
        let surface = &material.pbr_metallic_roughness;
        let features = [
            ("normal maps", material.normal_texture.is_some()),
            ("occlusion maps", material.occlusion_texture.is_some()),
            ("metallic-roughness maps", surface.metallic_roughness_texture.is_some()),
            (
                "metallic reflections",
                surface.metallic_factor.0 > 0.5 && surface.roughness_factor.0 < 0.5,
            ),
        ];
        for (name, _) in features.into_iter().filter(|(_, is_there)| *is_there) {
            left_out.insert(LeftOut::Shine(name.to_owned()));
        }
    }
    left_out
}
