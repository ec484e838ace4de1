{-# LANGUAGE NoImplicitPrelude #-}

-- | Mapping over a structure.
module Data.Functor (Functor (..), (<$>), (<&>), ($>), void) where

import GHC.Internal.Monad

infixl 4 <$>, $>
infixl 1 <&>

(<$>) :: Functor f => (a -> b) -> f a -> f b
f <$> xs = fmap f xs
{-# INLINE (<$>) #-}

(<&>) :: Functor f => f a -> (a -> b) -> f b
xs <&> f = fmap f xs
{-# INLINE (<&>) #-}

($>) :: Functor f => f a -> b -> f b
xs $> y = y <$ xs

void :: Functor f => f a -> f ()
void xs = () <$ xs
