-- error-line: 8
-- stderr: limit
{-# LANGUAGE FlexibleContexts, FlexibleInstances, UndecidableInstances #-}
class Deep a where deep :: a -> Int
instance (Deep (a, a), Deep [a]) => Deep a where deep _ = 0

main :: IO ()
main = print (deep 'x')
