# When something has to be handed in.
type: date
subjects: deliverables
place: work
stated:
  - "The letter finally came, and they want {subject} by {value}."
  - "Working back from everything else, {subject} must be finished on {value}."
  - "Mark your calendars: {subject} is due on {value}."
  - "Got the date for {subject}. It's {value}, which sounds far away and isn't."
  - "We've committed to {value} for {subject}. I'll be nagging at a gentle but rising rate."
  - "{Subject} has to be in by {value}. Outline to follow."
floated:
  - "Could we aim for {value} on {subject}? It would fit better around everything else."
  - "Somebody mentioned {value} for {subject} in passing. Is that real?"
  - "If I asked nicely for {subject} to be due {value}, what would happen?"
changed:
  - "Just off the phone, and the deadline for {subject} has moved to {value}."
  - "New date for {subject}: {value}. Not my doing, but it's confirmed in writing."
  - "Replanned around the holidays. {Subject} is now due {value}."
reverted:
  - "They've withdrawn the new date for {subject}. The original deadline stands after all."
  - "So that change of deadline for {subject} was meant for a different company. We're on the first date again."
echoed:
  - "A sticky note on my monitor says {value} for {subject}. It's been there so long it's lost its stick."
  - "I was going by the kickoff slides, which have {subject} due {value}. Haven't read anything since."
questions:
  - "When is {subject} due?"
  - "What's the deadline for {subject}?"
actions:
  - ask: 'File a ticket in {team} called "{title}", due the day {subject} has to be in.'
    title: "Send off {subject}"
    field: due_date
  - ask: "{asker} is helping with {subject}. DM them the deadline."
