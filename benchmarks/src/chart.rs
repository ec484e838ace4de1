//! Draws each program's speed-up over the baseline as a bar chart.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::results::{Measurement, Results};

const WIDTH: u32 = 860;
const BAR_HEIGHT: usize = 10;
/// A longer bar is cut off here; its label gives its true length.
const LONGEST_BAR: f64 = 6.0;
const COLOURS: [RGBColor; 4] =
    [RGBColor(86, 180, 233), RGBColor(0, 82, 147), RGBColor(230, 159, 0), RGBColor(0, 158, 115)];

pub fn draw(results: &Results, path: &Path) -> Result<()> {
    let (baseline_name, baseline) = results.baseline();
    let ways: Vec<usize> = (0..results.ways.len()).filter(|way| !baseline.contains(way)).collect();
    let names: Vec<&str> =
        ["geometric mean"].into_iter().chain(results.programs.iter().map(|row| &*row.program)).collect();
    // Each name has a bar for each way, then a gap.
    let group = ways.len() + 1;
    let rows = (names.len() * group) as f64;
    let area = SVGBackend::new(path, (WIDTH, (names.len() * group * BAR_HEIGHT + 110) as u32)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .caption(format!("Times as fast as {baseline_name}"), ("sans-serif", 22))
        .margin(12)
        .x_label_area_size(30)
        .y_label_area_size(230)
        .build_cartesian_2d(0.0..LONGEST_BAR + 0.6, rows..0.0)?;
    chart.configure_mesh().disable_y_mesh().disable_y_axis().x_labels(7).max_light_lines(0).draw()?;
    let text = |size, side| TextStyle::from(("sans-serif", size)).pos(Pos::new(side, VPos::Center));
    for (index, name) in names.iter().enumerate() {
        let (x, y) = chart.backend_coord(&(0.0, (index * group) as f64 + group as f64 / 2.0));
        area.draw_text(name, &text(15, HPos::Right), (x - 6, y))?;
    }
    for ((place, &way), colour) in ways.iter().enumerate().zip(COLOURS.into_iter().cycle()) {
        let each = results.programs.iter().map(|row| row.gain(Measurement::best_seconds, &baseline, way));
        let gains = [results.mean_gain(Measurement::best_seconds, &baseline, way)].into_iter().chain(each);
        let bars: Vec<(f64, Option<f64>)> =
            gains.enumerate().map(|(index, gain)| ((index * group + place) as f64 + 0.5, gain)).collect();
        let length = |gain: Option<f64>| gain.unwrap_or(0.0).min(LONGEST_BAR);
        chart
            .draw_series(
                bars.iter()
                    .map(|&(top, gain)| Rectangle::new([(0.0, top), (length(gain), top + 1.0)], colour.filled())),
            )?
            .label(&results.ways[way].name)
            .legend(move |(x, y)| Rectangle::new([(x, y - 5), (x + 14, y + 5)], colour.filled()));
        chart.draw_series(bars.iter().map(|&(top, gain)| {
            let label = gain.map_or("failed".into(), |gain| format!("{gain:.1}"));
            Text::new(label, (length(gain) + 0.04, top + 0.5), text(12, HPos::Left))
        }))?;
    }
    chart.draw_series([PathElement::new([(1.0, 0.0), (1.0, rows)], BLACK)])?;
    chart.configure_series_labels().position(SeriesLabelPosition::UpperRight).background_style(WHITE).draw()?;
    Ok(area.present()?)
}
