//! The graph of the user's modules: what the targets import, which is the main one, and the key of each cache entry.

use std::path::PathBuf;

use anyhow::{Result, bail};
use tenon_support::{Diagnostic, FxIndexMap, ModuleName, Symbol};
use tenon_syntax::ast::{self, Header, Import};

use crate::bundled::Bundled;
use crate::cache::{self, Key};
use crate::finder::{Finder, Place, is_same_file};
use crate::preprocess::Source;
use crate::report::{self, Reported, Style};
use crate::request::Request;
use crate::settings::Settings;
use crate::{front, interactive};

pub struct Graph {
    pub modules: FxIndexMap<ModuleName, UserModule>,
    /// The modules that the command line names, bundled ones too.
    pub targets: Vec<ModuleName>,
    pub main: Option<ModuleName>,
}

pub struct UserModule {
    pub path: PathBuf,
    pub package: usize,
    pub source: Source,
    /// Each import says whether it means a bundled module.
    pub header: Header,
    /// The function that the program starts at, if it is in this module.
    pub entry: Option<Symbol>,
    /// Declarations that `-e` adds.
    pub addition: Option<ast::Module>,
    pub key: Key,
    /// The length of the longest chain of imports that starts here.
    pub depth: usize,
}

pub fn discover(request: &Request, settings: &Settings) -> Result<Graph> {
    let finder = Finder::new(request, settings.bundled)?;
    let mut graph = Graph { modules: FxIndexMap::default(), targets: Vec::new(), main: None };
    let fail = |errors: Vec<Diagnostic>| show(&errors, settings.style);
    for target in &request.targets {
        let name = match finder.target(target)? {
            Place::Bundled => ModuleName::bundled(&target.to_string_lossy()),
            Place::File(path, package) => graph.add_target(finder.read(path, package)?.map_err(fail)?)?,
        };
        graph.targets.push(name);
    }
    if request.statements.is_empty() {
        graph.choose_main(settings.main_is.as_deref().unwrap_or("Main"));
    } else {
        if graph.modules.is_empty() {
            graph.add_target(finder.module(interactive::PATH.into(), String::new(), 0).map_err(fail)?)?;
        }
        graph.main = Some(graph.modules[0].header.name);
        interactive::extend(&mut graph.modules[0], &request.statements, settings.bundled).map_err(fail)?;
    }
    let mut errors = finder.follow_imports(&mut graph)?;
    if errors.is_empty() {
        errors = graph.assign_keys(settings.bundled, &request.statements);
    }
    if errors.is_empty() { Ok(graph) } else { Err(fail(errors)) }
}

fn show(errors: &[Diagnostic], style: Style) -> anyhow::Error {
    errors.iter().for_each(|error| report::complain(report::render(error, false, style)));
    Reported.into()
}

impl Graph {
    fn add_target(&mut self, module: UserModule) -> Result<ModuleName> {
        let name = module.header.name;
        match self.modules.get(&name) {
            Some(other) if !is_same_file(&other.path, &module.path) => {
                bail!("the module `{name}` is defined in both {} and {}", other.path.display(), module.path.display())
            }
            Some(_) => {}
            None => drop(self.modules.insert(name, module)),
        }
        Ok(name)
    }

    /// `main_is` is a module, a function, or a qualified function.
    fn choose_main(&mut self, main_is: &str) {
        let (module, last) = main_is.rsplit_once('.').unwrap_or(("Main", main_is));
        let (module, function) = if last.starts_with(char::is_uppercase) { (main_is, "main") } else { (module, last) };
        if let Some(found) = self.modules.get_mut(&ModuleName::user(module)) {
            found.entry = Some(Symbol::new(function));
            self.main = Some(found.header.name);
        }
    }

    /// Returns an error for each import cycle.
    fn assign_keys(&mut self, bundled: Bundled, statements: &[String]) -> Vec<Diagnostic> {
        let imported = |index: usize| {
            self.modules[index].header.imports.iter().filter_map(|import| self.modules.get_index_of(&import.module))
        };
        let components = tenon_support::components(self.modules.len(), imported);
        let cycles = components.iter().filter(|component| component.recursive);
        let errors: Vec<_> = cycles.map(|component| self.cycle(&component.members)).collect();
        for index in components.iter().map(|component| component.members[0]) {
            let UserModule { source, header, entry, .. } = &self.modules[index];
            let imports = header.imports.iter().map(|import| match self.modules.get(&import.module) {
                Some(module) => (module.key, module.depth),
                None => (0, bundled.module(import.module.as_str()).map_or(0, |file| file.depth)),
            });
            let (keys, depths): (Vec<_>, Vec<_>) = imports.unzip();
            let (file, entry) = (source.file.get(), entry.map(|entry| (entry.as_str(), statements)));
            let names: Vec<_> = header.imports.iter().map(|import| import.module).chain([header.name]).collect();
            let own =
                (names, &file.path, &file.text, source.extensions, source.warnings, source.checks_assertions, entry);
            self.modules[index].key = cache::key(&(front::FINGERPRINT, bundled.key, own, keys));
            self.modules[index].depth = depths.into_iter().max().unwrap_or(0) + 1;
        }
        errors
    }

    /// Describes one cycle among modules that all reach each other.
    fn cycle(&self, members: &[usize]) -> Diagnostic {
        let member =
            |import: &Import| self.modules.get_index_of(&import.module).filter(|index| members.contains(index));
        let mut path: FxIndexMap<usize, &Import> = FxIndexMap::default();
        let mut at = members[0];
        while !path.contains_key(&at) {
            let mut onward = self.modules[at].header.imports.iter().filter_map(|i| Some((i, member(i)?)));
            let (import, next) = onward.next().expect("each module of a cycle imports another");
            path.insert(std::mem::replace(&mut at, next), import);
        }
        let steps: Vec<_> = path.into_iter().skip_while(|&(index, _)| index != at).collect();
        let mut error = Diagnostic::error(steps[0].1.module_span, "these imports form a cycle");
        for &(index, import) in &steps {
            let (importer, place) = (self.modules[index].header.name, import.module_span);
            error = error.note(format!("{place}: `{importer}` imports `{}`", import.module));
        }
        match steps.iter().any(|(_, import)| import.is_source) {
            true => error.note("hs-boot files are unsupported; move what the modules share into one of its own"),
            false => error,
        }
    }
}
