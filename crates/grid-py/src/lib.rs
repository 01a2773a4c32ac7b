//! The native side of the `grid_puzzles` package: a context that runs operations by name.
#![cfg(feature = "python")]

mod json;

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use grid_records::{Answer, Caller, Message, Progress, WordedError, WordedMessage};
use pyo3::prelude::*;
use pyo3::types::PyString;
use serde_json::{Value, json};

use crate::json::parse;

/// Asking for signals takes the GIL, which a busy thread may hold for milliseconds.
const SIGNALS_EVERY: Duration = Duration::from_millis(50);

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Context, json::dumps};
}

/// Holds the solvers and games. One thread can use it at a time.
#[pyclass(module = "grid_puzzles._native")]
struct Context(grid_records::Context);

type Object<'py> = Bound<'py, PyAny>;

#[pymethods]
impl Context {
    #[new]
    fn new() -> Self {
        Self(grid_records::Context::new())
    }

    /// Gives the result, the error and the notes. Each of the last two is `None` if there is none.
    /// Only a call that `may_search` releases the GIL, since taking it back can cost far more than a move.
    fn call<'py>(
        &mut self,
        py: Python<'py>,
        name: &str,
        input: &str,
        options: &str,
        may_search: bool,
    ) -> PyResult<(
        Option<Object<'py>>,
        Option<Object<'py>>,
        Option<Object<'py>>,
    )> {
        let mut run = || {
            let caller = Interpreter::new();
            let answer = self.0.call(name, input, options, &caller);
            let answer = answer.map_err(|error| WordedError::new(&error, input, &caller));
            match caller.interruption.take() {
                Some(interruption) => Err(interruption),
                None => Ok((answer, caller.notes.take())),
            }
        };
        let (answer, notes) = if may_search { py.detach(run) } else { run() }?;
        let notes = (!notes.is_empty()).then(|| parse(py, &json!(notes).to_string()));
        let notes = notes.transpose()?;
        Ok(match answer {
            Ok(Answer::Json(json)) => (Some(parse(py, &json)?), None, notes),
            Ok(Answer::Text(text)) => (Some(PyString::new(py, &text).into_any()), None, notes),
            Err(error) => (None, Some(parse(py, &json!(error).to_string())?), notes),
        })
    }
}

/// Python, as the caller of one operation.
struct Interpreter {
    started: Instant,
    signals_due: Cell<Duration>,
    /// What a signal's handler raised, such as `KeyboardInterrupt`.
    interruption: RefCell<Option<PyErr>>,
    notes: RefCell<Vec<WordedMessage>>,
}

impl Interpreter {
    fn new() -> Self {
        Self {
            started: Instant::now(),
            signals_due: Cell::new(SIGNALS_EVERY),
            interruption: RefCell::default(),
            notes: RefCell::default(),
        }
    }
}

impl Caller for Interpreter {
    fn tick(&self, _: Progress) -> Option<Duration> {
        let elapsed = self.started.elapsed();
        if elapsed >= self.signals_due.get() {
            self.signals_due.set(elapsed + SIGNALS_EVERY);
            // There is no interpreter to ask while it shuts down.
            if let Err(interruption) = Python::try_attach(|py| py.check_signals())? {
                self.interruption.replace(Some(interruption));
                return None;
            }
        }
        Some(elapsed)
    }

    fn note(&self, note: &Message) {
        self.notes.borrow_mut().push(WordedMessage::new(note, self));
    }

    fn spell(&self, name: &str, value: &Value) -> String {
        match value {
            Value::Null => name.into(),
            _ => format!("{name}={}", literal(value)),
        }
    }

    fn length(&self, text: &str) -> usize {
        text.chars().count()
    }
}

/// A value as Python writes it.
fn literal(value: &Value) -> String {
    match value {
        Value::Null => "...".into(),
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::Object(fields) => {
            let fields = fields
                .iter()
                .map(|(key, value)| format!("{key:?}: {}", literal(value)));
            format!("{{{}}}", Vec::from_iter(fields).join(", "))
        }
        _ => value.to_string(),
    }
}
