{-# LANGUAGE NoMonomorphismRestriction #-}
default (Int, Float)

big = 2 ^ 64

main :: IO ()
main = print (big, big / 3, toEnum 7 + 1)
