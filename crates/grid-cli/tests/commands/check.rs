//! `check` on directories of levels.

use std::fs;

use tempfile::TempDir;

use crate::run::{Ran, command, finish};

fn pack(files: &[(&str, &[u8])]) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    fs::create_dir(directory.path().join("levels")).unwrap();
    for (name, bytes) in files {
        fs::write(directory.path().join("levels").join(name), bytes).unwrap();
    }
    directory
}

fn run_in(pack: &TempDir, line: &str) -> Ran {
    finish(command(line).current_dir(pack), b"")
}

#[test]
fn either_command_checks_the_example_pack() {
    for name in ["sacheon", "ricochet"] {
        let mut check = command(&format!("{name} check"));
        check.arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../grid-records/tests/levels"
        ));
        assert_eq!(finish(&mut check, b"").answered(), "4 passed, 0 failed\n");
    }
}

#[test]
fn a_mismatch_is_shown_and_then_blessed() {
    let pack = pack(&[
        ("a.txt", b"\xef\xbb\xbf# Kept\r\nname: First\r\noptimal: 2\r\n\r\nR.G\r\n"),
        ("b.jsonl", b"{\"id\":7,\"board\":[\"AA\"],\"by\":1}\n{\"board\":[\"RG\"],\"solvable\":true,\"by\":2}\n"),
        ("a.PNG", b"\x89PNG"),
        ("a.snap.new", b""),
    ]);
    let lines = [
        "ricochet check levels",
        "ricochet check levels --bless",
        "sacheon check levels/a.txt levels/b.jsonl",
    ];
    let transcript = lines.map(|line| {
        let Ran {
            status,
            stdout,
            stderr,
        } = run_in(&pack, line);
        format!("$ {line}\n{stdout}{stderr}exit {status}\n")
    });
    insta::assert_snapshot!(transcript.join("\n"));
    let blessed = fs::read(pack.path().join("levels/a.txt")).unwrap();
    assert_eq!(
        blessed,
        b"\xef\xbb\xbf# Kept\r\nname: First\r\noptimal: 1\r\n\r\nR.G\r\n"
    );
    assert_eq!(pack.path().join("levels").read_dir().unwrap().count(), 4);
}

#[test]
fn what_cannot_be_checked_fails_and_is_left_as_it_is() {
    let hopeless = crate::run::hopeless_robots();
    let utf16 = Vec::from_iter(
        "\u{feff}optimal: 2\n\nRG"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    let cases: [(&str, &[u8], i32, &str); 6] = [
        (
            "a.txt",
            b"optimal: 2\nrout: 0r\n\nRG",
            2,
            "levels/a.txt:2:1",
        ),
        ("a.txt", &utf16, 2, "it is not UTF-8"),
        ("a.text", b"optimal: 2\n\nRG", 2, "is not a level"),
        ("a.jsonl", b"\n", 2, "there is no level"),
        ("a.md", b"Levels", 2, "there is no level in levels"),
        (
            "a.json",
            hopeless.as_bytes(),
            3,
            "gave up at the time limit",
        ),
    ];
    for (name, bytes, status, words) in cases {
        let pack = pack(&[(name, bytes)]);
        let ran = run_in(&pack, "ricochet check levels --bless --time-limit 0.05");
        assert!(
            ran.status == status && ran.stderr.contains(words),
            "{ran:?}"
        );
        assert_eq!(
            fs::read(pack.path().join("levels").join(name)).unwrap(),
            bytes
        );
    }
    assert!(
        run_in(&pack(&[]), "sacheon check lost")
            .stderr
            .contains("cannot read lost")
    );
}

#[cfg(unix)]
#[test]
fn blessing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let pack = pack(&[]);
    let (real, link) = (pack.path().join("real"), pack.path().join("levels/a.txt"));
    fs::write(&real, "RG\n").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    symlink(&real, &link).unwrap();
    run_in(&pack, "ricochet check levels --bless").answered();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "optimal: 1\n\nRG\n");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o664);
}
