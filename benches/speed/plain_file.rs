//! The plain file, with which everything is compared.

use crate::job::{Job, save_file};
use crate::oracle::{self, Board, Random};

pub const BOARD_COUNT: usize = 5_000_000;
pub const PLAIN_JOB: Job = Job("lightsout < plain.in");

/// It is made from random presses, which are therefore its answers.
pub struct PlainFile {
    pub presses: Vec<Board>,
    pub input: String,
    pub output: String,
}

impl PlainFile {
    /// Saves it as `plain.in`, and its answers as `plain.out`.
    pub fn create_files() -> PlainFile {
        let mut random = Random(1);
        let presses: Vec<Board> = (0..BOARD_COUNT)
            .map(|_| random.create_board(5, 6))
            .collect();
        let (input, output) = format_judge_files(&presses);
        save_file("plain.in", &input);
        save_file("plain.out", &output);
        PLAIN_JOB.verify_output(&output);
        PlainFile {
            presses,
            input,
            output,
        }
    }
}

/// The input that has these answers, and the output.
pub fn format_judge_files(presses: &[Board]) -> (String, String) {
    let boards: Vec<Board> = presses.iter().map(Board::compute_lights).collect();
    let answers = presses.iter().cloned().map(Some);
    (
        oracle::format_input(&boards),
        oracle::format_output(answers),
    )
}
