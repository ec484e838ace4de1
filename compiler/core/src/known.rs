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
    "GHC.Prim" {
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
    }
    "GHC.Num.Integer" {
        Type integer = "Integer";
        Value small_integer_con = "IS";
    }
    "GHC.Internal.Basics" {
        Value apply = "$";
        Value otherwise = "otherwise";
    }
    "GHC.Internal.Fusion" {
        Value build = "build";
        Value foldr = "foldr";
    }
    "GHC.CString" {
        Value unpack_c_string = "unpackCString#";
        Value unpack_c_string_utf8 = "unpackCStringUtf8#";
    }
    "GHC.TopHandler" {
        Value run_main_io = "runMainIO";
    }
}
