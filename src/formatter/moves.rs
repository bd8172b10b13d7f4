//! Writes presses as one line: their number, and optionally each as `row,column`.

use super::impossible::ImpossibleLine;
use crate::grid::bitboard::count_cells;
use crate::grid::size::{Size, WORD_BITS};
use crate::solver::Answers;
use fearless_simd::{Level, dispatch};

/// The moves are looked up for this many cells at a time.
const NIBBLE_BITS: usize = 4;
const NIBBLES_PER_WORD: usize = WORD_BITS / NIBBLE_BITS;
const MAX_COUNT_LEN: usize = "4096".len();
const MAX_NIBBLE_LEN: usize = NIBBLE_BITS * " 64,64".len();

/// Text of at most `N` bytes, all of which are copied whatever its length.
#[derive(Clone, Copy)]
struct PaddedText<const N: usize> {
    bytes: [u8; N],
    len: u32,
}

impl<const N: usize> PaddedText<N> {
    const EMPTY: Self = PaddedText {
        bytes: [0; N],
        len: 0,
    };

    fn append(mut self, text: &str) -> Self {
        self.bytes[self.len as usize..][..text.len()].copy_from_slice(text.as_bytes());
        self.len += text.len() as u32;
        self
    }

    #[inline(always)]
    fn copy_to(&self, text: &mut [u8]) -> usize {
        text[..N].copy_from_slice(&self.bytes);
        self.len as usize
    }
}

pub struct MoveRenderer {
    word_count: usize,
    counts: Vec<PaddedText<MAX_COUNT_LEN>>,
    /// For each nibble of a board, the moves that each of its values stands for.
    moves: Vec<[PaddedText<MAX_NIBBLE_LEN>; 1 << NIBBLE_BITS]>,
}

impl MoveRenderer {
    pub fn counts_only(size: Size) -> MoveRenderer {
        let counts = (0..=size.cells()).map(|count| PaddedText::EMPTY.append(&count.to_string()));
        MoveRenderer {
            word_count: size.word_count(),
            counts: counts.collect(),
            moves: Vec::new(),
        }
    }

    pub fn with_moves(size: Size) -> MoveRenderer {
        let mut moves = Vec::new();
        for (row, column) in size.positions() {
            let (word, bit) = size.locate_cell(row, column);
            let nibble = word * NIBBLES_PER_WORD + bit / NIBBLE_BITS;
            moves.resize(nibble + 1, [PaddedText::EMPTY; 1 << NIBBLE_BITS]);
            let press = format!(" {},{}", row + 1, column + 1);
            for (value, text) in moves[nibble].iter_mut().enumerate() {
                if (value >> (bit % NIBBLE_BITS)) & 1 == 1 {
                    *text = text.append(&press);
                }
            }
        }
        MoveRenderer {
            moves,
            ..MoveRenderer::counts_only(size)
        }
    }

    pub fn max_line_len(&self) -> usize {
        MAX_COUNT_LEN + MAX_NIBBLE_LEN * self.moves.len() + "\n".len()
    }

    /// Writes the answers at the start of `text`, and returns their length.
    pub fn write_answers(
        &self,
        answers: &Answers,
        impossible_line: &ImpossibleLine,
        text: &mut [u8],
    ) -> usize {
        // This uses no vectors, but newer processors count bits in one instruction.
        dispatch!(Level::new(), _ => match self.word_count {
            1 => self.write_lines(1, answers, impossible_line, text),
            word_count => self.write_lines(word_count, answers, impossible_line, text),
        })
    }

    #[inline(always)]
    fn write_lines(
        &self,
        word_count: usize,
        answers: &Answers,
        impossible_line: &ImpossibleLine,
        text: &mut [u8],
    ) -> usize {
        let mut offset = 0;
        for (presses, &is_solvable) in answers
            .presses
            .chunks_exact(word_count)
            .zip(&answers.solvable)
        {
            offset += if is_solvable {
                self.write_line(presses, &mut text[offset..])
            } else {
                impossible_line.write(&mut text[offset..])
            };
        }
        offset
    }

    #[inline(always)]
    fn write_line(&self, presses: &[u64], text: &mut [u8]) -> usize {
        let mut offset = self.counts[count_cells(presses) as usize].copy_to(text);
        for (&word, tables) in presses.iter().zip(self.moves.chunks(NIBBLES_PER_WORD)) {
            let mut remaining_bits = word;
            for table in tables {
                offset += table[remaining_bits as usize % table.len()].copy_to(&mut text[offset..]);
                remaining_bits >>= NIBBLE_BITS;
            }
        }
        text[offset] = b'\n';
        offset + 1
    }
}
