//! The text and the drawings that explain one board.

use crate::cli::drawing::{COMPACT_STYLE, CellStyle, Drawing, Page};
use lightsout::{Goal, Grid, Solver, chase};

/// Up to this many columns, every first row is drawn.
const MAX_ENUMERATED_COLUMNS: usize = 6;

/// `presses` is the solver's answer to `lights`.
pub fn render_explanation(
    page: &mut Page,
    solver: &Solver,
    number: u64,
    lights: &Grid,
    presses: Option<&Grid>,
) {
    page.add_heading(&format!(
        "Board {number}: {}",
        format_summary(solver, presses)
    ));
    render_search(page, lights);
    page.add_blank_line();
    match presses {
        Some(presses) => render_chase(page, solver, lights, presses),
        None => render_proof(page, solver, lights),
    }
}

fn format_summary(solver: &Solver, presses: Option<&Grid>) -> String {
    let count = match presses.map(Grid::count) {
        None => return "IMPOSSIBLE, 0 solutions".into(),
        Some(1) => "1 press".into(),
        Some(count) => format!("{count} presses"),
    };
    match (1u128 << solver.nullity(), solver.goal()) {
        (1, _) => format!("{count}, the only solution"),
        (solution_count, Goal::Fewest) => {
            format!("{count}, the fewest of {solution_count} solutions")
        }
        (solution_count, Goal::Any) => format!("{count}, one of {solution_count} solutions"),
    }
}

/// The key idea: only the first row is a choice.
fn render_search(page: &mut Page, lights: &Grid) {
    let column_count = lights.size().cols();
    page.add_paragraph(
        "Once the first row's presses are chosen, every later row is forced: it presses \
         under the lights still on in the row above.",
    );
    if column_count > MAX_ENUMERATED_COLUMNS {
        page.add_paragraph(&format!(
            "Rather than try all 2^{column_count} first rows, solve for one that leaves the \
             last row dark: {column_count} linear equations modulo 2, by Gaussian elimination."
        ));
        return;
    }
    page.add_paragraph(&format!(
        "So try all {} first rows (1 is a press), and see which lights each leaves in the last \
         row (# is on, . is off). Those that leave none are marked <.",
        1 << column_count
    ));
    let entries: Vec<String> = (0..1 << column_count)
        .map(|first_row| format_first_row(lights, first_row))
        .collect();
    // A power of two, so that the drawings are equally long.
    let drawing_count = 1
        << page
            .count_drawings_per_row(entries[0].len())
            .min(entries.len())
            .ilog2();
    let drawings: Vec<Drawing> = entries
        .chunks(entries.len() / drawing_count)
        .map(<[String]>::to_vec)
        .collect();
    page.add_drawings(&drawings);
}

/// A first row, whose highest bit is the leftmost cell, and the lights that it leaves.
fn format_first_row(lights: &Grid, first_row: usize) -> String {
    let (column_count, last_row) = (lights.size().cols(), lights.size().rows() - 1);
    let is_pressed = |column: usize| (first_row >> (column_count - 1 - column)) & 1 == 1;
    let remaining = lights ^ &chase(lights, is_pressed).toggled();
    let last_row_text: String = (0..column_count)
        .map(|column| COMPACT_STYLE.plain[usize::from(remaining.get(last_row, column))])
        .collect();
    let mark = if remaining.count() == 0 { '<' } else { ' ' };
    format!(" {first_row:0column_count$b} {last_row_text} {mark}")
}

fn render_chase(page: &mut Page, solver: &Solver, lights: &Grid, presses: &Grid) {
    let size = lights.size();
    let style = CellStyle::new(page.width(), size);
    let first_row: String = (0..size.cols())
        .map(|column| if presses.get(0, column) { '1' } else { '0' })
        .collect();
    let description = match (solver.nullity(), solver.goal()) {
        (0, _) => "The first row that works",
        (_, Goal::Fewest) => "Of the first rows that work, the one with the fewest presses in all",
        (_, Goal::Any) => "One first row that works",
    };
    page.add_paragraph(&format!("{description}: {first_row}"));
    page.add_paragraph(&format!(
        "# is on, . is off, {} was just pressed.",
        style.mark_description
    ));

    let mut current = lights.clone();
    let mut drawings = vec![style.draw_board("Lights", &current, None)];
    for step in 0..size.rows() {
        let row_presses =
            Grid::from_fn(size, |row, column| row == step && presses.get(row, column));
        current ^= row_presses.toggled();
        drawings.push(style.draw_board(
            &format!("After row {}", step + 1),
            &current,
            Some(&row_presses),
        ));
    }
    page.add_drawings(&drawings);
}

fn render_proof(page: &mut Page, solver: &Solver, lights: &Grid) {
    let style = CellStyle::new(page.width(), lights.size());
    let obstacle = solver
        .obstacle(lights)
        .expect("an impossible board has an obstacle");
    let on_cells = obstacle
        .cells()
        .filter(|&(row, column)| lights.get(row, column));
    page.add_paragraph(&format!(
        "No first row works. Every press toggles an even number of the {} cells marked {}. The \
         number of them that are on, {}, is odd. It stays odd, so it is never 0.",
        obstacle.count(),
        style.mark_description,
        on_cells.count(),
    ));
    page.add_drawings(&[
        style.draw_board("Lights", lights, None),
        style.draw_board("Proof", lights, Some(&obstacle)),
    ]);
}
