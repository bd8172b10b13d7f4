//! Pass 1: classifies each line, and turns the lines into records. It decides no size.

use super::array::ArrayParser;
use super::grammar::Grammar;
use super::label::{Label, create_invalid_cell_error, is_blank};
use super::lexer::{Lexer, TokenKind};
use super::line_reader::Line;
use super::normalizer::Normalizer;
use super::number_line::{NumberContext, NumberLine, parse_number_line};
use super::record::{Notation, Record, Section};
use super::record_builder::{RecordBuilder, Row};
use super::row_splitter::{RowSplitter, Shape, has_empty_field};
use super::size_inference::create_size;
use crate::error::limit::{Limit, MAX_TITLE_LINES};
use crate::error::wording::truncate_text;
use crate::error::{Error, ParseErrorKind};
use crate::grid::size::Size;
use crate::grid::symbols::Symbols;
use std::mem;

#[derive(Clone, Debug)]
pub struct Collector {
    grammar: Grammar,
    line_buffer: String,
    pub lexer: Lexer,
    pub normalizer: Normalizer,
    pub arrays: ArrayParser,
    pub builder: RecordBuilder,
}

impl Collector {
    pub fn new(grammar: Grammar, stated_size: Option<Size>, symbols: Symbols) -> Collector {
        Collector {
            grammar,
            line_buffer: String::new(),
            lexer: Lexer::new(symbols),
            normalizer: Normalizer::new(symbols),
            arrays: ArrayParser::default(),
            builder: RecordBuilder::new(grammar, stated_size, symbols),
        }
    }

    pub fn push_line(&mut self, line: Line) -> Result<(), Error> {
        self.builder.reserve_cells(line.bytes.len())?;
        let mut buffer = mem::take(&mut self.line_buffer);
        let text = self.normalizer.normalize_line(line, &mut buffer)?;
        self.push_text(line.number, text)?;
        self.line_buffer = buffer;
        Ok(())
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

    /// Whether the next line starts outside all comments and brackets.
    #[inline]
    pub fn is_at_top_level(&self) -> bool {
        self.normalizer.open_comment_line().is_none() && self.arrays.open_line().is_none()
    }

    fn push_text(&mut self, line: u64, text: &str) -> Result<(), Error> {
        let summary = self.lexer.summarize_line(text);
        if summary.last_word.is_some() {
            if self.arrays.has_data() {
                return Err(create_invalid_cell_error(&self.lexer, line, text));
            }
            // Brackets above a title belong to it.
            self.arrays.clear();
        } else if summary.has_opening_bracket || self.arrays.open_line().is_some() {
            return self
                .arrays
                .push_line(&self.lexer, line, text, &mut self.builder);
        }

        let context = NumberContext {
            stated_size: self.builder.state.stated_size,
            has_data: self.builder.state.has_data
                || self.grammar == Grammar::Terminal { has_data: true },
        };
        let has_bracket = summary.has_opening_bracket || summary.has_closing_bracket;
        if self.grammar != Grammar::RowsOnly
            && !has_bracket
            && let Some(number_line) = parse_number_line(&self.lexer, text, context)
        {
            self.push_number_line(line, text, number_line)
        } else if is_blank(&self.lexer, text) {
            self.builder.state.blank_line_count += 1;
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
        let state = &mut self.builder.state;
        state.label_count += 1;
        if state.has_data
            && (state.label_count > 1 || label.inline_data.is_some() || label.announces_output())
        {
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
            // With other values, `01 10` is a size line.
            if notation == Notation::Packed && shape.row_count == 2 && shape.width == 2 {
                self.builder.state.value_dependent_count += 1;
            }
            return self.push_section(line, shape);
        }
        self.builder.push_row(Row {
            line,
            notation,
            width: shape.width,
            has_empty_field: has_empty_field(text),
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
