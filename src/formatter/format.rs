//! The layouts that answers can have.

use crate::error::Error;
use crate::error::wording::truncate_text;

/// The default line for a board that has no solution.
pub const IMPOSSIBLE_TEXT: &str = "IMPOSSIBLE";

/// The characters that Unicode defines as mandatory line breaks.
const LINE_BREAKS: [char; 7] = ['\n', '\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

/// How answers are written. The default is a grid under `PUZZLE #1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A grid of 0 and 1, where 1 is a press.
    Grid {
        /// One line above each grid. Each `{}` in it stands for the board's number, from 1.
        header: Option<String>,
        /// No spaces between the cells.
        packed: bool,
    },
    /// One line: the number of presses, then each as `row,column` from 1.
    Moves,
    /// One line: the number of presses.
    Count,
}

impl Format {
    /// The header that most judges expect.
    pub const PUZZLE_HEADER: &'static str = "PUZZLE #{}";

    /// The line above each answer, if there is one.
    pub fn header(&self) -> Option<&str> {
        match self {
            Format::Grid { header, .. } => header.as_deref(),
            Format::Moves | Format::Count => None,
        }
    }
}

impl Default for Format {
    fn default() -> Format {
        Format::Grid {
            header: Some(Format::PUZZLE_HEADER.into()),
            packed: false,
        }
    }
}

/// Checks a header, or the text for an impossible board.
///
/// # Errors
///
/// [`Error::LineBreak`] if `text` is not one line.
pub fn validate_single_line(text: &str) -> Result<(), Error> {
    if text.contains(LINE_BREAKS) {
        return Err(Error::LineBreak(truncate_text(text)));
    }
    Ok(())
}
