//! Without Linux's `/proc`, nothing is known of a program while it runs.

pub struct ProcessTree;

impl ProcessTree {
    pub fn of(_root: u32) -> Self {
        Self
    }

    pub fn scan(&mut self) {}

    pub fn memory(&self) -> u64 {
        0
    }

    pub fn holds_file_of(&self, _bytes: u64) -> bool {
        false
    }
}

pub fn end_orphans() {}
