//! The region's name, the minimap's frame and the buttons under it.

use super::{
    Intent, Page,
    panel::{Buttons, PanelContent},
    theme::{AMBER, BRASS, PARCHMENT, Theme, column, row},
    words::GAP,
};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Kind, Message, language::interface, name_of};
use rushlight_sim::{Command, World};

pub(super) const MINIMAP: &str = "minimap";
const WIDTH: f32 = 208.0;

#[derive(PartialEq)]
pub(super) struct CornerPanel {
    region: Message,
    status: Message,
    is_fogged: bool,
    /// The map's height over its width.
    aspect: f32,
}

impl CornerPanel {
    pub(super) fn of(world: &World) -> Self {
        let size = world.scene().layout().bounds.size();
        Self {
            region: name_of(world.campaign(), Kind::Region, world.region()),
            status: status(world),
            is_fogged: world.scene().is_fogged(),
            aspect: size.y / size.x,
        }
    }
}

/// The clock shows tens of minutes, so that the panel is not built anew every second.
fn status(world: &World) -> Message {
    let story = world.story();
    let tens = (world.story().hour() * 6.0) as u32;
    let time = Message::plain(format!("{:02}:{}0", tens / 6, tens % 6));
    Message::join([interface::day_and_time(story.day(), time), interface::gold(story.gold())], GAP)
}

impl PanelContent for CornerPanel {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let title = theme.centred(context, &self.region, AMBER, 18.0);
        let title = theme.panel(context, WidgetBuilder::new(), title);
        // The frame is transparent, because the game draws the minimap underneath the HUD.
        let overlap =
            Thickness { top: -theme.px(2.0), bottom: -theme.px(2.0), ..Thickness::zero() };
        let gap = WidgetBuilder::new()
            .with_height(theme.px(WIDTH * self.aspect.clamp(0.4, 0.8)))
            .with_margin(overlap);
        let gap = theme
            .rimmed(gap, Color::TRANSPARENT, BRASS)
            .with_corner_radius(0.0.into())
            .build(context)
            .to_base();
        buttons.add(MINIMAP, Intent::LookOnMinimap, gap);
        let fog = if self.is_fogged { interface::fog_on() } else { interface::fog_off() };
        let keys = [
            [
                ("inventory", interface::inventory(), Intent::Toggle(Page::Inventory)),
                ("journal", interface::journal(), Intent::Toggle(Page::Journal)),
            ],
            [
                ("fog", fog, Intent::Send(Command::ToggleFog)),
                ("options", interface::options(), Intent::Toggle(Page::Options)),
            ],
            [
                ("map", interface::world_map(), Intent::Toggle(Page::Map)),
                ("menu", interface::menu(), Intent::Toggle(Page::Menu)),
            ],
        ];
        let mut rows = vec![theme.centred(context, &self.status, PARCHMENT, 14.0)];
        for pair in keys {
            let pair = pair.map(|(name, label, intent)| {
                buttons.add(
                    name,
                    intent,
                    theme.key(
                        context,
                        WidgetBuilder::new().with_width(theme.px(WIDTH / 2.0 - 8.0)),
                        &label,
                    ),
                )
            });
            rows.push(row(context, WidgetBuilder::new(), pair.into()));
        }
        let sheet = theme.key(context, WidgetBuilder::new(), &interface::characters());
        rows.insert(1, buttons.add("sheet", Intent::Toggle(Page::Sheet), sheet));
        let keys = column(context, WidgetBuilder::new().with_margin(theme.margin(2.0, 2.0)), rows);
        let keys = theme.panel(context, WidgetBuilder::new(), keys);
        let widget = theme
            .docked(HorizontalAlignment::Right, VerticalAlignment::Top)
            .with_width(theme.px(WIDTH));
        column(context, widget, vec![title, gap, keys])
    }
}
