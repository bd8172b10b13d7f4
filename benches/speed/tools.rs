//! The subcommands.

use crate::job::{Job, save_file};
use crate::plain_file::{BOARD_COUNT, PlainFile, format_judge_files};
use crate::table::{print_comparison, print_time_per_board, print_time_per_byte};

const EXPLAINED_BOARD_COUNT: usize = 1000;

pub fn time_submissions(plain_file: &PlainFile) {
    let (input, expected) = format_judge_files(&plain_file.presses[..BOARD_COUNT / 10]);
    save_file("other.in", input);
    save_file("main.rs", Job("lightsout submission").read_output());
    save_file("main.c", Job("lightsout submission --lang c").read_output());
    for (language, build_line) in [("Rust", "rustc -O main.rs"), ("C", "cc -O2 main.c -o main")] {
        Job(build_line).read_output();
        print_comparison(
            &format!("{language} submission, against the textbook program"),
            Job("./main < other.in").verify_output(&expected),
            Job("./textbook < other.in"),
        );
    }
}

pub fn time_subcommands(plain_file: &PlainFile) {
    let generate_line = format!("lightsout generate {BOARD_COUNT} --seed 1");
    save_file("other.in", Job(&generate_line).read_output());
    assert_eq!(
        Job("lightsout < other.in").read_output().len(),
        plain_file.output.len()
    );
    print_time_per_byte("`generate`", Job(&generate_line), "other.in");

    time_check("`check`", "", "plain.in", &plain_file.output);
    time_check(
        "`check`, CRLF and trailing spaces",
        "",
        "plain.in",
        &plain_file.output.replace('\n', " \r\n"),
    );
    let moves = Job("lightsout --format moves plain.in").read_output();
    time_check("`check`, moves", "--format moves", "plain.in", &moves);
    save_file(
        "other.in",
        Job(&format!("{generate_line} --size 5")).read_output(),
    );
    let fewest = Job("lightsout other.in").read_output();
    time_check(
        "`check`, 5x5 answers other than the solver's",
        "--any",
        "other.in",
        &fewest,
    );

    time_explain(plain_file);
}

/// `verify_output` fails on any verdict but `ok`.
fn time_check(name: &str, options: &str, input_name: &str, output: &str) {
    save_file("other.out", output);
    let line = format!("lightsout check {options} {input_name} other.out");
    print_time_per_byte(name, Job(&line).verify_output(""), input_name);
}

fn time_explain(plain_file: &PlainFile) {
    let presses = &plain_file.presses[..EXPLAINED_BOARD_COUNT];
    save_file("other.in", format_judge_files(presses).0);
    let job = Job("lightsout explain other.in");
    let text = job.read_output();
    let headings = text.lines().filter(|line| line.starts_with("Board "));
    let expected = (1..).zip(presses).map(|(number, board)| {
        format!(
            "Board {number}: {} presses, the only solution",
            board.count_cells()
        )
    });
    assert!(headings.eq(expected));
    print_time_per_board("`explain`", job, EXPLAINED_BOARD_COUNT);
}
