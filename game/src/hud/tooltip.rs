//! What a button, an ability, an item or a status does, shown while the pointer rests on it.

use super::{
    goods,
    panel::{Buttons, PanelContent},
    theme::Theme,
    widgets::column,
    words,
};
use crate::session::Aiming;
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode, widget::WidgetBuilder};
use rushlight_content::{ItemId, Kind, Message, StatusId, description_of, name_of};
use rushlight_sim::{
    ActorId, World,
    rules::{characters, descriptions},
};

const WIDTH: f32 = 300.0;

/// What a tooltip would be about. Its words are found only once it is shown.
#[derive(Clone, PartialEq)]
pub(super) enum Tip {
    Words(Message),
    Ability(Aiming),
    Item(ItemId),
    Status(ActorId, StatusId),
}

#[derive(Default, PartialEq)]
pub(super) struct Tooltip {
    pub(super) title: Message,
    pub(super) description: Message,
    pub(super) lines: Vec<Message>,
    /// Why it cannot be used just now, or nothing.
    pub(super) hindrance: Message,
}

impl Tooltip {
    pub(super) fn of(world: &World, tip: &Tip) -> Option<Self> {
        match tip {
            Tip::Words(words) => Some(Self { title: words.clone(), ..Self::default() }),
            Tip::Ability(aiming) => Self::of_ability(world, aiming),
            Tip::Item(item) => goods::describe(world, item),
            Tip::Status(actor, status) => {
                let active =
                    world.story().statuses(actor).iter().find(|active| active.id == *status)?;
                let (title, text) = words::status(world, actor, active)?;
                Some(Self { title, lines: vec![text], ..Self::default() })
            }
        }
    }

    fn of_ability(world: &World, aiming: &Aiming) -> Option<Self> {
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

    /// Its text, for a dark ground.
    pub(super) fn rows(&self, context: &mut BuildContext, theme: &Theme) -> Vec<Handle<UiNode>> {
        let colours = &theme.colours;
        let heading =
            [(&self.title, colours.accent, 18.0), (&self.description, colours.faded, 14.0)];
        let lines = self.lines.iter().map(|line| (line, colours.text, 14.0));
        let all = heading.into_iter().chain(lines).chain([(&self.hindrance, colours.alarm, 14.0)]);
        all.filter(|(text, ..)| !text.is_empty())
            .map(|(text, colour, size)| theme.paragraph(context, text, colour, size))
            .collect()
    }
}

impl PanelContent for Tooltip {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let (width, rows) = if self.lines.is_empty() && self.description.is_empty() {
            let width = theme.width_of(&self.title, 15.0) + 14.0;
            (width, vec![theme.centred(context, &self.title, theme.colours.text, 15.0)])
        } else {
            (WIDTH * theme.text_size.max(1.0), self.rows(context, theme))
        };
        let rows = column(context, theme.wide(width).with_margin(theme.margin(3.0, 3.0)), rows);
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).with_child(rows);
        theme.plate(context, widget, theme.colours.rim)
    }
}
