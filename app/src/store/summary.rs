use super::{Entry, Record};

/// What is derived from a log's entries, taken in order.
///
/// It is built in a job, so a long log costs a frame nothing.
pub trait Summary<R>: Default + Clone + Send + 'static {
    fn add(&mut self, entry: &Entry<R>);
}

/// The plainest summary: the entries themselves.
impl<R: Record> Summary<R> for Vec<Entry<R>> {
    fn add(&mut self, entry: &Entry<R>) {
        self.push(entry.clone());
    }
}
