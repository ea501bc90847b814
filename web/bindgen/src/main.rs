//! Writes the JavaScript that calls a WebAssembly module: `hapax-bindgen MODULE FOLDER`.
//!
//! Unlike an installed `wasm-bindgen`, this is always of the version that `Cargo.lock` names.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: hapax-bindgen MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .out_name("hapax")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true);
    Ok(bindgen.generate(folder)?)
}
