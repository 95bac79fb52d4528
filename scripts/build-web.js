// Types the web client's operations, and bundles it into dist/web. With --watch, bundles again after each edit.
const { join } = require("node:path");
const { generateWeb } = require("./generate-web");

async function buildWeb() {
  await generateWeb();
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: join(__dirname, "../src/web"),
    base: "./",
    logLevel: "warn",
    build: {
      outDir: join(__dirname, "../dist/web"),
      emptyOutDir: true,
      // The content security policy allows no data: URL.
      assetsInlineLimit: 0,
      license: { fileName: "licences.md" },
      reportCompressedSize: false,
      watch: process.argv.includes("--watch") ? {} : null,
    },
  });
}

buildWeb().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
