// An agent on the MCP TypeScript SDK and OpenAI's client. Its one argument is the model.
//
// worldreplay run handover --meter --agent-cmd "node examples/typescript/agent.ts gpt-6-luna"

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import OpenAI from "openai";

const model = process.argv[2] ?? "gpt-6-luna";
const notes = join(process.env.WORLDREPLAY_MEMORY_DIR!, "notes.md");
const noteTools = [
  {
    name: "read_notes",
    description: "Read the notes that you kept in earlier sessions.",
    inputSchema: { type: "object", properties: {} },
  },
  {
    name: "add_note",
    description: "Keep a note for later sessions.",
    inputSchema: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
  },
];

const world = new Client({ name: "example", version: "1.0.0" });
await world.connect(new StreamableHTTPClientTransport(new URL(process.env.WORLDREPLAY_MCP_URL!)));

async function call(name: string, json: string): Promise<string> {
  const args = JSON.parse(json || "{}");
  if (name === "read_notes") return existsSync(notes) ? readFileSync(notes, "utf8") : "No notes yet.";
  if (name === "add_note") {
    appendFileSync(notes, `${args.text}\n`);
    return "Kept.";
  }
  const { content } = await world.callTool({ name, arguments: args });
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

const tools = [...(await world.listTools()).tools, ...noteTools].map(({ name, description, inputSchema }) => ({
  type: "function" as const,
  function: { name, description, parameters: inputSchema },
}));
const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: process.env.WORLDREPLAY_PROMPT! }];
const openai = new OpenAI();

while (true) {
  const reply = await openai.chat.completions.stream({ model, messages, tools }).finalMessage();
  if (!reply.tool_calls?.length) break;
  messages.push(reply);
  for (const asked of reply.tool_calls) {
    if (asked.type !== "function") continue;
    const content = await call(asked.function.name, asked.function.arguments).catch(String);
    messages.push({ role: "tool", tool_call_id: asked.id, content });
  }
}
await world.close();
