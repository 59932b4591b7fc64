//! Makes the editor's shortcuts work on any keyboard, at any frame rate, wherever the focus is.
//!
//! Left to itself, the engine names a key by its place, knows nothing of Cmd, drops a key while the
//! focus is on something hidden, and asks whether Ctrl is down only when it gets round to the key.

use fyrox::core::{
    pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
};
use fyrox_ui::{
    Control, UiNode, UserInterface, define_widget_deref,
    message::{ButtonState, KeyCode, KeyboardModifiers, MessageData, OsEvent, UiMessage},
    widget::{Widget, WidgetBuilder, WidgetMessage},
};
use rushlight_game::key_by_letter;

pub(crate) struct Keyboard {
    listener: Handle<Listener>,
    /// Whether a widget has been told of a key since the last shortcut.
    was_key_delivered: bool,
}

/// What the listener puts in the queue of messages, where it keeps its order among the keys.
#[derive(Clone, Debug, PartialEq)]
enum Heard {
    Modifiers(KeyboardModifiers),
    Shortcut(KeyCode),
}

impl MessageData for Heard {}

/// An unseen widget, since only a widget is told of the system's events.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1f0a53-7c0e-4f55-9a3c-3d6c1e8b27a4")]
#[reflect(derived_type = "UiNode")]
struct Listener {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    keys: Keys,
}

#[derive(Clone, Debug, Default)]
struct Keys {
    /// What is held down now.
    held: KeyboardModifiers,
    /// What was held down at the message that is being dealt with.
    in_effect: KeyboardModifiers,
    /// Whether the event that is being heard is the plugin's own.
    is_echo: bool,
    /// The place and the letter of each key that has been pressed with Ctrl, the latest last.
    letters: Vec<(KeyCode, KeyCode)>,
}

define_widget_deref!(Listener);

impl Keyboard {
    pub(crate) fn install(ui: &mut UserInterface) -> Self {
        let context = &mut ui.build_ctx();
        let widget = WidgetBuilder::new()
            .with_visibility(false)
            .with_handle_os_events(true)
            .with_preview_messages(true)
            .build(context);
        let listener = context.add_node(UiNode::new(Listener { widget, keys: Keys::default() }));
        Self { listener: listener.to_variant(), was_key_delivered: false }
    }

    pub(crate) fn hear(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        if let Some(WidgetMessage::KeyDown(_)) = message.data() {
            self.was_key_delivered = true;
        }
        match message.data() {
            Some(&Heard::Modifiers(modifiers)) => {
                let keys = &mut ui[self.listener].keys;
                keys.in_effect = modifiers;
                keys.is_echo = true;
                ui.process_os_event(&OsEvent::KeyboardModifiers(modifiers));
                self.was_key_delivered = false;
            }
            Some(&Heard::Shortcut(place)) if !std::mem::take(&mut self.was_key_delivered) => {
                // Ctrl may be let go of further down the queue, so it is pressed again round the key.
                let Keys { held, in_effect, .. } = ui[self.listener].keys;
                ui.post(self.listener, Heard::Modifiers(in_effect));
                ui.post(ui.root(), WidgetMessage::KeyDown(place));
                ui.post(self.listener, Heard::Modifiers(held));
            }
            _ => {}
        }
    }
}

impl Control for Listener {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }

    fn handle_os_event(&mut self, own: Handle<UiNode>, ui: &mut UserInterface, event: &OsEvent) {
        let keys = &mut self.keys;
        match *event {
            OsEvent::KeyboardModifiers(_) if keys.is_echo => keys.is_echo = false,
            OsEvent::KeyboardModifiers(held) => {
                keys.held = KeyboardModifiers {
                    control: held.control || held.system,
                    system: false,
                    ..held
                };
                // The change takes effect when its turn in the queue comes.
                ui.process_os_event(&OsEvent::KeyboardModifiers(keys.in_effect));
                ui.post(own, Heard::Modifiers(keys.held));
            }
            OsEvent::KeyboardInput { button, state: ButtonState::Pressed, ref text }
                if keys.held.control =>
            {
                keys.letters.retain(|(place, _)| *place != button);
                keys.letters.push((button, key_by_letter(button, text)));
                ui.post(own, Heard::Shortcut(button));
            }
            _ => {}
        }
    }

    fn preview_message(&self, _: &UserInterface, message: &mut UiMessage) {
        if let Some(&WidgetMessage::KeyDown(pressed)) = message.data()
            && self.keys.in_effect.control
            && let Some(&(_, letter)) =
                self.keys.letters.iter().find(|(place, _)| *place == pressed)
        {
            message.data = Box::new(WidgetMessage::KeyDown(letter));
        }
    }
}
