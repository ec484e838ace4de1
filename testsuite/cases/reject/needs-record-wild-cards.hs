-- error-line: 6
-- stderr: RecordWildCards
{-# LANGUAGE Haskell2010 #-}
module Main (main) where

data R = R { a :: Int }; f R{..} = a

main :: IO ()
main = return ()
