//! `bindgen MODULE DIRECTORY NAME` writes the module with its JavaScript and its types.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, directory, name] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("expected a module, a directory and a name".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.out_name(&name.to_string_lossy());
    bindgen.input_path(module).web(true)?.typescript(true);
    bindgen
        .omit_default_module_path(true)
        .remove_name_section(true);
    // The package starts a new instance after one has run out of memory.
    bindgen.reset_state_function(true);
    Ok(bindgen.generate(directory)?)
}
