//! Peak resident memory.

use crate::interfaces::PIPE_SCRIPT;
use crate::job::{Job, save_file};
use crate::oracle::{Board, Random};
use crate::plain_file::PlainFile;
use crate::table::format_rounded;

pub fn run_benchmarks(plain_file: &PlainFile) {
    save_file("peak_memory.c", include_str!("peak_memory.c"));
    Job("cc -O2 peak_memory.c -o peak_memory").read_output();
    print_peak("the plain file", "./peak_memory lightsout < plain.in");
    save_file(
        "ten.sh",
        r#"for i in 0 1 2 3 4 5 6 7 8 9; do cat plain.in; done | "$@""#,
    );
    print_peak(
        "ten times as many boards",
        "sh ten.sh ./peak_memory lightsout",
    );

    let save_boards = |format_board: fn(Board) -> String| {
        let boards = plain_file.presses.iter().map(Board::compute_lights);
        save_file("other.in", boards.map(format_board).collect::<String>());
    };
    save_boards(|lights| format!("1\n{}", lights.format_cells(" ", "\n")));
    print_peak(
        "its boards in groups of one",
        "./peak_memory lightsout < other.in",
    );
    save_boards(|lights| lights.format_cells(" ", " ") + "\n");
    save_file("pipe.sh", PIPE_SCRIPT);
    print_peak(
        "its boards through a coprocess",
        "sh pipe.sh other.in ./peak_memory lightsout --size 5x6",
    );

    for (row_count, column_count) in [(39, 39), (62, 64), (61, 61)] {
        save_file(
            "other.in",
            Random(5)
                .create_board(row_count, column_count)
                .compute_lights()
                .format_cells(" ", "\n"),
        );
        let line = format!("./peak_memory lightsout --size {row_count}x{column_count} < other.in");
        print_peak(&format!("random {row_count}x{column_count}"), &line);
    }
    print_peak("`generate`", "./peak_memory lightsout generate 50000000");
    print_peak(
        "`check` on the plain file",
        "./peak_memory lightsout check plain.in plain.out",
    );
}

fn print_peak(name: &str, line: &str) {
    let kibibytes: f64 = Job(line).read_output().trim().parse().expect("a size");
    println!(
        "| {name} | {} MB |",
        format_rounded(kibibytes * 1024.0 / 1e6)
    );
}
