/** A container beside the agent and the checks, such as a database. */
export interface ServiceSpec {
  /** It answers under this host name, and on `localhost`. */
  readonly name: string;
  readonly image: string;
  readonly env: Readonly<Record<string, string>>;
  /** As in a workflow: `5432`, or `15432:5432` to answer on a further port. */
  readonly ports: readonly string[];
  /** A shell command that succeeds in the service's container once it is ready. */
  readonly health?: string;
}
