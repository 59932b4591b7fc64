//! The party's portraits, with each member's health, resources and statuses.

use super::{
    Intent, Page, faces,
    palette::opaque,
    panel::{Buttons, PanelContent, Tip},
    theme::{Framing, Theme},
    thing::Place,
    widgets::{aligned, block, centred, column, layered, row},
};
use crate::{
    session::Session,
    skin::{Image, art},
};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment as Across, UiNode, VerticalAlignment as Down,
    widget::WidgetBuilder,
};
use rushlight_content::{Campaign, Colour, Message, ResourceId, StatusId, language::interface};
use rushlight_sim::{
    Actor, ActorId, Command, Story,
    rules::{characters, levels},
};

const PORTRAIT: f32 = 80.0;
/// The size of one member's card, which what is shown beside it lines up with.
pub(super) const CARD: (f32, f32) = (PORTRAIT + 4.0, 116.0);
const BADGE: f32 = 22.0;
const STATUS: f32 = 18.0;
const MOST_STATUSES: usize = 4;
const MOST_RESOURCES: usize = 2;

#[derive(PartialEq)]
pub(super) struct Portraits(Vec<Member>);

#[derive(PartialEq)]
struct Member {
    id: ActorId,
    name: Message,
    face: Image,
    is_selected: bool,
    /// Their hit points, and the most that they can have.
    health: (u32, u32),
    /// The colour of each resource that they have a use for, and the share of it that is left.
    resources: Vec<(Colour, f32)>,
    statuses: Vec<(StatusId, Image)>,
    /// Whether their AI is on, if they have any ability for it to choose.
    uses_ai: Option<bool>,
    has_choice: bool,
}

impl Portraits {
    pub(super) fn of(Session { world, models, .. }: &mut Session) -> Self {
        let (campaign, story) = (world.campaign(), world.story());
        let member = |Actor { id, name, .. }: &Actor| {
            let has_abilities = world.fight().abilities(id).iter().any(|slot| slot.item.is_none());
            let statuses = story.statuses(id).iter().filter_map(|active| {
                let icon = campaign.ruleset().statuses().get(&active.id)?.icon.as_ref();
                Some((
                    active.id.clone(),
                    Image::of_icon(icon).unwrap_or(Image::Art(&art::MAP_QUEST)),
                ))
            });
            Member {
                id: id.clone(),
                name: name.clone(),
                face: faces::face(campaign, story, models, id),
                is_selected: world.scene().selected().contains(id),
                health: world
                    .scene()
                    .health(id)
                    .map_or((1, 1), |health| (health.left, health.most)),
                resources: resources(campaign, story, id),
                statuses: statuses.take(MOST_STATUSES).collect(),
                uses_ai: if has_abilities { Some(story.uses_ai(id)) } else { None },
                has_choice: levels::open_choice(campaign, story, id).is_some(),
            }
        };
        Self(world.scene().party().map(member).collect())
    }
}

fn resources(campaign: &Campaign, story: &Story, id: &ActorId) -> Vec<(Colour, f32)> {
    let Some(fighter) = characters::fighter(campaign, story, id) else { return Vec::new() };
    let is_spent_on_something = |resource: &ResourceId| {
        let own = fighter.totals.abilities.iter();
        own.filter_map(|id| campaign.ruleset().abilities().get(*id))
            .any(|ability| ability.cost.contains_key(resource))
    };
    let used = campaign.ruleset().resources().iter().filter(|(resource, _)| {
        fighter.totals.resources.get(resource) > 0 && is_spent_on_something(resource)
    });
    let shares = used.map(|(resource, pool)| {
        let left = characters::resource_left(story, id, &fighter, resource);
        (pool.colour, left as f32 / fighter.totals.resources.get(resource) as f32)
    });
    shares.take(MOST_RESOURCES).collect()
}

impl PanelContent for Portraits {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let cards = self.0.iter().map(|member| member.build(context, theme, buttons)).collect();
        column(context, theme.docked(Across::Left, Down::Top), cards)
    }
}

impl Member {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let colours = &theme.colours;
        let (left, most) = self.health;
        let share = left as f32 / most.max(1) as f32;
        let ground = colours.plate.lerp(colours.rim, if self.is_selected { 0.5 } else { 0.15 });
        let face = theme.image(context, centred(), &self.face, PORTRAIT - 6.0);
        // Wounds rise up the portrait, so that they can be seen from the corner of the eye.
        let wounds = aligned(Across::Stretch, Down::Bottom)
            .with_height(theme.px((PORTRAIT - 6.0) * (1.0 - share)));
        let wounds =
            block(context, wounds, Color::from_rgba(130, 0, 0, if left == 0 { 190 } else { 100 }));
        let mut layers = vec![block(
            context,
            theme.spaced(3.0, 3.0).with_child(face).with_child(wounds),
            ground,
        )];
        if left == 0 {
            layers.push(theme.image(context, centred(), &Image::Art(&art::FALLEN), 46.0));
        }
        let frame =
            theme.framed(context, WidgetBuilder::new(), Framing::Portrait, self.is_selected);
        layers.push(frame);
        layers.extend(self.badges(context, theme, buttons));
        // It is added after the badges, since the first button under the pointer takes the click.
        buttons.add(format!("portrait-{}", self.id), Intent::Pick(self.id.clone()), frame);
        buttons
            .explain(frame, Tip::Words(interface::name_and_health(self.name.clone(), left, most)));

        let points = Message::plain(format!("{left} / {most}"));
        let points = theme.caption(context, &points, Color::WHITE, 11.0, centred());
        let health = colours.alarm.lerp(colours.health, share).lerp(Color::BLACK, 0.3);
        let (name, size) = fitted_name(theme, &self.name);
        let name =
            theme.line(&name, if self.is_selected { colours.accent } else { colours.text }, size);
        let mut lines = vec![
            name.build(context, WidgetBuilder::new().with_height(theme.px(14.0))),
            bar(context, theme, 12.0, share, health, Some(points)),
        ];
        for &(colour, share) in &self.resources {
            lines.push(bar(
                context,
                theme,
                4.0 / self.resources.len() as f32,
                share,
                opaque(colour),
                None,
            ));
        }
        let lines = column(context, theme.spaced(2.0, 0.0), lines);
        let foot = theme.sized(centred(), PORTRAIT, CARD.1 - PORTRAIT - 3.0).with_child(lines);
        let parts = vec![
            layered(context, theme.sized(centred(), PORTRAIT, PORTRAIT), layers),
            theme.plate(context, foot, colours.rim),
        ];
        let card = column(context, theme.sized(WidgetBuilder::new(), CARD.0, CARD.1), parts);
        buttons.accept(card, Place::Member(self.id.clone()))
    }

    /// The switch for the AI and the sign of a new level at the top, and the statuses at the foot.
    fn badges(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Vec<Handle<UiNode>> {
        let id = &self.id;
        let mut badges = Vec::new();
        let mut badge = |name: String, side, art, is_on: bool, words, intent| {
            let icon = centred().with_opacity(if is_on { None } else { Some(0.35) });
            let icon = theme.image(context, icon, &Image::Art(art), BADGE - 6.0);
            let widget = theme.sized(aligned(side, Down::Top), BADGE, BADGE).with_child(icon);
            let badge = theme.framed(context, widget, Framing::Slot, is_on);
            buttons.explain(badge, Tip::Words(words));
            badges.push(buttons.add(name, intent, badge));
        };
        if let Some(is_on) = self.uses_ai {
            let words = if is_on { interface::ai_on() } else { interface::ai_off() };
            let switch = Intent::Send(Command::SetAi { actor: id.clone(), on: !is_on });
            badge(format!("ai-{id}"), Across::Left, &art::AI, is_on, words, switch);
        }
        if self.has_choice {
            let open = Intent::Open(id.clone(), Page::LevelUp);
            badge(
                format!("level-up-{id}"),
                Across::Right,
                &art::LEVEL_UP,
                true,
                interface::level_up(),
                open,
            );
        }
        let statuses = self.statuses.iter().map(|(status, icon)| {
            let icon = theme.image(context, WidgetBuilder::new(), icon, STATUS);
            buttons.explain(icon, Tip::Status(id.clone(), status.clone()))
        });
        let statuses = statuses.collect();
        badges.push(row(
            context,
            aligned(Across::Left, Down::Bottom).with_margin(theme.margin(4.0, 4.0)),
            statuses,
        ));
        badges
    }
}

fn bar(
    context: &mut BuildContext,
    theme: &Theme,
    height: f32,
    share: f32,
    colour: Color,
    label: Option<Handle<UiNode>>,
) -> Handle<UiNode> {
    let width = PORTRAIT - 6.0;
    let filled = aligned(Across::Left, Down::Stretch).with_width(theme.px(width * share.min(1.0)));
    let filled = block(context, filled, colour);
    let bar = theme.sized(centred(), width, height).with_child(filled).with_children(label);
    block(context, bar, Color::BLACK)
}

/// The whole name if it can be made to fit under a portrait, or else its first word, with the size to show it at.
fn fitted_name(theme: &Theme, name: &Message) -> (Message, f32) {
    const SIZES: [f32; 3] = [12.0, 11.0, 10.0];
    if let Some(size) = SIZES.into_iter().find(|&size| theme.width_of(name, size) < PORTRAIT - 6.0)
    {
        return (name.clone(), size);
    }
    let words = theme.typesetter.language().text(name);
    (Message::plain(words.split_whitespace().next().unwrap_or_default()), SIZES[0])
}
