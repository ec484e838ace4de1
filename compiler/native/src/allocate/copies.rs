//! Orders copies that are meant to happen all at once, after Rideau, Serpette and Leroy, *Tilting at windmills with
//! Coq*.

use smallvec::SmallVec;
use tenon_lir::Constant;

use crate::machine::{Instruction, Opcode, Place, Source};
use crate::register::SCRATCH;

/// No two have the same destination.
pub type Copies = SmallVec<[(Source, Place); 8]>;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Waiting,
    Started,
    Done,
}

pub fn in_sequence(mut copies: Copies, output: &mut Vec<Instruction>) {
    copies.retain(|copy| !matches!(copy.0, Source::Constant(Constant::Undefined(_))));
    // A constant may need the scratch register, and nothing waits for it, so it goes last.
    copies.sort_by_key(|copy| matches!(copy.0, Source::Constant(_)));
    let mut progress: SmallVec<[Progress; 16]> = SmallVec::from_elem(Progress::Waiting, copies.len());
    for index in 0..copies.len() {
        if progress[index] == Progress::Waiting {
            perform(index, &mut copies, &mut progress, output);
        }
    }
}

/// Performs a copy after all those that read its destination. A cycle is broken through the scratch register.
fn perform(index: usize, copies: &mut Copies, progress: &mut [Progress], output: &mut Vec<Instruction>) {
    progress[index] = Progress::Started;
    let destination = copies[index].1;
    for reader in 0..copies.len() {
        match progress[reader] {
            _ if copies[reader].0 != Source::Place(destination) => {}
            Progress::Waiting => perform(reader, copies, progress, output),
            Progress::Started => {
                output.push(Instruction::bare(Opcode::Copy(copies[reader].0, Place::Register(SCRATCH))));
                copies[reader].0 = Source::Place(Place::Register(SCRATCH));
            }
            Progress::Done => {}
        }
    }
    output.push(Instruction::bare(Opcode::Copy(copies[index].0, destination)));
    progress[index] = Progress::Done;
}
