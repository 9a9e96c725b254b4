//! Sharing work among threads.

/// Does each job on a thread of its own, the first on this one, and waits for them all.
pub fn in_parallel<Job: Send>(mut jobs: impl Iterator<Item = Job>, work: impl Fn(Job) + Sync) {
    let (first, work) = (jobs.next(), &work);
    std::thread::scope(|scope| {
        for job in jobs {
            scope.spawn(move || work(job));
        }
        first.map(work)
    });
}
