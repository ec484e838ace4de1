//! Makes random programs that end, and whose every step has a defined result.

use fastrand::Rng;
use tenon_lir::Type::{F32, F64, I64};
use tenon_lir::{
    Address, AliasClass, BinaryOp, BlockId, Builder, Comparison, Likelihood, Module, Scalar, Symbol, Target, Type,
    UnaryOp, Value,
};

const EDGE_NUMBERS: [i64; 20] =
    [0, 0, 1, 1, -1, 2, 3, 5, 7, 8, 10, 63, 64, 255, 0xffff, 0xffff_ffff, 1 << 31, 1_000_000_007, i64::MAX, i64::MIN];
const EDGE_FLOATS: [f64; 8] = [0.0, -0.0, 1.0, 2.5, -3.5, 1e30, f64::INFINITY, f64::NAN];
/// Each has 128 bytes of the memory to itself.
const CLASSES: [AliasClass; 3] = [AliasClass::Field, AliasClass::Payload, AliasClass::Shadow];
/// Where results are hashed into, beyond the classes' bytes.
const CHECKSUM: i32 = 504;

#[derive(Clone)]
struct Signature {
    symbol: Symbol,
    /// After the address of the memory.
    parameters: Vec<Type>,
}

/// Adds a few functions, and returns the one to call with the address of the memory.
pub fn program(module: &mut Module, seed: u64) -> Symbol {
    let mut rng = Rng::with_seed(seed);
    let results = types(&mut rng, 3, 2);
    let mut callees: Vec<Signature> = Vec::new();
    for remaining in (0..rng.usize(1..4)).rev() {
        let symbol = module.symbols.intern(&format!("seed{seed}.{remaining}"));
        let parameters = if remaining == 0 { Vec::new() } else { types(&mut rng, 9, 6) };
        let builder = Builder::new(symbol, &[&[I64], &parameters[..]].concat());
        let values = builder.parameters(BlockId::ENTRY);
        let mut generator = Generator {
            reach: [3, 8, 40][rng.usize(..3)],
            rng: rng.fork(),
            memory: values[0],
            pool: values[1..].to_vec(),
            mix: module.symbols.intern("mix"),
            callees: &callees,
            results: &results,
            builder,
        };
        generator.statements(3);
        generator.leave();
        let mut function = generator.builder.finish();
        function.cold = rng.u8(..8) == 0;
        module.functions.push(function);
        callees.push(Signature { symbol, parameters });
    }
    callees[callees.len() - 1].symbol
}

fn types(rng: &mut Rng, most_integers: usize, most_floats: usize) -> Vec<Type> {
    let mut types = vec![I64; rng.usize(..=most_integers)];
    types.extend((0..rng.usize(..=most_floats)).map(|_| if rng.bool() { F64 } else { F32 }));
    rng.shuffle(&mut types);
    types
}

struct Generator<'a> {
    rng: Rng,
    builder: Builder,
    memory: Value,
    /// The values that the current block may use.
    pool: Vec<Value>,
    /// How far back in the pool operands are picked, which sets the pressure on the registers.
    reach: usize,
    mix: Symbol,
    callees: &'a [Signature],
    results: &'a [Type],
}

impl Generator<'_> {
    fn choose<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn statements(&mut self, depth: u32) {
        for _ in 0..self.rng.u32(..=2 + depth * depth * 3) {
            match self.rng.u8(..if depth == 0 { 17 } else { 22 }) {
                0..=11 => {
                    let value = self.operation();
                    self.pool.push(value);
                }
                12..=13 => self.store(),
                14 => self.observe(),
                15 => self.call(),
                16 => {
                    let arguments = self.values(&[I64, F64, I64, I64, F32, I64, I64, I64, I64, I64]);
                    let callee = self.builder.address(self.mix, 0);
                    self.pool.extend(self.builder.call_c(callee, &arguments, Some(I64)));
                }
                17..=19 => self.choice(depth - 1),
                _ => self.repeat(depth - 1),
            }
        }
    }

    fn value(&mut self, ty: Type) -> Value {
        let recent = self.pool.iter().rev().filter(|&&value| self.builder.function.type_of(value) == ty);
        let recent: Vec<Value> = recent.take(self.reach).copied().collect();
        let float = self.choose(&EDGE_FLOATS);
        match (ty, self.rng.u8(..8)) {
            (_, 2..) if !recent.is_empty() => self.choose(&recent),
            (_, 1..) => {
                let address = self.address();
                self.builder.load(ty.into(), address)
            }
            (I64, _) => self.number(),
            (F64, _) => self.builder.f64(float),
            (F32, _) => self.builder.f32(float as f32),
        }
    }

    fn number(&mut self) -> Value {
        let number =
            if self.rng.u8(..4) == 0 { self.rng.i64(..) >> self.rng.u8(..64) } else { self.choose(&EDGE_NUMBERS) };
        self.builder.int(number)
    }

    fn values(&mut self, types: &[Type]) -> Vec<Value> {
        types.iter().map(|&ty| self.value(ty)).collect()
    }

    fn address(&mut self) -> Address {
        let region = self.rng.usize(..CLASSES.len());
        let class = if self.rng.u8(..8) == 0 { AliasClass::Any } else { CLASSES[region] };
        let step = self.rng.i32(0..4) * 4;
        let base = self.builder.binary_int(BinaryOp::Add, self.memory, step.into());
        let address = Address::new(base, region as i32 * 128 + self.choose(&[0, 0, 1, 8, 16]), class);
        if self.rng.u8(..3) > 0 {
            return address;
        }
        let index = self.value(I64);
        let index = self.builder.binary_int(BinaryOp::And, index, 3);
        let (op, amount) = self.choose(&[(BinaryOp::Add, 0), (BinaryOp::Add, 2), (BinaryOp::ShiftLeft, 1)]);
        let index = self.builder.binary_int(op, index, amount);
        match self.rng.bool() {
            true => address.indexed(index, self.choose(&[1, 2, 4, 8])),
            false => Address { base: self.builder.binary(BinaryOp::Add, base, index), ..address },
        }
    }

    fn operands(&mut self, is_float: bool) -> (Value, Value) {
        let ty = if is_float { self.choose(&[F64, F32]) } else { I64 };
        (self.value(ty), if !is_float && self.rng.u8(..3) == 0 { self.number() } else { self.value(ty) })
    }

    fn condition(&mut self) -> Value {
        let op = self.choose(Comparison::ALL);
        let (left, right) = self.operands(op.is_float());
        match self.rng.u8(..6) {
            0 => self.value(I64),
            1 if !op.is_float() => {
                let bits = match self.rng.bool() {
                    true => self.builder.binary(BinaryOp::And, left, right),
                    false => self.builder.binary_int(BinaryOp::RemainderSigned, left, 1 << self.rng.u8(..64)),
                };
                let test = self.choose(&Comparison::ALL[..2]);
                self.builder.compare_int(test, bits, 0)
            }
            _ => {
                let result = op.checked_operation().map(|op| self.builder.binary(op, left, right));
                self.pool.extend(result);
                self.builder.compare(op, left, right)
            }
        }
    }

    fn operation(&mut self) -> Value {
        let ty = self.choose(&[I64, I64, F64, F32]);
        match self.rng.u8(..16) {
            0..=2 => {
                let suitable: Vec<UnaryOp> =
                    UnaryOp::ALL.iter().copied().filter(|op| op.result_type(ty).is_some()).collect();
                let (op, operand) = (self.choose(&suitable), self.value(ty));
                let operand = if op == UnaryOp::FloatToBits { self.without_nan(operand) } else { operand };
                self.builder.unary(op, operand)
            }
            3 => self.condition(),
            4 => {
                let (condition, yes, no) = (self.condition(), self.value(ty), self.value(ty));
                self.builder.select(condition, yes, no)
            }
            5 => {
                let (scalar, address) = (self.choose(Scalar::ALL), self.address());
                self.builder.load(scalar, address)
            }
            6 => {
                let ((high, divisor), low) = (self.operands(false), self.value(I64));
                let divisor = self.builder.binary_int(BinaryOp::Or, divisor, 1);
                let high = self.builder.binary(BinaryOp::RemainderUnsigned, high, divisor);
                self.builder.divide_wide(high, low, divisor).1
            }
            7 => {
                let ((left, right), count) = (self.operands(false), self.rng.i64(0..5));
                let (shifted, op) = (
                    self.builder.binary_int(BinaryOp::ShiftLeft, left, count),
                    self.choose(&[BinaryOp::Add, BinaryOp::Or]),
                );
                let sum = self.builder.binary(op, shifted, right);
                self.builder.binary_int(BinaryOp::Add, sum, self.rng.i64(-1..2))
            }
            _ => self.binary(),
        }
    }

    fn binary(&mut self) -> Value {
        use BinaryOp::*;
        let op = self.choose(BinaryOp::ALL);
        let (left, mut right) = self.operands(op.is_float());
        if matches!(op, QuotientSigned | QuotientUnsigned | RemainderSigned | RemainderUnsigned) {
            let successor = self.builder.binary_int(Add, right, 1);
            let (may_trap, safe) = (self.builder.compare_int(Comparison::Below, successor, 2), self.builder.int(7));
            right = self.builder.select(may_trap, safe, right);
            let partner = self.choose(&[QuotientSigned, RemainderSigned, RemainderUnsigned]);
            self.pool.push(self.builder.binary(partner, left, right));
        }
        self.builder.binary(op, left, right)
    }

    /// Which NaN an operation gives is not defined, so none may reach memory or an integer.
    fn without_nan(&mut self, value: Value) -> Value {
        let zero = match self.builder.function.type_of(value) {
            I64 => return value,
            F64 => self.builder.f64(0.0),
            F32 => self.builder.f32(0.0),
        };
        let is_number = self.builder.compare(Comparison::FloatEqual, value, value);
        self.builder.select(is_number, value, zero)
    }

    fn store(&mut self) {
        let scalar = self.choose(Scalar::ALL);
        let value = self.value(scalar.value_type());
        let (value, address) = (self.without_nan(value), self.address());
        self.builder.store(scalar, address, value);
    }

    /// Hashes some values into the checksum.
    fn observe(&mut self) {
        let address = Address::new(self.memory, CHECKSUM, AliasClass::Global);
        let mut hash = self.builder.load(Scalar::I64, address);
        for _ in 0..self.rng.usize(1..=self.reach) {
            let ty = self.choose(&[I64, I64, F64, F32]);
            let mut value = self.value(ty);
            if ty.is_float() {
                value = self.without_nan(value);
                value = self.builder.unary(UnaryOp::FloatToBits, value);
            }
            hash = self.builder.binary_int(BinaryOp::Multiply, hash, 33);
            hash = self.builder.binary(BinaryOp::Add, hash, value);
        }
        self.builder.store(Scalar::I64, address, hash);
    }

    fn callee_and_arguments(&mut self) -> Option<(Value, Vec<Value>)> {
        let signature = self.rng.choice(self.callees)?;
        let mut callee = self.builder.address(signature.symbol, 0);
        if self.rng.bool() {
            // The last word but one of the memory stays zero, which hides the callee from the compiler.
            let zero = self.builder.load(Scalar::I64, Address::new(self.memory, CHECKSUM - 8, AliasClass::Global));
            callee = self.builder.binary(BinaryOp::Xor, zero, callee);
        }
        Some((callee, [vec![self.memory], self.values(&signature.parameters)].concat()))
    }

    fn call(&mut self) {
        if let Some((callee, arguments)) = self.callee_and_arguments() {
            let read = &self.results[..self.rng.usize(..=self.results.len())];
            self.pool.extend(self.builder.call(callee, &arguments, read));
        }
    }

    fn leave(&mut self) {
        self.observe();
        match self.callee_and_arguments().filter(|_| self.rng.bool()) {
            Some((callee, arguments)) => self.builder.tail_call(callee, &arguments),
            None => {
                let results = self.values(self.results);
                self.builder.return_values(&results);
            }
        }
    }

    fn enter(&mut self, block: BlockId, visible: usize) {
        self.builder.switch_to(block);
        self.pool.truncate(visible);
        self.pool.extend(self.builder.parameters(block));
    }

    /// A branch or a switch. Each way goes straight to the merge, or through statements, or leaves the function.
    fn choice(&mut self, depth: u32) {
        let passed = types(&mut self.rng, self.reach / 2, self.reach / 3);
        let merge = self.builder.new_block(&passed);
        let count = if self.rng.u8(..4) == 0 { self.rng.usize(1..10) } else { 2 };
        let way = |_| match self.rng.u8(..4) {
            0 => Target::new(merge, &self.values(&passed)),
            1 => self.builder.new_cold_block(&[]).into(),
            _ => self.builder.new_block(&[]).into(),
        };
        let targets: Vec<Target> = (0..count).map(way).collect();
        if let [yes, no] = &targets[..] {
            let (condition, likelihood) = (self.condition(), self.choose(Likelihood::ALL));
            self.builder.branch(condition, likelihood, yes.clone(), no.clone());
        } else {
            self.switch(&targets);
        }
        let visible = self.pool.len();
        for (index, target) in targets.iter().enumerate().filter(|(_, target)| target.block != merge) {
            self.enter(target.block, visible);
            self.statements(depth);
            if index > 0 && self.rng.u8(..8) == 0 {
                self.leave();
            } else {
                let arguments = self.values(&passed);
                self.builder.jump(merge, &arguments);
            }
        }
        self.enter(merge, visible);
    }

    fn switch(&mut self, targets: &[Target]) {
        let (first, stride, is_total) =
            (self.choose(&[0, 2, -3, i64::MAX - 2]), self.choose(&[1, 2, 1 << 40]), self.rng.bool());
        let value = self.value(I64);
        let way = self.builder.binary_int(BinaryOp::RemainderUnsigned, value, targets.len() as i64);
        let scaled = self.builder.binary_int(BinaryOp::Multiply, way, stride);
        let scrutinee = self.builder.binary_int(BinaryOp::Add, scaled, first);
        let keys = (0..).map(|way: i64| first.wrapping_add(way * stride));
        let mut cases: Vec<(i64, Target)> = keys.zip(targets.iter().cloned()).collect();
        let default =
            if is_total { self.builder.new_block(&[]).into() } else { cases.remove(self.rng.usize(..cases.len())).1 };
        self.builder.switch(scrutinee, cases, default);
    }

    /// A counted loop of two blocks, which may be entered at either.
    fn repeat(&mut self, depth: u32) {
        let passed = types(&mut self.rng, self.reach / 2, self.reach / 3);
        let halves = [(); 2].map(|()| self.builder.new_block(&[&passed[..], &[I64]].concat()));
        let exit = self.builder.new_block(&[]);
        let count = self.value(I64);
        let count = self.builder.binary_int(BinaryOp::And, count, 3);
        let arguments = [self.values(&passed), vec![count]].concat();
        let condition = if self.rng.u8(..4) == 0 { self.condition() } else { self.builder.int(1) };
        let [first, second] = halves.map(|half| Target::new(half, &arguments));
        self.builder.branch(condition, Likelihood::Unknown, first, second);
        let visible = self.pool.len();
        for half in halves {
            self.enter(half, visible);
            let mut carried = self.builder.parameters(half).to_vec();
            self.statements(depth);
            for (value, &ty) in carried.iter_mut().zip(&passed) {
                *value = if self.rng.bool() { self.value(ty) } else { *value };
            }
            if half == halves[0] {
                self.builder.jump(halves[1], &carried);
                continue;
            }
            let count = carried[passed.len()];
            carried[passed.len()] = self.builder.binary_int(BinaryOp::Subtract, count, 1);
            self.builder.branch(count, Likelihood::Unknown, Target::new(halves[0], &carried), exit);
        }
        self.builder.switch_to(exit);
    }
}
