{-# LANGUAGE MagicHash, TypeFamilies, UnboxedTuples, UndecidableInstances #-}
{-# LANGUAGE UndecidableSuperClasses #-}

-- | Monads that can run primitive operations on a state token.
module Control.Monad.Primitive
  ( PrimMonad (..), PrimBase (..), MonadPrim, MonadPrimBase, RealWorld, primitive_
  , liftPrim, primToPrim, primToIO, primToST, ioToPrim, stToPrim
  , unsafePrimToPrim, unsafePrimToIO, unsafePrimToST, unsafeIOToPrim, unsafeSTToPrim
  , unsafeInlinePrim, unsafeInlineIO, unsafeInlineST, unsafeInterleave, unsafeDupableInterleave
  , touch, evalPrim, noDuplicate
  ) where

import Control.Monad.ST.Lazy qualified as Lazy
import Control.Monad.Trans.Accum (AccumT)
import Control.Monad.Trans.Class (lift)
import Control.Monad.Trans.Cont (ContT)
import Control.Monad.Trans.Except (ExceptT)
import Control.Monad.Trans.Identity (IdentityT (..))
import Control.Monad.Trans.Maybe (MaybeT)
import Control.Monad.Trans.RWS.CPS qualified as CPS (RWST)
import Control.Monad.Trans.RWS.Lazy qualified as Lazy (RWST)
import Control.Monad.Trans.RWS.Strict qualified as Strict (RWST)
import Control.Monad.Trans.Reader (ReaderT)
import Control.Monad.Trans.Select (SelectT)
import Control.Monad.Trans.State.Lazy qualified as Lazy (StateT)
import Control.Monad.Trans.State.Strict qualified as Strict (StateT)
import Control.Monad.Trans.Writer.CPS qualified as CPS (WriterT)
import Control.Monad.Trans.Writer.Lazy qualified as Lazy (WriterT)
import Control.Monad.Trans.Writer.Strict qualified as Strict (WriterT)
import GHC.Exts (RealWorld, State#, noDuplicate#, realWorld#, seq#, touch#)
import GHC.IO (IO (..))
import GHC.ST (ST (..), unsafeDupableInterleaveST, unsafeInterleaveST)
import Unsafe.Coerce (unsafeCoerce)

class Monad m => PrimMonad m where
  type PrimState m
  primitive :: (State# (PrimState m) -> (# State# (PrimState m), a #)) -> m a

-- | A monad that is nothing but the passing of its token.
class PrimMonad m => PrimBase m where
  internal :: m a -> State# (PrimState m) -> (# State# (PrimState m), a #)

class (PrimMonad m, s ~ PrimState m) => MonadPrim s m
instance (PrimMonad m, s ~ PrimState m) => MonadPrim s m

class (PrimBase m, MonadPrim s m) => MonadPrimBase s m
instance (PrimBase m, MonadPrim s m) => MonadPrimBase s m

instance PrimMonad IO where
  type PrimState IO = RealWorld
  primitive = IO

instance PrimBase IO where
  internal (IO action) = action

instance PrimMonad (ST s) where
  type PrimState (ST s) = s
  primitive = ST

instance PrimBase (ST s) where
  internal (ST action) = action

instance PrimMonad (Lazy.ST s) where
  type PrimState (Lazy.ST s) = s
  primitive action = Lazy.strictToLazyST (ST action)

instance PrimBase (Lazy.ST s) where
  internal action = internal (Lazy.lazyToStrictST action)

instance PrimBase m => PrimBase (IdentityT m) where
  internal (IdentityT action) = internal action

instance PrimMonad m => PrimMonad (IdentityT m) where
  type PrimState (IdentityT m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (MaybeT m) where
  type PrimState (MaybeT m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (ContT r m) where
  type PrimState (ContT r m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (ExceptT e m) where
  type PrimState (ExceptT e m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (ReaderT r m) where
  type PrimState (ReaderT r m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (SelectT r m) where
  type PrimState (SelectT r m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (Lazy.StateT s m) where
  type PrimState (Lazy.StateT s m) = PrimState m
  primitive action = lift (primitive action)

instance PrimMonad m => PrimMonad (Strict.StateT s m) where
  type PrimState (Strict.StateT s m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (AccumT w m) where
  type PrimState (AccumT w m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (Lazy.WriterT w m) where
  type PrimState (Lazy.WriterT w m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (Strict.WriterT w m) where
  type PrimState (Strict.WriterT w m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (CPS.WriterT w m) where
  type PrimState (CPS.WriterT w m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (Lazy.RWST r w s m) where
  type PrimState (Lazy.RWST r w s m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (Strict.RWST r w s m) where
  type PrimState (Strict.RWST r w s m) = PrimState m
  primitive action = lift (primitive action)

instance (Monoid w, PrimMonad m) => PrimMonad (CPS.RWST r w s m) where
  type PrimState (CPS.RWST r w s m) = PrimState m
  primitive action = lift (primitive action)

primitive_ :: PrimMonad m => (State# (PrimState m) -> State# (PrimState m)) -> m ()
primitive_ action = primitive (\s -> case action s of later -> (# later, () #))
{-# INLINE primitive_ #-}

primToPrim, liftPrim :: (PrimBase m1, PrimMonad m2, PrimState m1 ~ PrimState m2) => m1 a -> m2 a
primToPrim action = primitive (internal action)
liftPrim = primToPrim

primToIO :: (PrimBase m, PrimState m ~ RealWorld) => m a -> IO a
primToIO = primToPrim

primToST :: PrimBase m => m a -> ST (PrimState m) a
primToST = primToPrim

ioToPrim :: (PrimMonad m, PrimState m ~ RealWorld) => IO a -> m a
ioToPrim (IO action) = primitive action

stToPrim :: PrimMonad m => ST (PrimState m) a -> m a
stToPrim (ST action) = primitive action
{-# INLINE stToPrim #-}

unsafeSTToPrim :: PrimMonad m => ST s a -> m a
unsafeSTToPrim action = stToPrim (unsafeCoerce action)
{-# INLINE unsafeSTToPrim #-}

unsafeIOToPrim :: PrimMonad m => IO a -> m a
unsafeIOToPrim (IO action) = unsafeSTToPrim (ST action)
{-# INLINE unsafeIOToPrim #-}

unsafePrimToPrim :: (PrimBase m1, PrimMonad m2) => m1 a -> m2 a
unsafePrimToPrim action = unsafeSTToPrim (primToST action)

unsafePrimToIO :: PrimBase m => m a -> IO a
unsafePrimToIO = unsafePrimToPrim

unsafePrimToST :: PrimBase m => m a -> ST s a
unsafePrimToST = unsafePrimToPrim

-- | The action may be shared, repeated or moved, so it must only read what does not change.
unsafeInlineIO :: IO a -> a
unsafeInlineIO (IO action) = case action realWorld# of (# _, result #) -> result
{-# INLINE unsafeInlineIO #-}

unsafeInlinePrim :: PrimBase m => m a -> a
unsafeInlinePrim action = unsafeInlineIO (unsafePrimToIO action)

unsafeInlineST :: ST s a -> a
unsafeInlineST = unsafeInlinePrim

unsafeInterleave, unsafeDupableInterleave :: PrimBase m => m a -> m a
unsafeInterleave action = stToPrim (unsafeInterleaveST (primToST action))
unsafeDupableInterleave action = stToPrim (unsafeDupableInterleaveST (primToST action))

-- | Keeps a value alive up to this point.
touch :: PrimMonad m => a -> m ()
touch x = unsafeIOToPrim (primitive_ (touch# x))

evalPrim :: PrimMonad m => a -> m a
evalPrim x = primitive (seq# x)

noDuplicate :: PrimMonad m => m ()
noDuplicate = primitive_ noDuplicate#
