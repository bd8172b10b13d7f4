//! The program at a terminal.
#![cfg(unix)]

use crate::support::*;
use crate::terminal::{COLUMN_COUNT, Terminal};

const CTRL_D: &str = "\x04";

/// Sends each text and waits for its response, and then for the exit status.
fn assert_dialogue(args: &[&str], exchanges: &[(&str, &str)], status: i32) {
    let mut terminal = Terminal::spawn_program(BINARY, args, &[]);
    terminal.expect_text("Board 1, or the number of boards:\n");
    for (keys, response) in exchanges {
        terminal.send_keys(keys);
        terminal.expect_text(response);
    }
    terminal.expect_status(status);
}

#[test]
fn interactive_mode_parses_packed_first_line_as_row() {
    let mut terminal = Terminal::spawn_program(BINARY, &[], &[]);
    terminal.expect_text("1 means press");
    terminal.expect_text("Board 1");
    for (number, second_row) in [(1, "10000"), (2, "1 0 0 0 0")] {
        terminal.send_keys(&format!("11000\n{second_row}\n00000\n00000\n00000\n"));
        terminal.expect_text(&format!("PUZZLE #{number}\n1 0 0 0 0\n"));
        let shown = terminal.expect_text(&format!("Board {}:", number + 1));
        assert!(!shown.contains("means press"));
    }
    terminal.send_keys(CTRL_D);
    terminal.expect_status(0);
}

#[test]
fn interactive_mode_asks_again_for_an_invalid_row() {
    let retry = "Type it again, or press Enter to restart the board, or Ctrl-D to quit.\nRow 2:";
    let exchanges = [
        ("2\n", "Board 1 of 2:"),
        ("110\n100\n000\n", "1 1,1\nBoard 2 of 2:"),
        (
            "0 1 0\n1 1 x\n",
            &format!("expected 0 or 1, found 'x'.\n{retry}"),
        ),
        (
            "1 1\n",
            &format!("expected a row of 3 cells, found 2.\n{retry}"),
        ),
        (
            "10\n",
            &format!("expected a row of 3 cells, found 2.\n{retry}"),
        ),
        ("0x0\n", &format!("found '0x0'.\n{retry}")),
        ("1 1 1\n0 1 0\n", "1 2,2\n"),
    ];
    assert_dialogue(&["-f", "moves"], &exchanges, 0);
}

#[test]
fn interactive_mode_restarts_the_board_on_a_typed_empty_line() {
    // The message for the size line shows that the two rows after it have been read.
    let exchanges = [
        ("help\n", "skipped as a title"),
        ("3 3\n1 1 0\n1 1 1\n", "The boards are 3x3."),
        ("\n", "Board 1, or"),
        ("1 1 0\n\n1 0 0\n\n0 0 0\n", "1 1,1\nBoard 2:"),
        ("quit\n", ""),
    ];
    assert_dialogue(&["-f", "moves"], &exchanges, 0);
}

#[test]
fn interactive_mode_ignores_an_invalid_paste_and_its_unterminated_line() {
    let short_row = replace_line(SAMPLE_IN, 8, "1 0 1 0 1");
    let exchanges = [
        (
            short_row.trim_end(),
            "The paste was ignored: line 8: expected a row of 6 cells, found 5.",
        ),
        ("", "Board 1, or"),
        ("\n", "Board 1, or"),
        (SAMPLE_IN, SAMPLE_OUT),
    ];
    assert_dialogue(&[], &exchanges, 0);
}

#[test]
fn interactive_mode_answers_an_unterminated_paste_at_enter() {
    let exchanges = [(SAMPLE_IN.trim_end(), "Press Enter."), ("\n", SAMPLE_OUT)];
    assert_dialogue(&[], &exchanges, 0);
}

#[test]
fn interactive_mode_advises_once_on_an_impossible_board() {
    let mut terminal = Terminal::spawn_program(BINARY, &["-s", "1x2"], &[]);
    terminal.send_keys("0 0\n1 0\n");
    assert!(!terminal.expect_text("IMPOSSIBLE").contains("miscopied"));
    terminal.expect_text("miscopied. lightsout explain shows the proof.");
    terminal.send_keys("0 1\n");
    terminal.expect_text("IMPOSSIBLE\nBoard 4:");
    terminal.send_keys(CTRL_D);
    terminal.expect_status(1);
}

#[test]
fn interactive_mode_reads_a_paste_to_its_end() {
    for (paste, response) in [
        (
            format!("{SAMPLE_IN}Sample Output\n{SAMPLE_OUT}"),
            "15\nThe rest of the paste was ignored.",
        ),
        (format!("{SAMPLE_IN}no line terminator"), "13\n15\n"),
        (SAMPLE_IN.repeat(2), "13\n15\n13\n15\n"),
        (SAMPLE_IN.replace('\n', " ") + "\n", "13\n15\n"),
        (
            format!("10\n{}", SAMPLE_IN[2..].repeat(5)),
            &"13\n15\n".repeat(5),
        ),
        (
            "2\n2\n11\n10\n6\n110000\n100000\n000000\n000000\n000000\n000000\n".into(),
            "000000\n1\n1\n",
        ),
    ] {
        assert_dialogue(&["-f", "count"], &[(&paste, response)], 0);
    }
}

#[test]
fn interactive_mode_accepts_size_lines_arrays_and_sides() {
    let exchanges = [
        ("[[1, 1, 0, 0],\n[1, 0, 0, 0]]\n", "1 1,1\nBoard 2:"),
        ("1 2\n", "The boards are 1x2."),
        ("1 0\n", "IMPOSSIBLE\n"),
        (CTRL_D, ""),
    ];
    assert_dialogue(&["-f", "moves"], &exchanges, 1);
    assert_dialogue(
        &["-f", "moves"],
        &[("3\n110\n100\n000\n", "1 1,1\n"), (CTRL_D, "")],
        0,
    );
    assert_dialogue(&["-f", "moves"], &[("110100000\n\x04", "1 1,1\n")], 0);
    let exchanges = [
        ("4 4\n", "expected --size 3x3"),
        ("10\n", "Board 1 of 10:"),
        (CTRL_D, "found 0"),
    ];
    assert_dialogue(&["-s", "3"], &exchanges, 2);
}

#[test]
fn interactive_mode_fails_on_an_incomplete_input() {
    assert_dialogue(
        &[],
        &[(
            "110\n100\n\x04",
            "expected row 3 of the board, found the end of the input\n",
        )],
        2,
    );
    assert_dialogue(
        &[],
        &[("2\n110\n100\n000\n\x04", "expected 2 boards, found 1")],
        2,
    );
}

#[test]
fn explain_fits_the_terminal_and_uses_color_unless_disabled() {
    let read_page = |variables| {
        let mut terminal =
            Terminal::spawn_program(BINARY, &["explain", "fixtures/no-count.in"], variables);
        let page = terminal.expect_text("After row 5");
        terminal.expect_status(0);
        page
    };
    assert!(read_page(&[]).contains("\x1b["));
    for variables in [&[("NO_COLOR", "1")], &[("TERM", "dumb")]] {
        let page = read_page(variables);
        assert!(!page.contains('\x1b'));
        assert!(page.lines().all(|line| line.len() <= COLUMN_COUNT.into()));
    }
}

#[test]
fn check_draws_a_wrong_answer_at_a_terminal() {
    let script = "lightsout check -f moves <(echo 110/100/000) <(echo 1 2,2)";
    let mut terminal = Terminal::spawn_program("bash", &["-c", script], &[("NO_COLOR", "1")]);
    terminal.expect_text("board 1: the light at row 1, column 1 is left on\n");
    terminal.expect_text(concat!(
        " Lights          Presses found   Left on\n",
        " #  #  .         #  #  .         #  .  .\n",
        " #  .  .         # [.] .         .  #  #\n",
        " .  .  .         .  .  .         .  #  .\n",
    ));
    terminal.expect_text("--board 1");
    terminal.expect_status(1);
}
