//! A call from another language: an operation by its name, and its options as JSON.

mod reader;

use grid_input::{Message, Result, message, option, without_place};
use grid_text::Quoted;
use serde_json::{Map, Value};

use self::reader::Reader;
use crate::job::Job;
use crate::operation::{Operations, Signature};
use crate::{Answer, Caller, Case, Error, Operand, Options, Reply, slides, tiles};

pub(crate) struct Call<'a> {
    name: &'a str,
    input: &'a str,
    /// By their names in snake case.
    options: Map<String, Value>,
    /// One whose name is not in the caller's case.
    misspelt: Option<String>,
    caller: &'a dyn Caller,
}

/// An operation as the types of other languages need it.
#[derive(Debug)]
pub struct Declared {
    /// Without its family.
    pub name: &'static str,
    /// What it takes and gives.
    pub signature: Signature,
    /// Its own, and then the shared ones.
    pub options: Vec<&'static str>,
}

/// The operations of `ricochet` and of `sacheon`.
pub fn declared() -> [Vec<Declared>; 2] {
    [all_of::<slides::Operation>(), all_of::<tiles::Operation>()]
}

fn all_of<O: Operations>() -> Vec<Declared> {
    let none = Map::new();
    let declare = |&name: &&'static str| {
        let mut reader = Reader::new(name, &none);
        let signature = O::deserialize(&mut reader).ok()?.signature();
        reader.read_shared(signature).ok()?;
        Some(Declared {
            name,
            signature,
            options: reader.options,
        })
    };
    Reader::names::<O>().iter().filter_map(declare).collect()
}

fn is_option_of_any(name: &str) -> bool {
    (declared().iter().flatten()).any(|it| it.options.contains(&name))
}

impl<'a> Call<'a> {
    pub(crate) fn new(
        name: &'a str,
        input: &'a str,
        options: &str,
        caller: &'a dyn Caller,
    ) -> Result<Self> {
        let given: Option<Map<String, Value>> = match options.trim() {
            "" => None,
            json => serde_json::from_str(json).map_err(|error| {
                Error::options(message![
                    "the options are not a JSON object: ",
                    without_place(&error)
                ])
            })?,
        };
        let mut call = Self {
            name,
            input,
            options: Map::new(),
            misspelt: None,
            caller,
        };
        for (key, value) in given.into_iter().flatten() {
            match caller.case().option(&key) {
                Some(option) => drop(call.options.insert(option, value)),
                None => call.misspelt = Some(key),
            }
        }
        if let (Case::Camel, Some(limit)) = (caller.case(), call.options.get_mut("time_limit"))
            && let Some(milliseconds) = limit.as_f64()
        {
            *limit = (milliseconds / 1e3).into();
        }
        Ok(call)
    }

    /// The part of the name before its dot.
    pub(crate) fn family(&self) -> &'a str {
        self.name.split_once('.').unwrap_or_default().0
    }

    pub(crate) fn run<O: Operations>(
        &self,
        run: impl FnOnce(&O, &Job) -> Result<Reply>,
    ) -> Result<Answer> {
        let name = self.name.split_once('.').unwrap_or_default().1;
        let mut reader = Reader::new(name, &self.options);
        let operation = O::deserialize(&mut reader).map_err(|error| {
            if reader.operations.contains(&name) {
                return reader.fault(&error);
            }
            Error::options(format!(
                "{} has no operation {}; expected one of {}",
                self.family(),
                Quoted(name),
                reader.operations.join(", ")
            ))
        })?;
        let signature = operation.signature();
        let options = self.shared_options(&mut reader, signature)?;
        let input = Operand::Text(self.input);
        let reply = Job::run(input, &options, self.caller, |job| run(&operation, job))?;
        reply
            .messages
            .iter()
            .for_each(|note| self.caller.note(note));
        Ok(
            if self.has("format") && reader.options.contains(&"format") {
                Answer::Text(reply.text)
            } else if signature.is_list {
                Answer::Json(format!("[{}]", reply.text.trim_end().replace('\n', ",")))
            } else {
                Answer::Json(reply.text)
            },
        )
    }

    /// Reads the rest of the options, and checks that none is missing or left over.
    fn shared_options(&self, reader: &mut Reader, signature: Signature) -> Result<Options> {
        let options = (reader.read_shared(signature)).map_err(|error| reader.fault(&error))?;
        if let Some(name) = &self.misspelt {
            return Err(self.no_such_option(name, &reader.options));
        }
        let others = self.options.keys();
        for other in others.filter(|it| !reader.options.contains(&it.as_str())) {
            let name = self.caller.case().name(other);
            if !is_option_of_any(other) || signature.refused.contains(&other.as_str()) {
                return Err(self.no_such_option(&name, &reader.options));
            } else if self.has(other) {
                let note = format!("ignored {name}, which is not an option of {}", self.title());
                self.caller.note(&Message::from(note));
            }
        }
        let mut not_null = signature.not_null.iter();
        if !not_null.clone().any(|name| self.has(name))
            && let Some(name) = not_null.find(|&&name| self.options.contains_key(name))
        {
            let fault = " has no value; give an empty one, or leave it out to use the input's own";
            return Err(Error::options(message![option(name), fault]));
        }
        match signature.required.iter().find(|name| !self.has(name)) {
            Some(name) => Err(Error::options(message![
                self.title(),
                " needs ",
                option(name)
            ])),
            None => Ok(options),
        }
    }

    fn has(&self, option: &str) -> bool {
        self.options.get(option).is_some_and(|it| !it.is_null())
    }

    /// The operation's name, in the caller's case.
    fn title(&self) -> String {
        self.caller.case().name(self.name)
    }

    fn no_such_option(&self, name: &str, known: &[&str]) -> Error {
        let known = Vec::from_iter(known.iter().map(|it| self.caller.case().name(it)));
        let expected = match known.is_empty() {
            true => "it has none".into(),
            false => format!("expected one of {}", known.join(", ")),
        };
        let title = self.title();
        Error::options(format!(
            "{title} has no option {}; {expected}",
            Quoted(name)
        ))
    }
}
