//! A plot that pans and zooms, and reports the pointer in plot coordinates.

use super::{
    pan_zoom::PanZoom,
    plot::{Marks, Plot},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
};
use fyrox_ui::{
    UiNode, UserInterface,
    message::{MouseButton, UiMessage},
    style::{Style, resource::StyleResourceExt},
    widget::{WidgetBuilder, WidgetMessage},
};
use glam::{Vec2, vec2};
use std::time::{Duration, Instant};

const DOUBLE_CLICK: Duration = Duration::from_millis(450);
/// A press that moves less than this is a click, in pixels.
const DRAG_THRESHOLD: f32 = 4.0;

/// A mouse event, with its position in plot coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pointer {
    Press(Vec2),
    DoubleClick(Vec2),
    Drag(Vec2),
    Release(Vec2),
    Hover(Vec2),
    RightClick(Vec2),
    /// Only the pan or the zoom has changed.
    ViewChanged,
}

pub(crate) struct Canvas {
    pub(crate) pan_zoom: PanZoom,
    pub(crate) plot: Handle<UiNode>,
    /// The widget that receives mouse events.
    surface: Handle<UiNode>,
    press: Option<ButtonPress>,
    /// While panning, the point of the plot that stays under the cursor.
    grip: Option<Vec2>,
    last_click: Option<(Vec2, Instant)>,
    frames_since_click: u8,
}

/// A mouse button that is held down.
#[derive(Clone, Copy)]
struct ButtonPress {
    /// Where it went down, in screen pixels.
    start: Vec2,
    has_moved: bool,
}

impl Canvas {
    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let background = ui.style().property(Style::BRUSH_DARKER);
        Self::build(ui, WidgetBuilder::new().with_background(background))
    }

    /// A transparent canvas over `surface`, which still receives the mouse events.
    pub(crate) fn over(ui: &mut UserInterface, surface: Handle<UiNode>) -> Self {
        let sheet = Self::build(ui, WidgetBuilder::new().with_hit_test_visibility(false));
        ui.send(sheet.plot, WidgetMessage::LinkWith(surface));
        Self { surface, ..sheet }
    }

    fn build(ui: &mut UserInterface, widget: WidgetBuilder) -> Self {
        let context = &mut ui.build_ctx();
        let plot =
            Plot { widget: widget.with_name("Canvas").build(context), marks: Marks::default() };
        let plot = context.add_node(UiNode::new(plot));
        Self {
            pan_zoom: PanZoom::default(),
            plot,
            surface: plot,
            press: None,
            grip: None,
            last_click: None,
            frames_since_click: 0,
        }
    }

    /// Follows the widget's size, and says whether that has changed. Call it once in each frame.
    pub(crate) fn measure(&mut self, ui: &UserInterface) -> bool {
        self.frames_since_click = self.frames_since_click.saturating_add(1);
        let size = ui.node(self.surface).actual_local_size();
        let size = vec2(size.x, size.y);
        let growth = size - self.pan_zoom.size;
        self.pan_zoom.size = size;
        // The top left corner stays where it is.
        self.pan_zoom.centre += growth / 2.0 / self.pan_zoom.scale;
        growth != Vec2::ZERO
    }

    pub(crate) fn show(&self, ui: &mut UserInterface, marks: Marks) {
        if let Some(plot) = ui.node_mut(self.plot).cast_mut::<Plot>()
            && plot.marks != marks
        {
            plot.marks = marks;
            plot.invalidate_visual();
        }
    }

    /// Makes the current drag pan the view.
    pub(crate) fn pan(&mut self) {
        self.grip = self.press.map(|press| self.pan_zoom.to_plane(press.start));
    }

    /// The cursor in plot coordinates, if it is over the canvas.
    pub(crate) fn cursor(&self, ui: &UserInterface) -> Option<Vec2> {
        if !ui.node(self.surface).screen_bounds().contains(ui.cursor_position()) {
            return None;
        }
        Some(self.pan_zoom.to_plane(self.pixel(ui, ui.cursor_position())))
    }

    pub(crate) fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
    ) -> Option<Pointer> {
        match *message.data_from(self.surface)? {
            WidgetMessage::MouseWheel { pos, amount } => {
                self.pan_zoom.zoom(self.pixel(ui, pos), amount);
                Some(Pointer::ViewChanged)
            }
            WidgetMessage::MouseDown { pos, button } => {
                ui.capture_mouse(self.surface);
                Some(self.press(self.pixel(ui, pos), button))
            }
            WidgetMessage::MouseMove { pos, .. } => Some(self.move_to(self.pixel(ui, pos))),
            WidgetMessage::MouseUp { pos, button } => {
                let has_moved = self.press.take()?.has_moved;
                ui.release_mouse_capture();
                let point = self.pan_zoom.to_plane(self.pixel(ui, pos));
                Some(match (button, self.grip.take()) {
                    (MouseButton::Right, _) if !has_moved => Pointer::RightClick(point),
                    (MouseButton::Left, _) => Pointer::Release(point),
                    _ => Pointer::ViewChanged,
                })
            }
            _ => None,
        }
    }

    fn press(&mut self, pixel: Vec2, button: MouseButton) -> Pointer {
        self.press = Some(ButtonPress { start: pixel, has_moved: false });
        self.grip = None;
        if button != MouseButton::Left {
            self.pan();
            return Pointer::ViewChanged;
        }
        // The engine's own double click ignores the distance between the two clicks.
        // Clicks have no times of their own, so where frames are slow two quick ones seem far apart.
        let is_next_frame = std::mem::take(&mut self.frames_since_click) <= 2;
        match self.last_click.take() {
            Some((last, when))
                if last.distance(pixel) < DRAG_THRESHOLD
                    && (when.elapsed() < DOUBLE_CLICK || is_next_frame) =>
            {
                Pointer::DoubleClick(self.pan_zoom.to_plane(pixel))
            }
            _ => {
                self.last_click = Some((pixel, Instant::now()));
                Pointer::Press(self.pan_zoom.to_plane(pixel))
            }
        }
    }

    fn move_to(&mut self, pixel: Vec2) -> Pointer {
        let point = self.pan_zoom.to_plane(pixel);
        let Some(press) = &mut self.press else { return Pointer::Hover(point) };
        press.has_moved |= press.start.distance(pixel) >= DRAG_THRESHOLD;
        if !press.has_moved {
            return Pointer::Hover(point);
        }
        match self.grip {
            Some(grip) => {
                self.pan_zoom.centre += grip - point;
                Pointer::ViewChanged
            }
            None => Pointer::Drag(point),
        }
    }

    fn pixel(&self, ui: &UserInterface, position: Vector2<f32>) -> Vec2 {
        let local = ui.node(self.surface).screen_to_local(position);
        vec2(local.x, local.y)
    }
}
