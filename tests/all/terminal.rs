//! A program on a pseudo-terminal. Every wait has a timeout.
#![cfg(unix)]

use crate::support::*;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use wait_timeout::ChildExt;

pub const COLUMN_COUNT: u16 = 60;

pub struct Terminal {
    /// Writing to it types, and reading it gives what is on the screen.
    controller: File,
    /// The end that the program has, and that a shell would read after it.
    device: File,
    child: Child,
    /// What has been shown, and not yet expected.
    screen: String,
}

/// The next bytes of `file`, or `None` after the timeout.
fn read_with_timeout(mut file: &File) -> Option<String> {
    let timeout = Timespec::try_from(TIMEOUT).unwrap();
    if poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&timeout)).unwrap() == 0 {
        return None;
    }
    let mut bytes = [0; 4096];
    let len = file.read(&mut bytes).unwrap();
    Some(String::from_utf8_lossy(&bytes[..len]).replace('\r', ""))
}

impl Terminal {
    pub fn spawn_program(
        program: impl AsRef<OsStr>,
        args: &[&str],
        variables: &[(&str, &str)],
    ) -> Terminal {
        let controller = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        grantpt(&controller).unwrap();
        unlockpt(&controller).unwrap();
        let name = ptsname(&controller, Vec::new())
            .unwrap()
            .into_string()
            .unwrap();
        let device = File::options().read(true).write(true).open(name).unwrap();
        let window = Winsize {
            ws_row: 24,
            ws_col: COLUMN_COUNT,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        tcsetwinsize(&device, window).unwrap();
        let clone_device = || device.try_clone().unwrap();
        let child = Command::new(program)
            .args(args)
            .current_dir(ROOT)
            .env_clear()
            .env("TERM", "xterm")
            .env("PATH", create_search_path())
            .envs(variables.iter().copied())
            .stdin(clone_device())
            .stdout(clone_device())
            .stderr(clone_device())
            .spawn()
            .unwrap();
        Terminal {
            controller: controller.into(),
            device,
            child,
            screen: String::new(),
        }
    }

    /// `keys` must fit the terminal's input buffer, so that the write cannot block.
    pub fn send_keys(&mut self, keys: &str) {
        assert!(keys.len() < 1024);
        self.controller.write_all(keys.as_bytes()).unwrap();
    }

    /// Waits until `text` is shown, and returns what came before it.
    pub fn expect_text(&mut self, text: &str) -> String {
        while !self.screen.contains(text) {
            match read_with_timeout(&self.controller) {
                Some(output) => self.screen += &output,
                None => panic!("expected {text:?}, found {:?}", self.screen),
            }
        }
        let (before, after) = self.screen.split_once(text).unwrap();
        let before = before.to_owned();
        self.screen = after.to_owned();
        before
    }

    /// Waits for the exit status, and checks that no input is left for a shell to run.
    pub fn expect_status(mut self, expected: i32) {
        let status = self.child.wait_timeout(TIMEOUT).unwrap().expect("an exit");
        assert_eq!(status.code(), Some(expected), "{}", self.screen);
        self.send_keys("next\n");
        assert_eq!(read_with_timeout(&self.device).unwrap(), "next\n");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait_timeout(TIMEOUT);
    }
}
