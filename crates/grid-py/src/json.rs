//! Python's values to JSON and back. Python's own `json` would be a third of the time of a move.

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};
use serde::ser::{Error, Serialize, Serializer};

/// Far more than any record has. A list that holds itself would otherwise overflow the stack.
const MOST_DEPTH: usize = 64;

pub(crate) fn parse<'py>(py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyAny>> {
    let parsed = jiter::PythonParse::default().python_parse(py, json.as_bytes());
    parsed.map_err(|error| PyRuntimeError::new_err(error.description(json.as_bytes())))
}

/// Takes what `json.dumps` does, and also any mapping, bytes, and whatever has NumPy's `tolist`.
#[pyfunction]
pub(crate) fn dumps(value: Bound<'_, PyAny>) -> PyResult<String> {
    let json = serde_json::to_string(&Nested { value, depth: 0 });
    json.map_err(|error| PyValueError::new_err(error.to_string()))
}

struct Nested<'py> {
    value: Bound<'py, PyAny>,
    depth: usize,
}

impl<'py> Serialize for Nested<'py> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = &self.value;
        let inner = |value: Bound<'py, PyAny>| Nested {
            value,
            depth: self.depth + 1,
        };
        if self.depth > MOST_DEPTH {
            Err(Error::custom("the lists or dicts are nested too deeply"))
        } else if let Ok(text) = value.cast::<PyString>() {
            serializer.serialize_str(text.to_str().map_err(Error::custom)?)
        } else if let Ok(switch) = value.cast::<PyBool>() {
            serializer.serialize_bool(switch.is_true())
        } else if value.is_instance_of::<PyInt>() {
            match value.extract() {
                Ok(number) => serializer.serialize_i64(number),
                Err(_) => serializer.serialize_i128(value.extract().map_err(Error::custom)?),
            }
        } else if let Ok(list) = value.cast::<PyList>() {
            serializer.collect_seq(list.iter().map(inner))
        } else if let Ok(dict) = value.cast::<PyDict>() {
            serializer.collect_map(dict.iter().map(|(key, value)| (inner(key), inner(value))))
        } else if let Ok(tuple) = value.cast::<PyTuple>() {
            serializer.collect_seq(tuple.iter().map(inner))
        } else if value.is_none() {
            serializer.serialize_none()
        } else if let Ok(number) = value.cast::<PyFloat>() {
            match number.value() {
                // JSON would have null, which means "not given".
                nan if nan.is_nan() => Err(Error::custom("nan is not a number")),
                number => serializer.serialize_f64(number.clamp(f64::MIN, f64::MAX)),
            }
        } else {
            inner(plain(value).map_err(Error::custom)?).serialize(serializer)
        }
    }
}

/// The built-in value that another stands for.
fn plain<'py>(value: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>, String> {
    let converted = if value.is_instance_of::<PyBytes>() {
        value.call_method0("decode")
    } else if value.is_instance_of::<PyMapping>() {
        value.py().get_type::<PyDict>().call1((value,))
    } else if let Ok(to_list) = value.getattr("tolist") {
        to_list.call0()
    } else {
        let kind = value.get_type();
        return Err(format!(
            "expected text, numbers, lists and dicts, not {kind}"
        ));
    };
    converted.map_err(|error| error.to_string())
}
