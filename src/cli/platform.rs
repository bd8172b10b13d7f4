//! What differs between operating systems in standard input and output.

pub use implementation::*;

#[cfg(unix)]
mod implementation {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::termios::{QueueSelector, tcflush};
    use std::fs::File;
    use std::io;
    use std::os::fd::AsFd;
    use std::path::Path;

    pub const END_OF_INPUT_KEY: &str = "Ctrl-D";
    pub const DETECTS_PASTE: bool = true;

    /// A terminal may deliver a long paste in pieces, with this much time between them.
    const PASTE_TIMEOUT: Timespec = Timespec {
        tv_sec: 0,
        tv_nsec: 50_000_000,
    };

    pub type Stdout = File;

    /// As a plain file, because `io::Stdout` reports a write to a read-only file as a success.
    pub fn open_stdout() -> io::Result<Stdout> {
        Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
    }

    /// As a plain file, which allows positional reads.
    pub fn open_stdin() -> io::Result<File> {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    }

    pub fn is_null_device(path: &Path) -> bool {
        path == Path::new("/dev/null")
    }

    /// Whether another line has already been pasted.
    pub fn has_pending_line(terminal: &File) -> bool {
        let mut descriptors = [PollFd::new(terminal, PollFlags::IN)];
        poll(&mut descriptors, Some(&PASTE_TIMEOUT)).is_ok()
            && descriptors[0].revents().contains(PollFlags::IN)
    }

    /// Discards what has been pasted and not read, which the shell would otherwise run.
    pub fn discard_pending_input(terminal: &File) {
        let _ = tcflush(terminal, QueueSelector::IFlush);
    }
}

#[cfg(windows)]
mod implementation {
    use std::fs::File;
    use std::io;
    use std::os::windows::io::AsHandle;
    use std::path::Path;

    pub const END_OF_INPUT_KEY: &str = "Ctrl-Z, Enter";
    /// A console cannot be polled without `unsafe`.
    pub const DETECTS_PASTE: bool = false;

    pub type Stdout = io::Stdout;

    pub fn open_stdout() -> io::Result<Stdout> {
        Ok(io::stdout())
    }

    pub fn open_stdin() -> io::Result<File> {
        Ok(io::stdin().as_handle().try_clone_to_owned()?.into())
    }

    pub fn is_null_device(path: &Path) -> bool {
        path.as_os_str().eq_ignore_ascii_case("NUL")
    }

    pub fn has_pending_line(_: &File) -> bool {
        false
    }

    pub fn discard_pending_input(_: &File) {}
}
