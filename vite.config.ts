import { availableParallelism } from 'node:os';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { fewChunks } from './scripts/chunks.ts';

// The QR reader is WebAssembly, which needs its own keyword even from the app's origin.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** In the page, since a static host may not let anyone set headers. The dev server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

/** Has V8 compile a launch's code on another thread, and not piecemeal on the page's own. */
const compileEarly: Plugin = {
  name: 'compile-early',
  generateBundle: {
    // The hint counts only at the very top, where Vite puts a line of its own.
    order: 'post',
    handler(_options, bundle) {
      for (const chunk of Object.values(bundle))
        if (chunk.type === 'chunk' && chunk.isEntry)
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
    },
  },
};

const compiler = (): PluginOption => react({ jsxImportSource: '#jsx' });

type Screenshot = ManifestOptions['screenshots'][number];

function screenshot(name: string, label: string): Screenshot {
  return {
    src: `screenshots/${name}.png`,
    label,
    type: 'image/png',
    sizes: '390x844',
    form_factor: 'narrow',
  };
}

export default defineConfig({
  // Relative addresses let one build run from the root or any sub-path.
  base: './',
  resolve: {
    alias: {
      // Dexie's default build is for browsers far older than the app runs in, and is larger.
      dexie: 'dexie/dist/modern/dexie.mjs',
      '#jsx': `${import.meta.dirname}/src/ui/controls/jsx`,
    },
  },
  build: {
    assetsInlineLimit: 0,
    // Either would add a <link> for each lazy screen, and so show players which the DM had opened.
    cssCodeSplit: false,
    modulePreload: false,
  },
  plugins: [
    compiler(),
    tailwindcss(),
    contentSecurityPolicy,
    compileEarly,
    fewChunks(compiler(), {
      most: 23,
      firstScreens: /\/(Home|CharacterScreen|TurnOrder|armorText)\.tsx?$/,
      data: /\/src\/editions\/\w+\/catalog\.ts$/,
    }),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{js,wasm,css,html,woff2,svg,png}'],
        globIgnores: ['screenshots/**'],
        // The app's addresses are all in the hash, so any other path is somebody else's page.
        navigateFallback: null,
        // Chat programs add a query to the links that they pass on.
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: 'Not Quite Dead',
        short_name: 'Not Quite Dead',
        description: 'A character sheet for AD&D and 3.5 that keeps the dying rolls secret.',
        display: 'standalone',
        background_color: '#f5f0e6',
        theme_color: '#f5f0e6',
        categories: ['games', 'utilities'],
        screenshots: [
          screenshot('party', 'The party, with conditions and healing rates'),
          screenshot('sheet', 'A sheet and its keypad'),
          screenshot('dm', 'Behind the DM screen'),
          screenshot('recovery', 'The recovery chart'),
          {
            ...screenshot('laptop', 'The party beside a sheet'),
            sizes: '1280x800',
            form_factor: 'wide',
          },
        ],
        icons: [
          { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    setupFiles: ['src/testing/setup.ts'],
    // Loading the app afresh for each file would cost more than most of the tests.
    isolate: false,
    // Left to itself, Vitest would use one core of two.
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
  },
});
