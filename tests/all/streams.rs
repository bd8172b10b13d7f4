//! Pipes, full disks and capped memory.
#![cfg(target_os = "linux")]

use crate::support::*;
use predicates::str::contains;

/// No thread can get a stack of this size. Under a memory limit, that also keeps a test
/// independent of the number of cores.
const NO_THREADS: &str = "RUST_MIN_STACK=1000000000000000";

/// Each of them writes some output.
const WRITING_COMMANDS: [&str; 7] = [
    "fixtures/sample.in",
    "explain fixtures/sample.in",
    "generate",
    "submission",
    "completions bash",
    "--help",
    "--version",
];

#[test]
fn full_disk_gives_status_2() {
    for args in WRITING_COMMANDS {
        run_shell(&format!("lightsout {args} > /dev/full"))
            .code(2)
            .stderr(contains("cannot write"));
    }
}

#[test]
fn read_only_stdout_gives_status_2() {
    for args in WRITING_COMMANDS {
        run_shell(&format!("lightsout {args} 1< fixtures/sample.in"))
            .code(2)
            .stderr(contains("cannot write"));
    }
}

#[test]
fn closed_pipe_gives_status_0_silently() {
    for args in WRITING_COMMANDS {
        let script = format!("exec 3> >(true); wait $!; lightsout {args} >&3");
        run_shell(&script).success().stderr("");
    }
    let endless = "yes 0 1 1 0 1 0 | lightsout -s 2x3 | head -1; exit ${PIPESTATUS[1]}";
    run_shell(endless)
        .success()
        .stdout("PUZZLE #1\n")
        .stderr("");
}

#[test]
fn unwritable_stderr_does_not_change_the_status() {
    for (args, status) in [
        ("missing", 2),
        ("--bad", 2),
        ("check fixtures/sample.in fixtures/sample.out", 0),
        ("check fixtures/sample.in fixtures/packed.out", 1),
        ("check", 3),
    ] {
        run_shell(&format!("lightsout {args} 2> /dev/full")).code(status);
    }
}

#[test]
fn parser_rejects_an_endless_line() {
    run_shell("lightsout /dev/zero")
        .code(2)
        .stderr(contains(":1: expected at most 256 MiB in a line"));
    run_shell("lightsout check fixtures/sample.in /dev/zero")
        .code(2)
        .stderr(contains("256 MiB"));
}

#[test]
fn parser_rejects_endless_boards() {
    for script in [
        "yes 0 1 | lightsout",
        "yes '[[1]]' | lightsout",
        r#"yes "$(printf %01000d)"$'\nnext' | head -200002 | lightsout -s 1"#,
        "yes 0 | head -300000000 | lightsout -s 1",
    ] {
        run_shell(script)
            .code(2)
            .stdout("")
            .stderr(contains("at most 100000000 boards"));
    }
}

#[test]
fn parser_rejects_an_endless_list() {
    for line_format in ["%01000d", "[%01000d]"] {
        let script = format!(r#"{{ echo [; yes "$(printf '{line_format}')"; }} | lightsout"#);
        run_shell(&script)
            .code(2)
            .stdout("")
            .stderr(contains("at most 268435456 cells in a list"));
    }
}

#[test]
#[ignore = "needs 1 GiB of memory"]
fn parser_rejects_endless_cells() {
    run_shell(r#"yes "$(printf %064d)" | lightsout"#)
        .code(2)
        .stdout("")
        .stderr(contains("at most 8589934592 cells"));
}

#[test]
fn parser_reports_running_out_of_memory() {
    for source in ["cat /dev/zero", "yes 0 1 1 0 1 0"] {
        run_shell(&format!("{source} | (ulimit -d 20000; lightsout)"))
            .code(2)
            .stdout("")
            .stderr(contains("out of memory"));
    }
}

#[test]
fn parser_stores_repeated_records_once() {
    for board in [
        r"1\n1 1\n1 0\n1\n1 1 0\n1 0 0\n0 0 0",
        r"Level\n1 1\n1 0",
        r"[[true, true], [true, false]]",
    ] {
        let script = format!(
            "yes $'{board}' | head -2100000 | (ulimit -d 30000; {NO_THREADS} lightsout -f count) | uniq"
        );
        run_shell(&script).success().stdout("1\n").stderr("");
    }
}

#[test]
fn coprocess_uses_constant_memory() {
    let script = r#"yes "$(printf '0 %.0s' {1..64})" | head -2000000 | (ulimit -d 12000; lightsout -s 8 -f count) | uniq -c"#;
    run_shell(script).success().stdout("2000000 0\n").stderr("");
}

#[test]
fn coprocess_answers_each_line_before_the_next_is_sent() {
    // With CR terminators, it must not wait to see whether an LF follows.
    for (board, terminator) in [
        ("1 1 0 1 0 0 0 0 0", r"\n"),
        ("[[1,1,0],[1,0,0],[0,0,0]]", r"\r"),
        ("1 1 0; 1 0 0; 0 0 0", r"\n\n"),
    ] {
        let script = format!(
            r#"coproc lightsout -s 3 --header {{}} --packed
            for number in $(seq 200); do
                printf '{board}{terminator}' >&"${{COPROC[1]}}"
                for line in 1 2 3 4; do read -r text <&"${{COPROC[0]}}"; echo "$text"; done
            done"#
        );
        let expected: String = (1..=200)
            .map(|number| format!("{number}\n100\n000\n000\n"))
            .collect();
        run_shell(&script).success().stdout(expected);
    }
}

#[test]
fn coprocess_reports_a_short_first_line_without_waiting() {
    let script = "mkfifo in; exec 3<> in; echo 1 1 0 1 0 0 0 0 >&3; lightsout -s 3 in";
    run_shell(script)
        .code(2)
        .stderr(contains(":1: expected a row of 3 cells, found 8"));
}

#[test]
fn pause_in_a_pipe_changes_no_result() {
    let script = "lightsout generate -s 30 | tail -30 > in; { head -1 in; sleep 0.3; tail -29 in; } | lightsout";
    run_shell(script)
        .code(2)
        .stdout("")
        .stderr(contains("--size 30x30"));
}

#[test]
fn solve_gives_the_same_output_where_no_thread_can_start() {
    let script = format!(
        "lightsout generate 200000 --seed 1 > in
        cmp <(lightsout in) <({NO_THREADS} lightsout in) && lightsout in | lightsout check in -"
    );
    run_shell(&script).success().stderr("ok 200000 boards\n");
}
