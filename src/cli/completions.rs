//! `completions`: clap's scripts, corrected for a subcommand that can only come first.

use clap::Command;
use clap_complete::{Shell, generate};

/// clap's zsh script expects FILE before the subcommand, so solving and the subcommands get a
/// function each, and this one chooses between them by the first argument.
const ZSH_DISPATCHER: &str = r#"
_lightsout() {
    local -a subcommands=(SUBCOMMANDS)
    if (( CURRENT > 2 && $subcommands[(Ie)$words[2]] )); then
        _lightsout_tool "$@"
        return
    fi
    local result=1
    (( CURRENT == 2 )) && _lightsout_tool_commands && result=0
    _lightsout_solve "$@" && result=0
    return result
}

if [ "$funcstack[1]" = "_lightsout" ]; then
    _lightsout "$@"
else
    compdef _lightsout lightsout
fi
"#;

/// Where clap's zsh script stops defining functions, and starts to register them.
const ZSH_REGISTRATION_START: &str = "\nif [ \"$funcstack[1]\"";

/// clap's fish script takes FILE for a subcommand, and fails on an option that has no value
/// yet. These definitions replace its two conditions.
const FISH_CONDITIONS: &str = r#"
function __fish_lightsout_needs_command
    not __fish_lightsout_using_subcommand SUBCOMMANDS
end

function __fish_lightsout_using_subcommand
    set -l words (commandline -opc)
    contains -- "$words[2]" $argv
end
"#;

/// The command line, whole and in its two halves.
pub struct Commands {
    pub whole: Command,
    pub solve_arguments: Command,
    pub subcommands: Command,
    pub subcommand_names: Vec<String>,
}

pub fn generate_script(shell: Shell, commands: Commands) -> String {
    let names = commands.subcommand_names.join(" ");
    match shell {
        Shell::Zsh => [
            "#compdef lightsout\n",
            &generate_zsh_functions(commands.solve_arguments, "lightsout_solve"),
            &generate_zsh_functions(commands.subcommands, "lightsout_tool"),
            &ZSH_DISPATCHER.replace("SUBCOMMANDS", &names),
        ]
        .concat(),
        Shell::Fish => {
            generate_clap_script(shell, commands.whole, "lightsout")
                + &FISH_CONDITIONS.replace("SUBCOMMANDS", &names)
        }
        _ => generate_clap_script(shell, commands.whole, "lightsout"),
    }
}

fn generate_clap_script(shell: Shell, mut command: Command, name: &str) -> String {
    let mut script = Vec::new();
    generate(shell, &mut command, name, &mut script);
    String::from_utf8(script).expect("clap writes UTF-8")
}

fn generate_zsh_functions(command: Command, name: &str) -> String {
    let script = generate_clap_script(Shell::Zsh, command, name);
    let (_compdef_line, rest) = script.split_once('\n').expect("a first line");
    let (functions, _) = rest
        .rsplit_once(ZSH_REGISTRATION_START)
        .expect("a registration");
    // With two colons, zsh stops completing options after the first FILE.
    functions.replace("'*::files", "'*:files")
}
