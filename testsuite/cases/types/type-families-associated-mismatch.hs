-- error-line: 6
-- stderr: head of the instance
{-# LANGUAGE TypeFamilies #-}
class Collection c where type Element c
instance Collection [a] where
  type Element (Maybe a) = a

main :: IO ()
main = return ()
