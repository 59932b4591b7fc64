//! The region's name, the minimap's frame and the buttons under it.

use super::{
    Intent, Page,
    key::Key,
    panel::{Buttons, PanelContent},
    theme::{Framing, PADDING, Theme},
    widgets::{centred, column, grid, row},
    words,
};
use crate::skin::{Image, art};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Action, Audience, Kind, Message, language::interface, name_of};
use rushlight_sim::{Command, World};

pub(super) const MINIMAP: &str = "minimap";
pub(super) const WIDTH: f32 = 208.0;
const INSIDE: f32 = WIDTH - 2.0 * PADDING;
/// How far the map is set in from the outside of its frame.
pub(super) const GAP_INSET: f32 = 3.0;

#[derive(PartialEq)]
pub(super) struct CornerPanel {
    region: Message,
    time: Message,
    is_night: bool,
    gold: u32,
    /// The map's height over its width.
    aspect: f32,
    keys: Vec<Key>,
}

impl CornerPanel {
    pub(super) fn of(world: &World, audience: Audience) -> Self {
        let size = world.scene().layout().bounds.size();
        let options = world.options();
        let page = |name, label, page, art, action| {
            Key::opening(name, label, page).pictured(art).bound_to(options, action)
        };
        let fog =
            if world.scene().is_fogged() { interface::fog_on() } else { interface::fog_off() };
        let mut keys = vec![
            page("sheet", interface::characters(), Page::Sheet, &art::SHEET, Action::Sheet),
            page(
                "inventory",
                interface::inventory(),
                Page::Inventory,
                &art::INVENTORY,
                Action::Inventory,
            ),
            page("journal", interface::journal(), Page::Journal, &art::JOURNAL, Action::Journal),
            page("map", interface::world_map(), Page::Map, &art::WORLD_MAP, Action::Map),
            page(
                "scene-map",
                interface::scene_map(),
                Page::SceneMap,
                &art::SCENE_MAP,
                Action::SceneMap,
            ),
        ];
        if audience.may(Action::Fog, world.campaign().settings()) {
            let key = Key::new("fog", fog, Intent::Send(Command::ToggleFog));
            keys.push(key.pictured(&art::FOG).bound_to(options, Action::Fog));
        }
        keys.extend([
            page("options", interface::options(), Page::Options, &art::OPTIONS, Action::Options),
            Key::opening("menu", interface::menu(), Page::Menu).pictured(&art::MENU),
        ]);
        Self {
            region: name_of(world.campaign(), Kind::Region, world.region()),
            time: words::day_and_time(world.story()),
            is_night: world.scene().is_night(),
            gold: world.story().gold(),
            aspect: size.y / size.x,
            keys,
        }
    }
}

impl PanelContent for CornerPanel {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let gap = minimap_gap(context, theme, buttons, WIDTH, WIDTH * self.aspect.clamp(0.4, 0.7));
        let sky = if self.is_night { &art::MOON } else { &art::SUN };
        let gold = self.gold.into();
        let gold_width = theme.width_of(&gold, 13.0).min(50.0) + 6.0;
        let mut fact = |art, words, width| {
            let icon = theme.image(context, centred(), &Image::Art(art), 17.0);
            [icon, theme.line(words, theme.colours.text, 13.0).build(context, theme.wide(width))]
        };
        let time_width = (theme.width_of(&self.time, 13.0) + 16.0).min(INSIDE - 34.0 - gold_width);
        let facts =
            [fact(sky, &self.time, time_width), fact(&art::GOLD, &gold, gold_width)].concat();
        let keys = self
            .keys
            .iter()
            .map(|key| key.build_sized(context, theme, buttons, INSIDE / 4.0 - 0.5, 40.0));
        let keys = Vec::from_iter(keys);
        let rows = vec![
            theme.heading(context, &self.region, 16.0),
            row(context, centred(), facts),
            grid(context, centred().with_margin(theme.margin(0.0, 3.0)), 4, &keys),
        ];
        let panel = theme.panel(context, WidgetBuilder::new(), Some(INSIDE), rows);
        column(
            context,
            theme.docked(HorizontalAlignment::Right, VerticalAlignment::Top),
            vec![gap, panel],
        )
    }
}

/// An empty frame, since the game draws the map of the scene underneath the HUD.
pub(super) fn minimap_gap(
    context: &mut BuildContext,
    theme: &Theme,
    buttons: &mut Buttons,
    width: f32,
    height: f32,
) -> Handle<UiNode> {
    let inside = column(context, theme.spaced(GAP_INSET, GAP_INSET), Vec::new());
    buttons.add_for_pointer(MINIMAP, Intent::LookOnMinimap, inside);
    theme.framed(
        context,
        theme.sized(WidgetBuilder::new(), width, height).with_child(inside),
        Framing::Portrait,
        false,
    )
}
