import { randomUUID } from "node:crypto";
import { open, unlink, type FileHandle } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";

/** Text that waits on disk to be printed. Its file has no name, so nothing is left however the process ends. */
export class Spool {
  private constructor(private readonly file: FileHandle) {}

  static async open(): Promise<Spool> {
    const path = join(tmpdir(), `adjutant-${randomUUID()}`);
    const file = await open(path, "wx+", 0o600);
    await unlink(path);
    return new Spool(file);
  }

  add(text: string): Promise<void> {
    return this.file.appendFile(text);
  }

  copyTo(stream: NodeJS.WritableStream): Promise<void> {
    return pipeline(this.file.createReadStream({ start: 0, encoding: "utf8" }), stream, { end: false });
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
