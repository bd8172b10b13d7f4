//! `check`: judges an output, with the positional arguments of a testlib checker.

mod format_hint;
mod report_file;
mod verdict;

use super::has_io_error_kind;
use super::input::{Input, is_stdin};
use super::options::{FormatOptions, SolvingOptions};
use super::platform::is_null_device;
use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use clap::error::{ContextKind, ErrorKind as UsageErrorKind};
use format_hint::{FIRST_ANSWER_BYTES, suggest_format};
use lightsout::internal::format_count;
use lightsout::{CheckError, Checker, Error, Format, Goal};
use report_file::{LOOP_ADVICE, USAGE_SUFFIX, validate_report_path, write_report};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use verdict::{Outcome, Verdict};

const STATUS_HELP: &str = "\
Exit status, and how the verdict on standard error starts:
  0  ok
  1  wrong answer
  2  wrong output format: OUTPUT is not in the format, or is missing
  3  FAIL: bad INPUT, bad usage, a missing or wrong ANSWER, or a REPORT that holds other data";

#[derive(Args)]
#[command(after_help = STATUS_HELP)]
pub struct CheckArgs {
    /// The boards; - is standard input
    input: PathBuf,
    /// The answers to judge; - is standard input
    output: PathBuf,
    /// The jury's answers, which must be right too; the null device stands for none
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
    verdict.print()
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
    let mut reason = cause.trim_start_matches("error: ").to_owned();
    if has_too_many_files(error) {
        reason += &format!("; {LOOP_ADVICE}");
    }
    reason += USAGE_SUFFIX;
    Verdict::new(Outcome::Failure, reason).print()
}

fn has_too_many_files(error: &clap::Error) -> bool {
    let argument = error.get(ContextKind::InvalidArg);
    error.kind() == UsageErrorKind::UnknownArgument
        && argument.is_some_and(|argument| !argument.to_string().starts_with('-'))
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
        args.solving.goal(),
        &format,
    )
    .map_err(|error| input.add_file_context(error))?
    .with_impossible_text(args.format.impossible_text());
    if let Some(path) = &args.answer
        && !is_null_device(path)
    {
        verify_jury_answer(&mut checker, &args.format, path)?;
    }
    match Input::open(&args.output) {
        Ok(output) => judge_output(&mut checker, &args.format, &output),
        Err(error) if has_io_error_kind(&error, ErrorKind::NotFound) => {
            Ok(Verdict::from_error(Outcome::WrongFormat, &error))
        }
        Err(error) => Err(error),
    }
}

fn validate_usage(args: &CheckArgs) -> Result<Format> {
    let format = args.format.to_format()?;
    let paths = [&args.input, &args.output].into_iter().chain(&args.answer);
    ensure!(
        paths.filter(|path| is_stdin(path)).count() <= 1,
        "only one of INPUT, OUTPUT and ANSWER can be standard input"
    );
    ensure!(
        !(format == Format::Count && args.solving.goal() == Goal::Any),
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
fn verify_jury_answer(checker: &mut Checker, options: &FormatOptions, path: &Path) -> Result<()> {
    let answer = Input::open(path)
        .context("ANSWER is unreadable (for none, pass the null device or omit it)")?;
    let verdict = judge_output(checker, options, &answer)?;
    ensure!(
        verdict.outcome == Outcome::Accepted,
        "ANSWER is wrong (the order is INPUT OUTPUT ANSWER): {}",
        verdict.reason
    );
    Ok(())
}

fn judge_output(checker: &mut Checker, options: &FormatOptions, output: &Input) -> Result<Verdict> {
    // The start is kept, because a pipe cannot be read again for the hint.
    let mut text = output.decode_text();
    let mut prefix = Vec::new();
    let result = (&mut text)
        .take(FIRST_ANSWER_BYTES as u64)
        .read_to_end(&mut prefix);
    result.map_err(|error| output.add_file_context(Error::Read(error)))?;

    let (outcome, error) = match checker.check_output(&mut prefix.chain(text)) {
        Ok(board_count) => {
            let reason = format_count(board_count, "board");
            return Ok(Verdict::new(Outcome::Accepted, reason));
        }
        Err(CheckError::WrongAnswer(error)) => (Outcome::WrongAnswer, error),
        Err(CheckError::InvalidOutput(error)) => (Outcome::WrongFormat, error),
        Err(CheckError::Read(error)) => return Err(output.add_file_context(Error::Read(error))),
        Err(error) => return Err(error.into()),
    };
    let mut verdict = Verdict::new(outcome, format!("{}:{error}", output.name));
    if let Some(board) = &error.board
        && board.overall_number == 1
        && let Some(suggestion) = suggest_format(options, &board.lights, &prefix, outcome)
    {
        verdict.reason += &format!(" ({suggestion})");
    } else if outcome == Outcome::WrongAnswer {
        verdict.board = error.board;
    }
    Ok(verdict)
}
