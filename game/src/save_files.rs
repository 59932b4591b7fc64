//! Saves as files that the player of a game in a browser downloads, and loads again.

use crate::{game::Game, saves};
use rushlight_content::{Message, Problem, Slots, Text};
use rushlight_sim::{Save, World};
use std::path::Path;

/// Hands the player the save in `slot`, as the file that a desktop game would have.
pub(crate) fn download(game: &Game, slot: &str) -> Result<(), Problem> {
    let (save, _) = Save::open(&game.slots()?, slot)?;
    if let Some(browser) = game.platform.browser {
        browser.download(&Slots::file_name_for(slot), save.text().as_bytes());
    }
    Ok(())
}

/// Goes on from the file that the player has picked, if they have. Says whether they had.
pub(crate) fn load_picked(game: &mut Game) -> bool {
    let Some((name, content)) = game.platform.browser.and_then(|browser| browser.take_file())
    else {
        return false;
    };
    if let Err(problem) = load(game, name.as_ref(), &content) {
        game.hud.announce(Message::plain(problem));
    }
    true
}

/// Plays the save in `content`, and keeps it under a name that replaces no other.
fn load(game: &mut Game, file: &Path, content: &[u8]) -> Result<(), Problem> {
    if content.len() as u64 > Slots::MAX_BYTES {
        return Err(Problem::in_file(file, "it is too large to be a save"));
    }
    let save = Save::read(&Text::decode(file, content)?)?;
    let Some(campaign) = game.live.campaign().cloned() else { return Ok(()) };
    let slot = saves::free_name(&game.slots()?, &Slots::name_in(file));
    game.play(World::load(campaign, game.library.clone(), game.beginning(), save)?);
    game.save(&slot);
    Ok(())
}
