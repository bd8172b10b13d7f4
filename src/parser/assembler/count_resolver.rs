//! Decides whether a row of cells, such as `100`, is a count.

use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;
use crate::parser::record::{LocatedRecord, Notation, Record, RecordIter, Records, Section};
use crate::parser::sizes::get_default_size;

/// Returns the records, with each count that pass 1 took for a row split off as a number.
#[derive(Clone)]
pub struct CountResolver<'a> {
    records: &'a Records,
    unresolved: RecordIter<'a>,
    stated_size: Option<Size>,
    is_first: bool,
}

impl<'a> CountResolver<'a> {
    pub fn new(records: &'a Records, stated_size: Option<Size>, is_start_of_input: bool) -> Self {
        CountResolver {
            records,
            unresolved: records.iter(),
            stated_size,
            is_first: is_start_of_input,
        }
    }

    /// Appends records until `buffer` has at least `len`, or there are no more.
    pub fn fill_buffer(
        &mut self,
        buffer: &mut Vec<LocatedRecord>,
        len: usize,
    ) -> Result<(), Error> {
        while buffer.len() < len
            && let Some(located) = self.unresolved.next()
        {
            let located = buffer.push_mut(located);
            match located.record {
                Record::SizeLine(size) => self.stated_size = Some(size),
                Record::Section(section)
                    if self.is_first || section.notation == Notation::Packed =>
                {
                    let remainder = self.split_count(located, section)?;
                    buffer.extend(remainder);
                }
                _ => {}
            }
            self.is_first = false;
        }
        Ok(())
    }

    /// If `section` starts with a count, makes `located` that number, and returns any rest.
    fn split_count(
        &self,
        located: &mut LocatedRecord,
        mut section: Section,
    ) -> Result<Option<LocatedRecord>, Error> {
        let digit_count;
        if self.is_count_and_board(located, &section) {
            located.record = Record::Number(1);
            digit_count = 1;
            section.shape.width -= 1;
        } else if let Some(count) = self
            .records
            .parse_leading_number(&section, located.first_cell)
            && self.is_first_row_a_count(located, &section, count)?
        {
            located.record = Record::Number(count);
            digit_count = section.shape.width;
            section.shape.row_count -= 1;
        } else {
            return Ok(None);
        }
        // The rows of another width touch a count, which is valid.
        section.follows_other_width = false;
        Ok((section.shape.row_count > 0).then_some(LocatedRecord {
            record: Record::Section(section),
            first_cell: located.first_cell + digit_count,
            ..*located
        }))
    }

    /// Whether the input is a judge file of one board on one line: `1`, then the board's
    /// separated cells.
    fn is_count_and_board(&self, located: &LocatedRecord, section: &Section) -> bool {
        self.is_first
            && section.notation != Notation::Packed
            && section.shape.row_count == 1
            && section.shape.width == self.stated_size.unwrap_or(Size::JUDGE).cells() + 1
            && self.records.parse_packed_number(located.first_cell, 1) == Some(1)
            && self.unresolved.clone().next().is_none()
    }

    fn is_first_row_a_count(
        &self,
        located: &LocatedRecord,
        section: &Section,
        count: u64,
    ) -> Result<bool, Error> {
        let width = section.shape.width;
        if section.shape.row_count == 1 {
            let Some(next) = self.unresolved.clone().next() else {
                return Ok(false);
            };
            // A row that is also a whole board is a count, unless such boards follow a gap.
            let is_board = self
                .stated_size
                .is_some_and(|size| width.is_multiple_of(size.cells()));
            let is_other_layout = matches!(next.record, Record::Section(other)
                if other.notation != Notation::Packed || other.shape.width != width);
            return Ok(!is_board || is_other_layout || next.line == located.line + 1);
        }
        let Some(size) = self.stated_size.or(get_default_size(width)) else {
            return Ok(false);
        };
        let expected = count * size.rows() as u64;
        let found = section.shape.row_count as u64 - 1;
        // With a row lost or added, the count would pass for a row and shift every board.
        if self.is_first && found != expected && found + 1 >= expected && width == size.cols() {
            let kind = ParseErrorKind::AmbiguousCount { expected, found };
            return Err(Error::at_line(located.line, kind));
        }
        Ok(found == expected)
    }
}
