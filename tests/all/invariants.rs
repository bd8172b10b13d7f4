//! What must hold whatever the bytes. The property tests call these, and so can a fuzzer.

use crate::support::{ChunkedReader, solve_in_library};
use lightsout::{Format, Goal, Parser, Size, Solver, Symbols, check};

/// Asserts that neither the fast paths nor the length of the reads change the output or the error.
pub fn assert_parsing_is_deterministic(
    size: Option<Size>,
    symbols: Symbols,
    input: &[u8],
    read_len: usize,
) {
    let create_parser = |read_len| Parser::new(ChunkedReader(input, read_len), size).cells(symbols);
    let expected = solve_in_library(
        create_parser(usize::MAX).without_fast_paths(),
        &Format::default(),
    );
    for read_len in [usize::MAX, read_len] {
        assert_eq!(
            solve_in_library(create_parser(read_len), &Format::default()),
            expected
        );
    }
}

/// Asserts the same for the verdict of `check`, and returns that verdict.
pub fn assert_verdict_is_deterministic(
    size: Size,
    format: &Format,
    input: &[u8],
    output: &[u8],
    read_len: usize,
) -> String {
    let solver = Solver::new(size, Goal::Fewest);
    let format_verdict = |parser, read_len| {
        let result = check(
            &solver,
            format,
            parser,
            &mut ChunkedReader(output, read_len),
        );
        format!("{result:?}")
    };
    let expected = format_verdict(Parser::new(input, size).without_fast_paths(), usize::MAX);
    for read_len in [usize::MAX, read_len] {
        assert_eq!(format_verdict(Parser::new(input, size), read_len), expected);
    }
    expected
}
