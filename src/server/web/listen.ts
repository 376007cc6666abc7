import { once } from "node:events";
import type { Server } from "node:http";

/** Takes the first of the ports that is free. Throws the system's error. */
export async function listen(http: Server, host: string, ports: readonly number[]): Promise<void> {
  for (const port of ports) {
    try {
      await once(http.listen(port, host), "listening");
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE" || port === ports.at(-1)) throw error;
    }
  }
}
