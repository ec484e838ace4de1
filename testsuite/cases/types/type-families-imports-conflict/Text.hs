{-# LANGUAGE TypeFamilies #-}
module Text where

import Family

type instance Payload () = String
