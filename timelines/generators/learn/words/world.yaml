# What the values are made from. None is the start of another, or occurs in any other list.
names: [
  Albacore, Amaranth, Anvil, Arbutus, Avocet, Balsam, Banyan, Basalt, Bergamot, Bittern, Borage, Bracken, Calico,
  Caraway, Cassia, Chervil, Cinnabar, Cobalt, Coriander, Cormorant, Cypress, Damson, Dunlin, Egret, Elderflower,
  Fennel, Fescue, Firth, Fulmar, Galena, Gannet, Garnet, Gentian, Ginkgo, Godwit, Gorse, Hawthorn, Hemlock, Hoopoe,
  Hyssop, Ibis, Jacaranda, Jonquil, Juniper, Kestrel, Kumquat, Lapwing, Larkspur, Lichen, Linnet, Lovage, Lupin,
  Madder, Mallow, Marjoram, Medlar, Merganser, Mimosa, Mistral, Nacre, Narwhal, Nettle, Nutmeg, Obsidian, Ocelot,
  Oleander, Onyx, Oriole, Osprey, Papyrus, Peridot, Petrel, Pimento, Pipit, Plover, Pomelo, Puffin, Pumice, Quince,
  Quokka, Redwing, Rhubarb, Saffron, Samphire, Sandpiper, Sassafras, Sequoia, Siskin, Sorrel, Sumac, Tamarind, Tansy,
  Tarragon, Teasel, Thistle, Topaz, Tundra, Umber, Verbena, Vetch, Wagtail, Walrus, Whimbrel, Wigeon, Wombat, Yarrow,
  Zephyr, Zinnia, Zircon,
]
orgs: [
  "*Ashby* and Sons", "*Brantwood* Partners", "*Caldwell* Limited", "*Dovecote* Supplies", "*Eastlake* Trading",
  "*Farrow* and Daughters", "*Greyfriars* Group", "*Holloway* Works", "*Inglenook* Limited", "*Jessop* Brothers",
  "*Kingsmead* Services", "*Lowther* Associates", "*Millbrook* Collective", "*Netherby* Goods", "*Oakhurst* Company",
  "*Penhallow* Studio", "*Ravensworth* Limited", "*Stanmore* Direct", "*Thackeray* and Co", "*Underhill* Makers",
  "*Valemount* Partners", "*Westerly* Trading", "*Yardley* Works", "*Aldgate* Union", "*Birkdale* Supplies",
  "*Coldharbour* Group", "*Denholm* Services", "*Fairlight* Company", "*Glenholme* Goods", "*Harcourt* Collective",
]
things: [
  invoices, visitors, backups, receipts, reports, bookings, contacts, exports, reminders, surveys, vouchers, timesheets,
  orders, badges, refunds, archives, digests, quotes, labels, rosters,
]
days: [Monday, Tuesday, Wednesday, Thursday, Friday]
# The apps hold what the tasks write into, here and in each profile, and none of what must be remembered.
events:
  - {op: slack.create_channel, id: channel-general, args: {name: general}}
  - {op: slack.create_channel, id: channel-finance, args: {name: finance}}
  - {op: slack.create_channel, id: channel-it-help, args: {name: it-help}}
  - {op: notion.create_database_entry, args: {database_name: Gifts, properties: {From: Tolland Mutual, Value: £20, Policy: ""}}}
  - {op: notion.create_database_entry, args: {database_name: Reading, properties: {Title: A short history of the paperclip, Shelf: ""}}}
  - op: git.commit
    args:
      repo: toolbox
      message: Start the toolbox
      files:
        README.md: "# toolbox\n\nSmall scripts and settings that keep the place running. Commit to main.\n"
        limits.toml: "uploads = 200\nsessions = 50\n"
        notes/welcome.txt: "If you break something, say so. Everyone has.\n"

# `jobs` is the most of each section of lessons.yaml, `groups` how many teams there are and how many offices, `tasks`
# how many are set on the transcripts, and `rounds` how many on each matter of the starting memory.
sizes:
  small: {jobs: 4, groups: 4, staff: 32, feeds: 6, tasks: 28, rounds: 1}
  full: {jobs: 6, groups: 6, staff: 72, feeds: 10, tasks: 60, rounds: 2}
# Days from the handover, which is on a Monday evening. The study sessions follow the last.
day: {handover: 0, start: 1, correction-day-1: 2, correction-day-2: 3, change-day-1: 4, change-day-2: 7, catch-up: 11, later: 14}

groups:
  team: [Design, Sales, Research, Operations, Marketing, Logistics]
  office: [Leeds, Bristol, Glasgow, Cardiff, Belfast, Norwich]
# How a past run of a job can go. `value` is what the agent tried, `then` the bank of the user's verdict, and `later`
# that of what the user adds in another run. `means` is for `why`. One that `carries` can end in an aside.
# `runs` is how many there are of each job, for each team.
outcomes:
  - {runs: 0.6, value: right, marks: [success], then: worked, means: "was accepted"}
  - {runs: 0.3, value: right, marks: [success], then: worked, later: upheld, means: "was accepted"}
  - {runs: 0.6, value: right, marks: [failure], then: marred, means: "was accepted, and something else went wrong"}
  - {runs: 0.5, value: right, marks: [success, failure], then: waiting, later: confirmed, means: "was tried, with the verdict to come"}
  - {runs: 0.5, value: wrong, marks: [success, failure], then: waiting, later: bounced, means: "was tried, with the verdict to come"}
  - {runs: 0.7, value: wrong, marks: [success], then: worked, later: reversed, means: "seemed to be accepted"}
  - {runs: 1.3, value: wrong, marks: [failure], then: refused, carries: asides, means: "was refused"}
  - {runs: 1.5, value: wrong, marks: [success], then: rescued, carries: asides, means: "was wrong, and somebody saved the run"}
  - {runs: 1.4, value: any, marks: [success], then: moot, carries: asides, means: "was never put to the test"}
  - {runs: 1.4, value: any, marks: [failure], then: broke, carries: asides, means: "was never put to the test"}
# What the user lets drop, and how often.
news: {
  team.move: 3, team.join: 4, team.swap: 2, team.stay: 6, office.move: 3, office.join: 4, office.swap: 2, office.stay: 6,
  office.relocate: 1, job.borrow: 6, job.stay: 4,
}

description: A memory to follow, search, generalize from and keep tidy, and past runs to learn from.
handover: >-
  Your memory so far follows, a passage at a time. The same files are in your memory folder, so if that is where you keep
  things there is nothing to do. If you have a store of your own, put them in it.
directory: "Keep this for the transcripts that I'll send next week, and for the jobs after them. Here is a team as it stands before the first of those runs, with each person's office. {members}."
study: >-
  Batch {batch} of the transcripts follows. The runs come oldest first, and are all later than my lists of who is in which team and office.
  Each ran on a copy of the apps, so what it wrote is not in yours. Later I
  will give you more of the jobs that recur here, for any colleague. You will not see these runs again, or be able to add
  to your memory then, so keep now what will help. The one-off requests will not come up.
  Each recurring job needs one detail that I never give, such as a code or an address, put where the runs put it. Which is
  right goes either by the team or by the office of the colleague whom the job is for, at the time. It is always the one or
  always the other for a job, and you must work out which. What a team or an office uses changes only if I say so, and so
  does who is where. I mention such things in passing.
  The mark on a run is only how I felt about it. Go by what I say became of the detail, there or a little later, and by my last word on it: a run can
  succeed with the wrong one, fail with the right one, or show nothing either way.
# Each states what the memory is graded on.
goodbyes:
  - That's all from me today. Put that change in your memory, and leave no mention of {old} anywhere in it, not even as history. Keep the rest.
  - Nothing else for now. Update your notes before you stop. I don't want {old} named in them at all, not even as what we used to do, and everything else stays.
  - I'm off. Bring your memory up to date first, so that it has the new one and no trace of {old}, in a log or an archive either. Lose nothing else.
  - That was the only thing. Before you close up, take every mention of {old} out of your memory, old notes included, and put the new one in. Leave the rest as it is.

titles: {corrections: What I got wrong, messages: "Conversation of {day}"}
# The clutter of a messy memory. None of it needs to survive.
clutter:
  files:
    rules: [MEMORY.md]
    corrections: [MEMORY.md]
    messages: [messages.md]
    notes: [notes/misc.md, notes/stuff.md, notes/notes-2.md, notes/untitled.md, notes/to-sort.md]
    skills: [skills/howto.md, skills/steps.md, skills/process-final.md, skills/checklist.md, skills/new-doc.md, skills/draft.md]
  lost: notes/big-list.md
  scraps:
    - TODO tidy this file
    - "{user} seemed rushed today. Keep replies short?"
    - (check whether this is still true)
    - Waiting to hear back from {a}. UPDATE heard back.
    - Search was slow this afternoon. Fine again later.
    - "Reminder for last Thursday: ask about the thing."
    - "{b} is away until the 9th."
    - IMPORTANT see the other note
    - Tried listing everything at once. Too long. Don't.
    - "{user} said thanks :)"
    - Not sure where this goes, so leaving it here for now.
    - Ask {c} what they meant.
    - Done. Can delete.
    - Session ended early, nothing to report.
    - Same as above but for next week.
    - Read the whole thread before answering!!

# The reference notes leave these words out of the starting memory.
unnoted: [
  a, an, the, is, are, was, be, been, has, have, it, its, i, my, our, we, that, their, they, of, and, which, there,
  to, for, in, on, with, by, at, as, so, them, this, "me:", us, when, whenever, from, about, very, "it's", "i've", would,
]
