//! `-e`: adds a function that runs the given statements to a module, so that they see its whole top level.

use tenon_support::{Diagnostic, FileId, Symbol};
use tenon_syntax::Extension;

use crate::bundled::Bundled;
use crate::graph::UserModule;

pub const PATH: &str = "<interactive>";
const ENTRY: &str = "interactive'main";

pub fn extend(module: &mut UserModule, statements: &[String], bundled: Bundled) -> Result<(), Vec<Diagnostic>> {
    module.source.extensions.enable(Extension::ExtendedDefaultRules);
    let extensions = module.source.extensions;
    let parse = |text: String| {
        let file = FileId::register(PATH.to_owned(), text);
        tenon_syntax::parse(&file.get().text, file, extensions)
    };
    let (mut imports, mut body) = (String::from("import qualified Tenon.Interactive;"), String::new());
    for statement in statements {
        // As in GHCi, any module's names may be written qualified, with no import.
        let words = statement.split(|c: char| !c.is_alphanumeric() && !"._'".contains(c));
        let qualifiers = words.filter_map(|word| bundled.module(word.rsplit_once('.')?.0));
        imports.extend(qualifiers.map(|file| format!(" import qualified {};", file.name)));
        if statement.trim_start().starts_with("import ") {
            imports += &format!(" {statement};");
        } else if parse(format!("{{x = (\n{statement}\n)}}")).is_ok() {
            // Nothing else would say which monad these are meant in.
            let is_action = matches!(statement.split([' ', '(']).next(), Some("pure" | "return"));
            let function = if is_action { "perform" } else { "evaluate" };
            body += &format!("Tenon.Interactive.{function} (\n{statement}\n);");
        } else if statement.trim_start().starts_with("let ") || statement.contains("<-") {
            body += &format!("\n{statement}\n;");
        } else {
            let declaration = parse(statement.clone());
            declaration.and_then(|parsed| match parsed.bindings.is_empty() {
                true => parse(format!("{{x = (\n{statement}\n)}}")),
                false => Ok(parsed),
            })?;
            body += &format!("let {{\n{statement}\n}};");
        }
    }
    let addition = parse(format!("{{{imports} {ENTRY} = do {{ {body} Tenon.Interactive.finish }}}}"))?;
    module.header.imports.extend(addition.header.imports.iter().filter(|import| !import.is_implicit).cloned());
    module.header.exports = None;
    module.entry = Some(Symbol::new(ENTRY));
    module.addition = Some(addition);
    Ok(())
}
