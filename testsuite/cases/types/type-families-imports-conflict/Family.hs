{-# LANGUAGE TypeFamilies #-}
module Family where

type family Payload a
