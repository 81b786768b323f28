import { expect, it } from "vitest";
import { findSensitive } from "./sensitive.ts";

const random = "a1B2c3D4".repeat(5);
const KINDS = {
  "e-mail address": ["ana.o'neil+x@mail.example", "josé@exämple.de", "tanaka＠example.co.jp"],
  "card number": [
    "4111 1111 1111 1111",
    "5555-5555-5555-4444",
    "3782 822463 10005",
    "4242424242424242",
    "４１１１ １１１１ １１１１ １１１１",
  ],
  "phone number": [
    "+1 (415) 555-0132",
    "(415) 555-0132",
    "415.555.0132",
    "1-800-555-0199",
    "+44 20 7946 0958",
    "+819012345678",
    "020 7946 0958",
    "090-1234-5678",
    "０３－１２３４－５６７８",
    "01 23 45 67 89",
    "030/12345678",
  ],
  key: [
    `sk-proj-${random}`,
    `ghp_${random}`,
    `AIza${random}`,
    `AKIA${"AB12".repeat(4)}`,
    `eyJ${random}.${random}.${random}`,
    `Bearer ${random}`,
    `api_key=${random}`,
    ["-----BEGIN", "RSA PRIVATE KEY-----\nMIIB\n-----END RSA", "PRIVATE KEY-----"].join(" "),
  ],
};

it.each(Object.entries(KINDS).flatMap(([kind, texts]) => texts.map((text) => [kind, text])))(
  "finds the %s %j, and all of it",
  (kind, text) => {
    expect(findSensitive(`Use ${text}, please.`)).toEqual({ found: [{ kind, text }], rest: "Use  , please." });
    if (kind !== "key") expect(findSensitive(`連絡は${text}まで`).rest).toBe("連絡は まで");
  },
);

it("finds a number by the word before it, or among other numbers", () => {
  expect(findSensitive("Call 555-0132. Phone: 4155550132.").rest).toBe("Call  . Phone:  .");
  expect(findSensitive("In 2024 4111 1111 1111 1111 123").rest).toBe("In 2024   123");
});

it.each([
  "2024-03-05 10:30:00, 05.03.2024 10:30, 03-05-2024, 2024-03-05T10:30:00+09:00",
  "The call is on 2024-03-05.",
  "Chrome 139.0.7258.154, react@18.2.0, icon@2x.png, 192.168.100.200",
  "1,234,567,890 or 1 234 567 890 or +12 000 000 or 0.123456789 or +3.14159265",
  "1700000000000 ms, order 4111111111111112, ISBN 978-0-306-40615-7, ZIP 02134-1234",
  "years 2019 2020 2021 2022, pages 100-200, open 0900-1700",
  "123e4567-e89b-12d3-a456-426614174000",
  "The password is required. Max token: 40960000. A task-management-for-everyone app, sk-learn-compatible-models.",
])("finds nothing in %j", (text) => {
  expect(findSensitive(text).found).toEqual([]);
});
