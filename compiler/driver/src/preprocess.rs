//! From the text of a file to the text that the parser reads: literate Haskell, file pragmas and CPP.

use std::fmt::Write;
use std::path::Path;

use tenon_support::{Diagnostic, FileId, Span};
use tenon_syntax::{Extension, Extensions};

use crate::bundled::{Bundled, GHC_VERSION};
use crate::cabal::version;
use crate::cli::Flags;
use crate::settings::ModuleSettings;
use crate::tools::{self, Scratch};
use crate::warnings::Warnings;

pub struct Source {
    pub file: FileId,
    pub extensions: Extensions,
    pub warnings: Warnings,
    /// What the `OPTIONS_GHC` pragmas say, and where the first is.
    pub options: Option<(Flags, Span)>,
}

/// What `MIN_VERSION_` macros are made from.
pub struct Versions<'a> {
    pub bundled: Bundled,
    pub local: Vec<(&'a str, &'a str)>,
}

type Checked<T> = Result<T, Vec<Diagnostic>>;

pub fn preprocess(path: &Path, mut text: String, settings: &ModuleSettings, versions: &Versions) -> Checked<Source> {
    let register = |text| FileId::register(path.to_string_lossy().into_owned(), text);
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    let mut file = register(text);
    if path.extension().is_some_and(|end| end == "lhs") {
        file = register(tenon_syntax::unlit(&file.get().text, file).map_err(|error| vec![error])?);
    }
    let (source, own, errors) = read_pragmas(file, settings);
    let (source, _, errors) = match source.extensions.contains(Extension::CPP) {
        true => read_pragmas(register(run_cpp(path, file, &own, versions)?), settings),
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
    (Source { file, extensions, warnings: settings.warnings, options: given }, settings, errors)
}

fn run_cpp(path: &Path, file: FileId, settings: &ModuleSettings, versions: &Versions) -> Checked<String> {
    let run = || {
        let scratch = Scratch::new()?;
        versions.bundled.includes().try_for_each(|file| scratch.write(file.name, file.text).map(drop))?;
        let mut command = tools::cc();
        command.args(["-E", "-undef", "-traditional", "-w", "-nostdinc", "-x", "assembler-with-cpp", "-include"]);
        command.arg(scratch.write("tenon_macros.h", predefined_macros(versions))?);
        command.arg("-I").arg(Path::new(".").join(path).with_file_name("")).args(&settings.preprocessor_options);
        command.arg("-I").arg(scratch.path()).args(["-I/usr/include/x86_64-linux-gnu", "-I/usr/include"]);
        let input = scratch.write("module.hs", &file.get().text)?;
        anyhow::Ok((tools::run(command.arg(&input), false)?, input.to_string_lossy().into_owned()))
    };
    let (output, input) =
        run().map_err(|error| vec![Diagnostic::error(Span::new(file, 0, 0), format!("{error:#}"))])?;
    if output.status.success() {
        return Ok(restore_lines(&String::from_utf8_lossy(&output.stdout), &input, &file.get().path));
    }
    // The last mention of the module before the error is the line with the fault, or with the `#include` of it.
    let said = String::from_utf8_lossy(&output.stderr);
    let (place, message) = said.split_once("error: ").unwrap_or(("", &said));
    let line =
        place.rsplit_once(&format!("{input}:")).and_then(|(_, rest)| rest.split([':', ',']).next()?.parse().ok());
    let offset: usize =
        file.get().text.split_inclusive('\n').take(line.unwrap_or(1usize).saturating_sub(1)).map(str::len).sum();
    let message = format!("the C preprocessor says: {}", message.lines().next().unwrap_or_default());
    Err(vec![Diagnostic::error(Span::new(file, offset as u32, offset as u32 + 1), message)])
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

/// Replaces the preprocessor's line markers with blank lines, so that the module's lines keep their numbers. Where
/// an included file has brought text of its own, a `LINE` pragma says how the numbers go on.
fn restore_lines(output: &str, input: &str, path: &str) -> String {
    let (mut text, mut next_line, mut in_module, mut in_system_header) = (String::new(), 1, false, false);
    for line in output.lines() {
        let marker = line.strip_prefix("# ").and_then(|rest| rest.split_once(" \""));
        match marker.and_then(|(number, rest)| Some((number.parse::<usize>().ok()?, rest.rsplit_once('"')?))) {
            Some((number, (name, marks))) => {
                (in_module, in_system_header) =
                    (name == input, marks.contains('3') || name.starts_with("/usr/include"));
                if in_module && number > 0 {
                    match number.checked_sub(next_line) {
                        Some(missing) => text.extend(std::iter::repeat_n('\n', missing)),
                        None => writeln!(text, "{{-# LINE {number} {path:?} #-}}").expect("a string grows"),
                    }
                    next_line = number;
                }
            }
            None if in_module || !(in_system_header || line.trim().is_empty()) => {
                text.extend([line, "\n"]);
                next_line += 1;
            }
            None => {}
        }
    }
    text
}
