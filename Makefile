# make demo    set up this machine and watch three robots play a deal
# make test    set up this machine and run every test
# make lint    run the formatters' checks and the linters
# make bench   measure qipai beside its peers
# make server  run the example skynet server
# make weights train the standard robot from nothing, into run/; run it again to go on after a stop
# make variant-weights the same for the variants' robots
# make dist    lay out the files to copy into a skynet: SKYNET=<its folder>, or LUA_FEATURE=lua54
#              TARGET=<Rust target> builds them for another system
# make install copy them into SKYNET=<its folder>, or into LIBDIR=<folder> and LUADIR=<folder>
# make rock    pack a source rock; GIT_URL=<url> packs that repository instead of this commit
# make command build the `qipai` command into dist/
# make js      build the npm package and the offline page into dist/js
# make static  build a static library without weights, for a client: LUA_FEATURE=lua53, and any TARGET
# make release build and test the archives for servers without Rust; ARGS="x86_64-gnu lua54" builds one

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
ROCKSPEC := qipai-$(VERSION)-1.rockspec
OLDEST_RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
FEATURES := lua51 luajit lua53 lua54 lua55

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
BUILD = $(CARGO) build
TARGET = $(CARGO_BUILD_TARGET)
PACKAGE = qipai
PROFILE = release
DIST = dist

# The semicolon makes GNU make before 4.3 start a shell, rather than look for a program "command".
find_program = $(shell command -v $(1);)
LUA ?= $(firstword $(foreach name,lua5.4 lua lua5.5 lua5.3 luajit lua5.1,$(call find_program,$(name))))

# A library loads only into the Lua that it was built for, so ask that Lua. The command line, where
# LuaRocks names its LUA, outranks the environment.
on_command_line = $(if $(filter command,$(origin $(1))),$($(1)))
feature_of_lua = $(if $(1),$(shell $(1) -e 'io.write(jit and "luajit" or "lua" .. _VERSION:gsub("%D", ""))'))
feature_of_skynet = lua5$(shell sed -n 's/^.define LUA_VERSION_MINOR[_N]*[[:space:]"]*\([0-9]\).*/\1/p' $(1)/3rd/lua/lua.h)
ifneq ($(call on_command_line,SKYNET),)
LUA_FEATURE := $(call feature_of_skynet,$(SKYNET))
else ifneq ($(call on_command_line,LUA),)
LUA_FEATURE := $(call feature_of_lua,$(LUA))
else ifdef SKYNET
LUA_FEATURE ?= $(call feature_of_skynet,$(SKYNET))
else
LUA_FEATURE ?= $(call feature_of_lua,$(LUA))
endif

# RUSTFLAGS replaces the flags in .cargo/config.toml, without which musl gets no library.
ifdef RUSTFLAGS
override RUSTFLAGS += -C target-feature=-crt-static
export RUSTFLAGS
endif

ARCHIVE := $(abspath $(DIST))/qipai-$(VERSION).tar.gz
OUT := $(DIST)/$(LUA_FEATURE)$(TARGET:%=-%)
CORE := $(OUT)/luaclib/qipai/core.so
STATIC := $(OUT)-static/libqipai.a
COMMAND := $(DIST)/command$(TARGET:%=-%)/qipai
SOURCES := $(shell find $(wildcard .cargo Cargo.toml Cargo.lock build.rs src models) -type f)

# $(call build,OPTIONS,PATTERN) builds, and copies to $@ the file whose name ends in PATTERN. Cargo
# is asked for its path, which depends on settings that make cannot see.
define build
report=$$($(BUILD) --package $(PACKAGE) $(1) --locked --profile $(PROFILE) $(TARGET:%=--target %) --target-dir "$(CARGO_TARGET_DIR)" --message-format json-render-diagnostics) && \
built=$$(printf '%s\n' "$$report" | sed -nE 's,.*"([^"]*/$(2))".*,\1,p') && \
mkdir -p "$(@D)" && install -m 755 "$${built:?cargo made no such file for this target}" "$@"
endef

.PHONY: always dist static js command feature folder rust install rock release demo test lint bench server weights variant-weights clean

# Files that have not changed are left alone, as a server or a test may be reading them.
dist: $(CORE)
	@diff -r lua "$(OUT)/lualib" >/dev/null 2>&1 || { rm -rf "$(OUT)/lualib" && cp -R lua "$(OUT)/lualib"; }
	@echo "The files for $(LUA_FEATURE) are in $(OUT)/lualib and $(OUT)/luaclib"

feature:
	$(if $(filter $(FEATURES),$(LUA_FEATURE)),,$(error no supported Lua found: give LUA=<interpreter>, SKYNET=<folder> or LUA_FEATURE=<one of $(FEATURES)>))
	@echo $(LUA_FEATURE)

folder:
	@echo "$(OUT)"

# An old cargo would complain at length about the manifest instead.
rust: FOUND = $(word 2,$(shell $(CARGO) --version 2>/dev/null))
rust:
	$(if $(FOUND),,$(error cargo not found: install Rust $(OLDEST_RUST) or later, for instance with rustup))
	$(if $(shell [ $(word 2,$(subst ., ,$(FOUND))) -ge $(OLDEST_RUST:1.%=%) ] || echo old),$(error qipai needs Rust $(OLDEST_RUST) or later, and this is $(FOUND)))
	@:

# Cargo writes every version's library to one path, so each is copied out at once.
$(CORE): $(SOURCES) | feature rust
	@$(call build,--lib --no-default-features --features $(LUA_FEATURE),lib$(PACKAGE)\.(so|dylib))

# STATIC_FEATURES=static keeps the weights in.
STATIC_FEATURES = static,no_weights

static: $(STATIC)
	@rm -rf "$(<D)/lualib" && cp -R lua "$(<D)/lualib"
	@echo "The library and its Lua files are in $(<D)"

$(STATIC): BUILD = $(CARGO) rustc
$(STATIC): PROFILE = static
$(STATIC): always | feature rust
	@$(call build,--lib --crate-type staticlib --no-default-features --features "$(LUA_FEATURE) $(STATIC_FEATURES)",lib$(PACKAGE)\.a)

command: $(COMMAND)

$(COMMAND): $(SOURCES) | rust
	@$(call build,--bin qipai,qipai)

# The wildcard expands a ~ that the shell has left.
ifneq ($(call on_command_line,SKYNET),)
LIBDIR = $(wildcard $(SKYNET))/luaclib
LUADIR = $(wildcard $(SKYNET))/lualib
endif

# Unlike cp, install makes a new file, so a process that has the old library loaded does not crash.
install: dist
	$(if $(and $(LIBDIR),$(LUADIR)),,$(error give SKYNET=<its folder>, or LIBDIR=<a folder on package.cpath> and LUADIR=<a folder on package.path>))
	mkdir -p "$(LIBDIR)/qipai" "$(LUADIR)"
	install -m 755 "$(CORE)" "$(LIBDIR)/qipai/core.so"
	cp -R lua/. "$(LUADIR)"

rock:
	@mkdir -p "$(DIST)"
ifndef GIT_URL
	git archive --prefix=qipai-$(VERSION)/ --output="$(ARCHIVE)" HEAD
endif
	sed 's|url = .*|url = "$(or $(GIT_URL),file://$(ARCHIVE))",|' $(ROCKSPEC) > "$(DIST)/$(ROCKSPEC)"
	cd "$(DIST)" && luarocks pack $(ROCKSPEC)

js release demo test lint bench server:
	@bash scripts/$@.sh $(ARGS)

# $(call train,FOLDER,WEIGHTS,OPTIONS) starts a run from those weights, or goes on with it.
train = $(CARGO) run --release -- train --out run/$(1) $(3) \
	--from $(firstword $(wildcard run/$(1)/latest.weights) run/$(2)/latest.weights)

# Narrow networks learn the first games faster.
weights: rust
	$(call train,narrow,narrow,--games 2500000 --rate 0.003 --judge-games 50000)
	$(call train,standard,narrow,--games 75000000 --rate 0.0028 --judge-games 600000 --actor-width 640 --critic-width 640)

# The wild robot learns from nothing, and the others start from it.
variant-weights: rust
	$(call train,wild,wild,--variant wild --games 8000000 --rate 0.003 --judge-games 200000)
	$(call train,double_wild,wild,--variant double_wild --games 4800000 --rate 0.003 --judge-games 200000)
	$(call train,two_players,wild,--variant two_players --games 9600000 --rate 0.003 --judge-games 200000)
	$(call train,four_players,wild,--variant four_players --games 9200000 --rate 0.003 --judge-games 200000)

clean:
	rm -rf build dist target
