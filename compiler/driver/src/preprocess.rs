//! From the text of a file to the text that the parser reads: literate Haskell, file pragmas and CPP.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use tenon_support::{Diagnostic, FileId, Span};
use tenon_syntax::{Extension, Extensions, Included};

use crate::bundled::{Bundled, GHC_VERSION};
use crate::cabal::version;
use crate::cli::Flags;
use crate::settings::ModuleSettings;
use crate::warnings::Warnings;

pub struct Source {
    pub file: FileId,
    pub extensions: Extensions,
    pub warnings: Warnings,
    /// False for a module that has none, so that its entry serves every level of optimisation.
    pub checks_assertions: bool,
    /// What the `OPTIONS_GHC` pragmas say, and where the first is.
    pub options: Option<(Flags, Span)>,
}

/// What `MIN_VERSION_` macros are made from.
pub struct Versions<'a> {
    pub bundled: Bundled,
    pub local: Vec<(&'a str, &'a str)>,
}

type Checked<T> = Result<T, Vec<Diagnostic>>;

pub fn preprocess(path: &Path, text: String, settings: &ModuleSettings, versions: &Versions) -> Checked<Source> {
    let register = |text| FileId::register(path.to_string_lossy().into_owned(), text);
    let mut file = register(text);
    if path.extension().is_some_and(|end| end == "lhs") {
        file = register(tenon_syntax::unlit(&file.get().text, file).map_err(|error| vec![error])?);
    }
    let (source, own, errors) = read_pragmas(file, settings);
    let (source, _, errors) = match source.extensions.contains(Extension::CPP) {
        true => read_pragmas(register(run_cpp(file, &own, versions)?), settings),
        false => (source, own, errors),
    };
    if errors.is_empty() { Ok(source) } else { Err(errors) }
}

fn read_pragmas(file: FileId, settings: &ModuleSettings) -> (Source, ModuleSettings, Vec<Diagnostic>) {
    let options = tenon_syntax::file_options(&file.get().text, file);
    let (mut settings, mut errors, mut given) = (settings.clone(), Vec::new(), None);
    if let Some((_, first)) = options.flags.first() {
        let flags = Flags::read(options.flags.iter().map(|(word, _)| word));
        match flags.and_then(|flags| settings.apply(&flags).map(|()| flags)) {
            Ok(flags) => given = Some((flags, *first)),
            Err(error) => {
                let named =
                    options.flags.iter().find(|(word, _)| error.to_string().contains(word.trim_start_matches("-X")));
                errors.push(Diagnostic::error(named.map_or(*first, |flag| flag.1), error.to_string()));
            }
        }
    }
    for (name, span) in options.languages {
        errors.extend(tenon_syntax::check_extension_name(&name).err().map(|message| Diagnostic::error(span, message)));
        settings.extensions.push(name);
    }
    let extensions = Extensions::from_names(settings.extensions.iter().map(String::as_str));
    let checks_assertions = !settings.ignores_assertions && file.get().text.contains("assert");
    (Source { file, extensions, warnings: settings.warnings, checks_assertions, options: given }, settings, errors)
}

const SYSTEM_HEADERS: [&str; 2] = ["/usr/include/x86_64-linux-gnu", "/usr/include"];

fn run_cpp(file: FileId, settings: &ModuleSettings, versions: &Versions) -> Checked<String> {
    let (mut predefined, mut folders) = (predefined_macros(versions), Vec::new());
    let mut options = settings.preprocessor_options.iter().map(|option| option.to_string_lossy().into_owned());
    while let Some(option) = options.next() {
        match option.split_at_checked(2) {
            Some(("-D", definition)) => {
                let (name, value) = definition.split_once('=').unwrap_or((definition, "1"));
                predefined += &format!("#define {name} {value}\n");
            }
            Some(("-U", name)) => predefined += &format!("#undef {name}\n"),
            Some(("-I", folder)) => folders.push(PathBuf::from(folder)),
            Some(("-i", "nclude")) => predefined.extend(options.next().map(|name| format!("#include \"{name}\"\n"))),
            _ => {}
        }
    }
    let find = |name: &str, from: &Path| {
        let read = |folder: &Path| {
            let path = folder.join(name);
            let text = tenon_syntax::decode(&std::fs::read(&path).ok()?);
            Some(Included { is_system: SYSTEM_HEADERS.iter().any(|system| path.starts_with(system)), path, text })
        };
        let bundled = versions.bundled.includes().find(|file| file.name == name);
        let mut own = from.parent().into_iter().chain(folders.iter().map(PathBuf::as_path)).chain([Path::new("")]);
        own.find_map(read)
            .or_else(|| bundled.map(|file| Included { path: name.into(), text: file.text.into(), is_system: false }))
            .or_else(|| SYSTEM_HEADERS.iter().map(Path::new).find_map(read))
    };
    tenon_syntax::preprocess(file, &predefined, &find).map_err(|error| vec![error])
}

fn predefined_macros(versions: &Versions) -> String {
    let [major, minor, patch] = version(GHC_VERSION)[..] else { unreachable!("GHC's version has three parts") };
    let mut text = format!(
        "#define __GLASGOW_HASKELL__ {}\n#define __GLASGOW_HASKELL_FULL_VERSION__ {GHC_VERSION}\n\
         #define __GLASGOW_HASKELL_PATCHLEVEL1__ {patch}\n\
         #define MIN_VERSION_GLASGOW_HASKELL(a,b,c,d) ((a)*10000+(b)*100+(c) <= {})\n",
        major * 100 + minor,
        major * 10000 + minor * 100 + patch,
    );
    let present =
        "__TENON__ __IO_MANAGER_MIO__ __SSE__ __SSE2__ linux_HOST_OS linux_BUILD_OS x86_64_HOST_ARCH x86_64_BUILD_ARCH";
    text.extend(present.split(' ').map(|name| format!("#define {name} 1\n")));
    for (package, written) in versions.bundled.packages().chain(versions.local.iter().copied()) {
        let (name, parts) = (package.replace('-', "_"), version(written));
        let [a, b, c] = [0, 1, 2].map(|index| parts.get(index).copied().unwrap_or(0));
        let at_most = format!("(a) < {a} || (a) == {a} && ((b) < {b} || (b) == {b} && (c) <= {c})");
        writeln!(text, "#define VERSION_{name} {written:?}\n#define MIN_VERSION_{name}(a,b,c) ({at_most})")
            .expect("a string grows");
    }
    text
}
