//! Turns a glTF material into a [`Paint`].

use super::{ModelError, file::GltfFile};
use crate::{Alpha, Paint, Texture, Wrap};
use glam::{Affine2, Vec3, Vec4};
use gltf::json::{
    self, Index,
    material::AlphaMode,
    texture::{Info, MagFilter, MinFilter, WrappingMode},
    validation::Checked::Valid,
};

/// A paint, and what a mesh's vertices take from the same material.
pub(super) struct Material {
    pub(super) paint: Paint,
    /// Linear RGBA.
    pub(super) colour: Vec4,
    pub(super) mapping: Mapping,
    pub(super) glow_mapping: Mapping,
}

/// Which of a mesh's sets of texture coordinates a texture uses, and how it moves them.
#[derive(Clone, Copy, Default)]
pub(super) struct Mapping {
    pub(super) set: u32,
    pub(super) transform: Affine2,
}

/// Reads a material. With no `index`, returns the specification's default: plain white.
pub(super) fn read(
    file: &GltfFile,
    index: Option<Index<json::Material>>,
) -> Result<Material, ModelError> {
    let default = json::Material::default();
    let material = index.map_or(Ok(&default), |index| file.get(index))?;
    let extensions = material.extensions.clone().unwrap_or_default();
    let base = &material.pbr_metallic_roughness;
    let (colour, picture) = match &extensions.pbr_specular_glossiness {
        Some(older) => (older.diffuse_factor.0, older.diffuse_texture.as_ref()),
        None => (base.base_color_factor.0, base.base_color_texture.as_ref()),
    };
    let is_lit = extensions.unlit.is_none();
    let strength = extensions.emissive_strength.map_or(1.0, |glow| glow.emissive_strength.0);
    let glow = if is_lit { Vec3::from(material.emissive_factor.0) * strength } else { Vec3::ZERO };
    let glow_picture = material.emissive_texture.as_ref().filter(|_| glow != Vec3::ZERO);
    let alpha = match material.alpha_mode {
        Valid(AlphaMode::Mask) => Alpha::Cutout(material.alpha_cutoff.unwrap_or_default().0),
        Valid(AlphaMode::Blend) => Alpha::Blend,
        _ => Alpha::Opaque,
    };
    let paint = Paint {
        texture: picture.map_or(Ok(None), |info| texture(file, info))?,
        glow,
        glow_texture: glow_picture.map_or(Ok(None), |info| texture(file, info))?,
        alpha,
        is_two_sided: material.double_sided,
        is_lit,
    };
    Ok(Material {
        paint,
        colour: colour.into(),
        mapping: picture.map(mapping).unwrap_or_default(),
        glow_mapping: glow_picture.map(mapping).unwrap_or_default(),
    })
}

fn mapping(info: &Info) -> Mapping {
    match info.extensions.as_ref().and_then(|all| all.texture_transform.as_ref()) {
        None => Mapping { set: info.tex_coord, transform: Affine2::IDENTITY },
        Some(moved) => Mapping {
            set: moved.tex_coord.unwrap_or(info.tex_coord),
            transform: Affine2::from_scale_angle_translation(
                moved.scale.0.into(),
                -moved.rotation.0,
                moved.offset.0.into(),
            ),
        },
    }
}

/// Returns `None` if the texture names no picture, which the specification allows.
fn texture(file: &GltfFile, info: &Info) -> Result<Option<Texture>, ModelError> {
    let texture = file.get(info.index)?;
    let webp = texture.extensions.as_ref().and_then(|all| all.others.get("EXT_texture_webp"));
    let source = match webp.and_then(|webp| webp.get("source")?.as_u64()) {
        Some(index) => Index::new(index as u32),
        // The `gltf` crate reads a missing source as `u32::MAX`.
        None if texture.source.value() == u32::MAX as usize => return Ok(None),
        None => texture.source,
    };
    let default = json::texture::Sampler::default();
    let sampler = texture.sampler.map_or(Ok(&default), |index| file.get(index))?;
    let wrap = [sampler.wrap_s, sampler.wrap_t].map(|mode| match mode {
        Valid(WrappingMode::ClampToEdge) => Wrap::Clamp,
        Valid(WrappingMode::MirroredRepeat) => Wrap::Mirror,
        _ => Wrap::Repeat,
    });
    // Blender has one setting for both filters. Its many samples blur fine detail as mipmaps do, so
    // those are used even where the sampler asks for none.
    let is_blocky = matches!(
        (sampler.mag_filter, sampler.min_filter),
        (Some(Valid(MagFilter::Nearest)), _)
            | (
                None,
                Some(Valid(
                    MinFilter::Nearest
                        | MinFilter::NearestMipmapNearest
                        | MinFilter::NearestMipmapLinear
                ))
            )
    );
    Ok(Some(Texture { levels: file.picture(source)?, wrap, is_smooth: !is_blocky }))
}
