//! The submission in C.

use super::plan::{DEFAULT_TITLE, Parts, Plan, replace_lines};
use anyhow::{Context, Result};

const PARTS: Parts = Parts {
    count_presses: include_str!("c/count_presses.c"),
    solve_unique: include_str!("c/solve_unique.c"),
    solve_first: include_str!("c/solve_first.c"),
    solve_fewest: include_str!("c/solve_fewest.c"),
    print_grid: include_str!("c/print_grid.c"),
    print_packed: include_str!("c/print_packed.c"),
    print_moves: include_str!("c/print_moves.c"),
    print_count: include_str!("c/print_count.c"),
    answer_counted: include_str!("c/answer_counted.c"),
    answer_uncounted: include_str!("c/answer_uncounted.c"),
};

pub fn generate_source(plan: &Plan) -> Result<String> {
    let off_literal = format_char_literal(plan.symbols.off())?;
    let on_literal = format_char_literal(plan.symbols.on())?;
    let title_line = format!("/* {DEFAULT_TITLE}");
    let replacements = [
        (title_line.as_str(), format!("/* {}", plan.title)),
        ("* Input: see answer_counted.c.", plan.describe_input("*")),
        (
            "#define ROWS 5",
            format!("#define ROWS {}", plan.size.rows()),
        ),
        (
            "#define COLS 6",
            format!("#define COLS {}", plan.size.cols()),
        ),
        ("#define OFF '0'", format!("#define OFF {off_literal}")),
        ("#define ON '1'", format!("#define ON {on_literal}")),
        (r#"#include "solve_unique.c""#, plan.select_solver(&PARTS)),
        (
            r#"#include "print_grid.c""#,
            plan.select_printer(&PARTS).into(),
        ),
        (r#"#include "answer_counted.c""#, generate_main_loop(plan)),
    ];
    Ok(replace_lines(include_str!("c/main.c"), &replacements))
}

fn generate_main_loop(plan: &Plan) -> String {
    let header_statement = plan.header_pieces.as_deref().map(format_header_statement);
    let mut replacements = vec![(
        r#"printf("PUZZLE #%ld\n", number);"#,
        header_statement.unwrap_or_default(),
    )];
    if let Some(text) = plan.impossible_text() {
        replacements.extend([
            (
                "solve_board(lights, presses);",
                "if (solve_board(lights, presses)) print_answer(presses);".into(),
            ),
            (
                "print_answer(presses);",
                format!(r#"else puts("{}");"#, escape_text(text)),
            ),
        ]);
    }
    if !plan.has_board_numbers() {
        replacements.extend([
            ("long number;", String::new()),
            (
                "for (number = 1; has_more_input(); number++) {",
                "while (has_more_input()) {".into(),
            ),
        ]);
    }
    replace_lines(plan.select_main_loop(&PARTS), &replacements)
}

fn format_char_literal(symbol: char) -> Result<String> {
    let byte = u8::try_from(symbol).ok().filter(u8::is_ascii);
    let byte = byte.context("the C file reads bytes, so its --cells are ASCII: use --lang rust")?;
    Ok(format!("'{}'", escape_byte(byte)))
}

fn format_header_statement(pieces: &[String]) -> String {
    let literals: Vec<String> = pieces
        .iter()
        .map(|piece| escape_text(&piece.replace('%', "%%")))
        .collect();
    let arguments = ", number".repeat(pieces.len() - 1);
    format!("printf(\"{}\\n\"{arguments});", literals.join("%ld"))
}

/// `text` as it must stand in a string literal, in ASCII.
fn escape_text(text: &str) -> String {
    text.bytes().map(escape_byte).collect()
}

/// A byte as it must stand between quotes. `?` could start a trigraph.
fn escape_byte(byte: u8) -> String {
    match byte {
        b'"' | b'\'' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    }
}
