//! Random files: valid in any layout, and then edited.

use crate::input_file::{InputFile, Preamble};
use crate::invariants::{assert_parsing_is_deterministic, assert_verdict_is_deterministic};
use crate::oracle::{self, Board, Random};
use crate::support::*;
use lightsout::{Format, Parser, Size, Symbols};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const SIZES: [(usize, usize); 9] = [
    (5, 6),
    (5, 6),
    (5, 6),
    (5, 5),
    (1, 2),
    (3, 1),
    (2, 2),
    (10, 10),
    (2, 64),
];
const CELL_SEPARATORS: [&str; 7] = [" ", " ", "", "\t", "  ", ", ", "\u{a0}"];
const LINE_TERMINATORS: [&str; 7] = ["\n", "\n", "\r\n", "\r", " \n", "\n\n", "   \r\n"];
const INSERTIONS: [&str; 23] = [
    "",
    "0",
    "1",
    "2",
    "10",
    " ",
    "\n",
    "\r",
    "\r\n",
    "]",
    ",",
    "\x1a",
    "ab",
    "[",
    "/*",
    "*/",
    "\nnext\n",
    "\n3 3\n",
    "\n1\n",
    "\t\t",
    "１",
    "\0",
    "IMPOSSIBLE\n",
];

#[derive(Clone, Debug)]
struct JudgeFile {
    size: Size,
    boards: Vec<Board>,
    text: String,
}

prop_compose! {
    /// Mostly one layout, so that the template fast path learns it, with some rows in others.
    fn generate_file()(
        (row_count, column_count) in select(&SIZES[..]),
        (separator, terminator) in (select(&CELL_SEPARATORS[..]), select(&LINE_TERMINATORS[..])),
        (count, is_counted, irregular_row_period) in (1..80usize, any::<bool>(), select(&[1, 20, 1000][..])),
        seed: u64,
    ) -> JudgeFile {
        let mut random = Random(seed);
        let boards: Vec<Board> = (0..count).map(|_| random.create_board(row_count, column_count)).collect();
        // Two columns wide, counts and packed rows look alike too often.
        let separator = if column_count == 2 && separator.is_empty() { " " } else { separator };
        let mut text = if is_counted || column_count == 1 { format!("{count}{terminator}") } else { String::new() };
        for cells in boards.iter().flat_map(|board| board.cells.chunks(column_count)) {
            let row = Board { column_count, cells: cells.to_vec() };
            // Blank lines at odd rows could mark boards of another height.
            let irregular_terminator = LINE_TERMINATORS[random.next_index(7)];
            let irregular_terminator = if [terminator, irregular_terminator].contains(&"\n\n") { terminator } else { irregular_terminator };
            text += &match random.next_index(irregular_row_period) {
                0 if !separator.is_empty() => row.format_cells(CELL_SEPARATORS[3 + random.next_index(4)], irregular_terminator),
                _ => row.format_cells(separator, terminator),
            };
        }
        JudgeFile { size: create_size(row_count, column_count), boards, text }
    }
}

/// The offset, the number of bytes to remove, and their replacement.
type Edit = (Index, usize, &'static str);

fn generate_edits() -> impl Strategy<Value = Vec<Edit>> {
    prop::collection::vec((any::<Index>(), 0..3usize, select(&INSERTIONS[..])), 0..3)
}

fn apply_edits(text: &str, edits: &[Edit]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (index, len, new) in edits {
        let index = index.index(bytes.len() + 1);
        bytes.splice(index..bytes.len().min(index + len), new.bytes());
    }
    bytes
}

fn generate_format() -> impl Strategy<Value = Format> {
    let headerless = Format::Grid {
        header: None,
        packed: true,
    };
    select(vec![
        Format::default(),
        headerless,
        Format::Moves,
        Format::Count,
    ])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn batch_gives_the_best_presses_in_any_layout(file in generate_file(), read_len in 1..300usize) {
        let parser = Parser::new(ChunkedReader(file.text.as_bytes(), read_len), file.size);
        let expected = oracle::format_output(file.boards.iter().map(Board::find_best_solution));
        prop_assert_eq!(solve_in_library(parser, &Format::default()), (expected, None));
    }

    #[test]
    fn parser_is_deterministic_on_edited_judge_files(file in generate_file(), edits in generate_edits(), read_len in 1..3000usize) {
        assert_parsing_is_deterministic(Some(file.size), Symbols::DIGITS, &apply_edits(&file.text, &edits), read_len);
    }

    #[test]
    fn parser_is_deterministic_on_repeated_files_in_any_layout(
        (seed, repeat_count, symbols) in (any::<u64>(), 1..40usize, select(&["01", "01", "10", ".#", "○●"][..])),
        edits in generate_edits(),
        read_len in 1..3000usize,
    ) {
        let (file, _) = InputFile::create_random(&mut Random(seed));
        // Larger boards may take long to solve.
        prop_assume!(file.row_count.max(file.column_count) < 20);
        let symbols: Symbols = symbols.parse().unwrap();
        let mut text = file.format_text();
        if file.preamble == Preamble::None {
            text = text.chars().map(|c| c.to_digit(2).map_or(c, |bit| [symbols.off(), symbols.on()][bit as usize])).collect();
        }
        let text = text.repeat(repeat_count.min(1 + 5000 / text.len()));
        assert_parsing_is_deterministic(file.size_option(), symbols, &apply_edits(&text, &edits), read_len);
    }

    #[test]
    fn parser_and_check_are_deterministic_on_arbitrary_bytes(file in generate_file(), format in generate_format(), bytes: Vec<u8>) {
        assert_parsing_is_deterministic(None, Symbols::DIGITS, &bytes, 1);
        assert_verdict_is_deterministic(file.size, &format, file.text.as_bytes(), &bytes, 1);
    }

    #[test]
    fn check_accepts_only_undamaged_answers(
        (file, format, edits) in (generate_file(), generate_format(), generate_edits()),
        (terminator, read_len) in (select(&LINE_TERMINATORS[..]), 1..300usize),
    ) {
        let input = file.text.as_bytes();
        let right = solve_in_library(Parser::new(input, file.size), &format).0;
        let output = apply_edits(&right.replace('\n', terminator), &edits);
        let verdict = assert_verdict_is_deterministic(file.size, &format, input, &output, read_len);
        let normalize_spaces = |text: &str| text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        if edits.is_empty() {
            prop_assert_eq!(verdict, format!("Ok({})", file.boards.len()));
        } else if file.size == create_size(5, 6) && normalize_spaces(&String::from_utf8_lossy(&output)) != normalize_spaces(&right) {
            // There is only one right answer, though a final Ctrl-Z may follow it.
            prop_assert!(!verdict.starts_with("Ok") || output.contains(&0x1a), "{}", verdict);
        }
    }
}

/// In each text, other cell values in the last repeat change how a line is classified.
#[test]
fn fast_paths_do_not_repeat_a_decision_that_depends_on_cell_values() {
    let ten_boards = "1 1 0\n1 0 0\n0 0 0\n".repeat(10);
    for (size, symbols, period, last_period) in [
        (None, "01", "01 10\n".into(), "11 10\n".into()),
        (
            None,
            "01",
            format!("10\n{ten_boards}"),
            format!("01\n{ten_boards}"),
        ),
        (
            None,
            "01",
            "1 1 0\n1 0 0\n010\n\n".into(),
            "1 1 0\n1 0 0\n110\n\n".into(),
        ),
        (
            None,
            "01",
            "010\n1 0 0\n1 1 0\n\n".into(),
            "110\n1 0 0\n1 1 0\n\n".into(),
        ),
        (
            None,
            "01",
            "1 1\n1 0\nnext\n".into(),
            "1,,1\n1,1\nnext\n".into(),
        ),
        (None, "12", "1 1\n1 1\n\n".into(), "2 2\n1 1\n\n".into()),
        (
            Size::new(2, 2),
            "01",
            "1,,1,0,1\nnext\n".into(),
            "1,,1,1,1\nnext\n".into(),
        ),
    ] {
        let input = period.repeat(300) + &last_period + &period.repeat(30);
        assert_parsing_is_deterministic(size, symbols.parse().unwrap(), input.as_bytes(), 1000);
    }
}
