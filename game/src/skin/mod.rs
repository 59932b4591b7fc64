//! The campaign's theme, and the HUD's pictures at the sizes at which they are shown.

pub(crate) mod art;

use crate::{
    render::{Fill, Picture},
    view::texture,
};
use art::Art;
use fyrox::{
    core::color::Color,
    resource::texture::{TexturePixelKind, TextureResource},
};
use glam::UVec2;
use image::{DynamicImage, RgbaImage, imageops, imageops::FilterType};
use rushlight_content::{AssetPath, LiveCampaign, Problem, Theme, read_asset};
use rushlight_miniatures::Figure;
use rushlight_nav::Rect;
use std::{
    cell::RefCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
    rc::Rc,
};

const MAX_PICTURE_BYTES: u64 = 64 << 20;
/// A larger picture is shrunk to this many pixels a side, which every driver can hold.
const LONGEST_SIDE: u32 = 4096;
/// Past this many, the textures that have been made are forgotten. Widgets keep those that they show.
const MOST_TEXTURES: usize = 500;

/// Something that the HUD can show as a picture.
#[derive(Clone, PartialEq)]
pub(crate) enum Image {
    Art(&'static Art),
    File(AssetPath),
    Figure(Figure),
    Made(TextureResource),
}

impl Image {
    /// The picture in a record's `icon`, if it has one.
    pub(crate) fn of_icon(icon: Option<&AssetPath>) -> Option<Self> {
        icon.cloned().map(Self::File)
    }
}

/// Two are equal only if one is a clone of the other.
#[derive(Clone)]
pub(crate) struct Skin(Rc<Shared>);

struct Shared {
    root: PathBuf,
    theme: Theme,
    files: RefCell<BTreeMap<AssetPath, Result<Rc<RgbaImage>, Problem>>>,
    /// Each with the side of the square that it was fitted to, if any.
    textures: RefCell<Vec<(Image, Option<u32>, TextureResource)>>,
}

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Skin {
    pub(crate) fn new(root: &Path, theme: Theme) -> Self {
        let root = root.to_owned();
        Self(Rc::new(Shared {
            root,
            theme,
            files: RefCell::default(),
            textures: RefCell::default(),
        }))
    }

    /// Begins again if the theme has changed, or any picture that has been read.
    pub(crate) fn reload(&mut self, live: &LiveCampaign) {
        let Some(campaign) = live.campaign() else { return };
        let has_new_picture =
            self.0.files.borrow().keys().any(|path| live.has_changed(path.as_ref()));
        if has_new_picture || campaign.theme() != self.theme() {
            *self = Self::new(live.root(), campaign.theme().clone());
        }
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.0.theme
    }

    /// The campaign's `own` picture if it has one that can be read, and otherwise `usual`.
    pub(crate) fn own_or(&self, own: Option<&AssetPath>, usual: &'static Art) -> Image {
        Image::of_icon(own.filter(|path| self.file(path).is_some())).unwrap_or(Image::Art(usual))
    }

    /// `image` as a square of `side` pixels or, with none, at its own size.
    pub(crate) fn pixels(&self, image: &Image, side: Option<u32>) -> Option<RgbaImage> {
        let whole = match image {
            Image::Art(art) => {
                match self.theme().pictures.get(art.name).and_then(|own| self.file(own)) {
                    Some(own) => own,
                    None => Rc::new(image::load_from_memory(art.png).ok()?.into_rgba8()),
                }
            }
            Image::File(path) => self.file(path)?,
            Image::Figure(figure) => return Some(figure.picture_of_side(side?)),
            Image::Made(_) => return None,
        };
        Some(match side {
            Some(side) => imageops::resize(&*whole, side, side, FilterType::CatmullRom),
            None => Rc::unwrap_or_clone(whole),
        })
    }

    /// The texture that has these [`pixels`](Self::pixels).
    pub(crate) fn texture(&self, image: &Image, side: Option<u32>) -> Option<TextureResource> {
        if let Image::Made(texture) = image {
            return Some(texture.clone());
        }
        let mut textures = self.0.textures.borrow_mut();
        if let Some((.., known)) = textures.iter().find(|made| made.1 == side && made.0 == *image) {
            return Some(known.clone());
        }
        if textures.len() == MOST_TEXTURES {
            textures.clear();
        }
        let made = texture_of(self.pixels(image, side)?)?;
        textures.push((image.clone(), side, made.clone()));
        Some(made)
    }

    /// Stretches `art` over `area` of `picture`.
    pub(crate) fn stamp(&self, art: &'static Art, area: Rect, picture: &mut Picture) {
        if let Some(texture) = self.texture(&Image::Art(art), None) {
            picture.stamp(Fill::Sprite(texture), area, Color::WHITE);
        }
    }

    /// Why each picture that could not be read was not.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        self.0.files.borrow().values().filter_map(|read| read.clone().err()).collect()
    }

    fn file(&self, path: &AssetPath) -> Option<Rc<RgbaImage>> {
        let fault = |cause| Problem::in_file(path, format!("cannot read the picture: {cause}"));
        let read = || read_picture(&self.0.root.join(path)).map(Rc::new).map_err(fault);
        self.0.files.borrow_mut().entry(path.clone()).or_insert_with(read).clone().ok()
    }
}

fn read_picture(path: &Path) -> Result<RgbaImage, String> {
    let bytes = read_asset(path, MAX_PICTURE_BYTES).map_err(|error| error.to_string())?;
    let picture = image::load_from_memory(&bytes).map_err(|error| error.to_string())?;
    let is_too_large = picture.width().max(picture.height()) > LONGEST_SIDE;
    let picture =
        if is_too_large { picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE) } else { picture };
    Ok(DynamicImage::into_rgba8(picture))
}

pub(crate) fn texture_of(pixels: RgbaImage) -> Option<TextureResource> {
    texture(UVec2::from(pixels.dimensions()), TexturePixelKind::RGBA8, pixels.into_raw())
}
