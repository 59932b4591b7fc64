//! Carries out what a click or a key asks for.

use crate::{
    game::Game,
    hud::{Intent, Page},
    save_files, saves,
    session::{Aiming, Session},
    view::Minimap,
};
use glam::Vec2;
use rushlight_content::{AbilityTarget, Kind, Message, RegionId, language::interface, name_of};
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Command, Refusal, rules::creation};

/// Carries out `intent`. `widget` is the window area of the button that it came from, if any.
pub(super) fn act(game: &mut Game, intent: Intent, widget: Rect) {
    let Some(session) = &mut game.session else { return };
    let pointer = game.input.pointer.unwrap_or_default();
    game.hud.rebinding = None;
    match intent {
        Intent::Send(Command::FastTravel { region }) => fast_travel(game, region),
        Intent::Send(command) => send(game, command),
        Intent::Hold(thing) => game.hud.browsing.picked = Some(thing),
        Intent::Sort(sorting) => game.hud.browsing.sorting = sorting,
        // The drag does the rest.
        Intent::GrabChart => {}
        Intent::ZoomChart(factor) => game.hud.chart.zoom(&session.world, factor, Vec2::splat(0.5)),
        Intent::Nudge(dial, count) => {
            let mut options = session.world.options().clone();
            dial.nudge(&mut options, count);
            send(game, Command::SetOptions { options });
        }
        Intent::Pick(target) => match session.aiming.clone() {
            Some(aiming) => let_go(game, aiming.command(Some(target), None)),
            None => {
                let command = pick(session, vec![target], game.input.is_shift_down);
                send(game, command);
            }
        },
        Intent::AimAt(point) => {
            if let Some(aiming) = session.aiming.clone() {
                let_go(game, aiming.command(None, Some(point)));
            }
        }
        Intent::Aim(aiming) => aim(game, aiming),
        Intent::Open(member, page) => {
            game.hud.page = Some(page);
            send(game, Command::Select { actors: vec![member] });
        }
        Intent::Shape(hero) => game.hud.hero = hero,
        Intent::Pause => session.is_paused = !session.is_paused,
        Intent::ShowWorkings => session.shows_workings = !session.shows_workings,
        Intent::Rebind(action) => game.hud.rebinding = Some(action),
        Intent::Slide(dial) => {
            let mut options = session.world.options().clone();
            dial.turn(&mut options, (pointer.x - widget.min.x) / widget.size().x);
            send(game, Command::SetOptions { options });
        }
        Intent::Speak(language) => {
            let mut options = session.world.options().clone();
            options.language = Some(language);
            game.locale.asked_for = None;
            send(game, Command::SetOptions { options });
        }
        Intent::LookOnMinimap => {
            let minimap = Minimap::new(session.world.scene().layout().bounds, widget);
            session.pan_to(minimap.to_map(pointer));
        }
        Intent::FoldLog => session.lines_read = session.world.log().written(),
        Intent::Follow => session.is_following = true,
        Intent::Toggle(page) => {
            let place = name_of(session.world.campaign(), Kind::Region, session.world.region());
            game.hud.hero = creation::suggested(session.world.campaign());
            let default_name = interface::default_save_name(place, session.world.story().day());
            let default_name = game.locale.language().text(&default_name);
            if let Ok(slots) = game.slots() {
                game.hud.save_name = saves::free_name(&slots, &default_name);
            }
            game.hud.is_name_suggested = true;
            game.hud.chart = Default::default();
            game.hud.browsing.picked = None;
            game.hud.focus.clear();
            game.hud.page = if game.hud.page == Some(page) { None } else { Some(page) };
        }
        Intent::Close if game.hud.page.is_some() => {
            game.hud.page = None;
            game.hud.focus.clear();
            // What was left from the inventory needs no second look.
            session.ignores_pile = true;
        }
        Intent::Close if session.aiming.is_some() => session.aiming = None,
        Intent::Close if session.world.spying().is_some() => send(game, Command::LowerSpyglass),
        Intent::Close if session.world.shop().is_some() => send(game, Command::CloseShop),
        Intent::Close if game.hud.is_at_title => {}
        Intent::Close if game.hud.shows_loot() => {
            session.news.finds.clear();
            session.ignores_pile = true;
            game.hud.focus.clear();
        }
        Intent::Close if session.slide().is_some() => session.slides_seen += 1,
        Intent::Close
            if session.world.cutscene().is_some()
                && session.world.prompt().is_none_or(|prompt| prompt.only_goes_on) =>
        {
            send(game, Command::Skip);
        }
        Intent::Close if session.world.prompt().is_some() && session.world.can_leave_talk() => {
            send(game, Command::EndTalk)
        }
        Intent::Close => game.hud.page = Some(Page::Menu),
        Intent::Choose(step) => {
            let count = session.world.prompt().map_or(0, |prompt| {
                prompt.offers.iter().filter(|offer| offer.number.is_ok()).count()
            });
            // Replies count from 1 and wrap. With none chosen, down picks the first, up the last.
            let from = game.hud.chosen.unwrap_or(if step < 0 { 1 } else { 0 }) as isize;
            let index = (from - 1 + step).checked_rem_euclid(count as isize);
            game.hud.chosen = index.map(|index| index as usize + 1);
        }
        Intent::NextSlide => session.slides_seen += 1,
        Intent::OpenConsole => game.hud.console.is_open = true,
        Intent::Inspect(region) => game.hud.chart.inspect(region),
        Intent::Begin(hero) => {
            if let Some(campaign) = game.live.campaign().cloned()
                && let Err(problem) = game.begin(campaign, hero)
            {
                game.hud.announce(Message::plain(problem));
            }
        }
        Intent::SaveAsNew(name) => save_as_new(game, name.trim()),
        Intent::Save(slot) => {
            game.hud.page = None;
            game.save(&slot);
        }
        Intent::Load(slot) => {
            if let Err(problem) = game.load(&slot) {
                game.hud.announce(Message::plain(problem));
            }
        }
        Intent::Download(slot) => {
            if let Err(problem) = save_files::download(game, &slot) {
                game.hud.announce(Message::plain(problem));
            }
        }
        Intent::LoadFromFile => {
            if let Some(browser) = game.platform.browser {
                browser.ask_for_file();
            }
        }
        Intent::ShowTitle => {
            game.hud.is_at_title = true;
            game.hud.page = None;
        }
        Intent::Quit => game.wants_to_quit = true,
    }
}

/// Applies `command`. A refusal that the player can do something about is announced, and others are ignored.
fn send(game: &mut Game, command: Command) {
    let Some(session) = &mut game.session else { return };
    if let Err(refusal @ (Refusal::NoWay(_) | Refusal::NoScene(_))) = session.apply(command) {
        game.hud.announce(refusal.message());
    }
}

/// Travels, and then has the world map show the party on its way.
fn fast_travel(game: &mut Game, region: RegionId) {
    let Some(session) = &game.session else { return };
    let legs = session.world.fast_route(&region).map_or(0, |route| route.regions.len() - 1);
    game.hud.page = None;
    send(game, Command::FastTravel { region: region.clone() });
    if let Some(session) = game.session.as_ref().filter(|session| *session.world.region() == region)
    {
        game.hud.chart.show_journey(&session.world, legs);
    }
}

/// Picks an ability to aim, or puts back the one that is picked.
fn aim(game: &mut Game, aiming: Aiming) {
    let Some(session) = &mut game.session else { return };
    let Some(slot) = aiming.slot(&session.world) else { return };
    game.hud.page = None;
    if let Some(hindrance) = &slot.hindrance {
        game.hud.announce(hindrance.message(session.world.campaign()));
    } else if slot.ability.target == AbilityTarget::User {
        let_go(game, aiming.command(None, None));
    } else if session.aiming.as_ref() == Some(&aiming) {
        session.aiming = None;
    } else {
        session.aiming = Some(aiming);
    }
}

/// Gives the order to use an ability. After a wrong target the player goes on aiming.
fn let_go(game: &mut Game, command: Command) {
    let Some(session) = &mut game.session else { return };
    match session.apply(command) {
        Ok(()) | Err(Refusal::NotReady(_)) => session.aiming = None,
        Err(_) => game.hud.announce(interface::cannot_aim_there()),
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
