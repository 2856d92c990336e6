/** A repository on a forge. The token is asked for just before each use, because it may have to be minted. */
export interface Remote {
  readonly url: string;
  token(): Promise<string>;
}
