//! Finds the user's modules, starting from the targets, and gives each the key of its cache entry.
//! A user's module shadows a bundled one of the same name, except for other bundled modules.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;
use tenon_support::{Diagnostic, FxHashMap, FxIndexMap, ModuleName, Symbol};
use tenon_syntax::ast::{self, Header, Import};

use crate::bundled::Bundled;
use crate::cache::{self, Key};
use crate::preprocess::{Source, Versions, preprocess};
use crate::report::{self, Reported, Style};
use crate::request::{Package, Request};
use crate::settings::{ModuleSettings, Settings};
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

enum Place {
    File(PathBuf, usize),
    Bundled,
}

struct Finder<'a> {
    request: &'a Request,
    bundled: Bundled,
    versions: Versions<'a>,
    /// For each package.
    settings: Vec<ModuleSettings>,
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
            let own = (&file.path, &file.text, source.extensions, source.warnings, source.checks_assertions, entry);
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

impl<'a> Finder<'a> {
    fn new(request: &'a Request, bundled: Bundled) -> Result<Finder<'a>> {
        let settings_of = |package: &Package| {
            let mut settings = ModuleSettings::default();
            settings.apply(&package.flags).and_then(|()| settings.apply(&request.flags)).map(|()| settings)
        };
        let settings = request.packages.iter().map(settings_of).collect::<Result<_>>()?;
        let local = request.packages.iter().map(|package| (&*package.name, &*package.version)).collect();
        Ok(Finder { request, bundled, versions: Versions { bundled, local }, settings })
    }

    fn target(&self, target: &Path) -> Result<Place> {
        let text = target.to_string_lossy();
        let is_module = text.split('.').all(|part| part.starts_with(char::is_uppercase) && !part.contains('/'));
        let file = || {
            let mut paths = [".hs", ".lhs", ""]
                .into_iter()
                .map(|end| PathBuf::from_iter([[target.as_os_str(), end.as_ref()].join("".as_ref())]));
            paths.find(|path| path.exists() && !path.is_dir()).map(|path| Place::File(path, 0))
        };
        let place = is_module.then(|| self.find(&text, None, 0)).flatten().or_else(file);
        place.with_context(|| format!("cannot find the {} `{text}`", if is_module { "module" } else { "file" }))
    }

    fn find(&self, name: &str, package_name: Option<&str>, from: usize) -> Option<Place> {
        let packages = &self.request.packages;
        let exposes = |index: &usize| packages[*index].exposed.iter().any(|exposed| exposed == name);
        let visible = std::iter::once(from).chain(packages[from].dependencies.iter().copied().filter(exposes));
        let is_meant = |index: &usize| {
            package_name.is_none_or(|wanted| wanted == packages[*index].name || wanted == "this" && *index == from)
        };
        let own = visible.filter(is_meant).find_map(|index| {
            Some(Place::File(candidates(&packages[index], name).find(|path| path.is_file())?, index))
        });
        let may_be_bundled = package_name.is_none_or(|wanted| self.bundled.has_package(wanted));
        own.or_else(|| self.bundled.module(name).filter(|_| may_be_bundled).map(|_| Place::Bundled))
    }

    fn read(&self, path: PathBuf, package: usize) -> Result<Result<UserModule, Vec<Diagnostic>>> {
        let bytes = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(self.module(path, tenon_syntax::decode(&bytes), package))
    }

    fn module(&self, path: PathBuf, text: String, package: usize) -> Result<UserModule, Vec<Diagnostic>> {
        let source = preprocess(&path, text, &self.settings[package], &self.versions)?;
        let mut header = tenon_syntax::parse_header(&source.file.get().text, source.file, source.extensions)?;
        header.name.bundled = false;
        Ok(UserModule { path, package, source, header, entry: None, addition: None, key: 0, depth: 0 })
    }

    /// Reads the modules that those in the graph import, a wave at a time.
    fn follow_imports(&self, graph: &mut Graph) -> Result<Vec<Diagnostic>> {
        let (mut errors, mut done) = (Vec::new(), 0);
        let mut places = FxHashMap::default();
        while done < graph.modules.len() && errors.is_empty() {
            let mut wanted = FxIndexMap::default();
            for index in std::mem::replace(&mut done, graph.modules.len())..done {
                let package = graph.modules[index].package;
                let mut imports = std::mem::take(&mut graph.modules[index].header.imports);
                for import in &mut imports {
                    let name = ModuleName::user(import.module.as_str());
                    let find = || self.find(name.as_str(), import.package.map(Symbol::as_str), package);
                    let known = graph.modules.get(&name);
                    import.module = name;
                    if import.package.is_none() && known.is_some_and(|known| known.package == package) {
                        continue;
                    }
                    match &*places.entry((name, import.package, package)).or_insert_with(find) {
                        None => errors.push(self.not_found(import, package)),
                        Some(Place::Bundled) => import.module.bundled = true,
                        Some(Place::File(path, owner)) => {
                            let first = match known {
                                Some(known) => &known.path,
                                None => &wanted.entry(name).or_insert_with(|| (path.clone(), *owner)).0,
                            };
                            errors.extend((!is_same_file(first, path)).then(|| clash(import, first, path)));
                        }
                    }
                }
                graph.modules[index].header.imports = imports;
            }
            let wanted: Vec<_> = wanted.into_iter().collect();
            let read = wanted.into_par_iter().map(|(name, (path, package))| Ok((name, self.read(path, package)?)));
            for (name, module) in read.collect::<Result<Vec<_>>>()? {
                match module {
                    Ok(module) if module.header.name == name => drop(graph.modules.insert(name, module)),
                    Ok(UserModule { header, .. }) => {
                        let message =
                            format!("this file is imported as `{name}`, but holds the module `{}`", header.name);
                        errors.push(Diagnostic::error(header.span, message));
                    }
                    Err(found) => errors.extend(found),
                }
            }
        }
        Ok(errors)
    }

    fn not_found(&self, import: &Import, package: usize) -> Diagnostic {
        let name = import.module.as_str();
        let within = import.package.map(|package| format!(" in the package `{package}`")).unwrap_or_default();
        let error = Diagnostic::error(import.module_span, format!("cannot find the module `{name}`{within}"));
        if name.starts_with("Language.Haskell.TH") {
            return error.note("Template Haskell is unsupported");
        }
        let tried: Vec<_> =
            candidates(&self.request.packages[package], name).map(|p| p.display().to_string()).collect();
        let error = match tenon_support::nearest(name, self.bundled.modules().map(|file| file.name)) {
            Some(nearest) => error.note(format!("did you mean `{nearest}`?")),
            None => error,
        };
        error.note(format!("it is in no bundled package, and none of these files exists: {}", tried.join(", ")))
    }
}

fn candidates(package: &Package, module: &str) -> impl Iterator<Item = PathBuf> {
    let stem = module.replace('.', "/");
    package.folders.iter().flat_map(move |folder| ["hs", "lhs"].map(|end| folder.join(format!("{stem}.{end}"))))
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second || first.canonicalize().ok() == second.canonicalize().ok()
}

fn clash(import: &Import, first: &Path, second: &Path) -> Diagnostic {
    let message = format!("two modules called `{}` in one program are unsupported", import.module);
    Diagnostic::error(import.module_span, message).note(format!("rename {} or {}", first.display(), second.display()))
}
