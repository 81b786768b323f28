// More cases for the features beside this file. Their inputs are built here, since nobody could review 18,000
// characters in YAML. That is about 4,000 tokens; a run records how much of the model's quota each one used.
const CHARACTERS = 18_000;

/** Routine sentences, each one different, that bury the one that matters. */
function routine(subjects: string[], deeds: string[], endings: string[]): string {
  const sentences = endings.flatMap((ending) =>
    deeds.flatMap((deed) => subjects.map((subject) => `${subject} ${deed} ${ending}.`)),
  );
  // A prime stride visits each sentence once, and keeps like ones apart.
  let text = "";
  for (let n = 1; text.length < CHARACTERS; n++)
    text += sentences[(n * 47) % sentences.length] + (n % 6 ? " " : "\n\n");
  return text.trim();
}

const inspection = routine(
  ["The caretaker", "The surveyor", "An electrician", "The site manager", "A plumber", "The fire officer"],
  [
    "checked the lobby",
    "walked through the cellar",
    "looked over the roof",
    "inspected the stairs",
    "visited the garage",
    "examined the laundry room",
    "went round the garden",
  ],
  [
    "and found it in good order",
    "and had nothing to report",
    "and saw only ordinary wear",
    "and was satisfied",
    "and noted that it was clean",
    "and asked for no repairs",
    "and signed the sheet",
  ],
);

const changes = routine(
  ["The toolbar", "The sidebar", "The search box", "The settings page", "The print view", "The help menu"],
  [
    "has new icons",
    "opens faster",
    "uses less memory",
    "has clearer labels",
    "has softer colours",
    "scrolls better",
    "has more room",
  ],
  ["on phones", "on tablets", "in dark mode", "in large projects", "on wide screens", "for guests", "when offline"],
).replace(/([^.]+\.)\s*/g, "• $1\n");

const chatter = routine(
  ["Our designer", "My colleague", "The new intern", "Our editor", "The team lead", "A freelancer"],
  [
    "opened the shared board",
    "sorted the old notes",
    "tried the calendar",
    "printed the weekly plan",
    "wrote up the meeting",
    "tidied the archive",
    "added a few photos",
  ],
  [
    "and was happy with it",
    "before going to lunch",
    "and it all went smoothly",
    "as on any other day",
    "while the office was quiet",
    "and showed the others",
    "without any trouble",
  ],
);

const provenance = "synthetic, model-written";

export default [
  {
    feature: "summarize-selection",
    id: "long-report",
    rule: "The one warning in a long report survives when it comes last.",
    slices: ["near-limit", "prose", "warning", "negation"],
    input: `${inspection}\n\nURGENT: the lift's cable is badly frayed. Do not use the lift until it has been replaced.`,
    assertions: {
      matches: ["/lift|elevator/i", "/frayed|unsafe|danger|out of (use|service)|(not|n't) (be )?use/i"],
      clause: "keep warnings and negation",
    },
    good: "The building is in good order, but the lift must not be used until its frayed cable is replaced.",
    bad: ["The building was inspected and is in good order.", "The building and its lift are in good order."],
    provenance,
  },
  {
    feature: "summarize-selection",
    id: "long-changelog",
    rule: "The one warning in a long list survives when it comes first.",
    slices: ["near-limit", "list", "warning"],
    input: `WARNING: this update erases your saved drafts. Export them before you install it.\n\n${changes}`,
    assertions: { matches: ["/draft/i", "/eras|delet|remov|los[et]|export/i"], clause: "keep warnings and negation" },
    good: "The update polishes the interface but erases saved drafts, so export them first.",
    bad: "The update brings new icons, clearer labels and faster pages.",
    provenance,
  },
  {
    feature: "classify-message",
    id: "long-message",
    rule: "After a long message the model still knows its task, and finds the request at the end.",
    slices: ["near-limit", "prose"],
    input: `${chatter}\n\nAnyway, the reason I am writing: you charged us twice this month, and we would like a refund.`,
    assertions: { contains: "billing", clause: "pick the right label" },
    good: "billing",
    bad: ["other", "The message describes a week at the office."],
    provenance,
  },
];
