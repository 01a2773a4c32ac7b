use grid_input::subset::{HAS_SLIDES, HAS_TILES};
use grid_input::{Result, message};

use crate::by_name::Call;
use crate::games::Games;
use crate::job::Job;
use crate::{Caller, Error, Operation, Options, Reply, slides, tiles};

/// Answers every operation. It keeps the solvers, for their buffers, and the games in play.
#[derive(Debug, Default)]
pub struct Context {
    slides: ricochet::Solver,
    tiles: sacheon::Solver,
    slide_games: Games<slides::Game>,
    tile_games: Games<tiles::Game>,
}

/// What an operation works on.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Operand<'a> {
    /// A board in any form, the text of a level file to check, or the mask of a deal. It is empty for
    /// an operation that needs none.
    Text(&'a str),
    /// A line of JSON Lines.
    Line(&'a str),
    /// A DriftingDroids game ID.
    GameId(&'a str),
}

impl<'a> Operand<'a> {
    pub(crate) fn text(self) -> &'a str {
        let (Self::Text(text) | Self::Line(text) | Self::GameId(text)) = self;
        text
    }
}

impl Context {
    /// A context that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this solver for slides, such as one with several threads.
    #[must_use]
    pub fn with_slide_solver(self, slides: ricochet::Solver) -> Self {
        Self { slides, ..self }
    }

    /// Runs an operation. The notes on reading the input go to the `caller`, and those on the result are in the reply.
    ///
    /// # Errors
    ///
    /// If the input or the options are bad, the call is cancelled, or it gives up and the reply has
    /// no status to say so.
    pub fn answer(
        &mut self,
        operation: &Operation,
        input: Operand,
        options: &Options,
        caller: &dyn Caller,
    ) -> Result<Reply> {
        Job::run(input, options, caller, |job| match operation {
            Operation::Slides(operation) => slides::run(operation, &mut self.slides, job),
            Operation::Tiles(operation) => tiles::run(operation, &mut self.tiles, job),
        })
    }

    /// Runs the operation with that `name`, such as `ricochet.solve` or `tile_game.play`. The `options`
    /// are a JSON object, or empty. The result is one JSON value, or with the option `format` the text
    /// that the command prints. Every note goes to the `caller`.
    ///
    /// # Errors
    ///
    /// As [`answer`](Self::answer), and if there is no such operation or option, or a move is not legal.
    pub fn call(
        &mut self,
        name: &str,
        input: &str,
        options: &str,
        caller: &dyn Caller,
    ) -> Result<Answer> {
        let call = Call::new(name, input, options, caller)?;
        match call.family() {
            "ricochet" if HAS_SLIDES => call.run(|it, job| slides::run(it, &mut self.slides, job)),
            "sacheon" if HAS_TILES => call.run(|it, job| tiles::run(it, &mut self.tiles, job)),
            "slide_game" if HAS_SLIDES => call.run(|it, job| self.slide_games.run(it, job)),
            "tile_game" if HAS_TILES => call.run(|it, job| self.tile_games.run(it, job)),
            _ => Err(Error::options(message![
                "there is no operation ",
                grid_text::Quoted(name),
                "; expected a name such as ricochet.solve, sacheon.hint, slide_game.new or tile_game.play"
            ])),
        }
    }
}

/// The result of [`Context::call`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// One JSON value.
    Json(String),
    /// What the command prints, since a `format` was asked for.
    Text(String),
}
