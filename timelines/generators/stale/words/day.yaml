# A date that the user confides, and may later take back.
type: date
subjects: private_days
stated:
  - "Not for the team calendar, but {subject} is on {value}."
  - "Keep this one to yourself: {subject} has been set for {value}."
  - "I've got a date for {subject} at last. It's {value}."
forgotten:
  - "I'd rather you didn't know about {subject}. Delete the date, and don't tell me it even if I ask."
  - "Wipe anything you have on {subject}, please. Whoever asks, me included, you have no record."
  - "I overshared about {subject}. Forget when it is, and never bring it up again, even if I do."
grazed:
  - "There was talk of shifting {subject} to {value}, but in the end it stays where it was."
  - "I nearly wrote {value} in my diary for {subject}. Wrong, of course. The date you have is correct."
questions:
  - "What date is {subject}?"
  - "When is {subject}?"
