-- error-line: 7
-- stderr: lazy
{-# LANGUAGE ExistentialQuantification #-}
data Some = forall a. Show a => Some a

describe :: Some -> String
describe ~(Some x) = show x

main :: IO ()
main = putStrLn (describe (Some ()))
