-- | Searches that choose a value, given a way to rank the outcomes.
module Control.Monad.Trans.Select
  ( Select, select, runSelect, mapSelect, SelectT (SelectT), runSelectT, mapSelectT, selectToContT, selectToCont
  ) where

import Control.Monad.Trans.Cont (ContT (..))
import Control.Monad.Trans.Internal

newtype SelectT r m a = SelectT ((a -> m r) -> m a)

type Select r = SelectT r Identity

runSelectT :: SelectT r m a -> (a -> m r) -> m a
runSelectT (SelectT choose) = choose

select :: ((a -> r) -> a) -> Select r a
select choose = SelectT (\rank -> Identity (choose (runIdentity . rank)))

runSelect :: Select r a -> (a -> r) -> a
runSelect search rank = runIdentity (runSelectT search (Identity . rank))

mapSelect :: (a -> a) -> Select r a -> Select r a
mapSelect = mapSelectT . fmap

mapSelectT :: (m a -> m a) -> SelectT r m a -> SelectT r m a
mapSelectT f search = SelectT (f . runSelectT search)

selectToContT, selectToCont :: Monad m => SelectT r m a -> ContT r m a
selectToContT search = ContT (\rank -> runSelectT search rank >>= rank)
selectToCont = selectToContT

instance Functor m => Functor (SelectT r m) where
  fmap f search = SelectT (\rank -> f <$> runSelectT search (rank . f))

instance Monad m => Applicative (SelectT r m) where
  pure = lift . return
  (<*>) = ap

instance Monad m => Monad (SelectT r m) where
  search >>= next = SelectT $ \rank ->
    let best x = runSelectT (next x) rank in runSelectT search (best >=> rank) >>= best

instance MonadPlus m => Alternative (SelectT r m) where
  empty = lift mzero
  x <|> y = SelectT (\rank -> runSelectT x rank `mplus` runSelectT y rank)

instance MonadPlus m => MonadPlus (SelectT r m)

instance MonadFail m => MonadFail (SelectT r m) where
  fail = lift . fail

instance MonadTrans (SelectT r) where
  lift = SelectT . const

instance MonadIO m => MonadIO (SelectT r m) where
  liftIO = lift . liftIO
