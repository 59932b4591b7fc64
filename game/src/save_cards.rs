//! What the lists of saves show of each.

use crate::skin::{Image, texture_of};
use image::{ImageFormat, RgbImage, imageops};
use jiff::{Timestamp, tz::TimeZone};
use rushlight_content::{Campaign, Slots};
use rushlight_sim::{Save, Story, saved_story};
use std::{io::Cursor, time::SystemTime};

/// The size of a save's picture, in pixels.
const PICTURE: (u32, u32) = (256, 144);

pub(crate) struct SaveCard {
    pub(crate) name: String,
    written: Option<SystemTime>,
    /// It is `None` if the save cannot be read, and loading it then says why.
    pub(crate) story: Option<Story>,
    pub(crate) picture: Option<Image>,
}

impl SaveCard {
    /// When it was written, by the player's clock.
    pub(crate) fn date(&self) -> Option<String> {
        let time = Timestamp::try_from(self.written?).ok()?.to_zoned(TimeZone::system());
        Some(time.strftime("%Y-%m-%d %H:%M").to_string())
    }
}

/// A card for each of `names`. One of `earlier` is kept unless its save has been written since.
pub(crate) fn read(
    slots: &Slots,
    campaign: &Campaign,
    names: &[String],
    mut earlier: Vec<SaveCard>,
) -> Vec<SaveCard> {
    let card = |name: &String| {
        let written = slots.time_of(name);
        if let Some(index) =
            earlier.iter().position(|card| card.name == *name && card.written == written)
        {
            return earlier.swap_remove(index);
        }
        SaveCard {
            name: name.clone(),
            written,
            story: Save::open(slots, name).ok().map(|(save, _)| saved_story(&save, campaign)),
            picture: picture(slots, name),
        }
    };
    names.iter().map(card).collect()
}

fn picture(slots: &Slots, name: &str) -> Option<Image> {
    let picture = image::load_from_memory(&slots.picture(name).ok()?).ok()?;
    let picture = picture.thumbnail_exact(PICTURE.0, PICTURE.1);
    texture_of(picture.into_rgba8()).map(Image::Made)
}

/// Keeps the middle of `frame`, in small, as a save's picture. The save is whole without one, so a failure is let pass.
pub(crate) fn write_picture(slots: &Slots, name: &str, frame: &RgbImage) {
    let (width, height) = frame.dimensions();
    let scale = (width as f32 / PICTURE.0 as f32).min(height as f32 / PICTURE.1 as f32) * 0.6;
    let [across, down] = [PICTURE.0, PICTURE.1].map(|side| (side as f32 * scale) as u32);
    let middle = imageops::crop_imm(frame, (width - across) / 2, (height - down) / 2, across, down);
    let mut png = Cursor::new(Vec::new());
    if imageops::thumbnail(&*middle, PICTURE.0, PICTURE.1)
        .write_to(&mut png, ImageFormat::Png)
        .is_ok()
    {
        let _ = slots.write_picture(name, png.get_ref());
    }
}
