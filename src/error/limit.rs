//! The limits on one input.

use std::fmt;

/// The largest number that is parsed as a count: nine digits.
pub const MAX_COUNT: u64 = 999_999_999;
pub const MAX_BOARD_COUNT: usize = 100_000_000;
/// 1 GiB at one bit for each cell, or what a 32-bit target can index.
pub const MAX_CELL_COUNT: usize = (1usize << 30).saturating_mul(8) & (usize::MAX >> 1);
pub const MAX_LINE_BYTES: usize = 256 << 20;
/// A list with more cells than this is longer than any line may be.
pub const MAX_LIST_CELL_COUNT: usize = MAX_LINE_BYTES;
pub const MAX_BRACKET_DEPTH: usize = 64;
pub const MAX_TITLE_LINES: usize = 100;

/// A limit on one input. Displayed as its value and its unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// 100,000,000 boards.
    BoardCount,
    /// 1 GiB of parsed cells, at one bit each.
    CellCount,
    /// 256 MiB in one line.
    LineLength,
    /// 2^28 cells in one list of cells or of rows.
    ListLength,
    /// 64 nested brackets.
    BracketDepth,
    /// 100 lines of text above the data.
    TitleLines,
}

impl fmt::Display for Limit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Limit::BoardCount => write!(formatter, "{MAX_BOARD_COUNT} boards"),
            Limit::CellCount => write!(formatter, "{MAX_CELL_COUNT} cells"),
            Limit::LineLength => write!(formatter, "{} MiB in a line", MAX_LINE_BYTES >> 20),
            Limit::ListLength => write!(formatter, "{MAX_LIST_CELL_COUNT} cells in a list"),
            Limit::BracketDepth => write!(formatter, "{MAX_BRACKET_DEPTH} nested brackets"),
            Limit::TitleLines => write!(formatter, "{MAX_TITLE_LINES} title lines"),
        }
    }
}
