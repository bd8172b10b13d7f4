//! Solves Lights Out: pressing a button toggles its light and the four beside it, and
//! every light must go out.
//!
//! [`solve`] answers one [`Grid`] with the fewest presses:
//!
//! ```
//! use lightsout::Grid;
//!
//! let lights: Grid = "110/100/000".parse()?;
//! let presses = lightsout::solve(&lights).unwrap();
//! assert_eq!(presses.to_string(), "1 0 0\n0 0 0\n0 0 0");
//! assert_eq!(presses.toggled(), lights);
//! # Ok::<(), lightsout::Error>(())
//! ```
//!
//! A [`Solver`] prepares what boards of one size have in common:
//!
//! ```
//! use lightsout::{Goal, Grid, Size, Solver};
//!
//! let size = Size::new(5, 5).unwrap();
//! let all_lit = Grid::from_fn(size, |_row, _column| true);
//! let presses = Solver::new(size, Goal::Fewest).solve(&all_lit).unwrap();
//! assert_eq!(presses.count(), 15);
//! ```
//!
//! A [`Batch`] answers a whole judge file, from any `Read` to any `Write`:
//!
//! ```
//! use lightsout::{Batch, Format, Goal, Parser, Size, Solver};
//!
//! let size = Size::new(2, 3).unwrap();
//! let input = "1\n1 1 0\n1 0 0\n";
//! let mut output = Vec::new();
//! let mut batch = Batch::new(Solver::new(size, Goal::Fewest), &Format::Moves);
//! let all_solved = batch.run(Parser::new(input.as_bytes(), size), &mut output)?;
//! assert!(all_solved);
//! assert_eq!(output, b"1 1,1\n");
//! # Ok::<(), lightsout::Error>(())
//! ```
//!
//! A [`Parser`] also iterates over the boards of an input, [`check()`] and [`Checker`] judge
//! answers, a [`Generator`] writes random inputs, and [`chase()`] is one step of the method.
//!
//! With `default-features = false`, the crate is only this library, and does not need clap.
#![warn(missing_docs, missing_debug_implementations)]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

// Data flows one way: text, `parser`, `boards`, `solver`, presses, `formatter`, text.
mod batch;
mod boards;
mod check;
mod error;
mod formatter;
mod generate;
mod grid;
mod line_reader;
mod number;
mod parallel;
mod parser;
mod solver;
mod template;
#[cfg(test)]
mod test_support;

pub use batch::Batch;
pub use check::{AnswerError, CheckError, CheckErrorKind, CheckedBoard, Checker, check};
pub use error::limit::{Limit, MAX_COUNT};
pub use error::{Error, Hint, ParseErrorKind};
pub use formatter::Format;
pub use generate::{Generator, generate, generate_mixed};
pub use grid::Grid;
pub use grid::size::{ParseSizeError, Size};
pub use grid::symbols::{ParseSymbolsError, Symbols};
pub use parser::Parser;
pub use solver::{Goal, Solver, chase, solve};

/// What only the `lightsout` program and its tests use. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::boards::Boards;
    pub use crate::error::wording::format_count;
    pub use crate::formatter::{IMPOSSIBLE_TEXT, validate_single_line};
    pub use crate::parallel::run_with_thread_count;
    pub use crate::parser::{LineEvent, TerminalParser, includes_answers};
}
