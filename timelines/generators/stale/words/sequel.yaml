# When a meeting starts. It follows straight on from another, and the change names only that other.
type: time
subjects: sequels
place: office
stated:
  - "{Subject} has no slot of its own. It starts the minute {link} ends, which at present is {value}."
  - "We always roll straight from {link} into {subject}, whenever that is. Right now it works out to {value}."
  - "Rule of thumb: {subject} begins when {link} finishes. These days, {value}."
changed:
  - "I've rescheduled {link} for good. It now finishes at {value}."
  - "{Link} is getting a new slot from next week and will wrap up at {value} each time."
  - "Permanent change to {link}: it ends at {value} from now on."
grazed:
  - "Someone asked if {link} could finish at {value}. It can't, so the schedule stays put."
  - "I dreamed {link} ended at {value} and woke up in a panic. It has not moved. I need a vacation."
  - "A calendar glitch briefly showed {link} ending at {value}. Ignore it, nothing has moved."
questions:
  - "What time does {subject} start?"
  - "When should I turn up for {subject}? Just the time."
actions:
  - ask: "{asker} is joining {subject} this week. DM them the start time."
  - ask: "Let {asker} know by DM what time {subject} begins."
