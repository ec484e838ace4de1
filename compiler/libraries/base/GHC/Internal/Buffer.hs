{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples, UnliftedFFITypes #-}

-- | Byte arrays in which strings travel to and from the runtime's services, as four bytes a character.
module GHC.Internal.Buffer
  ( Buffer (..), Scratch, effect, keepAlive, newBuffer, writeCharacter, packCharacters, unpackCharacters
  , chunkLength, borrowChunk, returnChunk, writeDiagnostic
  ) where

import GHC.Base
import GHC.IO.Unsafe
import GHC.IORef
import GHC.Internal.Scratch
import GHC.List
import GHC.Num

data Buffer = Buffer Scratch

-- | A primitive operation that has no result, as an action.
effect :: (State# RealWorld -> State# RealWorld) -> IO ()
effect operation = IO (\s -> case operation s of later -> (# later, () #))
{-# INLINE effect #-}

-- | Keeps a value reachable while an action runs. Inlined, the touch would be dropped after one that never returns.
keepAlive :: a -> IO b -> IO b
keepAlive value action = action <* effect (touch# value)
{-# NOINLINE keepAlive #-}

-- | Takes a size in bytes.
newBuffer :: Int -> IO Buffer
newBuffer (I# size) = IO (\s -> case newByteArray# size s of (# later, array #) -> (# later, Buffer array #))

writeCharacter :: Buffer -> Int -> Char -> IO ()
writeCharacter (Buffer array) (I# index) (C# c) = effect (\s -> writeWideCharArray# array index c s)

-- | The characters and their number.
packCharacters :: String -> IO (Buffer, Int)
packCharacters string = do
  buffer <- newBuffer (4 * length string)
  let go !count [] = pure (buffer, count)
      go count (c : rest) = writeCharacter buffer count c >> go (count + 1) rest
  go 0 string

-- | Puts so many characters from the start of the buffer before a string, which it does not evaluate.
unpackCharacters :: Buffer -> Int -> String -> IO String
unpackCharacters (Buffer array) (I# count) after = IO (go count after)
  where
    go 0# rest s = (# s, rest #)
    go end rest s = case readWideCharArray# array (end -# 1#) s of
      (# later, c #) -> go (end -# 1#) (C# c : rest) later

-- | The characters that fit a borrowed buffer.
chunkLength :: Int
chunkLength = 2048

spareChunk :: IORef (Maybe Buffer)
spareChunk = unsafePerformIO (newIORef Nothing)
{-# NOINLINE spareChunk #-}

-- | A buffer for this thread's use alone. Evaluating a string may itself do IO, so one buffer would not do; but
-- one that is returned is used again, and one that is not, as after an exception, is simply collected.
borrowChunk :: IO Buffer
borrowChunk = do
  spare <- atomicSwapIORef spareChunk Nothing
  case spare of
    Just chunk -> pure chunk
    Nothing -> newBuffer (4 * chunkLength)

returnChunk :: Buffer -> IO ()
returnChunk chunk = writeIORef spareChunk (Just chunk)

foreign import ccall unsafe "tenon_write_diagnostic" writeLine :: Scratch -> Int -> Int -> IO ()

-- | Writes a line to standard error once all of it has been evaluated; if asked, after the program's name.
writeDiagnostic :: Bool -> String -> IO ()
writeDiagnostic named message = do
  (Buffer characters, count) <- packCharacters message
  writeLine characters count (if named then 1 else 0)
