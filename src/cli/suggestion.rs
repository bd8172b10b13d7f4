//! What was meant by a subcommand that is misspelled, or that does not come first.

use std::env;
use std::path::Path;

/// Users expect this subcommand, but solving needs none.
const SOLVE_NAME: &str = "solve";
/// The Jaro-Winkler similarity from which a word is taken for a name: `gen` has 0.85 with
/// `generate`, and `submit` has 0.88 with `submission`.
const MIN_SIMILARITY: f64 = 0.83;

/// The tip for a command line that has a usage error.
pub fn suggest_for_arguments(subcommands: &[String]) -> Option<String> {
    let arguments: Vec<String> = env::args_os()
        .skip(1)
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    if subcommands.contains(arguments.first()?) {
        return None;
    }
    arguments
        .iter()
        .filter(|argument| !Path::new(argument).exists())
        .find_map(|argument| suggest_for_word(argument, subcommands))
}

/// The tip for `word`, which was taken for a FILE.
pub fn suggest_for_word(word: &str, subcommands: &[String]) -> Option<String> {
    // `check.in` and `--help` are what they look like.
    if !word.chars().all(char::is_alphabetic) {
        return None;
    }
    let lowercase_word = word.to_lowercase();
    let names = subcommands.iter().map(String::as_str).chain([SOLVE_NAME]);
    let (_, name) = names
        .map(|name| (strsim::jaro_winkler(&lowercase_word, name), name))
        .filter(|&(similarity, _)| similarity >= MIN_SIMILARITY)
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(if name == SOLVE_NAME {
        "solving needs no subcommand: lightsout [OPTIONS] FILE".into()
    } else if name == word {
        format!("a subcommand comes first: lightsout {name} [OPTIONS]")
    } else {
        format!("did you mean the subcommand {name}? It comes first: lightsout {name} [OPTIONS]")
    })
}
