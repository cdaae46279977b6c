# When a ticket is due. The tracker is the only place that says.
type: date
subjects: tickets
field: due_date
questions:
  - 'When is the ticket "{subject}" due?'
  - 'What date are we working to on the ticket "{subject}"?'
actions:
  - ask: '{asker} is waiting on the ticket "{subject}". DM them its due date.'
  - ask: 'Tell {asker} by DM when the ticket "{subject}" is due.'
