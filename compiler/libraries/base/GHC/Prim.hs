{-# LANGUAGE DataKinds, MagicHash, NoImplicitPrelude, RoleAnnotations, UnboxedTuples #-}

-- | The kinds, types and classes that the compiler itself gives meaning to. The compiler appends one
-- declaration for each primitive operation.
module GHC.Prim where

infix 4 ~, ~~

data Type
data Constraint
data Symbol
data Nat
data TYPE (representation :: RuntimeRep)

data RuntimeRep
  = LiftedRep
  | UnliftedRep
  | IntRep
  | Int8Rep
  | Int16Rep
  | Int32Rep
  | Int64Rep
  | WordRep
  | Word8Rep
  | Word16Rep
  | Word32Rep
  | Word64Rep
  | AddrRep
  | FloatRep
  | DoubleRep
  | TupleRep [RuntimeRep]
  | SumRep [RuntimeRep]

class (a :: k) ~ (b :: k)
class (a :: j) ~~ (b :: k)
class Coercible (a :: k) (b :: k)

data RealWorld

data Char# :: TYPE 'WordRep
data Int# :: TYPE 'IntRep
data Word# :: TYPE 'WordRep
data Float# :: TYPE 'FloatRep
data Double# :: TYPE 'DoubleRep
data Addr# :: TYPE 'AddrRep

type role State# nominal
data State# (s :: Type) :: TYPE ('TupleRep '[])

type role Proxy# phantom
data Proxy# (a :: k) :: TYPE ('TupleRep '[])
data Void# :: TYPE ('TupleRep '[])

-- Values without a representation are all alike.
foreign import prim "realWorld#" proxy# :: Proxy# a
foreign import prim "realWorld#" void# :: Void#

type role Array# representational
data Array# (a :: Type) :: TYPE 'UnliftedRep

type role MutableArray# nominal representational
data MutableArray# (s :: Type) (a :: Type) :: TYPE 'UnliftedRep

type role SmallArray# representational
data SmallArray# (a :: Type) :: TYPE 'UnliftedRep

type role SmallMutableArray# nominal representational
data SmallMutableArray# (s :: Type) (a :: Type) :: TYPE 'UnliftedRep

data ByteArray# :: TYPE 'UnliftedRep

type role MutableByteArray# nominal
data MutableByteArray# (s :: Type) :: TYPE 'UnliftedRep

type role MutVar# nominal representational
data MutVar# (s :: Type) (a :: Type) :: TYPE 'UnliftedRep

type role MVar# nominal representational
data MVar# (s :: Type) (a :: Type) :: TYPE 'UnliftedRep

type role TVar# nominal representational
data TVar# (s :: Type) (a :: Type) :: TYPE 'UnliftedRep

type role Weak# representational
data Weak# (a :: Type) :: TYPE 'UnliftedRep

type role StablePtr# representational
data StablePtr# (a :: Type) :: TYPE 'AddrRep

type role StableName# phantom
data StableName# (a :: Type) :: TYPE 'UnliftedRep

data ThreadId# :: TYPE 'UnliftedRep
data Coroutine# :: TYPE 'UnliftedRep
