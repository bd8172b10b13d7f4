//! The manual's examples, run as they are written.
#![cfg(target_os = "linux")]

use crate::support::*;
use std::fs;

/// In a transcript, `$ ` starts a command, `> ` continues it, and the rest is its output.
fn replay_transcript(transcript: &str) {
    let (mut script, mut expected) = (String::from("exec 2>&1\n"), String::new());
    for line in transcript.split_inclusive('\n') {
        match line.strip_prefix("$ ").or(line.strip_prefix("> ")) {
            Some(command) => script += command,
            None => expected += line,
        }
    }
    // A transcript may end with a command that fails on purpose, so only reaching the end is asserted.
    run_shell(&format!("{script}exit 0\n"))
        .success()
        .stdout(expected);
}

const PAGES: [&str; 6] = [
    "README",
    "docs/input",
    "docs/options-and-output",
    "docs/judges",
    "docs/recipes",
    "docs/tools",
];

/// Replays the transcripts that do, or do not, need `jq` or `oj`, and returns their number.
/// Those of one page share a shell and a directory, as they do for a reader.
fn replay_manual(needs_extra_tools: bool) -> usize {
    let mut replayed_count = 0;
    for page in PAGES {
        let text = fs::read_to_string(format!("{ROOT}/{page}.md")).unwrap();
        let transcripts: Vec<&str> = text
            .split("```console\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap())
            .filter(|transcript| {
                (transcript.contains("$ jq ") || transcript.contains("$ oj ")) == needs_extra_tools
            })
            .collect();
        replay_transcript(&transcripts.concat());
        replayed_count += transcripts.len();
    }
    replayed_count
}

#[test]
fn manual_transcripts_print_what_they_show() {
    assert!(replay_manual(false) > PAGES.len());
}

#[test]
#[ignore = "needs jq and oj"]
fn manual_transcripts_with_jq_and_oj_print_what_they_show() {
    assert_eq!(replay_manual(true), 2);
}

#[test]
fn help_example_prints_what_it_shows() {
    let help = get_stdout(run_lightsout(&["--help"], "").success());
    let example = help.split("Example:\n").nth(1).unwrap().lines();
    let lines = example.map_while(|line| line.strip_prefix("  "));
    replay_transcript(&lines.flat_map(|line| [line, "\n"]).collect::<String>());
}
