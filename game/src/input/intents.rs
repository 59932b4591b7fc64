//! Carries out what a click or a key asks for.

use crate::saves;
use crate::{
    game::Game,
    hud::{Intent, Page},
    session::Session,
    view::Minimap,
};
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Command, Refusal};

/// `widget` is the part of the window that the intent came from, if it came from one.
pub(super) fn act(game: &mut Game, intent: Intent, widget: Rect) {
    let Some(session) = &mut game.session else { return };
    let pointer = game.input.pointer.unwrap_or_default();
    game.hud.rebinding = None;
    let command = match intent {
        Intent::Send(command @ Command::FastTravel { .. }) => {
            game.hud.page = None;
            command
        }
        Intent::Send(command) => command,
        Intent::Pick(target) => match session.aiming.take() {
            Some((actor, spell)) => Command::Cast { actor, spell, target },
            None => pick(session, vec![target], game.input.is_shift_down),
        },
        Intent::Aim(caster, spell) => return session.aiming = Some((caster, spell)),
        Intent::Pause => return session.is_paused ^= true,
        Intent::ShowWorkings => return session.shows_workings ^= true,
        Intent::Rebind(action) => return game.hud.rebinding = Some(action),
        Intent::Slide(dial) => {
            let mut options = session.world.options().clone();
            dial.turn(&mut options, (pointer.x - widget.min.x) / widget.size().x);
            Command::SetOptions { options }
        }
        Intent::LookOnMinimap => {
            return session.pan_to(
                Minimap::new(session.world.scene().layout().bounds, widget).to_map(pointer),
            );
        }
        Intent::FoldLog => return session.lines_read = session.world.log().written(),
        Intent::Follow => return session.is_following = true,
        Intent::Toggle(page) => {
            let place =
                session.world.scene().surroundings().next().map_or("", |region| &region.name);
            let usual_name = format!("{place} day {}", session.world.story().day());
            if let Ok(slots) = game.slots() {
                game.hud.save_name = saves::free_name(&slots, &usual_name);
            }
            game.hud.inspected = None;
            return game.hud.page = Some(page).filter(|&page| game.hud.page != Some(page));
        }
        Intent::Close if game.hud.page.take().is_some() || session.aiming.take().is_some() => {
            return;
        }
        Intent::Close if session.world.spying().is_some() => Command::LowerSpyglass,
        Intent::Close if session.world.shop().is_some() => Command::CloseShop,
        Intent::Close if session.world.prompt().is_some() => Command::EndTalk,
        Intent::Close => return game.hud.page = (!game.hud.is_at_title).then_some(Page::Menu),
        Intent::Choose(step) => {
            let count = session.world.prompt().map_or(0, |prompt| {
                prompt.offers.iter().filter(|offer| offer.number.is_ok()).count()
            });
            let from = game.hud.chosen.unwrap_or(usize::from(step < 0)) as isize;
            return game.hud.chosen = (from - 1 + step)
                .checked_rem_euclid(count as isize)
                .map(|index| index as usize + 1);
        }
        Intent::OpenConsole => return game.hud.console.is_open = true,
        Intent::Inspect(region) => return game.hud.inspected = Some(region),
        Intent::NewGame => {
            let begun = game.live.campaign().cloned().map(|campaign| game.begin(campaign));
            if let Some(Err(problem)) = begun {
                game.hud.announce(problem.to_string());
            }
            return;
        }
        Intent::SaveAsNew(name) => return save_as_new(game, name.trim()),
        Intent::Save(slot) => {
            game.hud.page = None;
            return game.save(&slot);
        }
        Intent::Load(slot) => {
            if let Err(problem) = game.load(&slot) {
                game.hud.announce(problem.to_string());
            }
            return;
        }
        Intent::ShowTitle => return (game.hud.is_at_title, game.hud.page) = (true, None),
        Intent::Quit => return game.wants_to_quit = true,
    };
    // A key that does not apply just now does nothing, but a journey or a spell says why it failed.
    let is_spell = matches!(command, Command::Cast { .. });
    match session.apply(command) {
        Err(refusal @ (Refusal::NoWay(_) | Refusal::NoScene(_))) => {
            game.hud.announce(refusal.to_string())
        }
        Err(_) if is_spell => game.hud.announce("That spell is not for them.".to_owned()),
        _ => {}
    }
}

/// Selects `members`, or with shift adds them; picking only those who are selected already drops them.
pub(super) fn pick(session: &Session, members: Vec<ActorId>, is_shift_down: bool) -> Command {
    let selected = session.world.scene().selected().iter().cloned();
    let actors = if !is_shift_down {
        members
    } else if members.iter().all(|id| session.world.scene().selected().contains(id)) {
        selected.filter(|id| !members.contains(id)).collect()
    } else {
        selected.chain(members).collect()
    };
    Command::Select { actors }
}

/// Saves under a name that the player has typed, unless that would replace a save.
fn save_as_new(game: &mut Game, name: &str) {
    match game.slots().ok().and_then(|slots| saves::objection(&slots, name)) {
        Some(objection) => game.hud.announce(objection),
        None => {
            game.hud.page = None;
            game.save(name);
        }
    }
}
