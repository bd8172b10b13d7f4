//! Submissions, compiled and run beside the program itself.

use crate::oracle::{self, Board, Random};
use crate::support::*;
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::path::PathBuf;
use std::{env, fs};
use tempfile::TempDir;

const MAX_BYTES: usize = 6000;
/// MinGW-w64 requires the extension, and other compilers accept it.
const EXECUTABLE_NAME: &str = "main.exe";
const C89: &str = "cc -std=c89 -pedantic -Wall -Wextra -O2";
const TEXT_WITH_ESCAPES: &str = "\"%s\\ ??/ */ ' {x} 案例{}1\t\u{202e}%{}\\";

/// Rows, columns, the symbols for off and on, and options. Every part is in some of them.
const VARIANTS: [(usize, usize, &str, &[&str]); 10] = [
    (5, 6, "01", &[]),
    (5, 6, "01", &["--header", TEXT_WITH_ESCAPES, "--packed"]),
    (
        5,
        5,
        "10",
        &["--format", "grid", "--impossible", TEXT_WITH_ESCAPES],
    ),
    (4, 4, "\\?", &["--format", "case", "--any"]),
    (
        1,
        2,
        "01",
        &[
            "--format",
            "moves",
            "--input",
            "counted",
            "--impossible",
            "-1",
        ],
    ),
    (1, 1, "01", &["--header", "no number"]),
    (9, 9, "#O", &["--format", "count"]),
    (3, 3, "01", &["--input", "uncounted"]),
    (64, 4, "01", &["--format", "moves", "--any"]),
    (2, 20, "01", &["--format", "grid", "--packed"]),
];

struct Program {
    directory: TempDir,
    is_for_windows: bool,
}

impl Program {
    /// Compiles a submission, which must be small and give no warning.
    fn compile_submission(compiler: &str, options: &[&str]) -> Program {
        let is_c = !compiler.contains("rustc") && !compiler.contains("clippy");
        let (lang, name) = if is_c {
            ("c", "main.c")
        } else {
            ("rust", "main.rs")
        };
        let args = [&["submission", "--lang", lang], options].concat();
        let source = get_stdout(run_lightsout(&args, "").success());
        // Browsers send a pasted file with CRLF.
        let len = source.replace('\n', "\r\n").len();
        assert!(len < MAX_BYTES && source.is_ascii(), "{len} bytes");
        let directory = tempfile::tempdir().unwrap();
        fs::write(directory.path().join(name), source).unwrap();
        let mut words = compiler.split(' ');
        let mut command = create_command(words.next().unwrap());
        command.args(words).args([name, "-o", EXECUTABLE_NAME]);
        command
            .current_dir(&directory)
            .assert()
            .success()
            .stderr("");
        Program {
            directory,
            is_for_windows: compiler.contains("mingw"),
        }
    }

    fn executable_path(&self) -> PathBuf {
        self.directory.path().join(EXECUTABLE_NAME)
    }

    /// Runs it, and converts the CRLF that a Windows program writes to LF.
    fn run_input(&self, input: &str) -> Assert {
        let mut command = Command::new(self.executable_path());
        if self.is_for_windows {
            command = Command::new("wine");
            command.arg(self.executable_path()).env("WINEDEBUG", "-all");
        }
        let mut output = command
            .timeout(TIMEOUT)
            .write_stdin(input)
            .output()
            .unwrap();
        if self.is_for_windows {
            output.stdout.retain(|&byte| byte != b'\r');
            output.stderr.retain(|&byte| byte != b'\r');
        }
        Assert::new(output).append_context("input", input.to_owned())
    }
}

/// `input`, a count and boards, with its cells written as `symbols`.
fn replace_symbols(input: &str, symbols: &str) -> String {
    let symbols: Vec<char> = symbols.chars().collect();
    let (count, boards) = input.split_once('\n').unwrap();
    let replace_digit = |c: char| c.to_digit(2).map_or(c, |digit| symbols[digit as usize]);
    format!(
        "{count}\n{}",
        boards.chars().map(replace_digit).collect::<String>()
    )
}

fn assert_variants_agree_with_solver(compiler: &str) {
    let mut random = Random(9);
    for (row_count, column_count, symbols, options) in VARIANTS {
        let size = format!("{row_count}x{column_count}");
        let options = [&["--size", &size, "--cells", symbols], options].concat();
        // The all-on board is full of ties, and most random boards are impossible.
        let mut boards = vec![Board::from_fn(row_count, column_count, |_| true)];
        boards.extend((0..11).map(|_| {
            random
                .create_board(row_count, column_count)
                .compute_lights()
        }));
        boards.extend((0..10).map(|_| random.create_board(row_count, column_count)));
        let input = replace_symbols(&oracle::format_input(&boards), symbols);
        let program = Program::compile_submission(compiler, &options);
        let mut solver_options = options.clone();
        let input_option = options.iter().position(|&option| option == "--input");
        let has_header = !["grid", "moves", "count"]
            .iter()
            .any(|name| options.contains(name));
        let is_counted = input_option.map_or(has_header, |index| options[index + 1] == "counted");
        if let Some(index) = input_option {
            solver_options.drain(index..index + 2);
        }
        let assert = run_lightsout(&solver_options, input.clone());
        let answers = get_stdout(assert.code(predicate::in_iter([0, 1])).stderr(""));
        let input = if is_counted {
            &input
        } else {
            input.split_once('\n').unwrap().1
        };
        program.run_input(input).success().stdout(answers);
    }
}

fn assert_reads_like_scanf(compiler: &str) {
    let program = Program::compile_submission(compiler, &[]);
    let uncounted = &SAMPLE_IN[2..];
    for input in [
        SAMPLE_IN.replace('\n', " \r\n\r\n"),
        SAMPLE_IN.replace('\n', "\r"),
        SAMPLE_IN.replace(' ', "\n"),
        SAMPLE_IN.replace('\n', "\t"),
        SAMPLE_IN.replace(' ', ""),
        format!("\u{feff}{SAMPLE_IN}\x1a"),
        format!("\n0\n{SAMPLE_IN}0\n"),
    ] {
        program.run_input(&input).success().stdout(SAMPLE_OUT);
    }
    let uncounted_program = Program::compile_submission(compiler, &["--input", "uncounted"]);
    for input in [
        uncounted.trim_end().into(),
        format!("\u{feff}{}\x1a", uncounted.replace(' ', "")),
        uncounted.replace('\n', " "),
    ] {
        uncounted_program
            .run_input(&input)
            .success()
            .stdout(SAMPLE_OUT);
    }
    uncounted_program
        .run_input(SAMPLE_IN)
        .code(2)
        .stderr("expected a cell\n");
    // These counts are cells too, and add up to a whole board.
    let one_board = replace_line(&take_lines(SAMPLE_IN, 6), 1, "1");
    for input in [one_board.clone(), one_board.replace(' ', "")] {
        let answers = take_lines(SAMPLE_OUT, 6).repeat(30);
        program
            .run_input(&input.repeat(30))
            .success()
            .stdout(answers);
    }
    let line = |number, text: &str| replace_line(SAMPLE_IN, number, text);
    for broken in [
        String::new(),
        line(1, "3"),
        format!("\u{ff12}{uncounted}"),
        line(1, "-2"),
        line(1, "4294967298"),
        line(3, "1 0 0 1 1"),
        line(8, "1 0 1 0 1 2"),
        line(8, "1 0 1 0 1 x"),
        format!("{SAMPLE_IN}\0 1"),
    ] {
        program
            .run_input(&broken)
            .code(2)
            .stderr(starts_with("expected a"));
    }
}

#[test]
fn rust_submission_is_correct_in_every_edition() {
    assert_variants_agree_with_solver("rustc -O --edition 2024");
    for edition in [2015, 2018, 2021] {
        assert_reads_like_scanf(&format!("rustc -O --edition {edition}"));
    }
}

#[test]
fn rust_submission_reads_non_ascii_symbols() {
    let program = Program::compile_submission("rustc -O", &["--cells", "○●"]);
    let input = replace_symbols(SAMPLE_IN, "○●");
    program.run_input(&input).success().stdout(SAMPLE_OUT);
}

#[test]
#[ignore = "needs Rust 1.41, named by OLD_RUSTC"]
fn rust_submission_is_correct_on_rust_1_41() {
    let rustc = env::var("OLD_RUSTC").expect("OLD_RUSTC");
    let mut version = create_command(&rustc);
    version
        .arg("--version")
        .assert()
        .success()
        .stdout(contains(" 1.41."));
    assert_variants_agree_with_solver(&format!("{rustc} -O --edition 2015"));
    assert_variants_agree_with_solver(&format!("{rustc} -O --edition 2018"));
    assert_reads_like_scanf(&format!("{rustc} -O"));
}

#[test]
#[ignore = "needs clippy"]
fn rust_submission_passes_clippy() {
    assert_variants_agree_with_solver("clippy-driver -O --edition 2024");
}

#[test]
fn c_submission_is_correct_as_c89() {
    assert_variants_agree_with_solver(C89);
    assert_reads_like_scanf(C89);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn c_submission_is_correct_as_cpp98() {
    let compiler = "c++ -std=c++98 -pedantic -Wall -Wextra -O2 -x c++";
    assert_variants_agree_with_solver(compiler);
    assert_reads_like_scanf(compiler);
}

/// Plain `gcc` and `g++` get MinGW-w64's own `scanf`, and C89 gets that of Windows.
#[test]
#[ignore = "needs MinGW-w64 and Wine"]
fn c_submission_is_correct_as_a_windows_program() {
    // Otherwise each run starts Wine's services, which keep its pipes open for seconds.
    run_shell("{ wineserver --persistent=10; wineboot --init; } &> /dev/null").success();
    for compiler in ["gcc", "g++ -static", "gcc -std=c89 -pedantic"] {
        assert_reads_like_scanf(&format!("x86_64-w64-mingw32-{compiler} -Wall -Wextra"));
    }
    assert_variants_agree_with_solver("x86_64-w64-mingw32-gcc -O2 -Wall -Wextra");
}

#[test]
fn submission_templates_compile_as_whole_programs() {
    let templates = format!("{ROOT}/src/cli/submission");
    for build in [
        format!("rustc '{templates}/rust/main.rs'"),
        format!("{C89} '{templates}/c/main.c'"),
    ] {
        let script = format!("{build} -o main && ./main < fixtures/sample.in");
        run_shell(&script).success().stdout(SAMPLE_OUT).stderr("");
    }
}

#[test]
fn submission_states_its_input_format_and_has_no_library_syntax() {
    for lang in ["rust", "c"] {
        for (input_format, description) in [
            ("counted", "a count, then that many 4x4"),
            ("uncounted", "4x4 boards until the end"),
        ] {
            let args = [
                "submission",
                "--lang",
                lang,
                "--size",
                "4",
                "--input",
                input_format,
            ];
            let source = get_stdout(run_lightsout(&args, "").success());
            assert!(take_lines(&source, 7).contains(description), "{source}");
            for text in ["pub ", "#[inline]"] {
                assert!(!source.contains(text), "{text}");
            }
        }
    }
}

#[test]
fn submission_prints_the_c_file_for_cpp() {
    let print_source =
        |lang| get_stdout(run_lightsout(&["submission", "--lang", lang], "").success());
    for lang in ["cpp", "c++", "C++", "C"] {
        assert_eq!(print_source(lang), print_source("c"));
    }
}

#[test]
fn submission_names_the_problem_that_its_options_fit() {
    for lang in ["rust", "c"] {
        for (options, title) in [
            (&[][..], "POJ 1222: Extended Lights Out"),
            (&["--format", "grid"], "OpenJudge 2811: Lights Out"),
            (&["--format", "grid", "--input", "counted"], "Lights Out"),
            (&["--format", "case"], "Lights Out"),
            (&["--size", "5"], "Lights Out"),
            (&["--cells", "10"], "Lights Out"),
        ] {
            let args = [&["submission", "--lang", lang], options].concat();
            let source = get_stdout(run_lightsout(&args, "").success());
            assert_eq!(source.lines().next().unwrap()[2..].trim(), title);
        }
    }
}

#[test]
#[cfg(unix)]
fn c_submission_answers_each_board_before_the_next_is_typed() {
    let program = Program::compile_submission(C89, &[]);
    let mut terminal =
        crate::terminal::Terminal::spawn_program(program.executable_path(), &[], &[]);
    terminal.send_keys(&take_lines(SAMPLE_IN, 6));
    terminal.expect_text(&take_lines(SAMPLE_OUT, 6));
    terminal.send_keys(&format!("{}\x04", "0 0 0 0 0 0\n".repeat(5)));
    terminal.expect_status(0);
}

#[test]
fn submission_has_only_the_code_for_its_options() {
    for lang in ["rust", "c"] {
        let source = |options: &[&str]| {
            run_lightsout(&[&["submission", "--lang", lang], options].concat(), "").success()
        };
        source(&[]).stdout(contains("count_presses").or(contains("IMPOSSIBLE")).not());
        source(&["--size", "5"]).stdout(contains("fewest").and(contains("IMPOSSIBLE")));
        source(&["--size", "5", "--any"]).stdout(contains("fewest").not());
        source(&["--format", "moves"]).stdout(contains("PUZZLE").or(contains("grid")).not());
    }
}

#[test]
fn submission_rejects_unsupported_options() {
    for (args, cause) in [
        (&["submission", "--size", "2x21"][..], "20 columns"),
        (&["submission", "--lang", "c", "--size", "21"], "20 columns"),
        (
            &["submission", "--lang", "c", "--cells", "○●"],
            "--lang rust",
        ),
    ] {
        run_lightsout(args, "")
            .code(2)
            .stdout("")
            .stderr(contains(cause));
    }
}
