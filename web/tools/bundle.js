// Assembles the site. Usage: node bundle.js WASM-BINDGEN-OUTPUT SITE [BROTLI QUALITY]

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";

const LARGEST_SITE = 4.5e6;

const web = fileURLToPath(new URL("..", import.meta.url));
const [bindings = "", site = "", quality = "9"] = process.argv.slice(2);
if (!bindings || !site) throw new Error("Usage: node bundle.js WASM-BINDGEN-OUTPUT SITE [BROTLI QUALITY]");

/**
 * @param {string} folder
 * @param {RegExp} wanted
 * @returns {[string, Buffer][]}
 */
function filesIn(folder, wanted = /./) {
  const names = fs.readdirSync(folder).filter((name) => wanted.test(name));
  return names.sort().map((name) => [name, fs.readFileSync(path.join(folder, name))]);
}

/**
 * @param {string} template
 * @param {Record<string, string>} values
 */
function fill(template, values) {
  const filled = template.replace(/\{\{(\w+)\}\}/g, (_, name) => {
    if (values[name] === undefined) throw new Error(`There is no value for {{${name}}}.`);
    return values[name];
  });
  return Buffer.from(filled);
}

/** @param {Buffer} bytes */
function integrity(bytes) {
  return `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
}

/** Each language's file without its comments. The game has English built in. */
const languages = filesIn(path.join(web, "../assets/languages"), /\.ftl$/).map(([name, bytes]) => {
  const text = bytes.toString().replace(/^#.*\n/gm, "");
  const page = Object.fromEntries([...text.matchAll(/^(page-[\w-]+) *= *(.+)$/gm)].map((it) => it.slice(1)));
  return { name, tag: path.basename(name, ".ftl"), bytes: Buffer.from(text), page };
});
const downloads = languages.filter(({ tag }) => tag !== "en");
const pages = languages.map(({ tag, bytes, page }) => [
  tag,
  tag === "en" ? { page } : { page, integrity: integrity(bytes) },
]);

const code = [...filesIn(path.join(web, "src"), /\.js$/), ...filesIn(bindings, /\.(js|wasm)$/)];
code.push(["languages.js", Buffer.from(`export default ${JSON.stringify(Object.fromEntries(pages))};\n`)]);
const icon = fs.readFileSync(path.join(web, "../assets/icon.svg"));
const statics = new Map([...filesIn(path.join(web, "static")), ["icon.svg", icon]]);
const [page = "", worker = ""] = ["index.html", "worker/worker.js"].map((name) =>
  fs.readFileSync(path.join(web, name), "utf8"),
);

const hash = createHash("sha256").update(page).update(worker);
for (const [name, bytes] of [...code, ...statics]) hash.update(name).update(bytes);
const app = `app-${hash.digest("hex").slice(0, 12)}`;

const files = new Map(statics);
for (const [name, bytes] of code) files.set(`${app}/${name}`, bytes);
const modules = [...files.keys()].filter((name) => name.endsWith(".js"));
const values = {
  app,
  files: [...files]
    .map(([name, bytes]) => (name.startsWith(app) ? `${name}#${integrity(bytes)}` : name))
    .join(" "),
  icon: icon.toString().replace("<svg ", '<svg aria-hidden="true" '),
  preloads: modules.map((name) => `<link rel="modulepreload" href="${name}">`).join("\n"),
  languages: downloads.map(({ tag, bytes }) => `${tag}#${integrity(bytes)}`).join(" "),
  size: String(files.get(`${app}/freecell_bg.wasm`)?.length),
};
files.set("index.html", fill(page, values)).set("worker.js", fill(worker, values));
for (const { name, bytes } of downloads) files.set(`${app}/${name}`, bytes);

fs.rmSync(site, { recursive: true, force: true });
fs.mkdirSync(path.join(site, app), { recursive: true });
const { BROTLI_PARAM_LGWIN, BROTLI_PARAM_QUALITY } = zlib.constants;
const params = { [BROTLI_PARAM_QUALITY]: Number(quality), [BROTLI_PARAM_LGWIN]: 24 };
const total = { plain: 0, gzip: 0, brotli: 0 };
// A visit downloads one language at most, so only the longest counts.
const [longest] = [...downloads].sort((a, b) => b.bytes.length - a.bytes.length);
for (const [name, plain] of files) {
  fs.writeFileSync(path.join(site, name), plain);
  const isPacked = name.endsWith(".png");
  const gzip = isPacked ? plain : zlib.gzipSync(plain, { level: Math.min(Number(quality), 9) });
  const brotli = isPacked ? plain : zlib.brotliCompressSync(plain, { params });
  if (!isPacked) {
    fs.writeFileSync(path.join(site, `${name}.gz`), gzip);
    fs.writeFileSync(path.join(site, `${name}.br`), brotli);
  }
  if (name.endsWith(".ftl") && plain !== longest?.bytes) continue;
  total.plain += plain.length;
  total.gzip += gzip.length;
  total.brotli += brotli.length;
}
const [plain, gzip, brotli] = Object.values(total).map((bytes) => `${(bytes / 1e6).toFixed(2)} MB`);
console.error(`The site is ${plain}, or ${gzip} with gzip and ${brotli} with brotli -q ${quality}.`);
if (Number(quality) >= 9 && total.brotli > LARGEST_SITE)
  throw new Error("The site is over its limit of 4.5 MB.");
