//! Makes the editor's shortcuts work on any keyboard, at any frame rate, wherever the focus is.
//!
//! The engine identifies a key by its physical position, ignores Cmd, drops a key while a hidden
//! widget has the focus, and reads the modifiers when a key's message is handled, not when it is
//! pressed. So a listener widget queues each modifier change in order with the keys, and repeats
//! any shortcut that no widget received.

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

/// An event that the listener queues as a UI message, to keep its order among the key messages.
#[derive(Clone, Debug, PartialEq)]
enum QueuedKeyEvent {
    Modifiers(KeyboardModifiers),
    Shortcut(KeyCode),
}

impl MessageData for QueuedKeyEvent {}

/// An invisible widget, since only widgets receive OS events.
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
    /// The modifiers that are physically held now.
    held: KeyboardModifiers,
    /// The modifiers that were held when the message now being handled was queued.
    in_effect: KeyboardModifiers,
    /// Whether the next modifier event was sent by the plugin itself, and must be ignored.
    is_echo: bool,
    /// The physical key and its letter in the layout, for each key pressed with Ctrl, latest last.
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

    pub(crate) fn on_ui_message(&mut self, message: &UiMessage, ui: &mut UserInterface) {
        if let Some(WidgetMessage::KeyDown(_)) = message.data() {
            self.was_key_delivered = true;
        }
        match message.data() {
            Some(&QueuedKeyEvent::Modifiers(modifiers)) => {
                let keys = &mut ui[self.listener].keys;
                keys.in_effect = modifiers;
                keys.is_echo = true;
                ui.process_os_event(&OsEvent::KeyboardModifiers(modifiers));
                self.was_key_delivered = false;
            }
            Some(&QueuedKeyEvent::Shortcut(place))
                if !std::mem::take(&mut self.was_key_delivered) =>
            {
                // A release of Ctrl may already be queued, so the modifiers are restored around the key.
                let Keys { held, in_effect, .. } = ui[self.listener].keys;
                ui.post(self.listener, QueuedKeyEvent::Modifiers(in_effect));
                ui.post(ui.root(), WidgetMessage::KeyDown(place));
                ui.post(self.listener, QueuedKeyEvent::Modifiers(held));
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
                ui.post(own, QueuedKeyEvent::Modifiers(keys.held));
            }
            OsEvent::KeyboardInput { button, state: ButtonState::Pressed, ref text }
                if keys.held.control =>
            {
                keys.letters.retain(|(place, _)| *place != button);
                keys.letters.push((button, key_by_letter(button, text)));
                ui.post(own, QueuedKeyEvent::Shortcut(button));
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
