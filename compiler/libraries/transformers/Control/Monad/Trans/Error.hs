{-# LANGUAGE DerivingVia #-}

-- | The forerunner of "Control.Monad.Trans.Except", whose errors can be made from a message.
module Control.Monad.Trans.Error
  ( Error (..), ErrorList (..), ErrorT (..), mapErrorT, throwError, catchError, liftCallCC, liftListen, liftPass
  ) where

import Control.Exception (IOException)
import Control.Monad.Trans.Except (ExceptT (..), runExceptT)
import qualified Control.Monad.Trans.Except as Except
import Control.Monad.Trans.Internal

class Error a where
  noMsg :: a
  strMsg :: String -> a
  noMsg = strMsg ""
  strMsg _ = noMsg

class ErrorList a where
  listMsg :: String -> [a]

instance Error IOException where strMsg = userError
instance ErrorList a => Error [a] where strMsg = listMsg
instance ErrorList Char where listMsg = id

instance Error e => Alternative (Either e) where
  empty = Left noMsg
  (<|>) = (<>)

instance Error e => MonadPlus (Either e)

newtype ErrorT e m a = ErrorT {runErrorT :: m (Either e a)}
  deriving stock (Functor, Foldable, Traversable)

deriving via ExceptT e m instance Monad m => Applicative (ErrorT e m)
deriving via ExceptT e m instance Monad m => Monad (ErrorT e m)
deriving via ExceptT e m instance MonadFix m => MonadFix (ErrorT e m)
deriving via ExceptT e m instance MonadIO m => MonadIO (ErrorT e m)

instance (Monad m, Error e) => Alternative (ErrorT e m) where
  empty = throwError noMsg
  x <|> y = x `catchError` const y

instance (Monad m, Error e) => MonadPlus (ErrorT e m)

instance (Monad m, Error e) => MonadFail (ErrorT e m) where
  fail = throwError . strMsg

instance MonadTrans (ErrorT e) where
  lift = fromExceptT . lift

instance (Eq e, Eq1 m) => Eq1 (ErrorT e m) where
  liftEq equal (ErrorT x) (ErrorT y) = liftEq (liftEq equal) x y

instance (Ord e, Ord1 m) => Ord1 (ErrorT e m) where
  liftCompare order (ErrorT x) (ErrorT y) = liftCompare (liftCompare order) x y

instance (Show e, Show1 m) => Show1 (ErrorT e m) where
  liftShowsPrec one several precedence (ErrorT x) =
    showsUnaryWith (liftShowsPrec (liftShowsPrec one several) (liftShowList one several)) "ErrorT" precedence x

instance (Read e, Read1 m) => Read1 (ErrorT e m) where
  liftReadsPrec one several =
    readsData (readsUnaryWith (liftReadsPrec (liftReadsPrec one several) (liftReadList one several)) "ErrorT"
      ErrorT)

instance (Eq e, Eq1 m, Eq a) => Eq (ErrorT e m a) where (==) = eq1
instance (Ord e, Ord1 m, Ord a) => Ord (ErrorT e m a) where compare = compare1
instance (Show e, Show1 m, Show a) => Show (ErrorT e m a) where showsPrec = showsPrec1
instance (Read e, Read1 m, Read a) => Read (ErrorT e m a) where readsPrec = readsPrec1

toExceptT :: ErrorT e m a -> ExceptT e m a
toExceptT = ExceptT . runErrorT

fromExceptT :: ExceptT e m a -> ErrorT e m a
fromExceptT = ErrorT . runExceptT

mapErrorT :: (m (Either e a) -> n (Either e' b)) -> ErrorT e m a -> ErrorT e' n b
mapErrorT f = ErrorT . f . runErrorT

throwError :: Monad m => e -> ErrorT e m a
throwError = fromExceptT . Except.throwE

catchError :: Monad m => ErrorT e m a -> (e -> ErrorT e m a) -> ErrorT e m a
catchError action handler = fromExceptT (Except.catchE (toExceptT action) (toExceptT . handler))

liftCallCC :: CallCC m (Either e a) (Either e b) -> CallCC (ErrorT e m) a b
liftCallCC callCC f = fromExceptT (Except.liftCallCC callCC (\jump -> toExceptT (f (fromExceptT . jump))))

liftListen :: Monad m => Listen w m (Either e a) -> Listen w (ErrorT e m) a
liftListen listen = fromExceptT . Except.liftListen listen . toExceptT

liftPass :: Monad m => Pass w m (Either e a) -> Pass w (ErrorT e m) a
liftPass pass = fromExceptT . Except.liftPass pass . toExceptT
