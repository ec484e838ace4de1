-- | The platform, and the compiler that Tenon stands in for.
module System.Info (os, arch, compilerName, compilerVersion, fullCompilerVersion) where

import Data.Version

os, arch, compilerName :: String
os = "linux"
arch = "x86_64"
compilerName = "ghc"

compilerVersion, fullCompilerVersion :: Version
compilerVersion = makeVersion [9, 0]
fullCompilerVersion = makeVersion [9, 0, 2]
