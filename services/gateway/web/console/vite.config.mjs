// The console is a build of its own, so that none of it is in the players' download.
import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  // The page is served at /admin, beside the folder of its files.
  base: "./",
  publicDir: false,
  esbuild: { jsx: "automatic", jsxImportSource: "preact" },
  build: {
    outDir: "../dist/console",
    emptyOutDir: true,
    assetsDir: "admin/assets",
    assetsInlineLimit: 0,
    modulePreload: false,
    cssTarget: ["chrome111", "firefox121", "safari16.4"],
  },
});
