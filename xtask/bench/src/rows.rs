//! The rows of the benchmark.

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use xtask::record::Puzzle::{self, Slides, Tiles};
use xtask::record::{parse_lines, read_text};
use xtask::workspace;

use super::boards::{self, Rows};
use super::report::Report;
use super::{
    barriers, contest, deals, game_loop, gems, gravity, ice, levels, python, robots, scaling,
    tiles, turns,
};

pub(super) const ROWS: &[Row] = &[
    Row::new("contest-ricochet", contest::ricochet)
        .seeded(Slides, contest::ricochet_boards)
        .at_least(5),
    Row::new("batch-ricochet", contest::ricochet_batch).at_least(3),
    Row::new("contest-sacheon", contest::sacheon)
        .seeded(Tiles, contest::sacheon_boards)
        .at_least(500),
    Row::new("turns-sparse", turns::sparse).at_least(20),
    Row::new("turns-dense", turns::dense).at_least(20),
    Row::new("scaling", scaling::run),
    Row::new("robots-classic", robots::race)
        .file(Slides, "robots/classic")
        .at_least(10),
    Row::new("robots-five", robots::race)
        .file(Slides, "robots/five")
        .at_least(10),
    Row::new("robots-hard", robots::race)
        .file(Slides, "robots/hard")
        .at_least(20),
    Row::new("robots-records", robots::race)
        .file(Slides, "robots/records")
        .at_least(20),
    Row::new("robots-process", robots::race_processes)
        .file(Slides, "robots/long")
        .at_least(30),
    Row::new("robots-process-five", robots::race_processes)
        .file(Slides, "robots/long-five")
        .at_least(30),
    Row::new("robots-barriers", barriers::run),
    Row::new("ice-one-robot", ice::one_robot),
    Row::new("ice-classic", ice::classic),
    Row::new("gems-few", gems::few),
    Row::new("paint-mazes", gems::mazes).file(Slides, "robots/mazes"),
    Row::new("paint-frame", gems::in_a_frame),
    Row::new("plain-search", gems::plain_search),
    Row::new("all-positions", robots::all_positions),
    Row::new("threads", robots::two_threads),
    Row::new("memory-robots", robots::memory),
    Row::new("tiles-standard", tiles::race).file(Tiles, "tiles/standard"),
    Row::new("tiles-tricky", tiles::race).file(Tiles, "tiles/tricky"),
    Row::new("tiles-unsolvable", tiles::race).file(Tiles, "tiles/unsolvable"),
    Row::new("tiles-large-hard", tiles::race).file(Tiles, "tiles/large-hard"),
    Row::new("tiles-gravity", tiles::race).file(Tiles, "tiles/gravity"),
    Row::new("tiles-gravity-unsolvable", tiles::race).file(Tiles, "tiles/gravity-unsolvable"),
    Row::new("tiles-greedy", tiles::greedy),
    Row::new("memory-tiles", tiles::memory),
    Row::new("game-pairs", game_loop::legal_pairs).at_least(1),
    Row::new("game-hint", game_loop::hints),
    Row::new("gravity-decided", gravity::decided),
    Row::new("deal-speed", deals::speed).at_least(1),
    Row::new("deal-look", deals::look),
    Row::new("levels", levels::race).at_least(20),
    Row::new("tidy-levels", levels::tidy),
    Row::new("python", python::run),
];

type Run = fn(&Row, &mut Report) -> Result<()>;

pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) run: Run,
    /// The least ratio aimed at.
    pub(super) target: Option<f64>,
    records: Option<(Puzzle, Source)>,
}

enum Source {
    /// A file of fixtures, without its extension.
    File(&'static str),
    Seeded(fn() -> Vec<Rows>),
}

impl Row {
    const fn new(name: &'static str, run: Run) -> Self {
        Self {
            name,
            run,
            target: None,
            records: None,
        }
    }

    const fn at_least(mut self, ratio: u32) -> Self {
        self.target = Some(ratio as f64);
        self
    }

    const fn file(mut self, puzzle: Puzzle, name: &'static str) -> Self {
        self.records = Some((puzzle, Source::File(name)));
        self
    }

    const fn seeded(mut self, puzzle: Puzzle, boards: fn() -> Vec<Rows>) -> Self {
        self.records = Some((puzzle, Source::Seeded(boards)));
        self
    }

    pub(super) fn has_records(&self) -> bool {
        self.records.is_some()
    }

    /// Its puzzles as JSON Lines.
    pub(super) fn records(&self) -> Result<(Puzzle, String)> {
        match &self.records {
            Some((puzzle, Source::File(name))) => Ok((*puzzle, fixture_text(name)?)),
            Some((puzzle, Source::Seeded(make))) => Ok((*puzzle, boards::as_records(&make()))),
            None => bail!("the row has no records"),
        }
    }

    pub(super) fn parsed<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        parse_lines(&self.records()?.1)
    }
}

pub(super) fn fixture_text(name: &str) -> Result<String> {
    let path = workspace::fixtures().join(name).with_extension("jsonl");
    read_text(&path).context("the benchmark needs its fixtures")
}
