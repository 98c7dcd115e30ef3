//! Builds the library again when a problem is added to it.

fn main() {
    println!("cargo::rerun-if-changed=problems");
}
