//! What each member is doing in a fight, beside their portrait.

use super::{
    panel::{Buttons, PanelContent},
    party::CARD,
    theme::Theme,
    widgets::{aligned, column},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Kind, Message, language::interface, name_of};
use rushlight_sim::{ActorId, Order, World};

#[derive(PartialEq)]
pub(super) struct Orders(Vec<Message>);

impl Orders {
    pub(super) fn of(world: &World) -> Self {
        let is_shown = |id: &&ActorId| world.is_fighting() || world.scene().is_down(id);
        let party = world.scene().party().map(|member| Some(&member.id).filter(is_shown));
        Self(party.map(|id| id.map(|id| order(world, id)).unwrap_or_default()).collect())
    }
}

/// What a member is doing, in a few words.
pub(crate) fn order(world: &World, id: &ActorId) -> Message {
    let name = |target| world.story().name_of(world.campaign(), target);
    match world.fight().order(id) {
        _ if world.scene().is_down(id) => interface::order_down(),
        Some(Order::Attack(target)) => interface::order_attack(name(target)),
        Some(order @ Order::Use { ability, .. }) => {
            let ability = name_of(world.campaign(), Kind::Ability, ability);
            match order.target().filter(|target| *target != id) {
                Some(target) => interface::order_use(ability, name(target)),
                None => ability,
            }
        }
        Some(Order::Go(_) | Order::Open(_)) => interface::order_moving(),
        None if !world.is_fighting() => Message::default(),
        None if world.scene().route(id).next().is_some() => interface::order_moving(),
        None => interface::order_waiting(),
    }
}

impl PanelContent for Orders {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let lines = self.0.iter().map(|order| {
            let place = aligned(HorizontalAlignment::Left, VerticalAlignment::Top);
            let order = theme.caption(context, order, theme.colours.accent, 14.0, place);
            column(context, WidgetBuilder::new().with_height(theme.px(CARD.1)), vec![order])
        });
        let lines = lines.collect();
        let widget =
            WidgetBuilder::new().with_desired_position(theme.size(CARD.0 + 10.0, CARD.1 / 3.0));
        column(context, widget.with_hit_test_visibility(false), lines)
    }
}
