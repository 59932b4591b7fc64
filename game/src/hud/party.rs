//! The party's portraits.

use super::{
    Intent,
    panel::{Buttons, PanelContent},
    theme::{ALARM, AMBER, FADED, LIGHT_WOOD, PARCHMENT, Theme, WOOD, block, column},
};
use crate::session::Session;
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_miniatures::{Figure, Motion};
use rushlight_sim::{Actor, ActorId};

const PORTRAIT: f32 = 68.0;
/// The background of a selected member's portrait.
const SELECTED: Color = Color::opaque(86, 64, 40);

const HEALTHY: Color = Color::opaque(110, 190, 100);

#[derive(PartialEq)]
pub(super) struct Portraits(Vec<Member>);

#[derive(PartialEq)]
struct Member {
    id: ActorId,
    name: String,
    figure: Figure,
    is_selected: bool,
    /// The fraction of hit points left, from 0 to 1.
    health: f32,
}

impl Portraits {
    pub(super) fn of(Session { world, models, .. }: &mut Session) -> Self {
        let member = |actor: &Actor| Member {
            id: actor.id.clone(),
            name: actor.name.split_whitespace().next().unwrap_or_default().to_owned(),
            figure: models.figure(
                world.campaign(),
                actor.miniature.as_ref(),
                &actor.equipment,
                &Motion::default(),
            ),
            is_selected: world.scene().selected().contains(&actor.id),
            health: world
                .scene()
                .health(&actor.id)
                .map_or(1.0, |health| health.left as f32 / health.most as f32),
        };
        Self(world.scene().party().map(member).collect())
    }
}

impl PanelContent for Portraits {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let cards = self.0.iter().map(|Member { id, name, figure, is_selected, health }| {
            let (fill, rim, ink) =
                if *is_selected { (SELECTED, AMBER, PARCHMENT) } else { (WOOD, LIGHT_WOOD, FADED) };
            let bar = WidgetBuilder::new()
                .with_height(theme.px(4.0))
                .with_width(theme.px(PORTRAIT * health))
                .with_horizontal_alignment(HorizontalAlignment::Left);
            let parts = vec![
                theme.portrait(context, &figure.clone().bust(), PORTRAIT),
                block(bar, ALARM.lerp(HEALTHY, *health)).build(context).to_base(),
                theme.centred(name, ink, 14.0).build(context).to_base(),
            ];
            let card = column(
                context,
                WidgetBuilder::new()
                    .with_width(theme.px(PORTRAIT))
                    .with_margin(theme.margin(2.0, 2.0)),
                parts,
            );
            let widget = WidgetBuilder::new().with_margin(theme.margin(2.0, 2.0));
            let back = theme.rimmed(WidgetBuilder::new(), fill, rim);
            let card = theme.button(context, widget, back, [fill, fill.lerp(AMBER, 0.25)], card);
            buttons.add(format!("portrait-{id}"), Intent::Pick(id.clone()), card)
        });
        let cards = cards.collect();
        let cards =
            column(context, WidgetBuilder::new().with_margin(theme.margin(2.0, 2.0)), cards);
        theme.panel(context, theme.docked(HorizontalAlignment::Left, VerticalAlignment::Top), cards)
    }
}
