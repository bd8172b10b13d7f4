//! Invalid files: the position, the message and the hint. None gets an answer.

use crate::oracle::{self, Board, Random};
use crate::support::*;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

fn edit_sample(line_number: usize, text: &str) -> String {
    replace_line(SAMPLE_IN, line_number, text)
}

/// Asserts status 2, no output, and one line on standard error that starts with `message`.
fn assert_error_with(options: &str, input: &str, message: &str) {
    let is_one_line = predicate::function(|text: &str| text.lines().count() == 1);
    let args: Vec<&str> = options.split_whitespace().collect();
    run_lightsout(&args, input)
        .append_context("input", take_lines(input, 40))
        .code(2)
        .stdout("")
        .stderr(starts_with(format!("lightsout: <stdin>:{message}")).and(is_one_line));
}

fn assert_error(input: &str, message: &str) {
    assert_error_with("", input, message);
}

#[test]
fn error_names_the_first_wrong_cell() {
    assert_error_with(
        "--cells .#",
        "# # true\n",
        "1:5: expected '.' or '#', found 'true'",
    );
    for (line_number, text, message) in [
        (4, "0 0 1 2 0 1", "4:7: expected 0 or 1, found '2'"),
        (8, "1\u{3000}O 1 0 1 1", "8:3: expected 0 or 1, found 'O'"),
        (
            8,
            "/* é */ 1 0.5 1 0 1 1",
            "8:11: expected 0 or 1, found '0.5'",
        ),
        (8, "1 0 1e5 0 1 1", "8:5: expected 0 or 1, found '1e5'"),
        (7, "O10101", "7:1: expected 0 or 1, found 'O'"),
        (7, "Level 110101001", "7:1: expected 0 or 1, found 'Level'"),
        (1, "2 3 4", "1:1: expected 0 or 1, found '2'"),
        (1, "2]", "1:1: expected 0 or 1, found '2'"),
        (8, "101O11", "8:4: expected 0 or 1, found 'O'"),
        (7, "\x1a0", "7:1: expected 0 or 1, found '\\u{1a}0'"),
        (1, "-2", "1:1: expected 0 or 1, found '-2'"),
        (1, "02", "1:1: expected 0 or 1, found '02'"),
        (
            2,
            "board: 0 1 1 0 1 0",
            "2:1: expected 0 or 1, found 'board:'",
        ),
    ] {
        assert_error(&edit_sample(line_number, text), message);
    }
    assert_error(
        "first_level_of_the_game 110101001\n11\n10\n",
        "1:1: expected 0 or 1",
    );
    assert_error(
        &edit_sample(4, "201001").replace(' ', ""),
        "4: expected 0 or 1, found '2'",
    );
}

#[test]
fn error_names_the_first_row_of_the_wrong_length() {
    for (line_number, text, message) in [
        (2, "0 1 1 0 1", "2: expected a row of 6 cells, found 5"),
        (8, "1 0 1 0 1", "8: expected a row of 6 cells, found 5"),
        (6, "0 1 1 1 0 0 1", "6: expected a row of 6 cells, found 7"),
        (3, "100 1 1 1", "3: expected a row of 3 cells, found 1"),
        (3, "1 0; 0 1 1 1", "3: expected a row of 2 cells, found 4"),
    ] {
        assert_error(&edit_sample(line_number, text), message);
    }
    assert_error(
        &edit_sample(4, "10100").replace(' ', ""),
        "4: expected a row of 6 cells, found 5",
    );
    assert_error_with(
        "-s 2x3",
        "1 1\n1 0 0\n",
        "1: expected a row of 3 cells, found 2",
    );
    assert_error("2 3\n1 1\n1 0 0\n", "2: expected a row of 3 cells, found 2");
    assert_error(
        "2 3\n1 1 0 0\n1 0 0 0\n",
        "2: expected a row of 3 cells, found 4",
    );
}

#[test]
fn parser_rejects_rows_that_are_not_whole_boards() {
    let row_lost = edit_sample(3, "");
    let count_message = "expected 10 rows for the count 2 at size 5x6, found";
    assert_error(&row_lost, &format!("2: {count_message} 9 rows\n"));
    assert_error(
        &format!("Title\n{row_lost}end\n"),
        &format!("3: {count_message} 9 rows\n"),
    );
    assert_error(&row_lost[2..], "1: expected whole 5x6 boards, found 9 rows");
    assert_error(
        &edit_sample(3, "1 0 0 1 1 1\n1 0 0 1 1 1"),
        &format!("2: {count_message} 11 rows"),
    );
    assert_error(
        &format!("{SAMPLE_IN}{row_lost}"),
        &format!("13: {count_message} 9 rows"),
    );
    assert_error(
        "110\n101\n0,1,2\n001\n",
        "1: expected whole 3x3 boards, found 2",
    );
    let large = format!(
        "200000\n{}{}",
        &row_lost[2..],
        SAMPLE_IN[2..].repeat(99_999)
    );
    assert_error(
        &large,
        "2: expected 1000000 rows for the count 200000 at size 5x6, found 999999 rows\n",
    );
}

#[test]
fn error_says_if_the_line_above_too_few_rows_was_skipped() {
    let note = "; the line above the rows was skipped as text or a comment";
    for skipped in ["oops", "# 1 1 0 1 0", "// 0 1 1 0 1 0\n"] {
        let line = 2 + skipped.split('\n').count();
        assert_error(
            &edit_sample(2, skipped),
            &format!("{line}: expected 10 rows for the count 2 at size 5x6, found 9 rows{note}\n"),
        );
    }
    assert_error(
        "# 1\n1 0\n",
        &format!("2: expected rows that show one board size, found 1 row of 2 cells{note}"),
    );
    let below_label = SAMPLE_IN.replacen("2\n", "3\noops\n", 1);
    assert_error(
        &below_label,
        &format!("1: expected 3 boards for this count, found 2{note}\n"),
    );
    // These comments are not directly above the rows that fail.
    assert_error(
        "1 1\n// a\n1 0\n\n1 1 0\n1 0 0\n",
        "5: expected whole 3x3 boards, found 2 rows (",
    );
    assert_error(
        "1 1 0 // a\n1 0 0\n",
        "1: expected whole 3x3 boards, found 2 rows (",
    );
}

#[test]
fn parser_rejects_text_that_may_be_a_mistyped_row() {
    for text in [
        "O1O/l1l/O1O",
        "1 1 0 1 0 0 0 0 =",
        "11OO",
        "Ol1O",
        "O 1 O",
        "O,1,O",
        "row = 1 1 0",
        "Lv10",
        "abc1010101x",
        "#0101",
        "Map 101010101",
        "[[O,1,O],",
        "..1",
    ] {
        let rows = "1 1 0\n1 0 0\n0 0 0\n";
        assert_error(&format!("{text}\n{rows}"), "1:");
        assert_error(&format!("{rows}{text}\n"), "4:");
    }
}

#[test]
fn parser_rejects_touching_rows_of_two_widths_after_any_other_error() {
    let rows = "11\n10\n111\n101\n010\n";
    assert_error(rows, "3: expected a row of 2 cells, found 3\n");
    assert_error(&format!("{rows}\n7\n"), "7: expected 7 boards");
}

#[test]
fn parser_rejects_a_judge_file_that_is_cut_short() {
    assert_error("1\n0 1 1 0", "2: expected rows that show one board size");
    let packed_line = format!("1{}", "011010".repeat(5));
    assert_error(&packed_line, "1: expected rows that show one board size");
}

#[test]
fn parser_rejects_boards_with_their_own_answers() {
    let mut random = Random(18);
    for (side, board_count) in [(4, 1), (5, 3), (9, 2)] {
        let answers: Vec<Board> = (0..board_count)
            .map(|_| random.create_board(side, side))
            .collect();
        let format_board = |board: &Board| board.format_cells(" ", "\n") + "\n";
        let format_lights = |presses: &Board| format_board(&presses.compute_lights());
        for label in ["", "PUZZLE #1\n", "輸出\n", "Result:\n"] {
            let halves = answers.iter().map(format_lights).collect::<String>()
                + label
                + &answers.iter().map(format_board).collect::<String>();
            let alternating: String = answers
                .iter()
                .map(|presses| format_lights(presses) + label + &format_board(presses))
                .collect();
            for input in [format!("{side}x{side}\n{halves}"), halves, alternating] {
                assert_error(
                    &input,
                    "1: expected only boards, found boards and their own answers",
                );
            }
        }
    }
}

#[test]
fn parser_rejects_a_wrong_count() {
    assert_error(
        &edit_sample(1, "3"),
        "1: expected 3 boards for this count, found 2\n",
    );
    assert_error(
        &format!("{}{SAMPLE_IN}", edit_sample(1, "3")),
        "1: expected 3 boards",
    );
    assert_error(&edit_sample(1, "999999999"), "1: expected 999999999 boards");
    assert_error(
        &edit_sample(1, "10"),
        "1: expected 10 boards for this count, found 2\n",
    );
    assert_error("3 110 101 001", "1:1: expected 0 or 1, found '3'");
    for row_count in [299, 303] {
        let input = format!("100\n{}", "010\n".repeat(row_count));
        assert_error_with(
            "-s 3",
            &input,
            &format!("1: expected 300 rows for this count, found {row_count}"),
        );
    }
    let count_among_rows = format!("1\n110\n101\n001\n10\n{}5\n", "110\n101\n001\n".repeat(10));
    assert_error(&count_among_rows, "36: expected 5 boards");
    assert_error(
        &format!("11\n10\n\n{}", "1".repeat(31)),
        "4: expected rows that show one board size",
    );
    // The first board has no side, so the second number is a count.
    assert_error(
        "2\n110\n101\n001\n2\n1 1\n1 0\n",
        "1: expected 2 boards for this count, found 1",
    );
}

#[test]
fn parser_rejects_blank_lines_that_mark_another_height() {
    let format_blocks = |heights: &[usize]| {
        let blocks: Vec<String> = heights
            .iter()
            .map(|&height| "0 1 1 0 1 0\n".repeat(height))
            .collect();
        blocks.join("\n")
    };
    assert_error(
        &format_blocks(&[5, 4, 6]),
        "1: expected 5x6 boards, found a block of 4 rows",
    );
    assert_error(
        &format_blocks(&[vec![4; 99], vec![104]].concat()),
        "1: expected 5x6 boards, found a block of 4 rows",
    );
    assert_error(
        &format_blocks(&[4, 4, 2]),
        "1: expected 5x6 boards, found a block of 4 rows",
    );
    assert_error(
        "11\n10\n\n11\n10\n11\n10\n",
        "1: expected a blank line after each 2x2 board",
    );
    assert_error(
        "1 1\n\n1 0\n\n1 1\n\n1 0\n",
        "1: expected a blank line after each 2x2 board",
    );
}

#[test]
fn parser_rejects_text_below_the_data() {
    for (text, line_number) in [
        ("Sample Output", 12),
        ("ANSWER", 12),
        ("my_solutions:", 12),
        ("样例输出", 12),
        ("end\nend", 13),
        ("b = [[1]]", 12),
    ] {
        assert_error(
            &format!("{SAMPLE_IN}{text}\n"),
            &format!("{line_number}: expected a board, a count or a one-line label"),
        );
    }
    assert_error(
        &format!("{SAMPLE_IN}..\n"),
        "12:1: expected 0 or 1, found '..'",
    );
    assert_error("## 0 1\n11\n10\n", "1:1: expected 0 or 1, found '##'");
    assert_error("11\n10\n/* 0 1\n", "3: expected */");
}

#[test]
fn parser_rejects_malformed_arrays() {
    for (input, message) in [
        (
            "[[[1,1],[1,0]],\n ...,\n [[1,1],[1,0]]]",
            "2:2: expected 0 or 1, found '...'",
        ),
        (
            "[[1,1],\nnext\n[1,0]]",
            "2:1: expected 0 or 1, found 'next'",
        ),
        (
            "[[null, 1, 0],\n[1, 1, 0],\n[1, 0, 0]]",
            "1:3: expected 0 or 1, found 'null'",
        ),
        (
            r#"{"grid": [[1,1],[1,0]], "solution": [[1,0],[0,0]]}"#,
            "1:3: expected 0 or 1",
        ),
        (
            "a = [[1,1],[1,0]]; b = [[1,0],[0,0]]",
            "1:1: expected 0 or 1",
        ),
        ("[[1,1],\n[1]]", "2: expected a row of 2 cells, found 1"),
        ("[[1,1],[1,0]", "1: expected a closing bracket"),
        ("[[1,1],[1,0]] 1", "1: expected an opening bracket"),
        ("[]", "1: expected a list of only cells"),
        ("[1, [1, 1]]", "1: expected a list of only cells"),
        ("[[1, 1], 1]", "1: expected a list of only cells"),
        ("[[1, 1], [[1]]]", "1: expected a list of only cells"),
    ] {
        assert_error(input, message);
    }
}

#[test]
fn parser_rejects_empty_fields_in_place_of_cells() {
    assert_error("1;1;\n1;1;\n", "1: expected a cell in every field");
    let many_boards = "1,,0\n1,1\nnext\n".repeat(100) + "1,,1\n1,1\nnext\n";
    assert_error(
        &many_boards.repeat(2),
        "301: expected a cell in every field",
    );
    for input in [
        "1,,1\n,,\n1,,1\n",
        "1\t\t1\n1\t1\n",
        ",1,1\n,1,1\n",
        "\t1\t1\t\n1\t1\n",
        "1,1,\n1,1,\n,,\n",
        "\"1\",\"\",\"1\"\n1,1\n",
    ] {
        assert_error(
            input,
            "1: expected a cell in every field, found empty fields and no cell that is off\n",
        );
    }
    assert_error_with(
        "--cells .#",
        "#,,#\n#,#\n",
        "1: expected a cell in every field",
    );
}

#[test]
fn parser_rejects_invalid_size_lines() {
    assert_error(
        &edit_sample(1, "5 65"),
        "1: expected at most 64 rows and columns, and at least 1, found 5x65",
    );
    assert_error(
        "0 5\n",
        "1: expected at most 64 rows and columns, and at least 1, found 0x5",
    );
    assert_error(
        "2 2\n3 3\n110/101/001",
        "1: expected a 2x2 board below this size line",
    );
    assert_error(
        "11\n10\n2 2\n",
        "3: expected a 2x2 board below this size line",
    );
    assert_error_with(
        "-s 3",
        "2 2\n1 1\n1 0\n",
        "1: expected size 3x3, found a size line for 2x2 (for 2x2 boards, omit --size",
    );
}

#[test]
fn parser_rejects_an_input_past_a_limit() {
    assert_error(
        &"Title\n".repeat(101),
        "101: expected at most 100 title lines",
    );
    assert_error(&"[\n".repeat(65), "65: expected at most 64 nested brackets");
    assert_error(
        &edit_sample(1, "4294967298"),
        "1: expected at most 100000000 boards",
    );
    let large_board = format!("{}\n", "01".repeat(50)).repeat(100);
    assert_error(
        &large_board,
        "1: expected at most 64 rows and columns, and at least 1, found 100x100\n",
    );
}

#[test]
fn parser_rejects_an_input_with_no_board() {
    for input in ["", "Sample Input\n", "Sample Input\n0\n", "0 // none\n"] {
        assert_error(input, "1: expected a board, found the end");
    }
}

#[test]
fn error_says_if_the_boards_are_inside_a_comment() {
    for (input, line) in [
        (format!("/*\n{SAMPLE_IN}*/\n"), 3),
        (format!("/* {SAMPLE_IN}====*/\n"), 2),
        ("// 110/100/000\n".into(), 1),
        ("1\n# 1 1 0\n# 1 0 0\n# 0 1 0\n".into(), 2),
    ] {
        let message = "expected a board, found rows only inside a comment";
        assert_error(&input, &format!("{line}: {message}"));
    }
}

#[test]
fn parser_rejects_boards_side_by_side() {
    let rows: Vec<&str> = SAMPLE_IN.lines().skip(1).collect();
    let input: String = (0..5)
        .map(|row| format!("{}    {}\n", rows[row], rows[row + 5]))
        .collect();
    assert_error(&input, "1: expected whole 12x12 boards, found 5 rows");
    assert_error_with(
        "--size 5x6",
        &input,
        "1: expected a row of 6 cells, found 12",
    );
    assert_error(
        "1 1 1 0\n\n1 1 0 1 0 1 0 0 1\n",
        "1: expected rows that show one board size",
    );
}

#[test]
fn parser_asks_for_utf8_on_other_encodings() {
    let gbk_title = [&b"\xd1\xf9\xc0\xfd\n"[..], SAMPLE_IN.as_bytes()].concat();
    let without_mark = encode_utf16(SAMPLE_IN, u16::to_le_bytes)[2..].to_vec();
    for input in [gbk_title, without_mark] {
        run_lightsout(&[], input)
            .code(2)
            .stdout("")
            .stderr(contains(":1: ").and(contains("as UTF-8")));
    }
}

#[test]
fn coprocess_answers_only_the_whole_separated_lines_before_an_error() {
    let line = "1 1 0 1 0 0 0 0 0\n";
    for (input, answer_count) in [
        (format!("{line}\nnext\n{line}1 1 x 1\n"), 2),
        (format!("{line}\n1 {line}"), 1),
        (format!("{line}110100000\n{line}1 1 x 1\n"), 1),
        (format!("{line}[110, 100, 000]\n1 1 x 1\n"), 1),
        (format!("{line}1\n{line}1 1 x 1\n"), 1),
        (format!("{line}[[[1,1,0],[1,0,0],[0,0,0]],\n1 1 x 1\n"), 1),
        (format!("1 {line}1 1 x 1\n"), 0),
        (format!("3 3\n{line}1 1 x 1\n"), 0),
        ("1 1 0\n1 0 0\n0 0 0\n1 1 x 1\n".into(), 0),
    ] {
        run_lightsout(&["-s", "3", "-f", "moves"], input.clone())
            .append_context("input", input.clone())
            .code(2)
            .stdout("1 1,1\n".repeat(answer_count))
            .stderr(contains(format!(":{}:", input.lines().count())));
    }
}

#[test]
fn coprocess_boards_have_no_side_so_a_later_number_is_a_count() {
    run_lightsout(&["-s", "2", "-f", "count"], "1 1 1 0\n2\n1 1\n1 0\n")
        .code(2)
        .stdout("1\n")
        .stderr(contains(":2: expected 2 boards"));
}

/// Asserts that the input is rejected with `hint`, and that its first option gives `boards`.
fn assert_hint(input: &str, hint: &str, boards: &[Board]) {
    run_lightsout(&[], input)
        .code(2)
        .stdout("")
        .stderr(contains(format!("({hint})\n")));
    let words = hint[hint.find("--").unwrap()..].split([' ', ';']);
    let args: Vec<&str> = words.take(2).map(|word| word.trim_matches('\'')).collect();
    let expected = oracle::format_output(boards.iter().map(Board::find_best_solution));
    run_lightsout(&args, input).success().stdout(expected);
}

#[test]
fn hint_names_the_sizes_that_the_rows_show() {
    let mut random = Random(14);
    // The number and the size of the boards, their prefix, what separates them, and the hint.
    for (count, row_count, column_count, prefix, separator, hint) in [
        (1, 6, 6, "", "", "for one 6x6 board, pass --size 6x6"),
        (5, 6, 6, "", "\n", "for 5 boards of 6x6, pass --size 6x6"),
        (5, 6, 6, "5\n", "", "for 5 boards of 6x6, pass --size 6x6"),
        (3, 4, 7, "3\n", "", "for 3 boards of 4x7, pass --size 4x7"),
        (
            2,
            4,
            7,
            "2\n",
            "next\n",
            "for one 4x7 board, pass --size 4x7",
        ),
        (
            1,
            10,
            5,
            "",
            "",
            "for one 10x5 board, pass --size 10x5; for 2 boards of 5x5, pass --size 5x5",
        ),
        (
            1,
            20,
            30,
            "",
            "",
            "for one 20x30 board, pass --size 20x30; for 20 boards of 5x6, pass --size 5x6",
        ),
        (
            1,
            30,
            30,
            "",
            "",
            "for one 30x30 board, pass --size 30x30; for 30 boards of 5x6, pass --size 5x6",
        ),
        (
            1,
            25,
            25,
            "25\n",
            "",
            "for one 25x25 board, pass --size 25x25; for 25 boards of 5x5, pass --size 5x5",
        ),
    ] {
        let boards: Vec<Board> = (0..count)
            .map(|_| {
                random
                    .create_board(row_count, column_count)
                    .compute_lights()
            })
            .collect();
        let texts: Vec<String> = boards
            .iter()
            .map(|board| board.format_cells(" ", "\n"))
            .collect();
        assert_hint(&format!("{prefix}{}", texts.join(separator)), hint, &boards);
    }
}

#[test]
fn hint_names_flat_boards() {
    let mut random = Random(16);
    let judge = random.create_board(5, 6);
    let list = format!("[{}]", judge.format_cells(",", ","));
    assert_hint(&list, "for one 5x6 board, pass --size 5x6", &[judge]);
    let toy = random.create_board(5, 5).compute_lights();
    let lines = format!("{}\n", toy.format_cells("", "")).repeat(2);
    assert_hint(
        &format!("2\n{lines}"),
        "for 2 boards of 5x5, pass --size 5x5",
        &[toy.clone(), toy],
    );
    for (side, count) in [(2, 1), (3, 2), (4, 3)] {
        let boards: Vec<Board> = (0..count)
            .map(|_| random.create_board(side, side))
            .collect();
        let lines: Vec<String> = boards
            .iter()
            .map(|board| board.format_cells(" ", " "))
            .collect();
        run_lightsout(&[], lines.join("\n"))
            .code(2)
            .stderr(contains(format!("pass --size {side}x{side})\n")));
    }
    for width in [9, 25, 30] {
        let row = format!("[{}],", "0,".repeat(width));
        assert_error(
            &format!("[{}]", row.repeat(3)),
            "1: expected rows that show one board size",
        );
    }
}

#[test]
fn hint_names_both_orders_of_other_symbols() {
    let board = Board::parse(3, "010/111/010");
    for (title, off, on, hint) in [
        (
            "",
            "x",
            "o",
            "pass --cells xo if o is on, or --cells ox if x is on",
        ),
        (
            "Level one\n3\n",
            "w",
            "y",
            "pass --cells wy if y is on, or --cells yw if w is on",
        ),
        (
            "",
            ".",
            "#",
            "pass --cells '.#' if # is on, or --cells '#.' if . is on",
        ),
        (
            "",
            "○",
            "●",
            "pass --cells '○●' if ● is on, or --cells '●○' if ○ is on",
        ),
    ] {
        let rows = board
            .format_cells("", "\n")
            .replace('0', off)
            .replace('1', on);
        assert_hint(
            &format!("{title}{rows}"),
            hint,
            std::slice::from_ref(&board),
        );
    }
    assert_error(
        "...\n.#.\n...\n",
        "1: expected rows of 0 and 1, found '.' (for other symbols, pass --cells XY",
    );
    assert_hint(
        "0 # 0\n# # #\n0 # 0\n",
        "pass --cells '0#' if # is on, or --cells '#0' if 0 is on",
        &[board],
    );
    assert_error("1 1 x\n", "1:5: expected 0 or 1, found 'x'\n");
    assert_error("=-=\n0 1 x\n", "2:5: expected 0 or 1, found 'x'\n");
}
