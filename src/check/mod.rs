//! Judges answers by applying their presses.
//!
//! Most right answers equal the formatter's text, so `fast_compare` skips them. The others
//! are parsed by `answer_reader`, and judged by `verifier`.

mod answer_reader;
mod error;
mod fast_compare;
mod verifier;

pub use error::{AnswerError, CheckError, CheckErrorKind, CheckedBoard};

use crate::batch::{Batch, SolverScratch};
use crate::boards::{Boards, Span};
use crate::error::Error;
use crate::formatter::{Format, TextBuffer, validate_single_line};
use crate::grid::Grid;
use crate::grid::size::Size;
use crate::line_reader::LineReader;
use crate::parser::Parser;
use crate::solver::{Goal, Solver};
use answer_reader::{Answer, AnswerReader, ExpectedBoard, expect_end};
use fast_compare::skip_equal_text;
use std::io::Read;
use verifier::Verifier;

/// The boards that are compared with the expected text at once. If any differs, all are parsed.
const COMPARED_BOARD_COUNT: usize = 32;

/// Judges `output` as the answers, in `format`, to the boards of `parser`. If all are right,
/// returns how many there are. It is [`Checker`] for one output, with the goal of `solver`.
///
/// # Errors
///
/// [`CheckError::InvalidInput`] if [`Checker::new`] fails, and otherwise the error of
/// [`Checker::check_output`].
pub fn check(
    solver: &Solver,
    format: &Format,
    parser: Parser,
    output: &mut dyn Read,
) -> Result<u64, CheckError> {
    let mut checker =
        Checker::new(parser, solver.goal(), format).map_err(CheckError::InvalidInput)?;
    checker.check_output(output)
}

/// The boards of one input, against which any number of outputs can be judged.
///
/// ```
/// use lightsout::{CheckError, Checker, Format, Goal, Parser};
///
/// let parser = Parser::new("110\n100\n000\n".as_bytes(), None);
/// let mut checker = Checker::new(parser, Goal::Fewest, &Format::Moves)?;
/// assert_eq!(checker.check_output(&mut "1 1,1".as_bytes())?, 1);
/// let verdict = checker.check_output(&mut "1 2,2".as_bytes());
/// assert!(matches!(verdict, Err(CheckError::WrongAnswer(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Checker {
    parts: Vec<Boards>,
    goal: Goal,
    /// Produces the expected answers.
    batch: Batch,
    has_fast_paths: bool,
}

impl Checker {
    /// Reads and validates all the boards of `parser`. [`Format::Count`] shows no presses, so
    /// it is judged against the fewest whatever the `goal`.
    ///
    /// # Errors
    ///
    /// The error of `parser`, or [`Error::LineBreak`] if the header is not one line.
    pub fn new(parser: Parser, goal: Goal, format: &Format) -> Result<Checker, Error> {
        let goal = match format {
            Format::Count => Goal::Fewest,
            _ => goal,
        };
        validate_single_line(format.header().unwrap_or_default())?;
        Ok(Checker {
            has_fast_paths: parser.has_fast_paths(),
            parts: parser.read_all_boards()?,
            goal,
            batch: Batch::new(Solver::new(Size::JUDGE, goal), format),
        })
    }

    /// Expects the line `text` instead of `IMPOSSIBLE` for a board that has no solution.
    pub fn with_impossible_text(mut self, text: &str) -> Checker {
        self.batch = self.batch.with_impossible_text(text);
        self
    }

    /// Judges `output`. If every answer is right, returns how many there are.
    ///
    /// # Errors
    ///
    /// The first wrong answer or format error, a failed read, or
    /// [`CheckError::InvalidInput`] if the impossible text is not one line.
    pub fn check_output(&mut self, output: &mut dyn Read) -> Result<u64, CheckError> {
        let result = validate_single_line(self.batch.formatter().impossible_text());
        result.map_err(CheckError::InvalidInput)?;
        for boards in &self.parts {
            self.batch.prepare_sizes(boards);
        }
        let mut output = LineReader::new(output);
        let mut reader = AnswerReader::new(self.batch.formatter(), self.has_fast_paths);
        let mut scratch = SolverScratch::default();
        let mut expected_text = TextBuffer::default();
        let mut checked_count = 0;
        for boards in &self.parts {
            for span in boards.spans(COMPARED_BOARD_COUNT) {
                expected_text.clear();
                self.batch
                    .answer_spans(boards, &[span], &mut scratch, &mut expected_text);
                let line_count = self
                    .batch
                    .formatter()
                    .count_lines(span.size, &scratch.answers);
                if !(self.has_fast_paths
                    && skip_equal_text(&mut output, expected_text.as_bytes(), line_count))
                {
                    self.check_span(span, checked_count, &scratch, &mut reader, &mut output)?;
                }
                checked_count += span.board_count as u64;
            }
        }
        expect_end(&mut output)?;
        Ok(checked_count)
    }

    /// Parses and verifies the answers to `span`, whose first board is at `first_index`.
    fn check_span(
        &self,
        span: Span,
        first_index: u64,
        scratch: &SolverScratch,
        reader: &mut AnswerReader,
        output: &mut LineReader,
    ) -> Result<(), CheckError> {
        let size = span.size;
        let verifier = Verifier::new(size, self.goal, self.batch.formatter().impossible_text());
        let lights = scratch.lights.chunks_exact(size.word_count());
        let solutions = scratch.answers.solutions(size.word_count());
        for (offset, (lights, solution)) in (0..).zip(lights.zip(solutions)) {
            let number = span.first_number + offset;
            let describe_board = |presses: Option<&[u64]>| CheckedBoard {
                number,
                group_number: self.find_group_number(first_index + offset),
                overall_number: first_index + offset + 1,
                lights: Grid::from_words(size, lights.to_vec()),
                presses: presses.map(|presses| Grid::from_words(size, presses.to_vec())),
            };
            let board = ExpectedBoard {
                size,
                number,
                is_solvable: solution.is_some(),
            };
            let result = reader.read_answer(output, board);
            let answer = result.map_err(|error| error.with_board(describe_board(None)))?;
            if let Err(error) = verifier.verify_answer(reader, answer, lights, solution) {
                let presses = (answer == Answer::Presses).then(|| reader.presses());
                return Err(error.with_board(describe_board(presses)));
            }
        }
        Ok(())
    }

    /// The number of the group of the board at `board_index`, if there are several groups.
    fn find_group_number(&self, board_index: u64) -> Option<u64> {
        let mut group_count = 0;
        let mut group_number = 0;
        let mut first_index = 0;
        for span in self
            .parts
            .iter()
            .flat_map(|boards| boards.spans(usize::MAX))
        {
            if span.first_number == 1 || group_count == 0 {
                group_count += 1;
            }
            if first_index <= board_index {
                group_number = group_count;
            }
            first_index += span.board_count as u64;
        }
        (group_count > 1).then_some(group_number)
    }
}
