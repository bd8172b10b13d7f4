//! Nested lists in `[]`, `{}` or `()`. A list holds only cells, only rows or only boards.

use super::lexer::{Lexer, TokenKind};
use super::record_builder::{RecordBuilder, Row};
use super::row_splitter::RowSplitter;
use crate::error::limit::{Limit, MAX_BRACKET_DEPTH, MAX_LIST_CELL_COUNT};
use crate::error::{Error, ParseErrorKind};
use crate::parser::record::{Notation, Record, Section, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
struct OpenList {
    line: u64,
    is_parenthesized: bool,
    /// Its child lists that are rows.
    rows: Shape,
    has_boards: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ArrayParser {
    open_lists: Vec<OpenList>,
    /// The cells since the last bracket.
    splitter: RowSplitter,
}

impl ArrayParser {
    /// The line of the outermost bracket that is not closed.
    pub fn open_line(&self) -> Option<u64> {
        Some(self.open_lists.first()?.line)
    }

    pub fn has_data(&self) -> bool {
        let has_children = |list: &OpenList| list.rows.row_count > 0 || list.has_boards;
        self.splitter.has_cells() || self.open_lists.iter().any(has_children)
    }

    pub fn is_between_boards(&self) -> bool {
        self.open_lists.last().is_none_or(|list| list.has_boards)
    }

    pub fn clear(&mut self) {
        self.open_lists.clear();
    }

    /// Parses a line that has no word.
    pub fn push_line(
        &mut self,
        lexer: &Lexer,
        line: u64,
        text: &str,
        builder: &mut RecordBuilder,
    ) -> Result<(), Error> {
        for token in lexer.tokens(text) {
            match token.kind {
                TokenKind::OpeningBracket => {
                    self.open_list(line, text.as_bytes()[token.start] == b'(')?;
                }
                TokenKind::ClosingBracket => self.close_list(builder)?,
                TokenKind::Divider => self.splitter.push_token(token),
                _ if self.open_lists.is_empty() => {
                    return Err(Error::at_line(line, ParseErrorKind::CellOutsideList));
                }
                _ => {
                    self.splitter.push_token(token);
                    lexer.push_cells(token, text, builder.cells_mut());
                }
            }
        }
        self.splitter.end_line();
        let row_cell_count: usize = self
            .open_lists
            .iter()
            .map(|list| list.rows.cell_count())
            .sum();
        if row_cell_count + self.splitter.cell_count() > MAX_LIST_CELL_COUNT {
            let kind = ParseErrorKind::LimitExceeded(Limit::ListLength);
            return Err(Error::at_line(line, kind));
        }
        Ok(())
    }

    #[inline]
    fn open_list(&mut self, line: u64, is_parenthesized: bool) -> Result<(), Error> {
        if self.splitter.has_cells() {
            return Err(Error::at_line(line, ParseErrorKind::InvalidList));
        }
        if self.open_lists.len() == MAX_BRACKET_DEPTH {
            let kind = ParseErrorKind::LimitExceeded(Limit::BracketDepth);
            return Err(Error::at_line(line, kind));
        }
        self.open_lists.push(OpenList {
            line,
            is_parenthesized,
            rows: Shape::default(),
            has_boards: false,
        });
        Ok(())
    }

    /// A closing bracket with no open list is ignored, since a title may have opened it.
    #[inline]
    fn close_list(&mut self, builder: &mut RecordBuilder) -> Result<(), Error> {
        let Some(list) = self.open_lists.pop() else {
            return Ok(());
        };
        let create_error = |kind| Error::at_line(list.line, kind);
        let has_rows = list.rows.row_count > 0;
        let (shape, is_row) = match (self.splitter.has_cells(), has_rows, list.has_boards) {
            (true, false, false) => {
                let shape = self.splitter.split_rows().map_err(create_error)?;
                (shape, shape.row_count == 1)
            }
            // The parentheses of `array([0, 1])` add no dimension.
            (false, true, false) => (list.rows, list.is_parenthesized && list.rows.row_count == 1),
            (false, false, true) => (Shape::default(), false),
            _ => return Err(create_error(ParseErrorKind::InvalidList)),
        };
        match self.open_lists.last_mut() {
            Some(parent) if is_row => parent.push_row(shape.width).map_err(create_error)?,
            None if is_row => self.push_flat_list(list.line, shape.width, builder)?,
            parent => {
                if let Some(parent) = parent {
                    parent.has_boards = true;
                }
                if !list.has_boards {
                    let section = Section::new(Notation::Matrix, shape);
                    builder.push_record(list.line, Record::Section(section))?;
                }
            }
        }
        builder.state.has_packed_cells |= self.splitter.has_packed_cells();
        self.splitter = RowSplitter::default();
        Ok(())
    }

    fn push_flat_list(
        &self,
        line: u64,
        width: usize,
        builder: &mut RecordBuilder,
    ) -> Result<(), Error> {
        if let Some(shape) = self.splitter.split_lines() {
            let section = Section::new(Notation::Lines, shape);
            return builder.push_record(line, Record::Section(section));
        }
        builder.push_row(Row {
            line,
            notation: Notation::Lists,
            width,
            has_empty_field: false,
        })
    }
}

impl OpenList {
    #[inline]
    fn push_row(&mut self, width: usize) -> Result<(), ParseErrorKind> {
        if self.rows.row_count > 0 && width != self.rows.width {
            return Err(ParseErrorKind::RowLength {
                expected: self.rows.width,
                found: width,
            });
        }
        self.rows.row_count += 1;
        self.rows.width = width;
        Ok(())
    }
}
