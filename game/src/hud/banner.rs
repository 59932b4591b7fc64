//! The strip at the top of the window: a journey on offer, the state of a mode, or a passing message.

use super::{
    Intent,
    panel::{Buttons, PanelContent},
    theme::{AMBER, PARCHMENT, Theme, column, row},
    window::Key,
};
use crate::session::Session;
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{AbilityTarget, Action};
use rushlight_sim::{Command, Passage, SceneExit, World};

/// Text with more characters than this, at the normal text size, is wrapped.
const LONGEST_LINE: f32 = 76.0;

#[derive(PartialEq)]
pub(super) struct Banner {
    lead: String,
    words: String,
    keys: Vec<Key>,
}

impl Banner {
    pub(super) fn of(session: Option<&Session>, announcement: Option<&str>) -> Option<Self> {
        let plain = |words: &str, key: Option<Key>| {
            Some(Self { lead: String::new(), words: words.to_owned(), keys: Vec::from_iter(key) })
        };
        if let Some(words) = announcement {
            return plain(words, None);
        }
        let session = session?;
        let world = &session.world;
        if let Some(slot) = session.aiming.as_ref().and_then(|aiming| aiming.slot(world)) {
            let target = match slot.ability.target {
                AbilityTarget::Ground => "the ground",
                AbilityTarget::Foe => "a foe",
                AbilityTarget::User | AbilityTarget::Ally => "a friend or a portrait",
            };
            let cancel = Key::new("cancel", "Cancel", Intent::Close);
            plain(&format!("{}: click {target}.", slot.ability.name), Some(cancel))
        } else if session.is_paused {
            let advice =
                if world.is_fighting() { "Click an enemy, or pick an ability. " } else { "" };
            plain(&format!("Paused. {advice}{} goes on.", world.options().key(Action::Pause)), None)
        } else if world.spying().is_some() {
            let name = world.shown().surroundings().last().map_or("", |region| &region.name);
            let done = Key::new("lower", "Done", Intent::Close);
            plain(&format!("{name}. Pan with the arrows or a right drag."), Some(done))
        } else if let Some(mode) = world.ruling_mode() {
            let status = mode.status();
            if status.is_empty() { None } else { plain(&status, None) }
        } else {
            Self::offer(world)
        }
    }

    fn offer(world: &World) -> Option<Self> {
        if world.is_over() {
            return None;
        }
        let (exit, way) = world.offer()?;
        let graph = world.graph();
        let go = Key::new(
            "travel",
            format!("Go ({})", world.options().key(Action::Travel)),
            Intent::Send(Command::Travel { connection: way.id.clone() }),
        );
        let (words, key) = match (graph.passage(way, &exit.region), &way.mode) {
            (Passage::Locked(reason), _) => (reason.to_string(), None),
            (Passage::Untried, Some(mode)) => {
                (format!("There is a {mode} to win first."), Some(go))
            }
            _ => (duration(graph.hours(way)), Some(go)),
        };
        let lead = destination(world, exit) + if words.is_empty() { "" } else { "    " };
        let mut keys = Vec::from_iter(key);
        if way.spyglass {
            let label = format!("Look ({})", world.options().key(Action::Spyglass));
            let spy = Command::Spy { connection: way.id.clone() };
            keys.push(Key::new("spy", label, Intent::Send(spy)));
        }
        Some(Self { lead, words, keys })
    }
}

pub(super) fn destination(world: &World, exit: &SceneExit) -> String {
    let campaign = world.campaign();
    let region = campaign
        .connection(&exit.connection)
        .and_then(|way| campaign.region(way.other_end(&exit.region)));
    format!("To {}", region.map_or("", |region| &region.name))
}

/// Formats `hours` to the nearest five minutes. The text is empty for no time at all.
pub(super) fn duration(hours: f32) -> String {
    match (hours * 12.0).round() as u32 * 5 {
        0 => String::new(),
        minutes @ ..60 => format!("{minutes} min"),
        minutes if minutes % 60 == 0 => format!("{} h", minutes / 60),
        minutes => format!("{} h {} min", minutes / 60, minutes % 60),
    }
}

impl PanelContent for Banner {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let mut widget = WidgetBuilder::new().with_vertical_alignment(VerticalAlignment::Center);
        let mut text = theme.text((&self.lead, AMBER), &self.words, PARCHMENT);
        if (self.lead.chars().count() + self.words.chars().count()) as f32 * theme.text_size
            > LONGEST_LINE
        {
            widget = widget.with_width(theme.px(560.0));
        } else {
            text = text.with_wrap(fyrox_ui::formatted_text::WrapMode::NoWrap);
        }
        let text = text.build(context).to_base();
        let cells = [column(context, widget, vec![text])]
            .into_iter()
            .chain(self.keys.iter().map(|key| key.build(context, theme, buttons)));
        let cells = cells.collect();
        let cells = row(context, WidgetBuilder::new().with_margin(theme.margin(8.0, 5.0)), cells);
        theme.panel(
            context,
            theme.docked(HorizontalAlignment::Center, VerticalAlignment::Top),
            cells,
        )
    }
}
