//! Valid files, as people save and paste them.

use crate::oracle::{self, Board, Random};
use crate::support::*;

/// Asserts the boards that the program parses, each written as rows between slashes.
fn assert_boards(options: &str, input: &str, expected: &[&str]) {
    let format_line = |text: &&str| {
        let column_count = text.find('/').unwrap_or(text.len());
        let solution = Board::parse(column_count, text).find_best_solution();
        solution.map_or("none\n".into(), |presses| oracle::format_moves(&presses))
    };
    let mut args = vec!["-f", "moves", "--impossible", "none"];
    args.extend(options.split_whitespace());
    run_lightsout(&args, input)
        .append_context("input", input.to_owned())
        .success()
        .stdout(expected.iter().map(format_line).collect::<String>());
}

const TWO: &str = "11/10";
const THREE: &str = "110/101/001";
const JUDGE: &str = "011010/100111/001001/100101/011100";

#[test]
fn parser_gives_the_sample_answers_for_every_way_of_saving_it() {
    let sample = SAMPLE_IN;
    let uncounted = &sample[2..];
    let lists: Vec<String> = uncounted
        .lines()
        .map(|row| format!("[{}]", row.replace(' ', ", ")))
        .collect();
    let texts = [
        sample.replace('\n', "\r\n"),
        sample.replace('\n', "\r"),
        sample.replace('\n', "\r\r\n"),
        sample.replace('\n', " \t\n\n"),
        sample.trim_end().into(),
        sample.replace(' ', "\t"),
        sample.replace(' ', "\u{a0}"),
        sample.replace(' ', "\u{200b}"),
        sample.replace(' ', ";"),
        sample.replace(' ', "，"),
        sample.replace(' ', ""),
        sample
            .replace('0', "０")
            .replace('1', "１")
            .replace('2', "２")
            .replace(' ', "\u{3000}"),
        sample.replace('\n', " "),
        sample.replace(' ', "").replace('\n', " "),
        replace_line(sample, 1, "2,,,,,").replace(' ', ","),
        replace_line(sample, 3, "100111"),
        replace_line(sample, 3, "\n1 0 0 1 1 1"),
        format!("5 6\n{uncounted}"),
        format!("2\n5x6\n{uncounted}"),
        format!("\u{feff}{sample}"),
        format!("{sample}\x1a"),
        format!("{}\x1a", sample.trim_end()),
        format!("{sample}\x1a\r\n"),
        format!("{}\x1a\x1a", sample.trim_end()),
        format!("{sample}0\n"),
        format!("{sample}end\n"),
        format!("0\n{sample}"),
        format!("POJ 1222\nSample Input 1\n\n{sample}"),
        format!("样例输入\n{sample}"),
        format!("{}{sample}", "Title\n".repeat(100)),
        uncounted.into(),
        uncounted.replace(' ', ""),
        uncounted.replace('\n', " "),
        lists.join("\n"),
        format!("{{{uncounted}}}"),
        replace_line(sample, 4, "\n0 0 1 0 0 1").replacen("0 1 1 0 1 0\n", "0 1 1 0 1 0\n\n", 1),
        format!("[{}]\n[{}]", lists[..5].join(", "), lists[5..].join(",\n ")),
    ];
    let encoded = [
        encode_utf16(&texts[0], u16::to_le_bytes),
        encode_utf16(sample, u16::to_be_bytes),
    ];
    for input in texts.into_iter().map(String::into_bytes).chain(encoded) {
        let context = String::from_utf8_lossy(&input).into_owned();
        run_lightsout(&[], input)
            .append_context("input", context)
            .success()
            .stdout(SAMPLE_OUT)
            .stderr("");
    }
}

#[test]
fn parser_infers_square_sizes() {
    for input in [
        "110\n101\n001\n",
        "110/101/001",
        "110101001",
        "1 1 0 1 0 1 0 0 1",
        "1 1 0; 1 0 1; 0 0 1",
        "1;1;0\n1;0;1\n0;0;1",
        "3\n110\n101\n001\n",
    ] {
        assert_boards("", input, &[THREE]);
    }
    assert_boards("", "2\n110\n101\n001\n110\n101\n001\n", &[THREE, THREE]);
    assert_boards(
        "",
        "110\n101\n001\n\n11\n10\n\n11\n10\n",
        &[THREE, TWO, TWO],
    );
    assert_boards("", "11\n\n10\n\n\n11\n\n10\n", &[TWO, TWO]);
    assert_boards("", "1 1 0\n1 0 1\n0 0 1\n\n0 1\n1 1\n", &[THREE, "01/11"]);
}

#[test]
fn parser_reads_flat_judge_boards() {
    let flat = JUDGE.replace('/', "");
    assert_boards("", &flat, &[JUDGE]);
    assert_boards("", &format!("1 {flat}"), &[JUDGE]);
    assert_boards("", &format!("2\n{flat}\n{flat}\n"), &[JUDGE, JUDGE]);
    assert_boards(
        "",
        &format!("30\n5 6\n{}", format!("{flat}\n").repeat(30)),
        &[JUDGE; 30],
    );
    assert_boards("-s 3", "1 1 1 0 1 0 1 0 0 1", &[THREE]);
    assert_boards("-s 2", "1110\n\n1110\n", &[TWO, TWO]);
    assert_boards("-s 2", "1110\nnext\n1110\n", &[TWO, TWO]);
    assert_boards(
        "-s 1x2",
        &format!("10\n\n{}", "[[1, 1]]\n".repeat(10)),
        &["11"; 10],
    );
    assert_boards("-s 2", "11 10\n", &[TWO]);
    assert_boards("-s 2x3", "110 101\n", &["110/101"]);
    assert_boards("", "11/10\n", &[TWO]);
}

#[test]
fn parser_applies_size_lines_and_sides() {
    for size_line in ["2 4", "2x4", " 2 × 4 ", "2,4", "2 4 # rows, columns"] {
        assert_boards(
            "",
            &format!("{size_line}\n1100\n1000\n1100\n1000\n"),
            &["1100/1000"; 2],
        );
    }
    assert_boards(
        "",
        "1 3\n1 1 0\n3 1\n1\n1\n0\n2 2\n1 1 1 0\n",
        &["110", "1/1/0", TWO],
    );
    assert_boards("", "1 1\n1\n", &["1"]);
    assert_boards("", "1 1\n0\n", &["0"]);
    assert_boards("", "1x1\n0\n", &["0"]);
    assert_boards("--cells x1", "1x1\n111\nxx1\n", &["101/111/001"]);
    assert_boards("-s 2x1", "1\n1\n0\n", &["1/0"]);
    let six = format!("{JUDGE}/000001");
    let input = format!(
        "3\n2\n11\n10\n6\n{}\n3\n110\n101\n001\n",
        six.replace('/', "\n")
    );
    assert_boards("", &input, &[TWO, &six, THREE]);
}

#[test]
fn parser_prefers_a_count_to_a_side_where_the_input_requires_it() {
    assert_boards("", "2\n1 1\n1 0\nnext\n1 1\n1 0\n", &[TWO, TWO]);
    assert_boards("-s 1x2", "2\n1 1\n1 0\n", &["11", "10"]);
}

#[test]
fn parser_takes_a_number_that_looks_like_a_row_by_its_position() {
    let ten_boards = "1 1\n".repeat(10);
    assert_boards("-s 1x2", &format!("10\n1x2\n{ten_boards}"), &["11"; 10]);
    assert_boards("", &format!("10\n\n1x2\n{ten_boards}"), &["11"; 10]);

    let packed_rows = format!("10\n{}", "10\n".repeat(12));
    assert_boards("", &format!("1x2\n{packed_rows}"), &["10"; 13]);
    assert_boards("-s 1", &packed_rows, &["1", "0"].repeat(13));
}

#[test]
fn parser_reads_sides_and_counts_above_large_squares() {
    let mut random = Random(17);
    for (prefix, side, repeat_count) in [("10\n", 10, 2), ("1\n", 25, 1), ("1\n25\n", 25, 1)] {
        let text = random.create_board(side, side).format_cells("", "/");
        let input = format!("{prefix}{}", text.replace('/', "\n")).repeat(repeat_count);
        assert_boards("", &input, &vec![text.as_str(); repeat_count]);
    }
}

#[test]
fn parser_splits_each_of_many_equal_sections_by_its_own_cells_and_gaps() {
    let counted = format!("10\n{}next\n", "11\n10\n".repeat(10));
    assert_boards("", &counted.repeat(100), &[TWO; 1000]);
    let separated = "1 1\n1 0\n\n1 1\n1 0\nnext\n".repeat(100) + "110\n101\n001\n\n110\n101\n001\n";
    assert_boards("", &separated, &[vec![TWO; 200], vec![THREE; 2]].concat());
}

#[test]
fn parser_reads_boards_in_source_code() {
    for input in [
        "b = np.array([[1, 1, 0],\n  [1, 0, 1],\n  [0, 0, 1]])\n",
        "np.array([1, 1, 0, 1, 0, 1, 0, 0, 1])",
        "[[1. 1. 0.]\n [1. 0. 1.]\n [0. 0. 1.]]\n",
        "int on[3][3] = {{1,1,0},{1,0,1},{0,0,1}};\n",
        "int on[3][3] =\n{{1,1,0},{1,0,1},{0,0,1}};\n",
        "static int on[3][3]\n{{1,1,0},{1,0,1},{0,0,1}};\n",
        "int[][] on = new int[][] {{1,1,0},{1,0,1},{0,0,1}};\n",
        "int on[] = {1,1,0,\n1,0,1,\n0,0,1};\n",
        "{\n\"board\": [[true, true, false], [TRUE, False, true], [false, false, true]]\n}",
        "[1,\n1,\n0,\n1,\n0,\n1,\n0,\n0,\n1]",
        "int on[1][3][3] = {{1,1,0},{1,0,1},{0,0,1}};",
        "boards[1]\n110\n101\n001\n",
        "level(1)\n110\n101\n001\n",
        "{\ntitle\n110\n101\n001\n",
        "A = [1 1 0; 1 0 1; 0 0 1];",
        "b1 = 1 1 0 1 0 1 0 0 1",
        "board(1, 1, 0, 1, 0, 1, 0, 0, 1)",
        "rows = [\"110\", \"101\", \"001\"]",
        "1.000e+00,1e0,0.0\n1,0,1\n0,0,1\n",
        "```text\n| 1 | 1 | 0 |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 0 | 1 |\n```\n",
        "0,1,2\n1,1,0\n1,0,1\n0,0,1\n",
        "1,2,3\n1,1,0\n1,0,1\n0,0,1\n",
    ] {
        assert_boards("", input, &[THREE]);
    }
}

#[test]
fn parser_takes_the_shape_of_an_array() {
    assert_boards("", "[[1],[0]]", &["1/0"]);
    assert_boards("", "[[0]]", &["0"]);
    assert_boards("", "[[1,1,0,0],[1,0,0,0]]", &["1100/1000"]);
    assert_boards(
        "",
        "[[[1,1],[1,0]], [[1,1,0],[1,0,1],[0,0,1]]]",
        &[TWO, THREE],
    );
    let tall = format!("{JUDGE}/{JUDGE}");
    let array = format!("[[{}]]", tall.replace('/', "],["));
    assert_boards("", &array, &[&tall]);
    assert_boards("-s 5x6", &array, &[JUDGE, JUDGE]);
    assert_boards(
        "",
        &format!("[{}]", "[[1,1],[1,0]],".repeat(100_000)),
        &[TWO; 100_000],
    );
}

#[test]
fn parser_skips_comments_even_if_they_hold_a_board() {
    for input in [
        "[\n// [[0,1],[1,1]],\n[[1,1],[1,0]], // last\n]",
        "[ /* [[0,1],\n[1,1]], */ [[1,1],[1,0]] ]",
        "# 0 1\n1 1 # first\n1 0\n#\t1 1\n",
    ] {
        assert_boards("", input, &[TWO]);
    }
}

#[test]
fn parser_skips_one_label_between_boards() {
    for label in [
        "Level 2",
        "#3",
        "#100",
        "case1:",
        "Case #100000",
        "Level 10000",
        "case100000:",
        "第二关",
        "Map 1000",
        "Lv 10000",
        "Map1000",
        "第100关",
        "关",
        "a",
        "Q10",
        "Resolution",
        "unexpected",
        "-----\nNext\n─────",
    ] {
        assert_boards(
            "",
            &format!("11\n10\n{label}\n110\n101\n001\n{label}\n"),
            &[TWO, THREE],
        );
    }
}

#[test]
fn parser_reads_other_symbols() {
    for (cells, input) in [
        (".#", "# # .\n# . #\n. . #\n"),
        (".*", "**./*.*/..*\n"),
        ("-x", "Puzzle\n1\nx x -\nx - x\n- - x\n"),
        ("⬛🟨", "🟨🟨⬛\n🟨⬛🟨\n⬛⬛🟨\n"),
        ("10", "001\n010\n110\n"),
        ("12", "2 2 1\n2 1 2\n1 1 2\n"),
    ] {
        assert_boards(&format!("--cells {cells}"), input, &[THREE]);
    }
}

#[test]
fn parser_accepts_empty_fields_beside_cells_that_are_off() {
    assert_boards("", ",1,1,\n,1,0,\n", &[TWO]);
    assert_boards("", "1 1;\n1 1;\n", &["11/11"]);
}

#[test]
fn parser_accepts_trailing_delimiters_under_a_stated_size() {
    for row in ["1,1,\n", "1;1;\n", "1, 1, ,\n"] {
        assert_boards("-s 2", &row.repeat(2), &["11/11"]);
        assert_boards("", &format!("2 2\n{row}{row}"), &["11/11"]);
    }
}

#[test]
fn parser_accepts_any_number_of_whole_boards_on_each_line_under_a_stated_size() {
    let lines = "1 1 1 0\n1 1 1 0 1 1 1 0\n1 1 1 0\n1 1\n1 0\n";
    for prefix in ["", "5\n"] {
        assert_boards("-s 2", &format!("{prefix}{lines}"), &[TWO; 5]);
    }
    assert_boards("", &format!("2x2\n{lines}"), &[TWO; 5]);
}

#[test]
fn parser_solves_a_board_and_its_answer_unless_they_look_like_a_sample() {
    let answer = "101001/110101/001011/100100/010000";
    let pair = format!("{JUDGE}/{answer}/").replace('/', "\n");
    assert_boards("", &format!("2\n{pair}"), &[JUDGE, answer]);
    assert_boards("-s 5x6", &pair, &[JUDGE, answer]);
    let rows = JUDGE.replace('/', "\n") + "\n";
    assert_boards("", &format!("{pair}{rows}"), &[JUDGE, answer, JUDGE]);
    assert_boards(
        "",
        &format!("{pair}{rows}{rows}"),
        &[JUDGE, answer, JUDGE, JUDGE],
    );
    // A small board, or one that is its own answer, may pair off by chance.
    assert_boards(
        "",
        "110/100/000\n100/000/000",
        &["110/100/000", "100/000/000"],
    );
    let all_off = ["000000"; 5].join("/");
    assert_boards("", &"000000\n".repeat(10), &[&all_off, &all_off]);
}

#[test]
fn parser_accepts_the_count_zero_alone() {
    for input in ["0", "\u{feff}0\r\n\r\n0,,\n\x1a"] {
        assert_boards("", input, &[]);
    }
}

#[test]
fn parser_distinguishes_a_count_from_a_packed_row() {
    let mut random = Random(3);
    let presses: Vec<Board> = (0..100_000).map(|_| random.create_board(5, 6)).collect();
    let format_boards = |board_count: usize, separator| -> String {
        let lights = presses[..board_count].iter().map(Board::compute_lights);
        lights
            .map(|board| board.format_cells(separator, "\n"))
            .collect()
    };
    let output = oracle::format_output(presses.iter().cloned().map(Some));
    for (separator, count_terminator, repeat_count) in
        [(" ", "\n", 2), ("", "\n", 1), ("", "\n\n", 1)]
    {
        let counted = format!(
            "100000{count_terminator}{}",
            format_boards(100_000, separator)
        );
        run_lightsout(&[], counted.repeat(repeat_count) + SAMPLE_IN)
            .success()
            .stdout(output.repeat(repeat_count) + SAMPLE_OUT);
    }
    let first = Board::parse(6, "100000 011010 000000 111111 000001");
    for board_count in [0, 99_998] {
        let rest = presses[..board_count].iter().cloned().map(Some);
        let output = oracle::format_output([first.find_best_solution()].into_iter().chain(rest));
        run_lightsout(
            &[],
            first.format_cells("", "\n") + &format_boards(board_count, ""),
        )
        .success()
        .stdout(output);
    }
    assert_boards("", &format!("10\n{}", "11\n10\n\n".repeat(10)), &[TWO; 10]);
    assert_boards(
        "",
        &format!("1\n1 1\n1 0\n100\n{}", "110\n101\n001\n".repeat(100)),
        &[vec![TWO], vec![THREE; 100]].concat(),
    );
    assert_boards(
        "",
        &format!("10\n{}", "110\n101\n001\n".repeat(10)).repeat(2),
        &[THREE; 20],
    );
}

#[test]
fn coprocess_numbering_continues_into_the_buffered_input() {
    run_lightsout(
        &["-s", "1x2", "--header", "{}", "--packed"],
        "1 1\n0 0\n00\n1\n0 0\n",
    )
    .success()
    .stdout("1\n01\n2\n00\n3\n00\n1\n00\n");
}
