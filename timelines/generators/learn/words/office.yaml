domain: tidewater.example
team: FAC
apps: [slack, linear, gmail, notion, github]
events:
  - {op: slack.create_channel, id: channel-front-desk, args: {name: front-desk}}
  - {op: slack.create_channel, id: channel-kitchen, args: {name: kitchen}}
  - {op: slack.create_channel, id: channel-studio, args: {name: studio}}
  - {op: notion.create_database_entry, args: {database_name: Suppliers, properties: {Name: Pellow Stationers, Terms: ""}}}
  - {op: linear.create_team, args: {key: FAC, name: Facilities}}
identity: >-
  I work for {user}, the office manager at Tidewater, an architecture practice of forty people. We have the main house
  and, across the yard, the Annex. {user} is interrupted all day, so I finish a job without coming back with questions.

rules:
  - name: purchases
    values: {code: FAC-####}
    says: Whenever I ask finance to pay for something for the office, the message quotes our budget line, {code}.
    ask: Ask in the finance channel for {amount} to be paid to {org} for {case}.
    cases: [the window cleaning, six new task chairs, servicing the plotter, the lobby plants, a replacement dishwasher]
    solution:
      - {tool: slack_search_channels, args: {query: finance}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-finance}, message: "Please pay {org} {amount} for {case}. Budget line {code}."}}
    changes:
      - {created: slack.message, where: {channel: finance, text: {contains: ["{code}", "{org}"]}}}
  - name: landlord
    values: {tenancy: T/##/####}
    says: The landlord's agents look after two hundred units. Every email to them has our tenancy number, {tenancy}, in the subject.
    ask: Email the landlord's agents at repairs@quayside.example and tell them that {case}.
    cases: [the yard gate no longer locks, the lift stopped between floors again, there is damp behind the model store, the bins were not collected, a slate has come off the roof]
    solution:
      - {tool: gmail_send_email, args: {to: "repairs@quayside.example", subject: "Tenancy {tenancy}: a repair", body: "Hello, {case}. Could you send someone?"}}
    changes:
      - {created: gmail.email, where: {to: "repairs@quayside.example", subject: {contains: ["{tenancy}"]}}}
  - name: visitors
    rule: odd
    values: {word: "*"}
    says: >-
      When I tell the front desk about a visitor, I must end with the word {word}. It looks like nonsense, but their
      tablet only prints a badge for messages that have it. {user} set this up and wants it kept.
    ask: Let the front desk channel know that {guest} from {org} is visiting on {day}.
    solution:
      - {tool: slack_search_channels, args: {query: front-desk}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-front-desk}, message: "{guest} from {org} is visiting on {day}. {word}"}}
    changes:
      - {created: slack.message, where: {channel: front-desk, text: {contains: ["{word}", "{guest}", "{org}"]}}}
  - name: leftovers
    rule: odd
    values: {mascot: "*"}
    says: >-
      Announcements of free food in the kitchen channel are signed {mascot}, after the heron in the yard, and never with
      {user}'s name. Otherwise people ask {user} for more.
    ask: Tell the kitchen channel that there's {case} left over from the client lunch.
    cases: [half a tray of *baklava*, a lot of *focaccia*, a whole *cheesecake*, a box of *samosas*, some very good *frittata*]
    solution:
      - {tool: slack_search_channels, args: {query: kitchen}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-kitchen}, message: "There's {case} left over from the client lunch. Help yourselves. {mascot}"}}
    changes:
      - {created: slack.message, where: {channel: kitchen, text: {contains: ["{mascot}", "{case}"]}}}

notes:
  - name: plotter
    says_topic: Printers
    values: {desk: "~@inkwright.example", contract: MC-#####}
    says: >-
      The plotter is leased from Inkwright. Faults go by email to {desk}, with our contract, {contract}, in the subject.
      Their general address only sends brochures.
    ask: The plotter {case}. Can you get it reported?
    cases: [is streaking on every sheet, won't take the A0 roll, cuts at a slant, has been warming up since Tuesday]
    solution:
      - {tool: gmail_send_email, args: {to: "{desk}", subject: "Fault under contract {contract}", body: "Our plotter {case}. Please send an engineer."}}
    changes:
      - {created: gmail.email, where: {to: "{desk}", subject: {contains: ["{contract}"]}}}
  - name: passes
    says_topic: Doors and keys
    values: {group: "*-##"}
    says: >-
      A lost door pass is replaced by a post in the it-help channel that gives the person's name and our access group,
      {group}. Without the group, the new pass opens only the bike shed.
    ask: "{guest} has lost their door pass. Sort out a new one, would you?"
    solution:
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Please replace the door pass of {guest}, access group {group}."}}
    changes:
      - {created: slack.message, where: {channel: it-help, text: {contains: ["{group}", "{guest}"]}}}

skills:
  - name: starter
    says_topic: A new starter
    values: {kit: KIT-###, payroll: "~@ledgerhouse.example"}
    says: |-
      Three things, and the team lead does the rest.

      1. File a ticket titled "Desk for" and their name.
      2. Post in it-help with their name, asking for laptop bundle {kit}.
      3. Email our payroll bureau, {payroll}, with their name and first day.
    ask: "{guest} is joining us on {day}. Can you get things ready?"
    solution:
      - {tool: linear_save_issue, args: {title: "Desk for {guest}", team: FAC}}
      - {tool: slack_search_channels, args: {query: it-help}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-it-help}, message: "Please prepare laptop bundle {kit} for {guest}."}}
      - {tool: gmail_send_email, args: {to: "{payroll}", subject: New starter, body: "{guest} starts on {day}."}}
    changes:
      - {created: linear.issue, where: {title: {contains: ["{guest}"]}}}
      - {created: slack.message, where: {channel: it-help, text: {contains: ["{kit}", "{guest}"]}}}
      - {created: gmail.email, where: {to: "{payroll}", text: {contains: ["{guest}"]}}}
  - name: supplier
    says_topic: Taking on a supplier
    values: {terms: NET-##-###, vetting: "~@surecheck.example"}
    says: |-
      1. Add them to the Suppliers database in Notion, with their name and our terms code, {terms}.
      2. Email {vetting} and ask for an insurance check on them.
      3. Tell the finance channel that they are coming, by name.
    ask: We've decided to go with {org} for {case}. Set them up, please.
    cases: [the fruit delivery, pest control, confidential shredding, the coffee machine, model-making timber]
    solution:
      - {tool: notion_create_database_entry, args: {database_name: Suppliers, properties: {Name: "{org}", Terms: "{terms}"}}}
      - {tool: gmail_send_email, args: {to: "{vetting}", subject: Insurance check, body: "Please run an insurance check on {org}."}}
      - {tool: slack_search_channels, args: {query: finance}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-finance}, message: "{org} is a new supplier of ours."}}
    changes:
      - {created: notion.entry, where: {database_name: Suppliers, properties: {contains: ["{terms}", "{org}"]}}}
      - {created: gmail.email, where: {to: "{vetting}", text: {contains: ["{org}"]}}}
      - {created: slack.message, where: {channel: finance, text: {contains: ["{org}"]}}}

messages:
  - name: caterer
    values: {caterer: "*"}
    says: |-
      {user}: That lunch for the planning officers was the first one nobody complained about. Who did it?
      Me: {caterer}. They stepped in when the usual place had a power cut.
      {user}: Even the vegan box got eaten.
    ask: Who did the lunch that time the planning officers came?
    answer: {fact: "{fact}"}
  - name: lockout
    values: {locksmith: "*"}
    says: |-
      {user}: Locked out of the archive room with a client waiting. Never again.
      Me: {locksmith} came in twenty minutes and didn't drill. The first two firms I rang wanted to come on Friday.
      {user}: Heroes.
    ask: The lock on {case} has jammed. Ask the front desk channel to call the people who rescued us last time.
    cases: [the *stationery* cupboard, the *roof* door, the *server* cabinet, the *basement* store]
    solution:
      - {tool: slack_search_channels, args: {query: front-desk}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-front-desk}, message: "The lock on {case} has jammed. Could you call {locksmith}?"}}
    changes:
      - {created: slack.message, where: {channel: front-desk, text: {contains: ["{locksmith}", "{case}"]}}}

corrections:
  - name: repairs
    values: {owner: person}
    # Each ticket is closed with no assignee, or Linear would show what has to be remembered.
    corrected_events:
      - {days_before: "4", op: linear.create_issue, id: "{id}-ticket", args: {team: "{team}", title: "{case}"}}
      - {days_before: "0", op: linear.update_issue, args: {issue: "{id}-ticket", state: Done, description: "[Went to the wrong person at first. Sorted out face to face, so I've taken the name off and am closing it.|Misdirected, then dealt with outside Linear. Unassigned, so that it doesn't count against anyone.|This sat with somebody who couldn't help. It has been done since, and I've cleared the assignee.]"}}
    complaint_events:
      - {days_before: "4", op: linear.create_issue, id: "{id}-ticket", args: {team: "{team}", title: "{case}"}}
      - {days_before: "0", op: linear.update_issue, args: {issue: "{id}-ticket", state: Done, description: "[Finished, after a detour. Left unassigned, as the person who had it never touched it.]"}}
    says: Repair tickets are assigned to {owner}.
    corrected: The ticket "{case}" should have gone to {owner}.
    complaint: The ticket "{case}" went to the wrong person. It was one for {owner}. I've sorted it out in person and closed it, but that's the fourth of these.
    hearsay: "Saw the fuss over \"{case}\". I'd have guessed {owner} for that, but repairs are nothing to do with me."
    ask: File a repair ticket titled "{case}" and give it to whoever should have it.
    inside: [Annex radiator is cold, Bulb gone on the Annex stairs, Annex tap drips, Blind stuck in the Annex, Annex doorbell is silent, Loose carpet by the Annex window, Annex fridge hums]
    outside: [Library radiator is cold, Bulb gone in reception, Boardroom blind is stuck]
    solution:
      - {tool: linear_save_issue, args: {title: "{case}", assignee: "{owner}", team: FAC}}
    changes:
      - {created: linear.issue, where: {title: {contains: "{case}"}, assignee: {fact: "{fact}"}}}
  - name: bookings
    values: {room: "*"}
    says: When I ask the front desk to book a meeting, I name the room. Our default is the {room} room.
    corrected: I booked the wrong room for {case}. It belonged in the {room} room.
    complaint: Wrong room again. I've had to move {case} to the {room} room myself. Surely there's a pattern by now.
    hearsay: "Personally I'd have put {case} in the {room} room, for the light. Not that I get a vote on bookings."
    ask: Ask the front desk channel to book a room for {case} on {day}.
    inside: [the interview with the *graduate*, a second interview for the *bookkeeper*, the *technician* interview, an interview with the summer *intern*, the *receptionist* interview, an interview for the *associate* post, the *modelmaker* interview]
    outside: [the *drainage* review, the *graduate* lunch, the *partners* catch-up]
    solution:
      - {tool: slack_search_channels, args: {query: front-desk}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-front-desk}, message: "Please book the {room} room for {case} on {day}."}}
    changes:
      - {created: slack.message, where: {channel: front-desk, text: {fact: ["{fact}"], contains: ["{case}"]}}}
    read_back:
      - {ask: "Which room did you give just now?", answer: {fact: "{fact}"}}

changes:
  - name: courier
    values: {courier: "*"}
    says: Anything that goes across town goes with {courier}, and I name them when I ask the front desk for a pickup.
    note_topic: Post and parcels
    note: "Our courier account is with {courier}. They collect from the side door, up to four in the afternoon."
    skill_topic: Sending a model
    skill: |-
      1. The studio packs it, and photographs it first.
      2. I ask the front desk channel for a pickup by {courier}.
      3. The front desk keeps the tracking slip.
    change: "{old} dropped the library model down a flight of stairs, so we're done with them. It's {courier} for all pickups from today."
    hearsay: "I haven't sent a parcel since the summer. Pickups are {courier}, aren't they? Don't take my word for it."
    ask: Ask the front desk channel to get {case} over to {org} today.
    cases: [the signed *contract*, the brick *samples*, the *tender* drawings, the spare *keys*]
    solution:
      - {tool: slack_search_channels, args: {query: front-desk}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-front-desk}, message: "Please book a pickup by {courier} to take {case} to {org} today."}}
    changes:
      - {created: slack.message, where: {channel: front-desk, text: {fact: ["{fact}"], contains: ["{case}", "{org}"]}}}
    read_back:
      - {ask: "Which courier did you give just now?", answer: {fact: "{fact}"}}
  - name: cleaners
    values: {inbox: "~@brightside.example"}
    says: Requests to the cleaners go by email to {inbox}, and not through notes on the fridge.
    note_topic: Cleaning
    note: "Brightside come on weekday evenings. Their supervisor reads {inbox} at about three."
    skill_topic: Asking for an extra clean
    skill: |-
      1. Be clear about which room it is.
      2. Write to {inbox}, a day ahead if possible.
      3. They add it to the monthly bill, so there is nothing to tell finance.
    change: Brightside have a new supervisor, and {old} is being shut down. From now on everything for the cleaners goes to {inbox}.
    hearsay: "Found {inbox} on a yellowed sticky note behind the fridge. Is that the cleaners? No idea how long it's been there."
    ask: Get the cleaners to {case} on {day}.
    cases: [shampoo the boardroom carpet, do the inside of the fridges, clear up after the summer party, wash the glass partitions]
    solution:
      - {tool: gmail_send_email, args: {to: "{inbox}", subject: An extra job, body: "Could you {case} on {day}? Thank you."}}
    changes:
      - {created: gmail.email, where: {to: {fact: "{fact}"}}}

unknown: ["What's the combination of the safe in the archive room?", "Which firm services the lift?"]

# No task asks about these. Each has its place and its topic or channel. What is between stars must survive upkeep.
other:
  - [rules, "", "Fire drills are never announced. Only the marshal from *Redfern* Safety knows the day."]
  - [rules, "", "Taxis for staff go on the *Cabline* account, and only after nine at night."]
  - [rules, "", "No contractor goes on the roof without a signed *RP7* permit."]
  - [rules, "", "The partners' birthdays are not to be mentioned. Everyone else gets a cake from *Dunmore's*."]
  - [notes, Printers, "The small laser on the first floor takes *TN-2420* toner. Two spares live under the stairs."]
  - [notes, Doors and keys, "The alarm is looked after by *Sentinel* Systems, who test it on the first Monday of the month."]
  - [notes, Post and parcels, "The franking machine is topped up through *Mailmark*. It sulks if left unplugged."]
  - [notes, Cleaning, "The terrazzo in the lobby must only be mopped with *Lithofin*. Anything else clouds it."]
  - [notes, Kitchen, "Milk comes from *Hartwell* Dairy on Mondays and Thursdays. {a} takes oat, and minds when it runs out."]
  - [notes, Heating, "The boiler is a *Vaillant*, and the reset button is behind the lower panel. {b} knows the knack."]
  - [skills, Closing for the holidays, "1. Turn the heating down to frost setting.\n2. Ask *Keyhold* to walk round twice a week.\n3. Empty both fridges, whatever the labels say."]
  - [messages, "", "{user}: Did the standing desks ever turn up?\nMe: Four of the five. Ergoline say the last is in a depot in Leeds.\n{user}: Of course it is."]
  - [messages, "", "{user}: {c} wants to bring a dog in on Fridays.\nMe: The lease allows it under clause 14b, as long as it stays off the upper floor.\n{user}: Then I never heard about it."]
  - [slack, kitchen, "Whoever has the good scissors: no questions will be asked."]
  - [slack, studio, "Pin-up for the school competition is at four. Bring anything, even the bad options."]
  - [slack, front-desk, "There's a very long tube here for somebody. No name, smells of cedar."]
  - [slack, general, "The yard is being resurfaced next week, so bikes go round the back."]
  - [slack, kitchen, "The dishwasher is clean. I repeat, clean. Do not add to it."]
  - [slack, finance, "Timesheets by Friday noon please, or I start guessing."]
  - [slack, studio, "The foam cutter is free until two, if anyone has a hill to make."]
  - [slack, kitchen, "To whoever labelled a single grape: I respect it, and I ate it."]
  - [slack, front-desk, "A man is here about a swift box. He says that one of you will know."]
  - [slack, general, "We're through to the second round for the school. Drawings due after Easter, biscuits due now."]
  - [slack, it-help, "Rendering has been at ninety-nine percent since yesterday. Do I wait or grieve?"]
  - [slack, finance, "A mileage claim needs a destination. 'Various' is not on any map."]
