//! Decides what to answer and what to say. It does no I/O.
//!
//! No answer may be given for rows that nobody wrote as one board. So an empty typed line
//! restarts the board, and a paste is answered only once it is seen to hold whole boards.

use super::progress::{LineOutcome, Progress};
use crate::cli::platform::END_OF_INPUT_KEY;
use lightsout::internal::{Boards, includes_answers};
use lightsout::{ParseErrorKind, Size, Symbols};
use std::mem;

const QUIT_WORDS: [&str; 3] = ["q", "quit", "exit"];

pub enum Response {
    Message(String),
    Answer(Boards),
    /// Drops the last line of a paste that has no terminator, which is not yet read.
    DiscardPendingInput,
    Exit,
    /// The input has ended too early.
    Failure {
        line: u64,
        reason: String,
    },
}

pub struct Dialogue {
    symbols: Symbols,
    /// Otherwise each pasted line arrives as if it were typed.
    detects_paste: bool,
    progress: Progress,
    /// The boards of a paste that has not ended between two boards. It may have lost a row.
    unanswered_boards: Vec<Boards>,
    /// `progress` before the paste of those boards.
    checkpoint: Progress,
    /// Lines are ignored up to an empty one, because they may be the rest of an invalid paste.
    is_awaiting_restart: bool,
    line_count: u64,
    responses: Vec<Response>,
}

impl Dialogue {
    pub fn new(size: Option<Size>, symbols: Symbols, detects_paste: bool) -> Dialogue {
        let progress = Progress::new(size, symbols);
        Dialogue {
            symbols,
            detects_paste,
            responses: vec![Response::Message(progress.format_prompt())],
            checkpoint: progress.clone(),
            progress,
            unanswered_boards: Vec::new(),
            is_awaiting_restart: false,
            line_count: 0,
        }
    }

    /// What to do now, in order.
    pub fn take_responses(&mut self) -> Vec<Response> {
        mem::take(&mut self.responses)
    }

    /// Handles the lines that arrived together, and the end of the input if that came too.
    pub fn handle_paste(&mut self, lines: &[Vec<u8>], ends_input: bool) {
        let quit_index = lines.iter().position(|line| self.is_quit_word(line));
        let lines = &lines[..quit_index.unwrap_or(lines.len())];
        if !lines.is_empty() {
            self.handle_lines(lines);
        }
        if ends_input && self.unanswered_boards.is_empty() {
            let boards = self.progress.complete_last_board();
            self.responses.extend(boards.map(Response::Answer));
        }
        if ends_input || quit_index.is_some() {
            self.responses.push(match self.progress.validate_end() {
                Ok(()) => Response::Exit,
                Err(reason) => Response::Failure {
                    line: self.line_count,
                    reason,
                },
            });
        }
    }

    fn is_quit_word(&self, line: &[u8]) -> bool {
        let word = String::from_utf8_lossy(line.trim_ascii());
        let is_row = word
            .chars()
            .all(|c| c == self.symbols.off() || c == self.symbols.on());
        !is_row && QUIT_WORDS.contains(&word.to_lowercase().as_str())
    }

    fn handle_lines(&mut self, lines: &[Vec<u8>]) {
        let first_line = self.line_count + 1;
        self.line_count += lines.len() as u64;
        // A later empty line is pasted, and may only be double spacing.
        if lines[0].is_empty() {
            self.restart_board();
        }
        if self.is_awaiting_restart {
            return self
                .add_message("That line was ignored too. Press Enter to restart the board.");
        }
        if self.unanswered_boards.is_empty() {
            self.checkpoint = self.progress.clone();
        }
        for (index, line) in lines.iter().enumerate() {
            match self.progress.push_line(first_line + index as u64, line) {
                Ok(LineOutcome::Nothing) => {}
                Ok(LineOutcome::SizeLine(size)) => {
                    self.add_message(format!("The boards are {size}."));
                }
                Ok(LineOutcome::Label) => {
                    self.add_message("That line is not a row, so it was skipped as a title.");
                }
                Ok(LineOutcome::Boards(boards)) => self.unanswered_boards.push(boards),
                Ok(LineOutcome::AfterLastBoard) => {
                    self.answer_boards();
                    self.add_message("The rest of the paste was ignored.");
                    return self.responses.push(Response::Exit);
                }
                Err(reason) if lines[index + 1..].iter().all(Vec::is_empty) => {
                    return self.reject_line(&reason);
                }
                Err(reason) => return self.reject_paste(&format!("line {}: {reason}", index + 1)),
            }
        }
        self.end_paste();
    }

    fn end_paste(&mut self) {
        match (
            self.progress.is_between_boards(),
            self.progress.is_count_reached(),
        ) {
            (true, true) => {
                self.answer_boards();
                self.responses.push(Response::Exit);
            }
            (true, false) if self.has_pasted_answers() => {
                self.reject_paste(&ParseErrorKind::IncludesAnswers.to_string());
            }
            (true, false) => {
                self.answer_boards();
                self.add_prompt();
            }
            (false, true) => self.reject_paste("expected the end after its count, found more rows"),
            (false, false) if self.unanswered_boards.is_empty() => {}
            // Either its last line has no terminator yet, or it has lost a row.
            (false, false) => {
                self.add_message("");
                self.add_message("The paste ends within a board. Press Enter.");
            }
        }
    }

    fn has_pasted_answers(&self) -> bool {
        let grids = self.unanswered_boards.iter().flat_map(Boards::grids);
        !self.progress.has_count_or_size_option() && includes_answers(grids.clone(), grids.count())
    }

    fn answer_boards(&mut self) {
        let boards = self.unanswered_boards.drain(..);
        self.responses.extend(boards.map(Response::Answer));
    }

    fn restart_board(&mut self) {
        if !self.unanswered_boards.is_empty() {
            self.add_message("The paste was ignored, because its rows are not whole boards.");
            self.discard_paste();
        }
        self.progress.restart_board();
        self.is_awaiting_restart = false;
    }

    fn discard_paste(&mut self) {
        self.unanswered_boards.clear();
        self.progress = self.checkpoint.clone();
    }

    fn reject_line(&mut self, reason: &str) {
        self.responses.push(Response::DiscardPendingInput);
        if self.detects_paste {
            self.add_message(format!("That line was ignored: {reason}."));
            self.add_message(format!(
                "Type it again, or press Enter to restart the board, or {END_OF_INPUT_KEY} to quit."
            ));
            self.add_prompt();
        } else {
            self.add_message(format!("That board was ignored: {reason}."));
            self.add_message(format!(
                "Press Enter to restart the board and type it again, or {END_OF_INPUT_KEY} to quit."
            ));
            self.progress.restart_board();
            self.is_awaiting_restart = true;
        }
    }

    fn reject_paste(&mut self, reason: &str) {
        self.responses.push(Response::DiscardPendingInput);
        self.add_message(format!("The paste was ignored: {reason}."));
        self.add_message(format!(
            "Paste or type it again to restart the board, or press {END_OF_INPUT_KEY} to quit."
        ));
        self.discard_paste();
        self.progress.restart_board();
        self.add_prompt();
    }

    fn add_prompt(&mut self) {
        self.add_message(self.progress.format_prompt());
    }

    fn add_message(&mut self, message: impl Into<String>) {
        self.responses.push(Response::Message(message.into()));
    }
}
