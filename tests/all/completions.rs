//! The completion scripts, in the real shells.
#![cfg(target_os = "linux")]

use crate::support::*;
use crate::terminal::Terminal;
use predicates::str::contains;

/// The arguments that are typed, and what Tab completes them to.
const CASES: [(&str, &str); 10] = [
    ("gene", "generate"),
    ("generate --se", "generate --seed"),
    ("explain --bo", "explain --board"),
    ("check --format mo", "check --format moves"),
    ("README.md --pa", "README.md --packed"),
    ("--imp", "--impossible"),
    ("--format mo", "--format moves"),
    ("fixtures/sample.i", "fixtures/sample.in"),
    (
        "-f case README.md fixtures/sample.i",
        "-f case README.md fixtures/sample.in",
    ),
    (
        "check README.md fixtures/sample.o",
        "check README.md fixtures/sample.out",
    ),
];

/// Presses Tab in an interactive shell, in which `lightsout` then only prints its arguments.
fn assert_tab_completes(shell: &str, args: &[&str], setup: &str) {
    let mut terminal = Terminal::spawn_program(shell, args, &[("HISTFILE", "/dev/null")]);
    terminal.send_keys(&format!(
        "{setup}; lightsout() {{ echo \"<$*>\"; }}; PS1=ready$((1+1)):\n"
    ));
    for (typed, expected) in CASES {
        terminal.expect_text("ready2:");
        terminal.send_keys(&format!("lightsout {typed}\t\n"));
        terminal.expect_text("<");
        let completed = terminal.expect_text(">");
        assert_eq!(completed.trim_end_matches('='), expected);
    }
    terminal.send_keys("exit 0\n");
    terminal.expect_status(0);
}

#[test]
fn bash_completes_subcommands_options_and_files() {
    assert_tab_completes(
        "bash",
        &["--norc", "-i"],
        "source <(lightsout completions bash)",
    );
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_subcommands_options_and_files() {
    let init = "autoload compinit; compinit -D -u";
    assert_tab_completes(
        "zsh",
        &["-f", "-i"],
        &format!("{init}; source <(lightsout completions zsh)"),
    );

    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().display();
    let setup = format!("lightsout completions zsh > {path}/_lightsout; fpath+={path}; {init}");
    assert_tab_completes("zsh", &["-f", "-i"], &setup);
}

#[test]
#[ignore = "needs fish"]
fn fish_completes_subcommands_options_and_files() {
    run_shell("lightsout completions fish | fish --no-execute")
        .success()
        .stderr("");
    for (typed, expected) in CASES {
        let script = format!(
            "lightsout completions fish | source; complete --do-complete 'lightsout {typed}'"
        );
        let assert = run_shell(&format!(
            "HOME=$PWD fish --no-config -c \"{script}\" | cut -f1"
        ));
        let last_word = expected.rsplit(' ').next().unwrap();
        assert.success().stdout(format!("{last_word}\n")).stderr("");
    }
}

#[test]
fn completions_prints_a_script_for_every_shell() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run_lightsout(&["completions", shell], "")
            .success()
            .stdout(contains("packed"));
    }
}
