//! `check`: judges an output, with the positional arguments of a testlib checker.

mod report_file;
mod verdict;

use super::has_io_error_kind;
use super::input::{Input, is_stdin};
use super::options::{FormatOptions, SolvingOptions};
use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use lightsout::internal::format_count;
use lightsout::{CheckError, Checker, Error, Format, Goal};
use report_file::{USAGE_SUFFIX, validate_report_path, write_report};
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use verdict::{Outcome, Verdict};

const STATUS_HELP: &str = "\
Exit status, and how the verdict on standard error starts:
  0  ok
  1  wrong answer
  2  wrong output format: OUTPUT is not in the format, or is missing
  3  FAIL: bad INPUT, bad usage, a wrong ANSWER, or a REPORT that holds other data";

#[derive(Args)]
#[command(after_help = STATUS_HELP)]
pub struct CheckArgs {
    /// The boards; - is standard input
    input: PathBuf,
    /// The answers to judge; - is standard input
    output: PathBuf,
    /// The jury's answers, which must be right too, unless the file is missing or empty
    answer: Option<PathBuf>,
    /// A file for the verdict without its prefix; one that holds other data is not replaced
    report: Option<PathBuf>,
    #[command(flatten)]
    format: FormatOptions,
    #[command(flatten)]
    solving: SolvingOptions,
}

pub fn run_check(args: &CheckArgs) -> ExitCode {
    let verdict = judge_and_report(args)
        .unwrap_or_else(|error| Verdict::from_error(Outcome::Failure, &error));
    verdict.print_verdict()
}

/// Reports bad usage as a one-line verdict, since judges read only that.
pub fn report_usage_error(error: &clap::Error) -> ExitCode {
    let message = error.to_string();
    let first_paragraph: Vec<&str> = message
        .lines()
        .take_while(|line| !line.is_empty())
        .map(str::trim)
        .collect();
    let cause = first_paragraph.join(" ");
    let reason = format!("{}{USAGE_SUFFIX}", cause.trim_start_matches("error: "));
    Verdict::new(Outcome::Failure, reason).print_verdict()
}

fn judge_and_report(args: &CheckArgs) -> Result<Verdict> {
    if let Some(path) = &args.report {
        validate_report_path(path)?;
    }
    let verdict =
        judge_files(args).unwrap_or_else(|error| Verdict::from_error(Outcome::Failure, &error));
    if let Some(path) = &args.report {
        write_report(path, &verdict.reason)?;
    }
    Ok(verdict)
}

fn judge_files(args: &CheckArgs) -> Result<Verdict> {
    let format = validate_usage(args).map_err(|error| anyhow!("{error}{USAGE_SUFFIX}"))?;
    let input = Input::open(&args.input)?;
    let mut checker = Checker::new(
        input.create_parser(&args.solving),
        args.solving.get_goal(),
        &format,
    )
    .map_err(|error| input.add_file_context(error))?
    .with_impossible_text(args.format.get_impossible_text());
    if let Some(path) = &args.answer {
        verify_jury_answer(&mut checker, path)?;
    }
    match Input::open(&args.output) {
        Ok(output) => judge_output(&mut checker, &output, &mut output.decode_text()),
        Err(error) if has_io_error_kind(&error, ErrorKind::NotFound) => {
            Ok(Verdict::from_error(Outcome::WrongFormat, &error))
        }
        Err(error) => Err(error),
    }
}

fn validate_usage(args: &CheckArgs) -> Result<Format> {
    let format = args.format.create_format()?;
    ensure!(
        !(is_stdin(&args.input) && is_stdin(&args.output)),
        "INPUT and OUTPUT cannot both be standard input"
    );
    ensure!(
        !(format == Format::Count && args.solving.get_goal() == Goal::Any),
        "--any cannot be checked with --format count, which shows no presses"
    );
    // In their order the second file is the jury's own, which would always be accepted.
    ensure!(
        !args.answer.as_ref().is_some_and(|answer| answer.is_dir()),
        "ANSWER is a directory: Kattis and DOMjudge need the wrapper in docs/recipes.md"
    );
    Ok(format)
}

/// With the files in another order, ANSWER is the output that was meant to be judged.
fn verify_jury_answer(checker: &mut Checker, path: &Path) -> Result<()> {
    let answer = match Input::open(path) {
        Err(error) if has_io_error_kind(&error, ErrorKind::NotFound) => return Ok(()),
        result => result?,
    };
    if answer.is_terminal() {
        return Ok(());
    }
    let mut text = BufReader::new(answer.decode_text());
    let buffered = text
        .fill_buf()
        .with_context(|| format!("{}: cannot read", answer.name))?;
    if buffered.is_empty() {
        return Ok(());
    }
    let verdict = judge_output(checker, &answer, &mut text)?;
    ensure!(
        matches!(verdict.outcome, Outcome::Accepted),
        "ANSWER is wrong (the order is INPUT OUTPUT ANSWER): {}",
        verdict.reason
    );
    Ok(())
}

fn judge_output(checker: &mut Checker, output: &Input, text: &mut dyn Read) -> Result<Verdict> {
    let name = &output.name;
    match checker.check_output(text) {
        Ok(board_count) => Ok(Verdict::new(
            Outcome::Accepted,
            format_count(board_count, "board"),
        )),
        Err(CheckError::WrongAnswer(error)) => Ok(Verdict {
            outcome: Outcome::WrongAnswer,
            reason: format!("{name}:{error}"),
            board: error.board,
        }),
        Err(CheckError::InvalidOutput(error)) => Ok(Verdict::new(
            Outcome::WrongFormat,
            format!("{name}:{error}"),
        )),
        Err(CheckError::Read(error)) => Err(output.add_file_context(Error::Read(error))),
        Err(error) => Err(error.into()),
    }
}
