//! The few parts that every panel is made of.

mod canvas;
mod cell;
mod chooser;
mod file_picker;
mod form;
mod frames;
mod pan_zoom;
mod plot;
mod widgets;

pub(crate) use canvas::{Canvas, Pointer};
pub(crate) use cell::{Choice, FormCell, FormLine, Tone};
pub(crate) use chooser::has_words;
pub(crate) use file_picker::{FilePicker, home};
pub(crate) use form::Form;
pub(crate) use frames::{bring_to_front, columns, rows, scrolling, window};
pub(crate) use pan_zoom::PanZoom;
pub(crate) use plot::{ALARM, AMBER, CYAN, FADED, Marks, PAPER};
