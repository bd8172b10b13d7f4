//! The solver against the oracle.

use crate::oracle::{self, Board, Random};
use crate::support::*;
use lightsout::{Format, Goal, Parser, Solver};
use std::collections::HashMap;

fn create_solver(rows: usize, cols: usize, goal: Goal) -> Solver {
    Solver::new(create_size(rows, cols), goal)
}

fn solve_board(solver: &Solver, lights: &Board) -> Option<Board> {
    solver.solve(&to_grid(lights)).as_ref().map(to_board)
}

fn iter_shapes() -> impl Iterator<Item = (usize, usize)> {
    (1..=64).flat_map(|rows| (1..=64).map(move |cols| (rows, cols)))
}

/// Pressing is linear, so if each single light is put out, the XOR of those answers puts
/// out any board, and being onto, the map is one to one. The solver XORs one table entry
/// for each byte of the board: here every entry is checked, and then sums of them.
#[test]
fn solver_solves_all_5x6_boards_by_linearity() {
    let solver = create_solver(5, 6, Goal::Fewest);
    let board = |bits: usize| Board::from_fn(5, 6, |index| (bits >> index) & 1 == 1);
    let single = |index: usize| solve_board(&solver, &board(1 << index)).unwrap();
    let singles: Vec<Board> = (0..30).map(single).collect();
    for (index, presses) in singles.iter().enumerate() {
        assert_eq!(presses.compute_lights(), board(1 << index));
    }
    let mut random = Random(4);
    let entries = (0..4).flat_map(|byte| (0..256).map(move |value| value << (8 * byte)));
    for bits in entries.chain((0..10_000).map(|_| random.next_index(1 << 30))) {
        let pressed = |cell: usize| {
            let on_cells = (0..30).filter(|index| (bits >> index) & 1 == 1);
            on_cells.fold(false, |sum, index| sum ^ singles[index].cells[cell])
        };
        assert_eq!(
            solve_board(&solver, &board(bits)),
            Some(Board::from_fn(5, 6, pressed))
        );
    }
}

#[test]
fn solver_agrees_with_brute_force_up_to_16_cells() {
    for (rows, cols) in iter_shapes().filter(|(rows, cols)| rows * cols <= 16) {
        let board = |bits: usize| Board::from_fn(rows, cols, |index| (bits >> index) & 1 == 1);
        let mut boards: Vec<Board> = (0..1 << (rows * cols)).map(board).collect();
        // The best comes last, and so is the one that the map keeps.
        boards.sort_by_cached_key(|presses| {
            std::cmp::Reverse((presses.count_cells(), presses.clone()))
        });
        let best: HashMap<Vec<bool>, &Board> = boards
            .iter()
            .map(|p| (p.compute_lights().cells, p))
            .collect();
        let solver = create_solver(rows, cols, Goal::Fewest);
        for lights in &boards {
            assert_eq!(
                solve_board(&solver, lights).as_ref(),
                best.get(&lights.cells).copied()
            );
        }
    }
}

fn transpose_board(board: &Board) -> Board {
    let (rows, cols) = (board.count_rows(), board.column_count);
    Board::from_fn(cols, rows, |index| {
        board.cells[index % rows * cols + index / rows]
    })
}

fn mirror_board(board: &Board) -> Board {
    let cols = board.column_count;
    let mirror_image = |index: usize| index / cols * cols + (cols - 1 - index % cols);
    Board::from_fn(board.count_rows(), cols, |index| {
        board.cells[mirror_image(index)]
    })
}

#[test]
fn minimizer_agrees_with_gray_code_enumeration_on_every_shape() {
    let mut random = Random(5);
    let mut largest = 0;
    for (rows, cols) in iter_shapes() {
        let nullity = create_solver(rows, cols, Goal::Any).nullity();
        if !(1..=20).contains(&nullity) {
            continue;
        }
        largest = nullity.max(largest);
        let solver = create_solver(rows, cols, Goal::Fewest);
        let half = random.create_board(rows, cols);
        let mirror_image = mirror_board(&half);
        // Symmetric boards are full of ties.
        let symmetric = Board::from_fn(rows, cols, |index| {
            half.cells[index] != mirror_image.cells[index]
        });
        let all_on = Board::from_fn(rows, cols, |_| true);
        let sparse = Board::from_fn(rows, cols, |_| random.next_index(16) == 0);
        let random_lights = random.create_board(rows, cols);
        for lights in [
            half.compute_lights(),
            symmetric.compute_lights(),
            all_on,
            sparse.compute_lights(),
            random_lights,
        ] {
            assert_eq!(
                solve_board(&solver, &lights),
                lights.find_best_solution(),
                "{rows}x{cols}"
            );
        }
    }
    assert_eq!(largest, 20);
}

/// A search that stopped as soon as nothing could *win* would break some of these ties wrongly.
#[test]
fn minimizer_continues_while_a_solution_could_tie() {
    let mut random = Random(12);
    let solver = create_solver(19, 19, Goal::Fewest);
    let fold_index = |index: usize| index.min(18 - index);
    for _ in 0..500 {
        let quarter = random.create_board(10, 10);
        let image =
            |index: usize| quarter.cells[fold_index(index / 19) * 10 + fold_index(index % 19)];
        let lights = Board::from_fn(19, 19, image).compute_lights();
        assert_eq!(solve_board(&solver, &lights), lights.find_best_solution());
    }
}

#[test]
fn minimizer_agrees_with_enumeration_when_it_prunes_most_solutions() {
    let lights = Random(10).create_board(59, 59).compute_lights();
    let solver = create_solver(59, 59, Goal::Fewest);
    assert_eq!(solver.nullity(), 22);
    assert_eq!(solve_board(&solver, &lights), lights.find_best_solution());
}

/// At these sizes the oracle would take hours.
#[test]
fn minimizer_is_symmetric_at_the_largest_sizes() {
    let mut random = Random(11);
    for (rows, cols) in [(39, 39), (47, 63), (61, 61), (62, 64), (64, 64)] {
        let generating_presses = random.create_board(rows, cols);
        let lights = generating_presses.compute_lights();
        let fewest = [transpose_board(&lights), mirror_board(&lights), lights].map(|image| {
            let presses = solve_board(
                &create_solver(image.count_rows(), image.column_count, Goal::Fewest),
                &image,
            )
            .unwrap();
            assert_eq!(presses.compute_lights(), image);
            presses.count_cells()
        });
        assert_eq!(fewest, [fewest[0]; 3], "{rows}x{cols}");
        assert!(fewest[0] < generating_presses.count_cells());
    }
}

#[test]
fn solver_clears_a_board_of_every_shape() {
    let mut random = Random(6);
    for (rows, cols) in iter_shapes() {
        let presses = random.create_board(rows, cols);
        let lights = presses.compute_lights();
        assert_eq!(to_board(&to_grid(&presses).toggled()), lights);
        let any = create_solver(rows, cols, Goal::Any);
        assert_eq!(solve_board(&any, &lights).unwrap().compute_lights(), lights);
        if any.nullity() <= 20 {
            let fewest = solve_board(&create_solver(rows, cols, Goal::Fewest), &lights).unwrap();
            assert!(
                fewest.compute_lights() == lights && fewest.count_cells() <= presses.count_cells()
            );
        }
    }
}

#[test]
fn batch_parses_and_formats_every_width() {
    let mut random = Random(7);
    for (rows, cols) in iter_shapes().filter(|(rows, _)| [1, 2, 7, 64].contains(rows)) {
        if create_solver(rows, cols, Goal::Any).nullity() > 12 {
            continue;
        }
        let boards: Vec<Board> = (0..5)
            .map(|_| random.create_board(rows, cols).compute_lights())
            .collect();
        let best: Vec<Board> = boards
            .iter()
            .filter_map(Board::find_best_solution)
            .collect();
        let (input, size) = (oracle::format_input(&boards), create_size(rows, cols));
        let format_answers =
            |format| solve_in_library(Parser::new(input.as_bytes(), size), &format).0;
        assert_eq!(
            format_answers(Format::Moves),
            best.iter().map(oracle::format_moves).collect::<String>()
        );
        assert_eq!(
            format_answers(Format::default()),
            oracle::format_output(best.into_iter().map(Some))
        );
    }
}

#[test]
fn solver_finds_a_solution_or_an_obstacle() {
    let mut random = Random(8);
    for (rows, cols) in iter_shapes().step_by(3) {
        let (solver, lights) = (
            create_solver(rows, cols, Goal::Any),
            random.create_board(rows, cols),
        );
        let obstacle = solver.obstacle(&to_grid(&lights)).as_ref().map(to_board);
        assert_ne!(obstacle.is_some(), solve_board(&solver, &lights).is_some());
        if let Some(cells) = obstacle {
            let on_cells = Board::from_fn(rows, cols, |index| {
                cells.cells[index] && lights.cells[index]
            });
            assert_eq!(
                (
                    cells.compute_lights().count_cells(),
                    on_cells.count_cells() % 2
                ),
                (0, 1)
            );
        }
    }
}
