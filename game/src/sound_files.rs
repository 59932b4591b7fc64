//! Reads a campaign's sounds, and finds those that cannot be played.

use fyrox::scene::sound::{DataSource, SoundBuffer};
use rushlight_content::{Loaded, Problem, read_asset};
use std::path::Path;

pub(crate) const EXTENSIONS: [&str; 2] = ["ogg", "wav"];
const MAX_SOUND_BYTES: u64 = 128 << 20;

/// What is wrong with each sound that the data names. Only the start of each is decoded.
pub fn check_sounds(root: &Path, data: &Loaded) -> Vec<Problem> {
    let paths = EXTENSIONS.into_iter().flat_map(|kind| data.assets_of_kind(kind));
    paths.filter_map(|path| check(root, path.as_ref()).err()).collect()
}

pub(crate) fn check(root: &Path, path: &Path) -> Result<(), Problem> {
    open(root, path, |source| SoundBuffer::raw_streaming(source).ok()).map(drop)
}

/// The whole sound at `path`, decoded.
pub fn read(root: &Path, path: &Path) -> Result<SoundBuffer, Problem> {
    open(root, path, decode)
}

pub(crate) fn decode(source: DataSource) -> Option<SoundBuffer> {
    let decoded = SoundBuffer::raw_generic(source).ok()?;
    // The engine takes a very short file to last no time, and then panics. It measures raw samples truly.
    let raw = DataSource::Raw {
        sample_rate: decoded.sample_rate(),
        channel_count: decoded.channel_count(),
        samples: decoded.samples().to_vec(),
    };
    SoundBuffer::raw_generic(raw).ok()
}

fn open(
    root: &Path,
    path: &Path,
    decode: impl FnOnce(DataSource) -> Option<SoundBuffer>,
) -> Result<SoundBuffer, Problem> {
    let fault = |cause: &str| Problem::in_file(path, format!("cannot read the sound: {cause}"));
    let bytes =
        read_asset(&root.join(path), MAX_SOUND_BYTES).map_err(|error| fault(&error.to_string()))?;
    let sound = decode(DataSource::from_memory(bytes))
        .filter(|sound| (1..=2).contains(&sound.channel_count()) && sound.sample_rate() > 0)
        .ok_or_else(|| fault("it is not Ogg Vorbis or WAV in mono or stereo, or it is damaged"))?;
    // The mixer would loop for ever over a sound of one sample.
    if sound.samples().len() < 2 * sound.channel_count() {
        return Err(fault("it holds no sound"));
    }
    Ok(sound)
}
