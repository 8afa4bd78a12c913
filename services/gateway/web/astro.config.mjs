import { defineConfig } from "astro/config";
import { manualChunks } from "./scripts/chunks.mjs";
import { featureStyles } from "./scripts/feature-styles.mjs";

export default defineConfig({
  devToolbar: { enabled: false },
  // itch.io serves the page under a path of its own choosing, so every address is relative.
  build: { assets: "assets", assetsPrefix: ".", inlineStylesheets: "never" },
  vite: {
    plugins: [featureStyles],
    esbuild: { jsx: "automatic", jsxImportSource: "preact" },
    experimental: {
      // A stylesheet lies beside the files that it names.
      renderBuiltUrl: (file, { ssr, hostType }) =>
        hostType === "css" ? file.replace("assets/", "") : ssr ? undefined : { relative: true },
    },
    build: {
      // The game's own small drawings go inside the styles and scripts. The policy allows nothing else inline.
      assetsInlineLimit: (file) => /[\\/]src[\\/]art[\\/][^\\/]+\.svg$/.test(file),
      rollupOptions: { output: { manualChunks, onlyExplicitManualChunks: true } },
      cssTarget: ["chrome111", "firefox121", "safari16.4"],
      modulePreload: false,
      // For scripts/service-worker.mjs.
      manifest: true,
    },
  },
});
