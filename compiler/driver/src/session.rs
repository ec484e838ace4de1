//! The checked modules of one compilation. Each is loaded from the cache, or checked, when it is first asked for.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use anyhow::{Result, anyhow};
use tenon_support::{Diagnostic, FxHashMap, FxHashSet, ModuleName};

use crate::cache::{self, Cache, Key};
use crate::catalogue::LibraryFile;
use crate::front::{self, Entry};
use crate::graph::{Graph, UserModule};
use crate::progress::Progress;
use crate::report::{self, Reported};
use crate::settings::Settings;
use crate::warnings::{Treatment, Warnings};
use crate::{STACK_BYTES, blaming};

pub struct Session<'a> {
    pub settings: &'a Settings,
    graph: &'a Graph,
    shared_cache: &'a Cache,
    user_cache: &'a Cache,
    nodes: FxHashMap<ModuleName, Node<'a>>,
    /// For each module that is being checked, the one that it waits for.
    waiting: Mutex<FxHashMap<ModuleName, ModuleName>>,
    progress: Progress,
}

struct Node<'a> {
    origin: Origin<'a>,
    /// `None` for a module that has failed.
    entry: OnceLock<Option<&'static Entry>>,
}

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Bundled(&'static LibraryFile),
    User(&'a UserModule),
}

/// Unwinds out of a stage that needs a module which has failed, and whose errors have been shown.
pub struct Abandoned;

impl<'a> Session<'a> {
    pub fn new(
        settings: &'a Settings,
        graph: &'a Graph,
        shared_cache: &'a Cache,
        user_cache: &'a Cache,
    ) -> Session<'a> {
        let bundled = settings.bundled.modules().map(|file| (ModuleName::bundled(file.name), Origin::Bundled(file)));
        let origins = bundled.chain(graph.modules.iter().map(|(&name, module)| (name, Origin::User(module))));
        let nodes = origins.map(|(name, origin)| (name, Node { origin, entry: OnceLock::new() })).collect();
        let progress = Progress::new(settings, graph.modules.len());
        Session { settings, graph, shared_cache, user_cache, nodes, waiting: Mutex::default(), progress }
    }

    /// Loads or checks the `roots` and what they import, in parallel.
    pub fn check(&self, roots: &[ModuleName]) -> Result<()> {
        let mut work = self.work_for(roots);
        work.sort_by_key(|name| match self.nodes[name].origin {
            Origin::Bundled(file) => file.depth,
            Origin::User(module) => module.depth,
        });
        self.progress.expect_libraries(work.iter().filter(|name| name.bundled).count());
        let next = AtomicUsize::new(0);
        let worker = || {
            while let Some(&name) = work.get(next.fetch_add(1, Ordering::Relaxed)) {
                self.entry(name);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..rayon::current_num_threads().min(work.len()) {
                // Where a thread cannot be had, the others do its share.
                std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, worker).ok();
            }
            worker();
        });
        self.progress.finish();
        if roots.iter().all(|&name| self.entry(name).is_some()) { Ok(()) } else { Err(Reported.into()) }
    }

    /// The user's modules, and the bundled ones that are not in the cache. What only a cached module imports is
    /// left until a stage asks for it.
    fn work_for(&self, roots: &[ModuleName]) -> Vec<ModuleName> {
        let (mut work, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), roots.to_vec());
        while let Some(name) = pending.pop() {
            let Some(node) = self.nodes.get(&name).filter(|_| seen.insert(name)) else { continue };
            let (cache, file, _) = self.slot(name, node.origin);
            if !name.bundled || !cache.path(&file).is_some_and(|path| path.exists()) {
                work.push(name);
                pending.extend(node.origin.imports());
            }
        }
        work
    }

    /// `None` where the module has failed, or does not exist.
    pub fn entry(&self, name: ModuleName) -> Option<&'static Entry> {
        let node = self.nodes.get(&name)?;
        *node.entry.get_or_init(|| {
            let entry = panic::catch_unwind(AssertUnwindSafe(|| self.load_or_check(name, node.origin)));
            entry.ok().flatten().map(|entry| &*Box::leak(Box::new(entry)))
        })
    }

    /// The entry of `name`, for the checking of `client`.
    pub fn entry_for(&self, client: ModuleName, name: ModuleName) -> Result<&'static Entry> {
        let node = self.nodes.get(&name).ok_or_else(|| anyhow!("`{client}` needs `{name}`, which is not bundled"))?;
        if node.entry.get().is_none() {
            let lock = || self.waiting.lock().expect("nothing panics under this lock");
            let mut waiting = lock();
            let chain: Vec<_> = std::iter::successors(Some(name), |module| waiting.get(module).copied()).collect();
            if chain.contains(&client) {
                return Err(anyhow!("`{client}` needs `{name}`, which makes a cycle through {chain:?}"));
            }
            waiting.insert(client, name);
            drop(waiting);
            self.entry(name);
            lock().remove(&client);
        }
        self.entry(name).ok_or(Reported.into())
    }

    fn load_or_check(&self, name: ModuleName, origin: Origin) -> Option<Entry> {
        let (cache, file, key) = self.slot(name, origin);
        let switches = &self.settings.switches;
        let is_forced = self.is_asked_for(name) && (switches.force || switches.dump_desugared);
        let is_current =
            |entry: &Entry| entry.consulted.iter().all(|&(name, hash)| self.changeable_hash(name) == Some(hash));
        if let Some(entry) = (!is_forced).then(|| cache.load(&file, key)).flatten().filter(is_current) {
            if let Origin::User(UserModule { source, .. }) = origin {
                self.show(entry.warnings.iter().map(|warning| warning.restore(source.file)).collect(), source.warnings);
            }
            return Some(entry);
        }
        // A module whose imports have failed is not even announced.
        let first = origin
            .imports()
            .filter(|import| !import.bundled)
            .try_for_each(|import| self.entry_for(name, import).map(drop));
        first.ok()?;
        self.progress.start(name, origin);
        let entry = blaming(name, || front::check(self, name, origin))?;
        cache.store(&file, key, &entry);
        Some(entry)
    }

    /// Where the module's entry is kept, and under which key. A user's module has one file, which each edit replaces.
    fn slot(&self, name: ModuleName, origin: Origin) -> (&Cache, String, Key) {
        match origin {
            Origin::Bundled(file) => {
                let bundled = self.settings.bundled;
                let key =
                    cache::key(&(front::FINGERPRINT, file.name, file.hash, bundled.embedded.then_some(bundled.key)));
                (self.shared_cache, format!("{name}-{:016x}", key as u64), key)
            }
            Origin::User(module) => (self.user_cache, entry_file(name.as_str(), &module.path), module.key),
        }
    }

    /// The hash of a library module that is read from a folder, and so may change under this compiler.
    pub fn changeable_hash(&self, name: ModuleName) -> Option<Key> {
        match self.nodes.get(&name)?.origin {
            Origin::Bundled(file) if !self.settings.bundled.embedded => Some(file.hash),
            _ => None,
        }
    }

    /// Whether the module is the user's, or a bundled one that the command line names.
    pub fn is_asked_for(&self, name: ModuleName) -> bool {
        !name.bundled || self.graph.targets.contains(&name)
    }

    /// Shows the diagnostics in order, and says whether compilation may go on.
    pub fn show(&self, mut diagnostics: Vec<Diagnostic>, warnings: Warnings) -> bool {
        diagnostics.sort_by_key(|diagnostic| (diagnostic.span.file, diagnostic.span.start));
        diagnostics.dedup();
        let is_fatal = |diagnostic: &Diagnostic| warnings.treatment(diagnostic.severity) == Treatment::Fatal;
        let render = |diagnostic| report::render(diagnostic, is_fatal(diagnostic), self.settings.style);
        if !diagnostics.is_empty() {
            self.progress.around(|| report::complain(diagnostics.iter().map(render).collect::<Vec<_>>().join("\n")));
        }
        !diagnostics.iter().any(is_fatal)
    }
}

/// The name in a cache of what is made from the file at `path`.
pub fn entry_file(prefix: &str, path: &Path) -> String {
    format!("{prefix}-{:016x}.tenon", cache::key(&std::path::absolute(path).ok()) as u64)
}

impl Origin<'_> {
    fn imports(self) -> impl Iterator<Item = ModuleName> {
        let (bundled, user) = match self {
            Origin::Bundled(file) => (file.imports, &[][..]),
            Origin::User(module) => (&[][..], &module.header.imports[..]),
        };
        bundled.iter().map(|name| ModuleName::bundled(name)).chain(user.iter().map(|import| import.module))
    }
}

impl tenon_core::Definitions for Session<'_> {
    fn module(&self, name: ModuleName) -> Option<&'static tenon_core::Module> {
        let entry = self.nodes.contains_key(&name).then(|| self.entry(name))?;
        Some(&entry.unwrap_or_else(|| panic::resume_unwind(Box::new(Abandoned))).core)
    }
}
