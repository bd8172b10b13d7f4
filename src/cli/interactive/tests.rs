//! The dialogue with no terminal, so that typing, pasting and Windows are all deterministic.

use super::dialogue::{Dialogue, Response};
use lightsout::Symbols;

const CTRL_D: &str = "\x04";
const CORNER: &str = "110\n100\n000\n";
const PLUS: &str = "010\n111\n010\n";

/// What a dialogue has done.
#[derive(Debug, Default)]
struct Transcript {
    /// Each answered board, as its number and its rows: `1:11/10`.
    boards: Vec<String>,
    messages: String,
    status: Option<u8>,
}

/// Each of `pastes` arrives at once. Without `detects_paste`, it arrives a line at a time.
fn run_pastes(size: &str, detects_paste: bool, pastes: &[&str]) -> Transcript {
    let mut dialogue = Dialogue::new(size.parse().ok(), Symbols::DIGITS, detects_paste);
    for paste in pastes {
        let text = paste.trim_end_matches(CTRL_D);
        let lines: Vec<Vec<u8>> = text.lines().map(Vec::from).collect();
        for lines in lines.chunks(if detects_paste { usize::MAX } else { 1 }) {
            dialogue.handle_paste(lines, false);
        }
        if paste.ends_with(CTRL_D) {
            dialogue.handle_paste(&[], true);
        }
    }
    let mut transcript = Transcript::default();
    for response in dialogue.take_responses() {
        match response {
            _ if transcript.status.is_some() => break,
            Response::Message(message) => transcript.messages += &(message + "\n"),
            Response::Answer(boards) => transcript.boards.extend(boards.map(|(number, lights)| {
                format!("{number}:{lights}")
                    .replace(' ', "")
                    .replace('\n', "/")
            })),
            Response::DiscardPendingInput => {}
            Response::Exit => transcript.status = Some(0),
            Response::Failure { reason, .. } => {
                transcript.messages += &reason;
                transcript.status = Some(2);
            }
        }
    }
    transcript
}

fn type_lines(size: &str, text: &str) -> Transcript {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    run_pastes(size, true, &lines)
}

impl Transcript {
    #[track_caller]
    fn assert_boards(&self, expected: &[&str], status: Option<u8>) {
        assert!(
            self.boards == expected && self.status == status,
            "{self:#?}"
        );
    }

    #[track_caller]
    fn assert_message(&self, expected: &str) {
        assert!(self.messages.contains(expected), "{self:#?}");
    }
}

const BOTH_BOARDS: [&str; 2] = ["1:110/100/000", "2:010/111/010"];

#[test]
fn typed_empty_line_restarts_the_board() {
    let text = format!("110\n101\n\n{CORNER}0 1 0\n\n{PLUS}");
    type_lines("", &text).assert_boards(&BOTH_BOARDS, None);
    run_pastes("", false, &[&text]).assert_boards(&BOTH_BOARDS, None);
    run_pastes("", true, &["111\n", &format!("\n{CORNER}")]).assert_boards(&BOTH_BOARDS[..1], None);
    type_lines("", &format!("2\n{text}")).assert_boards(&BOTH_BOARDS, Some(0));
}

#[test]
fn double_spaced_paste_is_answered() {
    let paste = format!("2\n{CORNER}{PLUS}").replace('\n', "\n\n");
    run_pastes("", true, &[&paste]).assert_boards(&BOTH_BOARDS, Some(0));
}

#[test]
fn paste_with_an_invalid_line_is_ignored_and_can_be_pasted_again() {
    for (count, status) in [("", None), ("2\n", Some(0))] {
        let valid = format!("{count}{CORNER}{PLUS}");
        for invalid_row in ["10\n", "1x0\n", "1 0 0 0\n"] {
            for row in ["100\n", "111\n"] {
                let invalid = valid.replace(row, invalid_row);
                for pastes in [&[&*invalid, "\n", &valid][..], &[&invalid, &valid]] {
                    run_pastes("", true, pastes).assert_boards(&BOTH_BOARDS, status);
                }
            }
        }
    }
}

#[test]
fn without_paste_detection_an_invalid_line_discards_its_board() {
    let valid = format!("2\n{CORNER}{PLUS}");
    for row in ["110\n", "100\n", "000\n"] {
        let invalid = valid.replacen(row, "1 x 0\n", 1);
        run_pastes("", false, &[&invalid]).assert_boards(&[], None);
        run_pastes("", false, &[&invalid, "\n", &valid]).assert_boards(&BOTH_BOARDS, Some(0));
    }
    let other_count = format!("3\n{}", "1 1\n1 0\n".repeat(3));
    let transcript = run_pastes("", false, &["2\n110\n1x0\n\n", &other_count]);
    transcript.assert_boards(&["1:11/10", "2:11/10", "3:11/10"], Some(0));
}

#[test]
fn count_six_is_no_side_when_it_is_entered_again() {
    let paste = format!("6\n{}", "000000\n".repeat(30));
    let transcript = run_pastes("", false, &["6\n00000x0\n\n", &paste]);
    assert_eq!((transcript.boards.len(), transcript.status), (6, Some(0)));
}

#[test]
fn paste_that_lost_or_gained_a_row_gets_no_answer() {
    for count in ["", "2\n"] {
        let valid = format!("{count}{CORNER}{PLUS}");
        for rows in ["", "100\n100\n"] {
            let invalid = valid.replace("100\n", rows);
            let transcript = run_pastes("", true, &[&invalid, "\n", &valid, CTRL_D]);
            transcript.assert_boards(&BOTH_BOARDS, Some(0));
            transcript.assert_message("The paste was ignored");
        }
    }
    run_pastes("", true, &["110\n100\n", CORNER, CTRL_D]).assert_boards(&[], Some(2));
}

#[test]
fn paste_without_a_last_terminator_is_answered_at_enter() {
    let transcript = run_pastes("", true, &[&format!("2\n{CORNER}010\n111\n"), "010\n"]);
    transcript.assert_message("Press Enter");
    transcript.assert_boards(&BOTH_BOARDS, Some(0));
}

#[test]
fn numbers_are_counts_and_sides_as_in_a_file() {
    let ten_rows = "0000000000\n".repeat(10);
    let ten = format!("2:{}", ["0000000000"; 10].join("/"));
    let corner = BOTH_BOARDS[0];
    for (text, expected) in [
        (format!("3\n{CORNER}2\n11\n10\n"), &[corner, "2:11/10"][..]),
        (format!("2\n3\n{CORNER}2\n11\n10\n"), &[corner, "2:11/10"]),
        ("2\n2\n11\n10\n2\n11\n10\n".into(), &["1:11/10", "2:11/10"]),
        (format!("2\n3\n{CORNER}10\n{ten_rows}"), &[corner, &ten]),
        (
            format!("3\n{CORNER}2\n{CORNER}{PLUS}"),
            &[corner, corner, BOTH_BOARDS[1]],
        ),
    ] {
        let text = text + CTRL_D;
        type_lines("", &text).assert_boards(expected, Some(0));
        run_pastes("", true, &[&text]).assert_boards(expected, Some(0));
    }
    type_lines("", "2\n0\n").assert_message("expected a row, found the number 0");
}

#[test]
fn one_cell_is_a_row_of_a_one_column_board_after_the_count() {
    let boards = ["1:1/0/1", "2:0/1/1"];
    type_lines("3x1", "2\n1\n0\n1\n0\n1\n1\n").assert_boards(&boards, Some(0));
    type_lines("3x1", "1\n1\n\n1\n0\n1\n").assert_boards(&boards[..1], Some(0));
    type_lines("", "3 1\n1\n0\n1\n").assert_boards(&boards[..1], None);
}

#[test]
fn quit_words_and_the_end_of_input_quit() {
    for keys in ["quit\n", "exit\n", "q\n", " Q\n", CTRL_D] {
        type_lines("", keys).assert_boards(&[], Some(0));
        type_lines("", &format!("{CORNER}{keys}")).assert_boards(&BOTH_BOARDS[..1], Some(0));
        run_pastes("", false, &["110\n1x0\n", keys]).assert_boards(&[], Some(0));

        let transcript = type_lines("", &format!("{CORNER}1100\n1000\n{keys}"));
        transcript.assert_boards(&BOTH_BOARDS[..1], Some(2));
        assert!(
            transcript
                .messages
                .ends_with("row 3 of the board, found the end of the input")
        );
    }
}

#[test]
fn cell_symbol_q_is_a_row_and_does_not_quit() {
    let mut dialogue = Dialogue::new("1".parse().ok(), "pq".parse().unwrap(), true);
    dialogue.handle_paste(&["1".into(), "q".into()], false);
    let responses = dialogue.take_responses();
    assert!(matches!(
        responses[..],
        [.., Response::Answer(_), Response::Exit]
    ));
}

#[test]
fn pasted_sample_output_is_not_solved() {
    let sample = "1100\n1000\n0000\n0000\nPUZZLE #1\n1000\n0000\n0000\n0000\n";
    for paste in [sample, &format!("{CORNER}Sample Output\n100\n000\n000\n")] {
        run_pastes("", true, &[paste]).assert_boards(&[], None);
    }
    assert_eq!(run_pastes("4", true, &[sample]).boards.len(), 2);
}
