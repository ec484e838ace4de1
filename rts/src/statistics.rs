//! What the collector counts, and the reports of `+RTS -s`, `-t` and `-hT`.

use std::time::{Duration, Instant};

use crate::options::Report;
use crate::{Runtime, program_name};

pub struct Statistics {
    pub started: Instant,
    /// In the nursery, up to the last collection.
    pub allocated: usize,
    pub copied: usize,
    pub max_live: usize,
    /// The number and the duration of minor collections, then of major ones.
    generations: [(usize, Duration); 2],
}

impl Statistics {
    pub fn new() -> Statistics {
        Statistics { started: Instant::now(), allocated: 0, copied: 0, max_live: 0, generations: Default::default() }
    }

    pub fn count(&mut self, major: bool, duration: Duration) {
        let (count, total) = &mut self.generations[usize::from(major)];
        *count += 1;
        *total += duration;
    }

    pub fn collections(&self) -> usize {
        self.generations[0].0 + self.generations[1].0
    }
}

/// Writes the reports that the options ask for.
pub fn report(runtime: &Runtime) {
    if let Some(census) = &runtime.heap.census {
        write_file(&format!("{}.hp", program_name()), &census.to_hp(&program_name()));
        write_file(&format!("{}.svg", program_name()), &census.to_svg());
    }
    if let Some((report, file)) = &runtime.options.report {
        let figures = Figures::of(runtime);
        let text = match report {
            Report::Summary => figures.summary(),
            Report::OneLine if runtime.options.machine_readable => figures.machine_readable(),
            Report::OneLine => figures.one_line(),
        };
        match file.as_str() {
            "" | "stderr" => eprint!("{text}"),
            _ => write_file(file, &format!("{}\n{text}", program_name())),
        }
    }
}

fn write_file(path: &str, text: &str) {
    if let Err(error) = std::fs::write(path, text) {
        eprintln!("{}: cannot write {path}: {error}", program_name());
    }
}

struct Figures<'runtime> {
    statistics: &'runtime Statistics,
    allocated: usize,
    peak_bytes: usize,
    total: Duration,
    collecting: Duration,
}

fn seconds(duration: Duration) -> String {
    format!("{}.{:03}", duration.as_secs(), duration.subsec_millis())
}

fn with_commas(number: usize) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}

impl Figures<'_> {
    fn of(runtime: &Runtime) -> Figures<'_> {
        let statistics = &runtime.heap.statistics;
        // SAFETY: all zeros is a valid `rusage`, which the call fills.
        let usage = unsafe {
            let mut usage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_SELF, &mut usage);
            usage
        };
        Figures {
            statistics,
            allocated: runtime.heap.allocated_bytes(),
            peak_bytes: usage.ru_maxrss as usize * 1024,
            total: statistics.started.elapsed(),
            collecting: statistics.generations[0].1 + statistics.generations[1].1,
        }
    }

    fn summary(&self) -> String {
        let Statistics { copied, max_live, generations, .. } = *self.statistics;
        let sizes = [
            (self.allocated, "bytes allocated in the heap".to_owned()),
            (copied, "bytes copied during GC".to_owned()),
            (max_live, format!("bytes maximum residency ({} sample(s))", generations[1].0)),
            (self.peak_bytes >> 20, "MiB total memory in use\n".to_owned()),
        ];
        let sizes = sizes.map(|(size, what)| format!("{:>16} {what}\n", with_commas(size)));
        let generations = [0, 1].map(|index| {
            format!("  Gen  {index} {:>9} colls {:>9}s\n", generations[index].0, seconds(generations[index].1))
        });
        let times = [("MUT", self.total - self.collecting), ("GC", self.collecting), ("Total", self.total)];
        let times = times.map(|(what, time)| format!("  {what:<7} time {:>8}s elapsed\n", seconds(time)));
        format!("{}{}\n{}", sizes.concat(), generations.concat(), times.concat())
    }

    fn one_line(&self) -> String {
        format!(
            "<<ghc: {} bytes, {} GCs, {} max bytes residency, {}M in use, {} MUT, {} GC :ghc>>\n",
            self.allocated,
            self.statistics.collections(),
            self.statistics.max_live,
            self.peak_bytes >> 20,
            seconds(self.total - self.collecting),
            seconds(self.collecting),
        )
    }

    fn machine_readable(&self) -> String {
        let rows = [
            ("bytes allocated", self.allocated.to_string()),
            ("num_GCs", self.statistics.collections().to_string()),
            ("max_bytes_used", self.statistics.max_live.to_string()),
            ("peak_megabytes_allocated", (self.peak_bytes >> 20).to_string()),
            ("mut_wall_seconds", seconds(self.total - self.collecting)),
            ("GC_wall_seconds", seconds(self.collecting)),
            ("total_wall_seconds", seconds(self.total)),
            ("major_gcs", self.statistics.generations[1].0.to_string()),
            ("allocated_bytes", self.allocated.to_string()),
            ("max_live_bytes", self.statistics.max_live.to_string()),
            ("max_mem_in_use_bytes", self.peak_bytes.to_string()),
            ("copied_bytes", self.statistics.copied.to_string()),
        ];
        format!(" [{}\n ]\n", rows.map(|(name, value)| format!("(\"{name}\", \"{value}\")")).join("\n ,"))
    }
}
