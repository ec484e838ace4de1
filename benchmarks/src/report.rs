//! Prints results as tables.

use comfy_table::{CellAlignment, Table, presets};

use crate::results::{Measurement, Metric, Results};

const MEGABYTE: f64 = (1 << 20) as f64;

/// The tables after the one for run time: title, figure and decimal places.
const OTHER_METRICS: [(&str, Metric, usize); 4] = [
    ("allocation (MB)", |it| Some(it.allocated_bytes?.max(1) as f64 / MEGABYTE), 1),
    ("peak memory (MB)", |it| Some(it.peak_bytes as f64 / MEGABYTE), 1),
    ("compile time (s)", |it| Some(it.compile_seconds), 2),
    ("executable (MB)", |it| Some(it.executable_bytes as f64 / MEGABYTE), 2),
];

pub fn report(results: &Results) -> String {
    let mut text = String::new();
    for (title, metric, places) in OTHER_METRICS {
        text += &metric_table(results, title, metric, |it| Some(format!("{:.places$}", metric(it)?)));
    }
    let time = |it: &Measurement| Some(format!("{:.3} +{:>2.0}%", it.best_seconds()?, it.spread()? * 100.0));
    text += &metric_table(results, "run time (s): best, median", Measurement::best_seconds, time);
    let (name, baseline) = results.baseline();
    for way in (0..results.ways.len()).filter(|way| !baseline.contains(way)) {
        let gains =
            results.programs.iter().filter_map(|row| Some((row.gain(Measurement::best_seconds, &baseline, way)?, row)));
        let (count, mean) = (gains.clone().count(), results.mean_gain(Measurement::best_seconds, &baseline, way));
        if let (Some(mean), Some((worst, row))) = (mean, gains.min_by(|one, other| one.0.total_cmp(&other.0))) {
            text += &format!("{} runs {mean:.2}x as fast as {name}, over {count} programs; ", results.ways[way].name);
            text += &format!("the worst is {} at {worst:.2}x.\n", row.program);
        }
    }
    for (program, way, fault) in results.failures() {
        text += &format!("\nFAILED {program} ({way}): {fault}\n");
    }
    text
}

/// A Markdown table with its first column flush left and the others flush right.
pub fn table(header: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_preset(presets::ASCII_MARKDOWN).set_header(header).add_rows(rows);
    table.column_iter_mut().skip(1).for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    format!("{table}\n\n")
}

fn metric_table(
    results: &Results,
    title: &str,
    metric: Metric,
    show: impl Fn(&Measurement) -> Option<String>,
) -> String {
    let line = |label: &str, cell: &dyn Fn(usize) -> String| {
        [label.to_owned()].into_iter().chain((0..results.ways.len()).map(cell)).collect::<Vec<String>>()
    };
    let figures = results.programs.iter().map(|row| {
        line(&row.program, &|way| row.measurement(way).map_or("FAILED".into(), |it| show(it).unwrap_or_default()))
    });
    let mean = |way| results.mean_gain(metric, &[0], way).map(|gain| format!("{gain:.2}x")).unwrap_or_default();
    table(line(title, &|way| results.ways[way].name.clone()), figures.chain([line("gain, geometric mean", &mean)]))
}
