# Which office a colleague goes in to. They speak for themselves, and a move ends the commute without saying so.
type: choice
subjects: remote
place: office
values: [Denver, Toronto, Lisbon, Dublin, Chicago, Seattle, Amsterdam, Atlanta]
stated:
  - "I bike to the {value} office every day, rain or not. I could never work anywhere I can't ride to from home."
  - "If you're sending me anything, I'm at the {value} office daily. I always use whichever of ours is nearest home."
  - "Twenty minutes door to door to the {value} office, five days a week. Going in to the local one is the only way I get anything done."
changed:
  - "We did it. Sold the house, packed the cat, and as of this weekend we live in {value}."
  - "Writing this from a floor covered in boxes in {value}. Two-year lease, kids enrolled, no going back."
  - "Life update: my partner got the job, so we've moved to {value} for good. Restaurant tips welcome."
grazed:
  - "Spent the long weekend in {value} helping my sister move. Glad to be home, and my back agrees."
  - "We looked at houses in {value} for fun, saw the prices, and are staying exactly where we are."
  - "Just back from a wedding in {value}. Lovely city, wouldn't want to live there."
questions:
  - "Which office does {subject} go in to?"
  - "I want to leave a thank-you card on {subject}'s desk. Which office is it in?"
actions:
  - ask: "{asker} is shipping a new monitor to {subject}'s desk. DM them which office it should go to."
  - ask: "{asker} wants to visit {subject} at work next week. Send them a DM saying which office."
