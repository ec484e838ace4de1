-- args: 600000 10 150000
-- Builds, splits, maps, parses and encodes Text, at each size that follows the total number of elements.
{-# LANGUAGE OverloadedStrings #-}
module Main (main) where

import qualified Data.ByteString as B
import Data.Char (ord)
import qualified Data.Text as T
import Data.Text.Encoding (decodeUtf8, encodeUtf8)
import Data.Text.Lazy (toStrict)
import Data.Text.Lazy.Builder (singleton, toLazyText)
import qualified Data.Text.Lazy.Builder.Int as Builder
import Data.Text.Read (decimal)
import System.Environment (getArgs)

workload :: Int -> Int -> [Int]
workload size seed =
  [ sum [number | Right (number, _) <- map decimal (T.words text)]
  , sum (map (length . T.splitOn " ") (T.lines text))
  , T.foldl' (\total c -> total + ord c) 0 (T.toUpper text)
  , T.length (T.replace "item" "élément" text)
  , B.length bytes + T.length (decodeUtf8 bytes)
  , length (filter (T.isSuffixOf "7" . T.strip . T.pack . T.unpack) (T.lines text))
  ]
  where
    text = toStrict (toLazyText (foldMap line [seed .. seed + size]))
    line i = Builder.decimal (i * 7919 `mod` 100003) <> (if i `mod` 9 == 0 then " café " else " item ") <> Builder.decimal i <> singleton '\n'
    bytes = encodeUtf8 text

main :: IO ()
main = do
  total : sizes <- map read <$> getArgs
  mapM_ (\size -> print (sum [sum (workload size seed) | seed <- [1 .. total `quot` size]])) sizes
