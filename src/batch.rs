//! Parses an input, then solves and formats its boards in chunks on all cores.

use crate::boards::{Boards, Span};
use crate::error::Error;
use crate::formatter::{Format, Formatter, IMPOSSIBLE_TEXT, TextBuffer};
use crate::grid::size::Size;
use crate::parallel::{Workspace, for_each_ordered};
use crate::parser::Parser;
use crate::solver::{Answers, Solver, SolverCache};
use std::io::Write;
use std::ops::ControlFlow;
use std::{fmt, mem};

/// The cost of a chunk, in bytes of output or their equivalent in solving time. Its text fits
/// a second-level cache, and a board that costs more is written as soon as it is solved.
const CHUNK_COST: usize = 1 << 18;

/// Answers whole inputs, one after another. A large input is solved on all cores.
pub struct Batch {
    solvers: SolverCache,
    formatter: Formatter,
    workspace: Workspace<SolverScratch, ChunkOutput>,
}

/// One thread's buffers, for boards of one size.
#[derive(Default)]
pub(crate) struct SolverScratch {
    pub lights: Vec<u64>,
    pub answers: Answers,
}

#[derive(Default)]
struct ChunkOutput {
    text: TextBuffer,
    are_all_solved: bool,
}

impl Batch {
    /// A batch that writes the answers of `solver` in `format`. Boards of another size get
    /// a solver of their own, with the same goal.
    pub fn new(solver: Solver, format: &Format) -> Batch {
        Batch {
            solvers: SolverCache::new(solver),
            formatter: Formatter::new(format, IMPOSSIBLE_TEXT),
            workspace: Workspace::default(),
        }
    }

    /// Writes the line `text` instead of `IMPOSSIBLE` for a board that has no solution.
    pub fn with_impossible_text(mut self, text: &str) -> Batch {
        self.formatter = Formatter::new(self.formatter.format(), text);
        self
    }

    /// Writes an answer for each board, and returns whether all had a solution. Answers are
    /// flushed as they are written.
    ///
    /// # Errors
    ///
    /// - [`Error::Input`] or [`Error::Read`] from `parser`. No answer has then been written,
    ///   except in a [coprocess](Parser).
    /// - [`Error::Write`] if `output` fails.
    /// - [`Error::LineBreak`] if the header or the impossible text is not one line.
    pub fn run(&mut self, mut parser: Parser, output: &mut dyn Write) -> Result<bool, Error> {
        self.formatter.validate_texts()?;
        let mut are_all_solved = true;
        while let Some(boards) = parser.read_boards()? {
            are_all_solved &= self.write_answers(&boards, output)?;
        }
        Ok(are_all_solved)
    }

    /// Answers boards that are already parsed, as typed ones are, and returns whether all had a
    /// solution.
    #[doc(hidden)]
    pub fn write_answers(
        &mut self,
        boards: &Boards,
        output: &mut dyn Write,
    ) -> Result<bool, Error> {
        self.prepare_sizes(boards);
        let mut are_all_solved = true;
        let mut workspace = mem::take(&mut self.workspace);
        let flow = for_each_ordered(
            &mut workspace,
            boards.chunks(CHUNK_COST, |size| self.estimate_board_cost(size)),
            |spans, scratch, chunk| self.answer_chunk(boards, spans, scratch, chunk),
            |chunk: &ChunkOutput| {
                are_all_solved &= chunk.are_all_solved;
                match output
                    .write_all(chunk.text.as_bytes())
                    .and_then(|()| output.flush())
                {
                    Ok(()) => ControlFlow::Continue(()),
                    Err(error) => ControlFlow::Break(Error::Write(error)),
                }
            },
        );
        self.workspace = workspace;
        flow.continue_ok().map(|()| are_all_solved)
    }

    pub(crate) fn formatter(&self) -> &Formatter {
        &self.formatter
    }

    pub(crate) fn prepare_sizes(&mut self, boards: &Boards) {
        for size in boards.sizes() {
            self.solvers.prepare(size);
            self.formatter.prepare_size(size);
        }
    }

    fn estimate_board_cost(&self, size: Size) -> usize {
        self.solvers.get(size).estimate_board_cost() + self.formatter.get_max_answer_len(size)
    }

    fn answer_chunk(
        &self,
        boards: &Boards,
        spans: &[Span],
        scratch: &mut SolverScratch,
        chunk: &mut ChunkOutput,
    ) {
        chunk.text.clear();
        chunk.are_all_solved = true;
        for same_size_spans in spans.chunk_by(|a, b| a.size == b.size) {
            self.answer_spans(boards, same_size_spans, scratch, &mut chunk.text);
            chunk.are_all_solved &= scratch.answers.are_all_solvable();
        }
    }

    /// Solves `spans`, which have one prepared size, into `scratch`, and appends to `text`.
    pub(crate) fn answer_spans(
        &self,
        boards: &Boards,
        spans: &[Span],
        scratch: &mut SolverScratch,
        text: &mut TextBuffer,
    ) {
        boards.unpack_spans(spans, &mut scratch.lights);
        let solver = self.solvers.get(spans[0].size);
        solver.solve_boards(&scratch.lights, &mut scratch.answers);
        self.formatter.append_answers(spans, &scratch.answers, text);
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Batch")
            .field("solvers", &self.solvers)
            .field("format", self.formatter.format())
            .finish_non_exhaustive()
    }
}
