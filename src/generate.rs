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

/// Text is written in pieces of about this size. Smaller writes to a file are slower.
const CHUNK_BYTES: usize = 1 << 17;

/// Writes `count` and that many solvable boards, each what random presses light up. Every
/// solvable board has equally many solutions, so each is equally likely.
///
/// # Errors
///
/// The error of a failed write.
pub fn generate(
    size: Size,
    count: u64,
    mut random: impl FnMut() -> u64,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut solvable = SolvableBoardGenerator::new(size);
    write_boards(size, count, output, |lights| {
        solvable.generate_board(&mut random, lights)
    })
}

/// Writes `count` and that many boards to test a program with: the edge cases, and then
/// alternately a random solvable board and, if the size has any, a random impossible one.
///
/// # Errors
///
/// The error of a failed write.
pub fn generate_mixed(
    size: Size,
    count: u64,
    mut random: impl FnMut() -> u64,
    output: &mut dyn Write,
) -> io::Result<()> {
    let solver = Solver::new(size, Goal::Any);
    let all_on = Grid::from_fn(size, |_, _| true);
    let mut edge_cases = list_edge_cases(size).into_iter();
    let mut solvable = SolvableBoardGenerator::new(size);
    let mut is_impossible_next = false;
    write_boards(size, count, output, |lights| {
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
            solvable.generate_board(&mut random, lights);
            is_impossible_next = solver.nullity() > 0;
        }
    })
}

/// The distinct edge cases of `size`.
fn list_edge_cases(size: Size) -> Vec<Grid> {
    let (middle_row, middle_col) = (size.rows() / 2, size.cols() / 2);
    let create_single_light = |light| Grid::from_fn(size, |row, col| (row, col) == light);
    let all_on = Grid::from_fn(size, |_, _| true);
    let all_pressed = all_on.toggled();
    let mut cases = Vec::new();
    for case in [
        Grid::new(size),
        all_on,
        create_single_light((0, 0)),
        create_single_light((0, middle_col)),
        create_single_light((middle_row, middle_col)),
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
            presses: vec![0; size.get_word_count()],
        }
    }

    #[inline]
    fn generate_board(&mut self, random: impl FnMut() -> u64, lights: &mut [u64]) {
        self.presses.fill_with(random);
        self.rule.apply_presses(&self.presses, lights);
    }
}

fn write_boards(
    size: Size,
    count: u64,
    output: &mut dyn Write,
    mut generate_board: impl FnMut(&mut [u64]),
) -> io::Result<()> {
    let renderer = GridRenderer::new(Level::new(), size, false);
    let chunk_board_count = CHUNK_BYTES
        .div_ceil(renderer.get_text_len())
        .min(count as usize)
        .max(1);
    let mut text = vec![0; chunk_board_count * renderer.get_text_len() + SIMD_PADDING_BYTES];
    let mut boards = Vec::new();
    writeln!(output, "{count}")?;
    for written_count in (0..count).step_by(chunk_board_count) {
        let board_count = (count - written_count).min(chunk_board_count as u64) as usize;
        boards.resize(board_count * size.get_word_count(), 0);
        boards
            .chunks_exact_mut(size.get_word_count())
            .for_each(&mut generate_board);
        let text_len = renderer.render_grids(&boards, &mut text);
        output.write_all(&text[..text_len])?;
    }
    output.flush()
}
