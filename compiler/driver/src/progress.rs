//! Tells the user what is being compiled.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use indicatif::{ProgressBar, ProgressStyle};
use tenon_support::ModuleName;

use crate::report::{self, Style};
use crate::session::Origin;
use crate::settings::Settings;

/// Fewer library modules than this are compiled before anyone starts to wonder.
const NOTICEABLE: usize = 10;

pub struct Progress {
    verbosity: u8,
    may_draw: bool,
    user_modules: usize,
    started: AtomicUsize,
    libraries: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(settings: &Settings, user_modules: usize) -> Progress {
        let (verbosity, may_draw) = (settings.verbosity, settings.style != Style::Json);
        Progress { verbosity, may_draw, user_modules, started: AtomicUsize::new(0), libraries: OnceLock::new() }
    }

    pub fn expect_libraries(&self, count: usize) {
        if count < NOTICEABLE {
            return;
        }
        if self.verbosity > 0 {
            report::say(format_args!("Compiling {count} library modules into the cache, once ..."));
        }
        if self.may_draw {
            let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").expect("the template is valid");
            self.libraries.get_or_init(|| ProgressBar::new(count as u64).with_style(style));
        }
    }

    pub fn start(&self, name: ModuleName, origin: Origin) {
        match origin {
            Origin::User(module) if self.verbosity > 0 => {
                let (number, all) = (self.started.fetch_add(1, Ordering::Relaxed) + 1, self.user_modules);
                self.around(|| {
                    report::say(format_args!("[{number} of {all}] Compiling {name} ( {} )", module.path.display()))
                });
            }
            Origin::User(_) => {}
            Origin::Bundled(_) if self.verbosity > 1 => self.around(|| report::say(format_args!("Compiling {name}"))),
            Origin::Bundled(_) => {
                if let Some(bar) = self.libraries.get().filter(|bar| !bar.is_finished()) {
                    bar.set_message(name.as_str());
                    bar.inc(1);
                }
            }
        }
    }

    /// Takes the bar off the screen while `write` runs.
    pub fn around(&self, write: impl FnOnce()) {
        match self.libraries.get() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub fn finish(&self) {
        self.libraries.get().map(ProgressBar::finish_and_clear);
    }
}
