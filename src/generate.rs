//! Judge input files of random boards.
//!
//! Users keep seeds in place of files, so the same numbers must always give the same file.
//! Each number gives the cells of one word: as many whole rows as fit in 64 bits.

use crate::grid::Grid;
use crate::grid::bitboard::PressRule;
use crate::grid::size::Size;
use crate::solver::{Goal, Solver};
use crate::template::{GridRenderer, SIMD_PADDING_BYTES};
use fearless_simd::Level;
use std::io::{self, Write};
use std::slice;

/// Text is written in pieces of about this size. Smaller writes to a file are slower.
const CHUNK_BYTES: usize = 1 << 17;

/// Writes `count` and that many solvable boards. It is [`Generator`] with its defaults.
///
/// # Errors
///
/// The error of a failed write.
pub fn generate(
    size: Size,
    count: u64,
    random: impl FnMut() -> u64,
    output: &mut dyn Write,
) -> io::Result<()> {
    Generator::new(size).write_input(count, random, output)
}

/// Writes `count` and that many [mixed](Generator::mixed) boards.
///
/// # Errors
///
/// The error of a failed write.
pub fn generate_mixed(
    size: Size,
    count: u64,
    random: impl FnMut() -> u64,
    output: &mut dyn Write,
) -> io::Result<()> {
    let generator = Generator::new(size).mixed(true);
    generator.write_input(count, random, output)
}

/// Writes judge input files of random boards.
///
/// ```
/// use lightsout::{Generator, Size};
///
/// let generator = Generator::new(Size::new(1, 3).unwrap()).counted(false);
/// let mut text = Vec::new();
/// generator.write_input(2, || 0b001, &mut text)?;
/// assert_eq!(text, b"1 1 0\n\n1 1 0\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    size: Size,
    is_mixed: bool,
    is_counted: bool,
}

impl Generator {
    /// A generator of a count and solvable boards, each what random presses light up. Every
    /// solvable board has equally many solutions, so each is equally likely.
    pub fn new(size: Size) -> Generator {
        Generator {
            size,
            is_mixed: false,
            is_counted: true,
        }
    }

    /// Whether to write boards to test a program with: the edge cases, and then alternately a
    /// random solvable board and, if the size has any, a random impossible one.
    pub fn mixed(self, is_mixed: bool) -> Generator {
        Generator { is_mixed, ..self }
    }

    /// Whether to write the count. Without it, boards other than 5x6 have a blank line between
    /// them, so that they show their height. The boards are the same either way.
    pub fn counted(self, is_counted: bool) -> Generator {
        Generator { is_counted, ..self }
    }

    /// Writes one input of `count` boards.
    ///
    /// # Errors
    ///
    /// The error of a failed write.
    pub fn write_input(
        self,
        count: u64,
        mut random: impl FnMut() -> u64,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        if self.is_mixed {
            return self.write_mixed_boards(count, random, output);
        }
        let mut solvable = SolvableBoardGenerator::new(self.size);
        self.write_boards(count, output, |boards| {
            solvable.generate_boards(&mut random, boards)
        })
    }

    fn write_mixed_boards(
        self,
        count: u64,
        mut random: impl FnMut() -> u64,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let solver = Solver::new(self.size, Goal::Any);
        let all_on = Grid::from_fn(self.size, |_, _| true);
        let mut edge_cases = list_edge_cases(self.size).into_iter();
        let mut solvable = SolvableBoardGenerator::new(self.size);
        let mut is_impossible_next = false;
        let mut generate_board = |lights: &mut [u64]| {
            if let Some(edge_case) = edge_cases.next() {
                lights.copy_from_slice(edge_case.as_words());
            } else if is_impossible_next {
                // At least half of all boards are impossible, so this takes about two attempts.
                lights.fill(0);
                while solver.find_obstacle(lights).is_none() {
                    for (word, cells) in lights.iter_mut().zip(all_on.as_words()) {
                        *word = random() & cells;
                    }
                }
                is_impossible_next = false;
            } else {
                solvable.generate_boards(&mut random, lights);
                is_impossible_next = solver.nullity() > 0;
            }
        };
        self.write_boards(count, output, |boards| {
            boards
                .chunks_exact_mut(self.size.word_count())
                .for_each(&mut generate_board)
        })
    }

    /// `generate_boards` fills the words of any number of boards.
    fn write_boards(
        self,
        count: u64,
        output: &mut dyn Write,
        mut generate_boards: impl FnMut(&mut [u64]),
    ) -> io::Result<()> {
        let size = self.size;
        let has_blank_lines = !self.is_counted && size != Size::JUDGE;
        let renderer = GridRenderer::new(Level::new(), size, false);
        let board_len = renderer.text_len() + usize::from(has_blank_lines);
        let chunk_board_count = CHUNK_BYTES.div_ceil(board_len).min(count as usize).max(1);
        let mut text = vec![0; chunk_board_count * board_len + SIMD_PADDING_BYTES];
        let mut boards = Vec::new();
        if self.is_counted {
            writeln!(output, "{count}")?;
        }
        for written_count in (0..count).step_by(chunk_board_count) {
            let board_count = (count - written_count).min(chunk_board_count as u64) as usize;
            boards.resize(board_count * size.word_count(), 0);
            generate_boards(&mut boards);
            renderer.render_grids(&boards, board_len, &mut text);
            let mut chunk = &mut text[..board_count * board_len];
            if has_blank_lines {
                for board_text in chunk.chunks_exact_mut(board_len) {
                    board_text[board_len - 1] = b'\n';
                }
                if written_count + board_count as u64 == count {
                    chunk.split_off_last_mut();
                }
            }
            output.write_all(chunk)?;
        }
        output.flush()
    }
}

/// The distinct edge cases of `size`.
fn list_edge_cases(size: Size) -> Vec<Grid> {
    let (middle_row, middle_column) = (size.rows() / 2, size.cols() / 2);
    let create_single_light = |light| Grid::from_fn(size, |row, column| (row, column) == light);
    let all_on = Grid::from_fn(size, |_, _| true);
    let all_pressed = all_on.toggled();
    let mut cases = Vec::new();
    for case in [
        Grid::new(size),
        all_on,
        create_single_light((0, 0)),
        create_single_light((0, middle_column)),
        create_single_light((middle_row, middle_column)),
        all_pressed,
    ] {
        if !cases.contains(&case) {
            cases.push(case);
        }
    }
    cases
}

struct SolvableBoardGenerator {
    rule: PressRule,
    presses: Vec<u64>,
}

impl SolvableBoardGenerator {
    fn new(size: Size) -> SolvableBoardGenerator {
        SolvableBoardGenerator {
            rule: PressRule::new(size),
            presses: vec![0; size.word_count()],
        }
    }

    #[inline]
    fn generate_boards(&mut self, mut random: impl FnMut() -> u64, boards: &mut [u64]) {
        // The copy for one word has no inner loop.
        if self.presses.len() == 1 {
            for lights in boards {
                self.rule
                    .apply_presses(&[random()], slice::from_mut(lights));
            }
            return;
        }
        for lights in boards.chunks_exact_mut(self.presses.len()) {
            self.presses.fill_with(&mut random);
            self.rule.apply_presses(&self.presses, lights);
        }
    }
}
