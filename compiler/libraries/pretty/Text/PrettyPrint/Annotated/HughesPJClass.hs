{-# LANGUAGE CPP #-}

-- | A class of values that can be printed as documents whose parts can carry annotations.
module Text.PrettyPrint.Annotated.HughesPJClass
  ( Pretty (..), PrettyLevel (..), prettyNormal, prettyShow, prettyParen, module Text.PrettyPrint.Annotated.HughesPJ
  ) where

import Text.PrettyPrint.Annotated.HughesPJ

#define DOC Doc ann
#include "PrettyClass.h"
