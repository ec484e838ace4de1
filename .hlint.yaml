# HLint's settings for the bundled libraries.

# `foreign import forward` is Tenon's own; HLint parses it once it reads `prim`.
- arguments: [--cpp-include=compiler/libraries/include, --cpp-define=forward=prim, -XBangPatterns]

# The number of written arguments decides when a function inlines, and when a rule matches.
- ignore: {name: Eta reduce}
- ignore: {name: Redundant lambda}
- ignore: {name: Avoid lambda}
- ignore: {name: Avoid lambda using `infix`}
- ignore: {name: Use const}

# The names are those of the packages' interfaces.
- ignore: {name: Use camelCase}

# A `data` type with one field is a box on purpose.
- ignore: {name: Use newtype instead of data}

# HLint does not see what included files and Tenon's default language need.
- ignore: {name: Unused LANGUAGE pragma}

# These appear only once a macro of a shared include file is expanded.
- ignore: {name: Redundant bracket}
- ignore: {name: Redundant $}
- ignore: {name: Evaluate}
- ignore: {name: Redundant id}

# HLint's preprocessor garbles a `#` in a macro's argument, so it cannot read the two modules that have one.
- ignore: {name: "Parse error: on input `NAMED'"}

# These rewrites change what is evaluated, or when it inlines.
- ignore: {name: Use first}
- ignore: {name: Use second}
- ignore: {name: Use uncurry}
- ignore: {name: Use >=>}
- ignore: {name: Use <&>}
- ignore: {name: Use fmap}

# Both spellings are in use.
- ignore: {name: Use tuple-section}
- ignore: {name: Use lambda-case}

# These modules define the functions that HLint would have them call, come before those that do, or spell
# a loop out for the optimiser.
- ignore:
    within:
      - Control.Applicative
      - Control.Monad
      - Data.Bifunctor
      - Data.Foldable
      - Data.Functor.Contravariant
      - Data.Maybe
      - Data.Traversable
      - Data.Vector
      - Data.Vector.Generic.Mutable.Base
      - Data.Vector.Internal.Construct
      - Data.Vector.Internal.Fold
      - Data.Vector.Internal.Transform
      - Data.Vector.Internal.Zip
      - GHC.CString
      - GHC.Classes
      - GHC.Enum
      - GHC.IO.StdIO
      - GHC.Internal.Deriving
      - GHC.Internal.Float
      - GHC.Internal.Fusion
      - GHC.Internal.List
      - GHC.Internal.ListOperations
      - GHC.Internal.Monad
      - GHC.Internal.Monoid
      - GHC.Internal.Sort
      - GHC.Internal.Zip
      - GHC.Num
      - GHC.Num.Integer
      - GHC.Prim.Scheduler
      - GHC.Read
      - GHC.ST
      - GHC.Show
      - Text.ParserCombinators.ReadP
      - Text.Read.Lex
