// npm's oidc-provider, with a sign-in form at which anyone can be anybody. It prints its issuer, and is down until
// POST /setup tells it of its client.
const { createServer } = require("node:http");
const { json } = require("node:stream/consumers");

const accounts = new Map();
let provider;

const form = `<!doctype html><html lang="en"><title>Members</title><link rel="icon" href="data:,">
<main><form><label>Member <input name="sub"></label> <label>Address <input name="email"></label>
<button name="verified" value="yes">Go on</button> <button name="verified" value="no">Skip verifying</button></form></main>`;

async function setUp(client) {
  const { Provider } = await import(require.resolve("oidc-provider"));
  provider = new Provider(issuer(), {
    clients: [client],
    claims: { email: ["email", "email_verified"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => accounts.get(sub) }),
  });
}

async function interact(request, response, query) {
  if (!query.has("sub")) return response.writeHead(200, { "Content-Type": "text/html" }).end(form);
  const accountId = query.get("sub");
  accounts.set(accountId, { sub: accountId, email: query.get("email"), email_verified: query.get("verified") === "yes" });
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  return provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
}

const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, issuer());
  if (pathname === "/setup") return setUp(await json(request)).then(() => response.end());
  if (!provider) return response.writeHead(503).end();
  return pathname.startsWith("/interaction/") ? interact(request, response, searchParams) : provider.callback()(request, response);
});
const issuer = () => `http://localhost:${server.address().port}`;
server.listen(0, "127.0.0.1", () => console.log(`listening at ${issuer()}`));
