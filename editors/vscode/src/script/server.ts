// The client of `tilesim lsp`, which is started when a script first needs it.

import { type CancellationToken, EventEmitter, type Position, Range, type Uri, commands, window } from "vscode";
import {
  type DocumentSymbol,
  DocumentSymbolRequest,
  ExecuteCommandRequest,
  LanguageClient,
  type Location,
  RevealOutputChannelOn,
  type Range as WireRange,
  type TextDocumentPositionParams,
} from "vscode-languageclient/node";
import { say } from "../language";
import { programIfAny } from "../program";

export interface Place {
  uri: Uri;
  position: Position;
}

interface Results {
  "tilesim.test": { passed: boolean; text: string; message: string; location: Location | null };
  "tilesim.world": { text: string; html: string | null };
}

/** The commands of ours that run the server's, and show the result. */
const PRESENTERS: Partial<Record<string, string>> = { "tilesim.test": "tilesim.testAtCursor", "tilesim.world": "tilesim.worldAtCursor" };

export const SCHEMES = ["file", "untitled"];

const nothing = () => undefined;

export function rangeOf({ start, end }: WireRange): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

export class Server {
  private readonly output = window.createOutputChannel("tilesim language server", { log: true });
  private readonly starts = new EventEmitter<void>();
  readonly onDidStart = this.starts.event;
  private started?: Promise<LanguageClient | undefined>;

  /** Gives nothing if tilesim may not run, is missing, or did not start, which the client reports by itself. */
  start(): Promise<LanguageClient | undefined> {
    const program = this.started ? undefined : programIfAny();
    if (program) this.started = this.launch(program);
    return this.started ?? Promise.resolve(undefined);
  }

  async stop(): Promise<void> {
    // One that does not answer is killed, which is all that is wanted.
    const stopping = this.started?.then((client) => client?.dispose()).then(nothing, nothing);
    // No other may start meanwhile, since each client registers the server's commands.
    this.started = stopping;
    await stopping;
    if (this.started === stopping) this.started = undefined;
  }

  async testsOf(uri: Uri): Promise<{ name: string; range: Range }[]> {
    const client = await this.start();
    const textDocument = client && { uri: client.code2ProtocolConverter.asUri(uri) };
    const symbols = textDocument && ((await client.sendRequest(DocumentSymbolRequest.type, { textDocument })) as DocumentSymbol[] | null);
    return (symbols ?? []).filter(({ detail }) => detail === "test").map(({ name, range }) => ({ name, range: rangeOf(range) }));
  }

  /** An error's message is meant for the user. */
  async execute<C extends keyof Results>(command: C, { uri, position }: Place, token: CancellationToken): Promise<Results[C]> {
    const client = await this.start();
    if (!client?.isRunning()) throw new Error(say("tilesim's language server is not running. Try “tilesim: Restart the language server”."));
    const convert = client.code2ProtocolConverter;
    const place = { textDocument: { uri: convert.asUri(uri) }, position: convert.asPosition(position) };
    return (await client.sendRequest(ExecuteCommandRequest.type, { command, arguments: [place] }, token)) as Results[C];
  }

  private async launch(program: string): Promise<LanguageClient | undefined> {
    const client: LanguageClient = new LanguageClient(
      "tilesim",
      { command: program, args: ["lsp"] },
      {
        documentSelector: SCHEMES.map((scheme) => ({ language: "sim", scheme })),
        initializationOptions: { showsResults: true },
        outputChannel: this.output,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        middleware: {
          executeCommand: (command, inputs, next): unknown => {
            const presenter = PRESENTERS[command];
            if (!presenter) return next(command, inputs);
            const [{ textDocument, position }] = inputs as [TextDocumentPositionParams];
            const convert = client.protocol2CodeConverter;
            return commands.executeCommand(presenter, convert.asUri(textDocument.uri), convert.asPosition(position));
          },
        },
      },
    );
    try {
      await client.start();
    } catch {
      return undefined;
    }
    this.starts.fire();
    return client;
  }
}
