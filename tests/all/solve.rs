//! The main command's files, options and exit statuses.

use crate::oracle::{self, Board, Random};
use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

#[test]
fn solve_answers_every_fixture() {
    let mut fixture_count = 0;
    for entry in fs::read_dir(format!("{ROOT}/fixtures")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "in") {
            let (input, output) = read_fixture(path.file_stem().unwrap().to_str().unwrap());
            run_lightsout(&[], input)
                .success()
                .stdout(output.clone())
                .stderr("");
            run_lightsout(&[path.to_str().unwrap()], "")
                .success()
                .stdout(output);
            fixture_count += 1;
        }
    }
    assert!(fixture_count >= 6);
}

#[test]
fn solve_restarts_numbering_in_each_file() {
    let (input, output) = read_fixture("no-count");
    let files = ["fixtures/sample.in", "-", "fixtures/no-count.in"];
    run_lightsout(&files, input)
        .success()
        .stdout(format!("{SAMPLE_OUT}{output}{output}"));
}

#[test]
fn solve_infers_the_size_of_each_file() {
    run_lightsout(
        &["-f", "count", "-", "fixtures/sample.in"],
        "110\n100\n000\n",
    )
    .success()
    .stdout("1\n13\n15\n");
}

#[test]
fn solve_stops_at_an_unreadable_file_and_names_it() {
    for (name, message) in [
        ("no such.in", "lightsout: no such.in: cannot open"),
        ("fixtures", "lightsout: fixtures: cannot"),
        ("\x1b[2J\n", "lightsout: \\u{1b}[2J\\n: cannot open"),
        ("Cargo.lock", "lightsout: Cargo.lock:"),
    ] {
        let files = ["fixtures/sample.in", name, "fixtures/sample.in"];
        run_lightsout(&files, "")
            .code(2)
            .stdout(SAMPLE_OUT)
            .stderr(starts_with(message));
    }
}

#[test]
fn solve_writes_each_header_and_packing() {
    let long = "The presses that put out all the lights of the board with the number {} follow:";
    let mut random = Random(1);
    let presses: Vec<Board> = (0..1100).map(|_| random.create_board(5, 6)).collect();
    let input = oracle::format_input(
        &presses
            .iter()
            .map(Board::compute_lights)
            .collect::<Vec<_>>(),
    );
    for (args, header, separator) in [
        (&["--format", "puzzle"][..], Some("PUZZLE #{}"), " "),
        (&["--format", "case"], Some("case {}"), " "),
        (&["--format", "grid"], None, " "),
        (&["--format", "grid", "--packed"], None, ""),
        (&["--header", "case#{}"], Some("case#{}"), " "),
        (
            &["--header", "案例{}结果为：", "--packed"],
            Some("案例{}结果为："),
            "",
        ),
        (&["--header", "{}"], Some("{}"), " "),
        (&["--header", "{} and {}{}"], Some("{} and {}{}"), " "),
        (&["--header", "--- 0 1 {"], Some("--- 0 1 {"), " "),
        (&["--header", long], Some(long), " "),
    ] {
        let format_answer = |(number, presses): (u32, &Board)| {
            let line = header.map(|header| header.replace("{}", &number.to_string()) + "\n");
            line.unwrap_or_default() + &presses.format_cells(separator, "\n")
        };
        let expected: String = (1..).zip(&presses).map(format_answer).collect();
        run_lightsout(args, input.clone())
            .success()
            .stdout(expected);
    }
}

#[test]
fn moves_format_lists_presses_in_reading_order() {
    let two = Board::parse(6, "100000 000000 000100 000000 000000");
    let input = oracle::format_input(&[two.compute_lights(), Board::from_fn(5, 6, |_| false)]);
    run_lightsout(&["--format", "moves"], input)
        .success()
        .stdout("2 1,1 3,4\n0\n");
}

#[test]
fn count_format_writes_the_number_of_presses() {
    run_lightsout(&["-f", "count"], SAMPLE_IN)
        .success()
        .stdout("13\n15\n");
    run_lightsout(&["-f", "count", "-s", "1x2"], "1 0\n0 0\n")
        .code(1)
        .stdout("IMPOSSIBLE\n0\n");
}

#[test]
fn solve_continues_after_an_impossible_board_with_status_1() {
    let input = "2\n1 0\n1 1\n";
    let grids = "PUZZLE #1\nIMPOSSIBLE\nPUZZLE #2\n0 1\n";
    run_lightsout(&["--size", "1x2"], input)
        .code(1)
        .stdout(grids)
        .stderr("");
    run_lightsout(&["--size", "1x2", "--format", "moves"], input)
        .code(1)
        .stdout("IMPOSSIBLE\n1 1,2\n");
    run_lightsout(&["--size", "1x2"], "2\n1 0\n1 x\n")
        .code(2)
        .stdout("")
        .stderr(contains("expected 2 boards"));
}

#[test]
fn size_option_accepts_only_valid_notations() {
    for size in ["5x6", "5X6", "5×6"] {
        run_lightsout(&["--size", size], SAMPLE_IN)
            .success()
            .stdout(SAMPLE_OUT);
    }
    run_lightsout(&["--size", "2", "--format", "moves"], "1 1\n1 0\n")
        .success()
        .stdout("1 1,1\n");
    for size in ["0x6", "65", "5x65", "5x", "x", "five", "-5", "5x6x7", ""] {
        run_lightsout(&["--size", size], "")
            .code(2)
            .stderr(contains("1 to 64"));
    }
}

#[test]
fn usage_errors_name_their_cause() {
    for (args, cause) in [
        (&["--header", "a", "--format", "puzzle"][..], "--format"),
        (&["--format", "moves", "--packed"], "--packed"),
        (&["--format", "count", "--packed"], "--packed"),
        (&["--cells", "00"], "two different"),
        (&["--cells", "0,"], "separators"),
        (&["--header", "a\nb"], "line break"),
        (&["--header", "a\rb"], "line break"),
        (&["--impossible", "a\nb"], "line break"),
        (&["explain", "--impossible", "-1"], "--impossible"),
        (&["--format", "\x1b[2J\x07"], "--format"),
        (&["--size", "5", "generate"], "subcommand comes first"),
        (
            &["--size", "5", "generate", "--seed", "1"],
            "subcommand comes first",
        ),
        (&["generate", "--any"], "--any"),
        (&["explain", "--packed"], "--packed"),
        (&["completions", "bash", "--size", "5"], "--size"),
    ] {
        let has_no_control_character = contains("\x1b").or(contains("\x07")).not();
        run_lightsout(args, "")
            .code(2)
            .stdout("")
            .stderr(contains(cause).and(has_no_control_character));
    }
}

#[test]
fn misspelled_subcommand_gets_a_suggestion() {
    for (line, suggestion) in [
        ("submit", "lightsout submission"),
        ("submit --lang c", "lightsout submission"),
        ("gen 5", "lightsout generate"),
        ("-s 5 gen --seed 1", "lightsout generate"),
        ("chek in out", "lightsout check"),
        ("Explain", "lightsout explain"),
        ("completion bash", "lightsout completions"),
        ("solve fixtures/sample.in", "solving needs no subcommand"),
    ] {
        let args: Vec<&str> = line.split(' ').collect();
        run_lightsout(&args, "")
            .code(2)
            .stdout("")
            .stderr(contains(suggestion));
    }
    for name in [
        "check.in", "in", "input", "sample", "case", "test", "example",
    ] {
        run_lightsout(&[name], "")
            .code(2)
            .stderr(contains("subcommand").not());
    }
}

#[test]
fn last_of_a_repeated_option_counts_in_either_case() {
    let args = [
        "-s", "3", "-f", "case", "--any", "-s", "5x6", "-f", "COUNT", "--any",
    ];
    run_lightsout(&args, SAMPLE_IN).success().stdout("13\n15\n");
    let args = [
        "generate",
        "0",
        "--input",
        "uncounted",
        "--input",
        "Counted",
    ];
    run_lightsout(&args, "").success().stdout("0\n");
}

#[test]
fn help_names_the_problem_and_its_judges() {
    for args in [&["-h"][..], &["--help"], &["submission", "--help"]] {
        run_lightsout(args, "")
            .success()
            .stdout(contains("POJ 1222").and(contains("OpenJudge 2811")))
            .stdout(contains("5x6"));
    }
}

#[test]
fn help_and_version_print_to_stdout() {
    run_lightsout(&["--help"], "")
        .success()
        .stdout(contains("Example:").and(contains("Exit status:")));
    run_lightsout(&["--version"], "").success().stdout(concat!(
        "lightsout ",
        env!("CARGO_PKG_VERSION"),
        "\n"
    ));
}

#[test]
fn impossible_option_replaces_the_line_and_gives_status_0() {
    let long_text = "no solution {} ".repeat(20);
    for text in ["-1", "", "无解", &long_text] {
        for (format, expected) in [
            (
                "case",
                format!("case 1\n{text}\ncase 2\n0 1\ncase 3\n{text}\n"),
            ),
            ("count", format!("{text}\n1\n{text}\n")),
        ] {
            let args = ["-s", "1x2", "-f", format, "--impossible", text];
            run_lightsout(&args, "1 0\n1 1\n0 1\n")
                .success()
                .stdout(expected);
        }
    }
}
