//! The game's side of what `page/page.js` offers.

use js_sys::{Date, Promise};
use rushlight_content::{Database, Mirror, Storage, StoredFile};
use rushlight_game::{Browser, PageRequest};
use std::{
    path::Path,
    pin::Pin,
    sync::{Arc, LazyLock},
    time::{Duration, SystemTime, UNIX_EPOCH},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

pub(crate) static STORAGE: LazyLock<Arc<Mirror<Page>>> =
    LazyLock::new(|| Arc::new(Mirror::new(Page)));

#[wasm_bindgen(js_namespace = rushlightPage)]
extern "C" {
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn canvas() -> JsValue;
    pub(crate) fn fail(cause: &str);
    #[wasm_bindgen(js_name = showProgress)]
    fn show_progress(share: f32) -> Promise;
    #[wasm_bindgen(js_name = beginFrame)]
    fn begin_frame(width: u32, height: u32);
    fn keep(path: &str, content: Option<Vec<u8>>, written: f64);
    fn download(name: &str, content: Vec<u8>);
    #[wasm_bindgen(js_name = askForFile)]
    fn ask_for_file();
    #[wasm_bindgen(js_name = takeFile)]
    fn take_file() -> Option<PickedFile>;
    #[wasm_bindgen(js_name = takeRequest)]
    fn take_request() -> Option<Request>;
    fn answer(id: u32, status: u16, content_type: &str, body: Vec<u8>);
}

#[wasm_bindgen]
extern "C" {
    type PickedFile;
    #[wasm_bindgen(method, getter)]
    fn name(this: &PickedFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn content(this: &PickedFile) -> Vec<u8>;

    type Request;
    #[wasm_bindgen(method, getter)]
    fn id(this: &Request) -> u32;
    #[wasm_bindgen(method, getter)]
    fn method(this: &Request) -> String;
    #[wasm_bindgen(method, getter)]
    fn path(this: &Request) -> String;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Request) -> String;
}

/// The page that the game is in.
#[derive(Debug)]
pub(crate) struct Page;

impl Browser for Page {
    fn storage(&self) -> Arc<dyn Storage> {
        STORAGE.clone()
    }

    fn show_progress(&self, share: f32) -> Pin<Box<dyn Future<Output = ()>>> {
        let turn = JsFuture::from(show_progress(share));
        Box::pin(async { _ = turn.await })
    }

    fn begin_frame(&self, width: u32, height: u32) {
        begin_frame(width, height);
    }

    fn download(&self, name: &str, content: &[u8]) {
        download(name, content.to_vec());
    }

    fn ask_for_file(&self) {
        ask_for_file();
    }

    fn take_file(&self) -> Option<(String, Vec<u8>)> {
        take_file().map(|file| (file.name(), file.content()))
    }

    fn take_request(&self) -> Option<PageRequest> {
        let request = take_request()?;
        Some(PageRequest {
            id: request.id(),
            method: request.method(),
            path: request.path(),
            body: request.body(),
        })
    }

    fn answer(&self, id: u32, status: u16, content_type: &str, body: &[u8]) {
        answer(id, status, content_type, body.to_vec());
    }
}

impl Database for Page {
    fn now(&self) -> SystemTime {
        UNIX_EPOCH + Duration::from_millis(Date::now() as u64)
    }

    fn put(&self, path: &Path, file: Option<&StoredFile>) {
        let written = file.and_then(|file| file.written.duration_since(UNIX_EPOCH).ok());
        let content = file.map(|file| file.content.clone());
        keep(&path.to_string_lossy(), content, written.unwrap_or_default().as_millis() as f64);
    }
}
