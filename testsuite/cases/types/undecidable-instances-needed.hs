-- error-line: 5
-- stderr: UndecidableInstances
{-# LANGUAGE FlexibleContexts, FlexibleInstances #-}
class Pretty a
instance Show a => Pretty a

main :: IO ()
main = return ()
