//! The submission in Rust.

use super::plan::{DEFAULT_TITLE, Parts, Plan, replace_lines};

const PARTS: Parts = Parts {
    count_presses: include_str!("rust/count_presses.rs"),
    solve_unique: include_str!("rust/solve_unique.rs"),
    solve_first: include_str!("rust/solve_first.rs"),
    solve_fewest: include_str!("rust/solve_fewest.rs"),
    print_grid: include_str!("rust/print_grid.rs"),
    print_packed: include_str!("rust/print_packed.rs"),
    print_moves: include_str!("rust/print_moves.rs"),
    print_count: include_str!("rust/print_count.rs"),
    answer_counted: include_str!("rust/answer_counted.rs"),
    answer_uncounted: include_str!("rust/answer_uncounted.rs"),
};

pub fn generate_source(plan: &Plan) -> String {
    let (row_count, column_count) = (plan.size.rows(), plan.size.cols());
    let off = plan.symbols.off().escape_default();
    let on = plan.symbols.on().escape_default();
    // The library's own chase, without what only a library needs.
    let chase = include_str!("../../solver/chase.rs")
        .replace("#[inline]\n", "")
        .replace("pub fn ", "fn ");
    let title_line = format!("// {DEFAULT_TITLE}");
    let replacements = [
        (title_line.as_str(), format!("// {}", plan.title)),
        (
            "// Input: see answer_counted.rs.",
            plan.describe_input("//"),
        ),
        (
            "const ROWS: usize = 5;",
            format!("const ROWS: usize = {row_count};"),
        ),
        (
            "const COLS: usize = 6;",
            format!("const COLS: usize = {column_count};"),
        ),
        (
            "const OFF: char = '0';",
            format!("const OFF: char = '{off}';"),
        ),
        ("const ON: char = '1';", format!("const ON: char = '{on}';")),
        (r#"include!("../../../solver/chase.rs");"#, chase),
        (
            r#"include!("solve_unique.rs");"#,
            plan.select_solver(&PARTS),
        ),
        (
            r#"include!("print_grid.rs");"#,
            plan.select_printer(&PARTS).into(),
        ),
        (
            r#"include!("answer_counted.rs");"#,
            generate_main_loop(plan),
        ),
    ];
    replace_lines(include_str!("rust/main.rs"), &replacements)
}

fn generate_main_loop(plan: &Plan) -> String {
    let header_statement = plan.header_pieces.as_deref().map(format_header_statement);
    let mut replacements = vec![(
        r#"writeln!(output, "PUZZLE #{}", number)?;"#,
        header_statement.unwrap_or_default(),
    )];
    if let Some(text) = plan.impossible_text() {
        replacements.push((
            "print_answer(output, &solve_board(&lights))?;",
            format_match_statement(text),
        ));
    }
    if !plan.has_board_numbers() {
        replacements.extend([
            ("for number in 1..=count {", "for _ in 0..count {".into()),
            ("let mut number = 0;", String::new()),
            ("number += 1;", String::new()),
        ]);
    }
    replace_lines(plan.select_main_loop(&PARTS), &replacements)
}

fn format_match_statement(impossible_text: &str) -> String {
    let literal = escape_format_string(impossible_text);
    [
        "match solve_board(&lights) {",
        "    Some(presses) => print_answer(output, &presses)?,",
        &format!(r#"    None => writeln!(output, "{literal}")?,"#),
        "}",
    ]
    .join("\n")
}

fn format_header_statement(pieces: &[String]) -> String {
    let literals: Vec<String> = pieces
        .iter()
        .map(|piece| escape_format_string(piece))
        .collect();
    let arguments = ", number".repeat(pieces.len() - 1);
    format!("writeln!(output, \"{}\"{arguments})?;", literals.join("{}"))
}

/// `text` as it must stand in a format string, in ASCII.
fn escape_format_string(text: &str) -> String {
    let with_doubled_braces = text.replace('{', "{{").replace('}', "}}");
    with_doubled_braces.escape_default().to_string()
}
