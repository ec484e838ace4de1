{-# LANGUAGE CPP #-}
module Main (main) where

#include "shapes.h"
#define TWICE(x) ((x) + (x))
#define QUOTED(x) "x"

SHAPE(Square, 4)
SHAPE(Triangle,
      3)

main :: IO ()
main = do
#if defined(SHAPES) && __GLASGOW_HASKELL__ >= 800 && MIN_VERSION_base(4,9,0) && (1 << 3) % 5 == 3
  print (TWICE(TWICE(sidesOfSquare)), sidesOfTriangle, QUOTED(word), "TWICE(1)", __LINE__)
#elif 1 / 0
  unreachable
#else
#error not taken
#endif
#undef SHAPES
#ifndef SHAPES
  putStrLn "undefined again" /* a C comment */
#endif
