module Counted ((>>=), (>>), fail) where

import Prelude (Int, String, (+))

(>>=) :: (Int, a) -> (a -> (Int, b)) -> (Int, b)
(n, a) >>= next = let (m, b) = next a in (n + m, b)

(>>) :: (Int, a) -> (Int, b) -> (Int, b)
first >> second = first >>= \_ -> second

fail :: String -> (Int, String)
fail message = (0, message)
