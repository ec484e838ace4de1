-- error-line: 3 4
{-# LANGUAGE PatternSynonyms #-}
pattern Ones :: [Int]
pattern Ones <- 1 : Ones

main :: IO ()
main = return ()
