//! What each line of a feature does.

mod bad_input;
mod cycles;
mod files;
mod hud;
mod languages;
mod layers;
mod life;
mod manual;
mod pixels;
mod programs;
mod proofs;
mod recordings;
mod scene_cache;
mod screens;
mod shipping;
mod simulating;
mod sound;
mod talking;
mod tools;
mod travel;
mod walking;
mod ways;

/// The engine cannot wait for its assets on the thread that runs the features.
fn aside<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        scope.spawn(work).join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))
    })
}
