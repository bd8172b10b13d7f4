//! What pass 1 gives to pass 2. Records hold no absolute position and no cell, so that
//! those of similar boards are equal and are stored once.

use super::cells::Cells;
use crate::boards::periodic_vec::{Cursor, PeriodicVec};
use crate::grid::size::Size;
use crate::grid::symbols::Symbols;
use crate::number::{MAX_COUNT_DIGITS, parse_count};

// With a whole word for the tag, a record is copied in aligned pieces, which is twice as fast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u64)]
pub enum Record {
    /// A count, or the side of one square board.
    Number(u64),
    SizeLine(Size),
    Section(Section),
}

/// How the first row of a section is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// On a line, with no brackets of its own.
    Lines,
    /// As one packed token on a line, which may also be a count, such as `10`.
    Packed,
    /// As a list that is in no other list.
    Lists,
    /// In a list of rows, which states its own shape.
    Matrix,
}

/// Rows of equal length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub row_count: usize,
    pub width: usize,
}

impl Shape {
    pub fn cell_count(self) -> usize {
        self.row_count * self.width
    }
}

/// Consecutive rows of one width, not yet split into boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section {
    pub notation: Notation,
    pub shape: Shape,
    /// The number of entries of [`Records::gaps`] that belong to it.
    pub gap_count: usize,
    pub has_empty_field: bool,
    /// It touches rows of another width, which is an error unless its first row is a count.
    pub follows_other_width: bool,
    /// Text or a comment was skipped above it, and may have been its first row.
    pub is_below_skipped_line: bool,
}

impl Section {
    pub fn new(notation: Notation, shape: Shape) -> Section {
        Section {
            notation,
            shape,
            gap_count: 0,
            has_empty_field: false,
            follows_other_width: false,
            is_below_skipped_line: false,
        }
    }

    /// Whether pass 2 splits it without looking at its cells or gaps, as it would any equal one.
    fn is_repeatable(&self) -> bool {
        self.notation != Notation::Packed && self.gap_count == 0 && !self.has_empty_field
    }
}

/// Blank lines between two rows of a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The rows since the previous gap, or since the start of the section.
    pub preceding_row_count: usize,
    pub blank_line_count: u64,
}

/// The last section, while rows can still be added to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenSection {
    pub line: u64,
    pub section: Section,
    pub row_count_since_gap: usize,
    pub is_last_row_packed: bool,
}

/// A record at an absolute position.
#[derive(Clone, Copy, Debug)]
pub struct LocatedRecord {
    pub record: Record,
    pub line: u64,
    pub first_cell: usize,
    /// Above 1, it stands for that many equal sections, which follow one like them.
    pub repeat_count: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Each record, with its line number less that of the record before it.
    pub entries: PeriodicVec<(u64, Record)>,
    pub open_section: Option<OpenSection>,
    pub gaps: PeriodicVec<Gap>,
    /// The cells of all sections in reading order, from `first_cell`.
    pub cells: Cells,
    /// Earlier cells are boards of a coprocess, which have no records.
    pub first_cell: usize,
    pub symbols: Symbols,
}

impl Records {
    pub fn iter(&self) -> RecordIter<'_> {
        RecordIter {
            records: self,
            cursor: Cursor::default(),
            line: 0,
            next_cell: self.first_cell,
            open_section: self.open_section.as_ref(),
            is_after_repeatable: false,
        }
    }

    /// The value of the packed row of `width` cells at `first_cell`, if it is also a number.
    pub fn parse_packed_number(&self, first_cell: usize, width: usize) -> Option<u64> {
        let mut buffer = [0; MAX_COUNT_DIGITS];
        let digits = buffer.get_mut(..width)?;
        let bits = self.cells.read_values().get_bits(first_cell, width);
        let symbols = [self.symbols.off(), self.symbols.on()];
        for (index, digit) in digits.iter_mut().enumerate() {
            *digit = u8::try_from(symbols[(bits >> index) as usize & 1]).ok()?;
        }
        parse_count(digits)
    }

    /// The same for the first row of `section`, whose cells start at `first_cell`.
    pub fn parse_leading_number(&self, section: &Section, first_cell: usize) -> Option<u64> {
        match section.notation {
            Notation::Packed => self.parse_packed_number(first_cell, section.shape.width),
            _ => None,
        }
    }

    /// The number of rows in the open section.
    pub fn open_row_count(&self) -> usize {
        self.open_section
            .map_or(0, |open| open.section.shape.row_count)
    }
}

#[derive(Clone)]
pub struct RecordIter<'a> {
    records: &'a Records,
    cursor: Cursor,
    line: u64,
    next_cell: usize,
    open_section: Option<&'a OpenSection>,
    is_after_repeatable: bool,
}

impl Iterator for RecordIter<'_> {
    type Item = LocatedRecord;

    #[inline(always)]
    fn next(&mut self) -> Option<LocatedRecord> {
        let entries = &self.records.entries;
        let mut repeats_cursor = self.cursor;
        let Some((line_offset, record)) = entries.read_next(&mut self.cursor) else {
            let open = self.open_section.take()?;
            return Some(LocatedRecord {
                record: Record::Section(open.section),
                line: open.line,
                first_cell: self.next_cell,
                repeat_count: 1,
            });
        };
        let mut repeat_count = 1;
        if self.is_after_repeatable
            && let skipped_count @ 1.. = entries.skip_repeats(&mut repeats_cursor)
        {
            repeat_count = skipped_count;
            self.cursor = repeats_cursor;
        }
        let line = self.line.wrapping_add(*line_offset);
        let first_cell = self.next_cell;
        self.line = self
            .line
            .wrapping_add(line_offset.wrapping_mul(repeat_count as u64));
        self.is_after_repeatable = false;
        if let Record::Section(section) = record {
            self.next_cell += section.shape.cell_count() * repeat_count;
            self.is_after_repeatable = section.is_repeatable();
        }
        Some(LocatedRecord {
            record: *record,
            line,
            first_cell,
            repeat_count,
        })
    }
}
