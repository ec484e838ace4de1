{-# LANGUAGE FlexibleContexts, GADTs #-}
module Main (main) where

import Data.Coerce

newtype Stream a = Stream (Maybe (a, Stream a))

data Same a b where
  Same :: Coercible (Stream a) (Stream b) => Same a b

convert :: Same a b -> Stream a -> Stream b
convert Same = coerce

main :: IO ()
main = case convert Same (Stream (Just ('x', Stream Nothing))) of Stream first -> print (fmap fst first :: Maybe Char)
