//! The per-module half of the pipeline: from source to the entry that the cache keeps.

use std::path::PathBuf;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use tenon_core::{PrimOp, builtin};
use tenon_support::archive::Lazy;
use tenon_support::{Diagnostic, FileId, FxIndexSet, Label, ModuleName, Name, Namespace, Severity, Span, Symbol};
use tenon_syntax::ast;

use crate::back::timed;
use crate::cache::Key;
use crate::catalogue::LibraryFile;
use crate::graph::UserModule;
use crate::preprocess::{Source, Versions, preprocess};
use crate::report;
use crate::session::{Abandoned, Origin, Session};
use crate::settings::ModuleSettings;
use crate::warnings::{Treatment, Warnings};

/// A hash of the compiler's code that decides what an entry holds.
pub const FINGERPRINT: &str = env!("TENON_FRONT_END");

/// Where a name that is not in scope is looked for, in order.
#[rustfmt::skip]
const OFTEN_IMPORTED: &[&str] = &[
    "Prelude", "Data.List", "Data.Maybe", "Data.Char", "Control.Monad", "Data.Foldable", "Data.Traversable", "Data.Ord",
    "Data.Function", "Data.Either", "Data.Tuple", "Data.Functor", "Control.Applicative", "Data.Monoid", "Data.Bits",
    "Data.Int", "Data.Word", "Data.Ratio", "Data.IORef", "Control.Exception", "System.IO", "System.Environment",
    "System.Exit", "Text.Read", "Text.Printf", "Data.Coerce", "Data.Kind", "Data.Proxy", "Control.Monad.ST",
    "Data.STRef", "Debug.Trace",
];

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub names: Lazy<tenon_resolve::Interface>,
    pub types: Lazy<tenon_typecheck::Interface>,
    pub core: Lazy<tenon_core::Module>,
    /// Where the program starts, if this is its main module.
    pub main: Option<Name>,
    pub c_stubs: String,
    /// The line that each function is defined on.
    pub lines: Lazy<Vec<(Name, u32)>>,
    /// They are shown again when the entry is used.
    pub warnings: Vec<StoredWarning>,
    /// The library modules that it looked at, each with its hash. The key covers only those that it imports.
    pub consulted: Vec<(ModuleName, Key)>,
}

/// Shows the module's diagnostics, and gives `None` if any is an error.
pub fn check(session: &Session, name: ModuleName, origin: Origin) -> Option<Entry> {
    let checking = Checking { session, name, consulted: Mutex::default() };
    let (mut diagnostics, mut warnings) = (Vec::new(), Warnings::default());
    let parsed = timed(format_args!("parse {name}"), session.settings, || match origin {
        Origin::Bundled(file) => checking.parse_bundled(file).map(|module| (module, None)),
        Origin::User(module) => {
            warnings = module.source.warnings;
            parse_user(module).map(|parsed| (parsed, module.entry))
        }
    });
    let entry = parsed.and_then(|(module, entry)| {
        let is_on = |flag: &str| warnings.treatment(Severity::Warning(Symbol::new(flag).as_str())) != Treatment::Hidden;
        let checks_assertions = matches!(origin, Origin::User(module) if module.source.checks_assertions);
        let options = tenon_resolve::Options {
            main_is: entry,
            checks_assertions,
            warnings: tenon_resolve::Warnings::selected(is_on),
        };
        checking.stages(module, &options, &mut diagnostics)
    });
    let mut entry = entry.map_err(|errors| diagnostics.extend(errors)).ok();
    diagnostics.retain(|diagnostic| {
        diagnostic.is_error()
            || session.is_asked_for(name) && warnings.treatment(diagnostic.severity) != Treatment::Hidden
    });
    if let (Some(entry), Origin::User(module)) = (&mut entry, origin) {
        entry.warnings =
            diagnostics.iter().filter_map(|warning| StoredWarning::new(warning, module.source.file)).collect();
    }
    let may_go_on = session.show(diagnostics, warnings);
    entry.filter(|_| may_go_on)
}

type Staged<T> = Result<T, Vec<Diagnostic>>;

fn parse(source: &Source) -> Staged<ast::Module> {
    tenon_syntax::parse(&source.file.get().text, source.file, source.extensions)
}

fn parse_user(module: &UserModule) -> Staged<ast::Module> {
    let mut parsed = parse(&module.source)?;
    parsed.header = module.header.clone();
    parsed.bindings.written.extend(module.addition.iter().flat_map(|addition| addition.bindings.written.clone()));
    Ok(parsed)
}

/// The session as the stages see it while they check one module.
struct Checking<'a> {
    session: &'a Session<'a>,
    name: ModuleName,
    consulted: Mutex<FxIndexSet<ModuleName>>,
}

impl Checking<'_> {
    fn parse_bundled(&self, file: &LibraryFile) -> Staged<ast::Module> {
        let path = PathBuf::from(format!("libraries/{}/{}.hs", file.package, file.name.replace('.', "/")));
        let primops = if self.name == builtin::prim_module() { PrimOp::declarations() } else { String::new() };
        let versions = Versions { bundled: self.session.settings.bundled, local: Vec::new() };
        let mut module =
            parse(&preprocess(&path, [file.text, &primops].concat(), &ModuleSettings::default(), &versions)?)?;
        let header = &mut module.header;
        header.name.bundled = true;
        header.imports.iter_mut().for_each(|import| import.module.bundled = true);
        let missing = header.imports.iter().filter(|import| versions.bundled.module(import.module.as_str()).is_none());
        let missing = missing.map(|import| (import.module_span, format!("cannot find the module `{}`", import.module)));
        let misnamed =
            (header.name != self.name).then(|| (header.span, format!("this module must be `{}`", self.name)));
        let errors: Vec<_> = missing.chain(misnamed).map(|(span, message)| Diagnostic::error(span, message)).collect();
        if errors.is_empty() { Ok(module) } else { Err(errors) }
    }

    fn stages(
        &self,
        mut module: ast::Module,
        options: &tenon_resolve::Options,
        warnings: &mut Vec<Diagnostic>,
    ) -> Staged<Entry> {
        let (name, settings) = (self.name, self.session.settings);
        module.header.imports.iter().for_each(|import| _ = self.entry(import.module));
        let resolved = timed(format_args!("resolve {name}"), settings, || {
            tenon_resolve::resolve_module(&mut module, self, options)
        })?;
        warnings.extend_from_slice(&resolved.warnings);
        let checked =
            timed(format_args!("check {name}"), settings, || tenon_typecheck::check_module(&module, &resolved, self))?;
        warnings.extend(checked.warnings);
        let desugared = timed(format_args!("desugar {name}"), settings, || {
            tenon_desugar::desugar_module(&module, &checked.typed, &checked.environment, checked.solutions)
        });
        if desugared.diagnostics.iter().any(Diagnostic::is_error) {
            return Err(desugared.diagnostics);
        }
        warnings.extend(desugared.diagnostics);
        let core = desugared.module;
        if settings.switches.dump_desugared && self.session.is_asked_for(name) {
            core.bindings.values().for_each(|binding| report::say(&**binding));
        }
        if settings.switches.lint {
            let bad = |fault| vec![Diagnostic::error(module.header.span, format!("internal error: bad Core: {fault}"))];
            tenon_optimiser::lint_module(&core, self).map_err(bad)?;
        }
        let lines = (!name.bundled).then(|| tenon_desugar::definition_lines(&module, &checked.typed, resolved.main));
        let types = checked.environment.local.into();
        let consulted = std::mem::take(&mut *self.consulted.lock().expect("nothing panics under this lock"));
        Ok(Entry {
            names: resolved.interface.into(),
            types,
            core: core.into(),
            main: resolved.main.map(|_| tenon_typecheck::typed::entry_point(name)),
            c_stubs: desugared.c_stubs,
            lines: lines.unwrap_or_default().into(),
            warnings: Vec::new(),
            consulted: consulted
                .into_iter()
                .filter_map(|name| Some((name, self.session.changeable_hash(name)?)))
                .collect(),
        })
    }

    fn entry(&self, name: ModuleName) -> &'static Entry {
        self.session.entry_for(self.name, name).unwrap_or_else(|error| {
            report::failure(&error, self.session.settings.style);
            std::panic::resume_unwind(Box::new(Abandoned))
        })
    }
}

impl tenon_resolve::Modules for Checking<'_> {
    fn interface(&self, module: ModuleName) -> &'static tenon_resolve::Interface {
        &self.entry(module).names
    }

    fn suggest_import(&self, namespace: Namespace, text: Symbol) -> Option<ModuleName> {
        let mut candidates = OFTEN_IMPORTED.iter().filter(|_| !self.name.bundled).map(|name| ModuleName::bundled(name));
        candidates.find(|&module| self.session.entry(module).is_some_and(|entry| entry.names.exports(namespace, text)))
    }
}

impl tenon_typecheck::Interfaces for Checking<'_> {
    fn interface(&self, module: ModuleName) -> &'static tenon_typecheck::Interface {
        self.consulted.lock().expect("nothing panics under this lock").insert(module);
        &self.entry(module).types
    }
}

impl tenon_core::Definitions for Checking<'_> {
    fn module(&self, name: ModuleName) -> Option<&'static tenon_core::Module> {
        self.session.entry_for(self.name, name).ok().map(|entry| &*entry.core)
    }
}

/// A warning whose spans are offsets into its module's text.
#[derive(Serialize, Deserialize)]
pub struct StoredWarning {
    flag: String,
    /// The warning's own place and message, then its labels.
    remarks: Vec<(u32, u32, String)>,
    notes: Vec<String>,
}

impl StoredWarning {
    fn new(warning: &Diagnostic, file: FileId) -> Option<StoredWarning> {
        let Severity::Warning(flag) = warning.severity else { return None };
        let own = Some((warning.span, &warning.message)).filter(|(span, _)| span.file == file)?;
        let labels =
            warning.labels.iter().map(|label| (label.span, &label.message)).filter(|(span, _)| span.file == file);
        let remarks = std::iter::once(own).chain(labels).map(|(span, message)| (span.start, span.end, message.clone()));
        Some(StoredWarning { flag: flag.to_owned(), remarks: remarks.collect(), notes: warning.notes.clone() })
    }

    pub fn restore(&self, file: FileId) -> Diagnostic {
        let label = |(start, end, message): &(u32, u32, String)| Label {
            span: Span::new(file, *start, *end),
            message: message.clone(),
        };
        let mut labels: Vec<Label> = self.remarks.iter().map(label).collect();
        let Label { span, message } = labels.remove(0);
        Diagnostic {
            labels,
            notes: self.notes.clone(),
            ..Diagnostic::warning(Symbol::new(&self.flag).as_str(), span, message)
        }
    }
}
