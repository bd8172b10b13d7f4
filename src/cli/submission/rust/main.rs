// POJ 1222: Extended Lights Out
//
// Pressing a button toggles its light and the four beside it.
// For each board, find the presses that put every light out.
//
// Input: see answer_counted.rs.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};
use std::process;

const ROWS: usize = 5;
const COLS: usize = 6;
const OFF: char = '0';
const ON: char = '1';

include!("../../../solver/chase.rs");

include!("solve_unique.rs");

/// Takes a board from the front of `input`. The leftmost cell is a row's highest bit.
fn read_board(input: &mut &str) -> Result<[u64; ROWS], &'static str> {
    let mut symbols = input.chars();
    let mut lights = [0; ROWS];
    for row in lights.iter_mut() {
        for _ in 0..COLS {
            let bit = match symbols.find(|symbol| !symbol.is_whitespace()) {
                Some(OFF) => 0,
                Some(ON) => 1,
                _ => return Err("expected a cell"),
            };
            *row = (*row << 1) | bit;
        }
    }
    *input = symbols.as_str();
    Ok(lights)
}

include!("print_grid.rs");

include!("answer_counted.rs");

fn solve_input() -> Result<(), Box<dyn Error>> {
    let mut text = String::new();
    if io::stdin().read_to_string(&mut text)? == 0 {
        return Err("expected an input".into());
    }
    // A file from Windows may start with a byte order mark and end with Ctrl-Z.
    let input = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}');
    let mut output = BufWriter::new(io::stdout());
    answer_boards(input, &mut output)?;
    Ok(output.flush()?)
}

fn main() {
    if let Err(error) = solve_input() {
        eprintln!("{}", error);
        process::exit(2);
    }
}
