//! `cargo xtask install`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xtask::record::Puzzle;
use xtask::workspace::{self, COMMANDS_CRATE, Commands, cargo, output_of};

use super::metadata::{Package, published};
use super::quoted;

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    from_git(&scratch.path().join("git"))?;
    println!("installed from git: both commands answer");
    from_packages(&scratch.path().join("packages"))?;
    println!("installed from packages: both commands answer");
    Ok(())
}

/// This installs the last commit, not the working tree.
fn from_git(folder: &Path) -> Result<()> {
    fs::create_dir(folder)?;
    let path = workspace::root().to_string_lossy().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    install_and_try(folder, ["--locked", "--git", &url, COMMANDS_CRATE])
}

fn from_packages(folder: &Path) -> Result<()> {
    let packages = published(workspace::root())?;
    let unpacked = |package: &Package| folder.join(format!("{}-{}", package.name, package.version));

    fs::create_dir_all(folder.join(".cargo"))?;
    let mut pack = cargo(workspace::root());
    pack.args([
        "package",
        "--quiet",
        "--allow-dirty",
        "--no-verify",
        "--exclude-lockfile",
    ]);
    pack.args(
        packages
            .iter()
            .flat_map(|package| ["--package", &package.name]),
    );
    output_of(pack.arg("--target-dir").arg(folder.join("packed")))?;

    // Our crates are in no registry, so their packages find each other through `[patch]`.
    let mut config = String::from("[patch.crates-io]\n");
    for package in &packages {
        let name = &package.name;
        let place = unpacked(package);
        let archive = format!("packed/package/{name}-{}.crate", package.version);
        output_of(
            Command::new("tar")
                .args(["-xzf", &archive])
                .current_dir(folder),
        )?;
        package.check_complete(&place)?;
        if name != COMMANDS_CRATE {
            config += &format!("{name} = {{ path = {} }}\n", quoted(&place));
        }
    }
    fs::write(folder.join(".cargo/config.toml"), config)?;
    let commands = packages
        .iter()
        .find(|package| package.name == COMMANDS_CRATE);
    let commands = unpacked(commands.context("the commands are not published")?);
    install_and_try(folder, ["--path", &commands.to_string_lossy()])
}

fn install_and_try<const N: usize>(folder: &Path, source: [&str; N]) -> Result<()> {
    let mut install = cargo(folder);
    install.args(["install", "--quiet"]).args(source);
    output_of(install.args(["--root", "installed", "--target-dir", "target"]))?;

    let commands = Commands::in_folder(folder.join("installed/bin"));
    let samples = [
        (Puzzle::Tiles, "DBA\nC*A\nCDB\n", "ABCD\n"),
        (
            Puzzle::Slides,
            "...D..R\n.D.G...\n....D.D\nD....D.\n..D....\n",
            "7\n",
        ),
    ];
    for (puzzle, board, expected) in samples {
        fs::write(folder.join("board.txt"), board)?;
        let mut solve = commands.command(puzzle);
        solve.args(["solve", "board.txt", "--format", "answer"]);
        let answer = output_of(solve.current_dir(folder))?;
        ensure!(
            answer == expected,
            "{} answers {answer:?}, not {expected:?}",
            puzzle.name()
        );
    }
    Ok(())
}
