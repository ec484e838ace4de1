//! The runtime's options, from `-with-rtsopts`, then `GHCRTS`, then `+RTS ... -RTS` on the command line.

use std::ffi::{CStr, c_char};
use std::time::Duration;

use tenon_layout::OptionsPolicy;

use crate::fail;
use crate::memory::PAGE;

const USAGE: &str = "\
Usage: <program> <arguments> [+RTS <options> | -RTS <arguments>] ... --RTS <arguments>

  -?         Print this message
  --info     Print information about the runtime
  -A<size>   The nursery's size (by default it adapts, from 512k)
  -H<size>   Let the heap reach this size before it is all collected
  -F<factor> How much the old generation grows between collections (default 2)
  -K<size>   The most stack that a thread may use (default 4g, or 40% of memory if that is less)
  -M<size>   The most that may be live in the heap (default unlimited)
  -s[<file>] A summary of memory use and time, on standard error or in the file
  -t[<file>] The same on one line; with --machine-readable, as a Haskell list
  -hT        A heap profile by constructor, in <program>.hp and <program>.svg
  -i<secs>   The time between its samples (default 0.1)
  -xc        A stack trace for the exception that ends the program
  -DS        Collect at every chance, poison freed memory and verify the heap
  -N[<n>]    Accepted; threads run on one core";

const INFORMATION: &str = " [(\"GHC RTS\", \"NO\")\n ,(\"RTS\", \"Tenon\")\n ,(\"Word size\", \"64\")\n ]";

/// GHC's options that tune what this runtime does not have.
const IGNORED: &[&str] = &[
    "-N",
    "-maxN",
    "-q",
    "-n",
    "-AL",
    "-O",
    "-o",
    "-G",
    "-c",
    "-w",
    "-I",
    "-k",
    "-m",
    "-C",
    "-V",
    "-T",
    "-xn",
    "--nonmoving-gc",
    "--copying-gc",
    "--install-signal-handlers",
];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Report {
    Summary,
    OneLine,
}

pub struct Options {
    pub nursery: Option<usize>,
    pub suggested_heap: usize,
    pub old_growth: f64,
    pub max_stack: usize,
    pub max_heap: Option<usize>,
    /// With the file that it goes to, which is empty for standard error.
    pub report: Option<(Report, String)>,
    pub machine_readable: bool,
    pub heap_profile: bool,
    pub profile_interval: Duration,
    pub checking: bool,
    pub traces_exceptions: bool,
}

/// Reads the options, or ends the program. Moves the program's own arguments to the front, and counts them.
pub fn read(policy: OptionsPolicy, built_in: &CStr, arguments: &mut [*mut c_char]) -> (Options, usize) {
    let mut options = Options::new();
    let mut apply = |option: &str, policy| {
        if let Err(message) = options.apply_under(policy, option) {
            fail(1, &message);
        }
    };
    built_in.to_string_lossy().split_whitespace().for_each(|option| apply(option, OptionsPolicy::All));
    if policy != OptionsPolicy::IgnoreAll {
        let text = std::env::var("GHCRTS").unwrap_or_default();
        for option in text.split_whitespace() {
            // The environment may size any program's heap, but make only a willing one write files.
            let writes_file = matches!(option.as_bytes(), [b'-', b's' | b'S' | b't', _, ..] | [b'-', b'h', ..]);
            apply(option, if writes_file || policy == OptionsPolicy::None { policy } else { OptionsPolicy::All });
        }
    }
    let mut is_over = matches!(policy, OptionsPolicy::Ignore | OptionsPolicy::IgnoreAll);
    let (mut is_inside, mut kept) = (false, arguments.len().min(1));
    for index in 1..arguments.len() {
        // SAFETY: these are the arguments of C's `main`.
        let argument = unsafe { CStr::from_ptr(arguments[index]) }.to_string_lossy();
        match &*argument {
            "--RTS" if !is_over => is_over = true,
            "+RTS" | "-RTS" if !is_over => is_inside = argument == "+RTS",
            option if is_inside && !is_over && option != "--" => apply(option, policy),
            _ => {
                is_over |= argument == "--";
                arguments[kept] = arguments[index];
                kept += 1;
            }
        }
    }
    (options, kept)
}

impl Options {
    fn new() -> Options {
        // SAFETY: a plain C call.
        let memory = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) } as usize * PAGE;
        Options {
            nursery: None,
            suggested_heap: 0,
            old_growth: 2.0,
            max_stack: (memory / 5 * 2).min(4 << 30),
            max_heap: None,
            report: None,
            machine_readable: false,
            heap_profile: false,
            profile_interval: Duration::from_millis(100),
            checking: false,
            traces_exceptions: false,
        }
    }

    fn apply_under(&mut self, policy: OptionsPolicy, option: &str) -> Result<(), String> {
        match (policy, option) {
            (OptionsPolicy::None, _) => Err("RTS options are disabled. Link with -rtsopts to enable them.".into()),
            (_, "-?" | "--info") => {
                println!("{}", if option == "-?" { USAGE } else { INFORMATION });
                std::process::exit(0)
            }
            (OptionsPolicy::All, _) => self.apply(option),
            _ if option.starts_with("-N") => self.apply(option),
            _ => Err("Most RTS options are disabled. Link with -rtsopts to enable them.".into()),
        }
    }

    fn apply(&mut self, option: &str) -> Result<(), String> {
        let (name, value) = option.split_at_checked(2).unwrap_or((option, ""));
        let bad_value = || format!("bad RTS option: {option}");
        let number = || value.parse::<f64>().ok().filter(|number| (0.0..1e9).contains(number)).ok_or_else(bad_value);
        let size = || parse_size(value).ok_or_else(bad_value);
        match name {
            _ if IGNORED.iter().any(|ignored| option.starts_with(ignored)) => {}
            _ if option == "--machine-readable" => self.machine_readable = true,
            "-x" if value == "c" => self.traces_exceptions = true,
            "-A" => self.nursery = Some(size()?),
            "-H" if value.is_empty() => {}
            "-H" => self.suggested_heap = size()?,
            "-F" => self.old_growth = number()?,
            "-K" => self.max_stack = Some(size()?).filter(|&size| size > 0).unwrap_or(self.max_stack),
            "-M" => self.max_heap = Some(size()?).filter(|&size| size > 0),
            "-s" | "-S" => self.report = Some((Report::Summary, value.to_owned())),
            "-t" => self.report = Some((Report::OneLine, value.to_owned())),
            "-h" if matches!(value, "" | "T") => self.heap_profile = true,
            "-i" => self.profile_interval = Duration::from_secs_f64(number()?),
            "-D" if value == "S" => (self.checking, self.nursery) = (true, self.nursery.or(Some(0))),
            _ if option.starts_with('-') => return Err(format!("unknown RTS option: {option}\n\n{USAGE}")),
            _ => return Err(format!("unexpected RTS argument: {option}\n\n{USAGE}")),
        }
        Ok(())
    }
}

/// A number of bytes, with an optional unit, rounded down to whole words.
fn parse_size(text: &str) -> Option<usize> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let unit: u32 = match &text[digits.len()..] {
        "" => 1,
        "w" | "W" => 8,
        "k" | "K" => 1 << 10,
        "m" | "M" => 1 << 20,
        "g" | "G" => 1 << 30,
        _ => return None,
    };
    let bytes = digits.parse::<f64>().ok()? * f64::from(unit);
    (0.0..1e12).contains(&bytes).then_some(bytes as usize & !7)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_units_and_fractions() {
        let sizes = ["64", "4k", "1.5M", "2g", "", "m", "-1k", "3x"].map(parse_size);
        assert_eq!(sizes, [Some(64), Some(4096), Some(3 << 19), Some(2 << 30), None, None, None, None]);
    }

    #[test]
    fn the_default_policy_refuses_to_write_files() {
        let mut options = Options::new();
        assert!(options.apply_under(OptionsPolicy::Some, "-tfile").is_err());
        assert_eq!(options.report, None);
        assert_eq!(options.apply_under(OptionsPolicy::All, "-tfile"), Ok(()));
        assert_eq!(options.report, Some((Report::OneLine, "file".to_owned())));
    }
}
