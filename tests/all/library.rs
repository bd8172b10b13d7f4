//! The guarantees of the library's API.

use crate::support::*;
use lightsout::{
    Batch, CheckError, CheckErrorKind, Error, Format, Goal, ParseErrorKind, Parser, Size, Solver,
    check,
};
use std::error::Error as _;
use std::io::{self, Read};
use std::thread;

fn create_judge_solver() -> Solver {
    Solver::new(Size::JUDGE, Goal::Fewest)
}

#[test]
fn solver_can_be_cloned_and_shared_between_threads() {
    let solver = Solver::new(create_size(3, 3), Goal::Fewest);
    let clone = solver.clone();
    let lights = "110/100/000".parse().unwrap();
    let answers = thread::scope(|scope| {
        let shared = scope.spawn(|| solver.solve(&lights));
        let moved = scope.spawn(|| { clone }.solve(&lights));
        [shared.join().unwrap(), moved.join().unwrap()]
    });
    assert_eq!(answers, [(); 2].map(|()| "100/000/000".parse().ok()));
}

#[test]
fn error_source_is_the_io_error() {
    struct FailingReader;
    impl Read for FailingReader {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let get_io_kind = |error: Error| Some(error.source()?.downcast_ref::<io::Error>()?.kind());
    let mut batch = Batch::new(create_judge_solver(), &Format::default());

    let result = batch.run(Parser::new(FailingReader, None), &mut io::sink());
    assert_eq!(
        get_io_kind(result.unwrap_err()),
        Some(io::ErrorKind::TimedOut)
    );
    let result = batch.run(
        Parser::new(SAMPLE_IN.as_bytes(), None),
        &mut &mut [0; 4][..],
    );
    assert_eq!(
        get_io_kind(result.unwrap_err()),
        Some(io::ErrorKind::WriteZero)
    );
}

#[test]
fn error_chain_shows_each_cause_once() {
    let create_cause = || io::Error::other("cause");
    let errors: [(anyhow::Error, &str); 4] = [
        (Error::Read(create_cause()).into(), "cannot read: cause"),
        (Error::Write(create_cause()).into(), "cannot write: cause"),
        (
            CheckError::Read(create_cause()).into(),
            "cannot read the output: cause",
        ),
        (
            CheckError::InvalidInput(Error::Read(create_cause())).into(),
            "invalid input: cannot read: cause",
        ),
    ];
    for (error, expected) in errors {
        assert_eq!(format!("{error:#}"), expected);
    }
}

#[test]
fn batch_and_check_reject_a_line_break_in_a_header() {
    let format = Format::Grid {
        header: Some("case\n{}".into()),
        packed: false,
    };
    let create_parser = || Parser::new(SAMPLE_IN.as_bytes(), None);
    let mut output = Vec::new();
    for mut batch in [
        Batch::new(create_judge_solver(), &format),
        Batch::new(create_judge_solver(), &Format::Count).with_impossible_text("a\rb"),
    ] {
        let result = batch.run(create_parser(), &mut output);
        assert!(matches!(result, Err(Error::LineBreak(_))), "{result:?}");
    }
    assert!(output.is_empty());
    let result = check(
        &create_judge_solver(),
        &format,
        create_parser(),
        &mut io::empty(),
    );
    assert!(
        matches!(result, Err(CheckError::InvalidInput(Error::LineBreak(_)))),
        "{result:?}"
    );
}

#[test]
fn parser_rejects_900_cells_in_a_slice_with_both_sizes_as_hint() {
    let text = "0 ".repeat(900) + "\n";
    let mut parser = Parser::new(text.as_bytes(), None);
    let Some(Err(Error::Input {
        line, kind, hint, ..
    })) = parser.next()
    else {
        panic!("expected an input error");
    };
    let expected = ParseErrorKind::AmbiguousSize {
        row_count: 1,
        row_length: 900,
    };
    assert_eq!((line, kind), (1, expected));
    assert_eq!(hint.unwrap().sizes, [create_size(30, 30), Size::JUDGE]);
    assert!(parser.next().is_none());
}

#[test]
fn batch_continues_where_the_parser_iterator_stopped() {
    let mut parser = Parser::new(SAMPLE_IN.as_bytes(), None);
    assert_eq!(parser.next().unwrap().unwrap().0, 1);
    let second_answer = SAMPLE_OUT.strip_prefix(&take_lines(SAMPLE_OUT, 6)).unwrap();
    assert_eq!(
        solve_in_library(parser, &Format::default()),
        (second_answer.into(), None)
    );
}

#[test]
fn check_error_has_the_board_and_the_presses() {
    let parser = Parser::new("110/100/000".as_bytes(), None);
    let result = check(
        &create_judge_solver(),
        &Format::Moves,
        parser,
        &mut "\n1 1,2".as_bytes(),
    );
    let Err(CheckError::WrongAnswer(error)) = result else {
        panic!("expected a wrong answer, found {result:?}");
    };
    assert_eq!(
        (error.line, error.kind),
        (2, CheckErrorKind::LightLeftOn { row: 0, col: 2 })
    );
    let board = error.board.unwrap();
    assert_eq!(board.lights, "110/100/000".parse().unwrap());
    assert_eq!(board.presses, "010/000/000".parse().ok());
}
