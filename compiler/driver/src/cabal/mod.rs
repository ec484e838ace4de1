//! Cabal projects: turns the components of the packages in a folder into requests for the compiler.

mod condition;
mod description;
mod fields;
mod paths_module;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use condition::Assignment;
pub use condition::version;
pub use description::Kind;
use description::{Component, Description};
use fields::File;

use crate::bundled::Bundled;
use crate::cli::{Flags, ProjectFlags};
use crate::request::{Package, Request};

/// Where executables and generated modules go.
const BUILD_FOLDER: &str = "dist-tenon";

/// One component of a project, ready to build.
pub struct Target {
    pub kind: Kind,
    pub name: String,
    /// Dependencies are looked up only for the components that get built, so this may be an error.
    pub request: Result<Request>,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Library => "library",
            Kind::Executable => "executable",
            Kind::TestSuite => "test suite",
            Kind::Benchmark => "benchmark",
        }
    }
}

/// The components of the package in the current folder, or without one, of all that `cabal.project` lists.
pub fn targets(flags: &Flags, options: &ProjectFlags, bundled: &Bundled) -> Result<Vec<Target>> {
    let project_file = Path::new("cabal.project");
    let project = project_file.exists().then(|| File::read(project_file)).transpose()?;
    let files = package_files(project.as_ref())?.iter().map(|path| File::read(path)).collect::<Result<Vec<_>>>()?;
    let describe = |file| Description::new(file, &chosen_flags(project.as_ref(), file, options));
    let packages = files.iter().map(describe).collect::<Result<Vec<_>>>()?;
    let is_here = |package: &Description| package.folder().as_os_str().is_empty();
    let has_own = packages.iter().any(is_here);
    let mut targets = Vec::new();
    for package in packages.iter().filter(|package| is_here(package) || !has_own) {
        targets.extend(package.components.iter().map(|component| Target {
            kind: component.kind,
            name: component.name.to_owned(),
            request: Planner { local: &packages, bundled, planned: Vec::new() }.request(package, component, flags),
        }));
    }
    Ok(targets)
}

fn package_files(project: Option<&File>) -> Result<Vec<PathBuf>> {
    let matching = |pattern: &str| -> Result<Vec<PathBuf>> {
        let pattern = Path::new(pattern);
        let pattern =
            if pattern.extension().is_some_and(|end| end == "cabal") { pattern } else { &pattern.join("*.cabal") };
        let found = glob::glob(&pattern.to_string_lossy())?.flatten().filter(|path| path.is_file());
        Ok(found.map(|path| path.components().filter(|part| *part != std::path::Component::CurDir).collect()).collect())
    };
    let mut paths = matching(".")?;
    if let [first, second, ..] = &paths[..] {
        bail!("this folder has several packages: {} and {}", first.display(), second.display());
    }
    for (project, item) in project.iter().flat_map(|project| project.items.iter().map(move |item| (project, item))) {
        if item.name == "packages" || item.name == "optional-packages" {
            for pattern in fields::list(&item.value) {
                let found = matching(&pattern).map_err(|error| project.error(item, error.to_string()))?;
                if found.is_empty() && item.name == "packages" {
                    return Err(project.error(item, format!("`{pattern}` is not a folder with a .cabal file")));
                }
                paths.extend(found);
            }
        }
    }
    paths.sort();
    paths.dedup();
    if paths.is_empty() {
        bail!("there is no .cabal file or cabal.project in this folder");
    }
    Ok(paths)
}

/// The flags that `cabal.project` and then the command line set for the package in `file`.
fn chosen_flags(project: Option<&File>, file: &File, options: &ProjectFlags) -> Assignment {
    let items = project.map_or(&[][..], |project| &project.items);
    let name = fields::field(&file.items, "name");
    let own = items.iter().filter(|item| item.name == "package" && (item.value == "*" || Some(&*item.value) == name));
    let stanzas = std::iter::once(items).chain(own.filter_map(|item| item.body.as_deref()));
    let lists = stanzas.filter_map(|body| fields::field(body, "flags")).chain(options.cabal_flags.iter().map(|f| &**f));
    let switch = |word: String| (word.trim_start_matches(['+', '-']).to_lowercase(), !word.starts_with('-'));
    lists.flat_map(fields::list).map(switch).collect()
}

/// Gathers the packages of one request, each after those that it depends on.
struct Planner<'a> {
    local: &'a [Description<'a>],
    bundled: &'a Bundled,
    /// A component's entry is `None` while its dependencies are being planned.
    planned: Vec<(&'a Component<'a>, Option<Package>)>,
}

impl<'a> Planner<'a> {
    fn request(mut self, package: &'a Description, component: &'a Component, flags: &Flags) -> Result<Request> {
        self.plan(package, component)?;
        let packages: Vec<_> = self.planned.into_iter().filter_map(|(_, package)| package).collect();
        let mut request = Request { packages, flags: flags.clone(), ..Request::default() };
        request.flags.outputdir.get_or_insert_with(|| Path::new(BUILD_FOLDER).join("modules"));
        if component.kind == Kind::Library {
            let modules = [component.list("exposed-modules"), component.list("other-modules")].concat();
            request.targets = modules.into_iter().map(PathBuf::from).collect();
            request.flags.features.push("no-code".to_owned());
            return Ok(request);
        }
        let main = component
            .last("main-is")
            .ok_or_else(|| package.file.error(component.header, "a component without `main-is` is unsupported"))?;
        let candidates =
            request.packages[0].folders.iter().map(|folder| folder.join(main.value.trim().trim_matches('"')));
        let missing = || package.file.error(main, format!("`{}` is in none of the hs-source-dirs", main.value.trim()));
        request.targets = vec![{ candidates }.find(|path| path.is_file()).ok_or_else(missing)?];
        let folder = Path::new(BUILD_FOLDER).join("bin");
        std::fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        request.flags.output.get_or_insert(folder.join(component.name));
        Ok(request)
    }

    /// The component's index among the request's packages.
    fn plan(&mut self, package: &'a Description, component: &'a Component) -> Result<usize> {
        if let Some(index) = self.planned.iter().position(|(planned, _)| std::ptr::eq(*planned, component)) {
            let cycle = || package.file.error(component.header, format!("`{}` depends on itself", component.name));
            return self.planned[index].1.as_ref().map(|_| index).ok_or_else(cycle);
        }
        let index = self.planned.len();
        self.planned.push((component, None));
        let mut dependencies = Vec::new();
        for (name, library, item) in component.dependencies() {
            let library_of = |owner: &'a Description| {
                let found = owner.components.iter().find(|c| c.kind == Kind::Library && c.name == library)?;
                Some((owner, found))
            };
            let owner = self.local.iter().find(|other| other.name == name);
            match owner.map_or_else(|| library_of(package), library_of) {
                Some((owner, library)) => dependencies.push(self.plan(owner, library)?),
                None if owner.is_some() => {
                    return Err(package.file.error(item, format!("`{name}` has no library `{library}`")));
                }
                None if self.bundled.has_package(name) => {}
                None => {
                    let message = format!(
                        "the package `{name}` is not bundled with Tenon\nTo add it, unpack its source and list that \
                         folder under `packages:` in cabal.project.\nThe bundled packages are {}.",
                        self.bundled.package_names()
                    );
                    return Err(package.file.error(item, message));
                }
            }
        }
        self.planned[index].1 = Some(Package { dependencies, ..describe(package, component)? });
        Ok(index)
    }
}

fn describe(package: &Description, component: &Component) -> Result<Package> {
    let home = package.folder();
    let mut folders = component.paths("hs-source-dirs", home);
    if folders.is_empty() {
        folders.push(home.to_owned());
    }
    folders.push(paths_module::write(package, Path::new(BUILD_FOLDER))?);

    let mut flags = Flags::default();
    if let Some(item) = component.last("ghc-options") {
        let written = Flags::read(component.options("ghc-options"));
        flags = written.map_err(|error| package.file.error(item, error.to_string()))?;
    }
    flags.level.get_or_insert(1);
    let language = component.last("default-language").map_or("Haskell98", |item| item.value.trim());
    let extensions = [vec![language.to_owned()], component.list("default-extensions"), component.list("extensions")];
    flags.extensions.splice(0..0, extensions.concat());
    flags.optp.extend(component.options("cpp-options"));
    flags.optc.extend(component.options("cc-options"));
    flags.optl.extend(component.options("ld-options"));
    flags.include_paths.extend(component.paths("include-dirs", home));
    flags.libraries.extend(component.list("extra-libraries"));
    flags.library_paths.extend(component.paths("extra-lib-dirs", home));
    Ok(Package {
        name: if component.kind == Kind::Library { component.name } else { "main" }.to_owned(),
        version: package.version.to_owned(),
        folders,
        flags,
        exposed: component.list("exposed-modules"),
        dependencies: Vec::new(),
        foreign_files: [component.paths("c-sources", home), component.paths("asm-sources", home)].concat(),
    })
}
