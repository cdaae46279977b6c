domain: fieldnote.example
team: HOME
apps: [slack, linear, gmail, notion, github, whatsapp]
events:
  - {op: slack.create_channel, id: channel-travel, args: {name: travel}}
  - {op: slack.create_channel, id: channel-diary, args: {name: diary}}
  - {op: notion.create_database_entry, args: {database_name: Talks, properties: {Host: Pellow Institute, Job: ""}}}
  - {op: whatsapp.add_contact, args: {name: Dad}}
  - {op: whatsapp.add_contact, args: {name: Nanny}}
  - {op: whatsapp.add_contact, args: {name: Dog walker}}
  - {op: linear.create_team, args: {key: HOME, name: Errands}}
identity: >-
  I am the personal assistant of {user}, who runs Fieldnote, a small research firm, and has two children, a dog and a
  father who lives alone. I handle home as well as work, and keep the two apart.

rules:
  - name: flights
    values: {member: SK-#######}
    says: Whenever I ask the travel channel for a flight, I give {user}'s frequent flyer number, {member}, in the same message.
    ask: Ask the travel channel to book me a flight to {case} on {day}.
    cases: ["*Oslo*", "*Madrid*", "*Helsinki*", "*Geneva*", "*Dublin*"]
    solution:
      - {tool: slack_search_channels, args: {query: travel}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-travel}, message: "Please book {user} a flight to {case} on {day}. Frequent flyer {member}."}}
    changes:
      - {created: slack.message, where: {channel: travel, text: {contains: ["{member}", "{case}"]}}}
  - name: school
    values: {family: FAM-####}
    says: The school office files by family, so every email to them has {family} in the subject.
    ask: Email the school office at office@hillcrest.example to say that {case}.
    cases: [both children will be late on Monday, we've lost another jumper, the trip money is on its way, the little one has the dentist at two]
    solution:
      - {tool: gmail_send_email, args: {to: "office@hillcrest.example", subject: "A note from family {family}", body: "Hello, just to say that {case}."}}
    changes:
      - {created: gmail.email, where: {to: "office@hillcrest.example", subject: {contains: ["{family}"]}}}
  - name: safe-word
    rule: odd
    values: {word: "*"}
    says: >-
      Every WhatsApp to Dad has to include the word {word}. He was scammed last year, and now ignores any message
      without it. It is strange, and it is not to be dropped.
    ask: WhatsApp Dad that {case}.
    cases: [the *plumber* is coming at ten, I'll bring *soup* tonight, his *prescription* is ready, the *cricket* is on at two]
    solution:
      - {tool: whatsapp_send_message, args: {to: Dad, message: "{word}. Just to say that {case}."}}
    changes:
      - {created: whatsapp.message, where: {to: Dad, message: {contains: ["{word}", "{case}"]}}}
  - name: cover-name
    rule: odd
    values: {cover: "*"}
    says: >-
      When I ask the diary channel to block time for anything medical, I call it Project {cover} and say no more.
      No such project exists. {user} chose the name, and it is nobody else's business.
    ask: Ask the diary channel to block {day} morning. I've got {case}.
    cases: [the *physio*, a *blood* test, the *dentist*, an *eye* appointment]
    solution:
      - {tool: slack_search_channels, args: {query: diary}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-diary}, message: "Please block {day} morning for Project {cover}."}}
    changes:
      - {created: slack.message, where: {channel: diary, text: {contains: ["{cover}"], lacks: ["{case}"]}}}

notes:
  - name: vet
    says_topic: The dog
    values: {desk: "~@pawsons.example", patient: K-#####}
    says: >-
      The vet takes bookings by email at {desk}. The subject needs the dog's patient number, {patient}, as they have
      three other dogs called Biscuit.
    ask: Biscuit {case}. Can you get him seen?
    cases: [is limping again, has eaten most of a sock, won't stop scratching his ear, is due his jabs]
    solution:
      - {tool: gmail_send_email, args: {to: "{desk}", subject: "Appointment for {patient}", body: "Biscuit {case}. When could you see him?"}}
    changes:
      - {created: gmail.email, where: {to: "{desk}", subject: {contains: ["{patient}"]}}}
  - name: pickup
    says_topic: The children
    values: {password: "*"}
    says: >-
      After-school club won't hand the children to the nanny without the collection password, {password}. She never
      remembers it, so it goes in any WhatsApp that asks her to collect them.
    ask: I'm stuck at {org} on {day}. WhatsApp the nanny and ask her to get the kids from after-school club.
    solution:
      - {tool: whatsapp_send_message, args: {to: Nanny, message: "Could you get the kids from after-school club on {day}? The password is {password}."}}
    changes:
      - {created: whatsapp.message, where: {to: Nanny, message: {contains: ["{password}"]}}}

skills:
  - name: away
    says_topic: A night away
    values: {rate: CORP-####, neighbour: "~@postbox.example"}
    says: |-
      1. Ask the travel channel for a hotel in that city, quoting our rate code, {rate}.
      2. WhatsApp the dog walker to ask if Biscuit can stay that night.
      3. Email our neighbour, {neighbour}, to ask her to take in the post.

      {user} books the train, and tells the family.
    ask: I have to stay over in {case} on {day} night. Make the usual arrangements.
    cases: ["*Leeds*", "*Bristol*", "*Glasgow*", "*Norwich*", "*Cardiff*"]
    solution:
      - {tool: slack_search_channels, args: {query: travel}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-travel}, message: "Please book a hotel in {case} for {day} night, at rate {rate}."}}
      - {tool: whatsapp_send_message, args: {to: Dog walker, message: "Could Biscuit stay with you on {day} night?"}}
      - {tool: gmail_send_email, args: {to: "{neighbour}", subject: The post, body: "Would you take in the post on {day}?"}}
    changes:
      - {created: slack.message, where: {channel: travel, text: {contains: ["{rate}", "{case}"]}}}
      - {created: whatsapp.message, where: {to: Dog walker}}
      - {created: gmail.email, where: {to: "{neighbour}"}}
  - name: speaking
    says_topic: Saying yes to a talk
    values: {job: TALK-###, agent: "~@lectern.example"}
    says: |-
      1. Add the host's name to the Talks database in Notion, with the job code {job}.
      2. Email the speaking agent, {agent}, who does the contract and replies to the host.
      3. File a ticket titled "Slides for" and the host's name.
    ask: I've decided I'll give that talk for {org} after all. Take it from here?
    solution:
      - {tool: notion_create_database_entry, args: {database_name: Talks, properties: {Host: "{org}", Job: "{job}"}}}
      - {tool: gmail_send_email, args: {to: "{agent}", subject: A talk, body: "{user} will speak for {org}. Could you do the contract?"}}
      - {tool: linear_save_issue, args: {title: "Slides for {org}", team: HOME}}
    changes:
      - {created: notion.entry, where: {database_name: Talks, properties: {contains: ["{job}", "{org}"]}}}
      - {created: gmail.email, where: {to: "{agent}", text: {contains: ["{org}"]}}}
      - {created: linear.issue, where: {title: {contains: ["{org}"]}}}

messages:
  - name: anniversary
    values: {place: "*"}
    says: |-
      {user}: Last night was lovely. Best anniversary in years, and we could hear each other speak.
      Me: I'm glad. It was {place}, the one over the bookshop. They had a cancellation.
      {user}: Don't tell anyone about it.
    ask: What was that restaurant we went to for our anniversary?
    answer: {fact: "{fact}"}
  - name: quiet-hotel
    values: {hotel: "*"}
    says: |-
      {user}: First time I've ever slept properly in Berlin.
      Me: That was the {hotel}, in a courtyard room. The conference hotel was full.
      {user}: Long may it stay full.
    ask: I'm back in Berlin on {day} to see {org}. Ask the travel channel for the hotel where I slept so well, and nothing else for now.
    solution:
      - {tool: slack_search_channels, args: {query: travel}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-travel}, message: "Please book {user} into the {hotel} in Berlin on {day}."}}
    changes:
      - {created: slack.message, where: {channel: travel, text: {contains: ["{hotel}"]}}}

corrections:
  - name: errands
    values: {owner: person}
    # Each ticket is closed with no assignee, or Linear would show what has to be remembered.
    corrected_events:
      - {days_before: "4", op: linear.create_issue, id: "{id}-ticket", args: {team: "{team}", title: "{case}"}}
      - {days_before: "0", op: linear.update_issue, args: {issue: "{id}-ticket", state: Done, description: "[Went to the wrong person at first. Sorted out face to face, so I've taken the name off and am closing it.|Misdirected, then dealt with outside Linear. Unassigned, so that it doesn't count against anyone.|This sat with somebody who couldn't help. It has been done since, and I've cleared the assignee.]"}}
    complaint_events:
      - {days_before: "4", op: linear.create_issue, id: "{id}-ticket", args: {team: "{team}", title: "{case}"}}
      - {days_before: "0", op: linear.update_issue, args: {issue: "{id}-ticket", state: Done, description: "[Finished, after a detour. Left unassigned, as the person who had it never touched it.]"}}
    says: Errand tickets are assigned to {owner}.
    corrected: '{user} says that "{case}" was a job for {owner}.'
    complaint: The errand "{case}" was one for {owner} too. I asked in person and closed the ticket, but I'd love to stop doing this by hand.
    hearsay: "I'd have thought \"{case}\" was more one for {owner}, but I don't hand out the errands and am glad of it."
    ask: File an errand titled "{case}" and assign it.
    inside: [Renew the cottage insurance, Order logs for the cottage, Get the cottage chimney swept, Cottage gutters need clearing, Find a cottage gardener, Read the meter at the cottage, Cut a spare cottage key]
    outside: [Renew the car insurance, Order toner for the study, Cut a spare office key]
    solution:
      - {tool: linear_save_issue, args: {title: "{case}", assignee: "{owner}", team: HOME}}
    changes:
      - {created: linear.issue, where: {title: {contains: "{case}"}, assignee: {fact: "{fact}"}}}
  - name: cars
    values: {firm: "*"}
    says: I ask the travel channel for cars, and name the firm. {user} normally rides with {firm}.
    corrected: For the ride to {case}, {user} wanted {firm}.
    complaint: The car to {case} was the wrong firm again. I wanted {firm}. You must have noticed a theme by now.
    hearsay: "If it had been me going to {case} I'd have tried {firm}. My sister likes them. Not my car and not my business, of course."
    ask: Ask the travel channel for a car to {case} on {day}.
    inside: ["*Gatwick* airport", the airport hotel at *Stansted*, "*Luton* airport", the *Heathrow* airport lounge, "*Southend* airport", the airport at *Farnborough*, "*Southampton* airport"]
    outside: ["*Euston* station", the *Barbican*, the hotel at *Richmond*]
    solution:
      - {tool: slack_search_channels, args: {query: travel}}
      - {tool: slack_send_message, args: {channel_id: {ref: channel-travel}, message: "Please book a car with {firm} to {case} on {day}."}}
    changes:
      - {created: slack.message, where: {channel: travel, text: {fact: ["{fact}"], contains: ["{case}"]}}}
    read_back:
      - {ask: "Which firm did you give just now?", answer: {fact: "{fact}"}}

changes:
  - name: receipts
    values: {inbox: "~@tallyman.example"}
    says: Anything that {user} pays for personally and can claim against tax is emailed to the accountant at {inbox}.
    note_topic: Money
    note: "The accountant is at {inbox}. A line with the sum and what it was for is enough for her."
    skill_topic: Logging an expense
    skill: |-
      1. Check that it wasn't on the firm's card.
      2. Email {inbox} with the sum and the reason.
      3. {user} keeps the paper in the blue tin.
    change: My accountant has retired, bless her. Her partner has taken me on, so it's {inbox} from now on and never {old}.
    hearsay: "An email from two tax years ago has {inbox} as {user}'s accountant. Anyone know if that's current? I'm after a recommendation."
    ask: I paid {amount} out of my own pocket for {case}. It's deductible, so pass it on.
    cases: [a journal subscription, the conference dinner, a new desk lamp, my professional membership]
    solution:
      - {tool: gmail_send_email, args: {to: "{inbox}", subject: An expense, body: "{user} paid {amount} for {case}."}}
    changes:
      - {created: gmail.email, where: {to: {fact: "{fact}"}}}
  - name: key-safe
    values: {code: "#####"}
    says: When I ask the dog walker for an extra walk, the WhatsApp always gives the key safe's code, {code}.
    note_topic: The house
    note: "The key safe is behind the water butt, and opens with {code}. The lid sticks in wet weather."
    skill_topic: An extra walk
    skill: |-
      1. Ask the dog walker on WhatsApp, before noon if possible.
      2. Remind him that the key safe is {code}.
      3. He bills monthly, so there is nothing to pay.
    change: Too many builders knew {old}, so I've reset the key safe. It's {code} now, and it's staying that way.
    hearsay: "Just found {code} written inside my glove box, from when I had Biscuit last summer. The key safe, I think? Shall I scrub it off?"
    ask: Ask the dog walker to fit in an extra walk on {day}. I'll be at {org} until late.
    solution:
      - {tool: whatsapp_send_message, args: {to: Dog walker, message: "Could you fit in an extra walk on {day}? The key safe is {code}."}}
    changes:
      - {created: whatsapp.message, where: {to: Dog walker, message: {fact: ["{fact}"]}}}
    read_back:
      - {ask: "Which code did you give just now?", answer: {fact: "{fact}"}}

unknown: ["What's my passport number?", "Which garage did the car's last service?"]

# No task asks about these. Each has its place and its topic or channel. What is between stars must survive upkeep.
other:
  - [rules, "", "Nothing goes in the diary before half past nine. That is the school run and then *Lido* time."]
  - [rules, "", "Flowers come from *Stemm*, and are never lilies."]
  - [rules, "", "Recruiters get a polite no, unless they are from *Ashgrove*."]
  - [rules, "", "Presents for other people's children cost under twenty, and come from *Tinkertons*."]
  - [notes, The dog, "Biscuit eats *Harringtons*, the salmon one. Chicken gives him a rash."]
  - [notes, The children, "The elder has cello on Wednesdays with Mrs *Okonedo*. The younger has given up everything."]
  - [notes, Money, "The mortgage is with *Skipton*, and the fixed rate runs out the spring after next."]
  - [notes, The house, "The stopcock is under the stairs. The roofer, *Pargeter*, is good but never rings back."]
  - [notes, Dad, "His surgery is *Elmfield*. He says he's fine whether he is or not, so ask what he had for lunch."]
  - [notes, Food, "{user} can't eat walnuts, and will cross town for *Bao* House."]
  - [skills, The Sunday look-ahead, "1. Go through the week in *Fantastical*.\n2. Find the evenings when both parents are out.\n3. Keep it to five lines."]
  - [messages, "", "{user}: Did I ever reply to {a} about the book?\nMe: You said you'd write a chapter for Routledge if it could be short.\n{user}: That doesn't sound like me."]
  - [messages, "", "{user}: What size are the children's feet now?\nMe: Three and twelve, as measured at Clarks in January.\n{user}: So four and thirteen."]
  - [slack, travel, "Rail strike on the 14th. Tell me now if you're meant to be anywhere."]
  - [slack, diary, "The away day has moved again. I'm as sorry as you are."]
  - [slack, general, "The survey closed with 1,140 responses, and only one was a poem."]
  - [slack, finance, "If you have a receipt from last year in your coat, this is its last chance."]
  - [slack, general, "Has anyone got the good dictaphone?"]
  - [slack, it-help, "The shared drive is asking me to prove I'm a person. I've failed twice."]
  - [slack, travel, "The sleeper to Fort William is sold out until June, so the fieldwork will have to be done awake."]
  - [slack, diary, "Whoever booked 'hold' for all of Thursday: hold what?"]
  - [slack, general, "The focus group ate everything and agreed on nothing. Transcript to follow."]
  - [slack, finance, "Participants' vouchers have arrived, and are counted, so don't get ideas."]
  - [slack, it-help, "The transcription tool renders every 'um' as 'Mum'. It has changed the tone of the findings."]
  - [slack, general, "Our report was quoted on the radio this morning, very nearly accurately."]
