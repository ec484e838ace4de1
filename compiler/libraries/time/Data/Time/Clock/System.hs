-- | The system's clock, as it is read.
module Data.Time.Clock.System
  ( SystemTime (..), systemEpochDay, getSystemTime, truncateSystemTimeLeapSecond, systemToUTCTime, utcToSystemTime
  , systemToTAITime
  ) where

import Control.DeepSeq (NFData (..), rwhnf)
import Data.Fixed (Fixed (..))
import Data.Int (Int64)
import Data.Time.Clock.TAI
import Data.Time.Internal.Calendar
import Data.Time.Internal.Types
import Data.Word (Word32)

-- | During a leap second the nanoseconds exceed a whole second.
data SystemTime = MkSystemTime {systemSeconds :: !Int64, systemNanoseconds :: !Word32}
  deriving (Eq, Ord, Show)

instance NFData SystemTime where
  rnf = rwhnf

foreign import ccall unsafe "tenon_clock" readClock :: Int -> IO Int64

systemEpochDay :: Day
systemEpochDay = ModifiedJulianDay 40587

getSystemTime :: IO SystemTime
getSystemTime =
  (\now -> case now `divMod` 1000000000 of (whole, part) -> MkSystemTime whole (fromIntegral part)) <$> readClock 0

truncateSystemTimeLeapSecond :: SystemTime -> SystemTime
truncateSystemTimeLeapSecond time
  | systemNanoseconds time >= 1000000000 = MkSystemTime (systemSeconds time + 1) 0
  | otherwise = time

lengthOf :: Int64 -> Word32 -> DiffTime
lengthOf whole nanoseconds = DiffTime (MkFixed (1000 * (1000000000 * toInteger whole + toInteger nanoseconds)))

systemToUTCTime :: SystemTime -> UTCTime
systemToUTCTime (MkSystemTime whole nanoseconds) = case whole `divMod` 86400 of
  (days, rest) -> UTCTime (addDays (toInteger days) systemEpochDay) (lengthOf rest nanoseconds)

utcToSystemTime :: UTCTime -> SystemTime
utcToSystemTime (UTCTime day time) =
  MkSystemTime (fromInteger (86400 * diffDays day systemEpochDay + whole)) nanoseconds
  where
    whole = min 86399 (floor time)
    nanoseconds = floor (1000000000 * (time - fromInteger whole))

systemToTAITime :: SystemTime -> AbsoluteTime
systemToTAITime (MkSystemTime whole nanoseconds) =
  addAbsoluteTime (lengthOf whole nanoseconds) (taiNominalDayStart systemEpochDay)
