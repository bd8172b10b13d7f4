//! The solver's output, which the formatter takes.

/// The answers to some boards of one size.
#[derive(Default)]
pub struct Answers {
    /// The words of each board's presses. They are unspecified where `solvable` is false.
    pub presses: Vec<u64>,
    pub solvable: Vec<bool>,
}

impl Answers {
    pub fn resize(&mut self, board_count: usize, word_count: usize) {
        self.presses.resize(board_count * word_count, 0);
        self.solvable.resize(board_count, false);
    }

    pub fn are_all_solvable(&self) -> bool {
        !self.solvable.contains(&false)
    }

    /// Each board's presses, of `word_count` words, or `None` if it has no solution.
    pub fn solutions(&self, word_count: usize) -> impl Iterator<Item = Option<&[u64]>> {
        let answers = self.presses.chunks_exact(word_count).zip(&self.solvable);
        answers.map(|(presses, is_solvable)| is_solvable.then_some(presses))
    }
}
