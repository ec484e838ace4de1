{-# LANGUAGE NoImplicitPrelude #-}

-- | Optional values.
module Data.Maybe
  ( Maybe (..), maybe, isJust, isNothing, fromJust, fromMaybe, listToMaybe, maybeToList, catMaybes, mapMaybe
  ) where

import GHC.Internal.Primitives
import GHC.Stack.Types (HasCallStack)

maybe :: b -> (a -> b) -> Maybe a -> b
maybe absent _ Nothing = absent
maybe _ present (Just x) = present x

isJust, isNothing :: Maybe a -> Bool
isJust Nothing = False
isJust _ = True
isNothing Nothing = True
isNothing _ = False

fromJust :: HasCallStack => Maybe a -> a
fromJust (Just x) = x
fromJust Nothing = error "Maybe.fromJust: Nothing"
{-# INLINE fromJust #-}

fromMaybe :: a -> Maybe a -> a
fromMaybe absent Nothing = absent
fromMaybe _ (Just x) = x

listToMaybe :: [a] -> Maybe a
listToMaybe xs = foldr (\x _ -> Just x) Nothing xs
{-# INLINE listToMaybe #-}

maybeToList :: Maybe a -> [a]
maybeToList optional = build (\cons nil -> maybe nil (`cons` nil) optional)
{-# INLINE maybeToList #-}

catMaybes :: [Maybe a] -> [a]
catMaybes xs = mapMaybe id xs
{-# INLINE catMaybes #-}

mapMaybe :: (a -> Maybe b) -> [a] -> [b]
mapMaybe f xs = build (\cons nil -> foldr (\x rest -> case f x of { Nothing -> rest; Just y -> cons y rest }) nil xs)
{-# INLINE [1] mapMaybe #-}
