import { type Access, type Database, openDatabase, StoreError } from "../../server/store/database.ts";
import { Failure } from "./exit.ts";

/** Opens a server's store for as long as `work` takes. */
export async function withStore<Answer>(
  data: string,
  access: Access,
  work: (database: Database) => Promise<Answer>,
): Promise<Answer> {
  let database: Database | undefined;
  try {
    database = await openDatabase(data, access);
    return await work(database);
  } catch (error) {
    throw error instanceof StoreError ? new Failure(error.message, error.hint) : error;
  } finally {
    await database?.close();
  }
}
