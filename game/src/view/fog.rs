//! The fog of war, as a texture over the map.

use super::two_channel_texture;
use crate::render::{Paint, Picture};
use fyrox::{core::color::Color, resource::texture::TextureResource};
use rushlight_sim::Fog;

#[derive(Default)]
pub(crate) struct FogOverlay {
    texture: Option<TextureResource>,
    revision: u64,
}

impl FogOverlay {
    pub(crate) fn draw(&mut self, fog: &Fog, picture: &mut Picture) {
        if !fog.is_on() {
            return;
        }
        match &self.texture {
            None => self.texture = two_channel_texture(fog.size().as_uvec2(), fog.cells()),
            Some(texture) if self.revision != fog.revision() => {
                texture.data_ref().modify().data_mut().copy_from_slice(fog.cells().as_flattened());
            }
            Some(_) => {}
        }
        self.revision = fog.revision();
        if let Some(texture) = &self.texture {
            picture.stamp(Paint::Fog(texture.clone()), fog.area(), Color::BLACK);
        }
    }
}
