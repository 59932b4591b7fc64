//! The player for browsers. The scripts in `page/` fetch it, and call [`start`].

mod page;

use fyrox::window::WindowAttributes;
use js_sys::Math;
use page::{Page, STORAGE};
use rushlight_content::{StoredFile, pack};
use rushlight_game::{PlayOptions, play_in_page};
use std::{
    panic,
    path::Path,
    time::{Duration, UNIX_EPOCH},
};
use wasm_bindgen::prelude::*;

/// Where the campaign's pack is mounted.
const ROOT: &str = "/campaign";

/// Plays the campaign in the zip file `campaign`.
#[wasm_bindgen]
pub async fn start(campaign: Vec<u8>) -> Result<(), JsError> {
    panic::set_hook(Box::new(|info| page::fail(&info.to_string())));
    pack::mount(Path::new(ROOT), &campaign)?;
    drop(campaign);
    let mut options = PlayOptions::default();
    options.seed = (Math::random() * f64::from(u32::MAX)) as u64;
    options.shows_title = true;
    Ok(play_in_page(Path::new(ROOT), options, window(), &Page).await?)
}

/// Tells the game what the browser has kept under `path`, and when that was written, in milliseconds.
#[wasm_bindgen]
pub fn learn(path: &str, content: Option<Vec<u8>>, written: f64) {
    let written = UNIX_EPOCH + Duration::from_millis(written as u64);
    STORAGE.learn(Path::new(path), content.map(|content| StoredFile { content, written }));
}

fn window() -> WindowAttributes {
    let window = WindowAttributes::default();
    // Other systems build this crate only to lint it, and their windows have no canvas.
    #[cfg(target_arch = "wasm32")]
    let window = fyrox::platform::web::WindowAttributesExtWebSys::with_canvas(
        window,
        Some(page::canvas().unchecked_into()),
    );
    window.with_active(true)
}
