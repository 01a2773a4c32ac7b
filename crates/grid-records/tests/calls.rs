//! Operations by name, as other languages call them.

use std::cell::RefCell;
use std::time::Duration;

use grid_core::Progress;
use grid_records::{Answer, Caller, Case, Context, ErrorKind, Message, WordedError};
use serde_json::{Value, json};

/// A clock that goes a millisecond on at each tick.
struct User {
    context: RefCell<Context>,
    case: Case,
    notes: RefCell<Vec<Message>>,
    ticks: RefCell<u64>,
    cancels_after: u64,
}

impl Caller for User {
    fn tick(&self, _: Progress) -> Option<Duration> {
        let ticks = self.ticks.replace_with(|ticks| *ticks + 1);
        (ticks < self.cancels_after).then(|| Duration::from_millis(ticks))
    }

    fn note(&self, note: &Message) {
        self.notes.borrow_mut().push(note.clone());
    }

    fn case(&self) -> Case {
        self.case
    }
}

impl User {
    fn new(case: Case) -> Self {
        Self {
            context: RefCell::default(),
            case,
            notes: RefCell::default(),
            ticks: RefCell::default(),
            cancels_after: u64::MAX,
        }
    }

    fn try_call(&self, name: &str, input: &str, options: Value) -> Result<Value, Value> {
        match (self.context.borrow_mut()).call(name, input, &options.to_string(), self) {
            Ok(Answer::Json(json)) => Ok(serde_json::from_str(&json).unwrap()),
            Ok(Answer::Text(text)) => Ok(text.into()),
            Err(error) => Err(json!(WordedError::new(&error, input, self))),
        }
    }

    fn call(&self, name: &str, input: &str, options: Value) -> Value {
        self.try_call(name, input, options).unwrap()
    }

    fn refusal(&self, name: &str, input: &str, options: Value) -> String {
        let error = self.try_call(name, input, options).unwrap_err();
        error["message"].as_str().unwrap().into()
    }

    fn notes(&self) -> Vec<String> {
        self.notes.take().iter().map(Message::with_flags).collect()
    }
}

/// Far beyond any limit that is set here.
fn hopeless() -> String {
    let robots = Vec::from_iter((0..8).map(|col| [0, col]));
    json!({"walls": vec!["0".repeat(40); 40], "robots": robots, "goal": [20, 20]}).to_string()
}

#[test]
fn a_result_is_one_value_or_the_text_of_a_format() {
    let user = User::new(Case::Snake);
    assert_eq!(
        user.call("ricochet.solve", "R../..G", Value::Null)["length"],
        2
    );
    assert_eq!(
        user.call("sacheon.solve", "ABBA", json!({"format": "answer"})),
        "BA\n"
    );
    let count = |count| user.call("ricochet.solve_all", "R./.G", json!({ "count": count }));
    assert_eq!(
        [0, 1, 3].map(|it| count(it).as_array().unwrap().len()),
        [0, 1, 2]
    );
    assert_eq!(user.notes(), [""; 0]);
}

#[test]
fn an_option_of_another_operation_gets_a_note_and_changes_nothing() {
    let user = User::new(Case::Camel);
    let plain = user.call("ricochet.hint", "R../..G", json!({"unique": null}));
    assert_eq!(user.notes(), [""; 0]);
    let options = json!({"countSolutions": true, "first": "not even a switch"});
    assert_eq!(user.call("ricochet.hint", "R../..G", options), plain);
    let ignored = |name| format!("ignored {name}, which is not an option of ricochet.hint");
    assert_eq!(user.notes(), ["countSolutions", "first"].map(ignored));
}

#[test]
fn a_misspelt_name_lists_the_right_ones() {
    let snake = User::new(Case::Snake);
    let camel = User::new(Case::Camel);
    assert_eq!(
        snake.refusal("sacheon.shuffle", "AA", json!({"sede": 1})),
        "sacheon.shuffle has no option 'sede'; expected one of seed, rules, default_rules, symbols, first, time_limit, memory_limit, format"
    );
    // A time in the wrong unit must not pass.
    for name in ["timeLimit", "time_limit", "timeLimitMib", "TimeLimitMs"] {
        let refusal = camel.refusal("sacheon.check", "AA", json!({ name: 1 }));
        assert!(
            refusal.ends_with("expected one of duplicates, timeLimitMs, memoryLimitMib"),
            "{refusal}"
        );
    }
    assert!(
        snake
            .refusal("sacheon.hardest", "AA", json!({}))
            .contains("one of solve, hint,")
    );
    assert!(
        snake
            .refusal("solve", "AA", json!({}))
            .contains("such as ricochet.solve")
    );
}

#[test]
fn a_bad_value_is_named() {
    let user = User::new(Case::Camel);
    let refusal = |options| user.refusal("ricochet.generate", "", options);
    assert_eq!(
        refusal(json!({"rows": 4})),
        r#"ricochet.generate needs "moves""#
    );
    for (name, value) in [
        ("noTraps", json!(1)),
        ("rows", json!(-1)),
        ("seed", json!(0.5)),
        ("target", json!(8)),
        ("timeLimitMs", json!(-1)),
        ("format", json!("png")),
    ] {
        let refusal = refusal(json!({"moves": 2, "cols": 4, "unique": true, name: value}));
        assert!(refusal.starts_with(&format!("\"{name}\": ")), "{refusal}");
    }
    assert!(refusal(json!([])).starts_with("the options are not a JSON object"));
}

#[test]
fn a_remedy_is_data_that_can_be_applied() {
    let user = User::new(Case::Camel);
    assert_eq!(
        user.call("ricochet.solve", "RG.", json!({}))["status"],
        "unsolvable"
    );
    let notes = user.notes.take();
    let remedy = notes[0].remedies().next().unwrap();
    let options = json!({ remedy.option: remedy.value });
    assert_eq!(user.call("ricochet.solve", "RG.", options)["length"], 1);

    let error = user
        .try_call("ricochet.solve", "..G", json!({}))
        .unwrap_err();
    assert_eq!(
        error["remedies"][1],
        json!({"option": "robotCells", "value": [[0, 0]]})
    );
    assert!(!error.to_string().contains("--"), "{error}");
}

#[test]
fn a_time_limit_is_a_status_and_a_cancelled_call_is_an_error() {
    for (case, limit) in [
        (Case::Snake, json!({"time_limit": 0.005})),
        (Case::Camel, json!({"timeLimitMs": 5})),
    ] {
        let result = User::new(case).call("ricochet.solve", &hopeless(), limit);
        assert!(
            result["message"]
                .as_str()
                .unwrap()
                .contains("time limit of 0.005 s")
        );
    }
    let user = User {
        cancels_after: 5,
        ..User::new(Case::Snake)
    };
    let error = Context::new()
        .call("ricochet.solve", &hopeless(), "", &user)
        .unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::GaveUp(_)));
    assert_eq!(error.to_string(), "the call was cancelled");
}

#[test]
fn games_are_held_apart_and_resume_from_their_saved_form() {
    let user = User::new(Case::Snake);
    for (family, input) in [
        ("slide_game", "R../..G"),
        ("tile_game", "gravity: down\n\nAB\nCC\nAB"),
    ] {
        let new = |input: &str| user.call(&format!("{family}.new"), input, json!({}));
        let on = |game: &Value, name: &str| {
            user.call(&format!("{family}.{name}"), "", json!({ "game": game }))
        };
        let untouched = new(input);
        let mut game = new(input);
        while on(&game, "state")["is_won"] == false {
            let options = json!({"game": game, "move": on(&game, "hint")["move"]});
            let played = user.call(&format!("{family}.play"), "", options);
            assert_eq!(on(&game, "moves").as_array().unwrap().last(), Some(&played));
            let saved = on(&game, "save");
            on(&game, "end");
            assert!(
                user.try_call(&format!("{family}.board"), "", json!({ "game": game }))
                    .is_err()
            );
            game = new(&saved.to_string());
            assert_eq!(on(&game, "save"), saved);
        }
        assert_ne!(on(&game, "board"), on(&untouched, "board"));
        while !on(&game, "undo").is_null() {}
        assert_eq!(on(&game, "board"), on(&untouched, "board"));
    }
}
