{-# LANGUAGE DataKinds, FlexibleInstances, LexicalNegation, MultiParamTypeClasses, OverloadedLabels #-}
{-# LANGUAGE PostfixOperators, UnicodeSyntax, ExplicitForAll #-}
module Main (main) where

import GHC.OverloadedLabels (IsLabel (..))

instance IsLabel "answer" Int where
  fromLabel = 42

(!) ∷ Int → Int
(!) n = product [1 .. n]

twice ∷ ∀ a. Num a ⇒ a → a
twice n = n + n

main ∷ IO ()
main = do
  n ← return (#answer ∷ Int)
  print (-n `mod` 5, (- 1) n, twice -n, n - 2, (4 !))
