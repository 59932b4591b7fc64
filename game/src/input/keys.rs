//! What each key does.

use super::{
    held::{arrow, name},
    intents::act,
};
use crate::{
    game::Game,
    hud::{Intent, Page},
    saves::QUICKSAVE,
    session::Aiming,
};
use fyrox_ui::{UserInterface, message::KeyCode};
use rushlight_content::{Action, Slots, language::interface};
use rushlight_nav::Rect;
use rushlight_sim::{Command, World, rules::creation};

pub(super) fn key_intent(game: &Game, key: KeyCode) -> Option<Intent> {
    let world = &game.session.as_ref()?.world;
    if let Some(action) = world.options().action(name(&key)) {
        let works_at_title =
            matches!(action, Action::Quickload | Action::Controls | Action::FullScreen);
        if game.hud.is_at_title && !works_at_title || !game.may(action) {
            return None;
        }
        return intent(action, world);
    }
    let number = |prefix: &str| key.as_ref().strip_prefix(prefix)?.parse::<usize>().ok();
    Some(match key {
        KeyCode::Escape => Intent::Close,
        _ if game.hud.is_at_title => return None,
        KeyCode::Enter | KeyCode::NumpadEnter if game.hud.panels.has_window() => return None,
        KeyCode::ArrowUp => Intent::Choose(-1),
        KeyCode::ArrowDown => Intent::Choose(1),
        KeyCode::Enter | KeyCode::NumpadEnter if world.prompt()?.only_goes_on => {
            Intent::Send(Command::Reply { number: 1 })
        }
        KeyCode::Enter | KeyCode::NumpadEnter => {
            Intent::Send(Command::Reply { number: game.hud.chosen? })
        }
        _ => match number("Digit").or(number("Numpad"))? {
            number if world.prompt().is_some() => Intent::Send(Command::Reply { number }),
            rank => Intent::Pick(world.scene().party().nth(rank.checked_sub(1)?)?.id.clone()),
        },
    })
}

/// Has `key` work the top window, or scroll. Says whether it was such a key.
pub(super) fn work_window(game: &mut Game, key: KeyCode, ui: &UserInterface) -> bool {
    let Some(session) = &game.session else { return false };
    let hud = &mut game.hud;
    let is_free = session.world.options().action(name(&key)).is_none();
    let focused = hud.focus.intent(&hud.panels);
    let intent = match (key, arrow(key), focused) {
        (KeyCode::PageUp | KeyCode::PageDown, ..) if is_free => {
            hud.panels
                .scroll_top(ui, hud.window.y * if key == KeyCode::PageUp { -0.3 } else { 0.3 });
            return true;
        }
        _ if !hud.panels.has_window() => return false,
        (_, Some(way), Some(Intent::Slide(dial))) if way.x != 0.0 => Intent::Nudge(dial, way.x),
        (_, Some(way), _) => {
            hud.focus.step(&hud.panels, ui, way);
            return true;
        }
        (KeyCode::Enter | KeyCode::NumpadEnter, _, Some(Intent::Slide(_))) => return true,
        (KeyCode::Enter | KeyCode::NumpadEnter, _, Some(intent)) => intent,
        _ => return false,
    };
    act(game, intent, Rect::default());
    true
}

pub(super) fn rebind(game: &mut Game, action: Action, key: KeyCode) {
    let Some(session) = &game.session else { return };
    let mut options = session.world.options().clone();
    if options.bind(action, name(&key)) {
        act(game, Intent::Send(Command::SetOptions { options }), Rect::default());
    } else if key != KeyCode::Escape {
        game.hud.announce(interface::key_refused());
    }
}

/// Types the name of a save, or of the hero.
pub(super) fn type_name(game: &mut Game, key: KeyCode, text: &str) {
    let hud = &mut game.hud;
    let (done, name, longest) = if hud.page == Some(Page::Creation) {
        (Intent::Begin(Some(hud.hero.clone())), &mut hud.hero.name, creation::LONGEST_NAME)
    } else {
        (Intent::SaveAsNew(hud.save_name.clone()), &mut hud.save_name, Slots::LONGEST_NAME)
    };
    if text.contains(|character: char| !character.is_control()) && hud.is_name_suggested {
        name.clear();
    }
    hud.is_name_suggested &= text.is_empty() && key != KeyCode::Backspace;
    match key {
        KeyCode::Escape => hud.page = None,
        KeyCode::Backspace => drop(name.pop()),
        KeyCode::Enter | KeyCode::NumpadEnter if !name.trim().is_empty() => {
            act(game, done, Rect::default())
        }
        _ => name.extend(
            text.chars()
                .filter(|character| !character.is_control())
                .take(longest.saturating_sub(name.chars().count())),
        ),
    }
}

fn intent(action: Action, world: &World) -> Option<Intent> {
    let offer = || Some(world.offer()?.1.id.clone());
    Some(match action {
        Action::Controls => Intent::Toggle(Page::Controls),
        Action::Inventory => Intent::Toggle(Page::Inventory),
        Action::Journal => Intent::Toggle(Page::Journal),
        Action::Map => Intent::Toggle(Page::Map),
        Action::SceneMap => Intent::Toggle(Page::SceneMap),
        Action::Options => Intent::Toggle(Page::Options),
        Action::Pause => Intent::Pause,
        Action::Travel => Intent::Send(Command::Travel { connection: offer()? }),
        Action::Spyglass if world.spying().is_some() => Intent::Close,
        Action::Spyglass => Intent::Send(Command::Spy { connection: offer()? }),
        Action::FindTraps => Intent::Send(Command::FindTraps),
        Action::Sheet => Intent::Toggle(Page::Sheet),
        Action::Rest => Intent::Send(Command::Rest),
        Action::Sneak => Intent::Send(Command::Sneak { on: !world.story().is_sneaking() }),
        Action::SelectAll => Intent::Send(Command::Select {
            actors: world.scene().party().map(|member| member.id.clone()).collect(),
        }),
        Action::Follow => Intent::Follow,
        Action::Quicksave => Intent::Save(QUICKSAVE.to_owned()),
        Action::Quickload => Intent::Load(QUICKSAVE.to_owned()),
        Action::FullScreen => {
            let mut options = world.options().clone();
            options.full_screen = !options.full_screen;
            Intent::Send(Command::SetOptions { options })
        }
        Action::Fog => Intent::Send(Command::ToggleFog),
        Action::Console => Intent::OpenConsole,
        Action::Workings => Intent::ShowWorkings,
        other => {
            let index = Action::ABILITIES.iter().position(|&ability| ability == other)?;
            let user = &world.leader().id;
            Intent::Aim(Aiming::of(user, world.fight().abilities(user).get(index)?))
        }
    })
}
