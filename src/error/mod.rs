//! The errors of parsing and solving, and their messages.

mod hint;
mod kind;
pub mod limit;
pub mod wording;

pub use hint::Hint;
pub use kind::ParseErrorKind;

use std::collections::TryReserveError;
use std::{fmt, io};

const SKIPPED_LINE_NOTE: &str = "; the line above the rows was skipped as text or a comment";

/// Why parsing or solving failed. A cause is its `source()`, and is not in its message.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is invalid. Displayed as `LINE:COLUMN: message`, to follow a file name.
    #[error(
        "{}: {kind}{}",
        format_position(*line, *column),
        if *is_below_skipped_line { SKIPPED_LINE_NOTE } else { "" }
    )]
    #[non_exhaustive]
    Input {
        /// The line number, from 1.
        line: u64,
        /// The column in characters, from 1. `None` if the error concerns the whole line.
        column: Option<usize>,
        /// What was expected and what was found.
        kind: ParseErrorKind,
        /// Settings under which the rows that failed would be valid.
        hint: Option<Box<Hint>>,
        /// Whether the rows that failed are below a skipped line, which may be one of them.
        is_below_skipped_line: bool,
    },
    /// A read failed, or memory ran out while reading.
    #[error("cannot read")]
    Read(#[source] io::Error),
    /// A write failed.
    #[error("cannot write")]
    Write(#[source] io::Error),
    /// A header, or the text for an impossible board, contains a line break.
    #[error("expected one line of text, found a line break in {}", wording::quote_text(.0))]
    LineBreak(String),
}

fn format_position(line: u64, column: Option<usize>) -> impl fmt::Display {
    fmt::from_fn(move |formatter| match column {
        Some(column) => write!(formatter, "{line}:{column}"),
        None => write!(formatter, "{line}"),
    })
}

impl Error {
    #[cold]
    pub(crate) fn at_line(line: u64, kind: ParseErrorKind) -> Error {
        Error::Input {
            line,
            column: None,
            kind,
            hint: None,
            is_below_skipped_line: false,
        }
    }

    /// An error at byte `offset` of the line `text`.
    #[cold]
    pub(crate) fn at_offset(line: u64, text: &str, offset: usize, kind: ParseErrorKind) -> Error {
        Error::Input {
            line,
            column: Some(text[..offset].chars().count() + 1),
            kind,
            hint: None,
            is_below_skipped_line: false,
        }
    }

    #[cold]
    pub(crate) fn from_allocation(error: TryReserveError) -> Error {
        Error::Read(error.into())
    }

    pub(crate) fn with_hint(mut self, new_hint: Option<Hint>) -> Error {
        if let Error::Input { hint, .. } = &mut self {
            *hint = new_hint.map(Box::new);
        }
        self
    }

    pub(crate) fn below_skipped_line(mut self, is_below: bool) -> Error {
        if let Error::Input {
            is_below_skipped_line,
            ..
        } = &mut self
        {
            *is_below_skipped_line = is_below;
        }
        self
    }

    pub(crate) fn line(&self) -> Option<u64> {
        match self {
            Error::Input { line, .. } => Some(*line),
            _ => None,
        }
    }

    pub(crate) fn kind(&self) -> Option<&ParseErrorKind> {
        match self {
            Error::Input { kind, .. } => Some(kind),
            _ => None,
        }
    }
}
