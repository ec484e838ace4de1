//! Starting other programs and waiting for them.

use crate::global::Global;
use crate::status::{Failure, checked, status};
use std::ffi::{CStr, OsStr, c_char};
use std::os::fd::BorrowedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

/// How to start a program, as `System.Process.Internals` lays it out. A negative number asks for no change.
#[repr(C)]
struct Settings {
    /// The descriptors that become the standard streams; `CLOSED` leaves the program without one.
    streams: [i64; 3],
    close_others: i64,
    new_group: i64,
    new_session: i64,
    group: i64,
    user: i64,
}

const CLOSED: i64 = -2;

/// # Safety
/// The list ends with a null pointer, and its strings are terminated.
unsafe fn strings<'call>(list: *const *const c_char) -> impl Iterator<Item = &'call [u8]> {
    // SAFETY: the caller vouches for both, and reading stops at the null pointer.
    (0..).map_while(move |index| unsafe {
        (*list.add(index)).as_ref().map(|_| CStr::from_ptr(*list.add(index)).to_bytes())
    })
}

fn stream(descriptor: i64) -> std::io::Result<Stdio> {
    if descriptor < 0 {
        return Ok(Stdio::inherit());
    }
    // SAFETY: Haskell keeps the descriptor open during the call.
    unsafe { BorrowedFd::borrow_raw(descriptor as i32) }.try_clone_to_owned().map(Stdio::from)
}

fn spawn(mut command: Command, settings: &Settings) -> std::io::Result<u32> {
    let Settings { streams, close_others, new_group, new_session, group, user } = *settings;
    command.stdin(stream(streams[0])?).stdout(stream(streams[1])?).stderr(stream(streams[2])?);
    if new_group != 0 && new_session == 0 {
        command.process_group(0);
    }
    if let Ok(group) = group.try_into() {
        command.gid(group);
    }
    if let Ok(user) = user.try_into() {
        command.uid(user);
    }
    // Only where needed, since a hook rules out `posix_spawn`, which does not copy the heap's page tables.
    if new_session != 0 || close_others != 0 || streams.contains(&CLOSED) {
        // SAFETY: the hook only makes system calls, which is allowed between `fork` and `exec`.
        unsafe {
            command.pre_exec(move || {
                if new_session != 0 {
                    libc::setsid();
                }
                if close_others != 0 {
                    libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC);
                }
                (0..)
                    .zip(streams)
                    .filter(|&(_, wanted)| wanted == CLOSED)
                    .for_each(|(number, _)| _ = libc::close(number));
                Ok(())
            })
        };
    }
    command.spawn().map(|child| child.id())
}

/// Returns the process's number. `arguments` starts with the program; `environment` alternates names and
/// values. It and `directory` may be null.
#[unsafe(no_mangle)]
unsafe extern "C" fn tenon_spawn(
    arguments: *const *const c_char,
    environment: *const *const c_char,
    directory: *const c_char,
    settings: &Settings,
) -> i64 {
    // SAFETY: the lists end with a null pointer, and all the strings are terminated.
    let command = unsafe {
        let mut arguments = strings(arguments).map(OsStr::from_bytes);
        let mut command = Command::new(arguments.next().unwrap_or_default());
        command.args(arguments);
        if !environment.is_null() {
            let variables: Vec<_> = strings(environment).map(OsStr::from_bytes).collect();
            command.env_clear().envs(variables.as_chunks().0.iter().map(|&[name, value]| (name, value)));
        }
        if !directory.is_null() {
            command.current_dir(OsStr::from_bytes(CStr::from_ptr(directory).to_bytes()));
        }
        command
    };
    status(|| spawn(command, settings).map(|process| process as usize).map_err(Failure::from))
}

/// Returns 0 while the process runs; then 1000 plus its exit status, or 1000 less the signal that ended it.
#[unsafe(no_mangle)]
extern "C" fn tenon_process_status(process: i64) -> i64 {
    let mut outcome = 0;
    status(|| {
        // SAFETY: the call writes the one number.
        Ok(match checked(unsafe { libc::waitpid(process as i32, &mut outcome, libc::WNOHANG) })? {
            0 => 0,
            _ if libc::WIFEXITED(outcome) => 1000 + libc::WEXITSTATUS(outcome),
            _ => 1000 - libc::WTERMSIG(outcome),
        } as usize)
    })
}

/// A descriptor that becomes readable when the process ends, or a negative number.
#[unsafe(no_mangle)]
extern "C" fn tenon_watch_process(process: i64) -> i64 {
    // SAFETY: the call takes plain numbers.
    unsafe { libc::syscall(libc::SYS_pidfd_open, process, 0) }
}

/// Returns a pipe's two ends, that for reading in the low 32 bits. `own_end`, if it is 0 or 1, is made non-blocking.
#[unsafe(no_mangle)]
extern "C" fn tenon_pipe(own_end: usize) -> i64 {
    let mut ends = [0; 2];
    status(|| {
        // SAFETY: the first call writes two numbers, and the second takes plain ones.
        unsafe {
            checked(libc::pipe2(ends.as_mut_ptr(), libc::O_CLOEXEC))?;
            if let Some(&end) = ends.get(own_end) {
                checked(libc::fcntl(end, libc::F_SETFL, libc::O_NONBLOCK))?;
            }
        }
        Ok((ends[1] as usize) << 32 | ends[0] as usize)
    })
}

/// How many running programs take Ctrl-C in this one's place, and how it was handled before the first.
static DELEGATES: Global<i64> = Global::new(0);
static OWN_HANDLERS: Global<Option<[libc::sigaction; 2]>> = Global::new(None);

/// Adds 1 or -1 to their number.
#[unsafe(no_mangle)]
extern "C" fn tenon_delegate_interrupts(change: i64) {
    let exchange = |handlers: [libc::sigaction; 2]| {
        let mut previous = handlers;
        for (index, signal) in [libc::SIGINT, libc::SIGQUIT].into_iter().enumerate() {
            // SAFETY: the call reads one structure and writes another.
            unsafe { libc::sigaction(signal, &handlers[index], &mut previous[index]) };
        }
        previous
    };
    DELEGATES.set(DELEGATES.get() + change);
    match (DELEGATES.get(), OWN_HANDLERS.get()) {
        (0, Some(handlers)) => {
            exchange(handlers);
            OWN_HANDLERS.set(None);
        }
        (1.., None) => {
            // Unlike ignoring a signal, a handler that does nothing is not passed on to the programs started.
            extern "C" fn discard(_: i32) {}
            // SAFETY: all zeros is a valid structure, with no flags and an empty mask.
            let discarding =
                libc::sigaction { sa_sigaction: discard as *const () as usize, ..unsafe { std::mem::zeroed() } };
            OWN_HANDLERS.set(Some(exchange([discarding; 2])));
        }
        _ => {}
    }
}
