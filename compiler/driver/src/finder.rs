//! Finds and reads the files of the user's modules. A user's module shadows a bundled one of the same name, except
//! for other bundled modules.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rayon::prelude::*;
use tenon_support::{Diagnostic, FxHashMap, ModuleName, Symbol};
use tenon_syntax::ast::Import;

use crate::bundled::Bundled;
use crate::graph::{Graph, UserModule};
use crate::preprocess::{Versions, preprocess};
use crate::request::{Package, Request};
use crate::settings::ModuleSettings;

pub enum Place {
    File(PathBuf, usize),
    Bundled,
}

pub struct Finder<'a> {
    request: &'a Request,
    bundled: Bundled,
    versions: Versions<'a>,
    /// For each package.
    settings: Vec<ModuleSettings>,
}

/// What following imports has found so far.
#[derive(Default)]
struct Known {
    /// By the module's name as written, the package that the import names, and the importer's package.
    meanings: FxHashMap<(Symbol, Option<Symbol>, usize), Option<ModuleName>>,
    /// The files that hold a module of this name.
    files: FxHashMap<Symbol, Vec<(PathBuf, ModuleName)>>,
    /// Each with its name as written, its name in the program, and its package.
    unread: Vec<(Symbol, ModuleName, PathBuf, usize)>,
}

impl<'a> Finder<'a> {
    pub fn new(request: &'a Request, bundled: Bundled) -> Result<Finder<'a>> {
        let settings_of = |package: &Package| {
            let mut settings = ModuleSettings::default();
            settings.apply(&package.flags).and_then(|()| settings.apply(&request.flags)).map(|()| settings)
        };
        let settings = request.packages.iter().map(settings_of).collect::<Result<_>>()?;
        let local = request.packages.iter().map(|package| (&*package.name, &*package.version)).collect();
        Ok(Finder { request, bundled, versions: Versions { bundled, local }, settings })
    }

    pub fn target(&self, target: &Path) -> Result<Place> {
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

    pub fn read(&self, path: PathBuf, package: usize) -> Result<Result<UserModule, Vec<Diagnostic>>> {
        let bytes = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(self.module(path, tenon_syntax::decode(&bytes), package))
    }

    pub fn module(&self, path: PathBuf, text: String, package: usize) -> Result<UserModule, Vec<Diagnostic>> {
        let source = preprocess(&path, text, &self.settings[package], &self.versions)?;
        let mut header = tenon_syntax::parse_header(&source.file.get().text, source.file, source.extensions)?;
        header.name.bundled = false;
        Ok(UserModule { path, package, source, header, entry: None, addition: None, key: 0, depth: 0 })
    }

    /// Reads the modules that those in the graph import, a wave at a time.
    pub fn follow_imports(&self, graph: &mut Graph) -> Result<Vec<Diagnostic>> {
        let (mut errors, mut done, mut known) = (Vec::new(), 0, Known::default());
        for (&name, target) in &graph.modules {
            known.meanings.insert((name.text, None, target.package), Some(name));
            known.files.entry(name.text).or_default().push((target.path.clone(), name));
        }
        while done < graph.modules.len() && errors.is_empty() {
            for module in graph.modules.values_mut().skip(done) {
                for import in &mut module.header.imports {
                    match self.meaning(import, module.package, &mut known) {
                        Some(name) => {
                            import.alias.get_or_insert(import.module.text);
                            import.module = name;
                        }
                        None => errors.push(self.not_found(import, module.package)),
                    }
                }
            }
            done = graph.modules.len();
            let unread = std::mem::take(&mut known.unread).into_par_iter();
            let read = unread.map(|(written, name, path, package)| Ok((written, name, self.read(path, package)?)));
            for (written, name, module) in read.collect::<Result<Vec<_>>>()? {
                match module {
                    Ok(mut module) if module.header.name.text == written => {
                        module.header.name = name;
                        graph.modules.insert(name, module);
                    }
                    Ok(UserModule { header, .. }) => {
                        let message =
                            format!("this file is imported as `{written}`, but holds the module `{}`", header.name);
                        errors.push(Diagnostic::error(header.span, message));
                    }
                    Err(found) => errors.extend(found),
                }
            }
        }
        Ok(errors)
    }

    /// The module that an import means. Where packages have modules of one name, all but the first get a prefix.
    fn meaning(&self, import: &Import, from: usize, known: &mut Known) -> Option<ModuleName> {
        let written = import.module.text;
        *known.meanings.entry((written, import.package, from)).or_insert_with(|| {
            let Place::File(path, package) = self.find(written.as_str(), import.package.map(Symbol::as_str), from)?
            else {
                // A module that comes early in the library cannot export all that programs expect of it.
                let whole = self.bundled.module(&format!("{written}.Public"));
                return Some(ModuleName::bundled(whole.map_or(written.as_str(), |file| file.name)));
            };
            let namesakes = known.files.entry(written).or_default();
            if let Some(&(_, name)) = namesakes.iter().find(|(other, _)| is_same_file(other, &path)) {
                return Some(name);
            }
            let name = match namesakes.len() {
                0 => ModuleName::user(written.as_str()),
                count => ModuleName::user(&format!("{}-{count}:{written}", self.request.packages[package].name)),
            };
            namesakes.push((path.clone(), name));
            known.unread.push((written, name, path, package));
            Some(name)
        })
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

pub fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second || first.canonicalize().ok() == second.canonicalize().ok()
}
