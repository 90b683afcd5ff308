const WIDTH = 28;
/** Work that ends sooner than this shows no bar. */
const QUIET_MILLISECONDS = 300;
/** In a log, where a line cannot be redrawn, one is added this often. */
const LOG_MILLISECONDS = 10_000;
const CLEAR_LINE = '\r\x1b[K';

/** A progress bar on standard error. */
export class ProgressBar {
  readonly #live = process.stderr.isTTY === true && process.env.TERM !== 'dumb';
  #next = performance.now() + (this.#live ? QUIET_MILLISECONDS : LOG_MILLISECONDS);
  #shown = false;

  show(fraction: number, note: string): void {
    if (performance.now() < this.#next) return;
    const status = `${String(Math.floor(fraction * 100)).padStart(3)}%  ${note}`;
    if (!this.#live) {
      this.#next = performance.now() + LOG_MILLISECONDS;
      process.stderr.write(`${status}\n`);
      return;
    }
    const bar = '█'.repeat(Math.round(fraction * WIDTH)).padEnd(WIDTH, '░');
    process.stderr.write(
      CLEAR_LINE + `${bar} ${status}`.slice(0, (process.stderr.columns || 80) - 1),
    );
    this.#shown = true;
  }

  clear(): void {
    if (this.#shown) process.stderr.write(CLEAR_LINE);
    this.#shown = false;
  }
}
