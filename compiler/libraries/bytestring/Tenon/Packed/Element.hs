{-# LANGUAGE AllowAmbiguousTypes, MagicHash, UnliftedFFITypes #-}

-- | Slices as strings of elements: a byte each, or a character in UTF-8. The string operations are written once over
-- these two classes, and the optimiser specialises them.
module Tenon.Packed.Element
  ( Packed (..), Element (..), Step (..), pinning, widest, byteSize, within, before, after
  , next, previous, store, storeUtf8, push, produce, countElements, skipElements
  ) where

import Data.Bits
import GHC.Base (ord, unsafeChr)
import GHC.Word (Word8)
import Tenon.Packed.Slice

class Packed s where
  toSlice :: s -> Slice
  fromSlice :: Slice -> s

  -- | Whether the slice holds characters in valid UTF-8. Otherwise it holds bytes, and is pinned.
  isUtf8 :: Bool

  -- | Fails for a function, given with any further module names, that needs an element.
  failEmpty :: String -> a

class Element e where
  toCode :: e -> Int
  fromCode :: Int -> e

instance Element Word8 where
  toCode = fromIntegral
  fromCode = fromIntegral

instance Element Char where
  toCode = ord
  fromCode = unsafeChr

pinning :: forall s. Packed s => Pinning
pinning = if isUtf8 @s then Movable else Pinned
{-# INLINE pinning #-}

-- | The most bytes that an element takes.
widest :: forall s. Packed s => Int
widest = if isUtf8 @s then 4 else 1
{-# INLINE widest #-}

byteSize :: Packed s => s -> Int
byteSize = size . toSlice
{-# INLINE byteSize #-}

-- | The part between two offsets.
within :: Packed s => Int -> Int -> s -> s
within start end = fromSlice . between start end . toSlice
{-# INLINE within #-}

-- | The parts on either side of an offset.
before, after :: Packed s => Int -> s -> s
before offset string = within 0 offset string
after offset string = within offset (byteSize string) string
{-# INLINE before #-}
{-# INLINE after #-}

-- | An element, and the offset on its other side.
data Step e = Step !e !Int

-- | The element that starts at an offset, and the one that ends there.
next, previous :: forall s e. (Packed s, Element e) => s -> Int -> Step e
next string offset
  | not (isUtf8 @s) || byte < 0x80 = Step (fromCode byte) (offset + 1)
  | otherwise =
      case decodeWide (toSlice string) offset of wide -> Step (fromCode (unsafeShiftR wide 3)) (offset + (wide .&. 7))
  where
    !byte = byteAt (toSlice string) offset
previous string offset
  | not (isUtf8 @s) || byte < 0x80 = Step (fromCode byte) (offset - 1)
  | otherwise =
      case decodeWideBefore (toSlice string) offset of
        wide -> Step (fromCode (unsafeShiftR wide 3)) (offset - (wide .&. 7))
  where
    !byte = byteAt (toSlice string) (offset - 1)
{-# INLINE next #-}
{-# INLINE previous #-}

-- | A character beyond ASCII, as eight times its code plus its width.
decodeWide, decodeWideBefore :: Slice -> Int -> Int
decodeWide slice offset
  | lead < 0xE0 = 8 * continue 1 (lead - 0xC0) + 2
  | lead < 0xF0 = 8 * continue 2 (continue 1 (lead - 0xE0)) + 3
  | otherwise = 8 * continue 3 (continue 2 (continue 1 (lead - 0xF0))) + 4
  where
    !lead = byteAt slice offset
    continue index code = 64 * code + byteAt slice (offset + index) - 0x80
decodeWideBefore slice offset
  | byteAt slice (offset - 2) >= 0xC0 = decodeWide slice (offset - 2)
  | byteAt slice (offset - 3) >= 0xC0 = decodeWide slice (offset - 3)
  | otherwise = decodeWide slice (offset - 4)
{-# NOINLINE decodeWide #-}
{-# NOINLINE decodeWideBefore #-}

-- | Writes an element at an offset, and gives its width. UTF-8 replaces a surrogate; a byte keeps the low bits.
store :: forall s e. (Packed s, Element e) => e -> Buffer -> Int -> IO Int
store element buffer offset
  | not (isUtf8 @s) = 1 <$ writeByte buffer offset code
  | otherwise = storeUtf8 (if code .&. complement 0x7FF == 0xD800 then 0xFFFD else code) buffer offset
  where
    !code = toCode element
{-# INLINE store #-}

storeUtf8 :: Int -> Buffer -> Int -> IO Int
storeUtf8 code buffer offset = if code < 0x80 then 1 <$ writeByte buffer offset code else storeWide code buffer offset
{-# INLINE storeUtf8 #-}

storeWide :: Int -> Buffer -> Int -> IO Int
storeWide code buffer offset
  | code < 0x800 = lead 0xC0 6 >> trail 1 0 >> pure 2
  | code < 0x10000 = lead 0xE0 12 >> trail 1 6 >> trail 2 0 >> pure 3
  | otherwise = lead 0xF0 18 >> trail 1 12 >> trail 2 6 >> trail 3 0 >> pure 4
  where
    lead marker bits = writeByte buffer offset (marker + unsafeShiftR code bits)
    trail index bits = writeByte buffer (offset + index) (0x80 + (unsafeShiftR code bits .&. 0x3F))
{-# NOINLINE storeWide #-}

push :: forall s e. (Packed s, Element e) => Sink -> e -> IO Sink
push sink !element = reserve (widest @s) sink (store @s element)
{-# INLINE push #-}

-- | The string that an action pushes, given a guess at its size in bytes.
produce :: forall s. Packed s => Int -> (Sink -> IO Sink) -> s
produce guess fill = fromSlice (run (newSink (guess + widest @s) >>= fill >>= finish (pinning @s)))
{-# INLINE produce #-}

foreign import ccall unsafe "tenon_count_characters" countCharacters :: Service Int
foreign import ccall unsafe "tenon_skip_characters" skipCharacters :: Service (Int -> Int)

countElements :: forall s. Packed s => s -> Int
countElements string = if isUtf8 @s then serve countCharacters (toSlice string) else byteSize string
{-# INLINE countElements #-}

-- | The offset after so many elements, kept within the string.
skipElements :: forall s. Packed s => Int -> s -> Int
skipElements count string
  | count <= 0 = 0
  | count >= byteSize string = byteSize string
  | isUtf8 @s = serve skipCharacters (toSlice string) count
  | otherwise = count
{-# INLINE skipElements #-}
