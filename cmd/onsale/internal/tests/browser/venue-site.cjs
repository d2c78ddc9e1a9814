// A venue's website, with its own members. It prints its origin, and is then told of onsale by POST /setup.
const { createServer } = require("node:http");
const { text } = require("node:stream/consumers");
const { Webhook } = require("standardwebhooks");

let shop; // {url, key, secret}
const sales = [];

async function askShop(path, body) {
  const response = await fetch(shop.url + path, { method: "POST", headers: { Authorization: `Bearer ${shop.key}` }, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const page = (query, token) => `<!doctype html>
<html lang="${query.get("lang") ?? "en"}">
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Town Hall</title><link rel="icon" href="data:,">
<style>body { max-width: 68rem; margin: auto; padding: 0 0.5rem; background: #fbf6ec; font-family: Georgia, serif; } footer { padding: 3rem 0; }</style>
<script>
  for (const name of ["hold", "sale", "turn", "token-refused"]) {
    addEventListener("onsale:" + name, ({ detail }) => { sessionStorage.heard = (sessionStorage.heard ?? "") + [name, ...detail.seat_ids ?? []].join(" ") + ";"; });
  }
</script>
<main>
  <h1>Town Hall</h1>
  <script src="${shop.url}/static/embed.js" async></script>
  ${query.getAll("show").map((show) => `<onsale-show show="${show}" ${token ? `token="${token}"` : ""}></onsale-show>`).join("")}
</main>
<footer>Market Square 1</footer>`;

async function serve(request, response) {
  const { pathname, searchParams: query } = new URL(request.url, "http://localhost");
  const name = /member=(\w+)/.exec(request.headers.cookie)?.[1];
  const member = name && { external_id: name, email: `${name}@example.com` };
  switch (pathname) {
    case "/setup":
      shop = JSON.parse(await text(request));
      return response.end();
    case "/login":
      return response.writeHead(303, { "Set-Cookie": `member=${query.get("name")}; HttpOnly; SameSite=Lax`, Location: `/show?show=${query.get("show")}` }).end();
    case "/logout":
      return response.writeHead(303, { "Set-Cookie": "member=; Max-Age=0", Location: `/show?show=${query.get("show")}` }).end();
    case "/show": {
      const token = member && (await askShop("/admin/fans/tokens", { fans: [member] })).fans[0].token;
      if (query.has("isolated")) response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
      return response.writeHead(200, { "Content-Type": "text/html" }).end(page(query, token));
    }
    case "/my-tickets":
      return response.writeHead(303, { Location: (await askShop("/admin/fans/sign-in-links", { ...member, next: "/tickets" })).url }).end();
    case "/webhook":
      sales.push(new Webhook(shop.secret).verify(await text(request), request.headers).data);
      return response.end();
    case "/sales":
      return response.end(JSON.stringify(sales));
    default:
      return response.writeHead(404).end();
  }
}

const server = createServer((request, response) => serve(request, response).catch((error) => response.writeHead(500).end(String(error))));
server.listen(0, "127.0.0.1", () => console.log(`listening at http://localhost:${server.address().port}`));
