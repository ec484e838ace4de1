{-# LANGUAGE NoImplicitPrelude #-}

-- | The input and output of the Report's Prelude.
module GHC.IO.StdIO
  ( FilePath, putChar, putStr, putStrLn, print, getChar, getLine, getContents, interact
  , readFile, writeFile, appendFile, readIO, readLn
  ) where

import GHC.IO
import GHC.IO.Handle.FD
import GHC.IO.Handle.Text
import GHC.IO.IOMode
import GHC.Internal.Prelude

{- HLINT ignore "Use putChar" -}
{- HLINT ignore "Use putStr" -}
{- HLINT ignore "Use putStrLn" -}

putChar :: Char -> IO ()
putChar c = hPutChar stdout c

putStr, putStrLn :: String -> IO ()
putStr string = hPutStr stdout string
putStrLn string = hPutStrLn stdout string

print :: Show a => a -> IO ()
print value = putStrLn (show value)

getChar :: IO Char
getChar = hGetChar stdin

getLine, getContents :: IO String
getLine = hGetLine stdin
getContents = hGetContents stdin

interact :: (String -> String) -> IO ()
interact respond = getContents >>= \input -> putStr (respond input)

-- | Reads lazily. The file stays open, and locked against writers, until its end has been demanded.
readFile :: FilePath -> IO String
readFile path = openFile path ReadMode >>= hGetContents

writeFile, appendFile :: FilePath -> String -> IO ()
writeFile path text = withFile path WriteMode (\handle -> hPutStr handle text)
appendFile path text = withFile path AppendMode (\handle -> hPutStr handle text)

-- | Like 'read', but fails in 'IO'.
readIO :: Read a => String -> IO a
readIO text = case [value | (value, rest) <- reads text, ("", "") <- lex rest] of
  [value] -> pure value
  [] -> failIO "Prelude.readIO: no parse"
  _ -> failIO "Prelude.readIO: ambiguous parse"

readLn :: Read a => IO a
readLn = getLine >>= readIO
