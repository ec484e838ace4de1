-- error-line: 5 6
-- stderr: conflicts
{-# LANGUAGE TypeFamilies #-}
type family Pick a
type instance Pick (a, Int) = a
type instance Pick (Bool, b) = b

main :: IO ()
main = return ()
