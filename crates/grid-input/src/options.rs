use std::ops::ControlFlow;
use std::str::FromStr;
use std::time::Duration;

use grid_core::{Budget, Coord, GaveUp, Limit, Progress};
use grid_draw::Terminal;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::slides::COLOURS;
use crate::subset::{HAS_TEXT, LEFT_OUT};
use crate::{Error, ErrorKind, Message, counted, message, option};

const MIB: usize = 1 << 20;

/// How to read a request and answer it: the options that several operations share. Each field is the
/// command's flag of that name.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// Rules as a record names them, such as `goal_stops` or `turns`. Each replaces that one rule of a record, before its board is
    /// checked, and they are the rules of a pasted board or a new level.
    #[serde(deserialize_with = "rules")]
    pub rules: Map<String, Value>,
    /// The rules of an input that holds none of its own: a pasted board, a game ID or a dump.
    #[serde(deserialize_with = "rules")]
    pub default_rules: Map<String, Value>,
    /// The robot that must reach the goal: its symbol, its colour, or `any`.
    #[serde(deserialize_with = "target")]
    pub target: Option<String>,
    /// Other meanings for the symbols of a board as text, such as `S=robot,F=goal` or `0=tile`.
    pub symbols: Option<String>,
    /// The robots of a board as text that shows none.
    #[serde(rename = "robot_cells")]
    pub robots: Vec<Coord>,
    /// The goal of a board as text that shows none, or another goal for a game ID.
    pub goal: Option<Coord>,
    /// Whether a board of Ricochet Robots gets the diagonal barriers that are printed on it.
    pub barriers: bool,
    /// Whether to give the first solution by kind and reading order, which is the same in every release.
    pub first: bool,
    /// Whether to count the shortest solutions too.
    #[serde(rename = "count_solutions")]
    pub count: bool,
    /// Whether a new level's record has the `moves` of its solution.
    pub with_solution: bool,
    /// Whether a new level's picture leaves out its solution.
    pub no_solution: bool,
    /// The form of the reply: `json` by default, or `text`, `answer` or `svg`.
    #[serde(deserialize_with = "format")]
    pub format: Format,
    /// The seconds for each puzzle. By default there is no limit, except that a generator stops after a
    /// fixed amount of work.
    #[serde(deserialize_with = "seconds")]
    pub time_limit: Option<Duration>,
    /// The memory for each puzzle in MiB: 2048 by default, or 512 on WebAssembly.
    pub memory_limit: usize,
}

/// An object, or the name of a tile game, which stands for its turns and its ring.
pub(crate) fn rules<'de, D: Deserializer<'de>>(rules: D) -> Result<Map<String, Value>, D::Error> {
    match Value::deserialize(rules)? {
        Value::Object(rules) => Ok(rules),
        Value::Null => Ok(Map::new()),
        name @ Value::String(_) => {
            let rules = sacheon::Rules::deserialize(name).map_err(D::Error::custom)?;
            Ok(Map::from_iter([
                ("turns".into(), rules.turns().into()),
                ("outside".into(), rules.outside().into()),
            ]))
        }
        _ => Err(D::Error::custom("expected an object of rules")),
    }
}

/// A robot's index stands for its colour, which it has on every board.
fn target<'de, D: Deserializer<'de>>(target: D) -> Result<Option<String>, D::Error> {
    let target = Value::deserialize(target)?;
    let colour = (target.as_u64()).and_then(|robot| COLOURS.get(usize::try_from(robot).ok()?));
    match colour.copied().or(target.as_str()) {
        Some(name) => Ok(Some(name.into())),
        None => Err(D::Error::custom(
            "expected a robot's index, its colour or any",
        )),
    }
}

fn format<'de, D: Deserializer<'de>>(format: D) -> Result<Format, D::Error> {
    match Value::deserialize(format)?.as_str() {
        Some("json") => Ok(Format::Json),
        Some("text" | "answer" | "svg") if !HAS_TEXT => Err(D::Error::custom(LEFT_OUT)),
        Some("text") => Ok(Format::Text(Terminal::new())),
        Some("answer") => Ok(Format::Answer),
        Some("svg") => Ok(Format::Svg),
        _ => Err(D::Error::custom("expected json, text, answer or svg")),
    }
}

fn seconds<'de, D: Deserializer<'de>>(seconds: D) -> Result<Option<Duration>, D::Error> {
    match Value::deserialize(seconds)?.as_f64() {
        Some(seconds @ 0.0..) => Ok(Some(
            Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
        )),
        _ => Err(D::Error::custom("expected a number from 0")),
    }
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

    /// The `format`, which a build without text knows to be JSON.
    #[doc(hidden)]
    #[inline]
    pub fn reply_format(&self) -> Format {
        if HAS_TEXT { self.format } else { Format::Json }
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
        legend.map_err(|error| Error::options(message![option("symbols"), ": ", error]))
    }

    /// `symbols`, with `more` after them.
    pub(crate) fn symbols_and(&self, more: &str) -> String {
        (self.symbols.as_ref()).map_or_else(|| more.into(), |symbols| format!("{symbols},{more}"))
    }

    /// Whether a board as text is read with other symbols, or gets pieces that it does not show.
    pub(crate) fn has_legend(&self) -> bool {
        self.symbols.is_some() || !self.robots.is_empty() || self.goal.is_some()
    }

    /// Refuses the options for a board as text, since the input is `something` else.
    pub(crate) fn refuse_text_options(&self, something: &str) -> Result<(), Error> {
        let options = [
            ("symbols", self.symbols.is_some()),
            ("robot_cells", !self.robots.is_empty()),
            ("goal", self.goal.is_some()),
        ];
        match options.into_iter().find(|&(_, is_given)| is_given) {
            Some((name, _)) => Err(Error::options(message![
                option(name),
                " is for a board as text, and this is ",
                something
            ])),
            None => Ok(()),
        }
    }

    /// The name of the limit that a search ran into, and a message about it.
    pub fn explain(&self, gave_up: GaveUp) -> (&'static str, String) {
        let (name, message) = self.limit_reached(gave_up);
        (name, message.with_flags())
    }

    /// As [`explain`](Self::explain), before it is worded.
    #[doc(hidden)]
    pub fn limit_reached(&self, gave_up: GaveUp) -> (&'static str, Message) {
        let at = |name, size: String| (name, format!("gave up at the {name} limit{size}"));
        let (name, mut reason) = match (gave_up.limit, self.time_limit) {
            (Limit::Memory, _) => at("memory", format!(" of {} MiB", self.memory_limit)),
            (Limit::Allocation | Limit::Positions, _) => {
                ("memory", gave_up.with_lower_bound(None).to_string())
            }
            (Limit::Cancelled, Some(time)) => at("time", format!(" of {} s", time.as_secs_f64())),
            (Limit::Cancelled, None) => at("time", String::new()),
            _ => at("work", String::new()),
        };
        if let Some(moves @ 1..) = gave_up.lower_bound {
            reason += &format!("; a solution needs at least {}", counted(moves, "move"));
        }
        let mut message = Message::from(reason);
        if name == "work" && self.time_limit.is_none() {
            message = message.with_remedy(message![option("time_limit"), " replaces that limit"]);
        }
        (name, message)
    }

    /// An error of [`Entry::check`](crate::level::Entry::check), which knows only its budget, with
    /// the limit of these options that it gave up at.
    pub fn name_limit(&self, error: Error) -> Error {
        match error.kind() {
            ErrorKind::GaveUp(why) if why.limit != Limit::Positions => {
                error.with_message(self.limit_reached(why).1)
            }
            _ => error,
        }
    }
}
