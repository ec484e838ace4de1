{-# LANGUAGE MagicHash, NoImplicitPrelude, RoleAnnotations, UnboxedTuples #-}

-- | Addresses together with what keeps their memory alive, with their representation.
module GHC.ForeignPtr
  ( ForeignPtr (..), ForeignPtrContents (..), Finalizers (..), FinalizerPtr, FinalizerEnvPtr
  , newForeignPtr_, newConcForeignPtr, mallocForeignPtrBytes, mallocForeignPtrAlignedBytes
  , mallocForeignPtr, mallocPlainForeignPtr, mallocPlainForeignPtrBytes, mallocPlainForeignPtrAlignedBytes
  , addForeignPtrFinalizer, addForeignPtrFinalizerEnv, addForeignPtrConcFinalizer, finalizeForeignPtr
  , withForeignPtr, unsafeWithForeignPtr, touchForeignPtr, unsafeForeignPtrToPtr, castForeignPtr, plusForeignPtr
  ) where

import Data.Functor (void)
import Foreign.Storable
import GHC.Base
import GHC.IORef
import GHC.Internal.Buffer
import GHC.Ptr
import GHC.STRef
import GHC.Show
import GHC.Weak

type role ForeignPtr representational
data ForeignPtr a = ForeignPtr Addr# ForeignPtrContents

data ForeignPtrContents
  = -- | Foreign memory.
    PlainForeignPtr !(IORef Finalizers)
  | -- | Memory that lives as long as the program.
    FinalPtr
  | -- | A pinned array.
    MallocPtr (MutableByteArray# RealWorld) !(IORef Finalizers)
  | -- | A pinned array that cannot have finalisers.
    PlainPtr (MutableByteArray# RealWorld)

-- | Finalisers hang on a weak pointer whose key is the variable that holds this. The latest runs first.
data Finalizers = NoFinalizers | CFinalizers (Weak# ()) | HaskellFinalizers [IO ()]

type FinalizerPtr a = FunPtr (Ptr a -> IO ())

type FinalizerEnvPtr env a = FunPtr (Ptr env -> Ptr a -> IO ())

instance Eq (ForeignPtr a) where
  a == b = unsafeForeignPtrToPtr a == unsafeForeignPtrToPtr b

instance Ord (ForeignPtr a) where
  compare a b = compare (unsafeForeignPtrToPtr a) (unsafeForeignPtrToPtr b)

instance Show (ForeignPtr a) where
  showsPrec precedence = showsPrec precedence . unsafeForeignPtrToPtr

newForeignPtr_ :: Ptr a -> IO (ForeignPtr a)
newForeignPtr_ (Ptr address) =
  newIORef NoFinalizers >>= \finalisers -> pure (ForeignPtr address (PlainForeignPtr finalisers))

newConcForeignPtr :: Ptr a -> IO () -> IO (ForeignPtr a)
newConcForeignPtr pointer finaliser =
  newForeignPtr_ pointer >>= \owner -> owner <$ addForeignPtrConcFinalizer owner finaliser

mallocForeignPtr, mallocPlainForeignPtr :: forall a. Storable a => IO (ForeignPtr a)
mallocForeignPtr = mallocForeignPtrAlignedBytes (sizeOf (undefined :: a)) (alignment (undefined :: a))
mallocPlainForeignPtr = mallocPlainForeignPtrAlignedBytes (sizeOf (undefined :: a)) (alignment (undefined :: a))

mallocForeignPtrBytes, mallocPlainForeignPtrBytes :: Int -> IO (ForeignPtr a)
mallocForeignPtrBytes size = mallocForeignPtrAlignedBytes size 16
mallocPlainForeignPtrBytes size = allocate newPinnedByteArray# size PlainPtr

-- | Take a size and an alignment.
mallocForeignPtrAlignedBytes, mallocPlainForeignPtrAlignedBytes :: Int -> Int -> IO (ForeignPtr a)
mallocForeignPtrAlignedBytes size (I# boundary) = do
  finalisers <- newIORef NoFinalizers
  allocate (\bytes -> newAlignedPinnedByteArray# bytes boundary) size (\array -> MallocPtr array finalisers)
mallocPlainForeignPtrAlignedBytes size (I# boundary) =
  allocate (\bytes -> newAlignedPinnedByteArray# bytes boundary) size PlainPtr

allocate
  :: (Int# -> State# RealWorld -> (# State# RealWorld, Scratch #))
  -> Int
  -> (Scratch -> ForeignPtrContents)
  -> IO (ForeignPtr a)
allocate newArray size@(I# bytes) contents
  | size < 0 = errorWithoutStackTrace "mallocForeignPtrBytes: size must be >= 0"
  | otherwise = IO $ \s -> case newArray bytes s of
      (# later, array #) -> (# later, ForeignPtr (byteArrayContents# (unsafeCoerce# array)) (contents array) #)
{-# INLINE allocate #-}

-- | The variable for the finalisers, and the array that must outlive them.
finalisersOf :: ForeignPtr a -> (IORef Finalizers, Maybe Buffer)
finalisersOf (ForeignPtr _ contents) = case contents of
  PlainForeignPtr finalisers -> (finalisers, Nothing)
  MallocPtr array finalisers -> (finalisers, Just (Buffer array))
  _ -> errorWithoutStackTrace "GHC.ForeignPtr: attempt to add a finalizer to a plain pointer or a final pointer"

mixedFinalisers :: a
mixedFinalisers =
  errorWithoutStackTrace "GHC.ForeignPtr: attempt to mix Haskell and C finalizers in the same ForeignPtr"

addForeignPtrFinalizer :: FinalizerPtr a -> ForeignPtr a -> IO ()
addForeignPtrFinalizer (FunPtr function) = addCFinaliser function 0# nullAddr#

addForeignPtrFinalizerEnv :: FinalizerEnvPtr env a -> Ptr env -> ForeignPtr a -> IO ()
addForeignPtrFinalizerEnv (FunPtr function) (Ptr environment) = addCFinaliser function 1# environment

addCFinaliser :: Addr# -> Int# -> Addr# -> ForeignPtr a -> IO ()
addCFinaliser function hasEnvironment environment owner@(ForeignPtr address _) = case finalisersOf owner of
  (finalisers@(IORef (STRef key)), array) -> do
    current <- readIORef finalisers
    Weak weak <- case current of
      CFinalizers existing -> pure (Weak existing)
      HaskellFinalizers _ -> mixedFinalisers
      NoFinalizers -> mkWeakUnlifted key (unsafeCoerce# array) Nothing
    writeIORef finalisers (CFinalizers weak)
    IO (\s -> case addCFinalizerToWeak# function address hasEnvironment environment weak s of
      (# later, _ #) -> (# later, () #))

addForeignPtrConcFinalizer :: ForeignPtr a -> IO () -> IO ()
addForeignPtrConcFinalizer owner finaliser = case finalisersOf owner of
  (finalisers@(IORef (STRef key)), array) -> do
    current <- readIORef finalisers
    case current of
      CFinalizers _ -> mixedFinalisers
      HaskellFinalizers others -> writeIORef finalisers (HaskellFinalizers (finaliser : others))
      NoFinalizers -> do
        writeIORef finalisers (HaskellFinalizers [finaliser])
        void $ mkWeakUnlifted key () (Just (keepAlive array (runFinalisers finalisers)))

runFinalisers :: IORef Finalizers -> IO ()
runFinalisers finalisers = do
  current <- atomicSwapIORef finalisers NoFinalizers
  case current of
    NoFinalizers -> pure ()
    CFinalizers weak -> finalize (Weak weak)
    HaskellFinalizers actions -> foldr (>>) (pure ()) actions

-- | Runs the finalisers now.
finalizeForeignPtr :: ForeignPtr a -> IO ()
finalizeForeignPtr (ForeignPtr _ contents) = case contents of
  PlainForeignPtr finalisers -> runFinalisers finalisers
  MallocPtr _ finalisers -> runFinalisers finalisers
  _ -> pure ()

-- | The unsafe form is cheaper, and needs an action that does not always throw or loop.
withForeignPtr, unsafeWithForeignPtr :: ForeignPtr a -> (Ptr a -> IO b) -> IO b
withForeignPtr (ForeignPtr address contents) use = keepAlive contents (use (Ptr address))
unsafeWithForeignPtr owner use = use (unsafeForeignPtrToPtr owner) <* touchForeignPtr owner
{-# INLINE unsafeWithForeignPtr #-}

touchForeignPtr :: ForeignPtr a -> IO ()
touchForeignPtr (ForeignPtr _ contents) = effect (\s -> touch# contents s)

unsafeForeignPtrToPtr :: ForeignPtr a -> Ptr a
unsafeForeignPtrToPtr (ForeignPtr address _) = Ptr address

castForeignPtr :: ForeignPtr a -> ForeignPtr b
castForeignPtr (ForeignPtr address contents) = ForeignPtr address contents

plusForeignPtr :: ForeignPtr a -> Int -> ForeignPtr b
plusForeignPtr (ForeignPtr address contents) (I# offset) = ForeignPtr (plusAddr# address offset) contents
