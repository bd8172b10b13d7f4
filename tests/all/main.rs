//! Every integration test, in one binary. Those that need more than Rust, its C compiler and
//! bash, or much memory, are marked `#[ignore]`, and `.ci/run` runs them too.

mod check;
mod completions;
mod docs;
mod explain;
mod generate;
mod input;
mod input_file;
mod interactive;
mod invariants;
mod library;
mod mutations;
mod oracle;
mod parallel;
mod parse_errors;
mod properties;
mod solve;
mod solver;
mod streams;
mod submission;
mod support;
mod terminal;
