//! From the arguments of a call to the JSON of its reply.

use std::cell::RefCell;
use std::ffi::CStr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use grid_records::{
    Answer, Caller, Case, Context, Error, ErrorKind, Message, Progress, WordedError, WordedMessage,
};
use serde_json::{Map, Value, json};

/// Holds the solvers, for their buffers, and the games in play.
#[derive(Debug, Default)]
pub struct GridContext {
    context: Mutex<Context>,
    is_cancelled: AtomicBool,
}

impl GridContext {
    pub(crate) fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Runs `work` once no other call is using the context.
    fn run(&self, work: impl FnOnce(&mut Context) -> String) -> String {
        let mut context = self.context.lock().unwrap_or_else(|it| it.into_inner());
        self.is_cancelled.store(false, Relaxed);
        catch_unwind(AssertUnwindSafe(|| work(&mut context))).unwrap_or_else(|_| {
            // A game may have been left in the middle of a move.
            *context = Context::new();
            let message = "internal error, which has ended this context's games; please report it";
            refusal(&Error::new(ErrorKind::Input, message))
        })
    }
}

pub(crate) fn call(
    context: Option<&GridContext>,
    operation: Option<&CStr>,
    input: Option<&CStr>,
    options: Option<&CStr>,
) -> String {
    let checked = || {
        let context = context.ok_or_else(|| null("context", ErrorKind::Options))?;
        let operation = text(operation, "operation", ErrorKind::Options)?;
        let input = text(input, "input", ErrorKind::Input)?;
        let options = text(options, "options_json", ErrorKind::Options)?;
        Ok(context.run(|inner| {
            let caller = Program::new(&context.is_cancelled, case_of(options));
            let answer = inner.call(operation, input, options, &caller);
            caller.reply(answer, input)
        }))
    };
    checked().unwrap_or_else(|error| refusal(&error))
}

fn text<'a>(bytes: Option<&'a CStr>, name: &str, kind: ErrorKind) -> Result<&'a str, Error> {
    let text = bytes.ok_or_else(|| null(name, kind))?.to_str();
    text.map_err(|error| {
        let at = error.valid_up_to();
        Error::new(kind, format!("{name} is not UTF-8, from byte {at} on"))
    })
}

fn null(name: &str, kind: ErrorKind) -> Error {
    Error::new(kind, format!("{name} is a null pointer"))
}

fn refusal(error: &Error) -> String {
    Program::new(&AtomicBool::default(), Case::Snake).reply(Err(error.clone()), "")
}

/// Programs in C# and Java have their names in camel case.
fn case_of(options: &str) -> Case {
    let options: Map<String, Value> = serde_json::from_str(options).unwrap_or_default();
    match options.keys().any(|key| key.contains(char::is_uppercase)) {
        true => Case::Camel,
        false => Case::Snake,
    }
}

/// The caller of one operation.
struct Program<'a> {
    started: Instant,
    is_cancelled: &'a AtomicBool,
    case: Case,
    notes: RefCell<Vec<String>>,
}

impl<'a> Program<'a> {
    fn new(is_cancelled: &'a AtomicBool, case: Case) -> Self {
        Self {
            started: Instant::now(),
            is_cancelled,
            case,
            notes: RefCell::default(),
        }
    }

    fn reply(&self, answer: Result<Answer, Error>, input: &str) -> String {
        let result = match answer {
            Ok(Answer::Json(json)) => json,
            Ok(Answer::Text(text)) => json!(text).to_string(),
            Err(error) => {
                return json!({"error": WordedError::new(&error, input, self)}).to_string();
            }
        };
        // The result is joined as text, which keeps its order of fields and its long numbers.
        format!(
            r#"{{"result":{},"notes":{}}}"#,
            result.trim_end(),
            json!(self.notes)
        )
    }
}

impl Caller for Program<'_> {
    fn tick(&self, _: Progress) -> Option<Duration> {
        (!self.is_cancelled.load(Relaxed)).then(|| self.started.elapsed())
    }

    fn note(&self, note: &Message) {
        self.notes
            .borrow_mut()
            .push(WordedMessage::new(note, self).message);
    }

    fn case(&self) -> Case {
        self.case
    }
}

#[cfg(test)]
mod tests {
    use std::ffi::CString;
    use std::thread;

    use super::*;

    fn reply(context: &GridContext, operation: &CStr, input: &CStr, options: &CStr) -> Value {
        let reply = call(Some(context), Some(operation), Some(input), Some(options));
        serde_json::from_str(&reply).unwrap()
    }

    #[test]
    fn a_reply_has_a_result_and_notes_or_an_error() {
        let context = &GridContext::default();
        let solve = |input, options| reply(context, c"ricochet.solve", input, options);
        assert_eq!(
            solve(c"RG", cr#"{"format":"answer"}"#),
            json!({"result": "1\n", "notes": []})
        );
        assert!(
            solve(c"RG.", c"")["notes"][0]
                .as_str()
                .unwrap()
                .ends_with(r#""rules": {"goal_stops":true}"#)
        );
        let error = &solve(c"// é\nR..\n.?G\n...", c"{}")["error"];
        assert_eq!(error["place"]["start"], 11, "a place counts bytes");
        for options in [
            cr#"{"count_solutions":true}"#,
            cr#"{"countSolutions":true}"#,
        ] {
            assert_eq!(solve(c"R./.G", options)["result"]["solution_count"], 2);
        }
    }

    #[test]
    fn a_null_pointer_or_bad_utf8_is_named() {
        let context = &GridContext::default();
        let good = [c"ricochet.solve", c"RG", c""].map(Some);
        assert!(call(None, good[0], good[1], good[2]).contains("context is a null pointer"));
        for (index, name) in ["operation", "input", "options_json"]
            .into_iter()
            .enumerate()
        {
            for (bad, why) in [
                (None, "a null pointer"),
                (Some(c"R\xffG"), "not UTF-8, from byte 1"),
            ] {
                let mut given = good;
                given[index] = bad;
                let reply = call(Some(context), given[0], given[1], given[2]);
                assert!(
                    reply.starts_with(r#"{"error":"#)
                        && reply.contains(&format!("{name} is {why}"))
                );
            }
        }
    }

    #[test]
    fn a_panic_is_an_error_and_the_context_goes_on() {
        let context = &GridContext::default();
        assert!(context.run(|_| panic!("a bug")).contains("internal error"));
        assert_eq!(
            reply(context, c"ricochet.solve", c"RG", c"")["result"]["length"],
            1
        );
    }

    #[test]
    fn cancelling_ends_one_call_of_one_context() {
        let robots = Vec::from_iter((0..8).map(|col| [0, col]));
        let hopeless =
            json!({"walls": vec!["0".repeat(40); 40], "robots": robots, "goal": [20, 20]});
        let hopeless = &CString::new(hopeless.to_string()).unwrap();
        let [cancelled, other] = &[(); 2].map(|()| GridContext::default());
        thread::scope(|scope| {
            let limited =
                scope.spawn(|| reply(other, c"ricochet.solve", hopeless, cr#"{"time_limit":0.2}"#));
            let endless = scope.spawn(|| reply(cancelled, c"ricochet.solve", hopeless, c""));
            while !endless.is_finished() {
                cancelled.cancel();
                thread::sleep(Duration::from_millis(5));
            }
            assert_eq!(
                endless.join().unwrap()["error"]["message"],
                "the call was cancelled"
            );
            assert_eq!(limited.join().unwrap()["result"]["limit"], "time");
        });
        cancelled.cancel();
        assert_eq!(
            reply(cancelled, c"ricochet.solve", c"RG", c"")["result"]["length"],
            1
        );
    }
}
