//! What a run of the harness found, and its file format.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

/// Every later release must go on reading this version.
const FORMAT_VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Results {
    version: u32,
    pub ways: Vec<Column>,
    pub programs: Vec<Row>,
}

#[derive(Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    pub is_ghc: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Row {
    pub program: String,
    /// One for each way.
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Measured(Measurement),
    /// A failed build or a wrong answer, and what went wrong.
    Failed(String),
}

#[derive(Serialize, Deserialize)]
pub struct Measurement {
    pub run_seconds: Vec<f64>,
    pub allocated_bytes: Option<u64>,
    pub peak_bytes: u64,
    pub compile_seconds: f64,
    pub executable_bytes: u64,
}

/// One figure of a measurement; less is better.
pub type Metric = fn(&Measurement) -> Option<f64>;

impl Measurement {
    /// Noise only ever adds time, so the best run is the steadiest figure.
    pub fn best_seconds(&self) -> Option<f64> {
        self.run_seconds.iter().copied().reduce(f64::min)
    }

    /// How much slower the median run is than the best, as a fraction.
    pub fn spread(&self) -> Option<f64> {
        let mut seconds = self.run_seconds.clone();
        seconds.sort_by(f64::total_cmp);
        Some(seconds.get(seconds.len() / 2)? / seconds[0] - 1.0)
    }
}

impl Row {
    pub fn measurement(&self, way: usize) -> Option<&Measurement> {
        if let Entry::Measured(measurement) = &self.entries[way] { Some(measurement) } else { None }
    }

    /// How many times better `way` does than the best of `baseline`.
    pub fn gain(&self, metric: Metric, baseline: &[usize], way: usize) -> Option<f64> {
        let figure = |way| metric(self.measurement(way)?);
        Some(baseline.iter().filter_map(|&way| figure(way)).reduce(f64::min)? / figure(way)?)
    }
}

impl Results {
    pub fn new(ways: Vec<Column>, programs: Vec<Row>) -> Results {
        Results { version: FORMAT_VERSION, ways, programs }
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        std::fs::write(path, serde_json::to_string_pretty(self)? + "\n")
            .with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn load(path: &Path) -> Result<Results> {
        let parse = || {
            let json: serde_json::Value = serde_json::from_slice(&std::fs::read(path)?)?;
            ensure!(json["version"] == FORMAT_VERSION, "its version is {}, not {FORMAT_VERSION}", json["version"]);
            let results: Results = serde_json::from_value(json)?;
            ensure!(!results.ways.is_empty(), "it has no ways");
            ensure!(results.programs.iter().all(|row| row.entries.len() == results.ways.len()), "a row is incomplete");
            Ok(results)
        };
        parse().with_context(|| format!("cannot read the results in {}", path.display()))
    }

    /// The programs that both have, with the ways of both side by side.
    pub fn compared_with(self, mut after: Results) -> Result<Results> {
        let join = |mut row: Row| {
            let other = after.programs.iter().position(|other| other.program == row.program)?;
            row.entries.extend(after.programs.remove(other).entries);
            Some(row)
        };
        let programs: Vec<Row> = self.programs.into_iter().filter_map(join).collect();
        ensure!(!programs.is_empty(), "the two results have no program in common");
        let label = |when| move |way: Column| Column { name: format!("{} ({when})", way.name), ..way };
        let ways = self.ways.into_iter().map(label("before")).chain(after.ways.into_iter().map(label("after")));
        Ok(Results::new(ways.collect(), programs))
    }

    /// Each as its program, its way and what went wrong.
    pub fn failures(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.programs.iter().flat_map(|row| {
            row.entries.iter().zip(&self.ways).filter_map(|(entry, way)| match entry {
                Entry::Failed(fault) => Some((row.program.as_str(), way.name.as_str(), fault.as_str())),
                Entry::Measured(_) => None,
            })
        })
    }

    /// The ways that the others are charted against: all of GHC's, or else the first.
    pub fn baseline(&self) -> (String, Vec<usize>) {
        let ghc: Vec<usize> = (0..self.ways.len()).filter(|&way| self.ways[way].is_ghc).collect();
        match ghc.len() > 1 && ghc.len() < self.ways.len() {
            true => ("GHC's best".into(), ghc),
            false => (self.ways[0].name.clone(), vec![0]),
        }
    }

    /// The geometric mean of the gains, over the programs that have one.
    pub fn mean_gain(&self, metric: Metric, baseline: &[usize], way: usize) -> Option<f64> {
        let logarithms: Vec<f64> =
            self.programs.iter().filter_map(|row| Some(row.gain(metric, baseline, way)?.ln())).collect();
        (!logarithms.is_empty()).then(|| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
    }
}
