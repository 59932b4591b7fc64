//! What clicks and drags do.

use super::{
    held::Drag,
    intents::{act, pick},
};
use crate::{
    dressing::Pointer,
    game::Game,
    hud::{Intent, moving},
    session::{Session, Target},
    view::race::HALF_VIEW,
};
use fyrox_ui::{UserInterface, message::MouseButton};
use glam::Vec2;
use rushlight_content::AbilityTarget;
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Command, Race, Visibility};

/// A press that moves further than this is a drag and not a click, in window pixels.
const DRAG_THRESHOLD: f32 = 14.0;
/// Each notch of the wheel zooms by this much, or scrolls by this share of the window.
const ZOOM_STEP: f32 = 1.12;
const SCROLL_STEP: f32 = 0.07;

pub(super) fn move_pointer(game: &mut Game, to: Vec2) {
    let from = game.input.pointer.replace(to).unwrap_or(to);
    match (&mut game.input.drag, &mut game.session) {
        (_, Some(session)) if session.world.ruling_mode().is_some() => {
            game.input.steer(
                session,
                (to.y / game.hud.window.y * 2.0 - 1.0) * HALF_VIEW / Race::HALF_WIDTH,
            );
        }
        (Some(Drag::OnMap { in_window, click, .. }), _)
            if in_window.distance(to) > DRAG_THRESHOLD =>
        {
            *click = None
        }
        (Some(Drag::Pan), Some(session)) => session.pan_by(from - to),
        (Some(Drag::Chart(area)), Some(session)) => {
            game.hud.chart.pan(&session.world, (from - to) / area.size())
        }
        (Some(Drag::Item { from, .. }), _) => {
            from.take_if(|from| from.distance(to) > DRAG_THRESHOLD);
        }
        (Some(Drag::OnWidget(intent, area)), _) => {
            let intent = intent.clone();
            let area = *area;
            act(game, intent, area);
        }
        _ => {}
    }
}

pub(super) fn press(game: &mut Game, button: MouseButton, ui: &UserInterface) {
    let (Some(session), Some(pointer)) = (&game.session, game.input.pointer) else { return };
    if button != MouseButton::Left {
        game.input.drag = Some(chart_at(game, ui, pointer).map_or(Drag::Pan, Drag::Chart));
    } else if !game.hud.covers(ui, pointer) {
        // A stray click must not skip a cutscene, so it only goes on to the next line.
        let click = match (session.world.cutscene(), session.world.prompt()) {
            (None, _) => Some(click_on_map(session, pointer, game.input.is_shift_down)),
            (Some(_), Some(prompt)) if prompt.only_goes_on => {
                Some(Intent::Send(Command::Reply { number: 1 }))
            }
            (Some(_), _) => return,
        };
        game.input.drag = Some(Drag::OnMap {
            in_window: pointer,
            on_map: session.viewport.to_map(pointer),
            click,
        });
    } else if let Some((intent, area)) = game.hud.panels.intent_at(ui, pointer) {
        game.input.drag = match &intent {
            Intent::Slide(_) | Intent::LookOnMinimap => Some(Drag::OnWidget(intent.clone(), area)),
            Intent::GrabChart => Some(Drag::Chart(area)),
            Intent::Hold(thing) => Some(Drag::Item { thing: thing.clone(), from: Some(pointer) }),
            _ => None,
        };
        game.hud.focus.clear();
        act(game, intent, area);
    }
}

pub(super) fn turn_wheel(game: &mut Game, notches: f32, ui: &UserInterface) {
    let Some(pointer) = game.input.pointer else { return };
    let chart = chart_at(game, ui, pointer);
    let Some(session) = &mut game.session else { return };
    if let Some(area) = chart {
        game.hud.chart.zoom(
            &session.world,
            ZOOM_STEP.powf(notches),
            (pointer - area.min) / area.size(),
        );
    } else if game.hud.covers(ui, pointer) {
        game.hud.panels.scroll_at(ui, pointer, -notches * SCROLL_STEP * game.hud.window.y);
    } else {
        session.viewport.zoom_by(ZOOM_STEP.powf(notches), pointer);
    }
}

/// Where the world map is, if `pointer` is on it.
fn chart_at(game: &Game, ui: &UserInterface, pointer: Vec2) -> Option<Rect> {
    game.hud.panels.button(ui, "chart").filter(|area| area.contains(pointer))
}

pub(super) fn release(game: &mut Game, ui: &UserInterface) {
    let Some(session) = &game.session else { return };

    let intent = match (game.input.selection_box(session), game.input.drag.take()) {
        (Some(area), _) => {
            let is_inside = |body: Rect| {
                area.overlaps(Rect {
                    min: session.viewport.to_window(body.min),
                    max: session.viewport.to_window(body.max),
                })
            };
            let party = session.world.scene().party();
            let inside = party.filter(|member| is_inside(session.area_of(Target::Actor(member))));
            let members = inside.map(|member| member.id.clone()).collect();
            Intent::Send(pick(session, members, game.input.is_shift_down))
        }
        (None, Some(Drag::OnMap { click: Some(intent), .. })) => intent,
        (None, Some(Drag::Item { thing, from: None })) => {
            let place =
                game.input.pointer.and_then(|pointer| game.hud.panels.place_at(ui, pointer));
            let Some(intent) = place.and_then(|place| moving(&thing, place, &session.world)) else {
                return;
            };
            intent
        }
        _ => return,
    };
    act(game, intent, Rect::default());
}

/// What a click would do now.
pub(crate) fn pointer(game: &Game, ui: &UserInterface) -> Pointer {
    let (Some(session), Some(pointer)) = (&game.session, game.input.pointer) else {
        return Pointer::Arrow;
    };
    let scene = session.world.scene();
    let point = session.viewport.to_map(pointer);
    let is_gridded = scene.nav_map().region_at(session.world.leader().position).is_some();
    let is_blocked = || {
        is_gridded
            && scene.nav_map().is_blocked(point)
            && scene.visibility(point) != Visibility::Unexplored
    };
    match (&game.input.drag, session.target_under(pointer)) {
        (Some(Drag::Pan | Drag::Chart(_) | Drag::Item { from: None, .. }), _) => Pointer::Grabbing,
        _ if game.hud.covers(ui, pointer) || session.world.cutscene().is_some() => Pointer::Arrow,
        _ if session.aiming.is_some() => Pointer::Aim,
        (_, Some(Target::Actor(actor))) if scene.is_enemy(&actor.id) => Pointer::Attack,
        (_, Some(Target::Actor(_))) => match click_on_map(session, pointer, false) {
            Intent::Send(Command::TalkTo { .. }) => Pointer::Talk,
            _ => Pointer::Arrow,
        },
        (_, Some(Target::Object(_))) => Pointer::Handle,
        (_, Some(Target::Exit(_))) => Pointer::Travel,
        _ if is_blocked() => Pointer::Blocked,
        _ => Pointer::Arrow,
    }
}

fn click_on_map(session: &Session, pointer: Vec2, is_shift_down: bool) -> Intent {
    let Vec2 { x, y } = session.viewport.to_map(pointer);
    if let Some(slot) = session.aiming.as_ref().and_then(|aiming| aiming.slot(&session.world)) {
        return match session.target_under(pointer) {
            Some(Target::Actor(actor)) if slot.ability.target != AbilityTarget::Ground => {
                Intent::Pick(actor.id.clone())
            }
            _ => Intent::AimAt(Vec2::new(x, y)),
        };
    }
    Intent::Send(match session.target_under(pointer) {
        _ if session.world.spying().is_some() => Command::LowerSpyglass,
        Some(Target::Actor(actor)) if session.world.scene().is_enemy(&actor.id) => {
            Command::Attack { target: actor.id.clone() }
        }
        Some(Target::Actor(actor)) => match &actor.id {
            // A click on a companion selects them. If only they are selected, it starts a talk.
            ActorId::Npc(npc)
                if session.world.scene().party().all(|member| member.id != actor.id)
                    || session.world.scene().selected() == [actor.id.clone()] =>
            {
                Command::TalkTo { npc: npc.clone() }
            }
            member => return Intent::Pick(member.clone()),
        },
        Some(Target::Object(object)) => Command::Use { object: object.id.clone() },
        Some(Target::Exit(exit)) => Command::Travel { connection: exit.connection.clone() },
        None if is_shift_down => Command::AddWaypoint { x, y },
        None => Command::MoveTo { x, y },
    })
}
