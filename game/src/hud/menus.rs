//! The pause menu.

use super::{
    Intent, Page,
    key::Key,
    panel::{Buttons, PanelContent},
    theme::Theme,
    widgets::centred,
};
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode};
use rushlight_content::language::interface;
use rushlight_sim::World;

const WIDTH: f32 = 300.0;

#[derive(PartialEq)]
pub(super) struct HudMenu(Vec<Key>);

impl HudMenu {
    pub(super) fn paused(world: &World, saves: &[String], is_in_browser: bool) -> Self {
        let save = if world.is_over() { None } else { Some(Intent::Toggle(Page::Save)) };
        Self(vec![
            Key::new("close", interface::resume(), Intent::Close),
            Key::new("save", interface::save(), save),
            load_key(saves, is_in_browser),
            Key::opening("options", interface::options(), Page::Options),
            Key::opening("controls", interface::controls(), Page::Controls),
            Key::new("title", interface::leave_to_title(), Intent::ShowTitle),
        ])
    }
}

/// In a browser there is always something to load, since the player may bring a file.
pub(super) fn load_key(saves: &[String], is_in_browser: bool) -> Key {
    let open =
        if saves.is_empty() && !is_in_browser { None } else { Some(Intent::Toggle(Page::Load)) };
    Key::new("load", interface::load(), open)
}

impl PanelContent for HudMenu {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let mut rows = vec![theme.heading(context, &interface::paused_heading(), 26.0)];
        rows.extend(
            self.0.iter().map(|key| key.build_sized(context, theme, buttons, WIDTH - 20.0, 40.0)),
        );
        theme.panel(context, centred(), Some(WIDTH), rows)
    }
}
