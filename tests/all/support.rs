//! Ways to run the product.

use crate::oracle::Board;
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use lightsout::{Batch, Format, Goal, Grid, Parser, Size, Solver};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

pub const BINARY: &str = env!("CARGO_BIN_EXE_lightsout");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const SAMPLE_IN: &str = include_str!("../../fixtures/sample.in");
pub const SAMPLE_OUT: &str = include_str!("../../fixtures/sample.out");
/// Turns a hang into a failure.
pub const TIMEOUT: Duration = Duration::from_secs(120);

/// A command that cannot hang, and that the tester's own color settings do not reach.
pub fn create_command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.env("TERM", "xterm").timeout(TIMEOUT);
    command
}

pub fn run_lightsout(args: &[&str], input: impl Into<Vec<u8>>) -> Assert {
    let mut command = create_command(BINARY);
    command.current_dir(ROOT);
    command.args(args).write_stdin(input).assert()
}

pub fn get_stdout(assert: Assert) -> String {
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

/// Runs bash in a new directory that has only the fixtures, with `lightsout` on the path.
pub fn run_shell(script: &str) -> Assert {
    let directory = tempfile::tempdir().unwrap();
    fs::create_dir(directory.path().join("fixtures")).unwrap();
    for entry in fs::read_dir(Path::new(ROOT).join("fixtures")).unwrap() {
        let name = Path::new("fixtures").join(entry.unwrap().file_name());
        fs::copy(Path::new(ROOT).join(&name), directory.path().join(name)).unwrap();
    }
    let mut command = create_command("bash");
    command
        .current_dir(&directory)
        .env("PATH", create_search_path());
    command.args(["-c", script]).assert()
}

/// `PATH`, starting with the directory of `lightsout`.
pub fn create_search_path() -> String {
    let binary_directory = Path::new(BINARY).parent().unwrap().display();
    format!("{binary_directory}:{}", env::var("PATH").unwrap())
}

/// The input and the answers of a fixture.
pub fn read_fixture(name: &str) -> (String, String) {
    let read = |extension| fs::read_to_string(format!("{ROOT}/fixtures/{name}.{extension}"));
    (read("in").unwrap(), read("out").unwrap())
}

/// `text` with line `number`, from 1, replaced.
pub fn replace_line(text: &str, number: usize, line: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    lines[number - 1] = line;
    lines.join("\n") + "\n"
}

pub fn take_lines(text: &str, count: usize) -> String {
    text.split_inclusive('\n').take(count).collect()
}

pub fn encode_utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(bytes).collect()
}

pub fn create_size(row_count: usize, column_count: usize) -> Size {
    Size::new(row_count, column_count).unwrap()
}

/// What the library writes for a parser's boards, and its error if there is one.
pub fn solve_in_library(parser: Parser, format: &Format) -> (String, Option<String>) {
    let mut output = Vec::new();
    let solver = Solver::new(create_size(5, 6), Goal::Fewest);
    let error = Batch::new(solver, format).run(parser, &mut output).err();
    (
        String::from_utf8(output).unwrap(),
        error.map(|error| error.to_string()),
    )
}

pub fn to_grid(board: &Board) -> Grid {
    let size = create_size(board.row_count(), board.column_count);
    Grid::from_fn(size, |row, column| {
        board.cells[row * board.column_count + column]
    })
}

pub fn to_board(grid: &Grid) -> Board {
    let (row_count, column_count) = (grid.size().rows(), grid.size().cols());
    Board::from_fn(row_count, column_count, |index| {
        grid.get(index / column_count, index % column_count)
    })
}

/// Returns its text in reads of at most the given length.
pub struct ChunkedReader<'a>(pub &'a [u8], pub usize);

impl Read for ChunkedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}
