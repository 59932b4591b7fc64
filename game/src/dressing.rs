//! The window's icon and the pointer's picture, as the theme has them.

use crate::skin::{Skin, art};
use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext},
    plugin::PluginContext,
    window::{Cursor, CursorIcon, CustomCursor, Icon},
};
use serde::Serialize;
use std::collections::HashMap;

const ICON_SIDE: u32 = 128;
/// The pointer's side in a window 720 pixels high, and the most that any system allows.
const CURSOR_SIDE: f32 = 32.0;
const LARGEST_CURSOR: f32 = 128.0;

/// What a click would do, which the pointer shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pointer {
    Arrow,
    Talk,
    Attack,
    Handle,
    Travel,
    Aim,
    Grabbing,
    Blocked,
}

#[derive(Default)]
pub(crate) struct Dressing {
    /// The skin and the side that `cursors` were made for.
    made_for: Option<(Skin, u16)>,
    cursors: HashMap<Pointer, Cursor>,
    shown: Option<Pointer>,
}

impl Dressing {
    pub(crate) fn follow(&mut self, skin: &Skin, pointer: Pointer, context: &PluginContext) {
        let (
            GraphicsContext::Initialized(graphics),
            ApplicationLoopController::ActiveEventLoop(events),
        ) = (&*context.graphics_context, context.loop_controller)
        else {
            return;
        };
        let height = graphics.renderer.get_frame_size().1 as f32;
        let side = (CURSOR_SIDE * height / 720.0).clamp(CURSOR_SIDE, LARGEST_CURSOR) as u16;
        let wanted = Some((skin.clone(), side));
        if self.made_for != wanted {
            *self = Self { made_for: wanted, ..Self::default() };
            let icon = skin.own_or(skin.theme().icon.as_ref(), &art::WINDOW_ICON);
            let icon = skin.pixels(&icon, Some(ICON_SIDE));
            let icon =
                icon.and_then(|icon| Icon::from_rgba(icon.into_raw(), ICON_SIDE, ICON_SIDE).ok());
            graphics.window.set_window_icon(icon);
        }
        if self.shown.replace(pointer) == Some(pointer) {
            return;
        }
        let own = &skin.theme().cursors;
        let (own, usual) = match pointer {
            Pointer::Arrow => (&own.arrow, &art::ARROW_CURSOR),
            Pointer::Talk => (&own.talk, &art::TALK_CURSOR),
            Pointer::Attack => (&own.attack, &art::ATTACK_CURSOR),
            Pointer::Handle => (&own.handle, &art::USE_CURSOR),
            Pointer::Travel => (&own.travel, &art::TRAVEL_CURSOR),
            Pointer::Aim => (&own.aim, &art::AIM_CURSOR),
            Pointer::Grabbing => return graphics.window.set_cursor(CursorIcon::Grabbing),
            Pointer::Blocked => return graphics.window.set_cursor(CursorIcon::NotAllowed),
        };
        let make = || {
            let pixels = skin.pixels(&skin.own_or(own.as_ref(), usual), Some(side.into()))?;
            let source =
                CustomCursor::from_rgba(pixels.into_raw(), side, side, side / 16, side / 16);
            Some(Cursor::Custom(events.create_custom_cursor(source.ok()?)))
        };
        let cursor = self.cursors.entry(pointer).or_insert_with(|| make().unwrap_or_default());
        graphics.window.set_cursor(cursor.clone());
    }
}
