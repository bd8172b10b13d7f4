//! REPORT, which must never replace other data: `check in.txt *.out` passes an output as it.

use crate::cli::output::format_line;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// Ends the reason for bad usage.
pub const USAGE_SUFFIX: &str = " (see lightsout check --help)";
/// For a user who has passed several outputs.
pub const LOOP_ADVICE: &str = "check takes one OUTPUT, so for a class, loop: \
    for file in *.out; do lightsout check INPUT \"$file\"; done";
/// A longer file is not a verdict, which quotes only one path and a few characters.
const MAX_VERDICT_BYTES: u64 = 1 << 15;

/// Fails unless the file is missing, empty, not a regular file, or an earlier verdict.
pub fn validate_report_path(path: &Path) -> Result<()> {
    let name = path.display();
    ensure!(
        is_replaceable(path).with_context(|| format!("{name}: cannot read"))?,
        "{name}: expected REPORT to be new, empty or an earlier verdict, found other data, \
         which is left as it is; {LOOP_ADVICE}"
    );
    Ok(())
}

pub fn write_report(path: &Path, reason: &str) -> Result<()> {
    fs::write(path, format_line(reason))
        .with_context(|| format!("{}: cannot write", path.display()))
}

fn is_replaceable(path: &Path) -> io::Result<bool> {
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(true),
        result => result?,
    };
    if !metadata.is_file() || metadata.len() == 0 {
        return Ok(true);
    }
    let mut contents = Vec::new();
    File::open(path)?
        .take(MAX_VERDICT_BYTES)
        .read_to_end(&mut contents)?;
    let is_whole_file = contents.len() as u64 == metadata.len();
    Ok(is_whole_file && str::from_utf8(&contents).is_ok_and(is_verdict))
}

/// Whether `text` is one line in one of the forms that a reason has.
fn is_verdict(text: &str) -> bool {
    let Some(line) = text.strip_suffix('\n').filter(|line| !line.contains('\n')) else {
        return false;
    };
    let is_acceptance = line.split_once(' ').is_some_and(|(count, noun)| {
        count.parse::<u64>().is_ok() && matches!(noun, "board" | "boards")
    });
    let has_position = line.match_indices(": ").any(|(index, separator)| {
        let message = &line[index + separator.len()..];
        let line_number = line[..index].rsplit_once(':').map(|(_, number)| number);
        line_number.is_some_and(|number| number.parse::<u64>().is_ok())
            && ["expected ", "board ", "group "]
                .iter()
                .any(|word| message.starts_with(word))
    });
    let is_io_error = [": cannot open: ", ": cannot read: "]
        .iter()
        .any(|phrase| line.contains(phrase));
    is_acceptance || has_position || is_io_error || line.ends_with(USAGE_SUFFIX)
}
