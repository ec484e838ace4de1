//! One compilation, from a request to an executable.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use tenon_core::known;
use tenon_support::Diagnostic;

use crate::bundled::Bundled;
use crate::cache::{self, Cache, Key};
use crate::graph::{self, Graph};
use crate::report::{self, Reported};
use crate::request::Request;
use crate::session::{Session, entry_file};
use crate::settings::Settings;
use crate::{STACK_BYTES, back, debug_lines, link};

/// Where the executable goes, unless `-o` says.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    BesideSource,
    Cache,
}

/// Returns the executable, if the request makes one. Failures have been shown.
pub fn compile(request: &Request, destination: Destination, bundled: Bundled) -> Result<Option<PathBuf>> {
    let mut settings = Settings::new(&[&request.packages[0].flags, &request.flags], bundled)?;
    // This fails only where an earlier compilation has set the pool up.
    rayon::ThreadPoolBuilder::new().num_threads(settings.jobs).stack_size(STACK_BYTES).build_global().ok();
    let shared_cache = Cache::shared();
    let result = graph::discover(request, &settings).and_then(|graph| {
        adopt_flags(&mut settings, request, &graph)?;
        let own_cache = settings.output_folder.as_deref().map(Cache::at);
        let user_cache = own_cache.as_ref().unwrap_or(&shared_cache);
        Compilation { request, settings: &settings, graph: &graph, shared_cache: &shared_cache, user_cache }
            .run(destination)
    });
    shared_cache.trim(result.as_ref().ok().and_then(|executable| executable.as_deref()));
    result.map_err(|error| {
        report::failure(&error, settings.style);
        Reported.into()
    })
}

/// The program is optimised and linked as a whole, so what one module or library asks of that applies to all.
fn adopt_flags(settings: &mut Settings, request: &Request, graph: &Graph) -> Result<()> {
    request.packages[1..].iter().for_each(|package| settings.add_foreign(&package.flags));
    for (flags, span) in graph.modules.values().filter_map(|module| module.source.options.as_ref()) {
        if let Err(error) = settings.apply_pragma(flags) {
            report::complain(report::render(&Diagnostic::error(*span, error.to_string()), false, settings.style));
            bail!(Reported);
        }
    }
    Ok(())
}

struct Compilation<'a> {
    request: &'a Request,
    settings: &'a Settings,
    graph: &'a Graph,
    shared_cache: &'a Cache,
    user_cache: &'a Cache,
}

impl Compilation<'_> {
    fn run(&self, destination: Destination) -> Result<Option<PathBuf>> {
        let Compilation { settings, graph, .. } = *self;
        let session = Session::new(settings, graph, self.shared_cache, self.user_cache);
        let mut roots: Vec<_> = graph.modules.keys().chain(&graph.targets).copied().collect();
        let Some(main) = graph.main.filter(|_| !settings.switches.no_code) else {
            session.check(&roots)?;
            if !settings.switches.no_code && (settings.output.is_some() || destination == Destination::Cache) {
                let files: Vec<_> = graph.targets.iter().filter_map(|target| graph.modules.get(target)).collect();
                let files: String = files.iter().map(|module| format!(" {}", module.path.display())).collect();
                bail!("there is no program to link, as no main module is among{files}; name one with -main-is");
            }
            return Ok(None);
        };
        let files: Vec<_> = self.request.packages.iter().flat_map(|package| package.foreign_files.clone()).collect();
        let key = self.program_key();
        let source = &graph.modules[&main].path;
        let output = self.output(source, destination, key)?;
        link::check_output(&output, graph.modules.values().map(|module| &module.path).chain(&files).map(|p| &**p))?;

        // The key does not cover C files and libraries, nor what they include.
        let has_foreign_inputs = !files.is_empty() || settings.linker_options.iter().any(|option| option != "-static");
        let stamp = entry_file("linked", &output);
        let is_current = !(settings.switches.force || settings.switches.wants_reports || has_foreign_inputs)
            && self.user_cache.load::<Identity>(&stamp, key).is_some_and(|linked| Some(linked) == identity(&output));
        if is_current {
            return Ok(Some(output));
        }

        roots.push(known::run_main_io().module());
        session.check(&roots)?;
        let entries = graph.modules.keys().filter_map(|&name| session.entry(name));
        let stubs: Vec<_> = entries.map(|entry| &*entry.c_stubs).filter(|stubs| !stubs.is_empty()).collect();
        let Some(mut objects) = back::generate(&session, main, source, &output)? else { return Ok(None) };
        if settings.switches.debug_lines {
            let definitions = graph.modules.iter().flat_map(|(&name, module)| {
                let lines = session.entry(name).into_iter().flat_map(|entry| entry.lines.iter());
                lines.map(|&(name, line)| (name, &*module.path, line))
            });
            objects.push(debug_lines::describe(definitions, &objects)?);
        }
        if settings.verbosity > 0 {
            report::say(format_args!("Linking {} ...", output.display()));
        }
        let inputs = link::Inputs { objects: &objects, stubs: &stubs, files: &files };
        back::timed("link", settings, || link::link(&inputs, &output, settings))?;
        if let Some(linked) = identity(&output).filter(|_| stubs.is_empty()) {
            self.shared_cache.count(if destination == Destination::Cache { linked.1 } else { 0 });
            self.user_cache.store(&stamp, key, &linked);
        }
        Ok(Some(output))
    }

    fn output(&self, source: &Path, destination: Destination, key: Key) -> Result<PathBuf> {
        match (&self.settings.output, destination) {
            (Some(output), _) => Ok(output.clone()),
            (None, _) if self.settings.switches.assembly_only => Ok(source.with_extension("s")),
            (None, Destination::BesideSource) => Ok(source.with_extension("")),
            (None, Destination::Cache) => self.shared_cache.place(&format!("program-{key:032x}")),
        }
    }

    fn program_key(&self) -> Key {
        let modules: Vec<_> = self.graph.modules.values().map(|module| module.key).collect();
        let flags = self.request.packages.iter().map(|package| &package.flags).chain([&self.request.flags]);
        let flags: Vec<_> = flags.map(|flags| flags.affecting_code()).collect();
        cache::key(&(identity(Path::new("/proc/self/exe")), modules, flags))
    }
}

/// What changes whenever a file does: its inode, length and time of modification.
type Identity = (u64, u64, i64, i64);

fn identity(path: &Path) -> Option<Identity> {
    let file = std::fs::metadata(path).ok().filter(|file| file.is_file())?;
    Some((file.ino(), file.len(), file.mtime(), file.mtime_nsec()))
}
