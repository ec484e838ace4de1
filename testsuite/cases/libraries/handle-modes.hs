-- Encodings, newline modes, redirection, and the messages of failed operations on handles.
import Control.Exception
import Control.Monad
import GHC.IO.Handle (hDuplicate, hDuplicateTo)
import System.IO

report :: Show a => IO a -> IO ()
report action = (action >>= print) `catch` \e -> print (e :: IOException)

bytes :: FilePath -> IO [Int]
bytes path = map fromEnum <$> withBinaryFile path ReadMode hGetContents'

main :: IO ()
main = do
  forM_ [utf8, utf8_bom, utf16, utf16le, utf16be, utf32, utf32le] $ \encoding -> do
    let open mode use = withFile "text" mode (\h -> hSetEncoding h encoding >> hSetNewlineMode h (NewlineMode CRLF CRLF) >> use h)
        long = take 50000 (cycle "é\r\x1F600\nab")
    open WriteMode (`hPutStr` "é\n\x1F600")
    bytes "text" >>= print
    open WriteMode (`hPutStr` long)
    open ReadMode hGetContents' >>= print . (== long)
    open ReadMode (replicateM 8000 . hGetLine) >>= print . (== take 8000 (lines long))
  withBinaryFile "bad" WriteMode (`hPutStr` "ab\nc\255d")
  forM_ ["UTF-8//IGNORE", "UTF-8//TRANSLIT", "UTF-8//ROUNDTRIP"] $ \name ->
    report (withFile "bad" ReadMode (\h -> mkTextEncoding name >>= hSetEncoding h >> hGetContents' h))
  withFile "bad" ReadMode $ \h -> do
    replicateM_ 2 (report (hGetLine h)) >> report (hGetChar h) >> report (hFlush h)
    rest <- hGetContents h
    report (hGetLine h) >> report (evaluate (length rest))
  report (withFile "bad" ReadMode hGetContents >>= evaluate . length)
  withFile "out" WriteMode $ \h -> do
    report (writeFile "out" "locked") >> report (hSeek h AbsoluteSeek (-1))
    hSetEncoding h latin1 >> report (hPutStr h "\x100")
  report (withFile "out" AppendMode hTell) >> report (readFile ".") >> report (hReady stdin)
  -- A string is written in chunks, so what an exception cuts short is lost unless the handle is unbuffered.
  forM_ [NoBuffering, LineBuffering, BlockBuffering Nothing] $ \mode -> do
    withFile "cut" WriteMode (\h -> hSetBuffering h mode >> hPutStr h ("a\nb" ++ throw Overflow)) `catch` \Overflow -> pure ()
    readFile' "cut" >>= print
  original <- hDuplicate stdout
  withFile "captured" WriteMode (\h -> hDuplicateTo h stdout >> putStrLn "hidden" >> hDuplicateTo original stdout)
  readFile "captured" >>= print
  -- Files that are read in part and then dropped must not use up the descriptors.
  forM_ [1 .. 3000 :: Int] (\_ -> readFile "captured" >>= evaluate . head)
