//! What `explain` draws. The manual's examples, which the tests run, show whole pages.

use crate::oracle::{self, Board, Random};
use crate::support::*;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn explain_draws_every_first_row_with_its_remaining_lights() {
    let mut random = Random(12);
    for (row_count, column_count, solutions) in [(5, 6, 1), (5, 5, 4), (4, 4, 16)] {
        let lights = random
            .create_board(row_count, column_count)
            .compute_lights();
        let page =
            get_stdout(run_lightsout(&["explain"], lights.format_cells(" ", "\n")).success());
        for choice in 0..1 << column_count {
            let presses = lights.chase_rows(choice).0;
            let toggled = presses.compute_lights();
            let last_row = (row_count - 1) * column_count..row_count * column_count;
            let is_on = |index: usize| lights.cells[index] != toggled.cells[index];
            let left: String = last_row
                .map(|index| if is_on(index) { '#' } else { '.' })
                .collect();
            let mark = if left.contains('#') { "" } else { " <" };
            let entry = format!(
                " {} {left}{mark}",
                &presses.format_cells("", "")[..column_count]
            );
            assert!(page.contains(&entry), "{entry}\n{page}");
        }
        assert_eq!(page.matches(". <").count(), solutions);
    }
}

#[test]
fn explain_describes_elimination_for_wide_boards() {
    run_lightsout(
        &["explain"],
        Random(13).create_board(7, 7).format_cells("", "\n"),
    )
    .success()
    .stdout(contains("Gaussian elimination").and(contains("<").not()));
}

#[test]
fn explain_proves_impossibility_and_continues() {
    run_lightsout(&["explain", "--size", "1x2"], "1 0\n1 1\n")
        .code(1)
        .stdout(contains("Board 1: IMPOSSIBLE").and(contains(" #  .    [#][.]\n")))
        .stdout(contains("Board 2: 1 press, the fewest of 2 solutions"));
}

#[test]
fn explain_fits_a_large_board_in_80_columns() {
    let input = oracle::format_input(&[Board::from_fn(15, 15, |_| true)]);
    let page = get_stdout(run_lightsout(&["explain", "--size", "15"], input).success());
    assert!(page.lines().all(|line| line.len() <= 80));
    let (_, last) = page.split_once("After row 15").unwrap();
    assert!(last.contains('.') && !last.contains('#'));
}

#[test]
fn explain_with_any_does_not_claim_fewest() {
    let input = oracle::format_input(&[Board::from_fn(5, 5, |_| true)]);
    run_lightsout(&["explain", "--size", "5", "--any"], input)
        .success()
        .stdout(contains("one of 4 solutions"));
}

#[test]
fn explain_colors_a_pipe_only_when_forced() {
    run_shell("CLICOLOR_FORCE=1 lightsout explain fixtures/sample.in")
        .success()
        .stdout(contains("\x1b["));
    run_shell("lightsout explain fixtures/sample.in")
        .success()
        .stdout(contains("\x1b").not());
}

#[test]
fn explain_prints_nothing_for_invalid_input() {
    run_lightsout(&["explain"], replace_line(SAMPLE_IN, 8, "1 x 1 0 1 1"))
        .code(2)
        .stdout("")
        .stderr(contains(":8:3: expected 0 or 1"));
}

#[test]
fn explain_board_option_counts_through_groups_and_sizes() {
    let input = format!("{SAMPLE_IN}1\n110\n100\n000\n");
    for (number, heading) in [
        ("1", "Board 1: 13 presses"),
        ("2", "Board 2: 15 presses"),
        ("3", "Board 3: 1 press"),
    ] {
        let page =
            get_stdout(run_lightsout(&["explain", "--board", number], input.clone()).success());
        assert!(page.starts_with(heading), "{page}");
        assert_eq!(page.matches("Board ").count(), 1);
    }
    run_lightsout(&["explain", "--board", "4"], input)
        .code(2)
        .stdout("")
        .stderr(contains("only 3 boards"));
    run_lightsout(&["explain", "--board", "0"], "")
        .code(2)
        .stderr(contains("--board"));
}
