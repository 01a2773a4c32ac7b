use std::ops::ControlFlow;
use std::str::FromStr;
use std::time::Duration;

use grid_core::{Budget, Coord, GaveUp, Limit, Progress};
use grid_draw::Terminal;
use serde_json::{Map, Value};

use crate::report::counted;
use crate::{Error, ErrorKind};

const MIB: usize = 1 << 20;

/// How to read a request and answer it. Each field is the command's flag of that name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Rules as a record names them. Each replaces that one rule of a record, before its board is
    /// checked, and they are the rules of a pasted board or a new level.
    pub rules: Map<String, Value>,
    /// Under `rules`, for a text that holds none of its own: a pasted board, a game ID or a dump.
    pub default_rules: Map<String, Value>,
    /// For slides, the symbol of the robot that must reach the goal, its colour, or `any`.
    pub target: Option<String>,
    /// For a board as text, symbols with other meanings than the usual ones: `SYMBOL=ROLE[,...]`.
    pub symbols: Option<String>,
    /// For slides, the robots of a board as text that shows none. The flag is `--robot`.
    pub robots: Vec<Coord>,
    /// For slides, the goal of a board as text that shows none, or another goal for a game ID.
    pub goal: Option<Coord>,
    /// For slides, whether a board of Ricochet Robots gets the barriers that are printed on it.
    pub barriers: bool,
    /// For tiles, whether to give the first solution, which is the same in every release.
    pub first: bool,
    /// For slides, whether to count the shortest solutions too.
    pub count: bool,
    /// Whether a new level's record has the `moves` of its solution.
    pub with_solution: bool,
    /// Whether a new level's picture leaves out its solution.
    pub no_solution: bool,
    /// JSON by default.
    pub format: Format,
    /// For each puzzle. It takes the place of the work limit that a generator sets itself.
    pub time_limit: Option<Duration>,
    /// In MiB, for each puzzle.
    pub memory_limit: usize,
}

/// The form of a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// For people, with a picture if it fits.
    Text(Terminal),
    /// The contest answer alone.
    Answer,
    /// One record a line.
    Json,
    /// A picture that plays the solution.
    Svg,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Map::new(),
            default_rules: Map::new(),
            target: None,
            symbols: None,
            robots: Vec::new(),
            goal: None,
            barriers: false,
            first: false,
            count: false,
            with_solution: false,
            no_solution: false,
            format: Format::Json,
            time_limit: None,
            memory_limit: Budget::DEFAULT_MEMORY / MIB,
        }
    }
}

impl Options {
    /// A budget with these limits. `elapsed` is shown the progress many times a second, and tells
    /// how long the work has taken.
    pub fn budget<'a>(&self, mut elapsed: impl FnMut(Progress) -> Duration + 'a) -> Budget<'a> {
        let limit = self.time_limit.unwrap_or(Duration::MAX);
        let budget = Budget::new()
            .with_memory_limit(self.memory_limit.saturating_mul(MIB))
            .on_progress(move |progress| match elapsed(progress) < limit {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            });
        match self.time_limit {
            Some(_) => budget.with_work_limit(u64::MAX),
            None => budget,
        }
    }

    /// The rules of a board that has none of its own.
    pub(crate) fn all_rules(&self) -> Map<String, Value> {
        let mut rules = self.default_rules.clone();
        rules.extend(self.rules.clone());
        rules
    }

    /// A puzzle's legend, from `symbols`.
    pub(crate) fn legend<L: Default + FromStr<Err = grid_text::Error>>(&self) -> Result<L, Error> {
        let legend = self
            .symbols
            .as_deref()
            .map_or_else(|| Ok(L::default()), str::parse);
        legend.map_err(|error| Error::options(format!("--symbols: {error}")))
    }

    /// `symbols`, with `more` after them.
    pub(crate) fn symbols_and(&self, more: &str) -> String {
        (self.symbols.as_ref()).map_or_else(|| more.into(), |symbols| format!("{symbols},{more}"))
    }

    /// Whether a board as text is read with other symbols, or gets pieces that it does not show.
    pub(crate) fn has_legend(&self) -> bool {
        self.symbols.is_some() || !self.robots.is_empty() || self.goal.is_some()
    }

    pub(crate) fn check_solution_flags(&self) -> Result<(), Error> {
        if self.with_solution && self.format != Format::Json {
            Err(Error::options(
                "--with-solution adds to a record; use --format json",
            ))
        } else if self.no_solution && self.format != Format::Svg {
            Err(Error::options(
                "--no-solution is for a picture; use --format svg",
            ))
        } else {
            Ok(())
        }
    }

    /// Refuses the options for a board as text, since the input is `something` else.
    pub(crate) fn refuse_text_options(&self, something: &str) -> Result<(), Error> {
        let flags = [
            ("--symbols", self.symbols.is_some()),
            ("--robot", !self.robots.is_empty()),
            ("--goal", self.goal.is_some()),
        ];
        flags
            .iter()
            .find(|(_, is_given)| *is_given)
            .map_or(Ok(()), |(flag, _)| {
                Err(Error::options(format!(
                    "{flag} is for a board as text, and this is {something}"
                )))
            })
    }

    /// The name of the limit that a search ran into, and a message about it.
    pub fn explain(&self, gave_up: GaveUp) -> (&'static str, String) {
        let at = |name, size: String| (name, format!("gave up at the {name} limit{size}"));
        let (name, mut message) = match (gave_up.limit, self.time_limit) {
            (Limit::Memory, _) => at("memory", format!(" of {} MiB", self.memory_limit)),
            (Limit::Allocation | Limit::Positions, _) => {
                ("memory", gave_up.with_lower_bound(None).to_string())
            }
            (Limit::Cancelled, Some(time)) => at("time", format!(" of {} s", time.as_secs_f64())),
            (Limit::Cancelled, None) => at("time", String::new()),
            (_, None) => at("work", ", which --time-limit replaces".into()),
            (_, Some(_)) => at("work", String::new()),
        };
        if let Some(moves @ 1..) = gave_up.lower_bound {
            message += &format!("; a solution needs at least {}", counted(moves, "move"));
        }
        (name, message)
    }

    /// An error of [`Entry::check`](crate::level::Entry::check), which knows only its budget, with
    /// the limit of these options that it gave up at.
    pub fn name_limit(&self, error: Error) -> Error {
        match error.kind() {
            ErrorKind::GaveUp(why) if why.limit != Limit::Positions => {
                error.with_message(self.explain(why).1)
            }
            _ => error,
        }
    }
}
