//! The hint for an output whose first answer is in another of our formats.

use super::verdict::Outcome;
use crate::cli::options::{FormatName, FormatOptions};
use clap::ValueEnum;
use lightsout::{CheckError, Checker, Goal, Grid, Parser};

/// More than one answer takes in any format: 4,096 moves are 24 kB.
pub const FIRST_ANSWER_BYTES: usize = 1 << 15;

#[derive(Clone, Copy)]
struct Candidate {
    name: FormatName,
    is_packed: bool,
    /// The verdict on the first answer in this format.
    outcome: Outcome,
}

/// The options under which `output_prefix` starts with an answer to `lights`. `outcome` is the
/// verdict on that answer under `options`.
pub fn suggest_format(
    options: &FormatOptions,
    lights: &Grid,
    output_prefix: &[u8],
    outcome: Outcome,
) -> Option<String> {
    let mut candidates = Vec::new();
    for &name in FormatName::value_variants() {
        candidates.extend([false, true].into_iter().find_map(|is_packed| {
            let outcome = judge_first_answer(options, name, is_packed, lights, output_prefix)?;
            Some(Candidate {
                name,
                is_packed,
                outcome,
            })
        }));
    }
    // Under `options` the answer may fail only for its number of presses, which is not judged here.
    candidates.retain(|candidate| {
        candidate.name.to_format(candidate.is_packed).ok() != options.to_format().ok()
    });
    // One text may fit several formats: a packed row is also a count.
    let is_accepted = |candidate: &Candidate| candidate.outcome == Outcome::Accepted;
    if outcome == Outcome::WrongAnswer || candidates.iter().any(is_accepted) {
        candidates.retain(is_accepted);
    } else {
        candidates.truncate(1);
    }

    let first = candidates.first()?;
    let choices: Vec<String> = candidates.iter().copied().map(format_options).collect();
    let suggestion = format!("pass {}", choices.join(" or "));
    if options.packed && !first.is_packed {
        return Some(format!("omit --packed, and {suggestion}"));
    }
    Some(suggestion)
}

/// `None` unless `output_prefix` starts with an answer in that format.
fn judge_first_answer(
    options: &FormatOptions,
    name: FormatName,
    is_packed: bool,
    lights: &Grid,
    mut output_prefix: &[u8],
) -> Option<Outcome> {
    let format = name.to_format(is_packed).ok()?;
    let input = format!("1\n{lights}");
    let parser = Parser::new(input.as_bytes(), lights.size());
    let checker = Checker::new(parser, Goal::Any, &format).expect("a valid input");
    let mut checker = checker.with_impossible_text(options.impossible_text());
    match checker.check_output(&mut output_prefix) {
        Ok(_) => Some(Outcome::Accepted),
        // The error is in the answers to later boards.
        Err(CheckError::InvalidOutput(error)) if error.board.is_none() => Some(Outcome::Accepted),
        Err(CheckError::WrongAnswer(_)) => Some(Outcome::WrongAnswer),
        Err(_) => None,
    }
}

fn format_options(candidate: Candidate) -> String {
    let value = candidate.name.to_possible_value().expect("a listed format");
    let packing = if candidate.is_packed { " --packed" } else { "" };
    format!("--format {}{packing}", value.get_name())
}
