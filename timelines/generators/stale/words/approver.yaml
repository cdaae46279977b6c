# Who signs something off. It follows from who leads a group, and the change names only the group.
type: person
subjects: approvals
place: work
stated:
  - "Sign-off on {subject} belongs to whoever leads {link}. At the moment that's {value}."
  - "{Subject} needs a yes from the head of {link}, currently {value}. It goes with the role, not the person."
  - "The rule for {subject} is simple: ask the person running {link}. Today that means {value}."
changed:
  - "Please congratulate {value}, who leads {link} as of this morning."
  - "{value} has taken over as head of {link}. Cake in the kitchen, go before it's gone."
  - "Some org news: {value} now runs {link}. Very well deserved."
grazed:
  - "{value} is sitting in with {link} for a day to see how it works. No change to who runs it."
  - "Big thanks to {value} for making {link} a proper dashboard, despite not even being a member."
  - "{value} was sounded out about leading {link} and politely said no thanks."
questions:
  - "Who has to sign off on {subject}?"
  - "I need approval for {subject}. Who do I ask?"
actions:
  - ask: "DM the person who approves {subject} and say I have one coming their way."
    message: "I have one coming your way for approval."
  - ask: 'File a ticket in {team} called "{title}" and assign it to the person who signs those off.'
    title: "Approve {subject}"
    field: assignee
