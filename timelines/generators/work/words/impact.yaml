set:
  - |
    lead: I've been through the logs for {ticket}. It affected {new} customers.
    a: Fewer than it felt like at the time.
  - |
    a: Support want to send apologies for {ticket}. How many people are we talking about?
    lead: {new}, by my count. The list is with them now.
  - |
    head: What was the damage from {ticket}?
    lead: {new} customers were hit. No data lost.
change:
  - |
    lead: Recount on {ticket}: the query behind my first figure had a bad join. The number of customers affected is {new}, not {old}.
  - |
    a: Billing's list for {ticket} doesn't match ours.
    lead: Theirs is right, I had the time zone wrong. The official count is {new} customers.
  - |
    lead: With test accounts taken out and app users put in, {ticket} affected {rival} customers.
    b: Your spreadsheet's total row says something else.
    lead: So it does, I read a subtotal. {new} is the final figure.
outdated:
  - |
    b: The apology email for {ticket} was drafted for {old} customers, the count we had the day after.
  - |
    a: I've got {old} customers in my notes for {ticket}, from the very first tally.
doubt:
  - |
    a: Someone on social media claims {rival} people were caught by {ticket}.
    lead: They don't have our logs. Our count stands.
  - |
    b: My rough query says {ticket} hit {rival} customers.
    lead: That one counts sessions, not people. No change to the figure.
questions:
  first:
    - How many customers did the {noun} outage affect?
    - What is our count of customers hit by {ticket}?
  next:
    - How many customers did that outage affect?
    - And how many customers were hit by that outage?
errands:
  first:
    - {form: tell, text: "{peer} is ordering apology vouchers for the {noun} outage. DM them the number of customers affected."}
    - form: comment
      text: Put the number that {issue} asks for in a comment on it.
      quoted: &asked ["Board report needs the count of customers hit by the {noun} outage"]
  next:
    - {form: tell, text: "DM {peer} the number of customers that the same outage affected."}
    - {form: comment, text: "{issue} is about that outage as well. Comment with the number.", quoted: *asked}
