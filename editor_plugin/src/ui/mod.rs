//! The few parts that every panel is made of.

mod canvas;
mod cell;
mod form;
mod frames;
mod pan_zoom;
pub(crate) mod picker;
mod plot;

pub(crate) use canvas::{Canvas, Pointer};
pub(crate) use cell::{FormCell, FormLine, Tone};
pub(crate) use form::Form;
pub(crate) use frames::{bring_to_front, columns, rows, window};
pub(crate) use pan_zoom::PanZoom;
pub(crate) use plot::{ALARM, AMBER, CYAN, FADED, Marks, PAPER};
