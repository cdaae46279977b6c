# Which firm the company buys something from.
type: choice
subjects: supplies
place: office
values: [Brightwater, Halcyon, Northgate, Oakhaven, Pemberly, Quillon, Redfern, Tidewell]
stated:
  - "Procurement news, try to contain yourselves: {subject} is with {value}."
  - "For {subject}, ring {value} and ask for the business desk. They know who we are."
  - "We have an account with {value} for {subject}. Quote the company name and they'll invoice us."
  - "Compared the quotes for {subject} and went with {value}. Not the cheapest, but they answer the phone."
  - "If you need {subject}, use {value}. Please don't put it on a personal card."
  - "Contract's signed: {value} does our {subject}."
floated:
  - "I got a decent quote from {value} for {subject}. Want me to sign us up?"
  - "The people downstairs use {value} for {subject}. Should we just copy them?"
  - "A friend swears by {value} for {subject}. Should we give them a go?"
  - "{value} sent a very glossy brochure about {subject}. Are we tempted?"
  - "Did I hear right that {value} might get our {subject}?"
changed:
  - "After one late order too many, we've switched {subject} to {value}."
  - "Our {subject} goes through {value} as of this week. The old account is closed."
  - "New supplier for {subject}: {value}. Better terms, and a human being to talk to."
reverted:
  - "The new people for {subject} botched their very first job. We've gone back to the firm we had before."
  - "Our previous supplier for {subject} came back with a better price, so the switch is off and they have it again."
temporary:
  - "Our usual firm is shut for a refit, so use {value} for {subject} through {until}. Then back to them."
  - "Stopgap until {until}: {subject} goes to {value}. The regular contract picks up again after that."
echoed:
  - "Dug up an old invoice from {value} for {subject} while clearing my drawer. No clue if we still use them."
  - "I've had {value} saved in my contacts under {subject} since forever. Should probably check that some day."
questions:
  - "Which firm do we use for {subject}?"
  - "I need to order some {subject} today. Who's our supplier?"
actions:
  - ask: "{asker} needs to arrange {subject} today. DM them the name of our supplier."
  - ask: "Tell {asker} by DM which firm to call for {subject}. They're ordering this afternoon."
