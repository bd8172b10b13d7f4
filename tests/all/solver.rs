//! The solver against the oracle.

use crate::oracle::{self, Board, Random};
use crate::support::*;
use lightsout::{Format, Goal, Parser, Solver};
use std::collections::HashMap;

fn create_solver(row_count: usize, column_count: usize, goal: Goal) -> Solver {
    Solver::new(create_size(row_count, column_count), goal)
}

fn solve_board(solver: &Solver, lights: &Board) -> Option<Board> {
    solver.solve(&to_grid(lights)).as_ref().map(to_board)
}

fn all_shapes() -> impl Iterator<Item = (usize, usize)> {
    (1..=64).flat_map(|row_count| (1..=64).map(move |column_count| (row_count, column_count)))
}

/// Pressing is linear, so if each single light is put out, the XOR of those answers puts
/// out any board, and being onto, the map is one to one. The solver searches the single lights,
/// and later XORs one table entry for each byte: here sums are checked, and then every entry.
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
    for bits in (0..10_000)
        .map(|_| random.next_index(1 << 30))
        .chain(entries)
    {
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
    for (row_count, column_count) in
        all_shapes().filter(|(row_count, column_count)| row_count * column_count <= 16)
    {
        let board =
            |bits: usize| Board::from_fn(row_count, column_count, |index| (bits >> index) & 1 == 1);
        let mut boards: Vec<Board> = (0..1 << (row_count * column_count)).map(board).collect();
        // The best comes last, and so is the one that the map keeps.
        boards.sort_by_cached_key(|presses| {
            std::cmp::Reverse((presses.count_cells(), presses.clone()))
        });
        let best: HashMap<Vec<bool>, &Board> = boards
            .iter()
            .map(|p| (p.compute_lights().cells, p))
            .collect();
        let solver = create_solver(row_count, column_count, Goal::Fewest);
        for lights in &boards {
            assert_eq!(
                solve_board(&solver, lights).as_ref(),
                best.get(&lights.cells).copied()
            );
        }
    }
}

fn transpose_board(board: &Board) -> Board {
    let (row_count, column_count) = (board.row_count(), board.column_count);
    Board::from_fn(column_count, row_count, |index| {
        board.cells[index % row_count * column_count + index / row_count]
    })
}

fn mirror_board(board: &Board) -> Board {
    let column_count = board.column_count;
    let mirror_image = |index: usize| {
        index / column_count * column_count + (column_count - 1 - index % column_count)
    };
    Board::from_fn(board.row_count(), column_count, |index| {
        board.cells[mirror_image(index)]
    })
}

#[test]
fn minimizer_agrees_with_gray_code_enumeration_on_every_shape() {
    let mut random = Random(5);
    let mut largest = 0;
    for (row_count, column_count) in all_shapes() {
        let nullity = create_solver(row_count, column_count, Goal::Any).nullity();
        if !(1..=20).contains(&nullity) {
            continue;
        }
        largest = nullity.max(largest);
        let solver = create_solver(row_count, column_count, Goal::Fewest);
        let half = random.create_board(row_count, column_count);
        let mirror_image = mirror_board(&half);
        // Symmetric boards are full of ties.
        let symmetric = Board::from_fn(row_count, column_count, |index| {
            half.cells[index] != mirror_image.cells[index]
        });
        let all_on = Board::from_fn(row_count, column_count, |_| true);
        let sparse = Board::from_fn(row_count, column_count, |_| random.next_index(16) == 0);
        let random_lights = random.create_board(row_count, column_count);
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
                "{row_count}x{column_count}"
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
    for (row_count, column_count) in [(39, 39), (47, 63), (61, 61), (62, 64), (64, 64)] {
        let generating_presses = random.create_board(row_count, column_count);
        let lights = generating_presses.compute_lights();
        let fewest = [transpose_board(&lights), mirror_board(&lights), lights].map(|image| {
            let presses = solve_board(
                &create_solver(image.row_count(), image.column_count, Goal::Fewest),
                &image,
            )
            .unwrap();
            assert_eq!(presses.compute_lights(), image);
            presses.count_cells()
        });
        assert_eq!(fewest, [fewest[0]; 3], "{row_count}x{column_count}");
        assert!(fewest[0] < generating_presses.count_cells());
    }
}

#[test]
fn solver_clears_a_board_of_every_shape() {
    let mut random = Random(6);
    for (row_count, column_count) in all_shapes() {
        let presses = random.create_board(row_count, column_count);
        let lights = presses.compute_lights();
        assert_eq!(to_board(&to_grid(&presses).toggled()), lights);
        let any = create_solver(row_count, column_count, Goal::Any);
        assert_eq!(solve_board(&any, &lights).unwrap().compute_lights(), lights);
        if any.nullity() <= 20 {
            let fewest = solve_board(
                &create_solver(row_count, column_count, Goal::Fewest),
                &lights,
            )
            .unwrap();
            assert!(
                fewest.compute_lights() == lights && fewest.count_cells() <= presses.count_cells()
            );
        }
    }
}

#[test]
fn batch_parses_and_formats_every_width() {
    let mut random = Random(7);
    for (row_count, column_count) in
        all_shapes().filter(|(row_count, _)| [1, 2, 7, 64].contains(row_count))
    {
        if create_solver(row_count, column_count, Goal::Any).nullity() > 12 {
            continue;
        }
        let boards: Vec<Board> = (0..5)
            .map(|_| {
                random
                    .create_board(row_count, column_count)
                    .compute_lights()
            })
            .collect();
        let best: Vec<Board> = boards
            .iter()
            .filter_map(Board::find_best_solution)
            .collect();
        let (input, size) = (
            oracle::format_input(&boards),
            create_size(row_count, column_count),
        );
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
    for (row_count, column_count) in all_shapes().step_by(3) {
        let (solver, lights) = (
            create_solver(row_count, column_count, Goal::Any),
            random.create_board(row_count, column_count),
        );
        let obstacle = solver.obstacle(&to_grid(&lights)).as_ref().map(to_board);
        assert_ne!(obstacle.is_some(), solve_board(&solver, &lights).is_some());
        if let Some(cells) = obstacle {
            let on_cells = Board::from_fn(row_count, column_count, |index| {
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
