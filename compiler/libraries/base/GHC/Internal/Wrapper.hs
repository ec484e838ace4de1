{-# LANGUAGE NoImplicitPrelude #-}

-- | Text for newtypes that show and read as if they had no field name.
module GHC.Internal.Wrapper (showsWrapped, readWrapped) where

import GHC.Internal.Prelude
import GHC.Read (expectP)
import Text.Read

showsWrapped :: Show a => String -> Int -> a -> ShowS
showsWrapped name precedence x = showParen (precedence > 10) (showString name . showChar ' ' . showsPrec 11 x)

readWrapped :: Read a => String -> (a -> b) -> ReadPrec b
readWrapped name wrap = parens (prec 10 (expectP (Ident name) >> wrap <$> step readPrec))
