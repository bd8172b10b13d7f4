//! The one way in which work is shared between threads: tasks are processed in any order,
//! and their results are consumed in task order on the calling thread.

use std::cell::Cell;
use std::collections::VecDeque;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{array, mem, thread};

/// Fewer tasks run on the calling thread alone. A task should take 50 µs or more.
const MIN_PARALLEL_TASK_COUNT: usize = 4;
/// Bounds the results that are held in memory.
const MAX_IN_FLIGHT_PER_THREAD: usize = 4;

static CORE_COUNT: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));

thread_local! {
    static THREAD_COUNT_OVERRIDE: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Runs `function`, whose work is shared between `thread_count` threads instead of all cores.
pub fn run_with_thread_count<T>(thread_count: usize, function: impl FnOnce() -> T) -> T {
    struct Restore(Option<usize>);
    impl Drop for Restore {
        fn drop(&mut self) {
            THREAD_COUNT_OVERRIDE.set(self.0);
        }
    }
    let _restore = Restore(THREAD_COUNT_OVERRIDE.replace(Some(thread_count)));
    function()
}

/// The calling thread's `Scratch`, and the `Output`s that are not in use. Both keep their
/// allocations from one call to the next.
#[derive(Default)]
pub struct Workspace<Scratch, Output> {
    scratch: Scratch,
    free_outputs: Vec<Output>,
}

/// Calls `process` for each task, and `consume` for each result in order until it breaks.
///
/// Each thread has one `Scratch`. An `Output` is reused, and may hold an earlier result.
pub fn for_each_ordered<Task: Send, Scratch: Default, Output: Default + Send, Break>(
    workspace: &mut Workspace<Scratch, Output>,
    mut tasks: impl Iterator<Item = Task> + Send,
    process: impl Fn(Task, &mut Scratch, &mut Output) + Sync,
    mut consume: impl FnMut(&Output) -> ControlFlow<Break>,
) -> ControlFlow<Break> {
    let first_tasks: [Option<Task>; MIN_PARALLEL_TASK_COUNT] = array::from_fn(|_| tasks.next());
    let thread_count = if first_tasks.iter().all(Option::is_some) {
        THREAD_COUNT_OVERRIDE.get().unwrap_or_else(|| *CORE_COUNT)
    } else {
        1
    };
    let mut tasks = first_tasks.into_iter().flatten().chain(tasks);
    if thread_count <= 1 {
        let mut output = workspace.free_outputs.pop().unwrap_or_default();
        let flow = tasks.try_for_each(|task| {
            process(task, &mut workspace.scratch, &mut output);
            consume(&output)
        });
        workspace.free_outputs.push(output);
        return flow;
    }

    let pool = Pool {
        queue: Mutex::new(Queue {
            tasks,
            in_flight: VecDeque::new(),
            consumed_count: 0,
            free_outputs: mem::take(&mut workspace.free_outputs),
            is_closed: false,
            is_cancelled: false,
            waiting_count: 0,
        }),
        changed: Condvar::new(),
        max_in_flight: thread_count * MAX_IN_FLIGHT_PER_THREAD,
    };
    // Every core is busy, so a task that is itself parallel starts no more threads.
    let flow = thread::scope(|scope| {
        for _ in 1..thread_count {
            let run_helper = || run_with_thread_count(1, || pool.run_helper(&process));
            // A sandbox may allow no threads. The calling thread then does all the work.
            if thread::Builder::new()
                .spawn_scoped(scope, run_helper)
                .is_err()
            {
                break;
            }
        }
        run_with_thread_count(1, || {
            pool.run_caller(&mut workspace.scratch, &process, consume)
        })
    });
    workspace.free_outputs = mem::take(&mut pool.lock_queue().free_outputs);
    flow
}

struct Queue<Tasks, Output> {
    tasks: Tasks,
    /// A slot for each task that is started and not consumed. `None` until it is finished.
    in_flight: VecDeque<Option<Output>>,
    consumed_count: usize,
    free_outputs: Vec<Output>,
    /// There are no more tasks.
    is_closed: bool,
    /// The consumer has stopped, or a thread has panicked.
    is_cancelled: bool,
    waiting_count: usize,
}

struct Pool<Tasks, Output> {
    queue: Mutex<Queue<Tasks, Output>>,
    changed: Condvar,
    max_in_flight: usize,
}

type QueueGuard<'a, Tasks, Output> = MutexGuard<'a, Queue<Tasks, Output>>;

impl<Tasks: Iterator, Output: Default> Pool<Tasks, Output> {
    fn run_helper<Scratch: Default>(
        &self,
        process: &impl Fn(Tasks::Item, &mut Scratch, &mut Output),
    ) {
        let _guard = CancelOnPanic(self);
        let mut scratch = Scratch::default();
        let mut queue = self.lock_queue();
        while !queue.is_closed && !queue.is_cancelled {
            queue = self.process_or_wait(queue, process, &mut scratch);
        }
    }

    /// The calling thread consumes whenever it can, and otherwise works as a helper does.
    fn run_caller<Scratch, Break>(
        &self,
        scratch: &mut Scratch,
        process: &impl Fn(Tasks::Item, &mut Scratch, &mut Output),
        mut consume: impl FnMut(&Output) -> ControlFlow<Break>,
    ) -> ControlFlow<Break> {
        let _guard = CancelOnPanic(self);
        let mut queue = self.lock_queue();
        while !(queue.is_cancelled || (queue.is_closed && queue.in_flight.is_empty())) {
            let Some(output) = queue
                .in_flight
                .pop_front_if(|slot| slot.is_some())
                .flatten()
            else {
                queue = self.process_or_wait(queue, process, scratch);
                continue;
            };
            queue.consumed_count += 1;
            self.notify_waiters(queue);
            let flow = consume(&output);
            if flow.is_break() {
                self.cancel_tasks();
                return flow;
            }
            queue = self.lock_queue();
            queue.free_outputs.push(output);
        }
        ControlFlow::Continue(())
    }

    /// Processes one task if one can be started, and otherwise waits for the queue to change.
    fn process_or_wait<'a, Scratch>(
        &'a self,
        mut queue: QueueGuard<'a, Tasks, Output>,
        process: &impl Fn(Tasks::Item, &mut Scratch, &mut Output),
        scratch: &mut Scratch,
    ) -> QueueGuard<'a, Tasks, Output> {
        if queue.is_closed || queue.in_flight.len() >= self.max_in_flight {
            queue.waiting_count += 1;
            queue = self
                .changed
                .wait(queue)
                .unwrap_or_else(PoisonError::into_inner);
            queue.waiting_count -= 1;
            return queue;
        }
        let Some(task) = queue.tasks.next() else {
            queue.is_closed = true;
            self.notify_waiters(queue);
            return self.lock_queue();
        };
        let task_index = queue.consumed_count + queue.in_flight.len();
        queue.in_flight.push_back(None);
        let mut output = queue.free_outputs.pop().unwrap_or_default();
        drop(queue);

        process(task, scratch, &mut output);

        let mut queue = self.lock_queue();
        let slot_index = task_index - queue.consumed_count;
        queue.in_flight[slot_index] = Some(output);
        self.notify_waiters(queue);
        self.lock_queue()
    }

    /// After a panic the tasks are cancelled, so a poisoned queue is only read to stop.
    fn lock_queue(&self) -> QueueGuard<'_, Tasks, Output> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn notify_waiters(&self, queue: QueueGuard<Tasks, Output>) {
        // A notification is a system call, even if no thread waits.
        let has_waiters = queue.waiting_count > 0;
        drop(queue);
        if has_waiters {
            self.changed.notify_all();
        }
    }

    fn cancel_tasks(&self) {
        let mut queue = self.lock_queue();
        queue.is_cancelled = true;
        self.notify_waiters(queue);
    }
}

/// Stops the other threads, which would otherwise wait forever for a panicked one.
struct CancelOnPanic<'a, Tasks: Iterator, Output: Default>(&'a Pool<Tasks, Output>);

impl<Tasks: Iterator, Output: Default> Drop for CancelOnPanic<'_, Tasks, Output> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.cancel_tasks();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicUsize, Ordering};

    fn square_number(number: usize, _: &mut (), output: &mut usize) {
        *output = number * number;
    }

    #[test]
    fn results_are_consumed_in_task_order_at_any_thread_count() {
        for thread_count in [1, 2, 3, 16] {
            let mut results = Vec::new();
            let flow = run_with_thread_count(thread_count, || {
                for_each_ordered(
                    &mut Workspace::default(),
                    0..5000,
                    square_number,
                    |&result| {
                        results.push(result);
                        ControlFlow::<()>::Continue(())
                    },
                )
            });
            assert!(flow.is_continue());
            assert!(
                results
                    .into_iter()
                    .eq((0..5000).map(|number| number * number))
            );
        }
    }

    #[test]
    fn break_stops_endless_tasks_within_the_in_flight_bound() {
        let started_count = AtomicUsize::new(0);
        let tasks = (0..).inspect(|_| _ = started_count.fetch_add(1, Ordering::Relaxed));
        let flow =
            run_with_thread_count(3, || {
                for_each_ordered(&mut Workspace::default(), tasks, square_number, |&result| {
                    match result {
                        100 => ControlFlow::Break("stopped"),
                        _ => ControlFlow::Continue(()),
                    }
                })
            });
        assert_eq!(flow, ControlFlow::Break("stopped"));
        assert!(started_count.into_inner() <= 11 + 3 * MAX_IN_FLIGHT_PER_THREAD);
    }

    #[test]
    fn few_tasks_start_no_thread() {
        let caller = thread::current().id();
        let flow = for_each_ordered(
            &mut Workspace::default(),
            1..MIN_PARALLEL_TASK_COUNT,
            |_, _: &mut (), is_caller: &mut bool| *is_caller = thread::current().id() == caller,
            |&is_caller| {
                if is_caller {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        assert!(flow.is_continue());
    }

    #[test]
    #[should_panic(expected = "panicked")]
    fn panic_in_a_task_reaches_the_caller() {
        let _ = run_with_thread_count(3, || {
            for_each_ordered(
                &mut Workspace::default(),
                0..1000,
                |number, _: &mut (), _: &mut ()| assert!(number != 500, "a task panicked"),
                |()| ControlFlow::<()>::Continue(()),
            )
        });
    }
}
