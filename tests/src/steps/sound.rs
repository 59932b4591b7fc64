//! What the game really plays, heard through an ALSA device that writes to a pipe.
//!
//! The pipe holds the game back, so the sound advances only as it is listened to. The music's right
//! channel rises from silence to the level of its left, so their ratio says how far it has played.

use crate::Scenario;
use cucumber::{given, then, when};
use rushlight_tests::{executor::Executor, program};
use std::{
    fs::{self, File},
    io::Read,
    process::Command,
};

const RATE: u32 = 44_100;
const LEVEL: i16 = 30_000;
/// More than the pipe and the device hold between them.
const LISTENED_SECONDS: f32 = 1.0;

fn wav(frames: impl Iterator<Item = [i16; 2]>) -> Vec<u8> {
    let data: Vec<u8> = frames.flatten().flat_map(i16::to_le_bytes).collect();
    let number = |value: usize| (value as u32).to_le_bytes();
    let format =
        [&[1, 0, 2, 0][..], &RATE.to_le_bytes(), &(RATE * 4).to_le_bytes(), &[4, 0, 16, 0]]
            .concat();
    [
        &b"RIFF"[..],
        &number(36 + data.len()),
        b"WAVEfmt ",
        &number(16),
        &format,
        b"data",
        &number(data.len()),
        &data,
    ]
    .concat()
}

#[given(expr = "{string} rises for {int} seconds")]
fn rising(scenario: &mut Scenario, file: String, seconds: u32) {
    let count = seconds * RATE;
    let frames =
        (0..count).map(|frame| [LEVEL, (f32::from(LEVEL) * frame as f32 / count as f32) as i16]);
    fs::write(scenario.campaign.root().join(file), wav(frames)).expect("a writable file");
}

#[when(expr = "{string} is replaced by {int} samples at their highest")]
fn replace(scenario: &mut Scenario, file: String, count: usize) {
    let frames = std::iter::repeat_n([LEVEL; 2], count);
    fs::write(scenario.campaign.root().join(file), wav(frames)).expect("a writable file");
}

#[given("the game is running with a sound device")]
fn start(scenario: &mut Scenario) {
    let campaign = &scenario.campaign;
    let pipe = campaign.root().join("speaker");
    assert!(Command::new("mkfifo").arg(&pipe).status().expect("mkfifo runs").success());
    // Opened for writing too, so that this does not wait for the game.
    let both_ends = File::options().read(true).write(true).open(&pipe).expect("a pipe");
    campaign.write(
        "alsa.conf",
        "pcm.default { type file slave.pcm { type null } file speaker format raw }",
    );
    let mut command = program("executor", campaign);
    // ALSA would split a full path at its spaces.
    command.current_dir(campaign.root()).env("ALSA_CONFIG_PATH", "alsa.conf");
    scenario.game = Some(Executor::run(command.args(["--control", "0", "--paused"])));
    // With the game as the only writer, listening fails if it has no device, and does not hang.
    scenario.speaker = Some(File::open(&pipe).expect("a pipe"));
    drop(both_ends);
}

/// How far the music has risen, from 0 to 1. There is nothing while it is too quiet to tell.
fn listen(scenario: &mut Scenario) -> Option<f32> {
    // A frame passes, in which the game can fade the music in.
    scenario.game().state();
    let mut bytes = vec![0; (RATE as f32 * LISTENED_SECONDS) as usize * 4];
    scenario.speaker.as_ref().expect("a sound device").read_exact(&mut bytes).expect("sound");
    let &[a, b, c, d] = bytes.last_chunk()?;
    let [left, right] = [[a, b], [c, d]].map(|sample| f32::from(i16::from_le_bytes(sample)));
    (left > 500.0).then(|| right / left)
}

#[when("the chime has ended")]
fn chime_ended(scenario: &mut Scenario) {
    let has_ended = |_| {
        listen(scenario);
        !scenario.game().state()["sounds"].to_string().contains("chimes")
    };
    assert!((0..200).any(has_ended));
    // The pipe still holds the last of it.
    listen(scenario);
}

#[when(expr = "the music has risen past {int}%")]
fn risen(scenario: &mut Scenario, percent: f32) {
    let heard = (0..200).filter_map(|_| listen(scenario)).find(|&share| share * 100.0 > percent);
    assert!(heard.is_some(), "the music was not heard");
}

#[then(expr = "the music goes on from past {int}%, without a break")]
fn goes_on(scenario: &mut Scenario, percent: f32) {
    let heard = [(); 3].map(|()| listen(scenario).expect("music") * 100.0);
    assert!(heard[0] > percent && heard.is_sorted_by(|a, b| a < b), "{heard:?}");
}

#[then("the music stays at its highest")]
fn stays(scenario: &mut Scenario) {
    let is_steady = |_| (0..3).all(|_| listen(scenario).is_some_and(|share| share > 0.999));
    assert!((0..40).any(is_steady));
}
