// Static hosts that serve dist/ under a sub-path, on this machine only.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

const DIST = new URL("../../dist/", import.meta.url);
export const SUB_PATH = "/school/games/hunch/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

/**
 * A host that a test can change. `read` gives a file, `types` holds its type, and `intercept` may
 * answer a request itself, and then returns something true. `asked` lists the files asked for.
 */
export async function startHost() {
  const host = { read: (name) => readFile(new URL(name, DIST)), types: { ...TYPES }, intercept: () => false, asked: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, host.url).pathname;
    if (path === "/favicon.ico") return response.writeHead(204).end();
    const name = path.slice(SUB_PATH.length) || "index.html";
    host.asked.push(name);
    if (await host.intercept(path, response, request)) return;
    const body = path.startsWith(SUB_PATH) && (await host.read(name).catch(() => undefined));
    response.statusCode = body ? 200 : 404;
    response.setHeader("content-type", host.types[extname(name)] ?? "text/plain");
    response.end(body || "Not found");
  });
  host.url = `http://127.0.0.1:${await listen(server)}${SUB_PATH}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}

/** The system's nginx, with the types and the compression that it comes with. */
export async function startNginx() {
  const folder = await mkdtemp(join(tmpdir(), "hunch-nginx-"));
  const placeholder = createServer();
  const port = await listen(placeholder);
  await once(placeholder.close(), "close");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${folder};`);
  const settings = `
    daemon off; master_process off; pid ${folder}/pid; events {}
    http {
      include /etc/nginx/mime.types; default_type application/octet-stream; gzip on;
      access_log off; ${temporary.join(" ")}
      server {
        listen 127.0.0.1:${port};
        location ${SUB_PATH.slice(0, -1)} { alias "${resolve(fileURLToPath(DIST))}"; }
      }
    }`;
  await writeFile(join(folder, "nginx.conf"), settings);
  const nginx = spawn("/usr/sbin/nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], { stdio: "inherit" });
  await once(nginx, "spawn");
  const ended = once(nginx, "exit");
  const url = `http://127.0.0.1:${port}${SUB_PATH}`;
  await expect(() => fetch(url)).toPass({ timeout: 30_000 });
  return {
    url,
    async stop() {
      nginx.kill();
      await ended;
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** The same address under a host name, where a browser withholds what needs HTTPS. */
export const named = (url, name) => url.replace("127.0.0.1", `${name}.test`);
