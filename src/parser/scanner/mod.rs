//! Pass 1: classifies each line, and turns the lines into records. It decides no size.
//!
//! A line goes through `normalizer` and `lexer`, and is then a `number_line`, a `label`, part of
//! an `array`, or rows, which `row_splitter` and `record_builder` join into sections.
//! `repetition` applies the effect of some lines again, for the fast path.
//!
//! All state is private to this directory. New state that decides how a later line is parsed
//! belongs in `BuilderState`, which `repetition` compares.

mod array;
mod grammar;
mod label;
mod lexer;
mod normalizer;
mod number_line;
mod record_builder;
mod repetition;
mod row_splitter;

pub use grammar::Grammar;
pub use repetition::{Checkpoint, Repetition};

use super::cells::Cells;
use super::record::{Notation, Record, Records, Section, Shape};
use super::sizes::create_size;
use crate::boards::bit_vector::BitVector;
use crate::error::limit::{Limit, MAX_TITLE_LINES};
use crate::error::wording::truncate_text;
use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;
use crate::grid::symbols::Symbols;
use crate::line_reader::Line;
use array::ArrayParser;
use label::{Label, create_invalid_cell_error, is_blank};
use lexer::{Lexer, TokenKind};
use normalizer::Normalizer;
use number_line::{NumberContext, NumberLine, parse_number_line};
use record_builder::{RecordBuilder, Row};
use row_splitter::{RowSplitter, has_empty_field};
use std::mem;

#[derive(Clone, Debug)]
pub struct Scanner {
    grammar: Grammar,
    line_buffer: String,
    lexer: Lexer,
    normalizer: Normalizer,
    arrays: ArrayParser,
    builder: RecordBuilder,
}

/// What every user of pass 1 needs.
impl Scanner {
    pub fn new(grammar: Grammar, stated_size: Option<Size>, symbols: Symbols) -> Scanner {
        Scanner {
            grammar,
            line_buffer: String::new(),
            lexer: Lexer::new(symbols),
            normalizer: Normalizer::new(symbols),
            arrays: ArrayParser::default(),
            builder: RecordBuilder::new(grammar, stated_size, symbols),
        }
    }

    pub fn push_line(&mut self, line: Line) -> Result<(), Error> {
        self.cells_mut().reserve(line.bytes.len())?;
        let mut buffer = mem::take(&mut self.line_buffer);
        let text = self.normalizer.normalize_line(line, &mut buffer)?;
        self.push_text(line.number, text)?;
        self.line_buffer = buffer;
        Ok(())
    }

    /// The input of pass 2.
    #[inline]
    pub fn records(&self) -> &Records {
        &self.builder.records
    }

    /// Ends an endless input early.
    pub fn validate_limits(&self) -> Result<(), Error> {
        self.builder.validate_limits()
    }

    /// Fails if a comment or a bracket is open.
    pub fn validate_end(&self) -> Result<(), Error> {
        if let Some(line) = self.normalizer.open_comment_line() {
            return Err(Error::at_line(line, ParseErrorKind::UnclosedComment));
        }
        if let Some(line) = self.arrays.open_line() {
            return Err(Error::at_line(line, ParseErrorKind::UnclosedBracket));
        }
        Ok(())
    }

    /// Replaces an error of pass 2 with the mistyped row below it that explains it.
    pub fn refine_error(&self, error: Error) -> Error {
        self.builder.refine_error(error)
    }

    /// Whether the next line starts inside brackets.
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.arrays.open_line().is_some()
    }

    /// Whether the next line starts outside all comments and brackets.
    #[inline]
    pub fn is_at_top_level(&self) -> bool {
        self.normalizer.open_comment_line().is_none() && !self.is_in_list()
    }

    /// Removes the cells, once pass 2 has found their boards.
    pub fn take_cells(&mut self) -> BitVector {
        let cell_count = self.records().cells.len();
        self.cells_mut().split_off_front(cell_count)
    }
}

/// For a coprocess and a terminal, which answer before the end of the input.
impl Scanner {
    pub fn has_packed_cells(&self) -> bool {
        self.builder.state.has_packed_cells
    }

    /// Whether text has been skipped since the last record.
    pub fn is_after_label(&self) -> bool {
        self.builder.state.label_count > 0
    }

    /// Discards the records, which must be whole boards, and keeps their cells.
    pub fn discard_records(&mut self) {
        self.builder.discard_records();
    }

    /// Removes the cells of the discarded records.
    pub fn take_discarded_cells(&mut self) -> BitVector {
        let cell_count = mem::take(&mut self.builder.records.first_cell);
        self.cells_mut().split_off_front(cell_count)
    }
}

/// For the fast paths, which find the cells of a line themselves.
impl Scanner {
    /// Cells that are appended here must be followed by [`Scanner::repeat_period`].
    #[inline(always)]
    pub fn cells_mut(&mut self) -> &mut Cells {
        self.builder.cells_mut()
    }

    #[inline(always)]
    pub fn push_blank_line(&mut self) {
        self.builder.state.blank_line_count += 1;
    }

    /// Has the effect of a line that holds only the `width` cells of `bits`.
    #[inline(always)]
    pub fn push_row(
        &mut self,
        line: u64,
        notation: Notation,
        bits: u64,
        width: usize,
    ) -> Result<(), Error> {
        self.builder.state.has_packed_cells |= notation == Notation::Packed;
        self.cells_mut().push_bits(bits, width);
        self.builder.push_row(Row {
            line,
            notation,
            width,
            has_empty_field: false,
        })
    }

    /// Whether a period may start at the next line, which is not within a board's list.
    #[inline]
    pub fn can_start_period(&self) -> bool {
        self.arrays.is_between_boards()
    }

    /// The character indices of the cells in `text`, if it is the next line. Those of a count
    /// such as `1` are among them.
    pub fn find_cell_columns(&self, text: &str) -> Result<Vec<usize>, Error> {
        let line = Line {
            bytes: text.as_bytes(),
            number: 0,
        };
        let mut buffer = String::new();
        let text = self.normalizer.clone().normalize_line(line, &mut buffer)?;
        Ok(self.lexer.find_cell_columns(text))
    }

    pub fn to_checkpoint(&self) -> Checkpoint {
        Checkpoint::new(&self.normalizer, &self.arrays, &self.builder)
    }

    /// Applies `period_count` more periods, whose cells have been appended.
    pub fn repeat_period(
        &mut self,
        repetition: &Repetition,
        period_count: usize,
    ) -> Result<(), Error> {
        repetition.apply_periods(&mut self.builder, period_count)
    }
}

/// The rules for one line.
impl Scanner {
    /// Whether a count, a size or a row is above the line, even before this scanner's first.
    fn has_data(&self) -> bool {
        self.builder.state.has_data || self.grammar == Grammar::Terminal { has_data: true }
    }

    fn push_text(&mut self, line: u64, text: &str) -> Result<(), Error> {
        let summary = self.lexer.summarize_line(text);
        if summary.last_word.is_some() {
            if self.arrays.has_data() {
                return Err(create_invalid_cell_error(&self.lexer, line, text));
            }
            // Brackets above a title belong to it.
            self.arrays.clear();
        } else if summary.has_opening_bracket || self.is_in_list() {
            return self
                .arrays
                .push_line(&self.lexer, line, text, &mut self.builder);
        }

        let context = NumberContext {
            stated_size: self.builder.state.stated_size,
            has_data: self.has_data(),
        };
        let has_bracket = summary.has_opening_bracket || summary.has_closing_bracket;
        if self.grammar != Grammar::RowsOnly
            && !has_bracket
            && let Some(number_line) = parse_number_line(&self.lexer, text, context)
        {
            self.push_number_line(line, text, number_line)
        } else if is_blank(&self.lexer, text) {
            self.builder.state.is_below_skipped_line |= self.normalizer.has_removed_comment();
            self.push_blank_line();
            Ok(())
        } else if let Some(last_word) = summary.last_word {
            self.push_label(line, text, last_word.end)
        } else {
            self.push_cells(line, text)
        }
    }

    fn push_number_line(&mut self, line: u64, text: &str, parsed: NumberLine) -> Result<(), Error> {
        match parsed {
            NumberLine::Number(number) => {
                self.suspect_mistyped_row(line, text);
                self.builder.push_record(line, Record::Number(number))
            }
            NumberLine::Size {
                row_count,
                column_count,
            } => {
                let size = create_size(line, row_count, column_count)?;
                self.builder.state.stated_size = Some(size);
                self.builder.push_record(line, Record::SizeLine(size))
            }
            NumberLine::ColumnNumbers => self.builder.close_section(),
            NumberLine::CountAndBoards {
                count,
                boards_offset,
            } => {
                self.builder.push_record(line, Record::Number(count))?;
                let (shape, _) = self.append_cells(line, &text[boards_offset..])?;
                self.push_section(line, shape)
            }
        }
    }

    /// A number as wide as the packed rows above it, such as `102010`, may be one of them.
    fn suspect_mistyped_row(&mut self, line: u64, text: &str) {
        if let Some(open) = self.builder.records.open_section
            && open.is_last_row_packed
            && open.section.shape.width == text.trim().len()
            && self.lexer.words(text).next().is_some()
            && let Some(kind) = create_invalid_cell_error(&self.lexer, line, text).kind()
        {
            self.builder.suspect_row(line, kind.clone());
        }
    }

    fn push_label(&mut self, line: u64, text: &str, last_word_end: usize) -> Result<(), Error> {
        let label = Label::parse(&self.lexer, line, text, last_word_end)?;
        let is_output = self.has_data() && label.announces_output();
        let state = &mut self.builder.state;
        state.label_count += 1;
        state.is_below_skipped_line = label.inline_data.is_none();
        if is_output || (state.has_data && (state.label_count > 1 || label.inline_data.is_some())) {
            let found = truncate_text(text.trim());
            return Err(Error::at_line(
                line,
                ParseErrorKind::UnexpectedText { found },
            ));
        }
        if state.label_count > MAX_TITLE_LINES {
            let kind = ParseErrorKind::LimitExceeded(Limit::TitleLines);
            return Err(Error::at_line(line, kind));
        }
        self.builder.close_section()?;
        match label.inline_data {
            Some(data) => self.push_text(line, data),
            None => Ok(()),
        }
    }

    fn push_cells(&mut self, line: u64, text: &str) -> Result<(), Error> {
        let (shape, notation) = self.append_cells(line, text)?;
        if shape.row_count > 1 {
            // `parse_number_line` has seen these values: `01 10` is cells, and `11 10` a size.
            if notation == Notation::Packed && shape.row_count == 2 && shape.width == 2 {
                self.records().cells.count_dependence();
            }
            return self.push_section(line, shape);
        }
        self.builder.push_row(Row {
            line,
            notation,
            width: shape.width,
            has_empty_field: has_empty_field(text, self.builder.state.stated_size.is_some()),
        })
    }

    /// Stores the cells of `text`, and returns the shape and notation of their rows.
    fn append_cells(&mut self, line: u64, text: &str) -> Result<(Shape, Notation), Error> {
        let mut splitter = RowSplitter::default();
        for token in self.lexer.tokens(text) {
            debug_assert_ne!(token.kind, TokenKind::Word);
            splitter.push_token(token);
            self.lexer.push_cells(token, text, self.builder.cells_mut());
        }
        self.builder.state.has_packed_cells |= splitter.has_packed_cells();
        let shape = splitter
            .split_rows()
            .map_err(|kind| Error::at_line(line, kind))?;
        let notation = if splitter.has_packed_cells() {
            Notation::Packed
        } else {
            Notation::Lines
        };
        Ok((shape, notation))
    }

    /// Stores the rows of one line as a section that no later row joins.
    fn push_section(&mut self, line: u64, shape: Shape) -> Result<(), Error> {
        let section = Section::new(Notation::Lines, shape);
        self.builder.push_record(line, Record::Section(section))
    }
}
