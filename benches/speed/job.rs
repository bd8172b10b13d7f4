//! Runs, verifies and times commands.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const BINARY: &str = env!("CARGO_BIN_EXE_lightsout");
const MIN_RUN_COUNT: usize = 3;
/// A measurement repeats until it has taken this long.
const MIN_DURATION: Duration = Duration::from_secs(3);

/// A file in the benchmark's scratch directory, which is also where commands run.
pub fn get_scratch_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("speed")
        .join(name)
}

pub fn save_file(name: &str, contents: impl AsRef<[u8]>) {
    let mut file = File::create(get_scratch_path(name)).expect("a scratch file");
    file.write_all(contents.as_ref()).expect("disk space");
    // Otherwise the kernel writes it back on one of the cores that are being timed.
    file.sync_all().expect("disk space");
}

/// A command line with no quoting: words, then optionally `< FILE`, then optionally `> FILE`
/// or `| cat`. There is no shell, so none is timed.
#[derive(Clone, Copy)]
pub struct Job<'a>(pub &'a str);

impl Job<'_> {
    /// The command, with `binary` for `lightsout`, and its output redirection.
    fn create_command(&self, binary: &str) -> (Command, Option<&str>) {
        let (line, redirection) = match self.0.find(['>', '|']) {
            Some(index) => (&self.0[..index], Some(&self.0[index..])),
            None => (self.0, None),
        };
        let (line, input) = line.split_once('<').unwrap_or((line, "/dev/null"));
        let mut words = line.split_whitespace().map(|word| match word {
            "lightsout" => binary.into(),
            _ => word
                .strip_prefix("./")
                .map_or(word.into(), get_scratch_path),
        });
        let mut command = Command::new(words.next().expect("a program"));
        let input = File::open(get_scratch_path(input.trim())).expect("an input");
        command
            .args(words)
            .current_dir(get_scratch_path(""))
            .stdin(input);
        (command, redirection)
    }

    /// Its standard output. It must succeed, or find an impossible board.
    pub fn read_output(&self) -> String {
        let output = self.create_command(BINARY).0.output().expect(self.0);
        let stderr = String::from_utf8_lossy(&output.stderr);
        let has_impossible_board = output.status.code() == Some(1) && stderr.is_empty();
        assert!(
            output.status.success() || has_impossible_board,
            "{}: {stderr}",
            self.0
        );
        String::from_utf8(output.stdout).expect("text")
    }

    pub fn verify_output(self, expected: &str) -> Self {
        assert!(self.read_output() == expected, "{}: wrong output", self.0);
        self
    }

    /// The seconds that one run takes.
    pub fn time_run(&self) -> f64 {
        self.time_run_with(BINARY)
    }

    pub fn time_run_with(&self, binary: &str) -> f64 {
        let (mut command, redirection) = self.create_command(binary);
        command.stderr(Stdio::null()).stdout(match redirection {
            Some("| cat") => Stdio::piped(),
            Some(file) => {
                // Some file systems flush a file that is overwritten, and would time the disk.
                let path = get_scratch_path(file[1..].trim());
                fs::remove_file(&path).ok();
                File::create(path).expect("a file").into()
            }
            None => Stdio::null(),
        });
        time_call(|| {
            let mut child = command.spawn().expect(self.0);
            if let Some(pipe) = child.stdout.take() {
                let mut cat = Command::new("cat");
                cat.stdin(pipe).stdout(Stdio::null()).status().expect("cat");
            }
            let status = child.wait().expect("a status");
            assert!(matches!(status.code(), Some(0 | 1)), "{}: {status}", self.0);
        })
    }
}

pub fn time_call(function: impl FnOnce()) -> f64 {
    let start = Instant::now();
    function();
    start.elapsed().as_secs_f64()
}

/// The median result of each timer. They alternate, so that noise affects them equally.
pub fn measure_medians<const N: usize>(timers: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let mut samples = [(); N].map(|()| Vec::new());
    let start = Instant::now();
    while samples[0].len() < MIN_RUN_COUNT || start.elapsed() < MIN_DURATION {
        for (times, timer) in samples.iter_mut().zip(timers) {
            times.push(timer());
        }
    }
    samples.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    })
}
