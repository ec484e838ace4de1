-- error-line: 6
-- stderr: Identity
{-# LANGUAGE TypeFamilies #-}
type family Identity a where Identity a = a
newtype Apply f = Apply (f Int)
type Wrong = Apply Identity

main :: IO ()
main = return ()
