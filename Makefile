# make demo    set up this machine and watch three robots play a deal
# make test    set up this machine and run every test
# make lint    run the formatters' checks and the linters
# make bench   measure qipai beside its peers
# make server  run the example skynet server
# make weights train the shipped robot again, into run/
# make dist    lay out the files to copy into a skynet: SKYNET=<its folder>, or LUA_FEATURE=lua54
# make rock    pack a source rock; GIT_URL=<url> packs that repository instead of this commit

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
ROCKSPEC := qipai-$(VERSION)-1.rockspec
FEATURES := lua51 luajit lua53 lua54 lua55

CARGO ?= cargo
CARGO_TARGET_DIR ?= target
PROFILE = release
DIST = dist
LUA ?= $(firstword $(foreach name,lua5.4 lua lua5.5 lua5.3 luajit lua5.1,$(shell command -v $(name))))

# A library loads only into the Lua that it was built for, so ask that Lua.
ifdef SKYNET
LUA_FEATURE ?= lua5$(shell sed -n 's/^.define LUA_VERSION_MINOR[_N]*[[:space:]"]*\([0-9]\).*/\1/p' $(SKYNET)/3rd/lua/lua.h)
else ifneq ($(LUA),)
LUA_FEATURE ?= $(shell $(LUA) -e 'io.write(jit and "luajit" or "lua" .. _VERSION:gsub("%D", ""))')
endif

ARCHIVE := $(abspath $(DIST))/qipai-$(VERSION).tar.gz
OUT := $(DIST)/$(LUA_FEATURE)
CORE := $(OUT)/luaclib/qipai/core.so
BUILT := $(CARGO_TARGET_DIR)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))/libqipai.$(if $(filter Darwin,$(shell uname)),dylib,so)
SOURCES := $(shell find $(wildcard Cargo.toml Cargo.lock build.rs src models) -type f)

.PHONY: dist feature install rock demo test lint bench server weights clean

dist: $(CORE)
	@rm -rf "$(OUT)/lualib"
	@cp -R lua "$(OUT)/lualib"
	@echo "The files for $(LUA_FEATURE) are in $(OUT)/lualib and $(OUT)/luaclib"

feature:
	$(if $(filter $(FEATURES),$(LUA_FEATURE)),,$(error no supported Lua found: give LUA=<interpreter>, SKYNET=<folder> or LUA_FEATURE=<one of $(FEATURES)>))
	$(if $(shell command -v $(CARGO)),,$(error cargo not found: install Rust, for instance with rustup))
	@echo $(LUA_FEATURE)

# Cargo writes every version's library to one path, so each is copied out at once.
$(CORE): $(SOURCES) | feature
	$(CARGO) build --lib --locked --profile $(PROFILE) --no-default-features --features $(LUA_FEATURE) --target-dir "$(CARGO_TARGET_DIR)"
	@mkdir -p "$(@D)"
	@install -m 755 "$(BUILT)" "$@"

install: dist
	$(if $(and $(LIBDIR),$(LUADIR)),,$(error give LIBDIR=<a folder on package.cpath> and LUADIR=<a folder on package.path>))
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

demo test lint bench server:
	@bash scripts/$@.sh $(ARGS)

weights:
	$(CARGO) run --release -- train --out run
	$(CARGO) run --release -- train --out run --from run/latest.weights --games 17000000 --judge-games 0

clean:
	rm -rf build dist target
