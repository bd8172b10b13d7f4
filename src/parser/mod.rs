//! Text to boards, in two passes. The result is a function of the bytes and the settings.
//!
//! 1. `scanner` turns lines into the `record`s and the `cells` of a whole input, and decides no
//!    size.
//! 2. `assembler` turns the records into groups of boards. Both know the usual `sizes`.
//!
//! Three drivers run the passes: `line_parser` for a file or a coprocess, with `fast_path` in
//! front of it, `terminal` for typed lines, and `single_grid` for `Grid::from_str`.
//!
//! `pasted_answers` recognizes a sample's output. For an input with no board, `preamble` and
//! `symbol_detector` find the cause.

mod assembler;
mod cells;
mod fast_path;
mod line_parser;
mod pasted_answers;
mod preamble;
mod record;
mod scanner;
mod single_grid;
mod sizes;
mod symbol_detector;
mod terminal;

pub use pasted_answers::includes_answers;
pub use terminal::{LineEvent, TerminalParser};

use crate::boards::Boards;
use crate::error::Error;
use crate::grid::Grid;
use crate::grid::size::Size;
use crate::grid::symbols::Symbols;
use crate::line_reader::LineReader;
use fast_path::{FastPaths, SourceFile};
use line_parser::LineParser;
use std::fs::File;
use std::io::Read;
use std::iter::{self, FusedIterator};
use std::{fmt, mem};

/// Parses the boards of one UTF-8 input. As an iterator, it gives each board with its number,
/// which counts from 1 in each group.
///
/// The input is read to its end before the first board is returned, and an input with an
/// error gives only that error. The exception is a coprocess: if a size is given, then for as
/// long as each line holds whole boards with separated cells, they are returned as they arrive.
///
/// ```
/// use lightsout::Parser;
///
/// let text = "..#\n.##\n..#\n";
/// let mut parser = Parser::new(text.as_bytes(), None).cells(".#".parse()?);
/// let (number, lights) = parser.next().unwrap()?;
/// assert_eq!((number, lights), (1, "001/011/001".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Parser<'a> {
    size: Option<Size>,
    reader: LineReader<'a>,
    source_file: Option<SourceFile<'a>>,
    line_parser: LineParser,
    fast_paths: Option<FastPaths>,
    state: ReadState,
    /// The boards that the iterator is returning.
    current_boards: Option<Boards>,
}

enum ReadState {
    Reading,
    /// Pass 1 has ended with this result.
    Scanned(Result<(), Error>),
    Finished,
}

impl<'a> Parser<'a> {
    /// A parser for boards of `size`, or with `None`, of the sizes that the input shows. It
    /// does its own buffering.
    pub fn new(input: impl Read + 'a, size: impl Into<Option<Size>>) -> Parser<'a> {
        let size = size.into();
        Parser {
            size,
            reader: LineReader::new(input),
            source_file: None,
            line_parser: LineParser::new(size, Symbols::DIGITS),
            fast_paths: FastPaths::new(Symbols::DIGITS),
            state: ReadState::Reading,
            current_boards: None,
        }
    }

    /// The same for a file, from its current position. A large one is read on all cores.
    pub fn from_file(file: &'a File, size: impl Into<Option<Size>>) -> Parser<'a> {
        Parser::new(file, size).with_source_file(file)
    }

    /// Reads cells written as `symbols`.
    ///
    /// # Panics
    ///
    /// If the parser has already read from its input.
    pub fn cells(mut self, symbols: Symbols) -> Parser<'a> {
        assert_eq!(
            self.reader.read_byte_count(),
            0,
            "the symbols must be set before reading"
        );
        self.line_parser = LineParser::new(self.size, symbols);
        self.fast_paths = self.fast_paths.and(FastPaths::new(symbols));
        self
    }

    /// Names the file that the input reads from, through a decoder that may pass it unchanged.
    #[doc(hidden)]
    pub fn with_source_file(mut self, file: &'a File) -> Parser<'a> {
        self.source_file = SourceFile::new(file);
        self
    }

    /// Leaves every line to the general parser, so that tests can compare the two.
    #[doc(hidden)]
    pub fn without_fast_paths(mut self) -> Parser<'a> {
        self.fast_paths = None;
        self
    }

    pub(crate) fn has_fast_paths(&self) -> bool {
        self.fast_paths.is_some()
    }

    /// Reads and validates the whole input, even that of a coprocess.
    pub(crate) fn read_all_boards(mut self) -> Result<Vec<Boards>, Error> {
        self.line_parser.end_coprocess();
        iter::from_fn(|| self.read_boards().transpose()).collect()
    }

    /// The next boards that can be answered: all of them, except in a coprocess.
    #[doc(hidden)]
    pub fn read_boards(&mut self) -> Result<Option<Boards>, Error> {
        if self.current_boards.is_some() {
            return Ok(self.current_boards.take());
        }
        if let ReadState::Reading = self.state {
            match self.scan_lines() {
                Ok(Progress::BoardsAvailable) => {}
                Ok(Progress::EndOfInput) => self.state = ReadState::Scanned(Ok(())),
                Err(error) => self.state = ReadState::Scanned(Err(error)),
            }
        }
        if self.line_parser.has_coprocess_boards() {
            return self.line_parser.take_coprocess_boards().map(Some);
        }
        match mem::replace(&mut self.state, ReadState::Finished) {
            ReadState::Scanned(result) => result
                .and_then(|()| self.line_parser.finish_input())
                .map(Some),
            _ => Ok(None),
        }
    }

    /// Runs pass 1. It does not block on a read while a coprocess waits for answers.
    fn scan_lines(&mut self) -> Result<Progress, Error> {
        loop {
            if let Some(fast_paths) = &mut self.fast_paths {
                let file = self.source_file.as_ref();
                fast_paths.parse_lines(&mut self.reader, &mut self.line_parser, file)?;
            }
            if let Some(line) = self.reader.next_line() {
                self.line_parser.push_line(line)?;
            } else if self.reader.is_at_end() {
                return Ok(Progress::EndOfInput);
            } else if self.line_parser.has_coprocess_boards() {
                return Ok(Progress::BoardsAvailable);
            } else {
                self.line_parser.scanner().validate_limits()?;
                self.reader.fill_buffer()?;
            }
        }
    }
}

enum Progress {
    BoardsAvailable,
    EndOfInput,
}

impl Iterator for Parser<'_> {
    type Item = Result<(u64, Grid), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(board) = self.current_boards.as_mut().and_then(Boards::next) {
                return Some(Ok(board));
            }
            self.current_boards = None;
            match self.read_boards().transpose()? {
                Ok(boards) => self.current_boards = Some(boards),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

impl FusedIterator for Parser<'_> {}

impl fmt::Debug for Parser<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Parser")
            .field("size", &self.size)
            .field("line_count", &self.reader.consumed_line_count())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn template_fast_path_parses_most_lines_of_each_repeating_layout() {
        for (size, period) in [
            (None, "0 1 1 0 1 0\r\n"),
            (None, "０ １ １\n０ １ １\n１ １ ０\n\n"),
            (None, "1\n110\n100\n000\n"),
            (None, "2 2\n1 1\n1 0\nnext\n3x1\n1\n1\n0\n"),
            (None, "[[1.0, 1.0],\n [1.0, 0.0]], // easy\n"),
            (Size::new(2, 2), "1 1 1 0\n"),
        ] {
            let text = period.repeat(5000);
            let mut parser = Parser::new(text.as_bytes(), size);
            assert!(parser.by_ref().all(|board| board.is_ok()), "{period}");
            let matched_count = parser.fast_paths.unwrap().matched_line_count();
            assert!(
                matched_count > text.lines().count() as u64 * 9 / 10,
                "{period}"
            );
        }
    }
}
