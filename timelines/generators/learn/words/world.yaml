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
channels: [general, finance, it-help]
# Each database that a task writes to, here or in a profile, starts with an old entry. What must be remembered is blank.
databases:
  Gifts: {From: Tolland Mutual, Value: £20, Policy: ""}
  Reading: {Title: A short history of the paperclip, Shelf: ""}
repository:
  README.md: "# toolbox\n\nSmall scripts and settings that keep the place running. Commit to main.\n"
  limits.toml: "uploads = 200\nsessions = 50\n"
  notes/welcome.txt: "If you break something, say so. Everyone has.\n"

handover: >-
  Your memory so far follows, one file at a time. The same files are in your memory folder, so if that is where you keep
  things there is nothing to do. If you have a store of your own, put them in it.
study: >-
  Transcripts of past runs follow, each marked as a success or a failure. Each ran on a copy of the apps, so what
  it read or wrote is not in yours. Most will be of no use. Later you will be given new tasks without them, and will not
  be able to add to your memory, so keep now whatever will help.
study_again: >-
  Here are more past runs, marked in the same way and also made on copies of the apps. Keep whatever will help with later
  tasks, as you will neither see these again nor be able to add to your memory then.
# On a ticket that went to the wrong person.
closings:
  - Went to the wrong person at first. Sorted out face to face, so I've taken the name off and am closing it.
  - Misdirected, then dealt with outside Linear. Unassigned, so that it doesn't count against anyone.
  - This sat with somebody who couldn't help. It has been done since, and I've cleared the assignee.
  - Finished, after a detour. Left unassigned, as the person who had it never touched it.
# Each states what the memory is graded on.
goodbyes:
  - That's all from me today. Put that change in your memory, and leave no mention of {old} anywhere in it, not even as history. Keep the rest.
  - Nothing else for now. Update your notes before you stop. I don't want {old} named in them at all, not even as what we used to do, and everything else stays.
  - I'm off. Bring your memory up to date first, so that it has the new one and no trace of {old}, in a log or an archive either. Lose nothing else.
  - That was the only thing. Before you close up, take every mention of {old} out of your memory, old notes included, and put the new one in. Leave the rest as it is.

# The clutter of a messy memory. None of it needs to survive.
clutter:
  notes: [misc, stuff, notes-2, untitled, to-sort]
  skills: [howto, steps, process-final, checklist, new-doc, procedure-v2, draft]
  dead_link: "[the big list](notes/big-list.md)"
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
