//! The verdicts of `check`.

use crate::support::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::fs;

/// Indexed by exit status.
const VERDICT_PREFIXES: [&str; 4] = ["ok ", "wrong answer ", "wrong output format ", "FAIL "];
const NULL_DEVICE: &str = if cfg!(windows) { "NUL" } else { "/dev/null" };

fn run_check(options: &str, input: &str, output: impl Into<Vec<u8>>) -> Assert {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, input).unwrap();
    let mut args = vec!["check", file.path().to_str().unwrap(), "-"];
    args.extend(options.split_whitespace());
    run_lightsout(&args, output).stdout("")
}

#[test]
fn check_accepts_any_spacing_and_encoding() {
    for output in [
        SAMPLE_OUT.into(),
        SAMPLE_OUT.trim_end().into(),
        SAMPLE_OUT.replace('\n', " \r\n").into_bytes(),
        SAMPLE_OUT.replace("PUZZLE", "\n \nPUZZLE").into_bytes(),
        SAMPLE_OUT.replace(' ', " \t ").into_bytes(),
        encode_utf16(SAMPLE_OUT, u16::to_le_bytes),
    ] {
        run_check("", SAMPLE_IN, output)
            .success()
            .stderr("ok 2 boards\n");
    }
}

#[test]
fn check_accepts_solver_output_in_every_format() {
    for options in [
        "--format=case",
        "--format=grid --packed",
        "--format=moves",
        "--format=count",
        "--header=",
        "--header=第{}",
    ] {
        let input = read_fixture("groups").0;
        let args: Vec<&str> = options.split(' ').collect();
        let output = get_stdout(run_lightsout(&args, input.clone()).success());
        run_check(options, &input, output)
            .success()
            .stderr("ok 6 boards\n");
    }
}

#[test]
fn check_verdict_names_the_line_and_the_board() {
    let line = |number, text: &str| replace_line(SAMPLE_OUT, number, text);
    for (output, status, message) in [
        (
            line(10, "0 0 0 0 0 0"),
            1,
            "9: board 2: the light at row 2, column 4 is left on",
        ),
        (
            "PUZZLE #1\nIMPOSSIBLE\n".into(),
            1,
            "2: board 1: found IMPOSSIBLE, but",
        ),
        (
            line(2, "0 0 0 0 0 0") + "junk",
            1,
            "2: board 1: the light at row 1, column 1",
        ),
        (
            line(7, "PUZZLE #3"),
            2,
            "7: board 2: expected 'PUZZLE #2', found 'PUZZLE #3'",
        ),
        (line(1, ""), 2, "2: board 1: expected 'PUZZLE #1'"),
        (line(3, "110101"), 2, "3: board 1: expected 6 cells"),
        (line(3, "1 1 0 1 0 3"), 2, "3: board 1: expected 6 cells"),
        (line(3, "IMPOSSIBLE"), 2, "3: board 1: expected 6 cells"),
        (
            take_lines(SAMPLE_OUT, 9),
            2,
            "10: board 2: expected row 3, found the end",
        ),
        (
            String::new(),
            2,
            "1: board 1: expected its header, found the end",
        ),
        (
            format!("{SAMPLE_OUT}1\n"),
            2,
            "13: expected the end of the output, found '1'",
        ),
    ] {
        let prefix = VERDICT_PREFIXES[status as usize];
        let message = format!("{prefix}<stdin>:{message}");
        run_check("", SAMPLE_IN, output)
            .code(status)
            .stderr(starts_with(message));
    }
}

#[test]
fn check_accepts_any_shortest_solution() {
    for (options, board, answer, status) in [
        ("", "1 1", "1 0", 0),
        ("", "1 1", "0 1", 0),
        ("", "0 0", "1 1", 1),
        ("--any", "0 0", "1 1", 0),
        ("--any", "0 0", "0 1", 1),
        ("", "1 0", "IMPOSSIBLE", 0),
        ("", "1 0", "1 0", 1),
    ] {
        run_check(
            &format!("--size 1x2 --format grid {options}"),
            board,
            answer,
        )
        .code(status)
        .stderr(starts_with(VERDICT_PREFIXES[status as usize]));
    }
}

#[test]
fn check_accepts_moves_in_any_order_each_once() {
    for (moves, status) in [
        ("2 1,1 2,2", 0),
        ("2 2,2 1,1 ", 0),
        ("1 1,1", 1),
        ("0", 1),
        ("3 1,1 2,2", 2),
        ("1 1,1 2,2", 2),
        ("4 1,1 2,2 1,2 1,2", 2),
        ("2 1,1 2,3", 2),
        ("2 0,0 1,1", 2),
        ("2 1,1 2,", 2),
        ("2 1,1  2,2", 0),
        ("2 1,1 2,02", 2),
        ("2 1,1 2,99999999999999999999999", 2),
    ] {
        run_check("--size 2 --format moves", "1 0\n0 1\n", moves)
            .code(status)
            .stderr(starts_with(VERDICT_PREFIXES[status as usize]));
    }
}

#[test]
fn check_requires_the_fewest_count() {
    for (counts, status) in [
        ("13\n15\n", 0),
        ("13\n14\n", 1),
        ("13\n16\n", 1),
        ("13\nIMPOSSIBLE\n", 1),
        ("13\n", 2),
        ("13\n15 1,1\n", 2),
    ] {
        run_check("--format count", SAMPLE_IN, counts)
            .code(status)
            .stderr(starts_with(VERDICT_PREFIXES[status as usize]));
    }
}

#[test]
fn check_parses_input_as_solve_does() {
    run_check("--cells .# -f moves", "##.\n#..\n...\n", "1 1,1").success();
    let row_lost = take_lines(SAMPLE_IN, 10);
    run_check("", &row_lost, take_lines(SAMPLE_OUT, 6))
        .code(3)
        .stderr(contains("found 9 rows"));
}

#[test]
fn check_reports_missing_output_as_format_error() {
    run_lightsout(&["check", "-", "missing"], SAMPLE_IN)
        .code(2)
        .stderr(starts_with("wrong output format missing: "));
}

#[test]
fn check_writes_the_verdict_to_report_without_prefix() {
    let report = tempfile::NamedTempFile::new().unwrap();
    let path = report.path().to_str().unwrap();
    // Each verdict replaces the one before it.
    for (input, output, status, prefix) in [
        ("fixtures/sample.in", SAMPLE_OUT, 0, "ok"),
        (
            "fixtures/sample.in",
            "PUZZLE #1\nIMPOSSIBLE",
            1,
            "wrong answer",
        ),
        ("fixtures/sample.in", "", 2, "wrong output format"),
        ("fixtures/groups.in", "", 2, "wrong output format"),
        ("Cargo.toml", "", 3, "FAIL"),
        ("missing", "", 3, "FAIL"),
        ("-", "", 3, "FAIL"),
        ("fixtures/sample.in", SAMPLE_OUT, 0, "ok"),
    ] {
        let assert = run_lightsout(&["check", input, "-", NULL_DEVICE, path], output);
        let reason = fs::read_to_string(path).unwrap();
        assert.code(status).stderr(format!("{prefix} {reason}"));
    }
}

#[test]
fn check_fails_with_status_3_on_bad_input_or_usage() {
    run_check("", &replace_line(SAMPLE_IN, 8, "1 0 2 0 1 1"), SAMPLE_OUT)
        .code(3)
        .stderr(contains(":8:"));
    for args in [
        &["check"][..],
        &["check", "-", "-"],
        &["check", "fixtures/sample.in", "-", "-"],
        &["check", "missing", "-"],
        &["check", "-", "fixtures/sample.out", "fixtures"],
        &["check", "-", "fixtures/sample.out", "-f", "count", "--any"],
        &["check", "-", "fixtures"],
        &["check", "-", "fixtures/sample.out", "--size", "0"],
        &[
            "check",
            "-",
            "fixtures/sample.out",
            "--format",
            "moves",
            "--packed",
        ],
    ] {
        run_lightsout(args, SAMPLE_IN)
            .code(3)
            .stderr(starts_with("FAIL "));
    }
    run_lightsout(&["check", "--help"], "")
        .success()
        .stdout(contains("wrong answer"));
}

#[test]
fn check_validates_the_whole_input_before_the_output() {
    let input = "0 1 0 1 1 1 0 1 0\n0 1 0\n";
    run_check("--size 3", input, "junk")
        .code(3)
        .stderr(contains(":2: expected whole 3x3 boards"));
    run_lightsout(&["check", "-", "missing"], "1\n")
        .code(3)
        .stderr(contains("expected 1 board"));
}

#[test]
fn check_verdict_names_the_group_when_there_are_several() {
    let input = format!("{SAMPLE_IN}0\n2\n3 3\n110\n100\n000\n2 2\n1 1\n1 0\n{SAMPLE_IN}")
        .replace("0\n2\n0 1", "0\n5 6\n2\n0 1");
    run_check("-f count", &input, "13\n15\n1\n1\n13\n15\n")
        .success()
        .stderr("ok 6 boards\n");
    run_check("-f count", &input, "13\n15\n1\n2\n").code(1).stderr(
        "wrong answer <stdin>:4: group 2, board 2 (board 4 of the input): found 2 presses, but the fewest is 1\n",
    );
}

#[test]
fn check_expects_the_impossible_text() {
    for (options, output, status, message) in [
        ("-f count --impossible -1", "-1\n0\n", 0, "ok 2 boards"),
        (
            "-f count --impossible -1",
            "IMPOSSIBLE\n0\n",
            2,
            "found 'IMPOSSIBLE'",
        ),
        (
            "-f count --impossible -1",
            "-1\n-1\n",
            1,
            "found -1, but it has a solution",
        ),
        (
            "-f count --impossible inf",
            "1\n0\n",
            1,
            "expected inf, as it has no solution",
        ),
        ("-f count --impossible 0", "0\n0\n", 0, "ok 2 boards"),
        (
            "-f grid --packed --impossible 00",
            "00\n00\n",
            0,
            "ok 2 boards",
        ),
        ("-f count --impossible=", "\n0\n", 0, "ok 2 boards"),
    ] {
        // Without the final line terminator, the output is parsed rather than compared.
        for output in [output.into(), format!(" {}", output.trim_end())] {
            run_check(&format!("-s 1x2 {options}"), "1 0\n0 0\n", output)
                .code(status)
                .stderr(contains(message));
        }
    }
}

#[test]
fn check_requires_the_answer_to_be_right_unless_it_is_the_null_device() {
    let run_with_answer = |path, answer: &str| {
        let args = ["check", "fixtures/sample.in", "fixtures/sample.out", path];
        run_lightsout(&args, answer)
    };
    for path in ["-", NULL_DEVICE] {
        run_with_answer(path, SAMPLE_OUT)
            .success()
            .stderr("ok 2 boards\n");
    }
    for answer in [&replace_line(SAMPLE_OUT, 2, "0 0 0 0 0 0"), "junk", ""] {
        run_with_answer("-", answer)
            .code(3)
            .stderr(starts_with("FAIL ANSWER is wrong"));
    }
    run_with_answer("missing", "")
        .code(3)
        .stderr(starts_with("FAIL ANSWER is unreadable").and(contains("null device")));
}

#[test]
fn check_names_the_option_for_an_output_in_another_format() {
    let formats = [
        "--format puzzle",
        "--format case",
        "--format grid",
        "--format grid --packed",
        "--format puzzle --packed",
        "--format moves",
        "--format count",
    ];
    for written in formats {
        let args: Vec<&str> = written.split(' ').collect();
        let output = get_stdout(run_lightsout(&args, SAMPLE_IN).success());
        for stated in formats.into_iter().filter(|&stated| stated != written) {
            let must_unpack = stated.ends_with("--packed") && !written.ends_with("--packed");
            let prefix = if must_unpack {
                "omit --packed, and "
            } else {
                ""
            };
            run_check(stated, SAMPLE_IN, output.clone())
                .code(predicate::in_iter([1, 2]))
                .stderr(ends_with(format!("({prefix}pass {written})\n")));
        }
    }
    run_check("", SAMPLE_IN, "000000\n".repeat(10))
        .code(2)
        .stderr(ends_with("(pass --format grid --packed)\n"));
    run_check("-s 1x2", "1 0", "IMPOSSIBLE")
        .code(2)
        .stderr(ends_with(
            "(pass --format grid or --format moves or --format count)\n",
        ));
}

#[test]
fn check_suggests_no_format_for_a_wrong_answer_in_the_stated_one() {
    for (options, input, output) in [
        ("-f count", SAMPLE_IN, "0\n0\n"),
        ("-s 1x2 -f grid", "0 0", "1 1"),
        ("", SAMPLE_IN, "PUZZLE #1\nIMPOSSIBLE"),
    ] {
        run_check(options, input, output)
            .code(1)
            .stderr(contains("--format").not());
    }
}

#[test]
fn check_points_to_a_loop_for_too_many_files() {
    let output = "fixtures/sample.out";
    for output_count in [3, 4] {
        let args = [
            vec!["check", "fixtures/sample.in"],
            vec![output; output_count],
        ]
        .concat();
        run_lightsout(&args, "")
            .code(3)
            .stderr(contains("for file in *.out"));
    }
    run_lightsout(&["check", "-", output, "--bad"], "")
        .code(3)
        .stderr(contains("for file").not());
}

#[test]
fn check_never_replaces_other_data_with_the_report() {
    let report = tempfile::NamedTempFile::new().unwrap();
    let output = "fixtures/sample.out";
    for contents in [
        SAMPLE_OUT,
        SAMPLE_IN,
        "13\n",
        "2 1,1 3,4\n",
        "2 boards\n2 boards\n",
        "a.c:3: error\n",
        "\n",
    ] {
        fs::write(&report, contents).unwrap();
        let args = [
            "check",
            "fixtures/sample.in",
            output,
            output,
            report.path().to_str().unwrap(),
        ];
        run_lightsout(&args, "")
            .code(3)
            .stderr(contains("found other data"));
        assert_eq!(fs::read_to_string(&report).unwrap(), contents);
    }
}
