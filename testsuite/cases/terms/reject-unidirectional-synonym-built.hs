-- error-line: 8
-- stderr: Head
{-# LANGUAGE PatternSynonyms #-}
pattern Head :: a -> [a]
pattern Head x <- x : _

main :: IO ()
main = print (Head 'a')
