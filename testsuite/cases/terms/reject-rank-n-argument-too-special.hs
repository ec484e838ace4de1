-- error-line: 7
{-# LANGUAGE RankNTypes #-}
both :: (forall a. a -> a) -> (Char, Bool)
both f = (f 'c', f True)

main :: IO ()
main = print (both not)
