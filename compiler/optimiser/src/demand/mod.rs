pub fn run(_: &mut crate::program::Program, _: &crate::world::World) {}
pub fn evaluates_parameter(_: &crate::world::World, _: &tenon_core::Expr, _: usize) -> bool {
    false
}
