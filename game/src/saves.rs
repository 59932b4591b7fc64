//! Saving and loading, in the player's data folder.

use crate::game::Game;
use directories::ProjectDirs;
use rushlight_content::{Problem, Slots};
use rushlight_sim::{Save, World};

/// The two saves that the game replaces without asking.
pub(crate) const QUICKSAVE: &str = "Quicksave";
pub(crate) const AUTOSAVE: &str = "Autosave";

impl Game {
    /// The names of this campaign's saves, the latest first.
    pub(crate) fn saves(&self) -> Vec<String> {
        self.slots().map(|slots| slots.list()).unwrap_or_default()
    }

    /// `stem`, with a number after it if a save has that name already.
    pub(crate) fn free_save_name(&self, stem: &str) -> String {
        let stem: String = stem.chars().take(Slots::LONGEST_NAME - " (9999)".len()).collect();
        let numbered = (2..).map(|number| format!("{stem} ({number})"));
        let mut names = [stem.clone()].into_iter().chain(numbered);
        names.find(|name| !self.is_save_name_taken(name)).unwrap_or_default()
    }

    /// Saves under a name that the player has typed, unless that would replace a save.
    pub(crate) fn save_as_new(&mut self, name: &str) {
        let name = name.trim();
        if [QUICKSAVE, AUTOSAVE].iter().any(|own| own.eq_ignore_ascii_case(name)) {
            self.hud.announce(format!("The game writes over “{name}” itself. Type another name."));
        } else if self.is_save_name_taken(name) {
            self.hud.announce(format!(
                "There is a save called “{name}”. Replace it, or type another name."
            ));
        } else {
            self.hud.page = None;
            self.save(name);
        }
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

    /// Loads the save that `--load` names. If only a playtest has one of that name, this goes on as a playtest.
    pub(crate) fn load_as_launched(&mut self, slot: &str) -> Result<(), Problem> {
        let slots = self.slots()?;
        self.is_playtest |= !slots.has(slot) && slots.for_playtest().has(slot);
        self.load(slot)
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

    fn is_save_name_taken(&self, name: &str) -> bool {
        self.slots().is_ok_and(|slots| slots.is_taken(name))
    }

    fn slots(&self) -> Result<Slots, Problem> {
        let settings = self.live.campaign().map(|campaign| campaign.settings());
        let found = ProjectDirs::from("", "", "rushlight").zip(settings);
        let (folders, settings) = found
            .ok_or_else(|| Problem::in_file("saves", "there is no home folder to keep saves in"))?;
        let slots = Slots::new(&folders.data_dir().join("saves"), settings.identity());
        Ok(if self.is_playtest { slots.for_playtest() } else { slots })
    }
}
