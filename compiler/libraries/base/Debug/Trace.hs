-- | Messages to standard error from anywhere in a program. There is no event log, so events are dropped.
module Debug.Trace
  ( trace, traceId, traceShow, traceShowId, traceStack, traceIO, traceM, traceShowM, putTraceMsg
  , traceEvent, traceEventIO, traceMarker, traceMarkerIO
  ) where

import GHC.IO (unsafePerformIO)
import GHC.Internal.Buffer (writeDiagnostic)

traceIO, putTraceMsg :: String -> IO ()
traceIO = writeDiagnostic False
putTraceMsg = traceIO

-- | Writes the message when the value is demanded.
trace, traceStack :: String -> a -> a
trace message value = unsafePerformIO (value <$ traceIO message)
traceStack = trace
{-# NOINLINE trace #-}

traceId :: String -> String
traceId = traceWith id

traceShow :: Show a => a -> b -> b
traceShow = trace . show

traceShowId :: Show a => a -> a
traceShowId = traceWith show

traceWith :: (a -> String) -> a -> a
traceWith describe value = trace (describe value) value

traceM :: Applicative f => String -> f ()
traceM message = trace message (pure ())

traceShowM :: (Show a, Applicative f) => a -> f ()
traceShowM = traceM . show

traceEvent, traceMarker :: String -> a -> a
traceEvent _ value = value
traceMarker = traceEvent

traceEventIO, traceMarkerIO :: String -> IO ()
traceEventIO _ = pure ()
traceMarkerIO = traceEventIO
