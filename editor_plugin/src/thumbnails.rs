//! Small pictures of models, prefabs and sprites, drawn on a thread of their own.

use crate::{paths::has_extension, waker::Waker};
use fyrox::{
    asset::{manager::ResourceManager, untyped::ResourceKind},
    core::uuid::Uuid,
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource},
    scene::dim2::rectangle::Rectangle,
};
use image::{DynamicImage, RgbaImage, imageops};
use rushlight_content::{AssetPath, ModelStyle};
use rushlight_game::scene::Scenes;
use rushlight_miniatures::ModelCache;
use std::{
    cell::RefCell,
    collections::HashMap,
    path::{Path, PathBuf},
    sync::mpsc::{self, Sender},
    thread,
};

/// A thumbnail's width and height, in pixels.
const SIDE: u32 = 96;

/// Hands out textures at once, and fills each in when it has been drawn. The default one draws nothing.
#[derive(Default)]
pub(crate) struct Thumbnails {
    textures: RefCell<HashMap<PathBuf, TextureResource>>,
    orders: Option<Sender<(PathBuf, TextureResource)>>,
}

struct Artist {
    root: PathBuf,
    scenes: Scenes,
    resources: ResourceManager,
    models: ModelCache,
}

impl Thumbnails {
    pub(crate) fn start(
        root: &Path,
        scenes: Scenes,
        resources: ResourceManager,
        waker: Waker,
    ) -> Self {
        let (orders, inbox) = mpsc::channel::<(PathBuf, TextureResource)>();
        let root = root.to_owned();
        thread::spawn(move || {
            let artist = Artist { models: ModelCache::new(&root), root, scenes, resources };
            for (path, texture) in inbox {
                // A file that cannot be read stays blank here, and Problems says why.
                if let Some(picture) = artist.draw(&path) {
                    let picture = fitted(picture, SIDE);
                    texture.data_ref().modify().data_mut().copy_from_slice(&picture);
                    waker.wake();
                }
            }
        });
        Self { textures: RefCell::default(), orders: Some(orders) }
    }

    /// The thumbnail of an asset, if it is of a kind that has one.
    pub(crate) fn of(&self, path: impl AsRef<Path>) -> Option<TextureResource> {
        let path = path.as_ref();
        let is_prefab =
            has_extension(path, AssetPath::SCENES) && !path.starts_with("assets/scenes");
        if !(is_prefab
            || has_extension(path, AssetPath::MODELS)
            || has_extension(path, AssetPath::PICTURES))
        {
            return None;
        }
        let mut textures = self.textures.borrow_mut();
        let texture = textures.entry(path.to_owned()).or_insert_with(|| {
            let blank = texture(RgbaImage::new(SIDE, SIDE));
            self.order(path, &blank);
            blank
        });
        Some(texture.clone())
    }

    pub(crate) fn redraw(&self, has_changed: impl Fn(&Path) -> bool) {
        for (path, texture) in self.textures.borrow().iter().filter(|(path, _)| has_changed(path)) {
            self.order(path, texture);
        }
    }

    fn order(&self, path: &Path, texture: &TextureResource) {
        if let Some(orders) = &self.orders {
            // The thread outlives its sender.
            let _ = orders.send((path.to_owned(), texture.clone()));
        }
    }
}

impl Artist {
    fn draw(&self, path: &Path) -> Option<RgbaImage> {
        if has_extension(path, AssetPath::MODELS) {
            let figure = self.models.display(path, &ModelStyle::default()).ok()?;
            return Some(cropped(&figure.picture()));
        }
        let is_prefab = has_extension(path, AssetPath::SCENES);
        let file = if is_prefab { self.picture_in(path)? } else { path.to_owned() };
        Some(cropped(&image::open(self.root.join(file)).ok()?.into_rgba8()))
    }

    /// The picture of a prefab's first sprite, apart from shadows.
    fn picture_in(&self, prefab: &Path) -> Option<PathBuf> {
        let scene = self.scenes.load(prefab).ok()?.into_scene();
        let sprites = scene.graph.linear_iter().filter(|node| node.name() != "Shadow");
        let texture = sprites
            .filter_map(|node| node.cast::<Rectangle>())
            .find_map(|sprite| sprite.material().state().data_ref()?.texture("diffuseTexture"))?;
        self.resources.resource_path(&texture)
    }
}

pub(crate) fn texture(picture: RgbaImage) -> TextureResource {
    let kind = TextureKind::Rectangle { width: picture.width(), height: picture.height() };
    let texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, picture.into_raw());
    let texture = texture.expect("a picture has four bytes for each pixel");
    TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture)
}

/// `picture`, as large as fits in the middle of a clear square.
pub(crate) fn fitted(picture: RgbaImage, side: u32) -> RgbaImage {
    let small = DynamicImage::from(picture).resize(side, side, imageops::FilterType::Triangle);
    let mut square = RgbaImage::new(side, side);
    let [left, top] = [small.width(), small.height()].map(|length| i64::from(side - length) / 2);
    imageops::replace(&mut square, &small.into_rgba8(), left, top);
    square
}

/// `picture` without its clear margins.
fn cropped(picture: &RgbaImage) -> RgbaImage {
    let solid = picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 16);
    let corners = solid
        .map(|(x, y, _)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    let [left, top, right, bottom] = corners.unwrap_or_default();
    imageops::crop_imm(picture, left, top, right - left + 1, bottom - top + 1).to_image()
}
