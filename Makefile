# On Debian 12 with Rust installed, `make run` and `make test` each do all the set-up that they need.

PACKAGES := gcc g++ libc6-dev libgmp-dev llvm-22-dev libpolly-22-dev libzstd-dev zlib1g-dev libffi-dev libxml2-dev time
# GHC is only for comparison: nothing here needs it.
GHC_PACKAGES := ghc llvm-13 libghc-vector-dev libghc-primitive-dev libghc-unordered-containers-dev libghc-random-dev \
	libghc-parallel-dev
TENON := $(abspath $(or $(CARGO_TARGET_DIR),target))/release/tenon
HARNESS := TENON=$(TENON) cargo run --quiet --release --example harness --

.PHONY: build run test lint benchmarks package setup setup-ghc

build: setup
	cargo build --release

# Races two fused vector loops on both back ends, and on GHC's where it is installed.
run: build
	$(HARNESS) benchmarks/fusion

test: setup
	TENON=$(TENON) cargo test --release --workspace

lint: setup
	@.ci/install hlint
	cargo fmt --check
	cargo clippy --workspace --all-targets -- -D warnings
	hlint --threads compiler/libraries

# For example: make benchmarks ARGUMENTS='--only lazy --runs 3'
benchmarks: build
	$(HARNESS) $(ARGUMENTS)

package: build
	packaging/deb $(TENON)

setup:
	@.ci/install $(PACKAGES)

setup-ghc:
	@.ci/install $(GHC_PACKAGES)
