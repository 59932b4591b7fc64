//! Makes an idle editor draw a few frames, from any thread.

use fyrox::{
    core::{SafeLock, parking_lot::Mutex},
    event_loop::EventLoopProxy,
    fxhash::FxHashSet,
};
use fyroxed_base::Editor;
use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering},
    },
};

/// Enough for a change to be laid out and drawn.
const FRAMES: u8 = 4;

/// An idle or unfocused editor runs frames only while a scene is loading. So the waker adds an
/// empty path to the set of loading scenes, and removes it a few frames later.
#[derive(Clone)]
pub(crate) struct Waker {
    loading: Arc<Mutex<FxHashSet<PathBuf>>>,
    proxy: EventLoopProxy<()>,
    frames_left: Arc<AtomicU8>,
}

impl Waker {
    pub(crate) fn new(editor: &Editor, proxy: EventLoopProxy<()>) -> Self {
        Self { loading: editor.loading_scenes.clone(), proxy, frames_left: Arc::default() }
    }

    pub(crate) fn wake(&self) {
        let mut loading = self.loading.safe_lock();
        loading.insert(PathBuf::new());
        self.frames_left.store(FRAMES, Ordering::Relaxed);
        // It fails only once the editor has closed.
        let _ = self.proxy.send_event(());
    }

    /// Called last in each frame. The empty path is also removed while the editor's "Please wait"
    /// window shows, since it would keep that window open.
    pub(crate) fn count_frame(&self, editor: &Editor) {
        let mut loading = self.loading.safe_lock();
        let counted = self
            .frames_left
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1));
        if counted.is_ok() && editor.scene_loading_window.is_none() {
            loading.insert(PathBuf::new());
        } else {
            loading.remove(&PathBuf::new());
        }
    }
}
