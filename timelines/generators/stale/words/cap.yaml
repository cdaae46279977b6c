# The most that may be expensed for something.
type: money
subjects: expenses
place: office
stated:
  - "Since three people asked this week: you can expense up to {value} for {subject}."
  - "Finance has signed off on a limit of {value} for {subject}. Keep the receipt, a photo is fine."
  - "The ceiling for {subject} is {value}, tax included. Above that you're on your own."
  - "Policy corner. {Subject}: {value} at most, no pre-approval needed."
floated:
  - "Any chance the limit for {subject} could be {value}? Asking for a friend who is me."
  - "My last company allowed {value} for {subject}. Would we consider matching that?"
  - "There's a rumor that {subject} will be capped at {value}. True?"
  - "I put {value} for {subject} in a draft budget. Is that something we'd adopt?"
changed:
  - "We went through a year of receipts, and the limit for {subject} is now {value}."
  - "Expense update, effective today: {subject} is capped at {value}."
  - "The budget's been redone. From here on it's {value} for {subject}, and the form will enforce it."
reverted:
  - "The new limit for {subject} was based on a broken spreadsheet. The previous one applies again."
  - "The board didn't ratify the change for {subject}, so we're back on the old limit. Sorry for the whiplash."
  - "Please disregard my update about {subject}. The earlier cap is restored."
temporary:
  - "Through {until} the limit for {subject} is {value}. It returns to the standard one the day after."
  - "One-off exception: {value} for {subject}, for anything bought by {until}. Then the normal cap again."
  - "We're trialing a cap of {value} on {subject} until {until}. After that it reverts automatically."
echoed:
  - "The handbook PDF I saved when I joined says {value} for {subject}. It may well be ancient."
  - "Last time I claimed for {subject} the limit was {value}, but that was a good while back."
questions:
  - "How much can I expense for {subject}?"
  - "What's the most we're allowed to claim for {subject}?"
  - "I'm about to pay for {subject}. What's the cap?"
actions:
  - ask: "{asker} is paying for {subject} today. DM them the expense limit."
  - ask: "Send {asker} a DM with how much they can claim for {subject}."
  - ask: "{asker} wants to know the cap on {subject} before spending anything today. Reply to them by DM for me."
