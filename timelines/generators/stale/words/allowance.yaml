# The flat sum that the company pays towards something. It is no ceiling, since "at most $450" does not state $450.
type: money
subjects: expenses
place: office
stated:
  - "It's in the handbook now, but nobody reads that, so: {value} for {subject}."
  - "Since three people asked this week: we pay a flat {value} towards {subject}."
  - "Finance has signed off on an allowance of {value} for {subject}. Fixed sum, no receipt needed."
  - "The allowance for {subject} is {value}. Spend less and keep the change, spend more and you're on your own."
  - "For {subject} you get {value} flat, paid with your next salary."
floated:
  - "Any chance the allowance for {subject} could be {value}? Asking for a friend who is me."
  - "My last company paid {value} for {subject}. Would we consider matching that?"
  - "There's a rumor that we'll get {value} for {subject}. True?"
  - "I put {value} for {subject} in a draft budget. Is that something we'd adopt?"
changed:
  - "We went through a year of claims, and the allowance for {subject} is now {value}."
  - "Expense update, effective today: {subject} is reimbursed at a flat {value}."
  - "The budget's been redone. From here on it's {value} for {subject}, and the form fills that in for you."
reverted:
  - "The new allowance for {subject} was based on a broken spreadsheet. The previous one applies again."
  - "The board didn't ratify the change for {subject}, so we're back on the old rate. Sorry for the whiplash."
  - "Please disregard my update about {subject}. The earlier allowance is restored."
temporary:
  - "Through {until} the allowance for {subject} is {value}. It returns to the standard one the day after."
  - "One-off exception: {value} for {subject}, for anything bought by {until}. Then the normal rate again."
  - "We're trialing a flat {value} for {subject} until {until}. After that it reverts automatically."
echoed:
  - "A handbook PDF I saved a while ago says {value} for {subject}. It may well be out of date."
  - "Last time I claimed for {subject} I got {value}, but that was a good while back."
questions:
  - "What's the flat allowance for {subject}?"
  - "What fixed sum do we pay towards {subject}?"
  - "I'm paying for {subject} today. What's the allowance?"
actions:
  - ask: "{asker} is paying for {subject} today. DM them the flat allowance."
  - ask: "Send {asker} a DM with the fixed sum we pay towards {subject}."
  - ask: "{asker} wants to know the allowance for {subject} before spending anything today. Reply by DM for me."
