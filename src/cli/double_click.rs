//! Starting on Windows by a double click, or by dropping a book file on the program.
//!
//! Windows then makes a console for the program, and closes it the moment that the program ends.

use std::env;
use std::ffi::OsString;
use std::io;
use std::panic;
use std::path::Path;
use std::process::ExitCode;

use super::Console;

/// The arguments of the `gridpress open` that was meant, if the program was started in this way.
pub(super) fn arguments() -> Option<Vec<OsString>> {
    has_own_console().then(|| as_open(env::args_os().collect()))?
}

/// Runs `command`, and keeps the console on the screen if it fails.
pub(super) fn run(command: impl FnOnce() -> ExitCode + panic::UnwindSafe) -> ExitCode {
    let console = Console::new(false);
    console
        .say("gridpress opens in your browser.\nLeave this console open while you work: closing it stops gridpress.\n");
    let status = panic::catch_unwind(command).unwrap_or(ExitCode::FAILURE);
    if status != ExitCode::SUCCESS {
        console.say("\nPress Enter to close this console.");
        io::stdin().read_line(&mut String::new()).ok();
    }
    status
}

/// Explorer gives each dropped file by its full path. A shortcut or a scheduled task that names a command gets that.
fn as_open(mut arguments: Vec<OsString>) -> Option<Vec<OsString>> {
    let is_dropped = arguments.get(1..)?.iter().all(|argument| Path::new(argument).is_absolute());
    arguments.insert(1, "open".into());
    is_dropped.then_some(arguments)
}

/// In a terminal, the shell shares the console.
#[cfg(windows)]
fn has_own_console() -> bool {
    let mut processes = [0; 2];
    // SAFETY: The function writes no more ids than the count that it is given, which is the length of the array.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}

#[cfg(not(windows))]
fn has_own_console() -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_bare_start_or_a_dropped_file_means_open() {
        let list = |words: &[&str]| Vec::from_iter(words.iter().map(OsString::from));
        let book = env::temp_dir().join("Mon été").join("book.toml").display().to_string();
        assert_eq!(as_open(list(&["gridpress"])), Some(list(&["gridpress", "open"])));
        assert_eq!(as_open(list(&["gridpress", &book])), Some(list(&["gridpress", "open", &book])));
        assert_eq!(as_open(list(&["gridpress", "book", &book])), None);
        assert_eq!(as_open(list(&["gridpress", "--version"])), None);
    }
}
