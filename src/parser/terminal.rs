//! Both passes for one board at a time, so that a terminal gets each answer at once.

use super::assembler::{AssemblyOptions, assemble_boards};
use super::record::{Record, Section};
use super::scanner::{Grammar, Scanner};
use super::sizes::get_flat_size;
use crate::boards::Boards;
use crate::error::wording::truncate_text;
use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;
use crate::grid::symbols::Symbols;
use crate::line_reader::Line;

/// A larger number that is also a packed row, such as `10101`, is always a row.
const MAX_PACKED_COUNT: u64 = 100;

/// What a line completes. After any event but `Incomplete`, the next line needs a new parser.
#[derive(Debug)]
pub enum LineEvent {
    /// Nothing yet.
    Incomplete,
    /// A count, or the side of the next board.
    Number(u64),
    /// The line shows that the row above it, such as `10`, was a number. It is not consumed.
    NumberAbove(u64),
    /// A size line.
    SizeLine(Size),
    /// Text that was skipped as a title or a label.
    Label,
    /// Whole boards.
    Boards(Boards),
    /// A count, and its boards on the same line.
    CountAndBoards(u64, Boards),
}

/// Holds the lines of the board that is being typed.
#[derive(Clone, Debug)]
pub struct TerminalParser {
    size: Option<Size>,
    scanner: Scanner,
}

impl TerminalParser {
    /// A parser for a board of `size`, or with `None`, of the size that its first row shows.
    /// `has_data` tells whether a count, a size or a board came before it.
    pub fn new(size: Option<Size>, symbols: Symbols, has_data: bool) -> TerminalParser {
        let scanner = Scanner::new(Grammar::Terminal { has_data }, size, symbols);
        TerminalParser { size, scanner }
    }

    /// The number of rows of the incomplete board, outside brackets.
    pub fn row_count(&self) -> usize {
        self.scanner.records().open_row_count()
    }

    /// Whether there is no incomplete board, list or comment.
    pub fn is_empty(&self) -> bool {
        self.row_count() == 0 && self.scanner.is_at_top_level()
    }

    /// Parses a line, given without its terminator.
    ///
    /// # Errors
    ///
    /// [`Error::Input`] if the line is invalid. The parser is then as it was before the line.
    pub fn push_line(&mut self, number: u64, bytes: &[u8]) -> Result<LineEvent, Error> {
        let line = Line { bytes, number };
        let mut next = self.clone();
        next.scanner.push_line(line)?;
        if self.row_count() > 0 && !next.continues_section(self) {
            return match self.find_count_above(&next) {
                Some(count) => Ok(LineEvent::NumberAbove(count)),
                None => Err(self.create_row_error(&next, line)),
            };
        }
        let event = next.find_event()?;
        *self = next;
        Ok(event)
    }

    /// Checks that nothing is incomplete at the end of the input.
    ///
    /// # Errors
    ///
    /// The [`Error::Input`] that the pending lines would give in a file.
    pub fn finish_input(&self) -> Result<Option<Boards>, Error> {
        self.scanner.validate_end()?;
        if self.is_empty() {
            return Ok(None);
        }
        self.assemble_pending().map(Some)
    }

    fn continues_section(&self, previous: &TerminalParser) -> bool {
        let get_line = |parser: &Self| Some(parser.scanner.records().open_section?.line);
        get_line(self) == get_line(previous)
    }

    /// The pending row as a count, such as `10`, if `next` has added a wider row.
    fn find_count_above(&self, next: &TerminalParser) -> Option<u64> {
        let pending = self.scanner.records().open_section?.section;
        let added_cell_count = next.cell_count() - self.cell_count();
        if added_cell_count <= pending.shape.width {
            return None;
        }
        self.parse_packed_count(&pending)
    }

    fn parse_packed_count(&self, section: &Section) -> Option<u64> {
        let number = self.scanner.records().parse_leading_number(section, 0)?;
        (section.shape.row_count == 1 && number <= MAX_PACKED_COUNT).then_some(number)
    }

    fn cell_count(&self) -> usize {
        self.scanner.records().cells.len()
    }

    /// The error for a line that interrupts the pending board.
    fn create_row_error(&self, next: &TerminalParser, line: Line) -> Error {
        let kind = match next.cell_count() - self.cell_count() {
            0 => ParseErrorKind::InvalidCell {
                expected: self.scanner.records().symbols,
                found: truncate_text(String::from_utf8_lossy(line.bytes).trim()),
            },
            found => ParseErrorKind::RowLength {
                expected: self.cell_count() / self.row_count(),
                found,
            },
        };
        Error::at_line(line.number, kind)
    }

    fn find_event(&self) -> Result<LineEvent, Error> {
        if self.scanner.is_in_list() {
            return Ok(LineEvent::Incomplete);
        }
        let mut records = self.scanner.records().iter().map(|located| located.record);
        Ok(match records.next() {
            None if self.scanner.is_after_label() => LineEvent::Label,
            None => LineEvent::Incomplete,
            Some(Record::SizeLine(size)) => LineEvent::SizeLine(size),
            Some(Record::Number(number)) if records.next().is_none() => LineEvent::Number(number),
            Some(Record::Number(count)) => {
                LineEvent::CountAndBoards(count, self.assemble_pending()?)
            }
            Some(Record::Section(section)) => self.complete_section(&section)?,
        })
    }

    fn complete_section(&self, section: &Section) -> Result<LineEvent, Error> {
        let width = section.shape.width;
        // In a file, one row of 9 cells is a 3x3 board. Here it may start a 9x9 one.
        let may_be_first_row =
            self.size.is_none() && width <= Size::MAX && get_flat_size(width).is_none();
        if self.row_count() == 1 && may_be_first_row {
            return Ok(LineEvent::Incomplete);
        }
        let error = match self.assemble_pending() {
            Ok(boards) => return Ok(LineEvent::Boards(boards)),
            Err(error) => error,
        };
        if matches!(error.kind(), Some(ParseErrorKind::IncompleteBoard { .. }))
            && self.row_count() > 0
        {
            return Ok(LineEvent::Incomplete);
        }
        match self.parse_packed_count(section) {
            Some(count) => Ok(LineEvent::Number(count)),
            None => Err(error),
        }
    }

    fn assemble_pending(&self) -> Result<Boards, Error> {
        let records = self.scanner.records();
        let options = AssemblyOptions {
            size: self.size,
            is_continuation: false,
        };
        let runs = assemble_boards(records, options)?.runs;
        Ok(Boards::new(records.cells.read_values().clone(), runs))
    }
}
