//! Finds the rows in one line or one list: `0 1 1`, `011 100` or `0 1 1; 1 0 0`.

use super::lexer::{Token, TokenKind};
use crate::error::ParseErrorKind;
use crate::parser::record::Shape;

/// One way to split the cells into rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Partition {
    shape: Shape,
    cell_count: usize,
    /// The first width that differs from that of the first row.
    other_width: Option<usize>,
}

impl Partition {
    /// Adds a row, unless `width` is 0.
    #[inline]
    fn push_row(&mut self, width: usize) {
        if width == 0 {
            return;
        }
        if self.shape.row_count == 0 {
            self.shape.width = width;
        } else if width != self.shape.width {
            self.other_width.get_or_insert(width);
        }
        self.shape.row_count += 1;
        self.cell_count += width;
    }

    /// Adds a row of the cells that it does not have yet, out of `total_cell_count`.
    #[inline]
    fn end_row(&mut self, total_cell_count: usize) {
        self.push_row(total_cell_count - self.cell_count);
    }

    #[inline]
    fn shape(&self) -> Result<Shape, ParseErrorKind> {
        match self.other_width {
            None => Ok(self.shape),
            Some(found) => Err(ParseErrorKind::RowLength {
                expected: self.shape.width,
                found,
            }),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RowSplitter {
    cell_count: usize,
    by_packed_token: Partition,
    by_divider: Partition,
    by_line: Partition,
}

impl RowSplitter {
    pub fn cell_count(&self) -> usize {
        self.cell_count
    }

    pub fn has_cells(&self) -> bool {
        self.cell_count > 0
    }

    pub fn has_packed_cells(&self) -> bool {
        self.by_packed_token.cell_count > 0
    }

    #[inline(always)]
    pub fn push_token(&mut self, token: Token) {
        match token.kind {
            TokenKind::Cell(_) => self.cell_count += 1,
            TokenKind::PackedCells(cell_count) => {
                self.cell_count += cell_count;
                self.by_packed_token.push_row(cell_count);
            }
            TokenKind::Divider => self.by_divider.end_row(self.cell_count),
            _ => {}
        }
    }

    pub fn end_line(&mut self) {
        self.by_line.end_row(self.cell_count);
    }

    /// Each packed token is a row. Otherwise dividers separate rows, unless they separate
    /// every cell.
    #[inline]
    pub fn split_rows(&self) -> Result<Shape, ParseErrorKind> {
        if self.has_packed_cells() {
            let mut partition = self.by_packed_token;
            if partition.cell_count < self.cell_count {
                partition.push_row(1);
            }
            return partition.shape();
        }
        let mut partition = self.by_divider;
        partition.end_row(self.cell_count);
        let shape = partition.shape()?;
        if shape.width == 1 {
            return Ok(Shape {
                row_count: 1,
                width: self.cell_count,
            });
        }
        Ok(shape)
    }

    /// The shape of a flat list that is laid out as equal rows on several lines.
    pub fn split_lines(&self) -> Option<Shape> {
        let mut partition = self.by_line;
        partition.end_row(self.cell_count);
        let shape = partition.shape().ok()?;
        (shape.row_count > 1 && shape.width > 1).then_some(shape)
    }
}

/// Whether `line` has a field with no text, which may be how a spreadsheet writes a cell
/// that is off: `1,,1`, `,1,1` or `1,1,`. Under a stated size the last is only a trailing
/// delimiter, since a lost cell would make the row too short.
pub fn has_empty_field(line: &str, has_stated_size: bool) -> bool {
    let is_between_tabs = line.starts_with('\t') && line.ends_with('\t');
    let mut trimmed = line.trim();
    if has_stated_size {
        trimmed = trimmed.trim_end_matches([',', ';', '|', '\t', ' ']);
    }
    // In `1 1;` the delimiter ends the row, but in `1;1;` it ends a field.
    let ends_with_field = |delimiter| {
        trimmed
            .strip_suffix(delimiter)
            .is_some_and(|rest| rest.contains(delimiter))
    };
    if is_between_tabs
        || trimmed.starts_with([',', ';'])
        || ends_with_field(',')
        || ends_with_field(';')
    {
        return true;
    }
    let is_delimiter = |byte: u8| matches!(byte, b',' | b';' | b'|' | b'\t');
    let mut is_after_delimiter = false;
    for byte in trimmed.bytes().filter(|byte| !matches!(byte, b' ' | b'"')) {
        if is_after_delimiter && is_delimiter(byte) {
            return true;
        }
        is_after_delimiter = is_delimiter(byte);
    }
    false
}
