//! How the cells of a board are drawn.

use super::page::Drawing;
use lightsout::{Grid, Size};
use std::iter;

/// Each pair is off, then on.
pub struct CellStyle {
    pub plain: [&'static str; 2],
    marked: [&'static str; 2],
    /// How the text refers to marked cells.
    pub mark_description: &'static str,
}

const WIDE_STYLE: CellStyle = CellStyle {
    plain: [" . ", " # "],
    marked: ["[.]", "[#]"],
    mark_description: "[]",
};

pub const COMPACT_STYLE: CellStyle = CellStyle {
    plain: [".", "#"],
    marked: ["+", "@"],
    mark_description: "+ (off) or @ (on)",
};

impl CellStyle {
    /// The widest style in which a board of `size` fits `page_width`.
    pub fn new(page_width: usize, size: Size) -> &'static CellStyle {
        if size.cols() * WIDE_STYLE.plain[0].len() <= page_width {
            &WIDE_STYLE
        } else {
            &COMPACT_STYLE
        }
    }

    pub fn draw_board(&self, title: &str, lights: &Grid, marked_cells: Option<&Grid>) -> Drawing {
        let draw_cell = |row, column| {
            let is_marked = marked_cells.is_some_and(|cells| cells.get(row, column));
            let texts = if is_marked { self.marked } else { self.plain };
            texts[usize::from(lights.get(row, column))]
        };
        let size = lights.size();
        let rows = (0..size.rows()).map(|row| {
            (0..size.cols())
                .map(|column| draw_cell(row, column))
                .collect()
        });
        iter::once(format!(" {title}")).chain(rows).collect()
    }
}
