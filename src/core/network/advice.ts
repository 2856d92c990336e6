const UNTRUSTED =
  /self[- ]signed certificate|unable to (get (local )?issuer|verify the first) certificate|certificate verif(y|ication) failed|SSL certificate problem/i;
const PROXY_REFUSED =
  /Proxy response \(\d+\)|CONNECT tunnel failed|from proxy after CONNECT|Proxy Authentication|resolve proxy/i;

const TRUST = {
  node: 'NODE_EXTRA_CA_CERTS to its PEM file before Node starts',
  git: "GIT_SSL_CAINFO or git's http.sslCAInfo to its PEM file, or add it to the system's store",
} as const;

/** The cure for a connection that a company's network stopped, judged by what the client said. */
export function networkAdvice(said: string, client: keyof typeof TRUST): string | undefined {
  if (UNTRUSTED.test(said))
    return `The server's certificate is not trusted. For a private certificate authority, set ${TRUST[client]}.`;
  if (PROXY_REFUSED.test(said))
    return 'The proxy did not open the connection. Check the address and the password in https_proxy, or list the host in no_proxy.';
  return undefined;
}
