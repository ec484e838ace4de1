-- error-line: 6 7
-- stderr: limit
{-# LANGUAGE TypeFamilies, UndecidableInstances #-}
type family Grow a where Grow a = Grow [a]

value :: Grow Int
value = True

main :: IO ()
main = return ()
