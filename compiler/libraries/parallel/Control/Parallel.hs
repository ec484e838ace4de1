-- | Hints for parallel evaluation. Programs run on one core, so a spark is dropped.
module Control.Parallel (par, pseq) where

import GHC.Conc (par, pseq)
