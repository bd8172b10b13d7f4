//! Boards as text, for `explain` and for a verdict at a terminal.

mod cell_style;
mod page;

pub use cell_style::{COMPACT_STYLE, CellStyle};
pub use page::{Drawing, Page};
