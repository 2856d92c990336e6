// The options of curl and wget that do not change where a request goes. Proxies, `--resolve`, `--connect-to`, sockets
// and files of further options or addresses are missing on purpose.
import { type Argument, literal } from '../shell/argument.ts';
import { optionTable, readOptions } from './options.ts';

const CURL = optionTable(
  `s|silent S|show-error f|fail fail-with-body fail-early i|include|show-headers I|head v|verbose L|location k|insecure
  G|get g|globoff N|no-buffer q|disable 4|ipv4 6|ipv6 0|http1.0 http1.1 http2 http2-prior-knowledge compressed raw
  path-as-is no-progress-meter no-keepalive #|progress-bar basic digest retry-connrefused retry-all-errors create-dirs
  V|version h|help O|remote-name Z|parallel X|request= H|header= d|data= data-raw= data-binary= data-ascii=
  data-urlencode= json= F|form= form-string= T|upload-file= u|user= oauth2-bearer= A|user-agent= e|referer= b|cookie=
  r|range= w|write-out= m|max-time= connect-timeout= max-redirs= max-filesize= limit-rate= retry= retry-delay=
  retry-max-time= noproxy= cacert= E|cert= key= url= url-query= o|output= D|dump-header= c|cookie-jar= trace= trace-ascii=
  stderr=`,
  'anywhere',
);

const WGET = optionTable(
  `q|quiet v|verbose no-verbose S|server-response spider content-on-error no-check-certificate no-proxy retry-connrefused
  4|inet4-only 6|inet6-only c|continue V|version h|help n= T|timeout= connect-timeout= read-timeout= t|tries= w|wait=
  waitretry= max-redirect= header= method= post-data= post-file= body-data= body-file= user= password= U|user-agent=
  load-cookies= keep-session-cookies O|output-document= o|output-file= a|append-output= P|directory-prefix= save-cookies=`,
  'anywhere',
);

export interface HttpRequest {
  readonly addresses: readonly Argument[];
  /** The files and folders that it writes. */
  readonly outputs: readonly Argument[];
  readonly unknownOptions: readonly string[];
}

/** Undefined for any program but curl and wget. */
export function readHttpRequest(name: string, args: readonly Argument[]): HttpRequest | undefined {
  if (name !== 'curl' && name !== 'wget') return undefined;
  const { operands, unknown, has, values } = readOptions(args, name === 'curl' ? CURL : WGET);
  const [named, savesHere] =
    name === 'curl'
      ? [values('o', 'D', 'c', 'trace', 'trace-ascii', 'stderr'), has('O')]
      : [values('O', 'o', 'a', 'P', 'save-cookies'), !has('O', 'P', 'spider')];
  return {
    addresses: [...operands, ...values('url')],
    outputs: [...named.filter(({ value }) => value !== '-'), ...(savesHere ? [literal('.')] : [])],
    unknownOptions: unknown,
  };
}
