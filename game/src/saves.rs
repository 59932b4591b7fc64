//! Saving and loading, in the player's data folder.

use crate::game::Game;
use directories::ProjectDirs;
use rushlight_content::{Problem, Slots};
use rushlight_sim::{Save, World};

pub(crate) const QUICKSAVE: &str = "Quicksave";
pub(crate) const AUTOSAVE: &str = "Autosave";

impl Game {
    /// The names of this campaign's saves, the latest first.
    pub(crate) fn saves(&self) -> Vec<String> {
        self.slots().map(|slots| slots.list()).unwrap_or_default()
    }

    pub(crate) fn save(&mut self, slot: &str) {
        let Some(session) = self
            .session
            .as_ref()
            .filter(|session| !self.hud.is_at_title && !session.world.is_over())
        else {
            return;
        };
        let written = self.slots().and_then(|slots| session.world.save().write(&slots, slot));
        self.hud.announce(
            written.map_or_else(|problem| problem.to_string(), |()| format!("Saved as “{slot}”")),
        );
    }

    /// The game in play goes on if the save cannot be used.
    pub(crate) fn load(&mut self, slot: &str) -> Result<(), Problem> {
        let (Some(campaign), (save, damage)) =
            (self.live.campaign().cloned(), Save::open(&self.slots()?, slot)?)
        else {
            return Ok(());
        };
        self.play(World::load(campaign, self.library.clone(), self.beginning(), save)?);
        self.hud.announce(damage.map_or_else(
            || format!("Loaded “{slot}”"),
            |problem| format!("Loaded the backup of “{slot}”, because {}", problem.message),
        ));
        Ok(())
    }

    fn slots(&self) -> Result<Slots, Problem> {
        let settings = self.live.campaign().map(|campaign| campaign.settings());
        let found = ProjectDirs::from("", "", "rushlight").zip(settings);
        let (folders, settings) = found
            .ok_or_else(|| Problem::in_file("saves", "there is no home folder to keep saves in"))?;
        Ok(Slots::new(
            &folders.data_dir().join("saves"),
            settings.id.as_ref().unwrap_or(&settings.title),
        ))
    }
}
