-- error-line: 4 5
-- stderr: Show
{-# LANGUAGE PatternSynonyms #-}
pattern Only :: () => Show a => a -> [a]
pattern Only x <- [x]

main :: IO ()
main = return ()
