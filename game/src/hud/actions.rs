//! The ability bar, and the buttons for traps, sneaking, resting and pausing.

use super::{
    Intent,
    panel::{Buttons, PanelContent},
    theme::{AMBER, BRASS, FADED, LIGHT_WOOD, PARCHMENT, Theme, WOOD, block, column, picture, row},
    window::Key,
    words,
};
use crate::session::{Aiming, Session};
use fyrox::{
    core::{color::Color, pool::Handle},
    resource::texture::TextureResource,
};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Action, Kind, Message, language::interface, name_of};
use rushlight_sim::{AbilitySlot, ActorId, Command, Hindrance, Visibility, rules::sneaking};

const TILE: f32 = 40.0;
const COLUMNS: usize = 5;
/// The leader's abilities and the pack's take this many rows at most, and anyone else's take fewer.
const LEADERS_ROWS: usize = 3;
/// With more rows than this in all, the bar would reach the minimap.
const MOST_ROWS: usize = 7;
const KEY_WIDTH: f32 = TILE * COLUMNS as f32 / 2.0;

#[derive(PartialEq)]
pub(super) struct Actions {
    /// Each member's name and abilities.
    members: Vec<(Message, Vec<Tile>)>,
    keys: Vec<Key>,
}

/// One ability on the bar.
#[derive(PartialEq)]
struct Tile {
    /// The name by which the control port clicks it.
    name: String,
    aiming: Aiming,
    icon: Option<TextureResource>,
    /// Its first letters are shown if it has no icon.
    title: Message,
    hotkey: Message,
    /// The seconds of cooldown that are left, or else how many of its item there are.
    number: Option<u32>,
    is_ready: bool,
    is_aimed: bool,
}

impl Actions {
    /// Only the leader's abilities show in a quiet street. Where they could be of use, all who are selected have theirs.
    pub(super) fn of(session: &mut Session) -> Self {
        let world = &session.world;
        let scene = world.scene();
        let is_hurt = |id| scene.health(id).is_some_and(|health| health.left < health.most);
        let is_busy = scene.party().any(|member| is_hurt(&member.id))
            || scene.actors().any(|actor| {
                scene.is_enemy(&actor.id) && scene.visibility(actor.position) == Visibility::InSight
            });
        let shown = Vec::from_iter(
            scene.selected().iter().take(if is_busy { usize::MAX } else { 1 }).cloned(),
        );

        let key = |action| words::key(world.options(), action);
        let mut keys = vec![Key::new(
            "find-traps",
            interface::traps_key(key(Action::FindTraps)),
            Intent::Send(Command::FindTraps),
        )];
        if sneaking::is_possible(world.campaign()) {
            let on = !world.story().is_sneaking();
            keys.push(Key::new(
                "sneak",
                if on {
                    interface::sneak_key(key(Action::Sneak))
                } else {
                    interface::walk_key(key(Action::Sneak))
                },
                Intent::Send(Command::Sneak { on }),
            ));
        }
        keys.push(Key::new(
            "rest",
            interface::rest_key(key(Action::Rest)),
            Intent::Send(Command::Rest),
        ));
        keys.push(Key::new(
            "pause",
            if session.is_paused { interface::unpause() } else { interface::pause() },
            Intent::Pause,
        ));

        let mut members = Vec::new();
        let mut rows_left = MOST_ROWS;
        for (index, id) in shown.iter().enumerate() {
            let rows = if index == 0 {
                LEADERS_ROWS.min(MOST_ROWS + 1 - shown.len())
            } else {
                (rows_left / (shown.len() - index)).max(1)
            };
            let mut tiles = tiles(session, id, index == 0);
            tiles.truncate(rows * COLUMNS);
            rows_left = rows_left.saturating_sub(tiles.len().div_ceil(COLUMNS));
            if !tiles.is_empty() {
                members.push((session.world.story().name_of(session.world.campaign(), id), tiles));
            }
        }
        Self { members, keys }
    }
}

/// Only the leader has hotkeys, and the pack's items.
fn tiles(
    Session { world, icons, aiming: aimed, .. }: &mut Session,
    user: &ActorId,
    is_leader: bool,
) -> Vec<Tile> {
    let slots =
        world.fight().abilities(user).into_iter().filter(|slot| is_leader || slot.item.is_none());
    let tile = |(index, slot): (usize, AbilitySlot)| {
        let aiming = Aiming::of(user, &slot);
        let item = slot.item.and_then(|item| world.campaign().item(item));
        let hotkey = Action::ABILITIES.get(index).filter(|_| is_leader);
        Tile {
            name: match slot.item {
                Some(item) => format!("item-{item}"),
                None if slot.ability.spell.is_some() => format!("spell-{}", slot.id),
                None => format!("ability-{}", slot.id),
            },
            icon: icons
                .get(item.and_then(|item| item.icon.as_ref()).or(slot.ability.icon.as_ref())),
            title: name_of(world.campaign(), Kind::Ability, slot.id),
            hotkey: hotkey.map(|&action| words::key(world.options(), action)).unwrap_or_default(),
            number: match slot.hindrance {
                Some(Hindrance::Recharging(seconds)) => Some(seconds.ceil() as u32),
                _ => slot.item.and_then(|item| world.story().pack().get(item).copied()),
            },
            is_ready: slot.hindrance.is_none(),
            is_aimed: aimed.as_ref() == Some(&aiming),
            aiming,
        }
    };
    slots.enumerate().map(tile).collect()
}

impl PanelContent for Actions {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let mut rows = Vec::new();
        for (name, tiles) in &self.members {
            rows.push(theme.caption(
                context,
                name,
                FADED,
                13.0,
                WidgetBuilder::new().with_horizontal_alignment(HorizontalAlignment::Left),
            ));
            for line in tiles.chunks(COLUMNS) {
                let line = line.iter().map(|tile| tile.build(context, theme, buttons)).collect();
                rows.push(row(context, WidgetBuilder::new(), line));
            }
        }
        for pair in self.keys.chunks(2) {
            let pair =
                pair.iter().map(|key| key.build_wide(context, theme, buttons, KEY_WIDTH)).collect();
            rows.push(row(context, WidgetBuilder::new(), pair));
        }
        let inside = WidgetBuilder::new().with_width(theme.px(2.0 * KEY_WIDTH));
        let rows = column(context, inside.with_margin(theme.margin(3.0, 3.0)), rows);
        theme.panel(
            context,
            theme.docked(HorizontalAlignment::Right, VerticalAlignment::Bottom),
            rows,
        )
    }
}

impl Tile {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let corner = |across, down| {
            WidgetBuilder::new().with_horizontal_alignment(across).with_vertical_alignment(down)
        };
        let mut layers = vec![match &self.icon {
            Some(icon) => picture(context, WidgetBuilder::new(), Some(icon.clone())),
            None => theme.caption(
                context,
                &Message::Plain(
                    theme.typesetter.language().text(&self.title).chars().take(3).collect(),
                ),
                PARCHMENT,
                15.0,
                corner(HorizontalAlignment::Center, VerticalAlignment::Center),
            ),
        }];
        if !self.is_ready {
            layers.push(
                block(WidgetBuilder::new(), Color::BLACK.with_new_alpha(165))
                    .build(context)
                    .to_base(),
            );
        }
        if !self.hotkey.is_empty() {
            let key = theme.line(&self.hotkey, AMBER, 11.0).build(context, WidgetBuilder::new());
            let plate = corner(HorizontalAlignment::Left, VerticalAlignment::Top)
                .with_width(
                    theme.px(6.0 + theme.width_of(&self.hotkey, 11.0)).min(theme.px(TILE - 6.0)),
                )
                .with_height(theme.px(14.0))
                .with_child(key);
            layers.push(block(plate, WOOD).build(context).to_base());
        }
        if let Some(number) = self.number {
            let place = corner(HorizontalAlignment::Right, VerticalAlignment::Bottom);
            layers.push(theme.caption(context, &number.into(), PARCHMENT, 16.0, place));
        }
        let widget = WidgetBuilder::new()
            .with_width(theme.px(TILE - 2.0))
            .with_height(theme.px(TILE - 2.0))
            .with_margin(theme.margin(1.0, 1.0))
            .with_children(layers);
        let rim = if self.is_aimed {
            AMBER
        } else if self.is_ready {
            BRASS
        } else {
            LIGHT_WOOD
        };
        buttons.add(
            &self.name,
            Intent::Aim(self.aiming.clone()),
            theme.rimmed(widget, WOOD, rim).build(context).to_base(),
        )
    }
}
