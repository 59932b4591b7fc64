//! The strip at the top of the window: a journey on offer, the state of a mode, or a passing message.

use super::{
    Intent,
    key::Key,
    panel::{Buttons, PanelContent},
    theme::Theme,
    widgets::{column, row},
    words,
};
use crate::session::{Session, destination};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{AbilityTarget, Action, Kind, Message, language::interface, name_of};
use rushlight_sim::{Command, Passage, World};

/// Text that is wider than this is wrapped.
const WIDEST: f32 = 540.0;

#[derive(PartialEq)]
pub(super) struct Banner {
    lead: Message,
    words: Message,
    keys: Vec<Key>,
}

impl Banner {
    pub(super) fn of(session: Option<&Session>, announcement: Option<&Message>) -> Option<Self> {
        let standing = session.and_then(Self::standing);
        let Some(words) = announcement else { return standing };
        // A passing message must not take away a button that the player is reaching for.
        let keys = standing.map(|banner| banner.keys).unwrap_or_default();
        Some(Self { lead: Message::default(), words: words.clone(), keys })
    }

    fn plain(words: Message, key: Option<Key>) -> Option<Self> {
        Some(Self { lead: Message::default(), words, keys: Vec::from_iter(key) })
    }

    /// What it shows while there is no passing message.
    fn standing(session: &Session) -> Option<Self> {
        let world = &session.world;
        if world.is_over() {
            return None;
        }
        if let Some(slot) = session.aiming.as_ref().and_then(|aiming| aiming.slot(world)) {
            let name = name_of(world.campaign(), Kind::Ability, slot.id);
            let words = match slot.ability.target {
                AbilityTarget::Ground => interface::aim_at_ground(name),
                AbilityTarget::Foe => interface::aim_at_foe(name),
                AbilityTarget::User | AbilityTarget::Ally => interface::aim_at_friend(name),
            };
            Self::plain(words, Some(Key::new("cancel", interface::cancel(), Intent::Close)))
        } else if session.is_paused && world.cutscene().is_none() {
            let key = words::key(world.options(), Action::Pause);
            if world.is_fighting() {
                return Self::plain(interface::paused_in_fight(key), None);
            }
            let paused = interface::paused(key);
            match Self::offer(world) {
                Some(offer) => {
                    Some(Self { words: Message::join([offer.words, paused], "\n"), ..offer })
                }
                None => Self::plain(paused, None),
            }
        } else if world.spying().is_some() {
            let name = name_of(world.campaign(), Kind::Region, world.shown().region());
            Self::plain(
                interface::spying(name),
                Some(Key::new("lower", interface::done(), Intent::Close)),
            )
        } else if let Some(mode) = world.ruling_mode() {
            let status = mode.message();
            if status.is_empty() { None } else { Self::plain(status, None) }
        } else {
            Self::offer(world)
        }
    }

    fn offer(world: &World) -> Option<Self> {
        let (exit, way) = world.offer()?;
        let graph = world.graph();
        let go = Key::new(
            "travel",
            interface::go_key(words::key(world.options(), Action::Travel)),
            Intent::Send(Command::Travel { connection: way.id.clone() }),
        );
        let (words, key) = match (graph.passage(way, &exit.region), &way.mode) {
            (Passage::Locked(reason), _) => (reason, None),
            (Passage::Untried, Some(mode)) => (interface::must_win(Message::of_id(mode)), Some(go)),
            _ => (duration(graph.hours(way)), Some(go)),
        };
        let lead = destination(world, exit);
        let mut keys = Vec::from_iter(key);
        if way.spyglass {
            let label = interface::look_key(words::key(world.options(), Action::Spyglass));
            let spy = Command::Spy { connection: way.id.clone() };
            keys.push(Key::new("spy", label, Intent::Send(spy)));
        }
        Some(Self { lead, words, keys })
    }
}

/// `hours` to the nearest five minutes. The text is empty for no time at all.
pub(super) fn duration(hours: f32) -> Message {
    match (hours * 12.0).round() as u32 * 5 {
        0 => Message::default(),
        minutes @ ..60 => interface::minutes(minutes),
        minutes if minutes % 60 == 0 => interface::hours(minutes / 60),
        minutes => interface::hours_and_minutes(minutes / 60, minutes % 60),
    }
}

impl PanelContent for Banner {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let text = theme
            .text(17.0)
            .part(&self.lead, theme.colours.accent)
            .part(&self.words, theme.colours.text);
        let keys_width: f32 = self.keys.iter().map(|key| key.width(theme)).sum();
        let widget = WidgetBuilder::new()
            .with_vertical_alignment(VerticalAlignment::Center)
            .with_width((text.width() + theme.px(14.0)).min(theme.px(WIDEST - keys_width)));
        let text = theme.padded(context, text);
        let cells = [column(context, widget, vec![text])]
            .into_iter()
            .chain(self.keys.iter().map(|key| key.build(context, theme, buttons)));
        let cells = cells.collect();
        let cells = vec![row(context, WidgetBuilder::new(), cells)];
        theme.panel(
            context,
            theme.docked(HorizontalAlignment::Center, VerticalAlignment::Top),
            None,
            cells,
        )
    }
}
