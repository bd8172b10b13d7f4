//! Maps each outcome to an exit status.

mod cli;

use std::io::ErrorKind;
use std::process::ExitCode;

/// Bad input, bad usage, or a failed read or write.
const FAILURE_STATUS: u8 = 2;

fn main() -> ExitCode {
    match cli::run_command() {
        Ok(status) => status,
        // A reader such as `head` has closed the pipe, which is not a failure.
        Err(error) if cli::has_io_error_kind(&error, ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => {
            cli::report_error(&error);
            ExitCode::from(FAILURE_STATUS)
        }
    }
}
