//! The plain file's boards written in other ways, and answered in other formats.

use crate::job::{Job, save_file};
use crate::oracle::{self, Board, Random};
use crate::plain_file::{BOARD_COUNT, PlainFile, format_judge_files};
use crate::table::print_time_per_byte;

pub fn run_benchmarks(plain_file: &PlainFile) {
    time_separators(plain_file);
    time_json(plain_file);
    time_groups(plain_file);
    time_formats(plain_file);
}

fn time_layout(name: &str, options: &str, input: impl AsRef<[u8]>, expected: &str) {
    save_file("other.in", input);
    let line = format!("lightsout {options} < other.in");
    print_time_per_byte(name, Job(&line).verify_output(expected), "other.in");
}

fn time_separators(plain_file: &PlainFile) {
    let (count, grids) = plain_file.input.split_once('\n').expect("a count");
    let expected = &plain_file.output;
    for (name, pattern, replacement) in [
        ("CRLF", "\n", "\r\n"),
        ("packed rows", " ", ""),
        ("commas", " ", ","),
        ("no-break spaces", " ", "\u{a0}"),
    ] {
        time_layout(
            name,
            "",
            format!("{count}\n{}", grids.replace(pattern, replacement)),
            expected,
        );
    }
    time_layout("a size line", "", format!("5 6\n{grids}"), expected);
    time_layout(
        "`--cells`",
        "--cells .#",
        grids.replace('0', ".").replace('1', "#"),
        expected,
    );

    let mut random = Random(2);
    let respace_line = |line: &str| {
        let indentation = random.choose_item(&["", " ", "  ", "\t"]);
        let spaces = random.choose_item(&[" ", "  ", "   "]);
        format!("{indentation}{}\n", line.replace(' ', spaces))
    };
    let respaced: String = plain_file.input.lines().map(respace_line).collect();
    time_layout(
        "spacing that changes from line to line",
        "",
        respaced,
        expected,
    );

    let units = "\u{feff}"
        .encode_utf16()
        .chain(plain_file.input.encode_utf16());
    let utf16: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
    time_layout("UTF-16", "", utf16, expected);
}

fn time_json(plain_file: &PlainFile) {
    let format_list = |presses: &Board| {
        let rows = presses.compute_lights().format_cells(",", "],[");
        format!("[[{}]", rows.trim_end_matches([',', '[']))
    };
    let lists: Vec<String> = plain_file.presses.iter().map(format_list).collect();
    let json = format!("[\n{}\n]\n", lists.join(",\n"));
    time_layout("JSON, a board to a line", "", json, &plain_file.output);

    // These two take the general parser, so they get fewer boards.
    let lists = &lists[..BOARD_COUNT / 10];
    let (_, expected) = format_judge_files(&plain_file.presses[..lists.len()]);
    let long_lines: String = lists
        .chunks(10_000)
        .map(|line| line.join(",") + "\n")
        .collect();
    time_layout("JSON, 10,000 boards to a line", "", long_lines, &expected);
    let booleans = lists.join("\n").replace('0', "false").replace('1', "true");
    time_layout("JSON with `true` and `false`", "", booleans, &expected);
}

fn time_groups(plain_file: &PlainFile) {
    for (name, group_len) in [
        ("groups of 1 board", 1),
        ("groups of 10 boards", 10),
        ("groups of 20 boards", 20),
    ] {
        let (input, expected): (String, String) = plain_file
            .presses
            .chunks(group_len)
            .map(format_judge_files)
            .unzip();
        time_layout(name, "", input, &expected);
    }
}

fn time_formats(plain_file: &PlainFile) {
    let format_count = |presses: &Board| format!("{}\n", presses.count_cells());
    for (format, expected) in [
        ("case", plain_file.output.replace("PUZZLE #", "case ")),
        (
            "moves",
            plain_file
                .presses
                .iter()
                .map(oracle::format_moves)
                .collect(),
        ),
        (
            "count",
            plain_file.presses.iter().map(format_count).collect(),
        ),
    ] {
        let line = format!("lightsout --format {format} < plain.in");
        print_time_per_byte(
            &format!("`--format {format}`"),
            Job(&line).verify_output(&expected),
            "plain.in",
        );
    }
}
