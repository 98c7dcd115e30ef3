//! Keeps what the search for inputs has found, so that the next run need not search.
//!
//! The search depends only on this executable, the problem and the seed, so an entry with the same
//! key holds just what it would find. Any other entry, or a damaged one, counts as none.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::PathBuf;
use std::sync::Arc;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};

use crate::cli::files;
use crate::engine::Interrupt;
use crate::problem::Problem;
use crate::search::{Depth, Plan, StoredPlan};
use crate::source::Diagnostic;

/// A key's hash chooses one of so many files, of at most this size. That bounds the whole.
const SLOTS: u64 = 256;
const MOST_BYTES: u64 = 128 << 10;

pub fn plan(problem: &Arc<Problem>, seed: i64, interrupt: &Interrupt) -> Result<Plan, Diagnostic> {
    let entry = Entry::of(problem, seed);
    if let Some(stored) = entry.as_ref().and_then(Entry::read) {
        return Ok(stored.into_plan(problem, seed));
    }
    let plan = Plan::new(problem, seed, Depth::Quick, interrupt)?;
    // An interrupted search may have passed over something.
    interrupt.check().map_err(Diagnostic::unlabelled)?;
    if let Some(entry) = entry {
        entry.write(&StoredPlan::new(problem, &plan));
    }
    Ok(plan)
}

struct Entry {
    path: PathBuf,
    key: String,
}

impl Entry {
    fn of(problem: &Problem, seed: i64) -> Option<Self> {
        let executable = std::env::current_exe().and_then(fs::metadata).ok()?;
        let (size, built) = (executable.len(), executable.modified().ok()?);
        let key = format!("{size} {built:?} {seed} {} {}", problem.name, problem.text());
        let name = format!("plan-{:03}.json.gz", files::hash(&key) % SLOTS);
        Some(Self { path: files::user_folders()?.cache_dir().join(name), key })
    }

    /// gzip's checksum shows any damage.
    fn read(&self) -> Option<StoredPlan> {
        let packed = File::open(&self.path).ok()?.take(MOST_BYTES);
        let (key, stored): (String, _) =
            serde_json::from_reader(BufReader::new(GzDecoder::new(packed))).ok()?;
        (key == self.key).then_some(stored)
    }

    /// A failure is ignored, since it only costs the next run a search.
    fn write(&self, stored: &StoredPlan) {
        let Ok(json) = serde_json::to_vec(&(&self.key, stored)) else { return };
        let mut packed = Vec::new();
        let size = GzEncoder::new(&json[..], Compression::default()).read_to_end(&mut packed);
        if size.is_ok_and(|size| size as u64 <= MOST_BYTES)
            && self.path.parent().is_none_or(|folder| fs::create_dir_all(folder).is_ok())
        {
            let _ = files::replace(&self.path, &packed);
        }
    }
}
