{-# LANGUAGE MagicHash, NoImplicitPrelude #-}

-- | What derived instances call. It lies below @Enum@, @Ix@ and @Show@, so that their own modules can derive them.
module GHC.Internal.Deriving
  ( allTrue, firstDifference, checkedTag, nextTag, previousTag, limitTag, nestedIndex
  , showsName, showsPrefix, showsRecord, showsInfix, showsUnboxed
  ) where

import GHC.Internal.Primitives

type ShowS = String -> String

foreign import forward "GHC.Show.showSignedInt" showSignedInt :: Int -> Int -> ShowS

-- | Whether the many fields of a wide constructor are all equal.
allTrue :: [Bool] -> Bool
allTrue [] = True
allTrue (test : later) = test && allTrue later
{-# NOINLINE allTrue #-}

firstDifference :: [Ordering] -> Ordering
firstDifference [] = EQ
firstDifference (EQ : later) = firstDifference later
firstDifference (order : _) = order
{-# NOINLINE firstDifference #-}

-- | Each takes 'error' as the instance calls it, the name of an enumeration, its last tag, and a tag.
checkedTag, nextTag, previousTag :: (String -> Int) -> String -> Int -> Int -> Int
checkedTag failure name final@(I# final#) tag@(I# tag#)
  | isTrue# (leWord# (int2Word# tag#) (int2Word# final#)) = tag
  | otherwise = failure (outOfRange name final tag)
nextTag failure name final tag@(I# tag#)
  | tag < final = I# (tag# +# 1#)
  | otherwise = failure (beyondEnd "succ" "last" name)
previousTag failure name _ (I# tag#) = case tag# of
  0# -> failure (beyondEnd "pred" "first" name)
  _ -> I# (tag# -# 1#)
{-# INLINE checkedTag #-}
{-# INLINE nextTag #-}
{-# INLINE previousTag #-}

outOfRange :: String -> Int -> Int -> String
outOfRange name final tag = "toEnum{" ++ name ++ "}: tag (" ++ number tag range
  where
    range = ") is outside of enumeration's range (0," ++ number final ")"
    number = showSignedInt (I# 0#)
{-# NOINLINE outOfRange #-}

beyondEnd :: String -> String -> String -> String
beyondEnd method end name =
  method ++ "{" ++ name ++ "}: tried to take `" ++ method ++ "' of " ++ end ++ " tag in enumeration"
{-# NOINLINE beyondEnd #-}

-- | Where @[first, second ..]@ ends, given the last tag.
limitTag :: Int -> Int -> Int -> Int
limitTag final first second = if first > second then I# 0# else final

-- | An index from that of the outer components, and the size and index of the next.
nestedIndex :: Int -> Int -> Int -> Int
nestedIndex (I# outer) (I# size) (I# inner) = I# (outer *# size +# inner)

showsName :: String -> ShowS
showsName name rest = name ++ rest

-- | Takes the precedence of the context, a constructor's name, and its arguments.
showsPrefix :: Int -> String -> [ShowS] -> ShowS
showsPrefix outer name arguments = enclosedIf (outer > I# 10#) (\rest -> name ++ spaced arguments rest)
  where
    spaced [] rest = rest
    spaced [final] rest = ' ' : final rest
    spaced (argument : later) rest = ' ' : argument (spaced later rest)
{-# NOINLINE showsPrefix #-}

-- | As 'showsPrefix', with the label of each field.
showsRecord :: Int -> String -> [String] -> [ShowS] -> ShowS
showsRecord outer name labels values = enclosedIf (outer > I# 10#) (\rest -> name ++ fields " {" labels values rest)
  where
    fields before (label : laterLabels) (value : later) rest =
      before ++ label ++ ' ' : '=' : ' ' : value (fields ", " laterLabels later rest)
    fields _ _ _ rest = '}' : rest
{-# NOINLINE showsRecord #-}

-- | Takes the precedences of the context and of the operator, the operator between its spaces, and the operands.
showsInfix :: Int -> Int -> String -> ShowS -> ShowS -> ShowS
showsInfix outer own operator left right = enclosedIf (outer > own) (\rest -> left (operator ++ right rest))
{-# NOINLINE showsInfix #-}

-- | A value of a primitive type, with the hashes that end its literal.
showsUnboxed :: ShowS -> String -> ShowS
showsUnboxed value hashes rest = value (hashes ++ rest)

enclosedIf :: Bool -> ShowS -> ShowS
enclosedIf needed inner rest = if needed then '(' : inner (')' : rest) else inner rest
{-# INLINE enclosedIf #-}
