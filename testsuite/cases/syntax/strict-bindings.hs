{-# LANGUAGE Strict #-}
module Main (main) where

import Control.Exception

data Pair = Pair Int ~Int

attempt :: String -> Int -> IO ()
attempt name ~value = do
  result <- try (evaluate value)
  putStrLn (name ++ ": " ++ either (\(ErrorCall _) -> "forced") show result)

main :: IO ()
main = do
  attempt "let" (let _unused = error "x" :: Int in 1)
  attempt "lazy let" (let ~_unused = error "x" :: Int in 2)
  attempt "lambda" ((\_ -> 3) (error "x" :: Int))
  attempt "nested" (case Just (error "x" :: Int) of Just _inner -> 4; Nothing -> 0)
  attempt "field" (case Pair (error "x") 0 of Pair _ _ -> 5)
  attempt "lazy field" (case Pair 0 (error "x") of Pair _ _ -> 6)
