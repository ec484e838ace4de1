//! Cabal projects.

use super::*;

const SHOP: &str = "\
cabal-version: 3.0
name:          shop-keeper
version:       1.2.3

flag generous
  default: False

common shared
  default-language:   Haskell2010
  default-extensions: LambdaCase
  build-depends:      base >= 4 && < 5

library
  import:          shared
  hs-source-dirs:  src
  exposed-modules: Shop
  other-modules:   Paths_shop_keeper
  build-depends:   prices ^>= 0.1
  c-sources:       cbits/tax.c
  if flag(generous) && os(linux)
    cpp-options: -DDISCOUNT=10
  else
    cpp-options: -DDISCOUNT=0

executable shop
  import:         shared
  hs-source-dirs: app
  main-is:        Main.hs
  ghc-options:    -Wall -O2 -threaded
  build-depends:  shop-keeper

test-suite spec
  import:        shared
  type:          exitcode-stdio-1.0
  main-is:       Spec.hs
  build-depends: shop-keeper
";

fn shop() -> Folder {
    let library = "{-# LANGUAGE CPP #-}\nmodule Shop where\nimport Data.Version\nimport Paths_shop_keeper\nimport Prices\n\
                   foreign import ccall tax :: Double -> Double\ntotal = tax price - DISCOUNT\nrelease = showVersion version\n";
    let main = "import Shop\nimport System.Environment\nmain :: IO ()\nmain = getArgs >>= \\case { [] -> print total; _ -> putStrLn release }\n";
    Folder::with(&[
        ("shop-keeper.cabal", SHOP),
        ("cabal.project", "packages: .\n          vendor/*/\n"),
        ("src/Shop.hs", library),
        ("cbits/tax.c", "double tax(double price) { return price * 1.5; }\n"),
        ("app/Main.hs", main),
        ("Spec.hs", "import Shop\nmain = print (total > 0)\n"),
        ("vendor/prices/prices.cabal", "name: prices\r\nversion: 0.1\r\nlibrary\r\n\texposed-modules: Prices\r\n"),
        ("vendor/prices/Prices.hs", "module Prices where\nprice :: Double\nprice = 100\n"),
    ])
}

#[test]
fn components_are_built_and_run() {
    let folder = shop();
    folder.run("tenon build");
    assert_eq!(folder.run("dist-tenon/bin/shop") + &folder.run("dist-tenon/bin/spec"), "150.0\nTrue\n");
    assert_eq!(folder.run("tenon run --flags generous"), "140.0\n");
    assert_eq!(folder.run("tenon run -- --version") + &folder.run("tenon run spec"), "1.2.3\nTrue\n");
    folder.refuses("tenon build shopp", "no component `shopp`");
}

#[test]
fn packages_may_have_modules_of_one_name() {
    let folder = shop();
    folder.write("vendor/prices/Prices.hs", "module Prices where\nimport Util\nprice :: Double\nprice = Util.amount\n");
    folder.write(
        "vendor/prices/Util.hs",
        "module Util (module Util) where\namount = Util.base + 1\nbase = 9 :: Double\n",
    );
    folder.write("Util.hs", "module Util where\namount = \"mine\"\n");
    folder.write("Spec.hs", "import Shop\nimport Util\nmain = print (total, amount)\n");
    assert_eq!(folder.run("tenon run spec"), "(15.0,\"mine\")\n");
}

#[test]
fn an_unknown_dependency_is_named_with_the_way_to_add_it() {
    let folder = shop();
    folder.write("cabal.project", "packages: .\n");
    let message = folder.complaints("tenon build", 1);
    assert_holds(&message, "shop-keeper.cabal:18:3: error: the package `prices`");
    assert_holds(&message, "cabal.project");
    Folder::with(&[]).refuses("tenon build", "no .cabal file");
}
