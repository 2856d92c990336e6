/** Splits a stream into output and the three digits of exit status after a marker, wherever the chunks happen to end. */
export class FrameReader {
  readonly #marker: Buffer;
  readonly #onOutput: (chunk: Buffer) => void;
  #held: Buffer = Buffer.alloc(0);

  constructor(marker: string, onOutput: (chunk: Buffer) => void) {
    this.#marker = Buffer.from(marker);
    this.#onOutput = onOutput;
  }

  /** The exit status, once it has arrived. */
  read(chunk: Buffer): number | undefined {
    const data = this.#held.length === 0 ? chunk : Buffer.concat([this.#held, chunk]);
    const at = data.indexOf(this.#marker);
    const end = at === -1 ? this.#possibleStart(data) : at;
    if (end > 0) this.#onOutput(data.subarray(0, end));
    this.#held = data.subarray(end);
    const status = at === -1 ? '' : this.#held.toString('latin1', this.#marker.length, this.#marker.length + 3);
    return status.length === 3 ? Number(status) || 0 : undefined;
  }

  /** Where a marker that the chunk's end cut short would begin. */
  #possibleStart(data: Buffer): number {
    for (let start = Math.max(0, data.length - this.#marker.length + 1); start < data.length; start++) {
      if (data[start] === this.#marker[0] && data.subarray(start).equals(this.#marker.subarray(0, data.length - start)))
        return start;
    }
    return data.length;
  }
}
