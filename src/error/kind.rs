//! Every way in which an input can be invalid, with its message.

use super::limit::Limit;
use super::wording::{format_characters, format_count, format_symbols, quote_text};
use crate::grid::size::Size;
use crate::grid::symbols::Symbols;

/// The kind of an [`Error::Input`](crate::Error::Input).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A line is not UTF-8, or contains NUL, as UTF-16 without a byte order mark does.
    #[error("expected UTF-8 text, found other bytes: save the file as UTF-8")]
    InvalidEncoding,
    /// The input is past a limit.
    #[error("expected at most {0}, found more")]
    LimitExceeded(Limit),
    /// The input has no board, and is not only the count 0.
    #[error("expected a board, found the end of the input")]
    NoBoard,
    /// The input's only rows are inside a comment.
    #[error("expected a board, found rows only inside a comment: remove the comment marks")]
    BoardsInComment,
    /// With no count and no given size, the boards pair off into boards and their own answers.
    #[error("expected only boards, found boards and their own answers: remove the sample's output")]
    IncludesAnswers,
    /// The rows are written with other symbols.
    #[error(
        "expected rows of {}, found {}",
        format_symbols(*expected, "and"),
        format_characters(found)
    )]
    UnknownSymbols {
        /// The parser's symbols.
        expected: Symbols,
        /// The one or two characters that the rows use.
        found: Vec<char>,
    },
    /// A row contains text that is not a cell.
    #[error("expected {}, found {}", format_symbols(*expected, "or"), quote_text(found))]
    InvalidCell {
        /// The parser's symbols.
        expected: Symbols,
        /// The start of that text.
        found: String,
    },
    /// Rows have empty fields and no cell that is off, so the empty fields may be cells.
    #[error("expected a cell in every field, found empty fields and no cell that is off")]
    EmptyField,
    /// Text below the data is not a one-line label.
    #[error(
        "expected a board, a count or a one-line label, found {}",
        quote_text(found)
    )]
    UnexpectedText {
        /// The start of the line.
        found: String,
    },
    /// A `/*` comment is not closed.
    #[error("expected */ to close this comment, found the end of the input")]
    UnclosedComment,
    /// A bracket is not closed.
    #[error("expected a closing bracket for this list, found the end of the input")]
    UnclosedBracket,
    /// A list is empty, or mixes cells, rows and boards.
    #[error("expected a list of only cells, only rows or only boards, found a mix or nothing")]
    InvalidList,
    /// A line has cells both inside and outside brackets.
    #[error("expected an opening bracket, found a cell")]
    CellOutsideList,
    /// A row is longer or shorter than its neighbor or the stated size.
    #[error("expected a row of {}, found {found}", format_count(*expected, "cell"))]
    RowLength {
        /// The expected number of cells.
        expected: usize,
        /// The number of cells in the row.
        found: usize,
    },
    /// A side is 0, or greater than [`Size::MAX`].
    #[error(
        "expected at most {} rows and columns, and at least 1, found {row_count}x{column_count}",
        Size::MAX
    )]
    SizeOutOfRange {
        /// The number of rows.
        row_count: usize,
        /// The number of columns.
        column_count: usize,
    },
    /// A size line differs from the size that the parser was given.
    #[error("expected size {expected}, found a size line for {found}")]
    SizeConflict {
        /// The parser's size.
        expected: Size,
        /// The size on the line.
        found: Size,
    },
    /// No board follows a size line.
    #[error("expected a {0} board below this size line, found none")]
    SizeWithoutBoard(Size),
    /// No size is stated, and the rows fit no size or more than one.
    #[error(
        "expected rows that show one board size, found {} of {}",
        format_count(*row_count, "row"),
        format_count(*row_length, "cell")
    )]
    AmbiguousSize {
        /// The number of rows.
        row_count: usize,
        /// The number of cells in each row.
        row_length: usize,
    },
    /// The number of rows is not a multiple of the board's height.
    #[error("expected whole {size} boards, found {}", format_count(*row_count, "row"))]
    IncompleteBoard {
        /// The stated or inferred size.
        size: Size,
        /// The number of consecutive rows.
        row_count: usize,
    },
    /// The rows under a count are not whole boards.
    #[error(
        "expected {} for the count {count} at size {size}, found {}",
        format_count(count * size.rows() as u64, "row"),
        format_count(*row_count, "row")
    )]
    RowCountMismatch {
        /// The count.
        count: u64,
        /// The stated or inferred size.
        size: Size,
        /// The number of rows under the count.
        row_count: usize,
    },
    /// Blank lines mark boards of another height.
    #[error(
        "expected {size} boards, found a block of {} between blank lines",
        format_count(*row_count, "row")
    )]
    BlockHeight {
        /// The stated or inferred size.
        size: Size,
        /// The number of rows in a block that is not whole boards.
        row_count: usize,
    },
    /// With no count and no stated size, the rows could be several squares or one tall board.
    #[error("expected a blank line after each {size} board, found {row_count} rows without one")]
    UnseparatedSquares {
        /// The size of the squares.
        size: Size,
        /// The number of consecutive rows.
        row_count: usize,
    },
    /// A count differs from the number of boards below it.
    #[error("expected {} for this count, found {found}", format_count(*expected, "board"))]
    CountMismatch {
        /// The count.
        expected: u64,
        /// The number of boards.
        found: u64,
    },
    /// The first line is either a count that the rows do not match, or a packed row.
    #[error(
        "expected {expected} rows for this count, found {found}; \
         if this line is a row, put spaces between its cells"
    )]
    AmbiguousCount {
        /// The number of rows that the count requires.
        expected: u64,
        /// The number of rows below the line.
        found: u64,
    },
}
