//! Standard output and standard error.

use super::platform;
use anstream::AutoStream;
use anyhow::Result;
use std::io::{self, Write};
use std::process::ExitCode;

pub fn open_stdout() -> Result<platform::Stdout> {
    platform::open_stdout().map_err(add_write_context)
}

/// Standard output, which keeps styles only where they are supported and enabled.
pub fn open_styled_stdout() -> Result<AutoStream<platform::Stdout>> {
    open_stdout().map(AutoStream::auto)
}

/// Writes the whole output of a subcommand that has succeeded.
pub fn print_text(text: &str) -> Result<ExitCode> {
    write_text(&mut open_stdout()?, text)?;
    Ok(ExitCode::SUCCESS)
}

pub fn write_text(output: &mut impl Write, text: &str) -> Result<()> {
    let result = output
        .write_all(text.as_bytes())
        .and_then(|()| output.flush());
    result.map_err(add_write_context)
}

pub fn add_write_context(error: io::Error) -> anyhow::Error {
    anyhow::Error::new(error).context("cannot write")
}

/// The exit status of a run whose input was valid.
pub fn get_solve_status(is_success: bool) -> ExitCode {
    ExitCode::from(u8::from(!is_success))
}

/// Writes a line to standard error. A failure is ignored, since it cannot be reported.
pub fn print_message(message: &str) {
    let _ = io::stderr().write_all(format_line(message).as_bytes());
}

/// `message` and a line terminator, with control and bidirectional characters escaped.
pub fn format_line(message: &str) -> String {
    let mut line = String::new();
    for character in message.chars() {
        let is_layout_control =
            matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || is_layout_control {
            line.extend(character.escape_debug());
        } else {
            line.push(character);
        }
    }
    line + "\n"
}
