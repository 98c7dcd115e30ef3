// The REPL's box: Enter gives what is whole, and the arrows bring back earlier inputs.

export class Prompt {
  readonly #earlier: string[] = [];
  /** Which of those is shown, and what was being typed before that. */
  #position = 0;
  #typed = "";

  /** `enter` says whether the text was whole. */
  constructor(readonly box: HTMLTextAreaElement, readonly enter: (text: string) => Promise<boolean>) {
    box.oninput = () => this.#set(box.value);
    box.onkeydown = (event) => {
      // Enter also ends a syllable of Hangul.
      if (event.isComposing || event.shiftKey) return;
      const isOnFirstLine = !box.value.slice(0, box.selectionStart).includes("\n");
      const isOnLastLine = !box.value.slice(box.selectionEnd).includes("\n");
      if (event.key === "Enter") void this.#submit();
      else if (event.key === "ArrowUp" && isOnFirstLine) this.#browse(-1);
      else if (event.key === "ArrowDown" && isOnLastLine) this.#browse(1);
      else return;
      event.preventDefault();
    };
  }

  #set(text: string): void {
    if (this.box.value !== text) this.box.value = text;
    this.box.rows = Math.min(text.split("\n").length, 12);
  }

  #browse(step: number): void {
    if (this.#position === this.#earlier.length) this.#typed = this.box.value;
    this.#position = Math.max(0, Math.min(this.#position + step, this.#earlier.length));
    this.#set(this.#earlier[this.#position] ?? this.#typed);
  }

  /** What is typed while it waits for the reply is kept. */
  async #submit(): Promise<void> {
    const text = this.box.value;
    this.#set("");
    if (!(await this.enter(text))) this.#set(`${text}\n${this.box.value}`);
    else if (text.trim()) this.#earlier.push(text);
    this.#position = this.#earlier.length;
  }
}
