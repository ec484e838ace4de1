{-# LANGUAGE TypeFamilies #-}
module Number where

import Family

type instance Payload () = Int
