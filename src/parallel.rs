//! The one way in which work is shared between threads: tasks are processed in any order,
//! and their results are consumed in task order on the calling thread.
//!
//! It is not rayon, which took 12% to 23% more CPU time here, and whose global pool panics where
//! no thread can start.

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};
use std::array;
use std::cell::Cell;
use std::collections::VecDeque;
use std::convert::Infallible;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::{LazyLock, mpsc};
use std::thread::{self, Scope};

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

impl<Scratch, Output: Default> Workspace<Scratch, Output> {
    fn take_output(&mut self) -> Output {
        self.free_outputs.pop().unwrap_or_default()
    }
}

/// Calls `process` for each task, and `consume` for each result in order until it breaks.
///
/// Each thread has one `Scratch`. An `Output` is reused, and may hold an earlier result.
pub fn for_each_ordered<Task: Send, Scratch: Default, Output: Default + Send, Break>(
    workspace: &mut Workspace<Scratch, Output>,
    mut tasks: impl Iterator<Item = Task>,
    process: impl Fn(&mut Task, &mut Scratch, &mut Output) + Sync,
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
        let mut output = workspace.take_output();
        let flow = tasks.try_for_each(|mut task| {
            process(&mut task, &mut workspace.scratch, &mut output);
            consume(&output)
        });
        workspace.free_outputs.push(output);
        return flow;
    }

    // Every core is busy, so a task that is itself parallel starts no more threads.
    thread::scope(|scope| {
        // The helpers stop when the sender is dropped, also by a panic.
        let (job_sender, jobs) = unbounded();
        start_helpers(scope, thread_count - 1, &jobs, &process);
        run_with_thread_count(1, || {
            let mut in_flight = VecDeque::new();
            loop {
                while in_flight.len() < thread_count * MAX_IN_FLIGHT_PER_THREAD
                    && let Some(task) = tasks.next()
                {
                    let (job, result) = Job::new(task, workspace.take_output());
                    job_sender.send(job).expect("this thread is a receiver");
                    in_flight.push_back(result);
                }
                let Some(result) = in_flight.pop_front() else {
                    return ControlFlow::Continue(());
                };
                while result.is_empty()
                    && let Ok(job) = jobs.try_recv()
                {
                    job.run(&process, &mut workspace.scratch);
                }
                let (_task, output) = result.recv().expect("a task panicked");
                let flow = consume(&output);
                workspace.free_outputs.push(output);
                if flow.is_break() {
                    jobs.try_iter().for_each(drop);
                    return flow;
                }
            }
        })
    })
}

/// A task, the buffer for its result, and the channel that returns both. A task that a helper
/// dropped would contend for the allocator's lock.
struct Job<Task, Output> {
    task: Task,
    output: Output,
    result_sender: Sender<(Task, Output)>,
}

impl<Task, Output> Job<Task, Output> {
    fn new(task: Task, output: Output) -> (Self, Receiver<(Task, Output)>) {
        let (result_sender, result) = bounded(1);
        let job = Job {
            task,
            output,
            result_sender,
        };
        (job, result)
    }

    fn run<Scratch>(
        mut self,
        process: &impl Fn(&mut Task, &mut Scratch, &mut Output),
        scratch: &mut Scratch,
    ) {
        process(&mut self.task, scratch, &mut self.output);
        // It fails only if the consumer has stopped.
        let _ = self.result_sender.send((self.task, self.output));
    }
}

/// Returns when the helpers are running. Linux often starts a thread on the core of its parent,
/// and for milliseconds only a wake-up moves either. This wait provides one, since the channel of
/// std sleeps where that of crossbeam would yield.
fn start_helpers<'scope, Task: Send + 'scope, Scratch: Default, Output: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    helper_count: usize,
    jobs: &Receiver<Job<Task, Output>>,
    process: &'scope (impl Fn(&mut Task, &mut Scratch, &mut Output) + Sync),
) {
    let (start_sender, starts) = mpsc::channel::<Infallible>();
    for _ in 0..helper_count {
        let (jobs, start_sender) = (jobs.clone(), start_sender.clone());
        let helper = move || {
            drop(start_sender);
            run_with_thread_count(1, || run_helper(&jobs, process));
        };
        // A sandbox may allow no threads. The calling thread then does all the work.
        if thread::Builder::new().spawn_scoped(scope, helper).is_err() {
            break;
        }
    }
    drop(start_sender);
    let Err(mpsc::RecvError) = starts.recv();
}

fn run_helper<Task, Scratch: Default, Output>(
    jobs: &Receiver<Job<Task, Output>>,
    process: &impl Fn(&mut Task, &mut Scratch, &mut Output),
) {
    let mut scratch = Scratch::default();
    for job in jobs {
        job.run(process, &mut scratch);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicUsize, Ordering};

    fn square_number(&mut number: &mut usize, _: &mut (), output: &mut usize) {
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
                |&mut number, _: &mut (), _: &mut ()| assert!(number != 500, "a task panicked"),
                |()| ControlFlow::<()>::Continue(()),
            )
        });
    }
}
