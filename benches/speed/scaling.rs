//! Layouts with text between the boards, through each interface, at two sizes.

use crate::interfaces::{PIPE_SCRIPT, solve_in_library};
use crate::job::{Job, measure_medians, save_file, time_call};
use crate::oracle::{self, Board, Random};
use crate::plain_file::PlainFile;
use crate::table::format_rounded;
use lightsout::Size;
use std::io;

const BOARD_COUNTS: [usize; 2] = [100_000, 1_000_000];

/// Formats the board that has a number.
type BoardFormatter = fn(usize, &Board) -> String;

pub fn run_benchmarks(plain_file: &PlainFile) {
    save_file("pipe.sh", PIPE_SCRIPT);
    let judge_presses = &plain_file.presses[..BOARD_COUNTS[1]];
    // A 3x3 board has one solution, as a 5x6 one does.
    let mut random = Random(6);
    let mut mixed_presses = judge_presses.to_vec();
    mixed_presses
        .iter_mut()
        .step_by(2)
        .for_each(|board| *board = random.create_board(3, 3));

    let format_sized: BoardFormatter = |_, lights| {
        format!(
            "{} {}\n{}",
            lights.row_count(),
            lights.column_count,
            lights.format_cells(" ", "\n")
        )
    };
    let layouts: [(&str, Option<Size>, &[Board], BoardFormatter); 5] = [
        (
            "a numbered label above each board",
            None,
            judge_presses,
            |number, lights| format!("Level {number}\n{}", lights.format_cells(" ", "\n")),
        ),
        (
            "a numbered comment above each board",
            None,
            judge_presses,
            |number, lights| format!("# level {number}\n{}", lights.format_cells(" ", "\n")),
        ),
        (
            "a size line above each board",
            None,
            judge_presses,
            format_sized,
        ),
        ("alternating sizes", None, &mixed_presses, format_sized),
        (
            "the coprocess's layout",
            Some(Size::JUDGE),
            judge_presses,
            |_, lights| lights.format_cells(" ", " ") + "\n",
        ),
    ];
    for (name, size, presses, layout) in layouts {
        let [small, large] =
            BOARD_COUNTS.map(|board_count| time_interfaces(size, &presses[..board_count], layout));
        let columns: Vec<String> = small
            .iter()
            .zip(large)
            .map(|(small, large)| format!("{small}, {large}"))
            .collect();
        println!("| {name} | {} |", columns.join(" | "));
    }
}

/// The nanoseconds for each board through a file, a pipe and the library.
fn time_interfaces(size: Option<Size>, presses: &[Board], layout: BoardFormatter) -> [String; 3] {
    let input: String = (1..)
        .zip(presses)
        .map(|(number, board)| layout(number, &board.compute_lights()))
        .collect();
    let expected = oracle::format_output(presses.iter().cloned().map(Some));
    save_file("other.in", &input);
    let option = size.map_or(String::new(), |size| format!("--size {size}"));
    let file_line = format!("lightsout {option} other.in");
    let pipe_line = format!("sh pipe.sh other.in lightsout {option}");
    let [file_job, pipe_job] =
        [&file_line, &pipe_line].map(|line| Job(line).verify_output(&expected));
    let mut output = Vec::new();
    solve_in_library(&input, size, &mut output);
    assert!(output == expected.as_bytes());

    let time_library = || time_call(|| solve_in_library(&input, size, &mut io::sink()));
    measure_medians([
        &|| file_job.time_run(),
        &|| pipe_job.time_run(),
        &time_library,
    ])
    .map(|seconds| format_rounded(1e9 * seconds / presses.len() as f64))
}
