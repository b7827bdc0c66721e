/**
 * The pocket edition shows each page in a frame, so that Python keeps running between them.
 * This is what a page may ask of the shell around it.
 */

export type Question = { method: string; path: string; body?: unknown };
export type Answer = { status: number; body?: unknown };

/** Whether it will start with no network, or why not. */
export type Offline = "preparing" | "ready" | "insecure" | "refused" | "failed";

export type Shell = {
  ask(question: Question, signal?: AbortSignal): Promise<Answer>;
  go(path: string): void;
  /** Puts the page's own address in the browser's bar. */
  mirror(path: string): void;
  /** The page, or everything if another tab has taken an update. */
  reload(): void;
  /** Takes any update that is waiting. */
  update(): void;
  /** Offers the home screen, where a browser lets a page do that. */
  install: (() => void) | null;
  offline: Offline;
};

/** The shell sends a page these: `offline` or `install` has changed, or another tab has played. */
export type ShellEvent = "shellchange" | "bookschange";

declare global {
  interface Window {
    shell: Shell;
  }
}

export const shell = () => parent.shell;
export const onShell = (event: ShellEvent, listener: () => void) =>
  addEventListener(event, listener);
