{-# LANGUAGE CPP #-}

-- | A class of values that can be printed as documents.
module Text.PrettyPrint.HughesPJClass
  ( Pretty (..), PrettyLevel (..), prettyNormal, prettyShow, prettyParen, module Text.PrettyPrint.HughesPJ
  ) where

import Text.PrettyPrint.HughesPJ

#define DOC Doc
#include "PrettyClass.h"
