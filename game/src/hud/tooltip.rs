//! What an ability does, shown while the pointer rests on it.

use super::{
    panel::{Buttons, PanelContent},
    theme::{ALARM, AMBER, BRASS, FADED, PARCHMENT, Theme, WOOD, column},
};
use crate::session::Aiming;
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode, widget::WidgetBuilder};
use rushlight_content::{Kind, Message, description_of, name_of};
use rushlight_sim::{
    World,
    rules::{characters, descriptions},
};

const WIDTH: f32 = 300.0;

#[derive(PartialEq)]
pub(super) struct Tooltip {
    title: Message,
    description: Message,
    lines: Vec<Message>,
    /// Why it cannot be used just now, or nothing.
    hindrance: Message,
}

impl Tooltip {
    pub(super) fn of(world: &World, aiming: &Aiming) -> Option<Self> {
        let campaign = world.campaign();
        let slot = aiming.slot(world)?;
        let user = characters::fighter(campaign, world.story(), &aiming.user)?;
        let name = match slot.item {
            Some(item) => name_of(campaign, Kind::Item, item),
            None => name_of(campaign, Kind::Ability, slot.id),
        };
        let lines = descriptions::ability(world.rules(), &user, slot.ability);
        Some(Self {
            title: name.capitalised(),
            description: description_of(Kind::Ability, slot.id, &slot.ability.description),
            lines: lines.into_iter().map(Message::capitalised).collect(),
            hindrance: slot
                .hindrance
                .map(|hindrance| hindrance.message(campaign))
                .unwrap_or_default(),
        })
    }
}

impl PanelContent for Tooltip {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let heading = [(&self.title, AMBER, 18.0), (&self.description, FADED, 14.0)];
        let lines = self.lines.iter().map(|line| (line, PARCHMENT, 15.0));
        let all = heading.into_iter().chain(lines).chain([(&self.hindrance, ALARM, 15.0)]);
        let rows = all
            .filter(|(text, ..)| !text.is_empty())
            .map(|(text, colour, size)| theme.paragraph(context, text, colour, size));
        let rows = rows.collect();
        let rows = column(context, WidgetBuilder::new().with_margin(theme.margin(4.0, 4.0)), rows);
        let widget = WidgetBuilder::new()
            .with_hit_test_visibility(false)
            .with_width(theme.px(WIDTH))
            .with_child(rows);
        theme.rimmed(widget, WOOD, BRASS).build(context).to_base()
    }
}
