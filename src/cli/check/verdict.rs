//! A verdict, in the words and statuses of a testlib checker.

use crate::cli::drawing::{CellStyle, Page};
use crate::cli::output::print_message;
use anstream::AutoStream;
use lightsout::CheckedBoard;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use terminal_size::terminal_size_of;

/// Each value is its exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Accepted = 0,
    WrongAnswer = 1,
    WrongFormat = 2,
    Failure = 3,
}

pub struct Verdict {
    pub outcome: Outcome,
    pub reason: String,
    /// The board of a wrong answer.
    pub board: Option<CheckedBoard>,
}

impl Verdict {
    pub fn new(outcome: Outcome, reason: String) -> Verdict {
        Verdict {
            outcome,
            reason,
            board: None,
        }
    }

    pub fn from_error(outcome: Outcome, error: &anyhow::Error) -> Verdict {
        Verdict::new(outcome, format!("{error:#}"))
    }

    /// Prints one line to standard error, and the board below it if that is a terminal.
    pub fn print(&self) -> ExitCode {
        // Judges match these prefixes, with the space after them.
        let prefix = match self.outcome {
            Outcome::Accepted => "ok",
            Outcome::WrongAnswer => "wrong answer",
            Outcome::WrongFormat => "wrong output format",
            Outcome::Failure => "FAIL",
        };
        print_message(&format!("{prefix} {}", self.reason));
        if let Some(board) = &self.board
            && io::stderr().is_terminal()
        {
            print_board(board);
        }
        ExitCode::from(self.outcome as u8)
    }
}

fn print_board(board: &CheckedBoard) {
    let mut stderr = AutoStream::auto(io::stderr());
    let mut page = Page::new(terminal_size_of(io::stderr()), stderr.current_choice());
    let style = CellStyle::new(page.width(), board.lights.size());
    let mut drawings = vec![style.draw_board("Lights", &board.lights, None)];
    let mut legend = String::from("# is on, . is off");
    if let Some(presses) = &board.presses {
        let remaining = &board.lights ^ &presses.toggled();
        drawings.push(style.draw_board("Presses found", &board.lights, Some(presses)));
        drawings.push(style.draw_board("Left on", &remaining, None));
        legend += &format!(", {} is pressed", style.mark_description);
    }
    page.add_drawings(&drawings);
    page.add_blank_line();
    page.add_paragraph(&format!("{legend}."));
    page.add_paragraph(&format!(
        "For the solution, run lightsout explain --board {} on INPUT.",
        board.overall_number
    ));
    let _ = stderr.write_all(page.take_text().as_bytes());
}
