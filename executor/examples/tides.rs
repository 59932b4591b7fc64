//! A game with a condition, an effect and a travel mode of its own. It takes the campaign's folder,
//! and optionally a control port. `docs/extending.md` has the data that names them.

use rushlight_content::Effect;
use rushlight_game::{PlayOptions, play};
use rushlight_sim::{Customs, Mode, ModeSetup, Story};
use std::{env, error::Error, path::PathBuf};

/// Twice a day, for six hours round three o'clock.
fn is_low_tide(story: &Story) -> bool {
    story.hour() % 12.0 < 6.0
}

fn dig_for_cockles(story: &Story) -> Vec<Effect> {
    let count = if is_low_tide(story) { 3 } else { 1 };
    vec![Effect::Say("Hazel buys what you dig up.".to_owned()), Effect::Earn(count)]
}

/// The party must lean into the current until it is across.
#[derive(Debug)]
struct Wade {
    seconds_left: f32,
    /// From -1, far upstream, to 1, far downstream.
    drift: f32,
    current: f32,
    lean: f32,
}

impl Wade {
    fn new(setup: &ModeSetup) -> Self {
        let seconds_left = setup.settings.get("seconds").copied().unwrap_or(8.0);
        Self { seconds_left, drift: 0.0, current: 0.2 + 0.03 * setup.difficulty as f32, lean: 0.0 }
    }
}

impl Mode for Wade {
    fn tick(&mut self, seconds: f32) -> Option<bool> {
        self.seconds_left -= seconds;
        self.drift += (self.current + self.lean * 0.5) * seconds;
        let is_upright = self.drift.abs() < 1.0;
        (self.seconds_left <= 0.0 || !is_upright).then_some(is_upright)
    }

    fn steer(&mut self, toward: f32) {
        self.lean = toward;
    }

    fn status(&self) -> String {
        format!("Lean with the mouse. Drift: {:+.1}", self.drift)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("name the campaign's folder")?);
    let mut options = PlayOptions::default();
    options.control = arguments.next().map(|port| port.to_string_lossy().parse()).transpose()?;
    options.customs = Customs::default()
        .with_condition("low-tide", is_low_tide)
        .with_effect("dig", dig_for_cockles)
        .with_mode("wade", |setup| Box::new(Wade::new(setup)));
    Ok(play(&folder, options)?)
}
