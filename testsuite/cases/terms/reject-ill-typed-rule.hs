-- error-line: 2
{-# RULES "not/length" forall b. not b = length [b] #-}

main :: IO ()
main = return ()
