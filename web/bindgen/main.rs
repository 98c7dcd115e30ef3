//! `bindgen MODULE FOLDER` writes a module's JavaScript and its types into a folder.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &Vec::from_iter(std::env::args())[..] else {
        return Err("usage: bindgen MODULE FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}
