{-# LANGUAGE MagicHash, NoImplicitPrelude, UnliftedFFITypes #-}

-- | Reading and writing strings, a chunk of characters at a time.
module GHC.IO.Handle.Text
  ( hPutChar, hPutStr, hPutStrLn, hGetChar, hLookAhead, hGetLine, hGetContents, hGetContents', hIsEOF, semiClose
  ) where

import GHC.Base
import GHC.IO
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types
import GHC.Internal.Buffer
import GHC.Num
import GHC.Ptr

foreign import ccall unsafe "tenon_handle_write_character" writeOne :: Ptr HandleState -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_begin_string" beginString :: Service
foreign import ccall unsafe "tenon_handle_write_chunk" writeChunk :: Ptr HandleState -> Scratch -> Int -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_read_character" readOne :: Ptr HandleState -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_read_characters" readChunk
  :: Ptr HandleState -> Scratch -> Int -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_at_end" atEnd :: Service
foreign import ccall unsafe "tenon_handle_semi_close" semiCloseService :: Service

-- | Several services return a count doubled, with a flag in the lowest bit.
countOf :: Int -> Int
countOf (I# status) = I# (uncheckedIShiftRA# status 1#)

flagOf :: Int -> Bool
flagOf (I# status) = isTrue# (andI# status 1#)

hPutChar :: Handle -> Char -> IO ()
hPutChar handle !c = send "hPutChar" handle (\state -> writeOne state (ord c))
{-# NOINLINE hPutChar #-}

hPutStr, hPutStrLn :: Handle -> String -> IO ()
hPutStr handle string = putString handle string False
hPutStrLn handle string = putString handle string True

putString :: Handle -> String -> Bool -> IO ()
putString handle string newline = do
  shape <- perform "hPutStr" handle beginString
  chunk <- borrowChunk
  let !limit = countOf shape
      !terminator = if flagOf shape then ord '\n' else -1
      location = if limit == 1 then "hPutChar" else "commitBuffer"
      go !count (c : rest) = do
        writeCharacter chunk count c
        if count + 1 == limit || ord c == terminator
          then commit location handle chunk (count + 1) 0 >> go 0 rest
          else go (count + 1) rest
      go count [] = do
        writeCharacter chunk count '\n'
        commit location handle chunk (if newline then count + 1 else count) 1
        returnChunk chunk
  go 0 string
{-# NOINLINE putString #-}

commit :: String -> Handle -> Buffer -> Int -> Int -> IO ()
commit location handle (Buffer chunk) count complete =
  send location handle (\state -> writeChunk state chunk count complete)

hGetChar, hLookAhead :: Handle -> IO Char
hGetChar handle = getCharacter "hGetChar" handle extentSome
hLookAhead handle = getCharacter "hLookAhead" handle extentPeek

getCharacter :: String -> Handle -> Int -> IO Char
getCharacter location handle extent = do
  code <- perform location handle (\state -> readOne state extent)
  pure $! unsafeChr code

hIsEOF :: Handle -> IO Bool
hIsEOF handle = perform "hIsEOF" handle atEnd >>= \status -> pure $! status /= 0

fillChunk :: Handle -> Buffer -> Int -> IO Int
fillChunk handle (Buffer chunk) extent = attempt handle (\state -> readChunk state chunk chunkLength extent)

hGetLine :: Handle -> IO String
hGetLine handle = getPart True
  where
    getPart first = do
      chunk <- borrowChunk
      status <- fillChunk handle chunk extentLine
      if status < 0
        then if status == endOfFile && not first then pure [] else throwStatus "hGetLine" handle status
        else do
          rest <- if flagOf status then pure [] else getPart False
          line <- unpackCharacters chunk (countOf status) rest
          returnChunk chunk
          pure line

-- | Gives the handle over to reads with 'extentDelayed'.
semiClose :: String -> Handle -> IO ()
semiClose location handle = perform_ location handle semiCloseService

-- | The rest of the input, read as it is demanded. The handle is closed at its end.
hGetContents :: Handle -> IO String
hGetContents handle = semiClose "hGetContents" handle >> getRest "hGetContents" handle unsafeInterleaveIO

-- | The rest of the input, read at once.
hGetContents' :: Handle -> IO String
hGetContents' handle = semiClose "hGetContents'" handle >> getRest "hGetContents'" handle id

getRest :: String -> Handle -> (IO String -> IO String) -> IO String
getRest location handle schedule = schedule $ do
  chunk <- borrowChunk
  status <- fillChunk handle chunk extentDelayed
  text <-
    if status >= 0
      then getRest location handle schedule >>= unpackCharacters chunk (countOf status)
      else hClose handle >> if status == endOfFile then pure [] else throwStatus location handle status
  returnChunk chunk
  pure text
