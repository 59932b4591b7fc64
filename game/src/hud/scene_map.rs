//! The whole of the present scene, with the names of its exits.

use super::{
    corner::{GAP_INSET, minimap_gap},
    key::Key,
    panel::{Buttons, PanelContent},
    theme::{PADDING, Theme},
    widgets::{centred, column, layered, row},
};
use crate::{
    session::destination,
    view::{Exits, Minimap},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode, canvas::CanvasBuilder, widget::WidgetBuilder};
use glam::{Vec2, vec2};
use rushlight_content::{Kind, Message, name_of};
use rushlight_nav::Rect;
use rushlight_sim::World;

const LARGEST: Vec2 = vec2(820.0, 580.0);
const SMALLEST: Vec2 = vec2(420.0, 300.0);

#[derive(PartialEq)]
pub(super) struct SceneMap {
    region: Message,
    size: Vec2,
    /// Where each exit leads, and where it is on the map.
    exits: Vec<(Message, Vec2)>,
}

impl SceneMap {
    pub(super) fn of(world: &World) -> Self {
        let bounds = world.scene().layout().bounds;
        let size = (bounds.size() * (LARGEST / bounds.size()).min_element()).max(SMALLEST).round();
        let map = Minimap::new(bounds, Rect::new(Vec2::ZERO, size).grown(-GAP_INSET));
        let exits = Exits::known(world.scene())
            .map(|exit| (destination(world, exit), map.place(exit.position)));
        Self {
            region: name_of(world.campaign(), Kind::Region, world.scene().region()),
            size,
            exits: exits.collect(),
        }
    }
}

impl PanelContent for SceneMap {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let gap = minimap_gap(context, theme, buttons, self.size.x, self.size.y);
        let names = self.exits.iter().map(|(name, at)| {
            let size = vec2(theme.width_of(name, 13.0) + 14.0, 22.0);
            let down = if at.y + 44.0 > self.size.y { -34.0 } else { 12.0 };
            let corner =
                (*at + vec2(-size.x / 2.0, down)).min(self.size - size - 8.0).max(Vec2::splat(8.0));
            let name =
                theme.line(name, theme.colours.text, 13.0).build(context, WidgetBuilder::new());
            let plate = WidgetBuilder::new()
                .with_desired_position(theme.size(corner.x, corner.y))
                .with_child(name);
            theme.plate(context, theme.sized(plate, size.x, size.y), theme.colours.rim)
        });
        let names = Vec::from_iter(names);
        let names =
            CanvasBuilder::new(WidgetBuilder::new().with_children(names)).build(context).to_base();
        let map = layered(
            context,
            theme.sized(WidgetBuilder::new(), self.size.x, self.size.y),
            vec![gap, names],
        );

        let close = Key::close();
        let inside = self.size.x - 2.0 * PADDING;
        let title = theme.heading(context, &self.region, 22.0);
        let title = column(context, theme.wide(inside - close.width(theme)), vec![title]);
        let foot = vec![title, close.build(context, theme, buttons)];
        let foot = vec![row(context, WidgetBuilder::new(), foot)];
        let foot = theme.panel(context, WidgetBuilder::new(), Some(inside), foot);
        column(context, centred(), vec![map, foot])
    }
}
