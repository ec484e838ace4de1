{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples, UnliftedFFITypes #-}

-- | The standard handles, and opening files.
module GHC.IO.Handle.FD
  ( stdin, stdout, stderr, openFile, openBinaryFile, openFileBlocking, withFile, withBinaryFile
  , fdToHandle, openFileAs, adoptDescriptor, manage, hSetBinaryMode
  ) where

import GHC.Base
import GHC.IO
import GHC.IO.Exception
import GHC.IO.Handle.Internals
import GHC.IO.Handle.Types
import GHC.IO.IOMode
import GHC.Internal.Buffer
import GHC.Internal.CInt
import GHC.List
import GHC.Num
import GHC.Prim.Concurrent (mkWeakNoFinalizer#)
import GHC.Ptr
import GHC.Real
import GHC.Show

foreign import ccall unsafe "tenon_standard_handle" standardState :: Int -> Ptr HandleState
foreign import ccall unsafe "tenon_handle_open" openPath :: Scratch -> Int -> Int -> Int -> Int -> IO Int
foreign import ccall unsafe "tenon_handle_adopt" adopt :: Int -> Int -> IO Int
foreign import ccall unsafe "tenon_descriptor_mode" descriptorMode :: Int -> IO Int
foreign import ccall unsafe "tenon_handle_set_binary" setBinary :: Ptr HandleState -> Int -> IO Int
foreign import ccall unsafe "&tenon_handle_release" release :: FunPtr (Ptr HandleState -> IO ())

stdin, stdout, stderr :: Handle
stdin = Handle (standardState 0) "<stdin>" Permanent
stdout = Handle (standardState 1) "<stdout>" Permanent
stderr = Handle (standardState 2) "<stderr>" Permanent
{-# NOINLINE stdin #-}
{-# NOINLINE stdout #-}
{-# NOINLINE stderr #-}

-- | The handle whose address a service returned, or the exception for its failure.
manage :: String -> String -> Int -> IO Handle
manage location name status@(I# address)
  | status < 0 = ioError (failureToIOError location (negate status) Nothing (Just name))
  | FunPtr finaliser <- release = IO $ \s0 -> case newMutVar# () s0 of
      (# s1, anchor #) -> case mkWeakNoFinalizer# anchor () s1 of
        (# s2, weak #) -> case addCFinalizerToWeak# finaliser (int2Addr# address) 0# nullAddr# weak s2 of
          (# s3, _ #) -> (# s3, Handle (Ptr (int2Addr# address)) name (Anchor anchor) #)

-- | Takes the operation's name, whether the file must be new, and the permissions of a new file.
openFileAs :: String -> Bool -> Int -> FilePath -> IOMode -> IO Handle
openFileAs location exclusive permissions path mode = do
  (Buffer characters, count) <- packCharacters path
  let open = openPath characters count (I# (getTag mode)) (if exclusive then 1 else 0) permissions
      tooManyOpenFiles = -24
  status <- open
  -- A collection closes the files that the program has let go of.
  manage location path =<< if status == tooManyOpenFiles then effect (performGC# 1#) >> open else pure status

openFile, openBinaryFile, openFileBlocking :: FilePath -> IOMode -> IO Handle
openFile path mode = openFileAs "openFile" False 0o666 path mode
openBinaryFile path mode = do
  handle <- openFileAs "openBinaryFile" False 0o666 path mode
  hSetBinaryMode handle True
  pure handle
openFileBlocking = openFile

withFile, withBinaryFile :: FilePath -> IOMode -> (Handle -> IO r) -> IO r
withFile path mode use = bracket (openFile path mode) hClose use
withBinaryFile path mode use = bracket (openBinaryFile path mode) hClose use

-- | In binary mode a character is a byte. Either way, newlines are no longer translated.
hSetBinaryMode :: Handle -> Bool -> IO ()
hSetBinaryMode handle binary = perform_ "hSetBinaryMode" handle (\state -> setBinary state (if binary then 1 else 0))

-- | A text handle with the given name that owns a file descriptor.
adoptDescriptor :: String -> Int -> IO Handle
adoptDescriptor name descriptor = do
  mode <- descriptorMode descriptor
  manage "fdToHandle" name =<< if mode < 0 then pure mode else adopt descriptor mode

-- | A binary handle that owns a file descriptor.
fdToHandle :: CInt -> IO Handle
fdToHandle descriptor = do
  handle <- adoptDescriptor ("<file descriptor: " ++ shows descriptor ">") (fromIntegral descriptor)
  hSetBinaryMode handle True
  pure handle
