//! The heap profile of `+RTS -hT`: the live bytes of each constructor and kind of object, over time.

use std::collections::BTreeMap;
use std::ffi::CStr;
use std::fmt::Write;
use std::time::{Duration, Instant};

use tenon_layout::{Kind, ProgramTable, WORD};

use crate::machine::Code;
use crate::memory::Region;
use crate::value::Value;

const CHART_WIDTH: f64 = 640.0;
const CHART_HEIGHT: f64 = 400.0;
const CHART_BANDS: usize = 12;

pub struct Census {
    constructors: Vec<&'static str>,
    interval: Duration,
    last_sample: Instant,
    /// The program's own time so far, which leaves out taking the samples.
    elapsed: Duration,
    samples: Vec<(f64, BTreeMap<&'static str, usize>)>,
}

impl Census {
    pub fn new(program: &'static ProgramTable, interval: Duration) -> Census {
        // SAFETY: the compiler emits a C string.
        let names = unsafe { CStr::from_ptr(program.constructor_names) }.to_str().unwrap_or_default();
        let constructors = names.lines().collect();
        Census { constructors, interval, last_sample: Instant::now(), elapsed: Duration::ZERO, samples: Vec::new() }
    }

    pub fn is_due(&self) -> bool {
        self.samples.is_empty() || self.last_sample.elapsed() >= self.interval
    }

    /// Takes a sample if one is due. A major collection has just filled the regions, so they hold only live objects
    /// and no updated thunk, and can be walked.
    pub fn sample(&mut self, regions: [&Region; 2], large_bytes: usize) {
        if !self.is_due() {
            return;
        }
        self.elapsed += self.last_sample.elapsed();
        let mut bytes = BTreeMap::from_iter((large_bytes > 0).then_some(("LARGE_OR_PINNED_ARRAY", large_bytes)));
        for region in regions {
            let mut object = region.start();
            while object < region.top {
                let words = 1 + object.get().descriptor().shape().1;
                *bytes.entry(self.name(object.get())).or_default() += words * WORD;
                object = object.after(words);
            }
        }
        self.samples.push((self.elapsed.as_secs_f64(), bytes));
        self.last_sample = Instant::now();
    }

    fn name(&self, header: Value) -> &'static str {
        let descriptor = header.descriptor();
        match descriptor.kind() {
            Some(Kind::Bytes) => "ARR_WORDS",
            Some(Kind::SmallArray) => "SMALL_ARRAY_OR_MUT_VAR",
            Some(Kind::Array) => "ARRAY",
            Some(Kind::Selector) => "THUNK_SELECTOR",
            Some(Kind::Coroutine) => "TSO",
            _ if header.is_immediate() => self.constructors[descriptor.label()],
            _ if header == Code::BlackHole.address() => "BLACKHOLE",
            _ if descriptor.label() == 0 => "THUNK",
            _ => "FUN",
        }
    }

    /// The samples in the format that `hp2ps` reads.
    pub fn to_hp(&self, job: &str) -> String {
        let job = job.replace('"', "\"\"");
        let mut text = format!("JOB \"{job}\"\nDATE \"\"\nSAMPLE_UNIT \"seconds\"\nVALUE_UNIT \"bytes\"\n");
        for (time, bytes) in &self.samples {
            let lines: String = bytes.iter().map(|(name, bytes)| format!("{name}\t{bytes}\n")).collect();
            let _ = write!(text, "BEGIN_SAMPLE {time:.6}\n{lines}END_SAMPLE {time:.6}\n");
        }
        text
    }

    /// A stacked chart of the largest bands, with all the rest as one more.
    pub fn to_svg(&self) -> String {
        let mut totals = BTreeMap::<&str, usize>::new();
        for (name, bytes) in self.samples.iter().flat_map(|sample| &sample.1) {
            *totals.entry(name).or_default() += bytes;
        }
        let mut names: Vec<&str> = totals.keys().copied().collect();
        names.sort_by_key(|name| std::cmp::Reverse(totals[name]));
        let peak = self.samples.iter().map(|sample| sample.1.values().sum::<usize>()).max().unwrap_or(0).max(1);
        let seconds = self.elapsed.as_secs_f64();
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-10 -30 1000 440' font-family='sans-serif' \
             font-size='13'>\n<text y='-10'>Live heap over {seconds:.2} s; the peak is {peak} bytes</text>\n"
        );
        // From the top of the stack down, each band covers the lower part of the one before.
        for (row, band) in (0..names.len().min(CHART_BANDS + 1)).rev().enumerate() {
            let is_rest = band == CHART_BANDS;
            let included = if is_rest { &names[..] } else { &names[..=band] };
            let mut points = String::new();
            for (time, bytes) in &self.samples {
                let height: usize = included.iter().filter_map(|name| bytes.get(name)).sum();
                let (x, y) = (CHART_WIDTH * time / seconds, CHART_HEIGHT * (1.0 - height as f64 / peak as f64));
                let _ = write!(points, "{x:.1},{y:.1} ");
            }
            let name = if is_rest { "OTHER" } else { names[band] }.replace('&', "&amp;").replace('<', "&lt;");
            let (fill, y) = (format!("fill='hsl({},60%,55%)'", band * 137 % 360), 20 * row);
            let _ = writeln!(
                svg,
                "<polygon {fill} points='0,{CHART_HEIGHT} {points}{CHART_WIDTH},{CHART_HEIGHT}'/>\
                 <rect {fill} x='660' y='{y}' width='14' height='14'/><text x='680' y='{y}' dy='12'>{name}</text>"
            );
        }
        svg + "</svg>\n"
    }
}
