//! Input without end, and output that nobody reads.

use std::{
    io::{self, Write},
    process::{Command, Stdio},
};

use super::{PROGRAM, file, path, run_with};

#[test]
fn a_megabyte_is_the_limit() {
    let blank = |length| file(" ".repeat(length));
    assert_eq!(run_with("check 1", &[path(&blank(1_000_000))], "").status, 1);
    run_with("check 1", &[path(&blank(1_000_001))], "").assert_refused("over 1 MB");
    run_with("--board", &[path(&blank(1_000_001))], "").assert_refused("over 1 MB");
}

#[test]
fn endless_standard_input_is_refused() {
    let mut child = Command::new(PROGRAM)
        .args(["check", "1", "-"])
        .stdin(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let kilobytes = (0..10_000).take_while(|_| input.write_all(&[b' '; 1000]).is_ok()).count();
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
    assert!(kilobytes < 10_000, "it read everything");
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    super::run("check /dev/zero -").assert_refused("/dev/zero is over 1 MB");
}

fn closed_pipe() -> Stdio {
    let (_, writer) = io::pipe().unwrap();
    writer.into()
}

#[test]
fn a_closed_pipe_ends_quietly_with_the_usual_status() {
    for (words, status) in [("deal 1", 0), ("check 1 -", 1), ("--help", 0), ("completions zsh", 0)]
    {
        let output = Command::new(PROGRAM).args(words.split(' ')).stdout(closed_pipe()).output();
        let output = output.unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), Vec::new()), "{words}");
    }
}

#[test]
fn a_message_that_nobody_reads_is_no_crash() {
    let status = Command::new(PROGRAM).args(["check", "-", "-"]).stderr(closed_pipe()).status();
    assert_eq!(status.unwrap().code(), Some(2));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Command::new(PROGRAM).args(["deal", "1"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write to standard output"));
}
