//! The one way in which the core shares work among threads. They are those of the pool that the
//! front works in, or else spare ones. In WebAssembly there is only the caller's.

use std::cell::OnceCell;
use std::vec::IntoIter;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::limits;

pub use rayon::current_num_threads as threads;

type Task<'t> = Box<dyn FnOnce() + Send + 't>;

/// Does all of the work at once, and gives the results in the order of their items.
pub fn map<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> IntoIter<R> {
    let (work, mut slots) = (&work, Vec::from_iter(items.into_iter().map(|it| (Some(it), None))));
    let tasks =
        slots.iter_mut().map(|(item, result)| Box::new(|| *result = item.take().map(work)) as _);
    run(tasks.collect());
    Vec::from_iter(slots.into_iter().filter_map(|(_, result)| result)).into_iter()
}

/// For work that seldom needs a pool. They are started when they are first used.
#[derive(Default)]
pub struct SpareThreads(OnceCell<Option<ThreadPool>>);

impl SpareThreads {
    /// As [`map`], but on the caller's thread where the system gives no other.
    pub fn map<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> IntoIter<R> {
        let start = || ThreadPoolBuilder::new().stack_size(limits::STACK_BYTES).build().ok();
        match self.0.get_or_init(start) {
            Some(pool) => pool.install(|| map(items, &work)),
            None => Vec::from_iter(items.iter().map(work)).into_iter(),
        }
    }
}

/// It is not generic, because each copy of rayon's machinery takes long to compile.
fn run(tasks: Vec<Task>) {
    /// Tasks differ much in length, so they are dealt out in at least so many shares.
    const SHARES: usize = 1000;
    let share = 1 + tasks.len() / SHARES;
    tasks.into_par_iter().with_max_len(share).for_each(|task| task());
}
