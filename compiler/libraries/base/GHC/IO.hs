{-# LANGUAGE MagicHash, NoImplicitPrelude, UnboxedTuples #-}

-- | The representation of 'IO', and throwing, catching and masking exceptions.
module GHC.IO
  ( IO (..), unIO, liftIO, failIO, FilePath, module GHC.IO.Unsafe
  , stToIO, ioToST, unsafeIOToST, unsafeSTToIO
  , throwIO, catch, catchException, catchAny, evaluate, onException, bracket, finally
  , MaskingState (..), getMaskingState, mask, mask_, uninterruptibleMask, uninterruptibleMask_
  , interruptible, unsafeUnmask
  ) where

import GHC.Base
import GHC.Exception.Type
import GHC.IO.Unsafe
import GHC.Prim.Exception
import GHC.Prim.Runtime (Register (Masking), readRegister, setMasking, writeRegister)
import GHC.Prim.Runtime qualified as Masking (interruptible, uninterruptible, unmasked)
import GHC.ST
import GHC.Show

type FilePath = String

stToIO :: ST RealWorld a -> IO a
stToIO (ST action) = IO action

ioToST :: IO a -> ST RealWorld a
ioToST (IO action) = ST action

unsafeIOToST :: IO a -> ST s a
unsafeIOToST (IO action) = ST (unsafeCoerce# action)

unsafeSTToIO :: ST s a -> IO a
unsafeSTToIO (ST action) = IO (unsafeCoerce# action)

liftIO :: IO a -> State# RealWorld -> STret RealWorld a
liftIO action = liftST (ioToST action)

-- | Raises the exception when the action runs, in order with other effects.
throwIO :: Exception e => e -> IO a
throwIO e = IO (\s -> raiseIO# (toException e) s)

-- | The handler runs with asynchronous exceptions masked.
catch :: Exception e => IO a -> (e -> IO a) -> IO a
catch action handler = IO (\s -> catch# (\inner -> unIO action inner) select s)
  where
    select raised = case fromException raised of
      Just e -> unIO (handler e)
      Nothing -> raiseIO# raised
{-# INLINE catch #-}

-- | Like 'catch', but evaluates the action first.
catchException :: Exception e => IO a -> (e -> IO a) -> IO a
catchException !action handler = catch action handler

catchAny :: IO a -> (forall e. Exception e => e -> IO a) -> IO a
catchAny action handler = catchException action (\(SomeException e) -> handler e)

-- | Evaluates to weak head normal form, in order with other effects.
evaluate :: a -> IO a
evaluate value = IO (\s -> seq# value s)

onException :: IO a -> IO b -> IO a
onException action cleanUp = action `catch` \e -> cleanUp >> throwIO (e :: SomeException)
{-# INLINE onException #-}

bracket :: IO a -> (a -> IO b) -> (a -> IO c) -> IO c
bracket acquire release use = mask $ \restore -> do
  resource <- acquire
  result <- restore (use resource) `onException` release resource
  _ <- release resource
  pure result
{-# INLINE bracket #-}

finally :: IO a -> IO b -> IO a
finally action cleanUp = bracket (pure ()) (const cleanUp) (const action)

data MaskingState = Unmasked | MaskedInterruptible | MaskedUninterruptible
  deriving (Eq, Show)

getMaskingState :: IO MaskingState
getMaskingState = IO $ \s -> case getMaskingState# s of
  (# later, 0# #) -> (# later, Unmasked #)
  (# later, 1# #) -> (# later, MaskedUninterruptible #)
  (# later, _ #) -> (# later, MaskedInterruptible #)

-- | Masks asynchronous exceptions, except while blocked. The function given restores the outer state.
mask, uninterruptibleMask :: ((forall a. IO a -> IO a) -> IO b) -> IO b
mask action = maskWith (\outer -> if outer == Masking.unmasked then Masking.interruptible else outer) action
uninterruptibleMask action = maskWith (const Masking.uninterruptible) action
{-# INLINE mask #-}

-- | Runs each action in one place, so that it can be inlined. An exception leaves the state for its handler to set.
maskWith :: (Int -> Int) -> ((forall a. IO a -> IO a) -> IO b) -> IO b
maskWith innerState action = do
  outer <- readRegister Masking
  writeRegister Masking (innerState outer)
  action (restoring outer) <* setMasking outer
{-# INLINE maskWith #-}

restoring :: Int -> IO a -> IO a
restoring outer action = do
  current <- readRegister Masking
  setMasking outer *> action <* setMasking current
{-# INLINE restoring #-}

-- | Where the state does not change these are tail calls, so that a loop through them takes no stack.
mask_, uninterruptibleMask_, unsafeUnmask :: IO a -> IO a
mask_ action = readRegister Masking >>= \outer -> if outer == Masking.unmasked then mask (\_ -> action) else action
uninterruptibleMask_ action = IO (\s -> maskUninterruptible# (\inner -> unIO action inner) s)
unsafeUnmask action = IO (\s -> unmaskAsyncExceptions# (\inner -> unIO action inner) s)
{-# INLINE mask_ #-}

-- | Lets asynchronous exceptions in, unless they are masked uninterruptibly.
interruptible :: IO a -> IO a
interruptible action = do
  state <- getMaskingState
  if state == MaskedInterruptible then unsafeUnmask action else action
