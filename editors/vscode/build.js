// Bundles the extension, and packs it as tilesim.vsix.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

process.chdir(import.meta.dirname);

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.cjs",
  bundle: true,
  minify: true,
  metafile: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});

// The bundle holds copies of libraries, whose licences must travel with it.
const libraries = new Set(Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
const licences = ["../..", ...libraries].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `==== ${folder === "../.." ? "tilesim" : folder} ====\n\n${readFileSync(join(folder, name), "utf8")}`),
);
writeFileSync("dist/LICENSE.txt", licences.join("\n"));

await createVSIX({ packagePath: "tilesim.vsix", dependencies: false, allowMissingRepository: true, skipLicense: true });
