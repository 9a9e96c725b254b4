import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import { gzipSync } from "node:zlib";

import { load } from "qipai";

import { IS_FULL, PROJECT, bytesOf, pathOf, playOut } from "./support.js";

const require = createRequire(import.meta.url);

test("the package has the crate's version and no dependency, as an ES module and as CommonJS", async () => {
  const [, version] = readFileSync(`${PROJECT}/Cargo.toml`, "utf8").match(/^version = "(.*)"/m);
  const manifest = require("qipai/package.json");
  assert.deepEqual([manifest.version, manifest.dependencies], [version, undefined]);
  assert.notEqual(require("qipai").load, load);
  for (const each of [load, require("qipai").load])
    assert.equal((await each(bytesOf("rules.wasm"))).version, version);
});

test("it loads from bytes, a path, a file's URL and a server's", async (t) => {
  const server = createServer(({ url }, response) =>
    url === "/rules.wasm" ? response.end(bytesOf("rules.wasm")) : response.writeHead(404).end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const [site, path] = [`http://127.0.0.1:${server.address().port}`, pathOf("rules.wasm")];
  const places = [
    Uint8Array.from(bytesOf("rules.wasm")).buffer,
    path,
    pathToFileURL(path),
    import.meta.resolve("qipai/rules.wasm"),
    `${site}/rules.wasm`,
    new URL("rules.wasm", site),
  ];
  for (const wasm of places) assert.equal((await load(wasm)).classify("33").kind, "pair");
  await assert.rejects(
    load(`${site}/other.wasm`),
    /^Error: load: wasm: .*other.wasm answered with the status 404/,
  );
});

test("it says why it cannot load", async () => {
  await assert.rejects(load(), /load: wasm: expected bytes, a URL or a path, got undefined/);
  await assert.rejects(load([]), /load: wasm: the array is empty/);
  await assert.rejects(load("missing.wasm"), /load: wasm: .*missing.wasm/);
  await assert.rejects(load(bytesOf("LICENSE")), /load: wasm: .*magic/);
  await assert.rejects(
    load(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)),
    /load: wasm: this is no module of qipai/,
  );
});

/** `load` in a realm that has only the language itself, less its newer parts, and `WXWebAssembly`. */
function miniGame({ hasSimd }) {
  const realm = vm.createContext({ module: {} }, { codeGeneration: { strings: false } });
  const { instantiate } = vm.runInContext("WebAssembly", realm);
  realm.WXWebAssembly = {
    async instantiate(path, imports) {
      assert.equal(typeof path, "string");
      if (path.includes("simd") && !hasSimd) throw { errMsg: "invalid opcode 253" };
      const { exports } = (await instantiate(bytesOf(path), imports)).instance;
      // iOS exports no globals.
      const usable = Object.entries(exports).filter(
        ([, each]) => String(each) !== "[object WebAssembly.Global]",
      );
      return { instance: { exports: Object.fromEntries(usable) } };
    },
  };
  const missing = [
    "WebAssembly",
    "BigInt",
    "FinalizationRegistry",
    "WeakRef",
    "SharedArrayBuffer",
    "console",
    "globalThis",
  ];
  vm.runInContext(missing.map((name) => `delete this.${name};`).join(""), realm);
  const absent = [...missing, "fetch", "TextDecoder", "TextEncoder", "URL", "crypto", "process", "require"];
  assert.ok(absent.every((name) => vm.runInContext(`typeof ${name}`, realm) === "undefined"));
  vm.runInContext(String(bytesOf("qipai.js")), realm);
  return realm.module.exports.load;
}

test("a mini-game loads by path, takes vector instructions if it has them, and plays a deal", async () => {
  const saves = [];
  for (const hasSimd of [true, false]) {
    const loaded = await miniGame({ hasSimd })(["robots-simd.wasm", "robots.wasm"]);
    assert.equal(loaded.simd, hasSimd);
    const weights = Uint8Array.from(bytesOf("weights/two_players.weights")).buffer;
    const ddz = loaded.with({ variant: "two_players", ids: "hex", language: "zh", weights });
    saves.push(playOut(ddz.game({ seed: 1, force_landlord: true })).save());
    assert.equal(ddz.describe("小王大王"), "王炸");
    assert.notEqual(ddz.game().save(), ddz.game().save());
    assert.throws(ddz.key, /key: this runtime has no crypto.getRandomValues/);
  }
  assert.equal(saves[0], saves[1]);
  await assert.rejects(miniGame({ hasSimd: false })("robots-simd.wasm"), /load: wasm: invalid opcode 253/);
  await assert.rejects(miniGame({ hasSimd: true })(bytesOf("rules.wasm")), /give the file's path/);
});

if (IS_FULL) {
  test("the rules and the script together are at most 300 KB gzipped", () => {
    const size = gzipSync(bytesOf("rules.wasm")).length + gzipSync(bytesOf("qipai.js")).length;
    assert.ok(size <= 300_000, `${size} bytes`);
  });
}
