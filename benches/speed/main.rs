//! Verifies the answers of each path, times it beside its baseline, and prints the tables of
//! docs/performance.md. `cargo bench -- interfaces layouts` runs only those sections.
//!
//! If `REFERENCE_BINARY` names another build of `lightsout`, each row also has the speed-up
//! over that build.

mod interfaces;
mod job;
mod layouts;
mod memory;
#[allow(dead_code)]
#[path = "../../tests/all/oracle.rs"]
mod oracle;
mod plain_file;
mod scaling;
mod sizes;
mod table;
mod tools;

use job::{Job, get_scratch_path, save_file};
use plain_file::PlainFile;
use std::{env, fs};

type BenchmarkSection = fn(&PlainFile);

const SECTIONS: [(&str, BenchmarkSection); 8] = [
    ("interfaces", interfaces::run_benchmarks),
    ("submission", tools::time_submissions),
    ("layouts", layouts::run_benchmarks),
    ("sizes", sizes::time_many_boards),
    ("tools", tools::time_subcommands),
    ("largest", sizes::time_largest_searches),
    ("scaling", scaling::run_benchmarks),
    ("memory", memory::run_benchmarks),
];

fn main() {
    let selected_names: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    for name in &selected_names {
        assert!(
            SECTIONS.iter().any(|section| section.0 == name),
            "no section {name}"
        );
    }
    fs::create_dir_all(get_scratch_path("")).expect("a scratch directory");
    save_file("textbook.c", include_str!("textbook.c"));
    Job("cc -O2 textbook.c -o textbook").read_output();
    let plain_file = PlainFile::create_files();
    for (name, run_section) in SECTIONS {
        if selected_names.is_empty() || selected_names.iter().any(|selected| selected == name) {
            println!("\n{name}");
            run_section(&plain_file);
        }
    }
    fs::remove_dir_all(get_scratch_path("")).expect("a scratch directory");
}
