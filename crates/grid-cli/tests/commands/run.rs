//! Starts a command line and collects what it did.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

pub(crate) const ROBOT: &str = "...D..R\n.D.G...\n....D.D\nD....D.\n..D....\n";
pub(crate) const TILES: &str = "DBA\nC*A\nCDB\n";
/// Eight robots on an open floor with the goal in the middle: far beyond any limit set here.
pub(crate) fn hopeless_robots() -> String {
    let robots = "[[0,0],[0,1],[0,2],[0,3],[0,4],[0,5],[0,6],[0,7]]";
    let walls = vec!["0".repeat(200); 200];
    format!(r#"{{"id":"hopeless","walls":{walls:?},"robots":{robots},"goal":[100,100]}}"#)
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Ran {
    /// The output of a run that must have answered.
    #[track_caller]
    pub(crate) fn answered(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout
    }

    pub(crate) fn records(&self) -> Vec<Value> {
        let lines = self.stdout.lines();
        lines
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// `line` is split at spaces. It runs in the scratch folder.
pub(crate) fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(match words.next() {
        Some("sacheon") => env!("CARGO_BIN_EXE_sacheon"),
        Some("ricochet") => env!("CARGO_BIN_EXE_ricochet"),
        other => panic!("no command {other:?}"),
    });
    command.args(words).current_dir(scratch());
    for setting in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(setting);
    }
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub(crate) fn scratch() -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("commands");
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

pub(crate) fn run(line: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(line), input.as_ref())
}

pub(crate) fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that refuses its input need not read all of it.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Ran {
        status: output.status.code().expect("it was not killed"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Each command line with its output, messages and status, for a snapshot.
pub(crate) fn transcript(cases: &[(&str, &str)]) -> String {
    let entry = |&(line, input): &(&str, &str)| {
        let Ran {
            status,
            stdout,
            stderr,
        } = run(line, input);
        let stderr: String = stderr.lines().map(|line| format!("! {line}\n")).collect();
        let shown: String = input.escape_debug().take(90).collect();
        format!(
            "$ {line} <<< {}\n{stdout}{stderr}exit {status}\n\n",
            shown.replace("\\\"", "\"")
        )
    };
    cases.iter().map(entry).collect()
}
