//! What clicks and drags do.

use super::{
    held::Drag,
    intents::{act, pick},
};
use crate::{
    game::Game,
    hud::Intent,
    session::{Session, Target},
    view::race::HALF_VIEW,
};
use fyrox_ui::{
    UserInterface,
    message::{CursorIcon, MouseButton},
};
use glam::Vec2;
use rushlight_content::AbilityTarget;
use rushlight_nav::Rect;
use rushlight_sim::{ActorId, Command, Race, Visibility};

/// A press that moves further than this is a drag and not a click, in window pixels.
const DRAG_THRESHOLD: f32 = 14.0;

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
        game.input.drag = Some(Drag::Pan);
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
    } else if let Some((intent, area)) = game.hud.intent_at(ui, pointer) {
        let is_held = matches!(intent, Intent::Slide(_) | Intent::LookOnMinimap);
        game.input.drag = if is_held { Some(Drag::OnWidget(intent.clone(), area)) } else { None };
        act(game, intent, area);
    }
}

pub(super) fn release(game: &mut Game) {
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
        _ => return,
    };
    act(game, intent, Rect::default());
}

pub(crate) fn cursor(game: &Game, ui: &UserInterface) -> CursorIcon {
    let (Some(session), Some(pointer)) = (&game.session, game.input.pointer) else {
        return CursorIcon::Default;
    };
    let world = &session.world;
    let point = session.viewport.to_map(pointer);
    let is_gridded = world.scene().nav_map().region_at(world.leader().position).is_some();
    match &game.input.drag {
        Some(Drag::Pan | Drag::OnWidget(..)) => CursorIcon::Grabbing,
        Some(Drag::OnMap { click: None, .. }) => CursorIcon::Crosshair,
        _ if game.hud.covers(ui, pointer) => {
            game.hud.intent_at(ui, pointer).map_or(CursorIcon::Default, |_| CursorIcon::Pointer)
        }
        _ if session.aiming.is_some()
            || matches!(session.target_under(pointer), Some(Target::Actor(actor)) if world.scene().is_enemy(&actor.id)) =>
        {
            CursorIcon::Crosshair
        }
        _ if session.target_under(pointer).is_some() => CursorIcon::Pointer,
        _ if is_gridded
            && world.scene().nav_map().is_blocked(point)
            && world.scene().visibility(point) != Visibility::Unexplored =>
        {
            CursorIcon::NotAllowed
        }
        _ => CursorIcon::Default,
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
