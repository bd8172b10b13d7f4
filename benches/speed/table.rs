//! Measures and prints the rows of the tables.

use crate::job::{Job, get_scratch_path, measure_medians};
use crate::plain_file::PLAIN_JOB;
use std::env;

/// `value` to two significant digits, which is all that the noise allows.
pub fn format_rounded(value: f64) -> String {
    let exponent = value.log10().floor() as i32 - 1;
    let unit = 10f64.powi(exponent);
    let decimal_count = (-exponent).max(0) as usize;
    format!("{:.decimal_count$}", (value / unit).round() * unit)
}

pub fn format_milliseconds(seconds: f64) -> String {
    format!("{} ms", format_rounded(1e3 * seconds))
}

pub fn format_ratio(ratio: f64) -> String {
    if ratio < 0.4 {
        format!("{}x faster", format_rounded(1.0 / ratio))
    } else {
        format!("{}x", format_rounded(ratio))
    }
}

/// The median seconds of `job` and of `baseline`, and the column for the reference build.
pub fn measure_job(job: Job, baseline: &dyn Fn() -> f64) -> (f64, f64, String) {
    let reference_binary = env::var("REFERENCE_BINARY")
        .ok()
        .filter(|_| job.0.contains("lightsout"));
    let time_reference = || {
        reference_binary
            .as_ref()
            .map_or(0.0, |binary| job.time_run_with(binary))
    };
    let [seconds, baseline_seconds, reference_seconds] =
        measure_medians([&|| job.time_run(), baseline, &time_reference]);
    let column = match reference_binary {
        Some(_) => format!(" {:.2}x |", reference_seconds / seconds),
        None => String::new(),
    };
    (seconds, baseline_seconds, column)
}

pub fn print_comparison(name: &str, job: Job, baseline: Job) {
    let (seconds, baseline_seconds, column) = measure_job(job, &|| baseline.time_run());
    println!(
        "| {name} | {} |{column}",
        format_ratio(seconds / baseline_seconds)
    );
}

/// Compares the time for a byte of `input_name` with that for a byte of the plain file.
pub fn print_time_per_byte(name: &str, job: Job, input_name: &str) {
    let get_len = |name| get_scratch_path(name).metadata().expect("a file").len() as f64;
    let (seconds, plain_seconds, column) = measure_job(job, &|| PLAIN_JOB.time_run());
    let ratio = (seconds / get_len(input_name)) / (plain_seconds / get_len("plain.in"));
    println!("| {name} | {}x |{column}", format_rounded(ratio));
}

/// Prints the time for each of `board_count` boards.
pub fn print_time_per_board(name: &str, job: Job, board_count: usize) {
    let (seconds, _, column) = measure_job(job, &|| 0.0);
    println!(
        "| {name} | {} µs |{column}",
        format_rounded(1e6 * seconds / board_count as f64)
    );
}
