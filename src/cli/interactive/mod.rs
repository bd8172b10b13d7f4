//! Boards that are typed or pasted at a terminal.
//!
//! This file does the I/O. `dialogue` decides what to answer and what to say, and `progress`
//! follows the counts, sides and sizes from one board to the next.

mod dialogue;
mod progress;
#[cfg(test)]
mod tests;

use super::input::Input;
use super::options::SolvingOptions;
use super::output::print_message;
use super::platform::{DETECTS_PASTE, END_OF_INPUT_KEY, discard_pending_input, has_pending_line};
use anyhow::{Result, bail};
use dialogue::{Dialogue, Response};
use lightsout::Error;
use lightsout::internal::Boards;
use std::io::{self, BufRead, BufReader};

/// Calls `handle_boards` as boards are completed. `legend` says how to read an answer.
pub fn run_dialogue(
    input: &Input,
    options: &SolvingOptions,
    legend: &str,
    mut handle_boards: impl FnMut(Boards) -> Result<()>,
) -> Result<()> {
    print_instructions(options, legend);
    let result = exchange_lines(input, options, &mut handle_boards);
    discard_pending_input(&input.file);
    result
}

fn print_instructions(options: &SolvingOptions, legend: &str) {
    let (off, on) = (options.symbols.off(), options.symbols.on());
    let board = options
        .size
        .map_or("board".into(), |size| format!("{size} board"));
    print_message(&format!(
        "Type each {board} a row to a line: {on} for a light that is on, {off} for off."
    ));
    if options.size.is_none() {
        print_message(
            "A row of 6 cells means 5x6, and any other a square; --size gives other shapes.",
        );
    }
    if options.size.is_some_and(|size| size.cols() == 1) {
        print_message("Start with the number of boards.");
    }
    print_message(&format!(
        "An empty line restarts the board. To quit, type q or press {END_OF_INPUT_KEY}."
    ));
    print_message(legend);
}

fn exchange_lines(
    input: &Input,
    options: &SolvingOptions,
    handle_boards: &mut dyn FnMut(Boards) -> Result<()>,
) -> Result<()> {
    // On Windows, only `io::stdin` decodes the console's text.
    let mut reader: Box<dyn BufRead> = if input.is_stdin {
        Box::new(io::stdin().lock())
    } else {
        Box::new(BufReader::new(&input.file))
    };
    let mut dialogue = Dialogue::new(options.size, options.symbols, DETECTS_PASTE);
    loop {
        for response in dialogue.take_responses() {
            match response {
                Response::Message(message) => print_message(&message),
                Response::Answer(boards) => handle_boards(boards)?,
                Response::DiscardPendingInput => discard_pending_input(&input.file),
                Response::Exit => return Ok(()),
                Response::Failure { line, reason } => bail!("{}:{line}: {reason}", input.name),
            }
        }
        let paste = read_paste(input, &mut reader)
            .map_err(|error| input.add_file_context(Error::Read(error)))?;
        dialogue.handle_paste(&paste.lines, paste.ends_input);
    }
}

/// The lines that arrive together. A typed line is a paste of one line.
#[derive(Default)]
struct Paste {
    lines: Vec<Vec<u8>>,
    ends_input: bool,
}

fn read_paste(input: &Input, reader: &mut dyn BufRead) -> io::Result<Paste> {
    let mut paste = Paste::default();
    while paste.lines.is_empty() || has_pending_line(&input.file) {
        let mut line = Vec::new();
        if reader.read_until(b'\n', &mut line)? == 0 {
            paste.ends_input = true;
            break;
        }
        line.truncate(line.trim_ascii_end().len());
        paste.lines.push(line);
    }
    Ok(paste)
}
