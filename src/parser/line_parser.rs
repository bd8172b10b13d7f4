//! Runs both passes over the lines of one input, and implements the coprocess protocol.

use super::assembler::{AssemblyOptions, assemble_boards};
use super::pasted_answers::includes_answers;
use super::preamble::Preamble;
use super::record::{Record, Records, Shape};
use super::scanner::{Grammar, Repetition, Scanner};
use crate::boards::bit_vector::BitVector;
use crate::boards::periodic_vec::PeriodicVec;
use crate::boards::{BoardRun, Boards};
use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;
use crate::grid::symbols::Symbols;
use crate::line_reader::Line;

/// Up to this many cells may be a count such as `100`, above rows of other symbols.
const MAX_CELLS_BEFORE_DATA: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// No board is returned before the end of the input.
    Buffered,
    /// Every line so far has held whole boards with separated cells, or no data.
    Coprocess,
}

#[derive(Debug)]
pub struct LineParser {
    scanner: Scanner,
    options: AssemblyOptions,
    mode: Mode,
    preamble: Preamble,
    returned_board_count: u64,
}

impl LineParser {
    pub fn new(size: Option<Size>, symbols: Symbols) -> LineParser {
        LineParser {
            scanner: Scanner::new(Grammar::InputFile, size, symbols),
            options: AssemblyOptions {
                size,
                is_continuation: false,
            },
            mode: match size {
                Some(_) => Mode::Coprocess,
                None => Mode::Buffered,
            },
            preamble: Preamble::new(symbols),
            returned_board_count: 0,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn end_coprocess(&mut self) {
        self.mode = Mode::Buffered;
    }

    #[inline]
    pub fn scanner(&self) -> &Scanner {
        &self.scanner
    }

    #[inline]
    pub fn scanner_mut(&mut self) -> &mut Scanner {
        &mut self.scanner
    }

    fn records(&self) -> &Records {
        self.scanner.records()
    }

    pub fn cell_count(&self) -> usize {
        self.records().cells.len()
    }

    /// Whether the lines may still turn out to use other symbols.
    pub fn is_before_data(&self) -> bool {
        self.cell_count() <= MAX_CELLS_BEFORE_DATA && !self.options.is_continuation
    }

    pub fn push_line(&mut self, line: Line) -> Result<(), Error> {
        if self.is_before_data() {
            self.preamble.observe_line(line);
        }
        if let Err(error) = self.scanner.push_line(line) {
            return Err(self.refine_error(error));
        }
        if self.mode == Mode::Coprocess {
            self.advance_coprocess()?;
        }
        Ok(())
    }

    /// Has the effect of `period_count` more periods, whose cells have been appended.
    pub fn repeat_period(
        &mut self,
        repetition: &Repetition,
        period_count: usize,
    ) -> Result<(), Error> {
        self.scanner.repeat_period(repetition, period_count)?;
        if self.mode == Mode::Coprocess {
            self.scanner.discard_records();
        }
        Ok(())
    }

    /// Runs pass 2 on the records of the last line. If they are boards, it discards them
    /// and keeps their cells. Otherwise the rest of the input is buffered.
    fn advance_coprocess(&mut self) -> Result<(), Error> {
        let records = self.records();
        let is_section = |record| matches!(record, Record::Section(_));
        let has_separated_rows_only = !self.scanner.has_packed_cells()
            && !self.scanner.is_in_list()
            && records.iter().all(|located| is_section(located.record));
        if !has_separated_rows_only {
            self.end_coprocess();
            return Ok(());
        }
        if records.cells.len() == records.first_cell {
            return Ok(());
        }
        match assemble_boards(records, self.options) {
            Ok(assembly) if !assembly.has_count => {
                self.scanner.discard_records();
                self.options.is_continuation = true;
            }
            // No later line can correct a row's length, and the writer may be waiting.
            Err(error) if matches!(error.kind(), Some(ParseErrorKind::RowLength { .. })) => {
                return Err(error);
            }
            _ => self.end_coprocess(),
        }
        Ok(())
    }

    pub fn has_coprocess_boards(&self) -> bool {
        self.records().first_cell > 0
    }

    /// Removes the boards that may be answered before the end of the input.
    pub fn take_coprocess_boards(&mut self) -> Result<Boards, Error> {
        let size = self.options.size.expect("a coprocess has a size");
        let boards = create_uniform_boards(size, self.scanner.take_discarded_cells())?;
        let first_number = self.returned_board_count + 1;
        self.returned_board_count += boards.board_count();
        Ok(boards.with_first_number(first_number))
    }

    /// Runs pass 2, at the end of the input and after the coprocess boards have been taken.
    pub fn finish_input(&mut self) -> Result<Boards, Error> {
        self.scanner.validate_end()?;
        if self.options.size.is_none()
            && let Some(cell) = parse_single_cell_input(self.records())
        {
            return create_uniform_boards(Size::new(1, 1).expect("a valid size"), cell);
        }
        let assembly = assemble_boards(self.records(), self.options)
            .map_err(|error| self.refine_error(self.scanner.refine_error(error)))?;
        let is_only_count_zero = assembly.has_count && !self.preamble.has_text();
        if assembly.board_count == 0 && !self.options.is_continuation && !is_only_count_zero {
            return Err(self.refine_error(Error::at_line(1, ParseErrorKind::NoBoard)));
        }
        let boards = Boards::new(self.scanner.take_cells(), assembly.runs);
        if !assembly.has_count
            && self.options.size.is_none()
            && includes_answers(boards.grids(), assembly.board_count)
        {
            return Err(Error::at_line(1, ParseErrorKind::IncludesAnswers));
        }
        Ok(boards.with_first_number(self.returned_board_count + 1))
    }

    fn refine_error(&self, error: Error) -> Error {
        if !self.is_before_data() {
            return error;
        }
        self.preamble.refine_error(error, self.cell_count() > 0)
    }
}

fn create_uniform_boards(size: Size, cells: BitVector) -> Result<Boards, Error> {
    let mut runs = PeriodicVec::default();
    let run = BoardRun {
        size,
        board_count: cells.len() / size.cells(),
        skipped_cell_count: 0,
        starts_group: false,
    };
    runs.push(run).map_err(Error::from_allocation)?;
    Ok(Boards::new(cells, runs))
}

/// The cell of a 1x1 board under its size line. Pass 1 takes `1 1` for a row, and the cell
/// for a number.
fn parse_single_cell_input(records: &Records) -> Option<BitVector> {
    let first_records: Vec<Record> = records
        .iter()
        .take(3)
        .map(|located| located.record)
        .collect();
    let [Record::Section(section), Record::Number(value @ (0 | 1))] = first_records[..] else {
        return None;
    };
    let size_line_shape = Shape {
        row_count: 1,
        width: 2,
    };
    if section.shape != size_line_shape || records.parse_packed_number(0, 2) != Some(11) {
        return None;
    }
    let is_on = records.symbols.parse_cell(char::from(b'0' + value as u8))?;
    let mut cell = BitVector::default();
    cell.push_bits(is_on.into(), 1);
    Some(cell)
}
