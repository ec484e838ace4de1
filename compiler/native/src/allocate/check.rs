//! Checks the allocator's output by running each block on the names of values. It checks that:
//! 1. every input is read from a place that holds it, and that its constraint allows;
//! 2. every edge delivers each value to where the next block says it is, and the entry is as the convention has it;
//! 3. slots and calls are used only inside the frame, and the function is left only outside it.

use tenon_lir::{BlockId, Constant, Convention, Value};

use crate::machine::{Block, Constraint, Exit, Function, Instruction, Opcode, Operand, Place, Source};
use crate::register::{FLOAT_SCRATCH, Register, RegisterSet, SCRATCH, Sequence};

pub fn check(function: &Function) -> Result<(), String> {
    let mut machine = Machine { function, cells: Vec::new(), framed: false };
    machine.clear();
    let mut registers = Sequence::arguments(Convention::Haskell);
    for &parameter in &function.blocks[0].parameters {
        machine
            .write(Place::Register(registers.take(function.types[parameter.index()])), Some(Held::Value(parameter)))?;
    }
    machine.arrive(BlockId::ENTRY, &[])?;
    let mut blocks = function.blocks.iter().enumerate();
    blocks.try_for_each(|(index, block)| machine.block(block).map_err(|fault| format!("b{index}: {fault}")))
}

#[derive(Clone, Copy, PartialEq, Debug)]
enum Held {
    Value(Value),
    Constant(Constant),
}

struct Machine<'a> {
    function: &'a Function,
    /// The registers, then the slots.
    cells: Vec<Option<Held>>,
    framed: bool,
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

impl Machine<'_> {
    fn clear(&mut self) {
        self.cells.clear();
        self.cells.resize(Register::COUNT + self.function.slot_count as usize, None);
    }

    fn block(&mut self, block: &Block) -> Result<(), String> {
        self.clear();
        self.framed = block.entry.framed;
        block.entry.places.iter().try_for_each(|&(value, place)| self.write(place, Some(Held::Value(value))))?;
        for instruction in &block.instructions {
            self.instruction(instruction).map_err(|fault| format!("{:?}: {fault}", instruction.opcode))?;
        }
        let arguments = if let Exit::Jump(_, arguments) = &block.exit { &arguments[..] } else { &[] };
        block.exit.successors().try_for_each(|successor| self.arrive(successor, arguments))
    }

    fn arrive(&self, target: BlockId, arguments: &[Operand]) -> Result<(), String> {
        let block = &self.function.blocks[target.index()];
        require(block.entry.framed == self.framed, "an edge disagrees about the frame")?;
        block.entry.places.iter().try_for_each(|&(value, place)| {
            match block.parameters.iter().zip(arguments).find(|pair| *pair.0 == value) {
                Some((_, argument)) => self.expect_operand(place, argument),
                None => self.expect(place, Held::Value(value)),
            }
        })
    }

    fn instruction(&mut self, instruction: &Instruction) -> Result<(), String> {
        let opcode = instruction.opcode;
        match opcode {
            Opcode::Copy(Source::Place(from), to) => return self.write(to, self.cells[self.cell(from)?]),
            Opcode::Copy(Source::Constant(constant), to) => return self.write(to, Some(Held::Constant(constant))),
            Opcode::EnterFrame | Opcode::LeaveFrame => {
                require(self.framed == (opcode == Opcode::LeaveFrame), "the frame is already so")?;
                self.framed = !self.framed;
                self.cells[Register::COUNT..].fill(None);
                return Ok(());
            }
            _ => require(if self.framed { !opcode.leaves_function() } else { !opcode.needs_frame() }, "wrong frame")?,
        }
        let mut outcome = Ok(());
        instruction.uses(|mention, constraint| {
            let allowed = constraint == Constraint::Anywhere || matches!(mention.place, Place::Register(_));
            let found = self.expect(mention.place, Held::Value(mention.value));
            outcome = outcome.clone().and(found).and(require(allowed, "an input is not in a register"));
        });
        outcome?;
        instruction
            .fixed_inputs()
            .try_for_each(|(input, register)| self.expect_operand(Place::Register(register), input))?;
        for register in (opcode.destroys() | RegisterSet::of(&[SCRATCH, FLOAT_SCRATCH])).iter() {
            self.cells[register.index()] = None;
        }
        instruction.outputs.iter().try_for_each(|(mention, fixed)| {
            let allowed =
                fixed.map_or(self.function.class_of(mention.value).allocatable(), |it| RegisterSet::of(&[it]));
            require(matches!(mention.place, Place::Register(it) if allowed.contains(it)), "an output is misplaced")?;
            self.write(mention.place, Some(Held::Value(mention.value)))
        })
    }

    fn cell(&self, place: Place) -> Result<usize, String> {
        match place {
            Place::Register(register) => Ok(register.index()),
            Place::Slot(slot) => {
                require(self.framed, "a slot is used outside the frame").map(|()| Register::COUNT + slot as usize)
            }
        }
    }

    fn write(&mut self, place: Place, held: Option<Held>) -> Result<(), String> {
        let cell = self.cell(place)?;
        self.cells[cell] = held;
        Ok(())
    }

    fn expect_operand(&self, place: Place, operand: &Operand) -> Result<(), String> {
        match *operand {
            Operand::Constant(Constant::Undefined(_)) => Ok(()),
            Operand::Constant(constant) => self.expect(place, Held::Constant(constant)),
            Operand::Value(mention) => self.expect(place, Held::Value(mention.value)),
            Operand::Memory(_) => Err("memory is passed as an argument".into()),
        }
    }

    fn expect(&self, place: Place, wanted: Held) -> Result<(), String> {
        let found = self.cells[self.cell(place)?];
        if found == Some(wanted) { Ok(()) } else { Err(format!("{place:?} holds {found:?}, not {wanted:?}")) }
    }
}
