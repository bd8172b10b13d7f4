//! Small boards are looked up rather than chased, once there are enough of them.
//!
//! A board's first solution is linear in the board, so only the boards with a single light
//! are solved, and an [`XorTable`] gives the rest.
//!
//! The same look-up tells whether there is a solution: there is unless the board has an odd
//! overlap with some quiet pattern. Each of those parities is linear too, and is kept in
//! the bit of its pattern's first press, which no first solution uses.

use super::answers::Answers;
use super::first_solution::{FirstSolutionFinder, RowScratch};
use super::xor_table::XorTable;
use crate::grid::Grid;
use crate::grid::bitboard::has_odd_overlap;
use crate::grid::size::{Size, WORD_BITS};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// From this many boards, even the largest tables save more time than they take to build. Those
/// for 5x6 break even at about 25 boards, so this threshold costs them under 30 µs.
pub const MIN_BOARD_COUNT: usize = 128;

/// Past two words, the tables would outgrow the first-level cache.
pub fn supports_size(size: Size) -> bool {
    size.word_count() <= 2
}

/// Tables that are built when a solver has been given [`MIN_BOARD_COUNT`] boards.
#[derive(Default)]
pub struct LazyTables {
    board_count: AtomicUsize,
    tables: OnceLock<SolutionTables>,
}

impl LazyTables {
    /// Counts `board_count` more boards, and returns the tables if they are to use them.
    #[inline]
    pub fn request(
        &self,
        finder: &FirstSolutionFinder,
        board_count: usize,
    ) -> Option<&SolutionTables> {
        if self.tables.get().is_none() && supports_size(finder.size()) {
            let earlier_count = self.board_count.fetch_add(board_count, Ordering::Relaxed);
            if earlier_count + board_count >= MIN_BOARD_COUNT {
                self.tables.get_or_init(|| SolutionTables::new(finder));
            }
        }
        self.tables.get()
    }

    #[cfg(test)]
    pub fn is_built(&self) -> bool {
        self.tables.get().is_some()
    }
}

impl Clone for LazyTables {
    fn clone(&self) -> LazyTables {
        LazyTables {
            board_count: self.board_count.load(Ordering::Relaxed).into(),
            tables: self.tables.clone(),
        }
    }
}

#[derive(Clone)]
enum Table {
    HalfWord(XorTable<4, 1>),
    OneWord(XorTable<8, 1>),
    TwoWords(XorTable<16, 2>),
}

#[derive(Clone)]
pub struct SolutionTables {
    table: Table,
    /// The bits of the first word that hold the parities.
    parity_mask: u64,
}

impl SolutionTables {
    fn new(finder: &FirstSolutionFinder) -> SolutionTables {
        let table = match finder.size().word_count() {
            1 if finder.size().cells() <= WORD_BITS / 2 => Table::HalfWord(build_table(finder)),
            1 => Table::OneWord(build_table(finder)),
            _ => Table::TwoWords(build_table(finder)),
        };
        let parity_mask = finder.quiet_patterns().iter().map(get_first_press).sum();
        SolutionTables { table, parity_mask }
    }

    pub fn solve_boards(&self, boards: &[u64], answers: &mut Answers) {
        match &self.table {
            Table::HalfWord(table) => look_up_solutions(table, self.parity_mask, boards, answers),
            Table::OneWord(table) => look_up_solutions(table, self.parity_mask, boards, answers),
            Table::TwoWords(table) => look_up_solutions(table, self.parity_mask, boards, answers),
        }
    }
}

fn get_first_press(pattern: &Grid) -> u64 {
    pattern.as_words()[0].isolate_lowest_one()
}

fn build_table<const BYTES: usize, const WORDS: usize>(
    finder: &FirstSolutionFinder,
) -> XorTable<BYTES, WORDS> {
    let mut scratch = RowScratch::new();
    XorTable::new(|bit| {
        let mut light = [0; WORDS];
        light[bit / WORD_BITS] = 1 << (bit % WORD_BITS);
        let mut presses = [0; WORDS];
        finder.solve_board(&light, &mut presses, &mut scratch);
        for pattern in finder.quiet_patterns() {
            if has_odd_overlap(pattern.as_words(), &light) {
                presses[0] |= get_first_press(pattern);
            }
        }
        presses
    })
}

fn look_up_solutions<const BYTES: usize, const WORDS: usize>(
    table: &XorTable<BYTES, WORDS>,
    parity_mask: u64,
    boards: &[u64],
    answers: &mut Answers,
) {
    let boards = boards.as_chunks::<WORDS>().0;
    let presses = answers.presses.as_chunks_mut::<WORDS>().0;
    if parity_mask == 0 {
        // Every board has a solution, as at 5x6.
        answers.solvable.fill(true);
        for (board, presses) in boards.iter().zip(presses) {
            *presses = table.look_up(board);
        }
        return;
    }
    for ((board, presses), solvable) in boards.iter().zip(presses).zip(&mut answers.solvable) {
        *presses = table.look_up(board);
        *solvable = presses[0] & parity_mask == 0;
    }
}
