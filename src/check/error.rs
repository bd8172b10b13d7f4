//! Why answers are not accepted.

use crate::error::Error;
use crate::error::wording::quote_text;
use crate::grid::Grid;
use std::{fmt, io};

/// Why [`check`](crate::check()) did not accept the answers. The first error decides.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// An answer is in the format, and is wrong.
    #[error("wrong answer: {0}")]
    WrongAnswer(Box<AnswerError>),
    /// The output is not in the format.
    #[error("wrong output format: {0}")]
    InvalidOutput(Box<AnswerError>),
    /// The output could not be read.
    #[error("cannot read the output")]
    Read(#[source] io::Error),
    /// The boards are invalid or could not be read, or the format has a line break.
    #[error("invalid input")]
    InvalidInput(#[source] Error),
}

/// An error in the output. Displayed as `LINE: board N: message`, to follow a file name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {}{kind}", board.as_ref().map_or(String::new(), |board| format!("{board}: ")))]
#[non_exhaustive]
pub struct AnswerError {
    /// The line number in the output, from 1.
    pub line: u64,
    /// The board whose answer has the error. `None` after the last answer.
    pub board: Option<CheckedBoard>,
    /// What was expected and what was found.
    pub kind: CheckErrorKind,
}

/// The board of an [`AnswerError`]. Displayed as its position in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckedBoard {
    /// Its number in its group, from 1.
    pub number: u64,
    /// The number of its group, from 1, if more than one group has boards.
    pub group_number: Option<u64>,
    /// Its number through the whole input, from 1.
    pub overall_number: u64,
    /// Its lights.
    pub lights: Grid,
    /// The presses in the output, if they could be parsed.
    pub presses: Option<Grid>,
}

impl fmt::Display for CheckedBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.group_number {
            None => write!(formatter, "board {}", self.number),
            Some(group_number) => write!(
                formatter,
                "group {group_number}, board {} (board {} of the input)",
                self.number, self.overall_number
            ),
        }
    }
}

/// The kind of an [`AnswerError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckErrorKind {
    /// A line is not what the format requires there.
    #[error("expected {expected}, found {}", quote_text(found))]
    UnexpectedText {
        /// A description of what the format requires.
        expected: String,
        /// The start of the text.
        found: String,
    },
    /// The output ends too early.
    #[error("expected {expected}, found the end of the output")]
    UnexpectedEnd {
        /// A description of what is missing.
        expected: String,
    },
    /// A line is not UTF-8, or is past the limit on its length.
    #[error("{0}")]
    InvalidLine(crate::error::ParseErrorKind),
    /// The presses leave a light on. The message counts from 1.
    #[error("the light at row {}, column {} is left on", row + 1, col + 1)]
    LightLeftOn {
        /// The row of the first such light, from 0.
        row: usize,
        /// Its column, from 0.
        col: usize,
    },
    /// The answer says that a solvable board is impossible.
    #[error("found {found}, but it has a solution")]
    FalseImpossible {
        /// The line that stands for an impossible board.
        found: String,
    },
    /// The answer gives presses or a count for an impossible board.
    #[error("expected {expected}, as it has no solution")]
    NoSolution {
        /// The line that stands for an impossible board.
        expected: String,
    },
    /// The number of presses is not the fewest.
    #[error("found {found} presses, but the fewest is {fewest}")]
    NotFewest {
        /// The number of presses in the answer.
        found: u64,
        /// The smallest number that solves the board.
        fewest: u64,
    },
}

impl CheckError {
    pub(crate) fn wrong_answer(line: u64, kind: CheckErrorKind) -> CheckError {
        CheckError::WrongAnswer(Box::new(AnswerError {
            line,
            board: None,
            kind,
        }))
    }

    pub(crate) fn invalid_output(line: u64, kind: CheckErrorKind) -> CheckError {
        CheckError::InvalidOutput(Box::new(AnswerError {
            line,
            board: None,
            kind,
        }))
    }

    /// Converts an error from the reader of the output's lines.
    pub(crate) fn from_line_error(error: Error) -> CheckError {
        match error {
            Error::Input { line, kind, .. } => {
                CheckError::invalid_output(line, CheckErrorKind::InvalidLine(kind))
            }
            Error::Read(error) => CheckError::Read(error),
            error => CheckError::InvalidInput(error),
        }
    }

    pub(crate) fn with_board(mut self, board: CheckedBoard) -> CheckError {
        if let CheckError::WrongAnswer(error) | CheckError::InvalidOutput(error) = &mut self {
            error.board = Some(board);
        }
        self
    }
}
