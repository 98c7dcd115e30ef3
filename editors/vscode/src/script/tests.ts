// Runs the tests of scripts, for the Testing view and for the cursor.

import { Location, type TestItem, TestMessage, type TestRun, TestRunProfileKind, TestRunRequest, Uri, tests, window } from "vscode";
import { messageOf, plain } from "../text";
import { Discovery, childrenOf } from "./discovery";
import { type Place, type Server, rangeOf } from "./server";
import { say } from "../language";

export class Tests {
  private readonly controller = tests.createTestController("tilesim", "tilesim");
  private readonly profile = this.controller.createRunProfile("Run", TestRunProfileKind.Run, (request) => this.run(request).then(), true);
  private readonly discovery: Discovery;

  constructor(private readonly server: Server) {
    this.discovery = new Discovery(this.controller, server);
  }

  async runAt({ uri, position }: Place): Promise<void> {
    const items = await this.discovery.read(uri);
    // The cursor may be in the indentation, or after the closing brace.
    const item =
      items.find(({ range }) => range?.contains(position)) ??
      items.find(({ range }) => range && range.start.line <= position.line && position.line <= range.end.line);
    if (!item) {
      void window.showInformationMessage(say("The cursor is not in a test."));
      return;
    }
    const [told] = await this.run(new TestRunRequest([item], [], this.profile));
    if (told) void window.showInformationMessage(plain(told));
  }

  dispose(): void {
    this.discovery.dispose();
    this.controller.dispose();
  }

  /** Gives a sentence for each test that ran. */
  private async run(request: TestRunRequest): Promise<string[]> {
    const run = this.controller.createTestRun(request);
    const told: string[] = [];
    try {
      const asked = (request.include ?? childrenOf(this.controller.items)).flatMap((item) => (item.parent ? item : childrenOf(item.children)));
      const items = asked.filter((item) => !request.exclude?.some((excluded) => excluded === item || excluded === item.parent));
      for (const item of items) run.enqueued(item);
      for (const item of items) {
        if (run.token.isCancellationRequested) break;
        told.push(...(await this.runOne(item, run)));
      }
    } finally {
      run.end();
    }
    return told;
  }

  private async runOne(item: TestItem, run: TestRun): Promise<string[]> {
    // The server takes a position, which any edit since the list was made may have moved.
    const { uri, range } = (item.uri && (await this.discovery.read(item.uri)).find(({ id }) => id === item.id)) ?? {};
    if (!uri || !range) return [];
    run.started(item);
    const began = performance.now();
    try {
      const { passed, text, message, location } = await this.server.execute("tilesim.test", { uri, position: range.start }, run.token);
      const milliseconds = performance.now() - began;
      // The output goes to a terminal.
      run.appendOutput(`${item.label}:\n${text.trimEnd()}\n\n`.replace(/\r?\n/g, "\r\n"), undefined, item);
      if (passed) {
        run.passed(item, milliseconds);
        return [say("“{0}” passes.", item.label)];
      }
      const place = location ? new Location(Uri.parse(location.uri), rangeOf(location.range)) : new Location(uri, range.start);
      run.failed(item, Object.assign(new TestMessage(`${message}\n\n${text}`), { location: place }), milliseconds);
      return [say("“{0}” fails: {1}", item.label, message)];
    } catch (error) {
      if (run.token.isCancellationRequested) return [];
      run.errored(item, Object.assign(new TestMessage(messageOf(error)), { location: new Location(uri, range.start) }));
      return [say("“{0}” could not be run: {1}", item.label, messageOf(error))];
    }
  }
}
