-- | Moments in UTC, and lengths of time.
module Data.Time.Clock
  ( UniversalTime (..), DiffTime, secondsToDiffTime, picosecondsToDiffTime, diffTimeToPicoseconds
  , UTCTime (..), NominalDiffTime, secondsToNominalDiffTime, nominalDiffTimeToSeconds, nominalDay
  , addUTCTime, diffUTCTime, getCurrentTime, getTime_resolution
  ) where

import Data.Fixed (Fixed (..), Pico)
import Data.Time.Clock.POSIX
import Data.Time.Internal.Types

secondsToDiffTime, picosecondsToDiffTime :: Integer -> DiffTime
secondsToDiffTime = fromInteger
picosecondsToDiffTime = DiffTime . MkFixed

diffTimeToPicoseconds :: DiffTime -> Integer
diffTimeToPicoseconds (DiffTime (MkFixed picoseconds)) = picoseconds

secondsToNominalDiffTime :: Pico -> NominalDiffTime
secondsToNominalDiffTime = NominalDiffTime

nominalDiffTimeToSeconds :: NominalDiffTime -> Pico
nominalDiffTimeToSeconds (NominalDiffTime value) = value

nominalDay :: NominalDiffTime
nominalDay = posixDayLength

addUTCTime :: NominalDiffTime -> UTCTime -> UTCTime
addUTCTime elapsed time = posixSecondsToUTCTime (utcTimeToPOSIXSeconds time + elapsed)

diffUTCTime :: UTCTime -> UTCTime -> NominalDiffTime
diffUTCTime later earlier = utcTimeToPOSIXSeconds later - utcTimeToPOSIXSeconds earlier

getTime_resolution :: DiffTime
getTime_resolution = 1e-9
