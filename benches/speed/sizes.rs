//! Sizes other than 5x6.

use crate::job::{Job, save_file};
use crate::oracle::{self, Board, Random};
use crate::plain_file::PlainFile;
use crate::table::{format_milliseconds, measure_job, print_time_per_board, print_time_per_byte};

const FILE_CELL_COUNT: usize = 100_000_000;
/// For the sizes that are bound by the search rather than by the text.
const SLOW_BOARD_COUNT: usize = 10_000;

pub fn time_many_boards(_: &PlainFile) {
    let mut random = Random(3);
    let mut create_solvable = |side, count| -> Vec<Board> {
        (0..count)
            .map(|_| random.create_board(side, side).compute_lights())
            .collect()
    };
    // The oracle is slow, so each file repeats itself, too seldom for a processor to learn.
    for (side, distinct_count) in [
        (5, 100_000),
        (6, 100_000),
        (7, 100_000),
        (9, 100_000),
        (10, 100_000),
        (15, 20_000),
        (63, 1000),
    ] {
        let line = save_boards(
            &create_solvable(side, distinct_count),
            FILE_CELL_COUNT / (side * side),
        );
        print_time_per_byte(&format!("{side}x{side}"), Job(&line), "other.in");
    }
    for (side, distinct_count) in [(19, 1000), (30, 200)] {
        let line = save_boards(&create_solvable(side, distinct_count), SLOW_BOARD_COUNT);
        print_time_per_board(&format!("{side}x{side}"), Job(&line), SLOW_BOARD_COUNT);
    }
    let boards: Vec<Board> = (0..100_000).map(|_| random.create_board(5, 5)).collect();
    let line = save_boards(&boards, FILE_CELL_COUNT / 25);
    print_time_per_byte("5x5, most impossible", Job(&line), "other.in");
}

/// Saves `board_count` boards that cycle through `distinct_boards`, and returns the verified
/// command that solves them.
fn save_boards(distinct_boards: &[Board], board_count: usize) -> String {
    let answers: Vec<Option<Board>> = distinct_boards
        .iter()
        .map(Board::find_best_solution)
        .collect();
    let boards: Vec<Board> = distinct_boards
        .iter()
        .cloned()
        .cycle()
        .take(board_count)
        .collect();
    save_file("other.in", oracle::format_input(&boards));
    let line = format!("lightsout --size {} < other.in", boards[0].column_count);
    Job(&line).verify_output(&oracle::format_output(
        answers.into_iter().cycle().take(board_count),
    ));
    line
}

/// One board in each run.
pub fn time_largest_searches(_: &PlainFile) {
    let mut random = Random(4);
    let mut create_solvable = |row_count, column_count| {
        random
            .create_board(row_count, column_count)
            .compute_lights()
    };
    let ties = include_str!("../../fixtures/ties-47x63.txt");
    let all_on = Board::from_fn(64, 64, |_| true);
    for (name, lights) in [
        ("64x64, all on", all_on.clone()),
        ("random 64x64", create_solvable(64, 64)),
        ("random 39x39", create_solvable(39, 39)),
        ("random 62x64", create_solvable(62, 64)),
        ("random 61x61", create_solvable(61, 61)),
        ("47x63, nearly all ties", Board::parse(63, ties)),
    ] {
        save_file("other.in", lights.format_cells(" ", "\n"));
        let line = format!(
            "lightsout --format grid --size {}x{} < other.in",
            lights.row_count(),
            lights.column_count
        );
        let presses = Board::parse(lights.column_count, &Job(&line).read_output());
        assert!(presses.compute_lights() == lights, "{name}");
        // The oracle enumerates 2^28 solutions for this board, and would take hours for 61x61.
        assert!(lights != all_on || Some(presses) == lights.find_best_solution());
        let (seconds, _, column) = measure_job(Job(&line), &|| 0.0);
        println!("| {name} | {} |{column}", format_milliseconds(seconds));
    }
}
