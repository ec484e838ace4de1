-- error-line: 3
{-# LANGUAGE BangPatterns #-}
!size = 1 :: Int

main :: IO ()
main = print size
