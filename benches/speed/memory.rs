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

    let save_boards = |format_board: &dyn Fn(usize, Board) -> String| {
        let boards = plain_file.presses.iter().map(Board::compute_lights);
        let texts = boards
            .enumerate()
            .map(|(index, lights)| format_board(index, lights));
        save_file("other.in", texts.collect::<String>());
    };
    let print_layout_peak = |name: &str, format_prefix: &dyn Fn(usize) -> String| {
        save_boards(&|index, lights| format_prefix(index) + &lights.format_cells(" ", "\n"));
        print_peak(name, "./peak_memory lightsout < other.in");
    };
    let choose_text =
        |index: usize, texts: [&str; 2]| Random(index as u64).choose_item(&texts).to_owned();
    print_layout_peak("its boards in groups of one", &|_| "1\n".into());
    // Of each two boards, the first decides whether they are one group or two.
    print_layout_peak(
        "in groups of one or two, at random",
        &|index| match index % 2 {
            0 => choose_text(index, ["1\n", "2\n"]),
            _ => choose_text(index - 1, ["1\n", ""]),
        },
    );
    print_layout_peak("under labels, with blank lines at random", &|index| {
        choose_text(index, ["Level\n", "\nLevel\n"])
    });
    save_boards(&|index, lights| match Random(index as u64).next_index(2) {
        0 => format!("5 6\n{}", lights.format_cells(" ", "\n")),
        _ => "3 3\n1 1 0\n1 0 0\n0 0 0\n".into(),
    });
    print_peak(
        "as 5x6 or 3x3 at random, under size lines",
        "./peak_memory lightsout < other.in",
    );
    save_boards(&|_, lights| lights.format_cells(" ", " ") + "\n");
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
