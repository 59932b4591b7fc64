//! Pictures that no scene holds: those that data names, and those of the race.

use super::{Standing, standing::Sprite};
use crate::render::{Fill, Picture};
use fyrox::{
    asset::manager::ResourceManager, core::color::Color, resource::texture::TextureResource,
};
use glam::{Vec2, vec2};
use rushlight_content::known_files::{SPENT_TRAP, SPYGLASS};
use rushlight_nav::Rect;
use rushlight_sim::SceneView;
use std::collections::HashMap;

#[derive(Default)]
pub(crate) struct Sprites {
    pub(crate) resources: Option<ResourceManager>,
    textures: HashMap<String, TextureResource>,
}

impl Sprites {
    /// The objects in `view` that bring a picture of their own.
    pub(crate) fn objects(&mut self, scene: SceneView, view: Rect) -> Vec<Standing> {
        let shown =
            scene.clickable_objects().filter(|object| object.click_area(false).overlaps(view));
        let stand = |object: &rushlight_sim::SceneObject| {
            self.stand(
                object.sprite.as_ref()?.as_str(),
                object.footprint.centre(),
                object.click_area(false).size().x,
            )
        };
        let mut standing: Vec<_> = shown.filter_map(stand).collect();
        let spyglasses = scene
            .exits()
            .filter(|(_, way)| way.spyglass)
            .map(|(exit, _)| (SPYGLASS, exit.position + vec2(8.0, -42.0), 58.0));
        let spent = scene
            .known_traps()
            .filter(|(_, is_set)| !is_set)
            .map(|(trap, _)| (SPENT_TRAP, trap.footprint.centre(), 56.0));
        standing.extend(
            spyglasses.chain(spent).filter_map(|(path, foot, width)| self.stand(path, foot, width)),
        );
        standing
    }

    /// What the party has left at `position`. It lies a little aside, where its owner does not hide it.
    pub(crate) fn sack(texture: TextureResource, position: Vec2) -> Standing {
        let foot = position + vec2(30.0, 14.0);
        let area = Rect::new(foot - vec2(19.0, 32.0), Vec2::splat(38.0));
        Standing::prop(
            foot,
            Rect::new(foot, Vec2::ZERO),
            Sprite::over(area, Fill::Sprite(texture), 1.0, Color::WHITE),
        )
    }

    /// The picture at `path` as an upright sprite, `width` wide. Returns `None` until it has
    /// loaded.
    pub(super) fn stand(&mut self, path: &str, foot: Vec2, width: f32) -> Option<Standing> {
        let texture = self.texture(path)?;
        let texels = texture.state().data_ref()?.kind().rectangle_size()?;
        let size = vec2(width, width * texels.y as f32 / texels.x as f32);
        let area = Rect::new(foot - size * vec2(0.5, 0.8), size);
        let sprite = Sprite::over(area, Fill::Sprite(texture), 1.0, Color::WHITE);
        Some(Standing::prop(foot, Rect::new(foot, Vec2::ZERO), sprite))
    }

    /// Draws the picture at `path` as large as fits in `area`, once it has loaded.
    pub(crate) fn fit(&mut self, path: &str, area: Rect, picture: &mut Picture) {
        let Some(texture) = self.texture(path) else { return };
        let texels = texture.state().data_ref().and_then(|data| data.kind().rectangle_size());
        if let Some(texels) = texels {
            let own = vec2(texels.x as f32, texels.y as f32);
            let size = own * (area.size() / own).min_element();
            picture.stamp(
                Fill::Sprite(texture),
                Rect::new(area.centre() - size / 2.0, size),
                Color::WHITE,
            );
        }
    }

    pub(super) fn texture(&mut self, path: &str) -> Option<TextureResource> {
        let resources = self.resources.as_ref()?;
        Some(
            self.textures.entry(path.to_owned()).or_insert_with(|| resources.request(path)).clone(),
        )
    }
}
