//! Kind and type inference. Declarations are checked first; then terms are elaborated while they emit constraints,
//! which a solver in the style of OutsideIn(X) discharges.

mod builtin_types;
mod checker;
mod constraint;
mod coverage;
mod declarations;
mod derive;
mod environment;
mod evidence;
mod instantiate;
pub mod interface;
mod kinds;
mod report;
mod solutions;
mod solve;
mod term;
pub mod typed;
mod unify;

pub use constraint::Predicate;
pub use environment::Environment;
pub use evidence::{Evidence, EvidenceId, EvidenceLiteral, Given};
pub use interface::{Interface, Interfaces};
pub use solutions::Solutions;

use checker::Checker;
use tenon_resolve::Resolved;
use tenon_support::Diagnostic;
use tenon_syntax::ast;

/// A module that is well typed.
pub struct Checked<'a> {
    pub typed: typed::Module,
    /// Its `local` part is the module's interface.
    pub environment: Environment<'a>,
    pub solutions: Solutions,
    pub warnings: Vec<Diagnostic>,
}

/// Checks a module whose names are resolved. On failure, the diagnostics hold at least one error.
pub fn check_module<'a>(
    module: &ast::Module,
    resolved: &'a Resolved,
    interfaces: &'a dyn Interfaces,
) -> Result<Checked<'a>, Vec<Diagnostic>> {
    let mut checker = Checker::new(module, &resolved.scope, interfaces);
    let declarations = checker.check_declarations(module);
    let typed = if checker.has_errors() {
        typed::Module::default()
    } else {
        term::check_terms(&mut checker, module, &declarations, resolved.main)
    };
    let (environment, solutions, warnings) = checker.finish()?;
    Ok(Checked { typed, environment, solutions, warnings })
}
