-- error-line: 8
{-# LANGUAGE ExistentialQuantification, PatternSynonyms #-}
data Some = forall a. Some a

pattern Holding {held} <- Some held

main :: IO ()
main = held (Some ()) `seq` return ()
