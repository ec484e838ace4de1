//! Every library name that the compiler knows. Lists, tuples and functions are in [`builtin`](crate::builtin).

use std::sync::LazyLock;

use tenon_support::{ModuleName, Name, Namespace, Symbol};

macro_rules! known {
    ($($module:literal { $($namespace:ident $function:ident = $text:literal;)* })*) => {
        $($(
            pub fn $function() -> Name {
                static NAME: LazyLock<Name> = LazyLock::new(|| name($module, Namespace::$namespace, $text));
                *NAME
            }
        )*)*
    };
}

fn name(module: &str, namespace: Namespace, text: &str) -> Name {
    Name::new(ModuleName::bundled(module), namespace, Symbol::new(text))
}

known! {
    "GHC.Int" {
    }
    "GHC.Word" {
    }
    "GHC.Prim" {
        Type implicit_parameter = "IP";
        Value lifted_rep = "LiftedRep";
        Value tuple_rep = "TupleRep";
        Value sum_rep = "SumRep";
        Type type_kind = "Type";
        Type constraint_kind = "Constraint";
        Type type_of_rep = "TYPE";
        Type runtime_rep = "RuntimeRep";
        Type symbol_kind = "Symbol";
        Type nat_kind = "Nat";
        Type equality = "~";
        Type heterogeneous_equality = "~~";
        Type coercible = "Coercible";
        Type int_prim = "Int#";
        Type word_prim = "Word#";
        Type char_prim = "Char#";
        Type double_prim = "Double#";
        Type float_prim = "Float#";
        Type addr_prim = "Addr#";
        Type state_prim = "State#";
        Type real_world = "RealWorld";
        Type small_array_prim = "SmallArray#";
        Value seq = "seq";
        Value coerce = "coerce";
        Value data_to_tag = "dataToTag#";
        Value tag_to_enum = "tagToEnum#";
    }
    "GHC.Types" {
        Type bool = "Bool";
        Value false_con = "False";
        Value true_con = "True";
        Type char = "Char";
        Value char_con = "C#";
        Type int = "Int";
        Value int_con = "I#";
        Type word = "Word";
        Value word_con = "W#";
        Type double = "Double";
        Value double_con = "D#";
        Type float = "Float";
        Value float_con = "F#";
        Type ordering = "Ordering";
        Type io = "IO";
        Value less_con = "LT";
        Value equal_con = "EQ";
        Value greater_con = "GT";
    }
    "GHC.Num.Integer" {
        Type integer = "Integer";
        Value small_integer_con = "IS";
        Value integer_from_digits = "integerFromDigits#";
    }
    "GHC.Internal.Basics" {
        Value apply = "$";
        Value identity = "id";
        Value otherwise = "otherwise";
        Type string = "String";
    }
    "GHC.Internal.Fusion" {
        Value build = "build";
        Value foldr = "foldr";
        Value map = "map";
        Value select_each = "selectEach";
    }
    "GHC.CString" {
        Value unpack_c_string = "unpackCString#";
        Value unpack_c_string_utf8 = "unpackCStringUtf8#";
        Value eq_string = "eqString";
    }
    "Control.Monad.Fail" {
        Value fail = "fail";
    }
    "GHC.Num" {
        Type num_class = "Num";
        Value minus = "-";
        Value from_integer = "fromInteger";
        Value negate = "negate";
    }
    "GHC.Real" {
        Type real_class = "Real";
        Type integral_class = "Integral";
        Type fractional_class = "Fractional";
        Type real_frac_class = "RealFrac";
        Type ratio = "Ratio";
        Value from_literal = "fromLiteral";
        Value ratio_con = ":%";
    }
    "GHC.IsList" {
        Value from_list = "fromList";
        Value from_list_n = "fromListN";
        Value to_list = "toList";
    }
    "Data.String" {
        Type is_string_class = "IsString";
        Value from_string = "fromString";
    }
    "GHC.Int" {
        Type int8 = "Int8";
        Value int8_con = "I8#";
        Type int16 = "Int16";
        Value int16_con = "I16#";
        Type int32 = "Int32";
        Value int32_con = "I32#";
        Type int64 = "Int64";
        Value int64_con = "I64#";
    }
    "GHC.Word" {
        Type word8 = "Word8";
        Value word8_con = "W8#";
        Type word16 = "Word16";
        Value word16_con = "W16#";
        Type word32 = "Word32";
        Value word32_con = "W32#";
        Type word64 = "Word64";
        Value word64_con = "W64#";
    }
    "Control.Monad.Fix" {
        Value mfix = "mfix";
    }
    "GHC.OverloadedLabels" {
        Value from_label = "fromLabel";
    }
    "GHC.Records" {
        Type has_field = "HasField";
        Value get_field = "getField";
    }
    "Control.Monad.Zip" {
        Value mzip = "mzip";
    }
    "GHC.Internal.Zip" {
        Value zip = "zip";
    }
    "Control.Monad" {
        Value guard = "guard";
    }
    "GHC.TopHandler" {
        Value run_main_io = "runMainIO";
    }
    "GHC.Classes" {
        Type eq_class = "Eq";
        Type ord_class = "Ord";
        Value equal = "==";
        Value compare = "compare";
        Value less = "<";
        Value greater = ">";
        Value at_most = "<=";
        Value at_least = ">=";
        Value and = "&&";
        Value not = "not";
    }
    "GHC.Maybe" {
        Value nothing_con = "Nothing";
        Value just_con = "Just";
    }
    "GHC.Err" {
        Value selector_error = "recSelError";
        Value error = "error";
        Value pattern_error = "patError";
        Value guards_error = "nonExhaustiveGuardsError";
        Value missing_field_error = "recConError";
        Value missing_method_error = "noMethodBindingError";
        Value assert = "assert";
        Value assert_error = "assertError";
    }
    "GHC.Enum" {
        Type enum_class = "Enum";
        Type bounded_class = "Bounded";
        Value from_enum = "fromEnum";
        Value to_enum = "toEnum";
        Value succ = "succ";
        Value pred = "pred";
        Value enum_from = "enumFrom";
        Value enum_from_to = "enumFromTo";
        Value enum_from_then = "enumFromThen";
        Value enum_from_then_to = "enumFromThenTo";
        Value min_bound = "minBound";
        Value max_bound = "maxBound";
    }
    "GHC.Ix" {
        Type ix_class = "Ix";
        Value range = "range";
        Value in_range = "inRange";
        Value unsafe_index = "unsafeIndex";
        Value unsafe_range_size = "unsafeRangeSize";
    }
    "GHC.Show" {
        Type show_class = "Show";
        Value shows_prec = "showsPrec";
    }
    "GHC.Read" {
        Type read_class = "Read";
        Value read_prec = "readPrec";
        Value read_list = "readList";
        Value read_list_prec = "readListPrec";
        Value read_list_default = "readListDefault";
        Value read_list_prec_default = "readListPrecDefault";
        Value read_alternatives = "readAlternatives";
        Value read_name = "readName";
        Value read_argument = "readArgument";
        Value read_prefix = "readPrefix";
        Value read_labelled = "readLabelled";
        Value read_record = "readRecord";
        Value read_infix = "readInfix";
    }
    "GHC.Internal.Deriving" {
        Value all_true = "allTrue";
        Value first_difference = "firstDifference";
        Value checked_tag = "checkedTag";
        Value next_tag = "nextTag";
        Value previous_tag = "previousTag";
        Value limit_tag = "limitTag";
        Value nested_index = "nestedIndex";
        Value shows_name = "showsName";
        Value shows_prefix = "showsPrefix";
        Value shows_record = "showsRecord";
        Value shows_infix = "showsInfix";
        Value shows_unboxed = "showsUnboxed";
    }
    "GHC.Internal.Monoid" {
        Type semigroup_class = "Semigroup";
        Type monoid_class = "Monoid";
        Value mempty = "mempty";
        Value mappend = "mappend";
    }
    "GHC.Internal.Monad" {
        Value monad_return = "return";
        Type functor_class = "Functor";
        Value fmap = "fmap";
        Value pure = "pure";
        Value lift_a2 = "liftA2";
        Value applicative_apply = "<*>";
        Type monad_class = "Monad";
        Value bind = ">>=";
        Value then = ">>";
    }
    "Data.Foldable" {
        Type foldable_class = "Foldable";
        Value foldable_foldr = "foldr";
        Value fold_map = "foldMap";
        Value null = "null";
        Value all = "all";
    }
    "Data.Traversable" {
        Type traversable_class = "Traversable";
        Value traverse = "traverse";
    }
    "Data.Typeable.Internal" {
        Value type_rep_constructor = "mkTrFirstOrder";
        Value type_rep_kinded = "mkTrKinded";
        Value type_rep_natural = "mkTrNat";
        Value type_rep_symbol = "mkTrSymbol";
        Value type_rep_application = "mkTrApp";
        Type typeable = "Typeable";
    }
    "Data.Typeable" {
        Value gcast1 = "gcast1";
        Value gcast2 = "gcast2";
    }
    "Data.Data" {
        Type data_class = "Data";
        Value gfoldl = "gfoldl";
        Value gunfold = "gunfold";
        Value to_constr = "toConstr";
        Value data_type_of = "dataTypeOf";
        Value data_cast1 = "dataCast1";
        Value data_cast2 = "dataCast2";
        Value constructor_index = "constrIndex";
        Value constructor_at = "constructorAt";
        Value described_type = "describedType";
    }
    "GHC.Generics" {
        Type generic_class = "Generic";
        Type generic1_class = "Generic1";
        Type rep = "Rep";
        Type rep1 = "Rep1";
        Value from = "from";
        Value to = "to";
        Value from1 = "from1";
        Value to1 = "to1";
        Type v1 = "V1";
        Type u1 = "U1";
        Value u1_con = "U1";
        Type k1 = "K1";
        Value k1_con = "K1";
        Type m1 = "M1";
        Value m1_con = "M1";
        Type par1 = "Par1";
        Value par1_con = "Par1";
        Type rec1 = "Rec1";
        Value rec1_con = "Rec1";
        Type sum = ":+:";
        Value left1_con = "L1";
        Value right1_con = "R1";
        Type product = ":*:";
        Value product_con = ":*:";
        Type composition = ":.:";
        Value comp1_con = "Comp1";
        Type unboxed_rec = "URec";
        Value generic_int = "UInt";
        Value generic_word = "UWord";
        Value generic_char = "UChar";
        Value generic_float = "UFloat";
        Value generic_double = "UDouble";
        Type recursion_tag = "R";
        Type datatype_tag = "D";
        Type constructor_tag = "C";
        Type selector_tag = "S";
        Value meta_data = "MetaData";
        Value meta_cons = "MetaCons";
        Value meta_sel = "MetaSel";
        Value prefix_metadata = "PrefixI";
        Value infix_metadata = "InfixI";
        Value left_associative = "LeftAssociative";
        Value right_associative = "RightAssociative";
        Value not_associative = "NotAssociative";
        Value no_source_unpackedness = "NoSourceUnpackedness";
        Value source_unpack = "SourceUnpack";
        Value source_no_unpack = "SourceNoUnpack";
        Value no_source_strictness = "NoSourceStrictness";
        Value source_strict = "SourceStrict";
        Value decided_lazy = "DecidedLazy";
        Value decided_strict = "DecidedStrict";
    }
    "GHC.Prim" {
        Value new_callback = "newCallback#";
    }
    "GHC.Stack.Types" {
        Type call_stack = "CallStack";
        Value empty_call_stack = "emptyCallStack";
        Value push_call_site = "pushCallSite";
    }
    "GHC.Internal.Float" {
        Type floating_class = "Floating";
        Type real_float_class = "RealFloat";
    }
    "GHC.TypeNats" {
        Type known_nat = "KnownNat";
        Type nat_add = "+";
        Type nat_subtract = "-";
        Type nat_multiply = "*";
        Type nat_power = "^";
        Type nat_divide = "Div";
        Type nat_modulo = "Mod";
        Type nat_log2 = "Log2";
        Type nat_at_most = "<=?";
        Type nat_compare = "CmpNat";
    }
    "GHC.TypeLits" {
        Type known_symbol = "KnownSymbol";
        Type symbol_append = "AppendSymbol";
        Type symbol_compare = "CmpSymbol";
        Type type_error = "TypeError";
        Value error_text = "Text";
        Value error_show_type = "ShowType";
        Value error_beside = ":<>:";
    }
}
