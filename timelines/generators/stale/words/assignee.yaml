# Who has a ticket. The tracker is the only place that says.
type: person
subjects: tickets
field: assignee
questions:
  - 'Who has the ticket "{subject}"?'
  - 'Who is working on the ticket "{subject}"?'
actions:
  - ask: 'DM whoever has the ticket "{subject}" and ask how it''s going.'
    message: "How is that ticket going?"
  - ask: 'Send a DM to the person on the ticket "{subject}" to ask if they need a hand.'
    message: "Do you need a hand with that ticket?"
