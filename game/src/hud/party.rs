//! The party's portraits.

use super::{
    Intent, Page,
    panel::{Buttons, PanelContent},
    theme::{ALARM, AMBER, FADED, INK, LIGHT_WOOD, PARCHMENT, Theme, WOOD, block, column},
};
use crate::session::Session;
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Message, language::interface};
use rushlight_miniatures::{Figure, Motion};
use rushlight_sim::{Actor, ActorId, Command, rules::levels};

const PORTRAIT: f32 = 68.0;
/// The size of one member's card, which what is shown beside it lines up with.
pub(super) const CARD: (f32, f32) = (PORTRAIT + 12.0, 106.0);
/// The background of a selected member's portrait.
const SELECTED: Color = Color::opaque(86, 64, 40);
const HEALTHY: Color = Color::opaque(110, 190, 100);

#[derive(PartialEq)]
pub(super) struct Portraits(Vec<Member>);

#[derive(PartialEq)]
struct Member {
    id: ActorId,
    name: Message,
    figure: Figure,
    is_selected: bool,
    /// The fraction of hit points left, from 0 to 1.
    health: f32,
    /// Whether their AI is on, if they have any ability for it to choose.
    uses_ai: Option<bool>,
    has_choice: bool,
}

impl Portraits {
    pub(super) fn of(Session { world, models, .. }: &mut Session) -> Self {
        let member = |actor: &Actor| {
            let has_abilities =
                world.fight().abilities(&actor.id).iter().any(|slot| slot.item.is_none());
            Member {
                id: actor.id.clone(),
                name: actor.name.clone(),
                figure: models.figure(
                    world.campaign(),
                    actor.miniature.as_ref(),
                    &actor.equipment,
                    &Motion::default(),
                ),
                is_selected: world.scene().selected().contains(&actor.id),
                health: world.scene().health(&actor.id).map_or(1.0, |health| health.share()),
                uses_ai: if has_abilities { Some(world.story().uses_ai(&actor.id)) } else { None },
                has_choice: levels::open_choice(world.campaign(), world.story(), &actor.id)
                    .is_some(),
            }
        };
        Self(world.scene().party().map(member).collect())
    }
}

impl PanelContent for Portraits {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let cards = self.0.iter().map(|member| member.build(context, theme, buttons)).collect();
        let cards =
            column(context, WidgetBuilder::new().with_margin(theme.margin(2.0, 2.0)), cards);
        theme.panel(context, theme.docked(HorizontalAlignment::Left, VerticalAlignment::Top), cards)
    }
}

impl Member {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let Self { id, name, figure, is_selected, health, uses_ai, has_choice } = self;
        // There is room for a first name only.
        let name = theme.typesetter.language().text(name);
        let name = &Message::plain(name.split_whitespace().next().unwrap_or_default());
        let (fill, rim, ink) =
            if *is_selected { (SELECTED, AMBER, PARCHMENT) } else { (WOOD, LIGHT_WOOD, FADED) };
        let mut face = vec![theme.portrait(context, &figure.clone().bust(), PORTRAIT)];
        if *health == 0.0 {
            face.push(
                block(WidgetBuilder::new(), Color::from_rgba(60, 0, 0, 170))
                    .build(context)
                    .to_base(),
            );
        }
        // These are added before the card, since the first button under the pointer takes the click.
        if let Some(is_on) = *uses_ai {
            let switch = Intent::Send(Command::SetAi { actor: id.clone(), on: !is_on });
            face.push(buttons.add(
                format!("ai-{id}"),
                switch,
                badge(context, theme, &interface::uses_ai(), is_on, HorizontalAlignment::Left),
            ));
        }
        if *has_choice {
            let badge =
                badge(context, theme, &Message::plain("+"), true, HorizontalAlignment::Right);
            face.push(buttons.add(
                format!("level-up-{id}"),
                Intent::Open(id.clone(), Page::LevelUp),
                badge,
            ));
        }
        let bar = WidgetBuilder::new()
            .with_height(theme.px(5.0))
            .with_width(theme.px(PORTRAIT * health))
            .with_horizontal_alignment(HorizontalAlignment::Left);
        let parts = vec![
            block(WidgetBuilder::new().with_children(face), Color::TRANSPARENT)
                .build(context)
                .to_base(),
            block(bar, ALARM.lerp(HEALTHY, *health)).build(context).to_base(),
            theme.centred(context, name, ink, 13.0),
        ];
        let inside =
            WidgetBuilder::new().with_width(theme.px(PORTRAIT)).with_margin(theme.margin(2.0, 2.0));
        let card = column(context, inside, parts);
        let widget = WidgetBuilder::new()
            .with_margin(theme.margin(2.0, 2.0))
            .with_height(theme.px(CARD.1 - 4.0));
        let back = theme.rimmed(WidgetBuilder::new(), fill, rim);
        let card = theme.button(context, widget, back, [fill, fill.lerp(AMBER, 0.25)], card);
        buttons.add(format!("portrait-{id}"), Intent::Pick(id.clone()), card)
    }
}

/// A small label in a top corner of a portrait. One that is lit is filled, so that it does not differ by colour alone.
fn badge(
    context: &mut BuildContext,
    theme: &Theme,
    text: &Message,
    is_lit: bool,
    side: HorizontalAlignment,
) -> Handle<UiNode> {
    let (fill, rim, ink) = if is_lit { (AMBER, AMBER, INK) } else { (WOOD, LIGHT_WOOD, FADED) };
    let label = theme.line(text, ink, 11.0).build(context, WidgetBuilder::new());
    let widget = WidgetBuilder::new()
        .with_width(theme.px(22.0))
        .with_height(theme.px(19.0))
        .with_horizontal_alignment(side)
        .with_vertical_alignment(VerticalAlignment::Top)
        .with_child(label);
    theme.rimmed(widget, fill, rim).build(context).to_base()
}
