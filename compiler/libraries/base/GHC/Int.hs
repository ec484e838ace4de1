{-# LANGUAGE CPP, MagicHash, NoImplicitPrelude #-}

-- | Signed integers of fixed widths, with their constructors. Each holds a whole machine word that is in range.
module GHC.Int
  ( Int (..), Int8 (..), Int16 (..), Int32 (..), Int64 (..)
  ) where

import GHC.Internal.Sized

#define SIGNED True

data Int8 = I8# Int#

widen8 :: Int8 -> Int
widen8 (I8# x) = I# x

narrow8 :: Int -> Int8
narrow8 (I# x) = I8# (narrow8Int# x)

#define SIZED Int8
#define NAME "Int8"
#define WIDTH 8
#define WIDEN widen8
#define NARROW narrow8
#include "SizedInteger.h"

data Int16 = I16# Int#

widen16 :: Int16 -> Int
widen16 (I16# x) = I# x

narrow16 :: Int -> Int16
narrow16 (I# x) = I16# (narrow16Int# x)

#define SIZED Int16
#define NAME "Int16"
#define WIDTH 16
#define WIDEN widen16
#define NARROW narrow16
#include "SizedInteger.h"

data Int32 = I32# Int#

widen32 :: Int32 -> Int
widen32 (I32# x) = I# x

narrow32 :: Int -> Int32
narrow32 (I# x) = I32# (narrow32Int# x)

#define SIZED Int32
#define NAME "Int32"
#define WIDTH 32
#define WIDEN widen32
#define NARROW narrow32
#include "SizedInteger.h"

data Int64 = I64# Int#

widen64 :: Int64 -> Int
widen64 (I64# x) = I# x

narrow64 :: Int -> Int64
narrow64 (I# x) = I64# x

#define SIZED Int64
#define NAME "Int64"
#define WIDTH 64
#define WIDEN widen64
#define NARROW narrow64
#include "SizedInteger.h"
