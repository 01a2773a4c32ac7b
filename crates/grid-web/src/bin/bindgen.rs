//! `bindgen MODULE DIRECTORY` writes the module with its JavaScript and its types.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, directory] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("expected a module and a directory".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true);
    bindgen
        .omit_default_module_path(true)
        .remove_name_section(true);
    // The package starts a new instance after one has run out of memory.
    bindgen.reset_state_function(true);
    Ok(bindgen.generate(directory)?)
}
