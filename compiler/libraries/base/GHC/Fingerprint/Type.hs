-- | The type of MD5 digests.
module GHC.Fingerprint.Type (Fingerprint (..)) where

import GHC.Fingerprint
