//! Presses to text.
//!
//! Every piece of text is precomputed, and copied at a fixed length. The next piece
//! overwrites the excess. `grids` writes grids under the lines of `header`, and `moves`
//! writes moves and counts.

mod format;
mod grids;
mod header;
mod impossible;
mod moves;

pub use format::{Format, IMPOSSIBLE_TEXT, validate_single_line};
pub use header::Header;

use crate::boards::Span;
use crate::error::Error;
use crate::grid::size::Size;
use crate::solver::Answers;
use crate::template::{GridRenderer, SIMD_PADDING_BYTES};
use fearless_simd::Level;
use grids::GridWriter;
use header::HEADER_COPY_BYTES;
use impossible::ImpossibleLine;
use moves::MoveRenderer;
use std::collections::BTreeMap;

/// The most bytes that are overwritten after the last answer.
const PADDING_BYTES: usize = HEADER_COPY_BYTES + SIMD_PADDING_BYTES;

/// Formatted answers. Its allocation is reused, and is initialized only once.
#[derive(Default)]
pub struct TextBuffer {
    bytes: Vec<u8>,
    len: usize,
    header_buffer: Vec<u8>,
}

impl TextBuffer {
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

enum Renderer {
    Grids(GridRenderer),
    Moves(MoveRenderer),
}

/// The tables for one size.
struct SizeTables {
    renderer: Renderer,
    max_answer_len: usize,
}

pub struct Formatter {
    format: Format,
    impossible_text: String,
    header: Header,
    impossible_line: ImpossibleLine,
    tables_by_size: BTreeMap<Size, SizeTables>,
}

impl Formatter {
    pub fn new(format: &Format, impossible_text: &str) -> Formatter {
        Formatter {
            format: format.clone(),
            impossible_text: impossible_text.into(),
            header: Header::new(format.header()),
            impossible_line: ImpossibleLine::new(impossible_text),
            tables_by_size: BTreeMap::new(),
        }
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn impossible_text(&self) -> &str {
        &self.impossible_text
    }

    /// Fails if an answer would have more lines than its format says.
    pub fn validate_texts(&self) -> Result<(), Error> {
        validate_single_line(self.format.header().unwrap_or_default())?;
        validate_single_line(&self.impossible_text)
    }

    /// Builds the tables for `size`, unless it has them. The methods below require them.
    pub fn prepare_size(&mut self, size: Size) {
        self.tables_by_size.entry(size).or_insert_with(|| {
            let renderer = match self.format {
                Format::Grid { packed, .. } => {
                    Renderer::Grids(GridRenderer::new(Level::new(), size, packed))
                }
                Format::Moves => Renderer::Moves(MoveRenderer::with_moves(size)),
                Format::Count => Renderer::Moves(MoveRenderer::counts_only(size)),
            };
            let max_body_len = match &renderer {
                Renderer::Grids(renderer) => renderer.text_len(),
                Renderer::Moves(renderer) => renderer.max_line_len(),
            };
            SizeTables {
                renderer,
                max_answer_len: self.header.max_len()
                    + max_body_len.max(self.impossible_line.len()),
            }
        });
    }

    fn get_tables(&self, size: Size) -> &SizeTables {
        self.tables_by_size.get(&size).expect("a prepared size")
    }

    pub fn get_max_answer_len(&self, size: Size) -> usize {
        self.get_tables(size).max_answer_len
    }

    /// Appends the answers to the boards of `spans`, which have one size.
    pub fn append_answers(&self, spans: &[Span], answers: &Answers, buffer: &mut TextBuffer) {
        let tables = self.get_tables(spans[0].size);
        let required_len =
            buffer.len + answers.solvable.len() * tables.max_answer_len + PADDING_BYTES;
        if buffer.bytes.len() < required_len {
            buffer.bytes.resize(required_len, 0);
        }
        let text = &mut buffer.bytes[buffer.len..];
        buffer.len += match &tables.renderer {
            Renderer::Grids(renderer) => {
                let writer = GridWriter {
                    renderer,
                    header: &self.header,
                    impossible_line: &self.impossible_line,
                };
                writer.write_answers(spans, answers, &mut buffer.header_buffer, text)
            }
            Renderer::Moves(renderer) => {
                renderer.write_answers(answers, &self.impossible_line, text)
            }
        };
    }

    /// The number of lines that `answers` to boards of `size` take.
    pub fn count_lines(&self, size: Size, answers: &Answers) -> u64 {
        let board_count = answers.solvable.len();
        let Format::Grid { header, .. } = &self.format else {
            return board_count as u64;
        };
        let grid_count = answers
            .solvable
            .iter()
            .filter(|&&is_solvable| is_solvable)
            .count();
        let header_count = if header.is_some() { board_count } else { 0 };
        (header_count + grid_count * size.rows() + (board_count - grid_count)) as u64
    }
}
