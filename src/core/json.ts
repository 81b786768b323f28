import { z } from "zod";

export type Json = string | number | boolean | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** A value that came out of `JSON.parse`, and so needs no second walk to prove that it is JSON. */
export const parsedJson = z.custom<Json>();
export const parsedJsonObject = z.record(z.string(), parsedJson);
