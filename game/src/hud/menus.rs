//! The title screen, the pause menu and the lists of saves.

use super::{
    Intent, Page,
    panel::{Buttons, PanelContent},
    theme::{AMBER, Theme, column},
    window::{Key, List, ListEntry, Window},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::Action;
use rushlight_sim::World;

const KEY_WIDTH: f32 = 240.0;

#[derive(PartialEq)]
pub(super) struct HudMenu {
    heading: String,
    size: f32,
    keys: Vec<Key>,
}

impl HudMenu {
    pub(super) fn title(world: &World, saves: &[String]) -> Self {
        let mut keys = vec![
            Key::new("new", "New game", Intent::Begin(None)),
            Key::new("continue", "Continue", saves.first().cloned().map(Intent::Load)),
            load_key(saves),
            Key::new("options", "Options", Intent::Toggle(Page::Options)),
            Key::new("quit", "Quit", Intent::Quit),
        ];
        if world.campaign().settings().hero.creation.is_some() {
            keys.insert(
                1,
                Key::new("create", "New game, with your own hero", Intent::Toggle(Page::Creation)),
            );
        }
        Self { heading: world.campaign().settings().title.clone(), size: 52.0, keys }
    }

    pub(super) fn paused(world: &World, saves: &[String]) -> Self {
        let save = if world.is_over() { None } else { Some(Intent::Toggle(Page::Save)) };
        let keys = vec![
            Key::new("close", "Resume", Intent::Close),
            Key::new("save", "Save", save),
            load_key(saves),
            Key::new("options", "Options", Intent::Toggle(Page::Options)),
            Key::new("controls", "Controls", Intent::Toggle(Page::Controls)),
            Key::new("title", "Leave to the title", Intent::ShowTitle),
        ];
        Self { heading: "Paused".to_owned(), size: 26.0, keys }
    }
}

pub(super) fn fallen(world: &World, saves: &[String]) -> Option<Window> {
    if !world.has_fallen() {
        return None;
    }
    let keys = vec![
        Key::new("again", "New game", Intent::Begin(None)),
        Key::new("title", "Title", Intent::ShowTitle),
    ];
    Some(Window {
        title: "The party has fallen".to_owned(),
        footer: "Load a save to try again.".to_owned(),
        keys,
        ..self::saves(world, saves, None)
    })
}

fn load_key(saves: &[String]) -> Key {
    Key::new("load", "Load", saves.first().map(|_| Intent::Toggle(Page::Load)))
}

impl PanelContent for HudMenu {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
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
        let width = self.size * (2.0 + 0.56 * self.heading.chars().count() as f32);
        let parts = vec![
            theme.centred(&self.heading, AMBER, self.size).build(context).to_base(),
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
    let entry = |title: String, text: &str, key| ListEntry {
        title,
        text: text.to_owned(),
        keys: vec![key],
        ..ListEntry::default()
    };
    let fresh = typed.map(|name| {
        if names.iter().any(|taken| taken == name.trim()) {
            let key = Key::new("save-over", "Replace", Intent::Save(name.trim().to_owned()));
            return entry(
                format!("{name}_"),
                "A save has this name. Replace it, or type another.",
                key,
            );
        }
        let intent =
            if name.trim().is_empty() { None } else { Some(Intent::SaveAsNew(name.to_owned())) };
        entry(
            format!("{name}_"),
            "Type a name, and press Enter.",
            Key::new("save-new", "Save", intent),
        )
    });
    let slots = names.iter().map(|name| match typed {
        Some(_) => entry(
            name.clone(),
            "",
            Key::new(format!("save-{name}"), "Replace", Intent::Save(name.clone())),
        ),
        None => entry(
            name.clone(),
            "",
            Key::new(format!("load-{name}"), "Load", Intent::Load(name.clone())),
        ),
    });
    Window {
        title: if typed.is_some() { "Save" } else { "Load" }.to_owned(),
        lists: vec![List {
            heading: String::new(),
            width: 520.0,
            entries: fresh.into_iter().chain(slots).collect(),
            if_empty: "There are no saves.",
        }],
        footer: format!(
            "{} makes a quicksave, and {} loads it.",
            world.options().key(Action::Quicksave),
            world.options().key(Action::Quickload)
        ),
        keys: vec![Key::new("close", "Close", Intent::Close)],
    }
}
