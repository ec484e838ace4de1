//! Evaluates a scrutinee and chooses an alternative.

use tenon_core::{Alt, Case, DataCon, Expr, Pattern, Rep, known};
use tenon_layout::{FIRST_TAG, NULLARY_SHIFT, TAG_MASK, nullary};
use tenon_lir::{BinaryOp, BlockId, Likelihood, Value};

use super::{Translator, sized_classes};
use crate::code::{Class, Exit, Known, Number, Operand, field};
use crate::constructor;

fn constructor_of(alt: &Alt) -> Option<DataCon> {
    if let Pattern::Con(con) = alt.pattern { Some(con) } else { None }
}

impl<'core> Translator<'core> {
    pub(super) fn case(&mut self, case: &'core Case, exit: Exit) {
        let Case { scrutinee, binder, alts } = case;
        match (binder.rep, &alts[..]) {
            (_, []) => _ = self.results(scrutinee, &[]),
            (Rep::Tuple | Rep::Void, [alt, ..]) => {
                if let Some(results) = self.results(scrutinee, &sized_classes(&alt.fields)) {
                    self.bind_sized(&alt.fields, results);
                    self.trust_evaluated(&alt.fields);
                    self.expr(&alt.body, exit);
                }
            }
            (Rep::Lifted | Rep::Unlifted, _) => self.case_of_pointer(case, exit),
            (rep, _) => {
                if let Some(results) = self.results(scrutinee, &[rep.into()]) {
                    self.bind(*binder, results[0]);
                    self.match_word(results[0].value, alts, exit);
                }
            }
        }
    }

    fn match_word(&mut self, word: Value, alts: &'core [Alt], exit: Exit) {
        if let [alt] = alts {
            return self.expr(&alt.body, exit);
        }
        let blocks: Vec<BlockId> = alts.iter().map(|_| self.code().block(&[])).collect();
        let key = |(alt, &block): (&Alt, &BlockId)| {
            if let Pattern::Int(key) = alt.pattern { Some((key, block)) } else { None }
        };
        let cases: Vec<_> = alts[..alts.len() - 1].iter().zip(&blocks).filter_map(key).collect();
        self.code().choose(word, &cases, blocks[alts.len() - 1]);
        for (alt, block) in alts.iter().zip(blocks) {
            if self.code().resume(block).is_some() {
                self.expr(&alt.body, exit);
            }
        }
    }

    fn case_of_pointer(&mut self, case: &'core Case, exit: Exit) {
        let operand = match self.atom(&case.scrutinee) {
            Some(operand) => operand,
            None => match self.results(&case.scrutinee, &[Class::Pointer]) {
                // A speculated term may give a thunk where it would have evaluated it.
                Some(results) => results[0].evaluated_if(self.frame.give_up.is_none()),
                None => return,
            },
        };
        if operand.class != Class::Pointer {
            return;
        }
        let number = case.alts.iter().find_map(|alt| Some((alt, constructor::as_number(constructor_of(alt)?)?)));
        let small_by_default = match &case.alts[..] {
            [big, default] if constructor_of(big).is_some_and(|con| con.type_name == known::integer()) => Some(default),
            _ => None,
        };
        match number.or(small_by_default.map(|alt| (alt, Number::MostlySmall))) {
            Some((alt, Number::MostlySmall)) => self.match_small_number(case, alt, operand, exit),
            Some((alt, number)) => {
                let value = self.force(operand);
                let unboxed = self.code().unbox_number(number, value.value);
                self.bind(alt.fields[0], unboxed);
                self.alternative(case, alt, value, exit);
            }
            None => {
                let value = self.force(operand);
                self.match_constructor(case, value, exit);
            }
        }
    }

    /// Goes on with an alternative, where the scrutinee's variable too stands for the evaluated value.
    fn alternative(&mut self, case: &'core Case, alt: &'core Alt, value: Operand, exit: Exit) {
        self.bind(case.binder, value);
        let Expr::Var(var) = case.scrutinee else { return self.expr(&alt.body, exit) };
        let unevaluated = self.frame.locals.insert(var, value);
        self.expr(&alt.body, exit);
        self.frame.locals.extend(unevaluated.map(|operand| (var, operand)));
    }

    /// An immediate is evaluated, so one test settles the common case. `Integer` has a second constructor, and
    /// then `small` may be the default.
    fn match_small_number(&mut self, case: &'core Case, small: &'core Alt, operand: Operand, exit: Exit) {
        let code = self.code();
        let (immediate, unboxed) = (code.block(&[Class::Pointer]), code.block(&[Class::Pointer, Class::Word]));
        let mut value = operand;
        if !operand.is_evaluated() {
            if operand.known != Known::Thunk {
                let is_immediate = code.test(operand.value, 1);
                code.leave_if(is_immediate, Likelihood::Likely, immediate, &[operand.evaluated_if(true)]);
            }
            value = self.force(operand);
        }
        let code = self.code();
        let is_immediate = code.test(value.value, 1);
        code.leave_if(is_immediate, Likelihood::Likely, immediate, &[value]);
        let has_sibling = constructor_of(small).is_none_or(|con| con.siblings > 1);
        if let Some(other) = case.alts.iter().find(|alt| has_sibling && alt.pattern != small.pattern) {
            let (boxed, has_first_tag) = (code.cold_block(), code.test(value.value, FIRST_TAG));
            code.leave_if(has_first_tag, Likelihood::Unlikely, boxed, &[]);
            self.load_fields(other, value);
            self.alternative(case, other, value, exit);
            self.code().resume(boxed);
        }
        let code = self.code();
        code.mark_cold();
        let number = code.boxed_number(value.value);
        code.go_to(unboxed, &[value, Operand::word(number)]);

        let value = code.resume_reached(immediate)[0];
        let number = code.immediate_number(value.value);
        code.go_to(unboxed, &[value, Operand::word(number)]);
        let results = code.resume_reached(unboxed);
        small.fields.iter().for_each(|&var| self.bind(var, results[1]));
        self.alternative(case, small, results[0], exit);
    }

    fn load_fields(&mut self, alt: &Alt, value: Operand) {
        let Some(con) = constructor_of(alt) else { return };
        let (tag, positions) = (constructor::pointer_tag(con), constructor::positions(constructor::field_classes(con)));
        for ((&var, info), position) in alt.fields.iter().zip(con.fields()).zip(positions) {
            if position > 0 {
                let operand = self.code().load_operand(info.rep.into(), field(value.value, tag, position));
                self.bind(var, operand.evaluated_if(info.strict || var.evaluated));
            }
        }
    }

    fn match_constructor(&mut self, case: &'core Case, value: Operand, exit: Exit) {
        let alts = &case.alts;
        let blocks: Vec<BlockId> = alts.iter().map(|_| self.code().block(&[])).collect();
        let matched: Vec<(DataCon, BlockId)> =
            alts.iter().zip(&blocks).filter_map(|(alt, &block)| Some((constructor_of(alt)?, block))).collect();
        let default = (matched.len() < alts.len()).then(|| blocks[alts.len() - 1]);
        match matched.first() {
            Some(&(con, _)) if alts.len() > 1 => self.dispatch(con, value.value, &matched, default),
            _ => self.code().go_to(blocks[0], &[]),
        }
        for (alt, block) in alts.iter().zip(blocks) {
            if self.code().resume(block).is_some() {
                self.load_fields(alt, value);
                self.alternative(case, alt, value, exit);
            }
        }
    }

    /// Jumps to the block for the constructor of `value`, whose type is that of `sample`.
    fn dispatch(&mut self, sample: DataCon, value: Value, matched: &[(DataCon, BlockId)], default: Option<BlockId>) {
        let (nullaries, records): (Vec<_>, Vec<_>) = matched.iter().partition(|(con, _)| con.fields().is_empty());
        let nullary_default = default.filter(|_| nullaries.len() < (sample.siblings - sample.boxed_siblings) as usize);
        let record_default = default.filter(|_| records.len() < sample.boxed_siblings as usize);
        let may_be_nullary = !nullaries.is_empty() || nullary_default.is_some();
        let may_be_record = !records.is_empty() || record_default.is_some();
        if may_be_nullary && may_be_record {
            let (is_immediate, immediate) = (self.code().test(value, 1), self.code().block(&[]));
            self.code().leave_if(is_immediate, Likelihood::Unknown, immediate, &[]);
            self.dispatch_record(value, &records, record_default);
            self.code().resume(immediate);
        }
        if may_be_nullary {
            let is_table = nullaries.len() > 2;
            let shift = if is_table { NULLARY_SHIFT } else { 0 };
            let key = self.code().binary_int(BinaryOp::ShiftRightUnsigned, value, shift.into());
            self.choose_constructor(key, &nullaries, nullary_default, |con| nullary(con.tag as usize) >> shift);
        } else {
            self.dispatch_record(value, &records, record_default);
        }
    }

    fn dispatch_record(&mut self, value: Value, records: &[(DataCon, BlockId)], default: Option<BlockId>) {
        let context = self.context;
        match records.first() {
            Some(&(con, _)) if constructor::is_told_by_header(con) => {
                let label = self.code().load_label(value, -(FIRST_TAG as i32));
                self.choose_constructor(label, records, default, |con| context.label(con));
            }
            sample => {
                // Of two tags, one bit tells which.
                let mask =
                    if sample.is_some_and(|(con, _)| con.boxed_siblings == 2) { 2 * FIRST_TAG } else { TAG_MASK };
                let tag = self.code().test(value, mask);
                self.choose_constructor(tag, records, default, |con| constructor::pointer_tag(con) & mask);
            }
        }
    }

    /// Without a default, the last constructor needs no test, unless a table does better.
    fn choose_constructor(
        &mut self,
        key: Value,
        matched: &[(DataCon, BlockId)],
        default: Option<BlockId>,
        key_of: impl Fn(DataCon) -> usize,
    ) {
        let mut cases: Vec<(i64, BlockId)> = matched.iter().map(|&(con, block)| (key_of(con) as i64, block)).collect();
        cases.sort_unstable();
        let default = default.or_else(|| if cases.len() <= 3 { cases.pop().map(|(_, block)| block) } else { None });
        let default = default.unwrap_or_else(|| self.code().block(&[]));
        self.code().choose(key, &cases, default);
    }
}
