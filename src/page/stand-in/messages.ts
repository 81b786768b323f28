import type { Options } from "../built-in.ts";
import type { ChatMessage } from "../protocol.ts";

interface Part {
  type: string;
  value: unknown;
}

export interface Message {
  role: string;
  parts: Part[];
}

const ROLES = ["system", "user", "assistant"];

/** A rough count, since the stand-in has no tokenizer of Nano's. */
const CHARACTERS_PER_TOKEN = 4;

export function userMessage(text: unknown): Message {
  return { role: "user", parts: [{ type: "text", value: String(text) }] };
}

/** The Prompt API's input as messages. Throws what Chrome throws for ones that may not follow `earlier`. */
export function messagesOf(input: unknown, options: Options, earlier: Message[]): Message[] {
  if (!Array.isArray(input)) return [userMessage(input)];
  const expected = ((options.expectedInputs ?? []) as Part[]).map(({ type }) => type);
  return input.map(({ role, content }, index) => {
    if (!ROLES.includes(role)) throw new TypeError(`The provided value '${role}' is not a valid enum value of role.`);
    if (role === "system" && index + earlier.length > 0) {
      throw new TypeError("The 'system' role message must be the first message of a session.");
    }
    const parts: Part[] = Array.isArray(content) ? content : userMessage(content).parts;
    const undeclared = parts.find(({ type }) => type !== "text" && !expected.includes(type))?.type;
    if (undeclared) {
      const kind = undeclared === "image" ? "Image" : "Audio";
      const message = `${kind} not supported. Session is not initialized with ${undeclared} support.`;
      throw new DOMException(message, "NotSupportedError");
    }
    return { role, parts };
  });
}

function textIn({ parts }: Message): string {
  return parts.map(({ type, value }) => (type === "text" ? value : "")).join("");
}

export function tokensIn(messages: Message[]): number {
  return Math.ceil(messages.reduce((sum, message) => sum + textIn(message).length, 0) / CHARACTERS_PER_TOKEN);
}

async function base64Png(image: unknown): Promise<string> {
  const bytes = image instanceof ArrayBuffer || ArrayBuffer.isView(image);
  const bitmap = await createImageBitmap(bytes ? new Blob([image as BlobPart]) : (image as ImageBitmapSource));
  const canvas = Object.assign(document.createElement("canvas"), { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  return canvas.toDataURL().replace(/^.*?,/, "");
}

export async function chatMessage(message: Message): Promise<ChatMessage> {
  if (message.parts.some(({ type }) => type === "audio")) {
    throw new DOMException("Model capability is not available: the stand-in takes no audio.", "NotSupportedError");
  }
  const images = message.parts.filter(({ type }) => type === "image").map(({ value }) => base64Png(value));
  return { role: message.role, content: textIn(message), ...(images.length && { images: await Promise.all(images) }) };
}
