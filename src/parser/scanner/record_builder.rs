//! Joins rows into sections, and stores the records of pass 1.

use super::grammar::Grammar;
use crate::error::limit::{Limit, MAX_BOARD_COUNT, MAX_CELL_COUNT};
use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;
use crate::grid::symbols::Symbols;
use crate::parser::cells::Cells;
use crate::parser::record::{Gap, Notation, OpenSection, Record, Records, Section, Shape};
use crate::parser::sizes::get_default_size;

/// A board has at most a count, a size line, a side and a section.
const MAX_RECORDS_PER_BOARD: usize = 4;

/// A row whose cells have just been appended.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub line: u64,
    pub notation: Notation,
    pub width: usize,
    pub has_empty_field: bool,
}

impl Row {
    /// A section that has only this row.
    fn to_section(self) -> Section {
        let shape = Shape {
            row_count: 1,
            width: self.width,
        };
        Section {
            has_empty_field: self.has_empty_field,
            ..Section::new(self.notation, shape)
        }
    }
}

/// Everything but the records that decides how the next line is parsed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BuilderState {
    /// From the parser's settings, or the last size line.
    pub stated_size: Option<Size>,
    pub has_data: bool,
    pub has_packed_cells: bool,
    pub has_number: bool,
    /// The blank lines since the last row.
    pub blank_line_count: u64,
    /// The lines of text since the last record.
    pub label_count: usize,
    /// Whether text or a comment has been skipped since the last record or row.
    pub is_below_skipped_line: bool,
    /// The line of the last closed record.
    pub previous_record_line: u64,
}

#[derive(Clone, Debug)]
pub struct RecordBuilder {
    pub records: Records,
    pub state: BuilderState,
    grammar: Grammar,
    /// The first line that is accepted as a count but resembles a mistyped packed row.
    suspected_row: Option<(u64, ParseErrorKind)>,
}

impl RecordBuilder {
    pub fn new(grammar: Grammar, stated_size: Option<Size>, symbols: Symbols) -> RecordBuilder {
        RecordBuilder {
            records: Records {
                symbols,
                ..Records::default()
            },
            state: BuilderState {
                stated_size,
                ..BuilderState::default()
            },
            grammar,
            suspected_row: None,
        }
    }

    #[inline(always)]
    pub fn cells_mut(&mut self) -> &mut Cells {
        &mut self.records.cells
    }

    #[inline]
    pub fn push_record(&mut self, line: u64, record: Record) -> Result<(), Error> {
        self.begin_record()?;
        self.state.has_number |= matches!(record, Record::Number(_));
        self.store_record(line, record)
    }

    #[inline]
    fn begin_record(&mut self) -> Result<(), Error> {
        self.state.has_data = true;
        self.state.blank_line_count = 0;
        self.state.label_count = 0;
        self.state.is_below_skipped_line = false;
        self.close_section()
    }

    #[inline]
    pub fn close_section(&mut self) -> Result<(), Error> {
        match self.records.open_section.take() {
            Some(open) => self.store_record(open.line, Record::Section(open.section)),
            None => Ok(()),
        }
    }

    #[inline]
    fn store_record(&mut self, line: u64, record: Record) -> Result<(), Error> {
        let line_offset = line.wrapping_sub(self.state.previous_record_line);
        self.state.previous_record_line = line;
        let result = self.records.entries.push((line_offset, record));
        result.map_err(Error::from_allocation)
    }

    /// Adds `row` to the open section, or starts a section with it.
    #[inline(always)]
    pub fn push_row(&mut self, row: Row) -> Result<(), Error> {
        let is_packed = row.notation == Notation::Packed;
        if let Some(open) = &mut self.records.open_section
            && open.section.shape.width == row.width
            && open.is_last_row_packed == is_packed
            && self.state.blank_line_count == 0
        {
            open.add_row(row);
            return Ok(());
        }
        self.push_boundary_row(row)
    }

    /// Handles a row that follows a blank line, a record, or a row that is written differently.
    fn push_boundary_row(&mut self, row: Row) -> Result<(), Error> {
        let mut section = row.to_section();
        section.is_below_skipped_line = self.state.is_below_skipped_line;
        if let Some(open) = self.records.open_section {
            if open.section.shape.width == row.width {
                if !self.is_count_boundary(&open, row) {
                    return self.continue_section(open, row);
                }
            } else if !self.allows_width_change(&open, row) {
                self.require_count(&open, row)?;
                section.follows_other_width = true;
            }
        }
        self.begin_record()?;
        self.records.open_section = Some(OpenSection {
            line: row.line,
            section,
            row_count_since_gap: 1,
            is_last_row_packed: row.notation == Notation::Packed,
        });
        Ok(())
    }

    fn continue_section(&mut self, mut open: OpenSection, row: Row) -> Result<(), Error> {
        if self.state.blank_line_count > 0 {
            let gap = Gap {
                preceding_row_count: open.row_count_since_gap,
                blank_line_count: self.state.blank_line_count,
            };
            let result = self.records.gaps.push(gap);
            result.map_err(Error::from_allocation)?;
            self.state.blank_line_count = 0;
            self.state.is_below_skipped_line = false;
            open.section.gap_count += 1;
            open.row_count_since_gap = 0;
        }
        open.add_row(row);
        self.records.open_section = Some(open);
        Ok(())
    }

    /// Whether a count such as 100000 meets whole boards whose cells are separated.
    fn is_count_boundary(&self, open: &OpenSection, row: Row) -> bool {
        if self.grammar != Grammar::InputFile
            || open.is_last_row_packed == (row.notation == Notation::Packed)
        {
            return false;
        }
        let shape = open.section.shape;
        let size = self.state.stated_size.or(get_default_size(shape.width));
        let height = size.map_or(shape.width, Size::rows);
        self.is_one_number(&open.section, self.records.cells.len() - row.width)
            || (self.is_number(row) && shape.row_count.is_multiple_of(height))
    }

    /// The width may change after a blank line, a line of whole boards or a count.
    fn allows_width_change(&self, open: &OpenSection, row: Row) -> bool {
        let holds_boards = |size: Size| open.section.shape.width.is_multiple_of(size.cells());
        self.state.blank_line_count > 0
            || self.state.stated_size.is_some_and(holds_boards)
            || self.is_one_number(&open.section, self.records.cells.len() - row.width)
    }

    /// Fails unless `row`, which has another width than the row above it, can be a count.
    fn require_count(&mut self, open: &OpenSection, row: Row) -> Result<(), Error> {
        let shape = open.section.shape;
        let create_kind = |expected, found| ParseErrorKind::RowLength { expected, found };
        if self.is_number(row) {
            if open.is_last_row_packed && shape.width.abs_diff(row.width) == 1 {
                self.suspect_row(row.line, create_kind(shape.width, row.width));
            }
            return Ok(());
        }
        let judge_size = self.state.has_number.then_some(Size::JUDGE);
        let is_first_row_wrong = self.state.stated_size.or(judge_size).is_some_and(|size| {
            shape.row_count == 1
                && row.width == size.cols()
                && !shape.width.is_multiple_of(size.cells())
        });
        Err(if is_first_row_wrong {
            Error::at_line(open.line, create_kind(row.width, shape.width))
        } else {
            Error::at_line(row.line, create_kind(shape.width, row.width))
        })
    }

    /// Whether `row` can be a count.
    fn is_number(&self, row: Row) -> bool {
        self.is_one_number(&row.to_section(), self.records.cells.len())
    }

    /// Whether `section`, whose cells end at `end_cell`, is one row that can be a count.
    fn is_one_number(&self, section: &Section, end_cell: usize) -> bool {
        let first_cell = end_cell - section.shape.cell_count();
        section.shape.row_count == 1
            && self
                .records
                .parse_leading_number(section, first_cell)
                .is_some()
    }

    pub fn suspect_row(&mut self, line: u64, kind: ParseErrorKind) {
        self.suspected_row.get_or_insert((line, kind));
    }

    /// Replaces an error of pass 2 with the mistyped row below it that explains it.
    pub fn refine_error(&self, error: Error) -> Error {
        match (&self.suspected_row, error.line()) {
            (Some((line, kind)), Some(error_line)) if error_line < *line => {
                Error::at_line(*line, kind.clone())
            }
            _ => error,
        }
    }

    /// Ends an endless input early. Pass 2 checks the exact number of boards.
    pub fn validate_limits(&self) -> Result<(), Error> {
        let mut min_board_count = self.records.entries.len() / MAX_RECORDS_PER_BOARD;
        if let Some(open) = self.records.open_section
            && let shape = open.section.shape
            && let Some(size) = self.state.stated_size.or(get_default_size(shape.width))
        {
            min_board_count += shape.cell_count() / size.cells();
        }
        let limit = if min_board_count > MAX_BOARD_COUNT {
            Limit::BoardCount
        } else if self.records.cells.len() > MAX_CELL_COUNT {
            Limit::CellCount
        } else {
            return Ok(());
        };
        Err(Error::at_line(1, ParseErrorKind::LimitExceeded(limit)))
    }

    /// Discards the records and keeps their cells.
    pub fn discard_records(&mut self) {
        self.records.entries.clear();
        self.records.gaps.clear();
        self.records.first_cell = self.records.cells.len();
        self.state.previous_record_line = 0;
        self.records.open_section = None;
    }
}

impl OpenSection {
    #[inline(always)]
    fn add_row(&mut self, row: Row) {
        self.section.shape.row_count += 1;
        self.section.has_empty_field |= row.has_empty_field;
        self.row_count_since_gap += 1;
        self.is_last_row_packed = row.notation == Notation::Packed;
    }
}
