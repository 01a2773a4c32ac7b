//! Runs the tests in `crates/grid-web/tests/released` on today's package and page.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::web;

/// `releases` has the source of each release in a directory of its own.
pub(super) fn check(releases: &Path, pins_new_results: bool) -> Result<()> {
    web::build()?;
    let mut tests = web::npm(&["run", "test:released"]);
    tests.env("RELEASES", releases);
    tests.envs(pins_new_results.then_some(("PIN", "1")));
    ensure!(
        tests.status()?.success(),
        "the package or the page has broken a promise"
    );
    println!("the package's types and results, and the page's links and stored games, still work");
    Ok(())
}
