//! The title screen, the pause menu and the lists of saves.

use super::{
    Intent, Page,
    panel::{Buttons, PanelContent},
    theme::{AMBER, Theme, column},
    window::{Key, List, ListEntry, Window},
    words,
};
use crate::saves::shown_name;
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Action, Message, language::interface, title_of};
use rushlight_sim::World;

const KEY_WIDTH: f32 = 280.0;

#[derive(PartialEq)]
pub(super) struct HudMenu {
    heading: Message,
    size: f32,
    keys: Vec<Key>,
}

impl HudMenu {
    pub(super) fn title(world: &World, saves: &[String]) -> Self {
        let mut keys = vec![
            Key::new("new", interface::new_game(), Intent::Begin(None)),
            Key::new(
                "continue",
                interface::continue_game(),
                saves.first().cloned().map(Intent::Load),
            ),
            load_key(saves),
            Key::new("options", interface::options(), Intent::Toggle(Page::Options)),
            Key::new("quit", interface::quit(), Intent::Quit),
        ];
        if world.campaign().settings().hero.creation.is_some() {
            keys.insert(
                1,
                Key::new("create", interface::new_game_with_hero(), Intent::Toggle(Page::Creation)),
            );
        }
        Self { heading: title_of(world.campaign()), size: 52.0, keys }
    }

    pub(super) fn paused(world: &World, saves: &[String]) -> Self {
        let save = if world.is_over() { None } else { Some(Intent::Toggle(Page::Save)) };
        let keys = vec![
            Key::new("close", interface::resume(), Intent::Close),
            Key::new("save", interface::save(), save),
            load_key(saves),
            Key::new("options", interface::options(), Intent::Toggle(Page::Options)),
            Key::new("controls", interface::controls(), Intent::Toggle(Page::Controls)),
            Key::new("title", interface::leave_to_title(), Intent::ShowTitle),
        ];
        Self { heading: interface::paused_heading(), size: 26.0, keys }
    }
}

pub(super) fn fallen(world: &World, saves: &[String]) -> Option<Window> {
    if !world.has_fallen() {
        return None;
    }
    let keys = vec![
        Key::new("again", interface::new_game(), Intent::Begin(None)),
        Key::new("title", interface::to_title(), Intent::ShowTitle),
    ];
    Some(Window {
        title: interface::party_fallen(),
        footer: interface::load_to_retry(),
        keys,
        ..self::saves(world, saves, None)
    })
}

fn load_key(saves: &[String]) -> Key {
    Key::new("load", interface::load(), saves.first().map(|_| Intent::Toggle(Page::Load)))
}

impl PanelContent for HudMenu {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let keys = self
            .keys
            .iter()
            .map(|key| key.build_wide(context, theme, buttons, KEY_WIDTH))
            .collect();
        let centred = WidgetBuilder::new()
            .with_horizontal_alignment(HorizontalAlignment::Center)
            .with_margin(theme.margin(0.0, 10.0));
        let width = self.size * 2.0 + theme.width_of(&self.heading, self.size);
        let parts = vec![
            theme.centred(context, &self.heading, AMBER, self.size),
            column(context, centred, keys),
        ];
        let parts = column(
            context,
            WidgetBuilder::new().with_margin(theme.margin(self.size * 0.8, self.size * 0.4)),
            parts,
        );
        theme.panel(
            context,
            theme
                .docked(HorizontalAlignment::Center, VerticalAlignment::Center)
                .with_width(theme.px(width.clamp(KEY_WIDTH + 60.0, 980.0))),
            parts,
        )
    }
}

/// The list of saves: for saving if `typed` holds the name being typed, and otherwise for loading.
pub(super) fn saves(world: &World, names: &[String], typed: Option<&str>) -> Window {
    let entry =
        |title, text, key| ListEntry { title, text, keys: vec![key], ..ListEntry::default() };
    let fresh = typed.map(|name| {
        if names.iter().any(|taken| taken == name.trim()) {
            let key =
                Key::new("save-over", interface::replace(), Intent::Save(name.trim().to_owned()));
            return entry(Message::plain(format!("{name}_")), interface::save_name_taken(), key);
        }
        let intent =
            if name.trim().is_empty() { None } else { Some(Intent::SaveAsNew(name.to_owned())) };
        entry(
            Message::plain(format!("{name}_")),
            interface::type_save_name(),
            Key::new("save-new", interface::save(), intent),
        )
    });
    let slots = names.iter().map(|name| match typed {
        Some(_) => entry(
            shown_name(name),
            Message::default(),
            Key::new(format!("save-{name}"), interface::replace(), Intent::Save(name.clone())),
        ),
        None => entry(
            shown_name(name),
            Message::default(),
            Key::new(format!("load-{name}"), interface::load(), Intent::Load(name.clone())),
        ),
    });
    Window {
        title: if typed.is_some() { interface::save() } else { interface::load() },
        lists: vec![List {
            heading: Message::default(),
            width: 520.0,
            entries: fresh.into_iter().chain(slots).collect(),
            if_empty: interface::no_saves(),
        }],
        footer: interface::quicksave_keys(
            words::key(world.options(), Action::Quicksave),
            words::key(world.options(), Action::Quickload),
        ),
        keys: vec![Key::close()],
    }
}
