//! The plain file and the sample, through each interface.

use crate::job::{BINARY, Job, measure_medians, save_file, time_call};
use crate::oracle;
use crate::plain_file::{PLAIN_JOB, PlainFile};
use crate::table::{format_milliseconds, format_ratio, format_rounded, print_comparison};
use lightsout::{Batch, Format, Goal, Parser, Size, Solver};
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const CAT_JOB: Job = Job("cat < plain.in");
/// Runs its other arguments with the file that the first names on a pipe.
pub const PIPE_SCRIPT: &str = r#"file=$1; shift; cat "$file" | "$@""#;

pub fn run_benchmarks(plain_file: &PlainFile) {
    time_plain_file(plain_file);
    time_library(plain_file);
    time_small_files();
    time_coprocess(plain_file);
}

fn time_plain_file(plain_file: &PlainFile) {
    let expected = &plain_file.output;
    let [seconds] = measure_medians([&|| PLAIN_JOB.time_run()]);
    println!("The plain file takes {}.", format_milliseconds(seconds));
    print_comparison("redirect, against `cat`", PLAIN_JOB, CAT_JOB);
    print_comparison(
        "file argument, against `cat`",
        Job("lightsout plain.in").verify_output(expected),
        CAT_JOB,
    );
    for (name, redirection) in [("to a file", "> copy"), ("to a pipe", "| cat")] {
        let solve_line = format!("{} {redirection}", PLAIN_JOB.0);
        let copy_line = format!("dd bs=128k < plain.out {redirection}");
        print_comparison(
            &format!("{name}, against `dd`"),
            Job(&solve_line),
            Job(&copy_line),
        );
    }
    save_file("pipe.sh", PIPE_SCRIPT);
    let piped = Job("sh pipe.sh plain.in lightsout").verify_output(expected);
    print_comparison(
        "from a pipe, against `cat`",
        piped,
        Job("sh pipe.sh plain.in cat"),
    );
    let textbook = Job("./textbook < plain.in").verify_output(expected);
    print_comparison("against the textbook program", PLAIN_JOB, textbook);
}

pub fn solve_in_library(input: &str, size: Option<Size>, output: &mut dyn Write) {
    let mut batch = Batch::new(Solver::new(Size::JUDGE, Goal::Fewest), &Format::default());
    batch
        .run(Parser::new(input.as_bytes(), size), output)
        .expect("a valid input");
}

fn time_library(plain_file: &PlainFile) {
    let mut output = Vec::new();
    solve_in_library(&plain_file.input, None, &mut output);
    assert!(output == plain_file.output.as_bytes());
    let time_solving = || time_call(|| solve_in_library(&plain_file.input, None, &mut io::sink()));
    let [seconds, cat_seconds] = measure_medians([&time_solving, &|| CAT_JOB.time_run()]);
    println!(
        "| library call from memory, against `cat` | {} |",
        format_ratio(seconds / cat_seconds)
    );
}

fn time_small_files() {
    save_file("sample.in", include_str!("../../fixtures/sample.in"));
    let answers = include_str!("../../fixtures/sample.out");
    print_comparison(
        "two boards, against the textbook program",
        Job("lightsout < sample.in").verify_output(answers),
        Job("./textbook < sample.in"),
    );
    let files = " sample.in".repeat(2000);
    print_comparison(
        "2,000 small files, against `cat`",
        Job(&format!("lightsout{files}")).verify_output(&answers.repeat(2000)),
        Job(&format!("cat{files}")),
    );
}

/// Sends each board only after the answer to the one before it.
fn time_coprocess(plain_file: &PlainFile) {
    let presses = &plain_file.presses[..10_000];
    let requests: Vec<String> = presses
        .iter()
        .map(|board| board.compute_lights().format_cells(" ", " ") + "\n")
        .collect();
    let answers: Vec<String> = presses.iter().map(oracle::format_moves).collect();
    let time_round_trips = |program: &str, args: &[&str], expected: &[String]| {
        let mut child = Command::new(program)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect(program);
        let mut input = child.stdin.take().expect("a pipe");
        let mut lines = BufReader::new(child.stdout.take().expect("a pipe")).lines();
        let seconds = time_call(|| {
            for (request, expected_line) in requests.iter().zip(expected) {
                input.write_all(request.as_bytes()).expect("an open pipe");
                let line = lines.next().expect("an answer").expect("text");
                assert_eq!(line + "\n", *expected_line);
            }
        });
        drop(input);
        assert!(child.wait().expect("a status").success());
        seconds
    };
    let [seconds, cat_seconds] = measure_medians([
        &|| time_round_trips(BINARY, &["--size", "5x6", "--format", "moves"], &answers),
        &|| time_round_trips("cat", &[], &requests),
    ]);
    let microseconds = format_rounded(1e6 * seconds / requests.len() as f64);
    println!(
        "| a coprocess's round trip ({microseconds} µs), against `cat` | {} |",
        format_ratio(seconds / cat_seconds)
    );
}
