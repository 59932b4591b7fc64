//! The ability bar, and the buttons for traps, sneaking, resting and pausing.

use super::{
    Intent,
    key::Key,
    panel::{Buttons, PanelContent, Tip},
    theme::{Framing, Theme},
    widgets::{aligned, block, centred, grid, row},
    words,
};
use crate::{
    session::{Aiming, Session},
    skin::{Image, art},
};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Action, Kind, Message, language::interface, name_of};
use rushlight_sim::{AbilitySlot, ActorId, Command, Hindrance, Visibility, rules::sneaking};

const TILE: f32 = 37.0;
const COLUMNS: usize = 5;
/// The leader's abilities and the pack's take this many rows at most, and anyone else's take fewer.
const LEADERS_ROWS: usize = 3;
/// With more rows than this in all, the bar would reach the minimap.
const MOST_ROWS: usize = 6;
const WIDTH: f32 = TILE * COLUMNS as f32;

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
    icon: Option<Image>,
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
    pub(super) fn of(session: &Session) -> Self {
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

        let key = |name, label, intent, art, action| {
            Key::new(name, label, intent).pictured(art).bound_to(world.options(), action)
        };
        let find_traps = Intent::Send(Command::FindTraps);
        let mut keys = vec![key(
            "find-traps",
            interface::do_find_traps(),
            find_traps,
            &art::TRAPS,
            Action::FindTraps,
        )];
        if sneaking::is_possible(world.campaign()) {
            let is_on = world.story().is_sneaking();
            let label = if is_on { interface::stop_sneaking() } else { interface::do_sneak() };
            keys.push(
                key(
                    "sneak",
                    label,
                    Intent::Send(Command::Sneak { on: !is_on }),
                    &art::SNEAK,
                    Action::Sneak,
                )
                .switched(is_on),
            );
        }
        keys.push(key(
            "rest",
            interface::do_rest(),
            Intent::Send(Command::Rest),
            &art::REST,
            Action::Rest,
        ));
        let (label, icon) = if session.is_paused {
            (interface::unpause(), &art::PLAY)
        } else {
            (interface::pause(), &art::PAUSE)
        };
        keys.push(
            key("pause", label, Intent::Pause, icon, Action::Pause).switched(session.is_paused),
        );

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
    Session { world, aiming: aimed, .. }: &Session,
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
            icon: Image::of_icon(
                item.and_then(|item| item.icon.as_ref()).or(slot.ability.icon.as_ref()),
            ),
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
            let left = aligned(HorizontalAlignment::Left, VerticalAlignment::Top);
            rows.push(theme.caption(context, name, theme.colours.faded, 12.0, left));
            let tiles =
                Vec::from_iter(tiles.iter().map(|tile| tile.build(context, theme, buttons)));
            rows.push(grid(context, WidgetBuilder::new(), COLUMNS, &tiles));
        }
        let width = (WIDTH / self.keys.len() as f32).floor();
        let keys = self
            .keys
            .iter()
            .map(|key| key.build_sized(context, theme, buttons, width, 40.0))
            .collect();
        rows.push(row(context, centred().with_margin(theme.margin(0.0, 2.0)), keys));
        let place = theme.docked(HorizontalAlignment::Right, VerticalAlignment::Bottom);
        theme.panel(context, place, None, rows)
    }
}

impl Tile {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let colours = &theme.colours;
        let mut layers = vec![match &self.icon {
            Some(icon) => theme.image(context, centred(), icon, TILE - 8.0),
            None => {
                let letters =
                    theme.typesetter.language().text(&self.title).chars().take(3).collect();
                theme.caption(context, &Message::Plain(letters), colours.text, 15.0, centred())
            }
        }];
        if !self.is_ready {
            layers.push(block(context, theme.spaced(3.0, 3.0), Color::BLACK.with_new_alpha(165)));
        }
        if !self.hotkey.is_empty() {
            let key =
                theme.line(&self.hotkey, colours.accent, 10.0).build(context, WidgetBuilder::new());
            let width = (6.0 + theme.width_of(&self.hotkey, 10.0)).min(TILE - 4.0);
            let plate = theme.sized(
                aligned(HorizontalAlignment::Left, VerticalAlignment::Top),
                width,
                13.0,
            );
            layers.push(block(context, plate.with_child(key), colours.plate));
        }
        if let Some(number) = self.number {
            let corner = aligned(HorizontalAlignment::Right, VerticalAlignment::Bottom);
            layers.push(theme.caption(context, &number.into(), colours.text, 15.0, corner));
        }
        let widget =
            theme.sized(theme.spaced(1.0, 1.0), TILE - 2.0, TILE - 2.0).with_children(layers);
        let tile = theme.framed(context, widget, Framing::Slot, self.is_aimed);
        buttons.explain(tile, Tip::Ability(self.aiming.clone()));
        buttons.add(&self.name, Intent::Aim(self.aiming.clone()), tile)
    }
}
