//! The output is the same at any thread count, and from a file as from a slice.

use crate::oracle::{self, Board, Random};
use crate::support::*;
use lightsout::internal::run_with_thread_count;
use lightsout::{Format, Parser};
use std::io::{BufReader, Seek, SeekFrom, Write};

const THREAD_COUNTS: [usize; 4] = [1, 2, 3, 8];

/// Returns the output and the error of the general parser on one thread.
fn assert_same_at_any_thread_count(input: &str, format: &Format) -> (String, Option<String>) {
    let parser = Parser::new(input.as_bytes(), None).without_fast_paths();
    let expected = run_with_thread_count(1, || solve_in_library(parser, format));
    let skipped_prefix = b"read by another program";
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(skipped_prefix).unwrap();
    file.write_all(input.as_bytes()).unwrap();
    for thread_count in THREAD_COUNTS {
        file.seek(SeekFrom::Start(skipped_prefix.len() as u64))
            .unwrap();
        let parser = Parser::from_file(&file, None);
        let found = run_with_thread_count(thread_count, || solve_in_library(parser, format));
        assert_eq!(found.1, expected.1, "{thread_count} threads");
        assert!(found.0 == expected.0, "{thread_count} threads");
    }
    expected
}

fn create_presses(board_count: usize) -> Vec<Board> {
    let mut random = Random(21);
    (0..board_count)
        .map(|_| random.create_board(5, 6))
        .collect()
}

#[test]
fn large_file_gives_the_oracle_answers_at_any_thread_count() {
    let presses = create_presses(90_000);
    let input = oracle::format_input(
        &presses
            .iter()
            .map(Board::compute_lights)
            .collect::<Vec<_>>(),
    );
    let expected = oracle::format_output(presses.into_iter().map(Some));
    let (first_half, second_half) = input.split_at(input.len() / 2 + 3);
    for input in [
        input.clone(),
        input.replace('\n', "\r"),
        format!("{first_half} {second_half}\x1a"),
        format!("{}{second_half}", first_half.replace('\n', "\r\n")),
    ] {
        let (output, error) = assert_same_at_any_thread_count(&input, &Format::default());
        assert_eq!(error, None);
        assert!(output == expected);
    }
    run_shell("lightsout generate 90000 > in; iconv -t UTF-16 in > wide; lightsout wide | lightsout check in -")
        .success()
        .stderr("ok 90000 boards\n");
}

#[test]
fn error_in_a_large_file_has_its_exact_line_at_any_thread_count() {
    let boards = create_presses(80_000);
    for (prefix, line_number) in [
        ("", 333_333),
        ("\n", 420_000),
        ("1\n", 420_000),
        ("Level\n", 479_999),
    ] {
        let input: String = boards
            .iter()
            .map(|board| format!("{prefix}{}", board.format_cells(" ", "\n")))
            .collect();
        let (output, error) = assert_same_at_any_thread_count(
            &replace_line(&input, line_number, "0 1 0 2 0 1"),
            &Format::Count,
        );
        assert_eq!(
            (output, error),
            (
                String::new(),
                Some(format!("{line_number}:7: expected 0 or 1, found '2'"))
            )
        );

        let (_, error) = assert_same_at_any_thread_count(&format!("{input}\n7\n"), &Format::Count);
        let last_line = input.lines().count() + 2;
        assert_eq!(
            error,
            Some(format!(
                "{last_line}: expected 7 boards for this count, found 0"
            ))
        );
    }
}

#[test]
fn parser_makes_no_positional_read_if_its_input_is_not_the_bare_file() {
    let input = oracle::format_input(&create_presses(90_000));
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let parser =
        Parser::new(BufReader::with_capacity(3 << 20, &file), None).with_source_file(&file);
    let expected = solve_in_library(Parser::new(input.as_bytes(), None), &Format::Count);
    assert!(solve_in_library(parser, &Format::Count) == expected);
}

#[test]
fn slow_boards_of_mixed_sizes_give_the_same_output_at_any_thread_count() {
    let mut random = Random(22);
    let mut input = String::new();
    for side in [[19, 5, 30, 9].repeat(40), vec![39]].concat() {
        let lights = random.create_board(side, side).compute_lights();
        input += &format!("{side} {side}\n{}", lights.format_cells(" ", "\n"));
    }
    let (output, error) = assert_same_at_any_thread_count(&input, &Format::Moves);
    assert_eq!((output.lines().count(), error), (161, None));
}

#[test]
fn one_large_search_gives_the_same_output_at_any_thread_count() {
    let lights = Random(23).create_board(61, 61).compute_lights();
    let format = Format::Grid {
        header: None,
        packed: true,
    };
    let (output, _) = assert_same_at_any_thread_count(&lights.format_cells("", "\n"), &format);
    assert_eq!(Board::parse(61, &output).compute_lights(), lights);
}
